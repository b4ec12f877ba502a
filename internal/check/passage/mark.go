package passage

import (
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Mark returns the place of the tokens from up to to. If they cross spans, it is that of the first part.
func (p *Passage) Mark(from, to int) result.Mark {
	to = max(to, from+1) // an empty cell
	for from < to-1 && !p.Tokens[from].Visible() && p.Tokens[from].Key == "" {
		from++
	}
	first := &p.Tokens[from]
	for to > from+1 && p.Tokens[to-1].Span != first.Span {
		to--
	}
	m := result.Mark{Span: p.Spans[first.Span], From: int(first.From), To: int(p.Tokens[to-1].To)}
	if m.Span == nil { // an empty cell stands where its row begins
		for _, span := range p.Spans {
			if span != nil {
				return result.Mark{Position: p.Doc.Position(span.Origin(0, 0).Start)}
			}
		}
		m.File = p.Doc.Path // a row with no text has no place of its own
		return m
	}
	m.Position = p.Doc.Position(m.Span.Origin(m.From, m.To).Start)
	return m
}

// Finding returns a failing finding at the tokens from up to to.
func (p *Passage) Finding(from, to int, cause result.Cause, message string, details ...string) result.Finding {
	f := result.Finding{Mark: p.Mark(from, to), Severity: result.Error, Cause: cause, Message: message, Details: details}
	if f.Span != nil {
		f.Excerpt.Before, f.Excerpt.Text, f.Excerpt.After = p.Doc.Excerpt(f.Span.Origin(f.From, f.To))
	}
	return f
}

// Brief is Source, cut in the middle if it is too long for a message.
func (p *Passage) Brief(from, to int) string {
	const tokens, characters = 200, 72
	text := p.Source(from, min(to, from+tokens))
	if to-from > tokens {
		text += " " + p.Source(to-tokens/10, to)
	}
	if strings.Contains(text, `\`) {
		text = layout().Replace(text)
	}
	if runes := []rune(text); len(runes) > characters {
		return strings.TrimSpace(string(runes[:characters*2/3])) + " … " + strings.TrimSpace(string(runes[len(runes)-characters/4:]))
	}
	return balanced(text)
}

// layout removes the commands that only size or space a formula.
var layout = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for command := range strings.FieldsSeq(`hfill hfil displaystyle limits mathstrut`) {
		pairs = append(pairs, `\`+command+" ", " ", `\`+command, "")
	}
	for command := range strings.FieldsSeq(`left right big Big bigg Bigg`) {
		for _, bracket := range [...]string{"(", ")", "[", "]", "|", `\{`, `\}`} {
			pairs = append(pairs, `\`+command+bracket, bracket)
		}
	}
	return strings.NewReplacer(pairs...)
})

// balanced mends an excerpt that begins or ends inside braces that left no token.
func balanced(text string) string {
	open := strings.Count(text, "{") - strings.Count(text, `\{`) - strings.Count(text, "}") + strings.Count(text, `\}`)
	return strings.Repeat("{", max(-open, 0)) + text + strings.Repeat("}", max(open, 0))
}

// Stated returns the tokens from up to to for a report, and whether that is LaTeX that can be typeset alone.
func (p *Passage) Stated(from, to int) (text string, isMath bool) {
	if to == from+1 && p.Tokens[from].Kind == tex.Number || to-from > 200 {
		return p.Brief(from, to), false
	}
	text = p.Source(from, to)
	if !strings.ContainsAny(text, `\^_{`) {
		return text, false
	}
	span := p.Spans[p.Tokens[from].Span]
	isMath = span != nil && span.Kind != manuscript.Prose && p.Tokens[from].Span == p.Tokens[to-1].Span &&
		strings.Count(text, "{") == strings.Count(text, "}") && strings.Count(text, `\left`) == strings.Count(text, `\right`) &&
		(strings.Contains(text, `\begin`) || !strings.Contains(text, "&"))
	return text, isMath
}
