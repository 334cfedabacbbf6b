package program

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
)

const (
	manifestFile = "Cargo.toml"

	newEdition = "--edition=2024"
	oldEdition = "--edition=2021"
	// newEditionSince is the minor version of the first Rust with edition 2024.
	newEditionSince = 85
)

func (b Builder) rust() *language {
	return &language{
		name: "rust", extensions: []string{".rs"}, install: "Rust from https://rustup.rs",
		checks: b.rustChecks(), local: []string{"--cfg=LOCAL"}, run: []string{"{output}"},
		configure: configureRust, prepare: askFor("--emit=link,dep-info={dir}/" + ruleFile),
		inputs: listedInputs, advise: adviseOnCrates,
	}
}

func configureRust(ctx context.Context, b Builder, j *job) error {
	l := j.language
	if l.ownBuild && j.files != nil {
		return nil
	}
	rustc, err := locate("rustc", l.install)
	if err != nil {
		return err
	}
	// Behind rustup, the compiler depends on the folder.
	question := process.Command{Argv: []string{rustc, "-vV"}, Dir: j.dir, Limits: questionLimits}
	if _, j.version, err = process.Capture(ctx, question); err != nil {
		return err
	}
	var stack []string
	if strings.Contains(j.version, "windows-msvc") {
		stack = []string{"-Clink-arg=/STACK:1073741824"}
	} else if flag := stackFlags[b.system()]; flag != "" {
		stack = []string{"-Clink-arg=" + flag}
	}
	if inPackage, err := configureCargo(ctx, j, stack); inPackage || err != nil {
		return err
	}
	l.build = []string{rustc}
	if !slices.ContainsFunc(l.flags, func(flag string) bool { return strings.HasPrefix(flag, "--edition") }) {
		l.build = append(l.build, newestEdition(j.version))
		l.invoke = invokeEitherEdition
	}
	l.build = slices.Concat(l.build, stack, strings.Fields("-O --crate-name=program {flags} -o {output} {source}"))
	return nil
}

func newestEdition(version string) string {
	if m := regexp.MustCompile(`rustc 1\.(\d+)`).FindStringSubmatch(version); m != nil {
		if minor, _ := strconv.Atoi(m[1]); minor < newEditionSince {
			return oldEdition
		}
	}
	return newEdition
}

// invokeEitherEdition falls back on edition 2021, which many judges still use, and says so.
func invokeEitherEdition(ctx context.Context, j job, argv []string, dir string) (outcome, error) {
	built, err := invoke(ctx, j, argv, dir)
	at := slices.Index(argv, newEdition)
	if err != nil || built.ok || at < 0 || built.machineFault(j.name) != nil {
		return built, err
	}
	older, err := invoke(ctx, j, slices.Replace(slices.Clone(argv), at, at+1, oldEdition), dir)
	if err != nil || !older.ok {
		return built, err
	}
	cause := regexp.MustCompile(`(?m)^error.*`).FindString(built.log)
	note := "builds only as edition 2021; edition 2024, which AtCoder uses, gives " + cause
	return older, os.WriteFile(filepath.Join(dir, noteFile), []byte(note), 0o600)
}

func adviseOnCrates(j job, log string) string {
	if !regexp.MustCompile(`can't find crate|unlinked crate|missing crate|undeclared crate`).MatchString(log) {
		return ""
	}
	return fmt.Sprintf("to use crates, make %s a binary of a Cargo package, as src/main.rs or in src/bin", j.name)
}

// cargoMetadata is what is needed of the output of `cargo metadata`.
type cargoMetadata struct {
	Packages []struct {
		Manifest   string `json:"manifest_path"`
		DefaultRun string `json:"default_run"`
		Targets    []struct {
			Name   string   `json:"name"`
			Kind   []string `json:"kind"`
			Source string   `json:"src_path"`
		} `json:"targets"`
	} `json:"packages"`
}

// A cargoBinary is a program that a Cargo package builds.
type cargoBinary struct{ name, source, manifest string }

