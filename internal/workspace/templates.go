package workspace

import (
	"bytes"
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"github.com/sente/sente/internal/site"
)

//go:embed templates
var templates embed.FS

// templateData is what the templates read.
type templateData struct {
	Folder
	CheckerFile, InteractorFile string
	Judge                       string
	Talks                       bool // the solution talks with an interactor
	StaleLibrary                bool // the workspace's copy may lack fastio.Run
}

// templateData returns what fills the templates in for a solution in dir with this extension.
func (f Folder) templateData(dir, extension string) templateData {
	data := templateData{Folder: f, Talks: f.Interactive || f.Interactor, Judge: site.NameAt(f.URL)}
	if top, err := root(dir, f.Here); err == nil {
		data.StaleLibrary = isStale(top)
	}
	if !hasTemplates(extension) {
		extension = ".py"
	}
	if f.Checker {
		data.CheckerFile = "checker" + extension
	}
	if f.Interactor {
		data.InteractorFile = "interactor" + extension
	}
	return data
}

func hasTemplates(extension string) bool {
	_, err := fs.Stat(templates, "templates/main"+extension+".txt")
	return err == nil
}

func render(name string, data templateData) []byte {
	functions := template.FuncMap{"line": oneLine, "quote": quote}
	t := template.New(name + ".txt").Funcs(functions)
	t = template.Must(t.ParseFS(templates, "templates/"+name+".txt", "templates/starter.go.txt"))
	var text bytes.Buffer
	if err := t.Execute(&text, data); err != nil {
		panic(err) // The templates are our own.
	}
	return text.Bytes()
}

func oneLine(s string) string {
	isUnseen := func(r rune) bool { return !unicode.IsGraphic(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(s, " "), isUnseen), " ")
}

// quote makes a string that TOML, Go, C++ and Python all read alike.
func quote(s string) string { return strconv.QuoteToGraphic(oneLine(s)) }
