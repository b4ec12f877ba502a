// Reckon proves that the numbers printed in a book are the numbers its mathematics gives.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/render/console"
)

// errFindings ends a command that has already printed what is wrong.
var errFindings = errors.New("findings")

func main() {
	err := rootCommand().Execute()
	if errors.Is(err, errFindings) {
		os.Exit(console.ExitStatus(os.Stderr, false, nil))
	}
	os.Exit(console.ExitStatus(os.Stderr, true, err))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "reckon",
		Short: "Prove that the numbers printed in a book are the numbers its mathematics gives",
		Long: `reckon proves that the numbers printed in a book are the numbers its mathematics gives.
Each chapter is a small program, in Go, Python or any language, or a notebook; reckon holds the
text, as you wrote it, to what that computes.

Exit status: 0 if all holds, 1 after a finding, 2 if it could not run.`,
		Example: `  reckon lint book.md       find misprints in calculations, with no set-up
  reckon init my-book       start a book
  reckon check              check every number of every chapter
  reckon serve              see the proof pages, updated on save`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().Bool("version", false, "print the version") // without cobra's -v, which means verbose elsewhere
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee `%s --help`", err, cmd.CommandPath())
	})
	cobra.EnableCommandSorting = false
	root.AddCommand(checkCommand(), reportCommand(), lintCommand(), fixCommand(), serveCommand(), initCommand(), newCommand(), upgradeCommand())
	return root
}

func version() string {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	return fmt.Sprintf("%s, claims format %d", version, wire.Version)
}
