package latex

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/numbering"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

var numberedEnvironments = scan.Words("equation multline align alignat flalign gather eqnarray")

// numberEquations counts the rows of the displayed formula that has just been added.
func (l *parser) numberEquations(formula *manuscript.Span) {
	s := formula.Text
	environment, _ := scan.EnvironmentAt(s, 0)
	if !numberedEnvironments[environment] && !strings.Contains(s, `\tag`) {
		return
	}
	defer func(outer *manuscript.Numbered) { l.Counters.Current = outer }(l.Counters.Current)
	for _, row := range equationRows(s, environment != "equation" && environment != "multline") {
		switch {
		case row.tag != "":
			l.Counters.Add("Equation", row.tag)
		case row.unnumbered || !numberedEnvironments[environment]:
			continue
		default:
			l.Doc.Print.Tags[formula] = append(l.Doc.Print.Tags[formula], manuscript.Tag{At: row.end, Numbered: l.numberEquation()})
		}
		for _, key := range row.labels {
			l.Counters.Label(key)
		}
	}
}

func (l *parser) numberEquation() *manuscript.Numbered {
	for i, e := range slices.Backward(l.environments) {
		if e.name == "subequations" {
			l.environments[i].parts++
			n := l.Counters.Add("Equation", e.numbered.Ordinal+numbering.Letter(e.parts+1))
			n.Under = e.numbered.Under
			return n
		}
	}
	return l.Counters.Step("equation")
}

type equationRow struct {
	end        int
	labels     []string
	tag        string
	unnumbered bool
}

// equationRows returns the rows of a formula's outermost environment, or all of it as one.
func equationRows(s string, divided bool) (rows []equationRow) {
	row, depth := equationRow{end: len(s)}, 0
	for at := 0; at < len(s); at++ {
		switch s[at] {
		case '{':
			depth++
		case '}':
			depth--
		case '\\':
			name, end := scan.CommandAt(s, at)
			switch name {
			case "begin":
				depth++
			case "end":
				if depth--; depth == 0 {
					row.end = at
				}
			case `\`:
				if depth == 1 && divided {
					row.end = at
					rows, row = append(rows, row), equationRow{end: len(s)}
				}
			case "nonumber", "notag":
				row.unnumbered = true
			case "label", "tag":
				inner, _, _ := scan.Group(s, scan.SkipByte(s, end, '*'), '{')
				if name == "tag" {
					row.tag = strings.Trim(s[inner.Start:inner.End], "$")
				} else {
					row.labels = append(row.labels, s[inner.Start:inner.End])
				}
			}
			at = max(at, end-1)
		}
	}
	return append(rows, row)
}
