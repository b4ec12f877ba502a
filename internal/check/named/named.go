// Package named follows a worked example: it holds each step to the numbers,
// matrices and functions that the text has named, and a formula to the numbers put into it.
package named

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/algebra"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/check/scope"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of named values.
var Checker = check.Checker{Statement: statement}

// A step is a link that no earlier checker could decide.
type step struct {
	*check.Pass
	link  *check.Link
	used  []*scope.Definition
	retry *algebra.Retry
	done  bool // the scope may have moved on
}

func statement(pass *check.Pass) (links []*check.Link) {
	chain, tokens := pass.Chain, pass.Passage.Tokens
	if len(chain) < 2 {
		return nil
	}
	verdicts, steps := pass.Verdicts(), make([]*step, len(chain))
	for i := 1; i < len(chain); i++ {
		if !tokens[chain[i].Relation].Equates() || verdicts[i] != "" && verdicts[i] != result.Skipped || chain[i-1].Prose && chain[i].Prose {
			continue
		}
		s := &step{Pass: pass, link: pass.Link(result.NamedLink, i)}
		if s.test(); s.link.Verdict == result.Holds {
			verdicts[i] = result.Holds
		}
		steps[i] = s
	}
	for i, s := range steps {
		if s == nil {
			continue
		}
		// A side that one finding blames is not blamed again.
		if blamed := verdicts[i-1] == result.Fails || verdicts[i+1] == result.Fails; s.link.Verdict == "" && !blamed {
			s.weigh(verdicts[i-1] == result.Holds || verdicts[i+1] == result.Holds || verdicts[i+1] == result.Loose)
			verdicts[i] = s.link.Verdict
		}
		if s.done = true; s.link.Verdict != "" {
			links = append(links, s.link)
		}
	}
	return links
}

// defined looks a name up for the evaluator, and notes what was used.
func (s *step) defined(name string) *eval.Definition {
	if s.done {
		if i := slices.IndexFunc(s.used, func(d *scope.Definition) bool { return d.Name == name }); i >= 0 {
			return &s.used[i].Definition
		}
		return nil
	}
	d := s.Names.Lookup(name)
	if d == nil || d.Side == s.Chain[0] || s.isVariable(name) {
		return nil
	}
	if !slices.Contains(s.used, d) {
		s.used = append(s.used, d)
	}
	return &d.Definition
}

// isVariable reports whether the statement treats a name as one that varies, whatever value it had before.
func (s *step) isVariable(name string) bool {
	if first := s.Chain[0].Root; first != nil && first.Op == tex.Apply && s.link.Index > 1 && first.Args[1].Mentions(name) {
		return true
	}
	varies := func(n *tex.Node) bool {
		return (n.Op == tex.Derivative || n.Op == tex.Integral && !n.Binds()) && n.Name == name
	}
	if !s.Names.Lookup(name).IsNumber() {
		return s.link.AnyNode(varies)
	}
	isCalled := func(n *tex.Node) bool { return n.Op == tex.Apply && n.Args[0].Name == name && isFunctionValue(n) }
	return s.link.AnyNode(varies) || s.link.AnyNode(isCalled) || s.link.Left.Root.Mentions(name) && s.link.Right.Root.Mentions(name)
}

// redefines reports whether the link may give its left side a new meaning: x = 5, or f(x) = x².
func (s *step) redefines() bool {
	root := s.link.Left.Root.Bare()
	isEntry := root.Op == tex.Symbol && root.Index != nil && !root.Index.HasVariable() && s.Names.Lookup(root.Name) == nil // a_3, of a sequence
	isPartial := root.Any(func(n *tex.Node) bool { return n.Op == tex.Symbol && s.Names.Partial(n.Name) != nil })
	return s.link.Index == 1 && isName(root) && !isEntry && !isPartial
}

// isName recognises x and f(x), but not f(2) or f'(x).
func isName(root *tex.Node) bool {
	if root = root.Bare(); root.Op == tex.Apply && root.Args[0].Primes == 0 {
		return !slices.ContainsFunc(root.Args[1].Entries(), func(n *tex.Node) bool { return n.Bare().Op != tex.Symbol || n.Bare().IsConstant() })
	}
	return root.Op == tex.Symbol && root.Primes == 0 && !root.IsConstant()
}

// test holds the sides to the definitions that they use, and sets the verdict if they agree.
func (s *step) test() {
	l, tokens := s.link, s.Passage.Tokens
	l.Left.Parse(tokens)
	l.Right.Parse(tokens)
	for _, side := range l.Sides() {
		sample.NamesIn(sample.Expr{Tokens: tokens, Root: side.Root}, s.defined)
	}
	if len(s.used) == 0 || s.redefines() && !s.followsFromFreshValues() {
		return
	}
	if s.retry = algebra.Again(s.Pass, l, s.defined); s.retry != nil && s.retry.Holds() {
		l.Verdict, l.Uses, l.Detects = result.Holds, s.used, s.retry.Detects
		for _, d := range s.used {
			s.Names.Confirm(d)
		}
	}
}

// followsFromFreshValues recognises the y = 7 of "y = 2x + 1, so x = 3 gives y = 7".
func (s *step) followsFromFreshValues() bool {
	if len(s.used) < 2 || s.used[0].Body == nil || s.used[0].Params != nil || isName(s.used[0].Body) || !s.link.Right.Root.IsNumeric() {
		return false
	}
	return !slices.ContainsFunc(s.used[1:], func(d *scope.Definition) bool {
		return !s.Names.IsFresh(d) || d.Body != nil || d.Side.From < s.link.Left.From-40
	})
}

