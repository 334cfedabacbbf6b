version: "2"
linters:
  enable: [errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
