package task

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/hack"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/site"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/workspace"
)

// A plan is all that a search is made from.
type plan struct {
	StressOptions
	spec      *spec.Spec // nil if there is only a generator
	solution  *program.Program
	timed     *program.Program // the solution as the judge builds it, even under --debug
	checked   *stress.Build    // nil unless its language has checks that find more
	hacks     stress.Hacks
	oracle    stress.Oracle
	generator stress.Generator // its Program is nil if there is none
	shared    bool             // the generator was only found, and shares the search with the spec
	filter    *program.Program

	guessed     bool // the spec is from the tests alone
	heedsDoubts bool // it is not the user's own, so it may allow an invalid input
}

func (p *plan) isGenerated() bool { return p.generator.Program != nil && !p.shared && p.From == nil }

// isPlain reports whether no flag has chosen one kind of input.
func (p *plan) isPlain() bool { return !p.Max && !p.All && p.From == nil }

// close stops the compilers that are still running.
func (p *plan) close() {
	p.checked.Stop()
	p.oracle.CheckedBrute.Stop()
}

// plan reads the spec, and builds the solution and its helpers. The caller closes p.
func (t *Task) plan(ctx context.Context, p *plan, tests *suite.Suite) error {
	generator, err := t.chooseInputs(p)
	if err != nil {
		return err
	}
	if t.Command == "" && !t.Debug && t.builder().FindsFaults(t.Program) {
		p.checked = t.checkedBuild(t.Program)
	}
	if p.isPlain() { // Otherwise it is wanted only for the cause of a failure.
		p.checked.Start(ctx)
	}
	if p.solution, err = t.buildSolution(ctx, t.Program); err != nil {
		return err
	}
	p.timed = p.solution
	if p.solution.Checked && p.isPlain() && p.spec != nil {
		if p.timed, err = t.builder().Build(ctx, t.Program); err != nil {
			return err
		}
	}
	p.hacks = t.hacks(p.timed)
	t.dropTables(tests, p.solution)
	if p.oracle, err = t.oracle(ctx, tests); err != nil {
		return err
	}
	filter := t.helper("filter", t.settings.Filter, t.helpers().Filter)
	if p.filter, err = buildHelper(ctx, t.builder(), filter.path); err != nil {
		return err
	}
	switch {
	case generator.found:
		p.generator.Program, err = buildHelper(ctx, t.builder(), generator.path)
	case generator.path != "":
		p.generator, err = t.buildGenerator(ctx, t.settings.Gen)
	}
	if err != nil && p.shared && ctx.Err() == nil {
		t.note("all inputs come from the spec, since %v", err)
		return nil
	}
	return err
}

// hacks returns the inputs against the solution's hash tables.
func (t *Task) hacks(solution *program.Program) stress.Hacks {
	b := t.builder()
	list := func(ctx context.Context) []spec.Hack { return hack.For(ctx, b, solution) }
	judge := t.site()
	if t.problem != nil && judge.Name == "" {
		judge, _ = site.Find(site.NameAt(t.problem.Source)) // It is one of ours, or none.
	}
	return stress.Hacks{List: list, Advice: judge.SeldomHacks}
}

// chooseInputs gives the plan its spec, if it is to have one, and returns the generator that it is to have.
func (t *Task) chooseInputs(p *plan) (generator helper, err error) {
	generator = t.helper("gen", t.settings.Gen, t.helpers().Generator)
	steersSpec := p.Max || p.All || p.Spec.Set != nil
	if generator.found && (steersSpec || p.From != nil || t.Flags.Spec != "" || t.Flags.Problem != "") {
		generator = helper{}
	}
	isNamed := generator.path != "" && !generator.found
	switch {
	case isNamed && steersSpec:
		return generator, errors.New("--max, --all and --set steer a spec's own generator, so they do not go with --gen")
	case isNamed && p.From == nil && t.settings.Spec == "" && t.problem == nil:
		return generator, nil
	}

	err = t.chooseSpec(p, generator.path == "")
	p.shared = generator.found && err == nil
	switch {
	case err == nil && p.Max && !p.spec.HasLimits():
		err = t.errNoLimits()
	case err != nil && generator.found:
		if t.page().isStatement() {
			t.note("%s gives all the inputs, since the page is not understood; `sente spec` says why", generator.path)
		} else if !errors.Is(err, ErrNoSpec) && !t.page().isBlank() {
			return generator, err
		}
		return generator, nil
	case errors.Is(err, ErrNoSpec):
		err = errors.New("stress needs to know the input: paste the statement into " + workspace.SpecFile +
			", save a sample with `sente add`, or use --spec, --problem or --gen")
	}
	return generator, err
}

// chooseSpec gives the plan a typed spec, or as much of a page as is understood, or else a guess if it may.
func (t *Task) chooseSpec(p *plan, mayGuess bool) (err error) {
	if mayGuess {
		if p.spec, err = t.guess(p.Spec); err != nil {
			return err
		}
	}
	switch {
	case p.spec != nil:
		p.guessed, p.heedsDoubts = true, true
		if !p.Max {
			t.showGuess(p.spec)
		}
	case t.page().isStatement():
		p.heedsDoubts = true
		p.spec, err = t.ParseSpec(spec.Options{Set: p.Spec.Set, Waive: true})
	default:
		p.spec, err = t.Spec(p.Spec)
	}
	return err
}

// uncompared returns why a search has checked no answer.
func (t *Task) uncompared(p *plan) Gap {
	if p.oracle.Brute != nil {
		return Gap{
			Why: fmt.Sprintf("the brute force %s was too slow for these inputs, so no answer was checked", p.oracle.Brute.Name),
			Way: "smaller inputs check answers: leave out --max, or narrow the spec with --set",
		}
	}
	place, beside := filepath.Join(t.Dir, "brute.py"), t.helpers().Brute
	if at := slices.IndexFunc(beside, workspace.IsStarter); at >= 0 {
		place = beside[at]
	}
	return Gap{
		Why: "there is no brute force, so no new input's answer was checked",
		Way: fmt.Sprintf("write one in %s, or name one in any language with --brute", place),
	}
}