// weigh decides a link that the definitions do not bear out. Supported says that a step next to it holds.
func (s *step) weigh(supported bool) {
	l := s.link
	if s.holdToShape(); l.Verdict != "" || s.retry == nil || !s.retry.Differs() {
		return
	}
	l.Verdict, l.Doubt = result.Fails, s.doubt(supported)
	if excuse.Apply(l); l.Verdict == result.Fails {
		s.retry.Explain(s.remarks(s.used))
	} else if l.Doubt == check.Unsupported && s.lacksOnlyEvidence() {
		l.Uses = s.used // a chapter's claims on them may supply it
	}
	// Either the text means something else by now, or the definition is the misprint and has had its finding.
	for _, d := range s.used {
		if d.IsNumber() || l.Verdict != result.Fails && !l.IsApproximate() || l.Verdict == result.Fails && !s.Names.IsBorneOut(d) {
			s.Names.Forget(d)
		}
	}
}

// lacksOnlyEvidence reports whether a skipped link works out a plain number from numbers that
// were just named, and would fail were there any sign that it was meant to hold.
func (s *step) lacksOnlyEvidence() bool {
	isDoubtful := func(d *scope.Definition) bool { return !d.IsNumber() || !s.Names.IsFirm(d) }
	if _, plain := s.link.Plain(s.link.Right); !plain || s.link.IsApproximate() || !s.retry.IsClosed() || s.isStale() || slices.ContainsFunc(s.used, isDoubtful) {
		return false
	}
	meant := *s.link
	meant.Verdict, meant.Doubt = result.Fails, check.Slight
	excuse.Apply(&meant)
	return meant.Verdict == result.Fails
}

// doubt weighs the evidence that a link which differs under the definitions was meant to hold under them.
func (s *step) doubt(supported bool) check.Doubt {
	l := s.link
	if s.retry.HoldsModulo() || s.isInThousands() {
		return check.Assumed
	}
	if s.mayIterate() {
		return check.Unsupported
	}
	_, plain := l.Plain(l.Right)
	if l.IsApproximate() && (!plain || s.retry.CarriesOut()) || l.Index > 1 && isName(l.Left.Root) || isName(l.Right.Root) && !s.retry.IsClosed() {
		return check.Unsupported
	}
	worksOut, mended := l.Index > 1 || supported || s.redefines(), s.retry.IsMended()
	firm := !slices.ContainsFunc(s.used, func(d *scope.Definition) bool { return !s.Names.IsFirm(d) })
	switch {
	case !mended && (l.IsApproximate() && !worksOut || s.retry.Unknowns() > 1 && l.Left.Root.Any(isPrimed) == l.Right.Root.Any(isPrimed) || !plain && l.HasDecimals() && s.retry.IsNear()):
		return check.Unsupported // an estimate by some method, or a relation that the text assumes
	case s.usesAnObject() && (!s.retry.IsClosed() || s.isValueOfObject()) && (firm || mended && (worksOut || !s.retry.IsClosed())):
		if !worksOut {
			return check.Slight
		}
	case !mended || !worksOut || !firm || s.isStale() || tex.Spelling(l.Tokens(l.Right)) == "0":
		return check.Unsupported
	}
	return check.Meant
}

var scales = scope.PhrasesOf(`thousand*, million*, billion*, trillion*`)

// isInThousands recognises C(10) = $25,000, where the formula for C counts thousands.
func (s *step) isInThousands() bool {
	power := math.Log(s.retry.Ratio()) / math.Log(1000)
	return power > 0.5 && math.Abs(power-math.Round(power)) < 0.001 && s.link.Scope.Words(scope.Exercise).Mention(scales)
}

// mayIterate recognises f²(x), which may be f(f(x)).
func (s *step) mayIterate() bool {
	spelling := tex.Spelling(s.Passage.Tokens[s.link.Left.From:s.link.Right.To])
	return slices.ContainsFunc(s.used, func(d *scope.Definition) bool {
		return d.Params != nil && (strings.Contains(spelling, d.Name+"^2(") || strings.Contains(spelling, d.Name+"^3("))
	})
}

func isPrimed(n *tex.Node) bool { return n.Primes > 0 || n.Op == tex.Derivative }

// usesAnObject reports whether every definition used is of a function, a sequence or a matrix, or else was given just now.
// Books give those a name far less lightly than they write x = 2.
func (s *step) usesAnObject() bool {
	isObject := func(d *scope.Definition) bool {
		return d.Params != nil || d.Body != nil && s.link.AnyNode(isPrimed) || d.Body == nil && d.Value.Len() > 1 || d.Body != nil && d.Body.Has(tex.Matrix)
	}
	return slices.ContainsFunc(s.used, isObject) && !slices.ContainsFunc(s.used, func(d *scope.Definition) bool { return !isObject(d) && !s.Names.IsFresh(d) })
}

// isValueOfObject tells f(2) = 5 and AB = [...] from f(x) = g(x) at some x that was named.
func (s *step) isValueOfObject() bool {
	return !slices.ContainsFunc(s.used, (*scope.Definition).IsNumber) || s.link.Index > 1
}

// maxAge is how many passages back a plain number may have been named, for a finding to rest on it.
const maxAge = 10

func (s *step) isStale() bool {
	return slices.ContainsFunc(s.used, func(d *scope.Definition) bool { return d.IsNumber() && s.Names.Age(d) > maxAge })
}

// maxRemarks bounds the definitions that a finding lists.
const maxRemarks = 6

// remarks lists definitions with their places.
func (s *step) remarks(used []*scope.Definition) (lines []string) {
	here := s.Passage.Mark(s.link.At, s.link.At+1).File
	for _, d := range used[:min(len(used), maxRemarks)] {
		lines = append(lines, check.RestsOn(d.Text(), d.Position(), here))
	}
	return lines
}
