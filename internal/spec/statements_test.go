package spec

import (
	"encoding/json"
	"flag"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/shareddata"
)

type statement struct {
	ID, Spec string
	Samples  []string
}

func statements(t *testing.T) (all []statement) {
	for line := range strings.Lines(shareddata.Read(t, shareddata.Path(t, "statements.jsonl"))) {
		var s statement
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

// understand parses a statement, and validates its samples and some generated inputs.
func (s statement) understand(requests ...Request) (parsed *Spec, stage string, err error) {
	if parsed, err = Parse(s.ID, s.Spec); err != nil {
		return nil, "parsing", err
	}
	for _, sample := range s.Samples {
		if _, err := parsed.Read([]byte(sample)); err != nil {
			return nil, "samples", fmt.Errorf("%s: %w", s.ID, err)
		}
	}
	for _, r := range requests {
		in, err := parsed.Generate(r)
		if err != nil {
			return nil, "generating", err
		}
		if _, err := parsed.Read(in.Text); err != nil {
			return nil, "unsound", fmt.Errorf("%s: %.100q: %w", s.ID, in.Text, err)
		}
	}
	return parsed, "understood", nil
}

var withLargest = flag.Bool("largest", false, "generate each statement's largest input too")

// TestStatements prints its count, and with -v every statement that it refuses.
func TestStatements(t *testing.T) {
	var requests []Request
	for i := range 20 {
		requests = append(requests, Request{Seed: 1, Index: i * i / 5})
	}
	if *withLargest {
		requests = append(requests, Request{Share: 1})
	}
	all, stages := statements(t), map[string]int{}
	for _, s := range all {
		start := time.Now()
		_, stage, err := s.understand(requests...)
		if stages[stage]++; stage == "unsound" {
			t.Error(err)
		} else if err != nil {
			t.Log(stage, err)
		}
		if took := time.Since(start); took > time.Second {
			t.Log("slow", s.ID, took)
		}
	}
	if t.Log(stages); stages["understood"] < len(all)*3/4 {
		t.Errorf("only %d of %d are understood", stages["understood"], len(all))
	}
}

func TestDamagedSamplesAreInvalid(t *testing.T) {
	for _, s := range statements(t) {
		parsed, _, err := s.understand()
		if err != nil || len(s.Samples) == 0 {
			continue
		}
		sample := s.Samples[0]
		spans := regexp.MustCompile(`\S+`).FindAllStringIndex(sample, -1)
		for _, span := range [][]int{spans[len(spans)/2], spans[len(spans)-1]} {
			for _, replacement := range []string{"", "-" + strings.Repeat("9", 40)} {
				if _, err := parsed.Read([]byte(sample[:span[0]] + replacement + sample[span[1]:])); err == nil {
					t.Errorf("%s accepts %q in place of %q", s.ID, replacement, sample[span[0]:span[1]])
				}
			}
		}
	}
}
