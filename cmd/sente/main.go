// Sente solves contest problems, judges solutions and finds the inputs that break them.
package main

import (
	"os"

	"github.com/sente/sente/internal/cli"
)

func main() { os.Exit(cli.Main()) }
