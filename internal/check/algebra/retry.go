package algebra

import (
	"math"
	"slices"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/mend"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/number"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Retry is a step tested again, with names standing for what the text has defined.
type Retry struct {
	step *step
	mend *repair
}

// Again tests two sides of a link under some definitions. It returns nil if they cannot be read.
func Again(pass *check.Pass, l *check.Link, defined func(string) *eval.Definition) *Retry {
	tokens := pass.Passage.Tokens
	forms := [2]*form{formOf(tokens, l.Left), formOf(tokens, l.Right)}
	for _, f := range forms {
		if !f.isReadable() || f.isRough() || f.Root.Has(tex.Infinity) && f.operation() == nil {
			return nil
		}
	}
	m := method{defined: defined}
	for i, f := range forms {
		_, plain := eval.Env{Tokens: tokens}.Plain(f.Root)
		approximate, printed := l.IsApproximate(), plain || i == 1 && len(f.Root.Entries()) > 1
		m.rounded[i] = func(t *tex.Token) bool {
			return printed && (approximate || !t.IsInteger() || plain && len(t.Key) > 1) || hasDigits(t, 3)
		}
	}
	s := test(pass, forms, "", m)
	s.link = l
	l.Left.Parse(tokens)
	l.Right.Parse(tokens)
	return &Retry{step: s}
}

// Holds reports whether the sides agree everywhere, and not just because a name such as x = m makes both vanish.
func (r *Retry) Holds() bool {
	t := r.step.trial
	if t.Agreement != sample.Agree || t.forms[0].Root.IsNumeric() || t.forms[1].Root.IsNumeric() {
		return t.Agreement == sample.Agree
	}
	t.Budget = new(testBudget)
	values, ok := t.ValuesAt(t.Point(0))
	return !ok || values[0].Len() > 1 || !isNothing(values) || !slices.ContainsFunc(variablesOf(t.forms[0].Root), t.forms[1].Root.Mentions)
}

// Differs reports whether the sides depend on the same unknowns, or on none, and do not agree.
func (r *Retry) Differs() bool {
	t := &r.step.trial
	return t.differs() && r.step.hasSameUnknowns() && !t.HasFunctions() && !t.HasMatrices() && !r.step.hasDots() && !r.step.hasPhrase() &&
		!slices.Contains(r.step.unknowns(0), "d")
}

// Unknowns counts what the sides depend on, once the definitions are written out.
func (r *Retry) Unknowns() int { return len(r.step.unknowns(0)) }

// IsNear reports whether the sides are within a hundredth of each other.
func (r *Retry) IsNear() bool {
	values := r.step.trial.Values
	return values[0].Len() == 1 && number.Distance(values[0].At(0), values[1].At(0)).Float() < values[0].Size()/100
}

// HoldsModulo reports whether the sides agree modulo a number that the text states.
func (r *Retry) HoldsModulo() bool {
	r.step.trial.Budget = new(testBudget)
	return r.step.holdsModulo(r.step.link.Scope.Moduli())
}

// Ratio returns the right side over the left, if they are numbers.
func (r *Retry) Ratio() float64 {
	values := r.step.trial.Values
	if !r.IsClosed() || values[0].Len() != 1 || values[1].Len() != 1 {
		return math.NaN()
	}
	return values[1].At(0).Float() / values[0].At(0).Float()
}

// IsClosed reports whether the definitions leave no unknown.
func (r *Retry) IsClosed() bool { return len(r.step.unknowns(0)) == 0 }

// CarriesOut reports whether a side has a derivative, an integral, a limit, a sum or a determinant.
func (r *Retry) CarriesOut() bool { return r.step.carriesOut() }

// IsMended looks for one small edit that makes the sides agree. Between two numbers
// many an edit does so by chance, so there only a sign or a digit that is one off counts.
func (r *Retry) IsMended() bool {
	sorts := mend.KeepsLetters
	if r.IsClosed() {
		sorts = mend.Slight
	}
	r.mend = r.step.mend([]int{1, 0}, sorts)
	return r.mend != nil
}

// Detects reports whether sides that agree would differ were the last digit of a numeral one more, and also one less.
func (r *Retry) Detects(token int) bool {
	t := r.step.trial
	side := slices.IndexFunc(t.forms[:], func(f *form) bool { return f.side.From <= token && token < f.side.To })
	if side < 0 {
		return false
	}
	f, forms, tried := t.forms[side], t.forms, false
	for _, key := range mend.Neighbours(f.Tokens[token].Key, len(f.Tokens[token].Key)-1) {
		tokens := slices.Clone(f.tokens())
		tokens[token-f.side.From].Key = key
		forms[side], tried = f.reread(tokens, tex.Reach(t.Reading/firstReach)), true
		if t.once(forms, t.Reading, new(testBudget)).Agreement != sample.Differ {
			return false
		}
	}
	return tried
}

// Explain lets the link word its finding, with some more lines.
func (r *Retry) Explain(remarks []string) { r.step.explain(r.mend, remarks) }
