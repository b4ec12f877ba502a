package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/book/scaffold"
	"github.com/reckon/reckon/internal/result/wording"
)

func initCommand() *cobra.Command {
	lang := language(book.Go)
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a book",
		Long: `Init makes a working book in DIR: settings, an example chapter, and a CI workflow. A Go book
also gets a copy of reckon's source, so that it builds anywhere; a Python book needs no Go.
It overwrites nothing.`,
		Example: `  reckon init my-book
  reckon init my-book --lang python
  reckon init .             in the folder that has your manuscript`,
		Args:              oneArgument("a folder: `reckon init my-book`, or `reckon init .` for this one"),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := filepath.Clean(args[0])
			notes, err := scaffold.Init(dir, book.Language(lang))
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
			say("  reckon report                        check it, and write reports/%s", map[language]string{language(book.Go): " (the first build is slow)"}[lang])
			say("  reckon new NAME --manuscript FILE    add a chapter for your own text")
			return nil
		},
	}
	lang.register(cmd, "the `LANGUAGE` of its chapters: go or python")
	return cmd
}

// A language is the value of --lang.
type language book.Language

func (l *language) String() string { return string(*l) }
func (l *language) Type() string   { return "language" }

func (l *language) Set(value string) (err error) {
	parsed, err := book.ParseLanguage(value)
	*l = language(parsed)
	return err
}

func (l *language) register(cmd *cobra.Command, usage string) {
	cmd.Flags().Var(l, "lang", usage)
	cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions([]string{string(book.Go), string(book.Python)}, cobra.ShellCompDirectiveNoFileComp))
}

func upgradeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "upgrade",
		Short: "Bring the book's copy of reckon up to this release",
		Long: `Upgrade replaces third_party/reckon, the source that init copied into the book, and raises
the requirements in go.mod and go.sum to match. It also puts this release's reckon.py beside each
Python script and notebook. It touches no program, text or setting.`,
		Example:           `  reckon upgrade && reckon report`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			root, err := book.FindRoot(".")
			if err != nil {
				return err
			}
			replaced, err := scaffold.Upgrade(root)
			for _, path := range replaced {
				say("Wrote %s from reckon %s.", book.Shorten(path), version())
			}
			if err == nil {
				say("Run `reckon report`, then commit the changes.")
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
