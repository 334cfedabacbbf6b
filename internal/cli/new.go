package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/spf13/cobra"

	"github.com/sente/sente/internal/catalog"
	"github.com/sente/sente/internal/cli/command"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/shell"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// folderFlags are the flags that new and listen share.
func folderFlags(cmd *cobra.Command, f *workspace.Folder) {
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&f.Language, "lang", "", "the solution's `LANGUAGE`: go (default), cpp or python")
	cmd.Flags().BoolVar(&f.Loop, "loop", false, "read the number of cases, and loop over them")
	cmd.Flags().BoolVar(&f.Numbered, "cases", false, "loop over cases, and print Case #x:")
	languages := cobra.FixedCompletions([]string{"go", "cpp", "python"}, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("lang", languages))
}

// withSettings fills in what the settings at dir say about new folders.
func withSettings(f workspace.Folder, dir string) (_ workspace.Folder, err error) {
	if f.Settings, err = settings.Load(dir); err != nil {
		return f, err
	}
	return f, f.Validate()
}

type newOptions struct {
	folder        workspace.Folder
	from          string
	paste, update bool
}

func (a *app) newCommand() *cobra.Command {
	var o newOptions
	cmd := &cobra.Command{
		Use:   "new DIR...",
		Short: "Make a folder for a problem",
		Long: "New makes a folder with a solution, a brute force, input.spec, sente.toml and test/.\n" +
			"In a folder that is there, it adds what is missing, and replaces nothing of yours.",
		Example: "  sente new a --paste\n  sente new round/{a,b,c} --lang cpp --loop\n" +
			"  sente new a --checker\n  sente new bag --problem dp_d --lang python",
		RunE: func(cmd *cobra.Command, args []string) error {
			if o.update {
				return a.updateLibrary(cmp.Or(command.Optional(args, 0), "."))
			}
			dirs, err := o.dirs(args)
			if err != nil {
				return command.UsageError(cmd, err)
			}
			return a.newFolders(o, dirs)
		},
	}
	flags := cmd.Flags()
	folderFlags(cmd, &o.folder)
	flags.BoolVar(&o.paste, "paste", false, "take the samples, limits and spec from the page on the clipboard")
	flags.StringVar(&o.from, "from", "", "take them from the page in this `FILE`, or - for standard input")
	flags.StringVar(&o.folder.Problem, "problem", "", "take them from the catalogue's problem `ID`")
	flags.BoolVar(&o.folder.Checker, "checker", false, "write a starter for a checker")
	flags.BoolVar(&o.folder.Interactor, "interactor", false, "write a starter for an interactor")
	flags.BoolVar(&o.update, "update-lib", false, "only replace the workspace's copy of the library with this version's")
	cmd.MarkFlagsMutuallyExclusive("paste", "from", "problem")
	cmd.MarkFlagsMutuallyExclusive("cases", "interactor")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("problem", completeProblemFlag))
	return cmd
}

func (o newOptions) dirs(args []string) (dirs []string, err error) {
	for _, arg := range args {
		expanded, err := shell.Braces(arg)
		if err != nil {
			return nil, err
		}
		dirs = append(dirs, expanded...)
	}
	if len(dirs) == 0 || slices.Contains(dirs, "") {
		return nil, errors.New("name the folder")
	}
	if len(dirs) > 1 && o.hasPage() {
		return nil, errors.New("a page is one problem, so name one folder")
	}
	return dirs, nil
}

func (a *app) newFolders(o newOptions, dirs []string) (err error) {
	switch {
	case o.folder.Problem != "":
		err = fillFromCatalog(&o.folder)
	case o.hasPage():
		o.folder, err = a.fillFromPage(o)
	}
	if err != nil {
		return err
	}
	// From here on Ctrl-C waits for the folder at hand, so that none is left half made.
	ctx, stop := interruptible()
	defer stop()
	for _, dir := range dirs {
		if ctx.Err() != nil {
			return classify(ctx, ctx.Err())
		}
		folder, err := withSettings(o.folder, dir)
		if err != nil {
			return err
		}
		if err := a.create(folder, dir); err != nil {
			return err
		}
	}
	if o.hasPage() && !o.folder.Interactive {
		a.reportUnread(dirs[0])
	}
	return nil
}

func (o newOptions) hasPage() bool { return o.paste || o.from != "" }

// reportUnread says what keeps the spec in dir from being used. The folder is of use all the same.
func (a *app) reportUnread(dir string) {
	_, err := a.loadSpec(specFlags{path: filepath.Join(dir, workspace.SpecFile)})
	if err != nil {
		a.Log.Note("the folder is ready, but `sente stress` cannot use its statement yet:\n%v", err)
	}
}

func fillFromCatalog(f *workspace.Folder) error {
	p, err := catalog.Find(f.Problem)
	if err != nil {
		return err
	}
	answer, err := p.Output(strings.NewReader(p.Sample))
	f.Problem, f.Title, f.URL, f.Spec = p.ID, p.Title, p.Source, p.Spec
	f.TimeLimit, f.MemoryMB, f.Numbered = p.TimeLimit, p.MemoryMB, f.Numbered || p.Numbered
	f.Samples = []workspace.Sample{{Input: p.Sample, Output: string(answer)}}
	return err
}

func (a *app) fillFromPage(o newOptions) (folder workspace.Folder, err error) {
	name, page := "the clipboard", []byte(nil)
	if o.paste {
		page, err = readClipboard()
	} else {
		name, page, err = a.ReadAll(o.from, text.Decode, statement.MaxSize)
	}
	if err != nil {
		return folder, err
	}
	if folder, err = o.folder.WithPage(string(page)); err != nil {
		return folder, fmt.Errorf("%s: %w", name, err)
	}
	if read, err := (spec.Options{Waive: true}).Parse(name, string(page)); err == nil && read.HasCases() {
		folder.Loop = true
	}
	return folder, nil
}

func readClipboard() ([]byte, error) {
	content, err := clipboard.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("cannot read the clipboard: %w\nsave the page in a file, and use --from FILE", err)
	}
	return text.DecodeBytes([]byte(content)), nil
}

func (a *app) create(f workspace.Folder, dir string) error {
	changes, err := f.Create(dir)
	for _, note := range changes.Notes {
		a.Log.Note("%s", note)
	}
	if err == nil {
		a.Out.Created(dir, changes.Written)
	}
	return err
}

func (a *app) updateLibrary(dir string) error {
	_, stop := interruptible() // Ctrl-C waits, so that the workspace is never without a library.
	defer stop()
	old, notes, err := workspace.UpdateLibrary(dir, ".")
	if err != nil {
		return err
	}
	for _, note := range notes {
		a.Log.Note("%s", note)
	}
	if old == "" {
		a.Out.Say("The library is up to date already.")
	} else {
		a.Out.Say("The library is up to date. The old copy is %s; delete it when you like.", old)
	}
	return nil
}
