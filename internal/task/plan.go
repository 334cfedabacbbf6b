package task

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/workspace"
)

// defaultSearchTime bounds a search that nothing else does.
const defaultSearchTime = 10 * time.Second

// A plan is all that a search is made from.
type plan struct {
	StressOptions
	spec      *spec.Spec // nil if there is only a generator
	solution  *program.Program
	oracle    stress.Oracle
	generator stress.Generator // its Program is nil if there is none
	shared    bool             // the generator was only found, and shares the search with the spec
	filter    *program.Program
}

func (p *plan) isGenerated() bool { return p.generator.Program != nil && !p.shared && p.From == nil }

// plan reads the spec, and builds the solution and its helpers.
func (t *Task) plan(ctx context.Context, o StressOptions, tests *suite.Suite) (*plan, error) {
	p := &plan{StressOptions: o}
	generator, err := t.chooseInputs(p)
	if err != nil {
		return nil, err
	}
	if p.solution, err = t.buildSolution(ctx, t.Program); err != nil {
		return nil, err
	}
	t.dropTables(tests, p.solution)
	if p.oracle, err = t.oracle(ctx, tests); err != nil {
		return nil, err
	}
	filter := t.helper("filter", t.settings.Filter, t.helpers().Filter)
	if p.filter, err = buildHelper(ctx, t.builder(), filter.path); err != nil {
		return nil, err
	}
	switch {
	case generator.found:
		p.generator.Program, err = buildHelper(ctx, t.builder(), generator.path)
	case generator.path != "":
		p.generator, err = t.buildGenerator(ctx, t.settings.Gen)
	}
	if err != nil && p.shared && ctx.Err() == nil {
		t.note("all inputs come from the spec, since %v", err)
		return p, nil
	}
	return p, err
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

	p.spec, err = t.Spec(p.Spec)
	p.shared = generator.found && err == nil
	switch {
	case err != nil && generator.found:
		if t.page().isStatement() {
			t.note("%s gives all the inputs, since the page is not understood; `sente spec` says why", generator.path)
		} else if !errors.Is(err, ErrNoSpec) && !t.page().isBlank() {
			return generator, err
		}
		return generator, nil
	case errors.Is(err, ErrNoSpec):
		err = errors.New("stress needs to know the input: paste the statement into " + workspace.SpecFile +
			", or use --spec, --problem or --gen")
	}
	return generator, err
}

// phases returns the search: the known tests, and then new inputs.
func (p *plan) phases(known []stress.Test, j *judge.Judge) ([]stress.Phase, error) {
	tests, err := stress.Known(known, p.spec, p.generator.Program != nil && !p.shared)
	if err != nil {
		return nil, err
	}
	first := stress.Phase{Name: "known tests", Inputs: tests, Build: p.solution, Oracle: p.oracle}
	last := stress.Phase{Name: "answers", Build: p.solution, Oracle: p.oracle, Budget: p.budget()}
	if p.oracle.Brute == nil && j.OnlyCompares() {
		last.Name = "crashes and limits"
	}
	if last.Inputs, err = p.inputs(known); err != nil {
		return nil, err
	}
	switch {
	case p.From != nil: // The user has said which failure to look at.
		first.Build = nil
	case p.Max:
		last.Name = "largest inputs"
	case p.shared && p.generator.Program != nil:
		half := last
		half.Inputs, half.Optional = stress.Generated(p.generator, p.spec, p.Seed), true
		half.Budget = stress.Budget{Time: last.Budget.Time / 2, Cases: (last.Budget.Cases + 1) / 2}
		return []stress.Phase{first, half, last}, nil
	}
	return []stress.Phase{first, last}, nil
}

func (p *plan) budget() stress.Budget {
	if p.Time == 0 && p.Cases == 0 && !p.All {
		return stress.Budget{Time: defaultSearchTime}
	}
	return stress.Budget{Time: p.Time, Cases: p.Cases}
}

func (p *plan) inputs(known []stress.Test) (stress.Inputs, error) {
	pack := p.filter == nil // A filter would discard all the cases of an input for one.
	switch {
	case p.From != nil:
		given, err := p.spec.Read(p.From.Text)
		if err != nil {
			return stress.Inputs{}, fmt.Errorf("%s: %w", p.From.Name, err)
		}
		return stress.Given(given, p.Seed), nil
	case p.isGenerated():
		return stress.Generated(p.generator, p.spec, p.Seed), nil
	case p.Max:
		return stress.Largest(p.spec, p.Seed), nil
	case p.All:
		all, err := p.spec.All(true)
		if pack {
			all = p.spec.Pack(all)
		}
		return stress.Every(all, p.Seed), err
	}
	sources := []string{p.solution.OwnText(), ""}
	if p.oracle.Brute != nil {
		sources[1] = p.oracle.Brute.OwnText()
	}
	return stress.Aimed(p.spec.Aim(p.models(known), sources, pack), p.Seed), nil
}

// models returns the known inputs that new ones are modelled on. What a search saves must not change the next one.
func (p *plan) models(known []stress.Test) (models []*spec.Input) {
	for _, test := range known {
		if test.Kind == stress.Find || test.Answer == nil {
			continue
		}
		if in, err := p.spec.Read(test.Input); err == nil {
			models = append(models, in)
		}
	}
	return models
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
