package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/book/scaffold"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run/process"
)

func newCommand() *cobra.Command {
	var manuscript, program filePath
	var lang language
	var heading string
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Add a chapter, or draft the claims that one lacks",
		Long: `New adds chapters/NAME, in the book's language. With --manuscript it records the text in
reckon.toml, and drafts a commented-out claim for each unchecked number, so that you supply only
the mathematics.

If the chapter exists, new runs it and drafts only what is still unchecked, in a file apart from
your code. Its flags then change the chapter's settings.`,
		Example: `  reckon new 02-interest
  reckon new 02-interest --manuscript text/interest.md
  reckon new 03-loans --manuscript book.md --heading "Loans"
  reckon new 04-risk --manuscript risk.ipynb    in a Python book, it is the program too`,
		Args:              oneArgument("the chapter's name, such as 02-interest"),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			b, err := book.Open(".")
			if err != nil {
				return err
			}
			b.Language = cmp.Or(book.Language(lang), b.Language)
			ctx, stop := process.Interruptible(cmd.Context())
			defer stop()
			added, err := scaffold.New(ctx, b, args[0], book.Proposal{Manuscript: string(manuscript), Heading: heading, Program: string(program)})
			if err != nil {
				return err
			}
			program, text := b.Shown(added.Program), b.Shown(added.Text)
			switch {
			case !added.Drafted:
				say("Wrote %s and %s, with an example to replace.", text, program)
			case added.Existed && added.Claims == 0:
				say("%s has no new claim to draft from %s.", added.Name, text)
			case added.Claims == 0 && added.Undrafted == 0:
				say("Wrote %s. No number in %s is unchecked, so it has no claims yet.", program, text)
			default:
				say("Wrote %s, with %s drafted from %s.", program, wording.Count(added.Claims, "claim"), text)
				say("Uncomment each one, and give it the value that your mathematics computes.")
			}
			if added.Undrafted > 0 {
				say("No locator was found for %s; `reckon check` shows where.", wording.Count(added.Undrafted, "unchecked number"))
			}
			if added.Unlisted {
				say("Your code is unchanged: add the draft's functions to its call of verify.Main.")
			}
			if added.Outside {
				say("Warning: %s is outside the book's repository, so CI and other clones will not find it.", text)
			}
			if added.PasteIn != "" {
				say("Your %s is the chapter's program, and is unchanged: paste the draft into it, then delete the draft.", b.Shown(added.PasteIn))
			}
			if added.Part != "" {
				say("The chapter is the part %q of that file; --heading picks another.", added.Part)
			}
			say("Then: reckon check %s", added.Name)
			return nil
		},
	}
	cmd.Flags().Var(&manuscript, "manuscript", "the `FILE` that has the chapter's text")
	cmd.Flags().StringVar(&heading, "heading", "", "the number, anchor or `TITLE` of the chapter's part of a whole-book file")
	cmd.Flags().Var(&program, "program", "the Python script or notebook, a `FILE`, that computes its numbers; drafted if it does not exist")
	lang.register(cmd, "write the chapter in this `LANGUAGE`, go or python, in place of the book's")
	return cmd
}
