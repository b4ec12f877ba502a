package markdown

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/latex"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A fence is a block between lines of backticks, tildes or colons: code, a
// formula, a MyST directive or a Pandoc div.
type fence struct {
	ast.BaseBlock
	role     fenceRole
	name     string           // of a directive
	unit     string           // what the text calls it: see manuscript.Block.Name
	marks    manuscript.Range // the opening run
	argument manuscript.Range // of a directive; or the header of a chunk
	indent   int
	body     text.Segments // unless it is prose
	state    optionState
	options  options
	yaml     manuscript.Range // options between lines of dashes
	end      int              // 0 if it is never closed
}

type fenceRole int

const (
	codeFence  fenceRole = iota
	mathFence            // its body is a formula
	latexFence           // its body is LaTeX
	quoteFence           // its body is prose, set apart
	plainFence           // its body is prose that only gains attributes
	csvFence             // its body is a table
)

var kindFence = ast.NewNodeKind("Fence")

func (*fence) Kind() ast.NodeKind { return kindFence }

func (f *fence) Dump(src []byte, level int) { ast.DumpHelper(f, src, level, nil, nil) }

func (f *fence) holdsProse() bool { return f.role == quoteFence || f.role == plainFence }

var (
	directiveName = lazy(`^\{([A-Za-z][\w:.-]*)\}`)
	divTitle      = lazy(`\b(?:title|name|fig-cap|tbl-cap) ?= ?"([^"]*)"`)
	setApart      = lazy(`callout|note|tip|warning|important|caution|theorem|lemma|proof|example|exercise|definition|remark|solution|#(thm|lem|cor|prp|cnj|def|exm|exr|sol|rem)-`)

	codeDirectives = scan.Words(`code code-block code-cell sourcecode literalinclude include eval-rst toctree
		tableofcontents bibliography mermaid graphviz tikz plantuml uml dot doctest testcode testoutput ipython
		jupyter-execute math-macros index meta r python julia ojs bash sh sql js css stan rcpp`)
	imageDirectives = scan.Words("figure image")
	// The argument of these is a name or a setting, which is not printed.
	untitledDirectives = scan.Words("raw solution solution-start only container div grid tab-set figure-md glue:figure iframe video youtube")
)

type fenceParser struct {
	interrupter
	m *markdown
}

func (fenceParser) Trigger() []byte { return []byte("`~:") }

func (p fenceParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	m, s := p.m, p.m.src.S
	from, to := m.restOfLine(reader)
	if from == to {
		return nil, parser.NoChildren
	}
	f := &fence{marks: manuscript.Range{Start: from, End: scan.SkipByte(s, from, s[from])}, indent: max(pc.BlockIndent(), 0)}
	infoAt, _ := scan.Trim(s, f.marks.End, to)
	info := s[infoAt:to]
	if f.marks.End-from < 3 || s[from] == '`' && strings.Contains(info, "`") && !directiveName().MatchString(info) {
		return nil, parser.NoChildren
	}
	name := directiveName().FindStringSubmatch(info)
	switch {
	case name != nil && (m.dialect != Pandoc || name[1] == "math"):
		f.name, f.state, f.options = strings.ToLower(name[1]), beforeOptions, options{}
		f.argument.Start, f.argument.End = scan.Trim(s, infoAt+len(name[0]), to)
		f.role, f.unit = directiveRole(f.name), f.name[strings.LastIndexByte(f.name, ':')+1:]
		if f.role == mathFence && f.argument.Start < f.argument.End {
			f.body.Append(text.NewSegment(f.argument.Start, min(len(s), scan.LineEnd(s, to)+1)))
		}
		if f.name == "raw" {
			f.role = rawRoles[s[f.argument.Start:f.argument.End]]
		}
		if f.role != codeFence && f.role != mathFence && !imageDirectives[f.name] && !untitledDirectives[f.name] {
			f.addTitle(f.argument.Start, f.argument.End)
		}
	case s[from] == ':':
		f.role, f.unit = plainFence, divUnit(info)
		if setApart().MatchString(info) {
			f.role = quoteFence
		}
		if title := divTitle().FindStringSubmatchIndex(info); title != nil {
			f.addTitle(infoAt+title[2], infoAt+title[3])
		} else if word := scan.Skip(s, infoAt, scan.IsLetter); word > infoAt && scan.ByteAt(s, word) == ' ' && !strings.ContainsAny(info, "{:") {
			f.addTitle(word+1, to) // as in ":::tip Title"
		}
		if info == "" { // a stray closer
			reader.AdvanceToEOL()
			f.end = to
			return f, parser.NoChildren
		}
	case strings.HasPrefix(info, "{="):
		f.role = rawRoles[strings.Trim(info, "{=}")]
	case strings.EqualFold(info, "math"):
		f.role = mathFence
	case m.dialect == Pandoc && theoremChunk().MatchString(info):
		f.role, f.unit = quoteFence, theoremChunk().FindStringSubmatch(info)[1]
	default:
		f.argument = manuscript.Range{Start: infoAt, End: to}
	}
	reader.AdvanceToEOL()
	return f, parser.NoChildren
}

// theoremChunk matches bookdown's chunks whose body is prose.
var theoremChunk = lazy(`^\{(theorem|lemma|corollary|proposition|conjecture|definition|example|exercise|proof|remark|solution|block2?|asis)\b`)

