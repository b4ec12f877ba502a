package scope

import (
	"math"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/math/eval"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
)

var assumers = tex.Words(`for if when whenever where since because as with assume assuming suppose provided given all`)

// Domain returns the ranges that the sentence of a statement gives to variables, as "for x < 0" does.
// A variable that it bounds twice has cases, and so no range.
func (n *Names) Domain(statement tex.Chain) map[string]sample.Range {
	p := n.passage
	isStop := func(t tex.Token) bool { return t.Is(".") || t.Is(";") || t.Kind == tex.Newline }
	domain, cases := map[string]sample.Range{}, map[string]bool{}
	for _, chain := range p.Chains {
		from, to := chain[len(chain)-1].To, statement[0].From
		if from > to {
			from, to = statement[len(statement)-1].To, chain[0].From
		}
		if len(chain) < 2 || len(chain) > 3 || from > to || to-from > 40 || slices.ContainsFunc(p.Tokens[from:to], isStop) {
			continue
		}
		if name, r := n.bounds(chain); name != "" {
			lead := p.VisibleBefore(chain[0].From)
			_, twice := domain[name]
			domain[name], cases[name] = r, twice || lead < 0 || !assumers.Has(&p.Tokens[lead])
		}
	}
	for name := range domain {
		if cases[name] {
			delete(domain, name)
		}
	}
	return domain
}

// bounds reads x < 0 or 0 ≤ x ≤ 1, and returns no name for any other statement.
func (n *Names) bounds(chain tex.Chain) (name string, r sample.Range) {
	tokens := n.passage.Tokens
	at := slices.IndexFunc(chain, func(s *tex.Side) bool {
		return s.To == s.From+1 && tokens[s.From].Kind == tex.Letter && tokens[s.From].Key != "π"
	})
	if at < 0 {
		return "", r
	}
	r = sample.Range{From: math.Inf(-1), To: math.Inf(1)}
	for i, side := range chain {
		if i == at {
			continue
		}
		side.Parse(tokens)
		value, err := eval.Env{Tokens: tokens}.Evaluate(side.Root)
		relation := tokens[chain[max(i, at)].Relation].Key
		if max(i-at, at-i) > 1 || err != nil || value.Len() > 1 || !strings.Contains("<≤>≥", relation) {
			return "", r
		}
		if strings.Contains("<≤", relation) == (i < at) {
			r.From = value.At(0).Float()
		} else {
			r.To = value.At(0).Float()
		}
	}
	if r.From >= r.To {
		return "", r
	}
	return tokens[chain[at].From].Key, r
}
