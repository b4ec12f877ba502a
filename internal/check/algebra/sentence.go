package algebra

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/math/sample"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

var (
	orders    = map[string]int{"the": 1, "first": 1, "second": 2, "third": 3, "fourth": 4}
	linkWords = tex.Words(`is equals`)
	fillers   = tex.Words(`just simply given by equal to the function therefore then`)
)

// sentences checks "the derivative of A is B" and "an antiderivative of A is B".
func sentences(pass *check.Pass) (links []*check.Link) {
	tokens := pass.Passage.Tokens
	for i := 1; i+4 < len(tokens); i++ {
		if tokens[i+1].Key != "of" || tokens[i].Kind != tex.Word {
			continue
		}
		var l *check.Link
		switch order := orders[strings.ToLower(tokens[i-1].Key)]; {
		case tokens[i].Key == "derivative" && order > 0 && (i < 2 || !isPartOfPhrase(&tokens[i-2])):
			l = sentence(pass, i+2, 0, order)
		case tokens[i].Key == "antiderivative":
			l = sentence(pass, i+2, 1, 1)
		}
		if l != nil {
			links = append(links, l)
		}
	}
	return links
}

// isPartOfPhrase recognises the word before "the derivative" in "the value of the derivative".
func isPartOfPhrase(t *tex.Token) bool {
	return slices.Contains([]string{"of", "times", "by", "plus", "minus", "and", "with", "where", "when", "if", "which"}, t.Key)
}

// sentence reads "A is B" from token i, and holds the derivative of one side to the other.
func sentence(pass *check.Pass, i, differentiated, order int) *check.Link {
	p := pass.Passage
	first := chainAt(pass, i)
	if first == nil {
		return nil
	}
	at, variable := p.Visible(first[len(first)-1].To), ""
	if at+4 < len(p.Tokens) && tex.Spelling(p.Tokens[at:at+3]) == "withrespectto" {
		at, variable = at+4, p.Tokens[at+3].Key
	}
	if at >= len(p.Tokens) || !linkWords.Has(&p.Tokens[at]) {
		return nil
	}
	next := at + 1
	for next < len(p.Tokens) && fillers.Has(&p.Tokens[next]) {
		next++
	}
	second := chainAt(pass, next)
	if second == nil {
		return nil
	}
	if end := p.Visible(second[len(second)-1].To); end < len(p.Tokens) && !p.Tokens[end].IsOneOf(".,;:)") && !slices.Contains([]string{"and", "so", "since", "because"}, p.Tokens[end].Key) {
		return nil // "is 2x times the chain rule's factor"
	}
	l := &check.Link{Passage: p, Scope: pass.Scope, Kind: result.DerivativeLink, At: at, Left: first[len(first)-1], Right: second[len(second)-1], Index: 1}
	l.Chain = tex.Chain{l.Left, l.Right}
	forms := [2]*form{formOf(p.Tokens, l.Left), formOf(p.Tokens, l.Right)}
	if variables := slices.DeleteFunc(variablesOf(forms[differentiated].Root), sample.IsArbitrary); variable == "" && len(variables) == 1 {
		variable = variables[0]
	}
	if variable == "" || !forms[0].isReadable() || !forms[1].isReadable() || forms[0].names(forms[1]) && forms[0].name().Name != variable || forms[1].names(forms[0]) {
		return nil
	}
	f := forms[differentiated]
	f.about = func(n *tex.Node) *tex.Node {
		for range order {
			n = derivative(n, variable)
		}
		return n
	}
	f.Root = f.about(f.Root)
	s := test(pass, forms, "", method{})
	s.link, s.upToConstant = l, true
	l.Left.Parse(p.Tokens)
	l.Right.Parse(p.Tokens)
	s.settle(pass, support{}, []int{1, 0})
	return l
}

// chainAt returns the statement that starts at token i, or nil.
func chainAt(pass *check.Pass, i int) tex.Chain {
	p := pass.Passage
	i = p.Visible(i)
	for _, chain := range p.Chains {
		if p.Visible(chain[0].From) == i && !slices.ContainsFunc(chain[1:], func(s *tex.Side) bool { return p.Tokens[s.Relation].Key != "=" }) {
			return chain
		}
	}
	return nil
}
