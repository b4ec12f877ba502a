package verify

import (
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// Judge holds a Markdown text of one section, "1", to the claims of one example.
func Judge(text string, example func(*Section)) *result.Chapter {
	doc := Must(manuscript.Parse("text.md", []byte("# 1 Title\n"+text)))
	return judge.Chapter(judge.Case{
		Manuscript: judge.Read(Must(doc.Chapter(manuscript.Selector{}))),
		Claims:     record([]func(*Chapter){func(c *Chapter) { example(c.Section("1")) }}, nil),
		Floor:      100,
	})
}
