// Submissions measures how many real submissions that a judge refused `sente stress` exposes.
//
// Usage:
//
//	go run ./internal/stress/submissions [flags] FOLDER STATEMENTS
//
// FOLDER holds programs at any depth, in either of two layouts:
//
//	AUTHOR/…/TASK_ID_VERDICT.cpp
//	…/TASK/Python/ID/faultyVersion.py, a WA, and its author's fix in correctVersion.py, as ConDefects has them
//
// STATEMENTS has a line of JSON for each TASK. The programs run as they are, with no sandbox. Each gets the
// whole page as its spec. A TLE or an RE gets no brute force, a WA gets its author's accepted program, and an
// accepted program gets another author's, if there is one. With -no-page it gets no page, but only what
// Competitive Companion gives: the samples and the limits of time and memory.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	sente        = flag.String("sente", "sente", "the `binary` to measure")
	verdictList  = flag.String("verdict", "TLE,RE,WA", "only the programs that got these `verdicts`: TLE, RE, WA or AC")
	onlyLanguage = flag.String("language", "", "only the programs in this `language`: cpp or python")
	part         = flag.String("part", "all", "all, tune, or aside: the fifth of the tasks that nothing is tuned on")
	match        = flag.String("match", "", "only the programs whose TASK_ID_VERDICT matches this `regexp`")
	noPage       = flag.Bool("no-page", false, "search from the samples alone")
	sample       = flag.Int("sample", 0, "only this many programs, drawn at random")
	seed         = flag.Uint64("seed", 1, "for the sample, and for each search")
	budget       = flag.Duration("time", 0, "for each search, in place of sente's default")
	include      = flag.String("include", "", "a `folder` of C++ headers, such as ac-library")
	work         = flag.String("work", "", "keep each program's folder in this `folder`, so that its builds stay cached")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := settleFlags(); err != nil {
		log.Print(err)
		log.Print("usage: submissions [flags] FOLDER STATEMENTS")
		flag.PrintDefaults()
		os.Exit(2)
	}
	tasks, err := loadTasks(flag.Arg(1))
	if err != nil {
		log.Fatal(err)
	}
	trials, err := choose(flag.Arg(0), tasks)
	if err != nil {
		log.Fatal(err)
	}
	var results []result
	for _, t := range trials {
		r, err := measure(t, tasks[t.task])
		if err != nil {
			log.Fatalf("%s: %v", t.name(), err)
		}
		fmt.Printf("%-24s %v\n", t.name(), r)
		results = append(results, r)
	}
	summarise(os.Stdout, results)
}

// settleFlags checks the flags, and makes their paths absolute, since sente runs in other folders.
func settleFlags() (err error) {
	switch {
	case flag.NArg() != 2:
		return errors.New("want a folder and a file of statements")
	case !slices.Contains([]string{"all", "tune", "aside"}, *part):
		return fmt.Errorf("-part: %q is unknown", *part)
	case *onlyLanguage != "" && !slices.Contains(languages, language(*onlyLanguage)):
		return fmt.Errorf("-language: %q is unknown", *onlyLanguage)
	}
	for name := range strings.SplitSeq(*verdictList, ",") {
		if !slices.Contains(verdicts, verdict(name)) {
			return fmt.Errorf("-verdict: %q is unknown", name)
		}
	}
	if *sente, err = exec.LookPath(*sente); err != nil {
		return err
	}
	if *sente, err = filepath.Abs(*sente); err != nil {
		return err
	}
	if *include != "" {
		*include, err = filepath.Abs(*include)
	}
	return err
}

// choose returns the trials that the flags ask for, in random order, so that any prefix is a fair sample.
func choose(folder string, tasks map[string]task) ([]trial, error) {
	names, err := regexp.Compile(*match)
	if err != nil {
		return nil, err
	}
	all, err := findSubmissions(folder)
	if err != nil {
		return nil, err
	}
	var trials []trial
	for _, t := range plan(all) {
		if _, hasPage := tasks[t.task]; hasPage && isWanted(t.submission) && names.MatchString(t.name()) {
			trials = append(trials, t)
		}
	}
	if len(trials) == 0 {
		return nil, fmt.Errorf("%s has no such program for these tasks", folder)
	}
	rng := rand.New(rand.NewPCG(*seed, 0))
	rng.Shuffle(len(trials), func(i, j int) { trials[i], trials[j] = trials[j], trials[i] })
	if *sample > 0 {
		trials = trials[:min(*sample, len(trials))]
	}
	return trials, nil
}

func isWanted(s submission) bool {
	inPart := *part == "all" || isAside(s.task) == (*part == "aside")
	inLanguage := *onlyLanguage == "" || s.language == language(*onlyLanguage)
	return inPart && inLanguage && slices.Contains(strings.Split(*verdictList, ","), string(s.verdict))
}
