package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/chunithm"
	"github.com/sente/sente/lib/fastio"
)

func (a *app) chunithmCommand() *cobra.Command {
	var (
		play     chunithm.Play
		rank     string
		sections []string
		asJSON   bool
	)
	cmd := &cobra.Command{
		Use:   "chunithm --notes N",
		Short: "Score a CHUNITHM play, and plan what may still be lost",
		Long:  "Chunithm gives the score and rank if every other note is perfect, and what may still be lost for a rank.",
		Example: "  sente chunithm --notes 2336 --attack 9 --rank SSS\n" +
			"  sente chunithm --notes 2336 --rank 鳥 --section 'first half=3' --section 'trills=4.5'",
		Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			plan, err := newScorePlan(play, rank, sections)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(a.out, plan)
			}
			a.printScorePlan(plan)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.Var((*count)(&play.Notes), "notes", "the chart's number of notes")
	flags.Var((*count)(&play.Justice), "justice", "notes judged JUSTICE so far")
	flags.Var((*count)(&play.Attack), "attack", "notes judged ATTACK so far")
	flags.Var((*count)(&play.Miss), "miss", "notes judged MISS so far")
	flags.StringVar(&rank, "rank", "", "the rank to aim for, such as SSS or 鳥 (default: the rank achieved)")
	flags.StringArrayVar(&sections, "section", nil, "plan a loss as `NAME=ATTACKS`; repeat it for each part of the song")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	cobra.CheckErr(cmd.MarkFlagRequired("notes"))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("rank",
		cobra.FixedCompletions(strings.Fields(strings.Trim(fmt.Sprint(chunithm.Ranks()), "[]")), cobra.ShellCompDirectiveNoFileComp)))
	return cmd
}

type scorePlan struct {
	Score  int     `json:"score"`
	Rank   string  `json:"rank"`
	Target string  `json:"target"`
	Loss   float64 `json:"loss_in_attacks"`
	budget
	Sections []section `json:"sections,omitempty"`

	play   chunithm.Play
	target chunithm.Rank
}

type budget struct {
	Reachable bool `json:"reachable"`
	Justice   int  `json:"justice_left"`
	Attack    int  `json:"attack_left"`
	Miss      int  `json:"miss_left"`
}

// A section's figures are in ATTACK equivalents; its total includes what the play has lost already.
type section struct {
	Name    string  `json:"name"`
	Attacks float64 `json:"attacks"`
	Total   float64 `json:"total"`
	budget
}

func newScorePlan(play chunithm.Play, rank string, sections []string) (plan scorePlan, err error) {
	if err := play.Validate(); err != nil {
		return plan, err
	}
	target := play.Rank()
	if rank != "" {
		if target, err = chunithm.ParseRank(strings.TrimSpace(text.FoldString(rank))); err != nil {
			return plan, err
		}
	}
	after := func(planned chunithm.Loss) budget {
		left, reachable := play.LeftAfter(planned, target)
		return budget{reachable, left.Justice, left.Attack, left.Miss}
	}
	plan = scorePlan{play.Score(), play.Rank().String(), target.String(), play.Loss().Attacks(), after(0), nil, play, target}
	var thousandths int64
	for _, flag := range sections {
		name, attacks, err := parseSection(flag)
		if err != nil {
			return plan, err
		}
		thousandths += attacks
		planned := (chunithm.Loss(thousandths)*chunithm.Attack + 999) / 1000 // rounded to the safe side
		plan.Sections = append(plan.Sections, section{name, float64(attacks) / 1000, plan.Loss + float64(thousandths)/1000, after(planned)})
	}
	return plan, nil
}

func parseSection(flag string) (name string, thousandths int64, err error) {
	flag = strings.ReplaceAll(flag, "＝", "=")
	cut := strings.LastIndexByte(flag, '=')
	number := fastio.NewReader(strings.NewReader(text.FoldString(flag[cut+1:])))
	thousandths = number.Decimal(3)
	if cut < 0 || number.End() != nil || thousandths < 0 || thousandths > 1000*chunithm.MaxNotes {
		return "", 0, fmt.Errorf("--section %q: want a name and a number of ATTACKs with up to 3 decimals, as in 'first half=2.5'", flag)
	}
	return strings.TrimSpace(flag[:cut]), thousandths, nil
}

func (a *app) printScorePlan(plan scorePlan) {
	headline := fmt.Sprintf("%s  %s", text.Grouped(plan.Score), plan.Rank)
	if plan.play.Attack+plan.play.Miss == 0 {
		headline += "  AJ"
	}
	a.out.line(a.out.paint(strong, headline))
	slack := plan.play.Slack(plan.target)
	a.out.say("Lost so far: %.2f ATTACK equivalents, of the %.2f that %s allows.", plan.Loss, (slack + plan.play.Loss()).Attacks(), plan.Target)
	if !plan.Reachable {
		a.out.say("%s is out of reach, by %s.", plan.Target, text.Count(int(plan.target)-plan.Score, "point"))
		return
	}
	a.out.say("Still to spare for %s: %d JUSTICE, or %d ATTACK, or %d MISS.", plan.Target, plan.Justice, plan.Attack, plan.Miss)
	if plan.Sections == nil {
		a.out.blocks(problem.Paragraph("Or together: the most further JUSTICEs, with this many more of the others."), combinations(plan))
		return
	}
	table := problem.Table{Header: []string{"section", "ATTACKs", "total", "left for " + plan.Target}}
	for _, s := range plan.Sections {
		left := "out of reach"
		if s.Reachable {
			left = fmt.Sprintf("%d JUSTICE, or %d ATTACK, or %d MISS", s.Justice, s.Attack, s.Miss)
		}
		table.Rows = append(table.Rows, []string{s.Name, fmt.Sprintf("%.5g", s.Attacks), fmt.Sprintf("%.5g", s.Total), left})
	}
	a.out.blocks(table)
}

// combinations has a row for each number of ATTACKs and a column for each number of MISSes, in even steps if there are many.
func combinations(plan scorePlan) problem.Table {
	steps := func(most, room int) (counts []int) {
		for n := 0; n < most; n += (most + room - 1) / room {
			counts = append(counts, n)
		}
		return append(counts, most)
	}
	table := problem.Table{Header: []string{"ATTACK"}}
	misses := steps(plan.Miss, 6)
	for _, miss := range misses {
		table.Header = append(table.Header, fmt.Sprint(miss, " MISS"))
	}
	for _, attack := range steps(plan.Attack, 15) {
		row := []string{strconv.Itoa(attack)}
		for _, miss := range misses {
			play, cell := plan.play, ""
			if play.Attack, play.Miss = play.Attack+attack, play.Miss+miss; play.Validate() == nil {
				if left, reachable := play.Left(plan.target); reachable {
					cell = strconv.Itoa(left.Justice)
				}
			}
			row = append(row, cell)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
