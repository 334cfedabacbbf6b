// Package web is the local page of `sente open`: a thin front over package task, as package cli is.
//
// Jobs change the server's state (round.go, judging.go, search.go). Each open page gets the parts of itself that
// then differ, as HTML (events.go), and posts what the user asks for (actions.go). All of it is behind guard.go.
package web

import (
	"context"
	"crypto/rand"
	"embed"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/workspace"
)

//go:embed static templates
var assets embed.FS

// Options say what to serve.
type Options struct {
	Dir       string           // the round's folder
	Folder    workspace.Folder // what each new problem starts from
	Request   task.Request     // the flags and hooks of each task
	Companion net.Listener     // if set, it takes Competitive Companion's posts, and nothing else
}

// A Server serves one round.
type Server struct {
	Options
	listener net.Listener
	token    string
	ticket   atomic.Pointer[string] // stands for the token once

	ctx      context.Context // of Serve, within which all jobs run
	jobs     sync.WaitGroup
	creating sync.Mutex // The posts of a contest may overlap.

	mu       sync.Mutex // guards what follows, each problem's state, and the language of Folder
	changed  chan struct{}
	round    task.Round
	problems map[task.Entry]*problem
	viewed   []*problem // the latest last
	arrival  string     // what became of Companion's last post, if it was refused
}

// New returns a server for a listener on loopback.
func New(listener net.Listener, o Options) *Server {
	return &Server{
		Options: o, listener: listener, token: rand.Text(),
		changed: make(chan struct{}), problems: map[task.Entry]*problem{},
	}
}

// Address returns that of the page. It is a secret.
func (s *Server) Address() string {
	return "http://" + s.listener.Addr().String() + "/" + s.token + "/"
}

// Ticket returns an address that leads to the page only once. It is for a command line, which other users can read.
func (s *Server) Ticket() string {
	ticket := rand.Text()
	s.ticket.Store(&ticket)
	return "http://" + s.listener.Addr().String() + "/" + ticket + "/"
}

// Serve answers requests until ctx ends, and returns when every program that it has started has ended too.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s.ctx = ctx
	s.listProblems()
	s.jobs.Go(s.watchRound)

	handlers := map[net.Listener]http.Handler{s.listener: s.guard(s.routes())}
	if s.Companion != nil {
		handlers[s.Companion] = workspace.Handler(s.receive, s.noteArrival)
	}
	failed := make(chan error, len(handlers))
	var servers []*http.Server
	for listener, handler := range handlers {
		server := &http.Server{
			Handler: handler, ReadHeaderTimeout: 30 * time.Second,
			BaseContext: func(net.Listener) context.Context { return ctx },
		}
		servers = append(servers, server)
		go func() { failed <- server.Serve(listener) }()
	}
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.update(stop) // From here on, no job starts.
	for _, server := range servers {
		_ = server.Close() // Requests that run programs count as jobs.
	}
	s.jobs.Wait()
	return err
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.servePage)
	mux.HandleFunc("GET /events", s.serveEvents)
	mux.Handle("GET /static/", http.FileServerFS(assets))
	mux.Handle("GET /picture", s.image(s.pictureOfTest))
	mux.Handle("GET /found", s.image(s.pictureOfFind))
	mux.Handle("GET /plot", s.image(s.plot))
	for name, do := range s.actions() {
		mux.Handle("POST /"+name, s.serveAction(do))
	}
	return mux
}

// update changes the state, and tells every open page.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	close(s.changed)
	s.changed = make(chan struct{})
}

// startJob runs a job until the function that it returns is called, or the server ends. The caller holds s.mu.
func (s *Server) startJob(job func(context.Context)) context.CancelFunc {
	ctx, stop := context.WithCancel(s.ctx)
	if ctx.Err() == nil {
		s.jobs.Go(func() {
			defer stop()
			job(ctx)
		})
	}
	return stop
}
