package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/fastio"
)

type solveOptions struct {
	sample, explain, json bool
	only                  int
}

func (a *app) solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve ID [FILE]",
		Short: "Solve a problem of the catalogue, and say why the answer is right",
		Long:  "Solve prints what the contest's judge wants for the input in FILE, or on standard input.",
		Example: "  sente solve minesweeper-master --sample --explain\n" +
			"  sente solve dp_d input.txt\n  echo 3 3 4 5 | sente solve nim --json",
		Args:              arguments(1, 2),
		ValidArgsFunction: completeProblem,
		RunE:              func(_ *cobra.Command, args []string) error { return a.solve(args[0], optional(args, 1), o) },
	}
	cmd.Flags().BoolVar(&o.sample, "sample", false, "solve the built-in sample")
	cmd.Flags().BoolVar(&o.explain, "explain", false, "show why each answer is right")
	cmd.Flags().BoolVar(&o.json, "json", false, "print each answer and its evidence as JSON")
	cmd.Flags().Var((*count)(&o.only), "case", "with --explain or --json, show case `K` alone")
	return cmd
}

func (a *app) solve(id, path string, o solveOptions) error {
	p, err := catalog.Find(id)
	in := input{io.NopCloser(strings.NewReader(p.Sample)), "the sample"}
	switch {
	case err != nil:
	case o.sample && path != "":
		err = fmt.Errorf("give --sample or %s, not both", path)
	case o.only != 0 && !o.explain && !o.json:
		err = errors.New("--case goes with --explain or --json")
	case !o.sample:
		in, err = a.open(path)
	}
	if err != nil {
		return err
	}
	defer in.Close()

	if !o.explain && !o.json {
		out := fastio.NewWriter(a.out)
		if err := p.Solve(in.tokens(), out); err != nil {
			return in.blame(err)
		}
		return out.Flush()
	}
	cases, err := p.Cases(in.tokens())
	if err != nil {
		return in.blame(err)
	}
	if o.only > len(cases) {
		return fmt.Errorf("--case %d: %s has %s", o.only, in.name, text.Count(len(cases), "case"))
	} else if o.only > 0 {
		cases = cases[o.only-1 : o.only]
	}
	if o.json {
		return a.printWitnesses(cases)
	}
	a.explain(p, cases, max(1, o.only))
	return nil
}

func (a *app) printWitnesses(cases []problem.Case) error {
	type solved struct {
		Answer  string          `json:"answer"`
		Witness json.RawMessage `json:"witness"`
	}
	all := make([]solved, len(cases))
	for i, c := range cases {
		witness, err := c.Witness()
		if err != nil {
			return err
		}
		all[i] = solved{c.Answer(), witness}
	}
	return printJSON(a.out, map[string][]solved{"cases": all})
}

// explain shows the first few cases, which are numbered from first on.
func (a *app) explain(p problem.Problem, cases []problem.Case, first int) {
	const mostCases, mostLines = 10, 12
	for i, c := range cases[:min(len(cases), mostCases)] {
		heading := "Answer:"
		if p.Numbered {
			heading = fmt.Sprintf("Case #%d:", first+i)
		}
		if i > 0 {
			a.out.line()
		}
		answer := c.Answer()
		if lines := strings.Count(answer, "\n") + 1; lines == 1 {
			a.out.line(a.out.paint(strong, heading+" "+text.Clip(answer, 60)))
		} else {
			a.out.line(a.out.paint(strong, heading))
			for _, line := range strings.SplitN(answer, "\n", mostLines+1)[:min(lines, mostLines)] {
				a.out.line(indent, text.Clip(line, 60))
			}
			if lines > mostLines {
				a.out.line(indent, a.out.paint(faint, "… "+text.Count(lines-mostLines, "more line")))
			}
		}
		a.out.blocks(c.Explain()...)
	}
	if len(cases) > mostCases {
		a.out.say("\n… %s; --case K explains any of them.", text.Count(len(cases)-mostCases, "more case"))
	}
}
