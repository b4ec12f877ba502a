package verify

import (
	"github.com/reckon/reckon/internal/judge"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

// Judge holds a Markdown text of one section, "1", to the claims of one example.
func Judge(text string, example func(*Section)) *result.Outcome {
	doc := Must(read.Bytes("text.md", []byte("# 1 Title\n"+text)))
	return judge.Claims(judge.Input{
		Manuscript: judge.Read(Must(doc.Part(manuscript.Selector{}))),
		Claims:     record([]func(*Chapter){func(c *Chapter) { example(c.Section("1")) }}, nil),
		Floor:      100,
	})
}
