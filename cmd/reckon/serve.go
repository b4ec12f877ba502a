package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/process"
	"github.com/reckon/reckon/internal/serve"
)

func serveCommand() *cobra.Command {
	var chosen selection
	var port uint16
	cmd := &cobra.Command{
		Use:   "serve [CHAPTER...]",
		Short: "Show the proof pages in a browser, updated on save",
		Long: `Serve shows the HTML report to this machine alone, until Ctrl-C. An edit to a text is
judged again at once; an edit to code or data runs the chapters again.`,
		Example: `  reckon serve
  reckon serve 11 --manuscript drafts/ch11.md --port 8080`,
		RunE: func(cmd *cobra.Command, args []string) error {
			b, err := chosen.open(args)
			if err != nil {
				return err
			}
			ctx, stop := process.Interruptible(cmd.Context())
			defer stop()
			return serve.Run(ctx, serve.Options{
				Root: b.Root, Chapters: args, Manuscript: string(chosen.manuscript), Port: int(port),
				Renderer: report.NewCachingRenderer(), Log: os.Stdout, Describe: describeRun,
			})
		},
	}
	chosen.register(cmd)
	cmd.Flags().Uint16Var(&port, "port", 0, "listen on this `PORT` (default 7325, or a free one if that is taken)")
	return cmd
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
