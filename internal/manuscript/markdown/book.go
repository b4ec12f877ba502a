package markdown

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// definingKeys are the keys under which a book's settings, or a page's front matter, define something for its text.
var definingKeys = []string{"macros", "Macros", "math", "substitutions", "myst_substitutions", "header-includes", "include-in-header", "in_header"}

// bookSettings takes the macros and substitutions of the Jupyter Book, MyST, Quarto or bookdown project that a page is in.
func (m *markdown) bookSettings(page *source.File) {
	if page.Parent != nil {
		return
	}
	names := []string{"_config.yml", "myst.yml", "_quarto.yml"}
	if m.dialect == Pandoc {
		names = []string{"_quarto.yml", "_output.yml"}
	}
	for _, name := range names {
		m.define(m.projectFile(name, definingKeys...))
	}
}

// projectFile reads the nearest YAML file of a name, if it mentions one of the keys.
func (m *markdown) projectFile(name string, keys ...string) value {
	root := m.Doc.Files[0]
	if root.Path == "" {
		return value{}
	}
	file := m.Load(reader.Inclusion{Name: name, Folders: m.Ancestors(), Optional: true, Partial: true})
	if file == nil || !slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(file.Text, key) }) {
		return value{}
	}
	settings, err := parseYAML(file.Lines())
	if err != nil {
		m.Problem(err.at, "the book's settings cannot be read as YAML: %s", err.cause)
	}
	return settings
}

// define takes the definitions from settings. Each tool and version nests them differently, so any depth will do.
func (m *markdown) define(settings value) {
	for key, v := range settings.fields() {
		switch key {
		case "macros", "Macros", "math":
			for name, macro := range v.fields() {
				if key != "math" || strings.HasPrefix(name, `\`) {
					m.defineMacro(strings.TrimPrefix(name, `\`), macro)
				}
			}
		case "substitutions", "myst_substitutions":
			for name, text := range v.fields() {
				m.substitutions[name] = text
			}
		case "header-includes":
			for _, line := range v.items() {
				m.Macros.ExpandFormula(line.text(), m)
			}
		case "include-in-header", "in_header":
			for _, header := range v.items() {
				m.Macros.ExpandFormula(header.field("text").text(), m)
				m.defineFrom(header.text())
				m.defineFrom(header.field("file").text())
			}
		default:
			m.define(v)
		}
	}
}

// defineFrom takes the macros of a LaTeX header.
func (m *markdown) defineFrom(name traced.Text) {
	if strings.HasSuffix(name.S, ".tex") {
		if file := m.Load(reader.Inclusion{At: name.Origin(0, len(name.S)), Name: name.S, Optional: true}); file != nil {
			m.Macros.ExpandFormula(file.Lines(), m)
		}
	}
}

// defineMacro takes a macro as MathJax writes it, "body" or ["body", arguments, "default"], or as MyST does.
func (m *markdown) defineMacro(name string, macro value) {
	parts := macro.items()
	if macro.is(yaml.MappingNode) {
		parts[0] = macro.field("macro")
	}
	if len(parts) == 0 || !parts[0].is(yaml.ScalarNode) {
		return
	}
	body, count := parts[0].String(), 0
	for n := 1; n <= 9; n++ {
		if strings.Contains(body, fmt.Sprint("#", n)) {
			count = n
		}
	}
	signature := fmt.Sprintf("[%d]", count)
	if len(parts) > 1 {
		signature = "[" + parts[1].String() + "]"
	}
	if len(parts) > 2 {
		signature += "[" + parts[2].String() + "]"
	}
	m.Macros.ExpandFormula(madeAt(`\newcommand{\`+name+`}`+signature+`{`+body+`}`, parts[0].text().Origin(0, len(body))), m)
}

// madeAt returns text that a place calls for but does not hold.
func madeAt(s string, at manuscript.Range) traced.Text {
	var b traced.Builder
	b.Make(s, at.Start, at.End)
	return b.Take()
}

// substitute prints a value that is defined elsewhere. As with a macro, its text stands at the place that calls for it.
func (m *markdown) substitute(v value, k mark) {
	const leastCost = 64 // of reading one, however short
	at, s := m.src.Origin(k.Start, k.End), v.String()
	if m.substituted += max(len(s), leastCost); m.substituted > maxYAML+8*m.Size() {
		m.Limit(at, "the substitutions of this file expand to more than %d MB; the rest are not expanded", 1+8*m.Size()>>20)
		s = ""
	}
	switch {
	case s == "":
		m.literal(manuscript.Code, k.Start, k.End)
	case m.Leaf == nil && scan.EndsLine(m.src.S, k.End) && strings.Contains(strings.TrimSpace(s), "\n"):
		m.read(madeAt(s, at))
	default:
		m.readInline(madeAt(s, at))
	}
}

// shortcode converts MyST's {{ name }}, or Quarto's {{< command argument >}}.
func (m *markdown) shortcode(k mark) {
	content := m.src.S[k.From:k.To]
	command, argument, _ := strings.Cut(strings.TrimSpace(strings.Trim(content, "<>%")), " ")
	from, to := unquote(argument, 0, len(argument))
	argument = argument[from:to]
	switch at := m.src.Origin(k.Start, k.End); {
	case !scan.OneOf(content[0], "<%"):
		m.substitute(m.substitutions[command], k)
	case command == "include":
		m.include(reader.Inclusion{At: at, Name: argument}, nil)
	case command == "embed":
		name, _, _ := strings.Cut(argument, " ")
		m.embed(name, at)
	case command == "meta":
		m.substitute(m.metadata.field(strings.Split(argument, ".")...), k)
	case command == "var":
		m.substitute(m.variables().field(strings.Split(argument, ".")...), k)
	default:
		m.literal(manuscript.Code, k.Start, k.End)
	}
}
