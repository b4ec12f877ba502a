package latex

import (
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/numbering"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

// This file notes what LaTeX would print beyond the text: see [manuscript.Print]. It adds nothing to the text itself.

// each calls f with the end of every use of a command, which may stand in the preamble.
func (l *parser) each(command string, f func(end int)) {
	for at := scan.IndexFrom(l.s, 0, command); at < len(l.s); at = scan.IndexFrom(l.s, at, command) {
		at += len(command)
		f(at)
	}
}

// peek returns the arguments at l.s[at], whose openers are given. One that is absent is empty.
func (l *parser) peek(at int, openers string) (arguments []string) {
	for i := range len(openers) {
		var inner manuscript.Range
		inner, at, _ = scan.Group(l.s, at, openers[i])
		arguments = append(arguments, strings.TrimSpace(l.s[inner.Start:inner.End]))
	}
	return arguments
}

func (l *parser) declareCounters() {
	counters := l.Doc.Print.Counters
	l.each(`\newtheorem`, func(end int) {
		if a := l.peek(end, "{[{["); a[0] != "" {
			counters[a[0]] = manuscript.Counter{Shares: a[1], Title: a[2], Within: a[3]}
		}
	})
	for _, command := range []string{`\numberwithin`, `\counterwithin`, `\counterwithout`} {
		l.each(command, func(end int) {
			a := l.peek(end, "{{")
			counter := counters[a[0]]
			if counter.Within = a[1]; command == `\counterwithout` {
				counter.Within = ""
			}
			counters[a[0]] = counter
		})
	}
}

// adjustCounters follows a command, just passed, that changes how things are numbered.
func (l *parser) adjustCounters(name string) {
	switch name {
	case "appendix":
		l.Counters.StartAppendices()
	case "setcounter":
		a := l.peek(l.at, "{{")
		if value, err := strconv.Atoi(a[1]); err == nil {
			l.Counters.Set(a[0], value)
		}
	}
}

// numberUnit counts a theorem or the like. One whose counter is not declared is printed with a number only if it is labelled.
func (l *parser) numberUnit(name string, unit *manuscript.Block) {
	if name == "proof" || strings.HasSuffix(name, "*") {
		return
	}
	n := l.Counters.Step(name)
	if _, declared := l.Counters.Declared(name); declared {
		l.Doc.Print.Blocks[unit] = n
	} else {
		l.unlabelled[n] = unit
	}
}

// nameCurrent gives a key to whatever was last numbered.
func (l *parser) nameCurrent(key string) {
	l.Counters.Label(key)
	if unit := l.unlabelled[l.Counters.Current]; unit != nil {
		l.Doc.Print.Blocks[unit] = l.Counters.Current
	}
}

// caption reads a caption, as a paragraph.
func (l *parser) caption() {
	starred := l.star()
	l.drop("o")
	l.EndLeaf()
	text, ok := l.argument('{')
	if !ok {
		return
	}
	var n *manuscript.Numbered
	if !starred {
		n = l.numberFloat()
	}
	start := l.Spot()
	if l.within(text, 0); n != nil {
		l.Reprint(start, start, manuscript.Reprint{Kind: manuscript.AsCaption, Of: n})
	}
}

// numberFloat counts the innermost figure, table or algorithm, if there is one.
func (l *parser) numberFloat() *manuscript.Numbered {
	for i, e := range slices.Backward(l.environments) {
		for _, float := range []string{"figure", "table", "algorithm"} {
			switch {
			case e.name == "sub"+float && i > 0:
				n := l.Counters.Peek(float)
				l.environments[i-1].parts++
				n.Ordinal += numbering.Letter(l.environments[i-1].parts)
				return n
			case strings.Contains(e.name, float) && e.name != "threeparttable":
				return l.Counters.Step(float)
			}
		}
	}
	return nil
}

// numberItem counts an item of a numbered list.
func (l *parser) numberItem(list *manuscript.Block) {
	if list.First > 0 {
		l.Counters.Add("Item", strconv.Itoa(len(list.Children)))
	}
}

// quantityArguments says of each argument of a siunitx command whether it is a
// number (n), the end of a range (r), an angle (a) or a unit (u).
var quantityArguments = map[string]string{
	"si": "u", "unit": "u", "SI": "nu", "qty": "nu", "SIlist": "nu", "qtylist": "nu", "SIrange": "nru", "qtyrange": "nru", "numrange": "nr", "ang": "a",
}

// reprintQuantity follows a command's nth argument, which was read from start on, after a space at gap.
func (l *parser) reprintQuantity(command string, n int, argument string, gap, start reader.Spot) {
	switch scan.ByteAt(quantityArguments[command], n) {
	case 'r':
		l.Reprint(gap, start, manuscript.Reprint{Text: " to "})
	case 'a':
		l.Reprint(l.Spot(), l.Spot(), manuscript.Reprint{Text: "°"})
	case 'u':
		l.Reprint(start, l.Spot(), manuscript.Reprint{Kind: manuscript.AsUnit, Text: argument})
	}
}
