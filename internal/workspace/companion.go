package workspace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/mod/module"

	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/text"
)

// Ports are those to which the Competitive Companion browser extension posts.
var Ports = []int{1327, 4244, 6174, 10042, 10043, 10045, 27121}

// maxPost is the size limit of a problem.
const maxPost = 32 << 20

// A Post is a problem as Competitive Companion sends it.
type Post struct {
	Name        string   `json:"name"`
	URL         string   `json:"url"`
	Interactive bool     `json:"interactive"`
	MemoryLimit float64  `json:"memoryLimit"` // MB
	TimeLimit   float64  `json:"timeLimit"`   // ms
	Tests       []Sample `json:"tests"`
	TestType    string   `json:"testType"`
	Batch       struct {
		ID   string `json:"id"`
		Size int    `json:"size"`
	} `json:"batch"`
}

// Listen binds the first of the ports that is free, on loopback alone.
func Listen(ports []int) (listener net.Listener, err error) {
	for _, port := range ports {
		if listener, err = net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port))); err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("no port is free: %w", err)
}

// Handler passes each post that may be trusted to receive, and the reason for each refusal to refuse.
func Handler(receive func(Post) error, refuse func(error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		post, status, err := readPost(w, r)
		if err == nil {
			status, err = http.StatusInternalServerError, receive(post)
		}
		if err != nil {
			refuse(err)
			http.Error(w, http.StatusText(status), status)
		}
	})
}

// readPost keeps web pages out: a page can reach loopback, but it cannot hide its origin,
// and a name that it has pointed at loopback shows in the Host.
func readPost(w http.ResponseWriter, r *http.Request) (post Post, status int, err error) {
	host := (&url.URL{Host: r.Host}).Hostname()
	origin := r.Header.Get("Origin")
	scheme, _, _ := strings.Cut(origin, "://")
	kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case !strings.EqualFold(host, "localhost") && !net.ParseIP(host).IsLoopback():
		return post, http.StatusForbidden, fmt.Errorf("its Host, %.60q, is not this computer", r.Host)
	case origin != "" && !slices.Contains([]string{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme):
		return post, http.StatusForbidden, fmt.Errorf("it comes from the web page %.60q", origin)
	case r.Method != http.MethodPost:
		return post, http.StatusMethodNotAllowed, errors.New("it is not a POST")
	case kind != "application/json":
		return post, http.StatusUnsupportedMediaType, errors.New("it is not JSON")
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPost))
	if err != nil {
		return post, http.StatusRequestEntityTooLarge, fmt.Errorf("it was cut off, or is larger than %d MB", maxPost>>20)
	}
	if err := json.Unmarshal(body, &post); err != nil {
		return post, http.StatusBadRequest, err
	} else if post.Name == "" || len(post.Tests) > 1000 {
		return post, http.StatusBadRequest, errors.New("a problem needs a name, and may have at most 1,000 tests")
	}
	return post, http.StatusOK, nil
}

// Folder returns base filled in from the post.
func (p Post) Folder(base Folder) Folder {
	base.Title, base.URL, base.Interactive = text.Clip(p.Name, 200), text.Clip(p.URL, 500), p.Interactive
	base.Samples = append([]Sample{}, p.Tests...)
	base.Numbered = base.Numbered || p.TestType == "multiNumber" || len(p.Tests) > 0 && strings.HasPrefix(p.Tests[0].Output, "Case #1:")
	if p.TimeLimit >= 1 && p.TimeLimit < 1e9 {
		base.TimeLimit = time.Duration(p.TimeLimit) * time.Millisecond
	}
	if p.MemoryLimit >= 1 && p.MemoryLimit < 1e6 {
		base.MemoryMB = int64(p.MemoryLimit)
	}
	return base
}

// Place returns the folder in dir for the problem: the one that it has already, or a new one.
// Its name is lower-case ASCII and dashes, as a Go import path must be, so it cannot lead anywhere else.
func (f Folder) Place(dir string) string {
	name := f.Title
	foreign := strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
	if page, err := url.Parse(f.URL); foreign && err == nil && page.Path != "" {
		name = path.Base(page.Path)
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name = strings.Join(words, "-")
	name = strings.Trim(name[:min(len(name), 60)], "-")
	if module.CheckImportPath(name) != nil || slices.Contains([]string{libraryDir, "vendor", "testdata", "internal", "test", "tests"}, name) {
		name = strings.Trim("problem-"+name, "-")
	}
	heading, _, _ := bytes.Cut(render("sente.toml", f), []byte("\n"))
	for n, place := 2, filepath.Join(dir, name); ; n, place = n+1, filepath.Join(dir, fmt.Sprint(name, "-", n)) {
		info, err := os.Lstat(place)
		stored, _ := os.ReadFile(filepath.Join(place, settings.FileName))
		if err != nil || info.IsDir() && bytes.HasPrefix(stored, append(heading, '\n')) {
			return place
		}
	}
}
