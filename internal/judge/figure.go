package judge

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

// figures places each figure in its section, and reports those that cannot be shown.
func (t *judge) figures(figures []claim.Figure) {
	taken := map[string]bool{}
	for _, f := range figures {
		_, section := t.section(f.Place, f.Source)
		fault := ""
		switch name := strings.ToLower(f.Name); {
		case !isFileName(name):
			fault = "needs a name of at most 80 letters, digits, hyphens and underscores, since that becomes its file name"
		case taken[name]:
			fault = "has the name of another"
		case strings.TrimSpace(f.Caption) == "":
			fault = "has no caption"
		case f.Failure != "":
			fault = "could not be drawn: " + f.Failure
		default:
			taken[name] = true
			t.verdict.Figures = append(t.verdict.Figures, result.Figure{Name: f.Name, Caption: f.Caption, Section: section, Images: f.Images})
			continue
		}
		t.reportAt(f.Source, result.FailedFigure, fmt.Sprintf("the figure %q %s", f.Name, fault))
	}
}

func isFileName(name string) bool {
	return name != "" && len(name) <= 80 && !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_'
	})
}
