package scope

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/tex"
)

// Names remembers the numbers, vectors, matrices and functions that one section defines.
// Books reuse letters all the time, so in any doubt it forgets.
type Names struct {
	known   []*Definition // the latest last
	passage *passage.Passage
	count   int // of the passages so far
	learnt  map[*tex.Side]bool
}

// A Definition is a name and its meaning, with the place that gave it.
type Definition struct {
	eval.Definition
	Name string    // as the evaluator looks it up
	Side *tex.Side // the first of its statement

	Passage *passage.Passage // that holds it
	Meaning *tex.Side        // the side that gives its value

	passage   passage.Passage // a copy, which keeps its tokens
	to        int             // the token at which its statement ends
	stated    int             // the count of its passage
	used      int             // that of the last passage that bore it out
	usedIn    int             // and its list item
	forgotten bool            // the name has no meaning that can be trusted, here or before
	borneOut  bool
	rival     bool // its block gave the name another meaning too
	partials  map[string]*Definition
	closed    bool // Value has been worked out, if it can be
}

// Text returns the definition as printed, and Position where it stands.
func (d *Definition) Text() string { return d.passage.Brief(d.Side.From, d.to) }

// Position returns where the definition stands.
func (d *Definition) Position() manuscript.Position {
	return d.passage.Mark(d.Side.From, d.Side.From+1).Position
}

// IsNumber reports whether the name stands for one number.
func (d *Definition) IsNumber() bool { return d.Body == nil && d.Value.Len() == 1 }

const (
	maxKnown = 64
	// How many passages a definition outlasts unused: in running text, and in an example or exercise.
	lifeInText, lifeInBlock = 12, 80
	firmFor                 = 30
)

// Enter moves on to a passage.
func (n *Names) Enter(p *passage.Passage) {
	n.passage, n.learnt = p, nil
	n.count++
	n.known = slices.DeleteFunc(n.known, func(d *Definition) bool {
		return len(d.passage.Within) == 0 && n.count-d.used > lifeInText || n.count-d.used > lifeInBlock || !lasts(d.passage.Within, p.Within)
	})
	// A question's names last into the solution that follows it, and no further.
	for _, d := range n.known {
		if len(d.passage.Within) > 0 && !encloses(unit(d.passage.Within), p.Within) && !isReply(p.Within[0]) {
			d.forgotten = true
		}
	}
}

func isReply(b *manuscript.Block) bool {
	return strings.HasPrefix(b.Name, "sol") || b.Name == "answer" || b.Name == "hint"
}

// unit returns the blocks through which a definition lasts: a statement's names hold in all of its exercise.
func unit(within []*manuscript.Block) []*manuscript.Block {
	for len(within) > 1 {
		if last := within[len(within)-1]; last.Name == "hint" || last.Name == "answer" || strings.HasPrefix(last.Name, "sol") {
			break
		}
		within = within[:len(within)-1]
	}
	return within
}

func encloses(outer, inner []*manuscript.Block) bool {
	return len(outer) <= len(inner) && slices.Equal(outer, inner[:len(outer)])
}

// lasts reports whether a definition made in some blocks is worth keeping in others.
func lasts(defined, here []*manuscript.Block) bool {
	return encloses(unit(defined), here) || len(here) > 0 && isReply(here[0]) && !isReply(defined[0])
}

// Lookup returns the definition in force for a name, or nil.
func (n *Names) Lookup(name string) *Definition {
	here := n.passage
	for _, d := range slices.Backward(n.known) {
		if d.Name != name {
			continue
		}
		elsewhere := !encloses(d.passage.Within, here.Within)
		switch {
		case len(d.passage.Within) == 0 && len(here.Within) > 0 && n.count-d.used > 2:
			return nil // an example has names of its own
		case elsewhere && d.passage.Item > here.Item && here.Item > 0:
			continue // the solution of one part knows nothing of the later parts
		case d.forgotten, elsewhere && here.Item == 0 && d.rival, elsewhere && d.passage.Item == 0 && d.rival:
			return nil
		}
		d.close()
		return d
	}
	return n.Partial(name)
}