// rawRoles says how to read a block that is passed to one output format.
var rawRoles = map[string]fenceRole{"latex": latexFence, "tex": latexFence, "html": plainFence}

func directiveRole(name string) fenceRole {
	switch {
	case name == "math":
		return mathFence
	case name == "csv-table":
		return csvFence
	case strings.HasPrefix(name, "latex"):
		return latexFence
	case codeDirectives[name]:
		return codeFence
	}
	return quoteFence
}

// addTitle adds a title or caption, which goldmark will parse as a child.
func (f *fence) addTitle(from, to int) {
	if from < to {
		title := ast.NewTextBlock()
		title.Lines().Append(text.NewSegment(from, to))
		f.AppendChild(f, title)
	}
}

func (p fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	m, f := p.m, node.(*fence)
	if f.end > 0 {
		return parser.Close
	}
	from, to := m.restOfLine(reader)
	if m.closes(f, from, to) && !m.closesInner(f, from, to, pc.OpenedBlocks()) {
		for _, b := range slices.Backward(pc.OpenedBlocks()) {
			if inner, ok := b.Node.(*fence); ok && inner.end == 0 {
				inner.end = to
			}
			if b.Node == node {
				break
			}
		}
		reader.AdvanceToEOL()
		return parser.Close
	}
	if m.option(f, from, to) {
		reader.AdvanceToEOL()
		return parser.Continue | parser.NoChildren
	}
	_, line := reader.Position()
	start := min(line.Start+f.indent, scan.Skip(m.src.S, line.Start, scan.IsBlank))
	if f.holdsProse() {
		reader.Advance(start - line.Start)
		return parser.Continue | parser.HasChildren
	}
	f.body.Append(text.NewSegment(start, line.Stop))
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// closes reports whether the line src.S[from:to] is a closing fence for f.
func (m *markdown) closes(f *fence, from, to int) bool {
	s := m.src.S
	if to-from < f.marks.End-f.marks.Start || scan.SkipByte(s, from, s[f.marks.Start]) != to {
		return false
	}
	return f.role != codeFence || from-scan.LineStart(s, from) < f.marks.Start-scan.LineStart(s, f.marks.Start)+4
}

// closesInner reports whether a closing fence belongs to a fence inside f.
func (m *markdown) closesInner(f *fence, from, to int, open []parser.Block) bool {
	if f.name != "" && m.src.S[from] == ':' {
		return false // MyST nests only shorter fences
	}
	fits := func(f *fence) bool { return f.marks.End-f.marks.Start == to-from }
	for _, b := range slices.Backward(open) {
		inner, ok := b.Node.(*fence)
		if inner == f {
			break
		}
		if !ok || inner.end > 0 {
			continue
		}
		if m.closes(inner, from, to) && (fits(inner) || !fits(f)) || inner.role == codeFence && m.src.S[from] == ':' && inner.name == "" {
			return true
		}
	}
	return false
}

// fence converts a fenced block.
func (m *markdown) fence(f *fence) {
	s := m.src.S
	if f.end == 0 && (f.role != codeFence || f.Parent().Kind() == ast.KindDocument && strings.Contains(m.join(&f.body).S, "\n\n")) {
		m.Unclosed(s[f.marks.Start:f.marks.End], m.src.Origin(f.marks.Start, f.marks.End))
	}
	depth := len(m.Stack)
	m.addYAMLOptions(f)
	argument := m.src.Slice(f.argument.Start, f.argument.End)
	if f.name == "include" {
		m.include(m.inclusion(f, argument.S), f.options)
		return
	}
	if name := f.options["file"].S; name != "" && f.name == "raw" && f.role != codeFence {
		m.include(m.inclusion(f, name), nil)
	}
	switch f.role {
	case codeFence:
		body := m.join(&f.body)
		m.Verbatim(body)
		if strings.HasPrefix(argument.S, "{") || f.name != "" {
			m.chunk(argument, body)
		}
	case mathFence:
		m.mathFence(f)
	case latexFence:
		latex.ReadRaw(m.State, printedTeX(m.join(&f.body)), strings.HasSuffix(f.name, "list"))
	case quoteFence, csvFence:
		m.Open(manuscript.Quote, "").Name = f.unit
	case plainFence:
		if f.unit != "" && !hasHeading(f) {
			m.Open(manuscript.Quote, "").Name = f.unit
		}
	}
	if imageDirectives[f.name] && argument.S != "" {
		m.addImage(traced.Text{}, argument.Origin(0, len(argument.S)), argument.S)
		m.EndLeaf()
	}
	if title, ok := f.FirstChild().(*ast.TextBlock); ok {
		m.Style |= manuscript.Strong
		m.leafText(title)
		m.Style &^= manuscript.Strong
		f.RemoveChild(f, title)
	}
	for _, key := range []string{"title", "caption", "description"} {
		m.paragraph(f.options[key])
	}
	if f.role == csvFence {
		m.csvTable(f)
	}
	if rows, ok := f.FirstChild().(*ast.List); ok && f.name == "list-table" {
		m.listTable(rows)
		f.RemoveChild(f, rows)
	}
	m.blocks(f)
	m.CloseTo(depth)
}
