package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/check/driver"
	"github.com/reckon/reckon/internal/check/lint"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/process"
	"github.com/reckon/reckon/internal/serve"
)

func serveCommand() *cobra.Command {
	var chosen selection
	var port uint16
	var linting lint.Options
	cmd := &cobra.Command{
		Use:   "serve [CHAPTER... | PATH...]",
		Short: "Show the proof pages in a browser, updated on save",
		Long: `Serve shows the HTML report to this machine alone, until Ctrl-C. An edit to a text is
judged again at once; an edit to code or data runs the chapters again.

Given files or folders that are no chapters, it needs no book: it shows what lint finds
in them, with each step marked in the typeset text.`,
		Example: `  reckon serve book.tex
  reckon serve
  reckon serve 11 --manuscript drafts/ch11.md --port 8080`,
		RunE: func(cmd *cobra.Command, args []string) error {
			opt := serve.Options{Port: int(port), Renderer: report.NewCachingRenderer(), Log: os.Stdout}
			b, err := chosen.open(args)
			switch {
			case err == nil && (linting.Strict || linting.NoHistory || len(linting.Exclude) > 0):
				return errors.New("--strict, --no-history and --exclude are for files and folders, not for chapters")
			case err == nil:
				opt.Root, opt.Chapters, opt.Manuscript, opt.Describe = b.Root, args, string(chosen.manuscript), describeRun
			case chosen.manuscript != "" || !namesManuscripts(args, b != nil):
				return err
			default:
				for _, path := range args {
					if _, err := os.Stat(path); err != nil {
						return fmt.Errorf("%s: %w", path, errors.Unwrap(err))
					}
				}
				opt.Describe, linting.Memory = describeLint, &driver.Memory{}
				opt.Instead = &serve.Manuscripts{Paths: args, Lint: func() *report.Lint {
					defer linting.Memory.EndRun()
					return lintRun(args, linting, true)
				}}
			}
			ctx, stop := process.Interruptible(cmd.Context())
			defer stop()
			return serve.Run(ctx, opt)
		},
	}
	chosen.register(cmd)
	cmd.Flags().Uint16Var(&port, "port", 0, "listen on this `PORT` (default 7325, or a free one if that is taken)")
	cmd.Flags().BoolVar(&linting.Strict, "strict", false, "with a PATH, as for lint")
	cmd.Flags().BoolVar(&linting.NoHistory, "no-history", false, "with a PATH, as for lint")
	cmd.Flags().StringArrayVar(&linting.Exclude, "exclude", nil, "with a PATH, leave out what matches a `PATTERN`, as for lint")
	cmd.ValidArgsFunction = func(cmd *cobra.Command, given []string, prefix string) ([]string, cobra.ShellCompDirective) {
		names, _ := completeChapters(cmd, given, prefix)
		return names, cobra.ShellCompDirectiveDefault // files, if no chapter fits
	}
	return cmd
}

// namesManuscripts reports whether arguments that select no chapters are meant as paths. In a book each must
// exist; and if the book cannot be opened, none may be a folder, which might be a chapter's.
func namesManuscripts(args []string, bookOpens bool) bool {
	if _, err := book.FindRoot("."); err != nil || len(args) == 0 {
		return len(args) > 0
	}
	return !slices.ContainsFunc(args, func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || info.IsDir() && !bookOpens
	})
}

// describeLint returns what lint would print.
func describeLint(results []*result.Outcome, _ result.Paths, err error) string {
	var text strings.Builder
	if err == nil || verdict(results) != nil {
		console.Text(&text, results, console.View{Lint: true, Color: console.Colorful(os.Stdout)})
	}
	if err != nil {
		console.ExitStatus(&text, false, err)
	}
	return text.String()
}

// describeRun returns what check would print.
func describeRun(results []*result.Outcome, paths result.Paths, err error) string {
	var text strings.Builder
	if err != nil {
		console.ExitStatus(&text, false, err)
	} else {
		console.Text(&text, results, console.View{Path: paths, Color: console.Colorful(os.Stdout)})
	}
	return text.String()
}
