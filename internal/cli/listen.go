package cli

import (
	"context"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/workspace"
)

func (a *app) listenCommand() *cobra.Command {
	var base workspace.Folder
	var port int
	var once bool
	cmd := &cobra.Command{
		Use:   "listen",
		Short: "Make a folder for each problem that Competitive Companion sends",
		Long: "Listen waits for the Competitive Companion browser extension,\n" +
			"and makes a folder here for each problem, as new does.",
		Example: "  sente listen\n  sente listen --lang cpp --once",
		Args:    command.Arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ports := workspace.Ports
			if cmd.Flags().Changed("port") {
				ports = []int{port}
			}
			base, err := task.WithSettings(base, ".")
			if err != nil {
				return err
			}
			listener, err := workspace.Listen(ports)
			if err != nil {
				return err
			}
			return a.listen(listener, base, once)
		},
	}
	folderFlags(cmd, &base)
	cmd.Flags().Var((*command.Count)(&port), "port", "listen here, and not on the extension's first free port")
	cmd.Flags().BoolVar(&once, "once", false, "end after one problem, or one whole contest")
	return cmd
}

func (a *app) listen(listener net.Listener, base workspace.Folder, once bool) error {
	ctx, stop := interruptible()
	defer stop()
	var mu sync.Mutex // The posts of a contest may overlap.
	arrived := map[string]int{}
	receive := func(post workspace.Post) error {
		mu.Lock()
		defer mu.Unlock()
		folder := post.Folder(base)
		if err := a.create(folder, folder.Place(".")); err != nil {
			return err
		}
		arrived[post.Batch.ID]++
		if arrived[post.Batch.ID] >= post.Batch.Size {
			delete(arrived, post.Batch.ID)
			if post.Batch.Size > 1 {
				a.Log.Say("all %d problems have arrived", post.Batch.Size)
			}
			if once {
				stop()
			}
		}
		return nil
	}
	server := &http.Server{ReadTimeout: 30 * time.Second, Handler: workspace.Handler(receive, func(err error) {
		mu.Lock()
		defer mu.Unlock()
		a.Log.Note("a request was refused: %v", err)
	})}
	a.Log.Say("listening on %v; click Competitive Companion's + in the browser. Ctrl-C ends it", listener.Addr())
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // A request that is still not done is dropped.
	return nil
}
