package outputs

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/math/tex"
)

// A header is the line of a table that names its columns.
type header string

// over returns the name of the column in which line[from:to] stands.
func (h header) over(line string, from, to int) string {
	if strings.Contains(line, "\t") {
		// The corner above the row labels may have no cell.
		names := strings.Split(string(h), "\t")
		if i := len(names) - 1 - strings.Count(line[to:], "\t"); i >= 0 {
			return letters(names[i])
		}
		return ""
	}
	names := []rune(h)
	start := utf8.RuneCountInString(line[:from])
	end := min(start+to-from, len(names))
	if start >= end {
		return ""
	}
	for start > 0 && names[start] != ' ' && names[start-1] != ' ' {
		start--
	}
	for end < len(names) && names[end] != ' ' && names[end-1] != ' ' {
		end++
	}
	return letters(string(names[start:end]))
}

// letters spells a name so that "p-value", "P value" and "p_value" agree.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// nameReach is how many words before a number may name it, and longestName how many make one name.
const nameReach, longestName = 12, 3

// commonWords name nothing.
var commonWords = tex.Words(`the and for with are was this that has have from than about value values result results model data mean`)

// names reports whether the words before the number, or the two after it, name a value's column or label.
func (m *mention) names(v *value) bool {
	if m.nearbyNames == nil {
		m.nearbyNames = map[string]bool{}
		from, to := m.context()
		var words []string
		for i, t := range m.tokens()[:min(to, m.to+2)][from:] {
			if t.Key == "2" && strings.HasSuffix(m.tokens().phrase(from+i-3, from+i), " r ^ ") {
				m.nearbyNames["rsquared"], m.nearbyNames["r"] = true, true
			}
			if t.Kind == tex.Word || t.Kind == tex.Letter || t.Kind == tex.Function {
				if words = append(words, letters(t.Key)); !commonWords.Has(&t) && from+i >= m.from-nameReach {
					m.nearbyNames[words[len(words)-1]] = len(t.Key) > 1
				}
				for n := 2; n <= min(longestName, len(words)) && from+i >= m.from-nameReach; n++ {
					m.nearbyNames[strings.Join(words[len(words)-n:], "")] = true
				}
			}
		}
	}
	return m.nearbyNames[v.column] || m.nearbyNames[v.label]
}

// namedIn returns the values of a cell that the sentence names, if they are few.
func (m *mention) namedIn(c *cell) (named []slot) {
	for i := range c.results() {
		if m.names(&c.values[i]) {
			if named = append(named, slot{c, i}); len(named) > shortOutput {
				return nil
			}
		}
	}
	return named
}

// preferNamed keeps the values that the sentence names, if it names any.
func (m *mention) preferNamed(found []match) []match {
	if named := slices.DeleteFunc(slices.Clone(found), func(f match) bool { return !m.names(f.value()) }); len(named) > 0 {
		return named
	}
	return found
}
