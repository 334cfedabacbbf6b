package hack

import (
	"context"
	_ "embed" // for the probe's source
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

//go:embed probe.cpp.txt
var probeSource string

// A probe is a program that says how its compiler's hash tables behave.
type probe struct{ *program.Program }

// buildProbe keeps the source at one path, so that the build cache finds it again.
func buildProbe(ctx context.Context, b program.Builder) (probe, error) {
	cache, err := program.CacheDir()
	if err != nil {
		return probe{}, err
	}
	path := filepath.Join(cache, "probes", "buckets.cpp")
	if kept, _ := os.ReadFile(path); string(kept) != probeSource { // One that cannot be read is written anew.
		if err := files.Replace(path, []byte(probeSource)); err != nil {
			return probe{}, err
		}
	}
	b.Checked, b.Local = false, false
	b.Compiling, b.Note = nil, nil
	built, err := b.Build(ctx, path)
	return probe{built}, err
}

func (p probe) ask(ctx context.Context, args ...string) (string, error) {
	command := process.Command{Argv: p.Argv(0, args...), Limits: process.Limits{Wall: 10 * time.Second}}
	result, said, err := process.Capture(ctx, command)
	if err == nil && !result.OK() {
		err = fmt.Errorf("the probe of hash tables %s", result.Ending())
	}
	return said, err
}

// reserved returns the buckets of a table that has reserved room for some keys.
func (p probe) reserved(ctx context.Context, keys int) (buckets int, err error) {
	said, err := p.ask(ctx, strconv.Itoa(keys))
	if err != nil {
		return 0, err
	}
	if buckets, err = strconv.Atoi(said); err != nil || buckets < 1 {
		return 0, fmt.Errorf("the probe of hash tables gave %q for a bucket count", said)
	}
	return buckets, nil
}

func (p probe) growth(ctx context.Context) (growth, error) {
	said, err := p.ask(ctx)
	if err != nil {
		return growth{}, err
	}
	return parseGrowth(said)
}

func parseGrowth(said string) (growth, error) {
	isLibstdcxx, stages, _ := strings.Cut(said, "\n")
	g := growth{reverses: strings.TrimSpace(isLibstdcxx) == "1"}
	for line := range strings.Lines(stages) {
		var s stage
		if _, err := fmt.Sscan(line, &s.from, &s.buckets); err != nil || s.from < 1 || s.buckets < s.from {
			return growth{}, fmt.Errorf("the probe of hash tables gave %q for its keys and buckets", line)
		}
		g.stages = append(g.stages, s)
	}
	return g, nil
}
