package markdown

import (
	"regexp"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// chunkOptions are the options of a chunk of knitr or Quarto, by Quarto's names. One that code computes has no texts.
type chunkOptions map[string][]traced.Text

// chunk reads the text that a chunk's options print: its captions, and its child documents.
func (m *markdown) chunk(header, body traced.Text) {
	comments := commentOptions(body)
	settings, err := parseYAML(comments)
	o := chunkFields(settings)
	if knitrOption().MatchString(comments.S) {
		o.addArguments(comments)
	} else if err != nil && strings.Contains(comments.S, "cap:") {
		m.Problem(err.at, "the options of this chunk cannot be read as YAML: %s", err.cause)
	}
	o.addArguments(header)
	m.captions(o)
	children, hasChild := o["child"]
	if !hasChild || o.isFalse("eval") {
		return
	}
	if len(children) == 0 {
		m.Problem(header.Origin(0, len(header.S)), "code chooses the child of this chunk, so its text cannot be read; name the file in quotation marks")
	}
	for _, name := range children {
		m.include(reader.Inclusion{At: name.Origin(0, len(name.S)), Name: name.S}, nil)
	}
}

func (m *markdown) captions(o chunkOptions) {
	if o.isFalse("include") {
		return
	}
	for _, key := range []string{"lst-cap", "fig-subcap", "fig-cap", "tbl-cap", "tbl-subcap", "tab-cap"} {
		for _, caption := range o[key] {
			m.paragraph(caption)
		}
	}
}

func (o chunkOptions) isFalse(key string) bool {
	return len(o[key]) == 1 && (strings.EqualFold(o[key][0].S, "false") || o[key][0].S == "F")
}

// commentOptions returns the lines such as "#| echo: false" that open a chunk, without their marks.
func commentOptions(body traced.Text) traced.Text {
	var b traced.Builder
	for at := 0; at < len(body.S); {
		end := min(len(body.S), scan.LineEnd(body.S, at)+1)
		prefix := optionComment().FindString(body.S[at:end])
		if prefix == "" && !scan.EndsLine(body.S, at) {
			break
		}
		b.Copy(body, at+len(prefix), end)
		at = end
	}
	return b.Take()
}

func chunkFields(settings value) chunkOptions {
	o := chunkOptions{}
	for key, v := range settings.fields() {
		var texts []traced.Text
		for _, item := range v.items() {
			if item.String() != "" {
				texts = append(texts, item.text())
			}
		}
		o[strings.ReplaceAll(key, ".", "-")] = texts
	}
	return o
}

const rString = `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`

var (
	optionComment = lazy(`^ *(#|//|%%|--) ?\| ?`)
	knitrOption   = lazy(`^[\w.]+ *=`)
	rLiteral      = lazy(rString + `|\b(?:FALSE|F)\b`)
	// An argument whose value is a literal or a vector of strings; any other value matches as nothing. A string alone is passed over.
	rArgument = lazy(rString + `|([\w.-]+)\s*=\s*(` + rString + `|(?:FALSE|F)\b|c\((?:` + rString + `|[\s,])*\)|)`)
)

// addArguments adds options that are written as the arguments of an R function.
func (o chunkOptions) addArguments(list traced.Text) {
	if !strings.Contains(list.S, "=") {
		return
	}
	for _, argument := range rArgument().FindAllStringSubmatchIndex(scan.Window(list.S, 0, maxYAML), -1) {
		if argument[2] < 0 {
			continue
		}
		var texts []traced.Text
		for _, literal := range rLiteral().FindAllStringIndex(list.S[argument[4]:argument[5]], -1) {
			texts = append(texts, unescapeR(list, argument[4]+literal[0], argument[4]+literal[1]))
		}
		o[strings.ReplaceAll(list.S[argument[2]:argument[3]], ".", "-")] = texts
	}
}

// unescapeR returns the text of the R literal at src.S[from:to].
func unescapeR(src traced.Text, from, to int) traced.Text {
	var b traced.Builder
	for from, to = unquote(src.S, from, to); from < to; from += 2 {
		escape := scan.IndexFrom(src.S[:to], from, `\`)
		if b.Copy(src, from, escape); escape == to {
			break
		}
		c := src.S[escape+1 : escape+2]
		if c == "n" || c == "t" {
			c = " "
		}
		b.Spell(c, src, escape, escape+2)
		from = escape
	}
	return b.Take()
}

var (
	inlineCode    = lazy("`(r|\\{(r|python|julia|ojs)\\}) [^`]+`")
	bookdownLabel = lazy(`\(\\#eq:[^()\s]+\)`)
)

// maskCode blots out the inline code of knitr and Quarto. It runs before the text is parsed, so its dollars open no formula.
func maskCode(s string) string {
	if !strings.Contains(s, "`r ") && !strings.Contains(s, "`{") {
		return s
	}
	return inlineCode().ReplaceAllStringFunc(s, func(code string) string { return strings.Repeat("?", len(code)) })
}

// printedTeX returns LaTeX without bookdown's labels, and with a blank for each value that inline code computes.
func printedTeX(src traced.Text) traced.Text {
	if strings.Contains(src.S, "`") {
		src = replaced(src, inlineCode(), `{\square}`)
	}
	if strings.Contains(src.S, `(\#`) {
		src = replaced(src, bookdownLabel(), " ")
	}
	return src
}

func replaced(src traced.Text, pattern *regexp.Regexp, with string) traced.Text {
	var b traced.Builder
	done := 0
	for _, match := range pattern.FindAllStringIndex(src.S, -1) {
		origin := src.Origin(match[0], match[1])
		b.Copy(src, done, match[0])
		b.Make(with, origin.Start, origin.End)
		done = match[1]
	}
	b.Copy(src, done, len(src.S))
	return b.Take()
}
