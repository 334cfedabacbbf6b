package web

import (
	"crypto/subtle"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/sente/sente/internal/files"
)

// The page runs only its own files, reaches only this server, and is in no other page's frame.
// A picture has its style within it, and runs nothing.
const (
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	picturePolicy = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"
)

// guard lets through only what the page itself asks for, without the token that starts its path.
// Another site's name that points at loopback shows in the Host, and another site's script in the Origin.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")

		host, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin")
		secret, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case host != "127.0.0.1" && host != "localhost":
			http.Error(w, "This page answers only to 127.0.0.1 and localhost.", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "This page takes no requests from other pages.", http.StatusForbidden)
		case isSame(secret, s.token) && hasSlash && isClean(r.URL.Path):
			http.StripPrefix("/"+s.token, next).ServeHTTP(w, r)
		case isSame(secret, s.token) && hasSlash:
			http.NotFound(w, r)
		case isSame(secret, s.token) || s.redeem(secret):
			http.Redirect(w, r, "/"+s.token+"/", http.StatusSeeOther)
		default:
			http.Error(w, "Open the whole address that `sente open` has printed. It is new at each start.", http.StatusForbidden)
		}
	})
}

func isSame(guess, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(guess), []byte(secret)) == 1
}

func isClean(path string) bool { return !strings.Contains(path, "..") && !strings.Contains(path, "//") }

// redeem reports whether a secret is the ticket, which it then is no more.
func (s *Server) redeem(secret string) bool {
	ticket := s.ticket.Load()
	return ticket != nil && isSame(secret, *ticket) && s.ticket.CompareAndSwap(ticket, nil)
}

// confine returns an error if a setting or a link makes one of the paths lead out of the round's folder.
// A request never names a path, only a problem and a test that were found.
func (s *Server) confine(paths ...string) error {
	root, err := files.Real(s.Dir)
	if err != nil {
		return err
	}
	for _, path := range paths {
		if path == "" {
			continue
		}
		present := path
		for !files.IsTaken(present) && present != filepath.Dir(present) {
			present = filepath.Dir(present)
		}
		target, err := files.Real(present)
		if within, _ := filepath.Rel(root, target); err != nil || !filepath.IsLocal(within) {
			return fmt.Errorf("%s leads out of this folder, so the page leaves the problem alone; "+
				"open a folder that holds both, or use `sente test`", path)
		}
	}
	return nil
}
