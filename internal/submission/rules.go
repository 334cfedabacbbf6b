package submission

import "errors"

// ErrNoSourceURL is the error for a bundle with Sente's library that the judge's rules would not allow.
var ErrNoSourceURL = errors.New(`language models wrote Sente's library, and in a contest AtCoder allows such code
only if it was public beforehand, and the submission links to it. Without the link you can be banned.
  For contests: push a copy of Sente's repository to a public host before one begins,
                and put its address in sente.toml, as source-url = "https://…"
  For practice: put source-url = "" in sente.toml`)

// citeLibrary holds a bundle that has some of Sente's library to the rules on where code comes from.
func (m *maker) citeLibrary() error {
	switch {
	case m.SourceURL != "" || m.IsPractice:
	case m.judge.WantsSourceURL:
		return ErrNoSourceURL
	default:
		m.note("language models wrote the library in this bundle, and a contest may ask that it was public\n" +
			`beforehand: source-url in sente.toml cites a public copy, and source-url = "" ends this note`)
	}
	return nil
}
