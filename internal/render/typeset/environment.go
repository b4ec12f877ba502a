package typeset

import "strings"

// begin puts an inner environment in braces, or the outer one would take its cells.
func (a *adapter) begin(environment string) string {
	a.nest(&a.environments, 1)
	name, options := a.respell(environment)
	if environment == "array" && a.take('{') {
		options = "{" + columns(a.math('}')) + "}"
	}
	if a.environments > 1 {
		return `{\begin{` + name + "}" + options
	}
	return `\begin{` + name + "}" + options
}

func (a *adapter) end(environment string) string {
	name, _ := a.respell(environment)
	if a.nest(&a.environments, -1); a.environments > 0 {
		return `\end{` + name + "}}"
	}
	return `\end{` + name + "}"
}

func (a *adapter) respell(environment string) (name, options string) {
	switch {
	case strings.TrimSuffix(environment, "*") == "eqnarray":
		return "array", "{rcl}"
	case a.environments > 1 && strings.HasSuffix(environment, "matrix"): // it would take the outer one's alignment
		return environment + "*", "[c]"
	}
	return environment, ""
}

// columns respells an array's columns. MathJax-go deals its rules out to the gaps
// from the left, so each gap without one gets a dashed rule, which flatten drops.
func columns(spec string) string {
	var b strings.Builder
	gap, depth := ":", 0
	for _, c := range spec {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case depth > 0:
		case c == '|' || c == ':':
			gap = "|"
		case strings.ContainsRune("lcr", c):
			if b.Len() > 0 && strings.ContainsAny(spec, "|:") {
				b.WriteString(gap)
			}
			b.WriteRune(c)
			gap = ":"
		}
	}
	return b.String()
}
