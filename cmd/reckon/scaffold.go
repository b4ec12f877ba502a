package main

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/book/scaffold"
	"github.com/reckon/reckon/internal/result/wording"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Start a book",
		Long: `Init makes a working book in DIR: settings, an example chapter, a CI workflow, and a copy of
reckon's source, so that the book builds anywhere. It overwrites nothing.`,
		Example: `  reckon init my-book
  reckon init .             in the folder that has your manuscript`,
		Args:              oneArgument("a folder: `reckon init my-book`, or `reckon init .` for this one"),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := filepath.Clean(args[0])
			notes, err := scaffold.Init(dir)
			if err != nil {
				return err
			}
			say("Started a book in %s, with one chapter: chapters/example.", dir)
			for _, note := range notes {
				say("%s", note)
			}
			fmt.Println("\nNext:")
			if dir != "." {
				say("  cd %s", shellWord(dir))
			}
			say("  reckon report                        check it, and write reports/ (the first build is slow)")
			say("  reckon new NAME --manuscript FILE    add a chapter for your own text")
			return nil
		},
	}
}

func newCommand() *cobra.Command {
	var manuscript filePath
	var heading string
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Add a chapter",
		Long: `New adds chapters/NAME. With --manuscript it records the text in reckon.toml, and drafts a
commented-out claim for each unchecked number, so that you supply only the mathematics.`,
		Example: `  reckon new 02-interest
  reckon new 02-interest --manuscript text/interest.md
  reckon new 03-loans --manuscript book.md --heading "Loans"`,
		Args:              oneArgument("the chapter's name, such as 02-interest"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			b, err := book.Open(".")
			if err != nil {
				return err
			}
			added, err := scaffold.New(b, args[0], string(manuscript), heading)
			if err != nil {
				return err
			}
			program, text := b.Shown(added.Program), b.Shown(added.Text)
			switch {
			case !added.Drafted:
				say("Wrote %s and %s, with an example to replace.", text, program)
			case added.Claims == 0:
				say("Wrote %s. No number in %s is unchecked, so it has no claims yet.", program, text)
			default:
				say("Wrote %s, with %s drafted from %s.", program, wording.Count(added.Claims, "claim"), text)
				say("Uncomment each one, and give it the value that your mathematics computes.")
			}
			if added.Part != "" {
				say("The chapter is the part %q of that file; heading in reckon.toml picks another.", added.Part)
			}
			say("Then: reckon check %s", path.Base(path.Dir(added.Program)))
			return nil
		},
	}
	cmd.Flags().Var(&manuscript, "manuscript", "the `FILE` that has the chapter's text")
	cmd.Flags().StringVar(&heading, "heading", "", "the number, anchor or `TITLE` of the chapter's part of a whole-book file")
	return cmd
}

func upgradeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "upgrade",
		Short: "Bring the book's copy of reckon up to this release",
		Long: `Upgrade replaces third_party/reckon, the source that init copied into the book, and raises
the requirements in go.mod and go.sum to match. It touches no chapter, text or setting.`,
		Example:           `  reckon upgrade && reckon report`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			root, err := book.FindRoot(".")
			if err != nil {
				return err
			}
			dir, err := scaffold.Upgrade(root)
			if err == nil {
				say("Replaced %s with reckon %s. Run `reckon report`, then commit the changes.", book.Shorten(dir), version())
			}
			return err
		},
	}
}

func oneArgument(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || args[0] == "" {
			return fmt.Errorf("%s takes one argument, %s", cmd.Name(), what)
		}
		return nil
	}
}

// say prints a line that may hold the user's own text.
func say(format string, args ...any) { fmt.Println(wording.Plain(fmt.Sprintf(format, args...))) }

// shellWord quotes a path, if need be, for a command that the user may copy.
func shellWord(word string) string {
	if !strings.ContainsAny(word, " \t'\"$`&|;<>()*?[]{}!#~") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
