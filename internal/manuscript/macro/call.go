package macro

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// Limits on one call of a macro, with all the calls that it leads to.
const (
	maxExpansions   = 10_000
	maxExpandedSize = 1 << 20
)

// allowance is how many bytes all the macros of a document of some size may produce.
func allowance(size int) int { return 8*maxExpandedSize + 8*size }

// An outerCall is what is needed to undo a runaway macro.
type outerCall struct {
	*macro
	from, to int // its name in the text
	written  int
}

// invoke replaces the call whose name ends at end with the macro's body.
func (e *expander) invoke(m *macro, end int) {
	in := e.current()
	if len(e.inputs) == 1 {
		e.call, e.steps, e.size = outerCall{m, in.at, end, e.out.Len()}, 0, 0
	}
	call := in.Origin(in.at, end)
	in.at = end
	if len(m.parameters) == 0 && strings.HasPrefix(in.S[end:], "{}") && !endsInCommand(m.body) {
		in.at += len("{}")
	}
	var room [maxParameters]traced.Text
	arguments := room[:len(m.parameters)]
	for i, p := range m.parameters {
		arguments[i] = e.argument(p, &call)
	}
	var body traced.Text
	if m.build != nil {
		body = m.build(e, slices.Clone(arguments), call)
	} else {
		body = e.substitute(m.body, arguments, call)
	}

	const callCost = 8 // so that empty macros use up the allowance too
	e.steps++
	e.size += len(body.S)
	e.table.produced += len(body.S) + callCost
	switch {
	case e.steps > maxExpansions || e.size > maxExpandedSize || e.table.produced > allowance(e.Size()):
		e.abandon()
	case m.final:
		AppendApart(e.out, body, 0, len(body.S))
	default:
		e.inputs = append(e.inputs, input{Text: body})
	}
}

// substitute puts arguments in the place of a body's parameters.
func (e *expander) substitute(s string, arguments []traced.Text, call traced.Range) traced.Text {
	body := &e.scratch
	for s != "" && e.size+body.Len() <= maxExpandedSize {
		plain := scan.IndexFrom(s, 0, "#")
		n := int(scan.ByteAt(s, plain+1)) - '1'
		switch {
		case plain > 0:
			separate(body, s[0])
			body.Make(s[:plain], call.Start, call.End)
			s = s[plain:]
		case 0 <= n && n < len(arguments):
			AppendApart(body, arguments[n], 0, len(arguments[n].S))
			s = s[2:]
		default:
			body.Make("#", call.Start, call.End)
			s = strings.TrimPrefix(s[1:], "#")
		}
	}
	return body.Take()
}

// argument reads a call's next argument, and extends the call over it.
func (e *expander) argument(p parameter, call *traced.Range) traced.Text {
	// A macro that ends another's body takes its arguments from the text that follows.
	for len(e.inputs) > 2 && e.current().at == len(e.current().S) {
		e.inputs = e.inputs[:len(e.inputs)-1]
	}
	in := e.current()
	if in.at == len(in.S) {
		in = &e.inputs[0]
	}
	var inner traced.Range
	var end int
	var ok bool
	switch p.kind {
	case 's':
		if scan.ByteAt(in.S, in.at) != '*' {
			return made(unstarred, *call)
		}
		in.at++
		return made(starred, *call)
	case 'o':
		if inner, end, ok = scan.Group(in.S, in.at, '['); !ok {
			return made(p.fallback, *call)
		}
	default:
		if inner, end, ok = scan.Group(in.S, in.at, '{'); !ok {
			inner = scan.Token(in.S, in.at)
			end = inner.End
		}
	}
	if end > in.at {
		call.End = max(call.End, in.Origin(end-1, end).End)
	}
	in.at = end
	return in.Slice(inner.Start, inner.End)
}

// abandon undoes the outermost call, and leaves it as it was written.
func (e *expander) abandon() {
	e.inputs = e.inputs[:1]
	in := e.current()
	at := in.Origin(e.call.from, e.call.to)
	if e.table.spent = e.table.produced > allowance(e.Size()); e.table.spent {
		e.Limit(at, "the macros of this text expand to more than %d MB; the rest are not expanded", allowance(e.Size())>>20)
	} else {
		e.Problem(at, "%s does not finish expanding within %d steps and %d MB", in.S[e.call.from:e.call.to], maxExpansions, maxExpandedSize>>20)
	}
	if e.table.runaway == nil {
		e.table.runaway = map[*macro]bool{}
	}
	e.table.runaway[e.call.macro] = true
	e.out.Truncate(min(e.call.written, e.out.Len()))
	in.at = e.call.from
	e.copyTo(e.call.to)
}
