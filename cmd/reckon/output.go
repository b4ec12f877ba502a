package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/render/console"
	"github.com/reckon/reckon/internal/render/export"
	"github.com/reckon/reckon/internal/result"
)

// An output is the flags that say how to print results.
type output struct {
	format format
	view   console.View
}

func (o *output) register(cmd *cobra.Command, verbose string) {
	o.format = "text"
	cmd.Flags().Var(&o.format, "format", "print as text, json, junit or github")
	cmd.Flags().BoolVarP(&o.view.Verbose, "verbose", "v", false, verbose)
	cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions([]string{"text", "json", "junit", "github"}, cobra.ShellCompDirectiveNoFileComp))
}

func (o *output) print(results []*result.Outcome) error {
	if write := exporters[o.format]; write != nil {
		return write(os.Stdout, results, export.Options{Lint: o.view.Lint, Path: o.view.Path})
	}
	o.view.Color = console.Colorful(os.Stdout)
	return console.Text(os.Stdout, results, o.view)
}

// verdict returns errFindings unless every result passed.
func verdict(results []*result.Outcome) error {
	if slices.ContainsFunc(results, func(c *result.Outcome) bool { return !c.Passed() }) {
		return errFindings
	}
	return nil
}

type format string

var exporters = map[format]func(io.Writer, []*result.Outcome, export.Options) error{
	"json": export.JSON, "junit": export.JUnit, "github": export.GitHub,
}

func (f *format) String() string { return string(*f) }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(value string) error {
	if *f = format(strings.ToLower(value)); *f != "text" && exporters[*f] == nil {
		return fmt.Errorf("the formats are text, json, junit and github")
	}
	return nil
}
