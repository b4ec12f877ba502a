package main

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/check/lint"
	"github.com/reckon/reckon/internal/render/console"
)

func lintCommand() *cobra.Command {
	opt := lint.Options{Stdin: os.Stdin}
	out := output{view: console.View{Lint: true}}
	var html filePath
	cmd := &cobra.Command{
		Use:   "lint PATH...",
		Short: "Find misprints in a text's calculations, with no code and no set-up",
		Long: `Lint referees what a text works out, link by link: arithmetic such as 28 x 28 = 784, algebra,
calculus, matrices, tables and statistics.
It reads Markdown, MyST, Quarto, R Markdown, Jupyter, LaTeX, PreTeXt and plain text, from files,
folders, or standard input (-), and follows the files that they include. In a notebook it also
holds the prose to the stored outputs, and to those in git history.
In a folder it leaves out what git ignores. It needs no Go toolchain and runs no code.`,
		Example: `  reckon lint book.md
  reckon lint chapters/ --strict
  reckon lint book.tex --html proof
  reckon lint . --since origin/main --exclude drafts
  pandoc book.docx -t latex | reckon lint --as tex`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				if info, err := os.Stdin.Stat(); err != nil || info.Mode()&os.ModeCharDevice != 0 {
					return errors.New("lint needs a file or folder, or text on standard input: try `reckon lint .`")
				}
				paths = []string{"-"}
			}
			if cmd.Flags().Changed("since") && opt.Since == "" {
				return errors.New("--since is empty; name a revision, such as HEAD or origin/main")
			}
			show, clear := console.Progress(os.Stderr)
			opt.Progress = show
			run := lintRun(paths, opt, html != "")
			clear()
			results, err := run.Outcomes, run.Failure
			if err != nil && verdict(results) == nil {
				return errors.Join(err, writePages(run, html)) // with a file unread, nothing may say that all holds
			}
			return cmp.Or(out.print(results), errors.Join(err, writePages(run, html)), verdict(results))
		},
	}
	cmd.Flags().BoolVar(&opt.Strict, "strict", false, "also fail on arithmetic that holds only if its inputs were rounded")
	cmd.Flags().BoolVar(&opt.NoHistory, "no-history", false, "hold notebooks only to their present outputs, and not to those in git")
	cmd.Flags().StringVar(&opt.Since, "since", "", "fail only on findings that are new since this git `REV`, such as origin/main")
	cmd.Flags().StringArrayVar(&opt.Exclude, "exclude", nil, "leave out files and folders that match a `PATTERN`, such as 'drafts/**'; repeatable")
	cmd.Flags().Var(&html, "html", "also write proof pages, with each step marked, in this `DIR`")
	cmd.Flags().StringVar(&opt.As, "as", "", "read standard input as a file with this `EXT`, such as tex or ipynb (default md)")
	cmd.RegisterFlagCompletionFunc("as", cobra.FixedCompletions([]string{"md", "qmd", "Rmd", "ipynb", "tex", "ptx", "txt"}, cobra.ShellCompDirectiveNoFileComp))
	out.register(cmd, "print every link, and why each skipped one was skipped")
	return cmd
}
