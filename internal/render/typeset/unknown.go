package typeset

import (
	"regexp"
	"strings"
)

// mostUnknown is how many unknown commands a formula may show by name. Each costs another try.
const mostUnknown = 6

// namingUnknown sets a formula, and sets it again with a command's name in place of each that nothing defines.
func (t *Typesetter) namingUnknown(adapted string, render func(string) *Formula) *Formula {
	f := render(adapted)
	for range mostUnknown {
		name, unknown := strings.CutPrefix(f.Failure, `Undefined control sequence \`)
		if !unknown || !t.NameUnknown || name == "" || strings.ContainsFunc(name, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' }) {
			break
		}
		use := regexp.MustCompile(`\\` + name + `[A-Za-z]*`)
		adapted = use.ReplaceAllStringFunc(adapted, func(command string) string {
			if command[1:] != name {
				return command
			}
			return `{\scriptstyle\backslash\mathtt{` + name + `}\,}`
		})
		f = render(adapted)
	}
	return f
}
