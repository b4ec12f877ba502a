package macro

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript/traced"
)

// builtin returns the macro for a command of LaTeX or of a common package that we carry out ourselves, or nil.
func builtin(name string) *macro {
	switch name {
	case "AtBeginDocument", "AtEndPreamble", "AtEndOfPackage", "AtEndOfClass":
		return &macro{body: "#1", parameters: mandatory(1)}
	case "IfBooleanTF", "IfBooleanT", "IfBooleanF":
		return choice(strings.TrimPrefix(name, "IfBoolean"), func(s string) bool { return s == starred })
	case "IfNoValueTF", "IfNoValueT", "IfNoValueF":
		return choice(strings.TrimPrefix(name, "IfNoValue"), func(s string) bool { return s == noValue })
	case "IfValueTF", "IfValueT", "IfValueF":
		return choice(strings.TrimPrefix(name, "IfValue"), func(s string) bool { return s != noValue })
	case "ifthenelse", "iftoggle", "ifbool", "ifdef", "ifundef", "ifcsdef", "ifcsundef", "@ifundefined", "@ifpackageloaded", "@ifclassloaded":
		return &macro{body: bothBranches, parameters: mandatory(3)}
	case "IfFileExists":
		return &macro{parameters: mandatory(3), build: ifFileExists}
	case "num", "numlist", "ang":
		return siunitx(name, 1, 0)
	case "numrange":
		return siunitx(name, 2, 0)
	case "si", "unit":
		return siunitx(name, 0, 1)
	case "SI", "qty", "SIlist", "qtylist":
		return siunitx(name, 1, 1)
	case "SIrange", "qtyrange":
		return siunitx(name, 2, 1)
	case "sisetup":
		return &macro{parameters: mandatory(1), build: setUpSiunitx}
	case "spalignmat", "spalignaugmat", "spalignaugmatn", "spalignaugmathalf", "spalignarray", "spalignvector", "spalignsys":
		return spalign(strings.TrimPrefix(name, "spalign"))
	case "spaligndelims":
		return &macro{parameters: mandatory(2), build: setSpalignDelimiters}
	}
	return nil
}

// What the parameter s stands for.
const starred, unstarred = `\BooleanTrue`, `\BooleanFalse`

// choice is a test of an argument, followed by the branches T, F or both.
func choice(branches string, test func(string) bool) *macro {
	return &macro{parameters: mandatory(1 + len(branches)), build: func(_ *expander, arguments []traced.Text, _ traced.Range) traced.Text {
		outcome := "F"
		if test(strings.TrimSpace(arguments[0].S)) {
			outcome = "T"
		}
		if i := strings.Index(branches, outcome); i >= 0 {
			return arguments[1+i]
		}
		return traced.Text{}
	}}
}

// bothBranches is the body of a test that we do not evaluate. The braces around its branches are no groups.
const bothBranches = `\iftrue #2\else #3\fi{}`

func ifFileExists(e *expander, arguments []traced.Text, call traced.Range) traced.Text {
	if e.host != nil {
		e.host.MayLack(e.fully(arguments[0]).S)
	}
	return e.substitute(bothBranches, arguments, call)
}
