package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run"
	"github.com/reckon/reckon/internal/run/process"
)

func reportCommand() *cobra.Command {
	var (
		chosen  selection
		out     output
		dir     filePath
		check   bool
		figures []string
	)
	cmd := &cobra.Command{
		Use:   "report [CHAPTER...]",
		Short: "Check, then write proof pages and figures",
		Long: `Report checks the chapters, then writes Markdown, HTML and figures under reports/,
also when a check fails. The same sources always give the same bytes.`,
		Example: `  reckon report
  reckon report --check
  reckon report 11 --manuscript drafts/ch11.tex --out proofs --figures png,pdf`,
		RunE: func(cmd *cobra.Command, args []string) error {
			formats, err := printFormats(figures)
			if err != nil {
				return err
			}
			renderer := report.NewCachingRenderer()
			b, run, err := chosen.run(cmd, args, run.Options{Figures: append([]string{"svg"}, formats...), OnText: renderer.Prepare})
			if err != nil {
				return err
			}
			outcomes := run.Outcomes()
			subject := report.Of(b, outcomes)
			target := report.Target{Dir: string(dir), Preview: chosen.manuscript != "", Formats: formats}

			// The files come first, in case a reader such as head closes the output.
			var log bytes.Buffer
			if check {
				var outdated []*result.Outcome
				outdated, err = checkReport(&log, renderer, subject, target)
				outcomes = append(outcomes, outdated...)
			} else {
				err = process.Finish(func() error { return writeReport(&log, renderer, subject, target) })
			}
			if err != nil && verdict(outcomes) == nil {
				return err // nothing may say that all is well
			}
			out.view.Path = b.Shown
			err = cmp.Or(out.print(outcomes), err, verdict(outcomes))
			if out.format == "text" {
				log.WriteTo(os.Stdout)
			} else {
				log.WriteTo(os.Stderr) // standard output is a program's input
			}
			return err
		},
	}
	chosen.register(cmd)
	out.register(cmd, "print every comparison and check")
	cmd.Flags().Var(&dir, "out", "write to this `DIR` in place of reports/")
	cmd.Flags().BoolVar(&check, "check", false, "write nothing; exit 1 naming each file that is out of date")
	cmd.Flags().StringSliceVar(&figures, "figures", nil, "also draw figures in these `FORMATS`: png, pdf")
	cmd.MarkFlagDirname("out")
	cmd.RegisterFlagCompletionFunc("figures", cobra.FixedCompletions([]string{"png", "pdf", "png,pdf"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

// printFormats returns the figure formats that are asked for beside SVG.
func printFormats(asked []string) (formats []string, err error) {
	for _, format := range asked {
		switch format = strings.ToLower(strings.TrimSpace(format)); format {
		case "svg":
		case "png", "pdf":
			formats = append(formats, format)
		default:
			return nil, fmt.Errorf("--figures takes png and pdf, not %q; SVG is always drawn", format)
		}
	}
	slices.Sort(formats)
	return slices.Compact(formats), nil
}

func writeReport(log io.Writer, r *report.Renderer, subject report.Book, to report.Target) error {
	update, err := r.Write(subject, to)
	if err != nil {
		return err
	}
	for _, note := range update.Notes {
		fmt.Fprintln(log, wording.Plain(note))
	}
	fmt.Fprintf(log, "Report: %s (%d written, %d unchanged, %d removed)\n",
		wording.Plain(book.Shorten(filepath.Join(update.Dir, "index.html"))), update.Written, update.Unchanged, update.Removed)
	return nil
}

// checkReport returns an outcome with a finding for each file that is out of date, if any is.
func checkReport(log io.Writer, r *report.Renderer, subject report.Book, to report.Target) ([]*result.Outcome, error) {
	differences, err := r.Check(subject, to)
	if err != nil {
		return nil, err
	}
	if len(differences) == 0 {
		fmt.Fprintln(log, "The report is up to date.")
		return nil, nil
	}
	outdated := &result.Outcome{Name: "report", Subject: result.Report}
	for _, d := range differences {
		f := result.Finding{Severity: result.Error, Cause: result.OutdatedReport, Message: string(d.State)}
		if f.File, err = book.Absolute(d.Path); err != nil {
			return nil, err
		}
		outdated.Findings = append(outdated.Findings, f)
	}
	fmt.Fprintln(log, "To bring the report up to date, run this command without --check.")
	return []*result.Outcome{outdated}, nil
}
