// Package arithmetic checks each = or ≈ between two sides that are spelled out in numbers.
package arithmetic

import (
	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/excuse"
	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/measure"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// Checker is the checker of arithmetic.
var Checker = check.Checker{Statement: statement}

func statement(pass *check.Pass) (links []*check.Link) {
	tokens, chain := pass.Passage.Tokens, pass.Chain
	for i := 1; i < len(chain); i++ {
		if tokens[chain[i].Relation].Equates() && isSpelledOut(tokens, chain[i-1]) && isSpelledOut(tokens, chain[i]) {
			l := pass.Link(result.ArithmeticLink, i)
			decide(l, l.Env())
			noteResults(l)
			links = append(links, l)
		}
	}
	explain(links, eval.Env{Tokens: tokens})
	return links
}

// Decide holds the parsed sides of a link to each other as arithmetic does: by their printed digits,
// rounded inputs, percent signs, units and readings. It sets the verdict, applies the excuses, and words the finding.
// Env supplies the symbols; one that stands for a rounded value should carry its range, from [number.Value.Between].
func Decide(l *check.Link, env eval.Env) {
	decide(l, env)
	explain([]*check.Link{l}, env)
}

// isSpelledOut reports whether a side is made of numbers, and parses it if so.
func isSpelledOut(tokens []tex.Token, side *tex.Side) bool {
	numbers := false
	for i := side.From; i < side.To; i++ {
		switch t := &tokens[i]; {
		case t.IsQuantity():
			numbers = true
		case t.Kind != tex.Letter:
		case t.Key == "π" || t.Key == "e":
			numbers = true
		case i == side.From || t.Key != "T" && t.Key != "F":
			return false
		}
	}
	if !numbers {
		return false
	}
	side.Parse(tokens)
	return side.Root.Op == tex.Opaque || side.Root.IsNumeric()
}

// decide gives a link its verdict. Notation with several meanings is wrong only if it is wrong in all of them.
func decide(l *check.Link, env eval.Env) {
	l.Excuse, l.Reason = "", ""
	if excuse.Unreadable(l) {
		return
	}
	plan := measure.Reconcile(l.Passage.Tokens, l.Left, l.Right)
	inputs := inputsOf(l, env)
	var best comparison
	for i, conversion := range plan.Conversions {
		if c := kindestReading(trial{l, env, conversion, inputs}); i == 0 || c.isKinder(best) {
			best = c
		}
	}
	l.Comparison, l.Verdict, l.Reason = best.Comparison, best.verdict, best.reason
	switch {
	case l.Verdict == result.Skipped:
		excuse.NoValue(l, best.reason)
	case plan.Unconverted && l.Verdict != result.Fails:
		excuse.Unconverted(l)
	default:
		excuse.Apply(l)
	}
}

func kindestReading(t trial) comparison {
	var usual comparison
	return eval.Kindest(func(reading eval.Reading) (comparison, eval.Reading) {
		if reading != 0 && !isPlausible(t.Link, reading, &usual) {
			return comparison{verdict: result.Skipped}, 0
		}
		t.env.Reading = reading
		c := t.compare()
		if reading == 0 {
			usual = c
		}
		return c, c.ambiguous
	}, comparison.isKinder, func(c comparison) bool { return c.verdict == result.Holds })
}

// detects reports whether the link would fail with the last digit of a numeral one more, and also one less.
func detects(l check.Link, env eval.Env, token int) bool {
	for _, delta := range [2]int{1, -1} {
		env.Misprint, env.Misprinted = delta, token
		if decide(&l, env); l.Verdict != result.Fails {
			return false
		}
	}
	return true
}