// configureCargo makes Cargo build the job, if that is a package or the source of one's binary.
func configureCargo(ctx context.Context, j *job, stack []string) (inPackage bool, err error) {
	l, manifest := j.language, files.Nearest(j.dir, manifestFile)
	if manifest == "" {
		return false, nil
	}
	cargo, err := locate("cargo", l.install)
	if err != nil {
		return false, err
	}
	listed, err := invoke(ctx, *j, []string{cargo, "metadata", "--no-deps", "--format-version=1", "--quiet"}, "")
	if err != nil {
		return false, err
	}
	messages, words := splitMessages(listed.log)
	if !listed.ok || len(messages) == 0 {
		listed.log = words
		return false, listed.failure(*j, []string{manifest})
	}
	var metadata cargoMetadata
	if err := json.Unmarshal([]byte(messages[0]), &metadata); err != nil {
		return false, fmt.Errorf("cargo metadata: %w", err)
	}
	found := metadata.binaries(*j, manifest)
	if len(found) == 0 && !j.folder {
		return false, nil
	}
	if len(found) != 1 {
		return false, fmt.Errorf("the Cargo package in %s has %d binaries; name the source of one, such as src/bin/a.rs",
			j.name, len(found))
	}
	j.dir, j.files, j.folder = filepath.Dir(found[0].manifest), []string{found[0].source}, false
	options := []string{"rustc", "--release", "--quiet", "--message-format=json-render-diagnostics"}
	l.build = slices.Concat([]string{cargo}, options, []string{"--bin=" + found[0].name, "--", flagsWord}, stack)
	l.prepare, l.advise, l.invoke, l.inputs = nil, nil, invokeCargo, cargoInputs
	return true, nil
}

// binaries returns those that the job may mean.
func (m cargoMetadata) binaries(j job, manifest string) (found []cargoBinary) {
	for _, p := range m.Packages {
		for _, target := range p.Targets {
			meant := files.Same(p.Manifest, manifest) && (p.DefaultRun == "" || p.DefaultRun == target.Name)
			if !j.folder {
				meant = files.Same(target.Source, j.files[0])
			}
			if meant && slices.Contains(target.Kind, "bin") {
				found = append(found, cargoBinary{target.Name, target.Source, p.Manifest})
			}
		}
	}
	return found
}

// splitMessages tells Cargo's lines of JSON from its words for people.
func splitMessages(log string) (messages []string, words string) {
	var rest strings.Builder
	for line := range strings.Lines(log) {
		if strings.HasPrefix(line, `{"`) {
			messages = append(messages, line)
		} else {
			rest.WriteString(line)
		}
	}
	return messages, strings.TrimSpace(rest.String())
}

// invokeCargo builds in the package's own target folder, where its crates are compiled already,
// and copies the binary out with the list of what it was made from.
func invokeCargo(ctx context.Context, j job, argv []string, dir string) (outcome, error) {
	built, err := invoke(ctx, j, argv, dir)
	messages, words := splitMessages(built.log)
	if built.log = words; err != nil || !built.ok {
		return built, err
	}
	for _, message := range slices.Backward(messages) {
		var artifact struct {
			Executable string `json:"executable"`
		}
		if json.Unmarshal([]byte(message), &artifact) != nil || artifact.Executable == "" {
			continue
		}
		rule := strings.TrimSuffix(artifact.Executable, ".exe") + ".d"
		_ = copyFile(filepath.Join(dir, ruleFile), rule) // Without it, Cargo is asked every time.
		return built, copyFile(placeholders{dir: dir}.output(), artifact.Executable)
	}
	return built, errors.New("cargo did not say where it put the binary")
}

// cargoInputs adds what Cargo's own list lacks: the manifests, the lock and the configuration.
func cargoInputs(ctx context.Context, j job, argv []string, dir string) []string {
	paths := listedInputs(ctx, j, argv, dir)
	for _, source := range slices.Clone(paths) {
		if manifest := files.Nearest(filepath.Dir(source), manifestFile); manifest != "" {
			paths = append(paths, manifest)
		}
	}
	for folder := j.dir; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		for _, name := range []string{manifestFile, "Cargo.lock", ".cargo/config.toml"} {
			if files.Exists(folder, name) {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
	}
	return paths
}
