package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reckon/reckon/internal/manuscript/scan"
)

// quartoUnits names the units that Quarto marks by the prefix of a div's identifier.
var quartoUnits = map[string]string{
	"thm": "theorem", "lem": "lemma", "cor": "corollary", "prp": "proposition", "cnj": "conjecture",
	"def": "definition", "exm": "example", "exr": "exercise", "sol": "solution", "rem": "remark",
}

var layoutClasses = scan.Words("center columns column content panel cell layout grid g hidden small smaller text")

// divUnit returns what a div's attributes call it, such as "exercise", or "" if they only lay it out.
func divUnit(info string) string {
	unit := ""
	for i, word := range strings.Fields(strings.ToLower(strings.Trim(info, "{}: "))) {
		family, _, _ := strings.Cut(strings.TrimLeft(word, "#."), "-")
		isClass := word[0] == '.' || i == 0 && scan.IsLetter(info[0])
		if word[0] == '#' && quartoUnits[family] != "" {
			return quartoUnits[family]
		} else if isClass && unit == "" && !layoutClasses[family] {
			unit = strings.Trim(word, ".{}")
		}
	}
	return unit
}

// hasHeading reports whether a div holds a heading, which must stay a section of the document.
func hasHeading(div ast.Node) bool {
	for n := div.FirstChild(); n != nil; n = n.NextSibling() {
		if n.Kind() == ast.KindHeading || n.Kind() == kindFence && hasHeading(n) {
			return true
		}
	}
	return false
}
