version: 2
project_name: sente

builds:
  - main: ./cmd/sente
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X {{ .ModulePath }}/internal/cli.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, CHANGELOG.md, README.md, README.ja.md, docs/*, internal/web/static/temml/LICENSE]

checksum:
  name_template: checksums.txt
