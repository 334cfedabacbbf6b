package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// maxAdded is the size limit of an input or an answer.
const maxAdded = 256 << 20

func (a *app) addCommand() *cobra.Command {
	var r task.Request
	var program, replaced string
	cmd := &cobra.Command{
		Use:   "add [INPUT [ANSWER]]",
		Short: "Save a test for the problem in this folder",
		Long: "Add saves an input and its answer as test/custom-N.in and .out. Each is a file, or - for standard input.\n" +
			"With neither, it asks for both on a terminal. Without an answer, it takes the brute force's.",
		Example: "  sente add\n  sente add big.txt\n  sente add big.txt big.ans",
		Args:    command.Arguments(0, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 0 && a.IsTyped():
				args = []string{"-", "-"}
			case len(args) == 0:
				args = []string{"-"}
			case len(args) == 2 && args[0] == "-" && args[1] == "-" && !a.IsTyped():
				return command.UsageError(cmd, errors.New("only one of the two can come from a pipe"))
			}
			t, err := a.open(cmd, r, program)
			if err != nil {
				return err
			}
			return a.add(t, replaced, args[0], command.Optional(args, 1))
		},
	}
	cmd.Flags().StringVar(&r.Flags.Brute, "brute", "", "the `PROGRAM` that gives the answer (default: brute.* here)")
	cmd.Flags().StringVar(&replaced, "replace", "", "save it in place of the test with this `NAME`")
	forFlag(cmd, &program)
	return cmd
}

func forFlag(cmd *cobra.Command, program *string) {
	cmd.Flags().StringVar(program, "for", "", "the `PROGRAM` whose test it is, where a folder holds several problems")
}

func (a *app) add(t *task.Task, replaced, inputPath, answerPath string) (err error) {
	addition := task.Addition{Replaces: replaced, Piped: answerPath == "-" && !a.IsTyped()}
	if addition.Input, err = a.readPart(inputPath, "type the input"); err != nil {
		return err
	}
	if answerPath != "" {
		if addition.Answer, err = a.readPart(answerPath, "type the answer, or nothing if you do not know it"); err != nil {
			return err
		}
	}
	if addition.Answer == nil && answerPath != "" && answerPath != "-" { // An empty file says that nothing is to be printed.
		addition.Answer = []byte{}
	}
	if addition.Input == nil {
		if addition.Answer == nil && inputPath == "-" && a.IsTyped() {
			return errors.New("nothing was typed, so nothing is saved")
		}
		addition.Input = []byte{}
		a.Log.Note("the input is empty")
	}
	ctx, stop := interruptible() // Not before: Ctrl-C must still end a wait for input.
	defer stop()
	saved, err := t.Add(ctx, addition)
	if err == nil {
		a.Out.Say("saved %s", saved)
	}
	return classify(ctx, err)
}

// readPart returns a file's text with a last line break, or nil if it is blank.
func (a *app) readPart(path, prompt string) (content []byte, err error) {
	if path == "-" && a.IsTyped() {
		a.Log.Prompt(prompt)
		content, err = text.ReadAll("stdin", text.Decode(a.In), maxAdded)
	} else {
		_, content, err = a.ReadAll(path, text.Decode, maxAdded)
	}
	return task.TestText(content), err
}
