package markdown_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

const book = `
-- reckon.toml --
-- _config.yml --
parse:
  myst_substitutions: {towns: 41}
sphinx:
  config:
    mathjax3_config:
      tex:
        macros:
          vect: ["\\mathbf{#1}", 1]
          "R": '\mathbb{R}'
-- _variables.yml --
pond: {depth: 3.5}
-- pages/myst.md --
{{ towns }} $\vect v \in \R$
´´´{include} /part.md
´´´
´´´{include} ../lines.md
:start-after: "start"
:end-before: stop
´´´
´´´{include} ../lines.md
:lines: 1,5-
´´´
´´´{csv-table}
:file: ../rates.csv
´´´
-- quarto.qmd --
{{< var pond.depth >}}

{{< include part.md >}}

{{< embed cells.ipynb#fig-b echo=true >}}

\input{table}
-- knitr.Rmd --
´´´{r, child=c("part.md", 'lost.Rmd')}
´´´
´´´{r, child="lost.Rmd", eval=FALSE}
´´´
´´´{r}
#| child: knitr.Rmd
´´´
´´´{r, child=chosen}
´´´
-- part.md --
---
title: Not the book's
---
## Part 7
-- lines.md --
one
start
two
stop
three
-- rates.csv --
town,rate
Ayr,"1,074"
-- table.tex --
\textbf{8}
-- cells.ipynb --
{"cells": [{"cell_type": "code", "source": [
  "#| label: fig-a\n",
  "#| fig-cap: Of 5\n",
  "plot()"
]}, {"cell_type": "code", "source": [
  "#| label: fig-b\n",
  "#| fig-cap: \"Of 6\"\n",
  "plot()"
]}]}
`

func TestIncludes(t *testing.T) {
	for _, c := range []struct {
		name, sketch, numeral string
		at                    manuscript.Position
		problems              []string
	}{
		{"pages/myst.md", `P(41 ‹m:\mathbf{v} \in \mathbb{R}›) H2(Part 7) P(two) P(one⏎three) Q:csv-table(T(R(C(town) C(rate)) R(C(Ayr) C(1,074))))`,
			"1,074", manuscript.Position{File: "rates.csv", Line: 2, Column: 6}, nil},
		{"quarto.qmd", `P(3.5) H2(Part 7) P(Of 6) P(‹*:8›)`, "6", manuscript.Position{File: "cells.ipynb", Line: 7, Column: 21}, nil},
		{"knitr.Rmd", "H2(Part 7) V(‹c:#| child: knitr.Rmd⏎›)", "7", manuscript.Position{File: "part.md", Line: 4, Column: 9},
			[]string{`1:28: cannot include "lost.Rmd"`, "would include itself", "8:4: code chooses the child"}},
	} {
		d := readtest.ParseBook(t, c.name, book)
		if got := readtest.Sketch(d.Blocks); got != c.sketch || d.Title != "" || len(d.Problems) != len(c.problems) {
			t.Errorf("%s, titled %q:\n got %s\nwant %s\n%s", c.name, d.Title, got, c.sketch, readtest.Problems(d))
		}
		for _, problem := range c.problems {
			if !strings.Contains(readtest.Problems(d), problem) {
				t.Errorf("%s lacks %q:\n%s", c.name, problem, readtest.Problems(d))
			}
		}
		if got := readtest.PositionOf(t, d, c.numeral); got != c.at {
			t.Errorf("%s: %s is at %v", c.name, c.numeral, got)
		}
	}
}

func TestNumbersInYAMLCanBeRewritten(t *testing.T) {
	for _, abstract := range []string{
		"é 1.5", "'it''s 1.5'", `"\"\u00e9\" \\ 1.5"`, "&a !!str 1.5", "a\n  b\n\n  1.5", ">-\n  a\n  b\n\n  1.5", "| # 2\n  a\n    b\n  1.5", "\"a\\\n  b\n  1.5\"",
	} {
		for form, save := range readtest.SavedForms {
			text := "---\nabstract: " + abstract + "\n---\n"
			d := readtest.Parse(t, "a.qmd", save(text))
			edit := readtest.Find(t, d, "1.5")
			edit.New = "27"
			if got, err := readtest.Rewrite(d, []manuscript.Edit{edit}); err != nil || string(got) != save(strings.Replace(text, "1.5", "27", 1)) {
				t.Errorf("%q in %s: got %q, %v", abstract, form, got, err)
			}
		}
	}
}

func TestFaultsOfYAML(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: a\nabstract: b: 1\n---\n":                         "3:1: the front matter cannot be read as YAML",
		"---\nsubstitutions: {a: '{{a}} {{a}}'}\n---\n{{a}}":           "the substitutions of this file expand",
		"```{r}\n#| echo: false\n#| fig-cap: a: 1\n```":                "3:4: the options of this chunk cannot be read",
		"---\nabstract: " + strings.Repeat("a", 1<<20) + "\n---\ntext": "longer than the limit",
	} {
		if got := readtest.Problems(readtest.Parse(t, "a.qmd", text)); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %s", text, got)
		}
	}
}
