package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/run"
)

func checkCommand() *cobra.Command {
	var chosen selection
	var out output
	cmd := &cobra.Command{
		Use:   "check [CHAPTER...]",
		Short: "Recompute every number and hold the text to it",
		Long: `Check builds and runs the chapters, and holds their texts to what they compute.
It writes no file in the book. A CHAPTER is a folder's name, path or number.`,
		Example: `  reckon check
  reckon check 3 11 -v
  reckon check 11 --manuscript drafts/ch11.tex
  reckon check --format junit > results.xml`,
		RunE: func(cmd *cobra.Command, args []string) error {
			b, run, err := chosen.run(cmd, args, run.Options{})
			if err != nil {
				return err
			}
			out.view.Path = b.Shown
			outcomes := run.Outcomes()
			return cmp.Or(out.print(outcomes), verdict(outcomes))
		},
	}
	chosen.register(cmd)
	out.register(cmd, "print every comparison and check")
	return cmd
}