// Partial returns the meaning of f_x or f_{xy}, if f is a function of those variables among others, and otherwise nil.
func (n *Names) Partial(name string) *Definition {
	stem, letters, _ := strings.Cut(name, "_")
	if letters == "" || len(letters) > 3 {
		return nil
	}
	f := n.Lookup(stem)
	if f == nil || len(f.Params) < 2 || f.Body.Has(tex.List) || f.Body.Has(tex.Matrix) { // F_x may be a component
		return nil
	}
	if f.partials[name] == nil {
		d := *f
		for _, letter := range letters {
			if !slices.Contains(f.Params, string(letter)) {
				return nil
			}
			d.Body = &tex.Node{Op: tex.Derivative, From: f.Body.From, To: f.Body.To, Name: string(letter), Args: []*tex.Node{d.Body}}
		}
		if d.Name, d.partials = name, nil; f.partials == nil {
			f.partials = map[string]*Definition{}
		}
		f.partials[name] = &d
	}
	return f.partials[name]
}

// close works out a definition that needs no other, with its decimals taken as rounded.
func (d *Definition) close() {
	if d.closed || d.Params != nil || !d.Body.IsNumeric() {
		return
	}
	d.closed = true
	env := eval.Env{Tokens: d.Tokens, Budget: number.MaxWork / 100}
	if r, err := env.WithDecimalsRounded().Evaluate(d.Body); err == nil {
		d.Body, d.Value = nil, r.Array
	}
}

// Age returns how many passages ago a definition was made or last borne out.
func (n *Names) Age(d *Definition) int { return n.count - d.used }

// IsFirm reports whether the text can hardly mean anything else by a name: it was defined or borne out in
// this part of the example, or defined for all its parts, and has no other meaning that is not yet behind us.
func (n *Names) IsFirm(d *Definition) bool {
	here, there := n.passage, &d.passage
	isShared := there.Item == 0 && !d.rival && n.count-d.used <= firmFor
	isSamePart := there.Item == here.Item && (!d.rival || n.count-d.stated <= 2 || there.Item > 0 && !slices.Equal(there.Within, here.Within))
	return n.IsFresh(d) || (isShared || isSamePart && n.count-d.used <= firmFor || d.usedIn == here.Item && d.used > d.stated && n.count-d.used <= 2) && !isOtherTask(there.Within, here.Within)
}

// isOtherTask reports whether two places lie in different parts of one exercise.
func isOtherTask(there, here []*manuscript.Block) bool {
	return slices.ContainsFunc(there, func(b *manuscript.Block) bool { return b.Name == "task" && !slices.Contains(here, b) })
}

// IsFresh reports whether a definition was made in the current passage.
func (n *Names) IsFresh(d *Definition) bool { return d.stated == n.count }

// IsBorneOut reports whether the text has used a definition rightly.
func (n *Names) IsBorneOut(d *Definition) bool { return d.borneOut }

// Confirm notes that the text has used a definition rightly.
func (n *Names) Confirm(d *Definition) { d.used, d.usedIn, d.borneOut = n.count, n.passage.Item, true }

// Forget drops a definition that the text no longer seems to mean.
func (n *Names) Forget(d *Definition) { d.forgotten = true }

func (n *Names) add(d *Definition) {
	d.Passage, d.passage, d.stated, d.used = n.passage, *n.passage, n.count, n.count
	for _, old := range n.known {
		switch {
		case old.Name == d.Name && slices.Equal(old.passage.Within, d.passage.Within):
			old.rival, d.rival = true, true
		case strings.HasPrefix(old.Name, d.Name+"'") || strings.HasPrefix(old.Name, d.Name+"("):
			old.forgotten = true // what was known of the old f
		}
	}
	if n.known = append(n.known, d); len(n.known) > maxKnown {
		n.known = slices.Delete(n.known, 0, 1)
	}
}
