package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/fix"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run"
	"github.com/reckon/reckon/internal/run/process"
)

func fixCommand() *cobra.Command {
	var chosen selection
	var write bool
	var options fix.Options
	cmd := &cobra.Command{
		Use:   "fix [CHAPTER...]",
		Short: "Correct stale numbers to the computed ones",
		Long: `Fix shows, as a diff, each wrong number rewritten to the computed one, in the same precision
and form. It lists what it cannot correct for certain, and exits 1 while anything is left to mend.

It corrects nothing in a chapter while a check fails, or while text and code disagree about an input.`,
		Example: `  reckon fix
  reckon fix 11 --write
  reckon fix 11 --inputs --write`,
		RunE: func(cmd *cobra.Command, args []string) error {
			b, state, err := chosen.run(cmd, args, run.Options{})
			if err != nil {
				return err
			}
			outcomes := state.Outcomes()
			changes, err := fix.Plan(outcomes, options)
			if err != nil {
				return err
			}
			view := console.View{Color: console.Colorful(os.Stdout), Path: b.Shown}
			if err := printChanges(changes, outcomes, view); err != nil {
				return err
			}
			if write {
				if err := process.Finish(changes.Write); err != nil {
					return err
				}
			}
			switch numbers := wording.Count(changes.Count(), "number"); {
			case changes.Count() == 0:
				fmt.Println("No number was corrected.")
			case !write:
				fmt.Printf("Run again with --write to correct %s.\n", numbers)
			default:
				fmt.Printf("Corrected %s.\n", numbers)
				if state, err = state.Rejudge(run.Options{}); err != nil {
					return err
				}
				outcomes = state.Outcomes()
			}
			fmt.Println(view.Summary(outcomes))
			return verdict(outcomes)
		},
	}
	chosen.register(cmd)
	cmd.Flags().BoolVar(&write, "write", false, "make the corrections")
	cmd.Flags().BoolVar(&options.Inputs, "inputs", false, "where text and code disagree about an input, trust the code")
	return cmd
}

// printChanges prints the diff, then each finding that it does not mend.
func printChanges(changes *fix.Changes, results []*result.Outcome, view console.View) error {
	for _, f := range changes.Files {
		f.Name = view.File(f.Name)
	}
	var diff strings.Builder
	if err := cmp.Or(changes.Diff(&diff), console.Diff(os.Stdout, diff.String())); err != nil {
		return err
	}
	if diff.Len() > 0 {
		fmt.Println()
	}
	for _, f := range changes.Left {
		f.Details = append(slices.Clip(f.Details), "not corrected: "+f.Unfixed)
		fmt.Println(view.Finding(f))
	}
	for _, c := range results {
		for _, f := range c.Findings {
			if f.Severity == result.Error && f.Cause != result.WrongNumber && f.Cause != result.WrongArithmetic {
				fmt.Println(view.Finding(f))
			}
		}
	}
	return nil
}
