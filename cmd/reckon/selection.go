package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/run"
	"github.com/reckon/reckon/internal/run/process"
)

// A selection is the flag and arguments that choose chapters and their text.
type selection struct{ manuscript filePath }

func (s *selection) register(cmd *cobra.Command) {
	cmd.Flags().Var(&s.manuscript, "manuscript", "use this `FILE` in place of the chapter's manuscript; for several chapters, a whole-book file")
	cmd.ValidArgsFunction = completeChapters
}

func (s *selection) open(chapters []string) (*book.Book, error) {
	b, err := book.Open(".")
	if err != nil {
		return nil, err
	}
	return b, b.Select(chapters, string(s.manuscript))
}

// run judges the selected chapters, with progress on a terminal.
func (s *selection) run(cmd *cobra.Command, chapters []string, opt run.Options) (*book.Book, *run.State, error) {
	b, err := s.open(chapters)
	if err != nil {
		return nil, nil, err
	}
	ctx, stop := process.Interruptible(cmd.Context())
	defer stop()
	show, clear := console.Progress(os.Stderr)
	defer clear()
	opt.Progress = show
	outcome, err := run.Run(ctx, b, opt)
	return b, outcome, err
}

func completeChapters(_ *cobra.Command, given []string, prefix string) (names []string, _ cobra.ShellCompDirective) {
	if b, err := book.Open("."); err == nil {
		for _, c := range b.All {
			if strings.HasPrefix(c.Name, prefix) && !slices.Contains(given, c.Name) {
				names = append(names, c.Name)
			}
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// A filePath refuses to be set to nothing, as by an unset shell variable,
// since the command would then pass on another file than was meant.
type filePath string

func (p *filePath) String() string { return string(*p) }
func (p *filePath) Type() string   { return "path" }

func (p *filePath) Set(value string) error {
	if *p = filePath(value); value == "" {
		return fmt.Errorf("the path is empty")
	}
	return nil
}
