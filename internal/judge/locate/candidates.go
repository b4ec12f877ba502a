package locate

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/reckon/reckon/internal/math/tex"
)

const (
	maxKeys   = 5  // tried on each side of a hole
	maxPassed = 4  // other quantities between a key and the hole
	maxGrowth = 24 // words and signs spelled out in search of a locator that matches once
)

var (
	conjunctions = tex.Words(`and or but`)
	// fillers say nothing of what a number is, and are the first words to change when a sentence is recast.
	fillers = tex.Words(`the this that these those its our their his her your each every any some all both another other such
		and but nor for from with without into onto over under about around above below between than per via within after before
		are was were been being has have had having does did will would can could may might must should not
		give gives gave given giving get gets got yield yields obtain obtains obtained find finds found become becomes equal equals
		take takes taken make makes made use uses used using see let suppose assume consider say says show shows contain contains
		then thus hence therefore since because when where which while who what how whose also only just still now here there again
		exactly approximately roughly nearly almost respectively they them you out more less most least`)
)

// candidates yields locators for the draft's hole, the sturdiest first: its symbols alone; then with
// one key of its clause, or two; then with a key further off; and last with all the text around it.
func (d draft) candidates(yield func(string) bool) {
	if d.p.Table != nil || d.isWord { // a row's label, or a word, must touch the hole
		if !d.spelledOut(yield) {
			return
		}
	}
	d = d.withName()
	core := d.String()
	if next := d.p.Visible(d.right); d.isList && next < len(d.p.Tokens) && d.p.Tokens[next].IsOneOf(".;:)") {
		core += d.p.Tokens[next].Key // or else Cites would take only the first entry
	}
	if d.isAnchored() && !yield(core) {
		return
	}
	before, after := d.keys(-1), d.keys(1)
	var ranked []string
	add := func(parts ...string) { ranked = append(ranked, strings.Join(parts, " ... ")) }
	if len(after) > 0 && after[0].touches && !after[0].isUnit { // what it counts
		add(core, after[0].text)
	}
	for _, isFar := range []bool{false, true} {
		other := func(k key) bool { return k.isFar != isFar }
		left, right := slices.DeleteFunc(slices.Clone(before), other), slices.DeleteFunc(slices.Clone(after), other)
		for _, k := range left {
			add(k.text, core)
		}
		for _, k := range right {
			add(core, k.text)
		}
		if len(left) > 0 && left[0].touches {
			add(left[0].text + " " + core)
		}
		for _, k := range left {
			if len(after) > 0 {
				add(k.text, core, after[0].text)
			}
		}
		for i := 1; i < len(left) && !isFar; i++ {
			add(left[i].text, left[0].text, core)
		}
	}
	for _, locator := range ranked {
		if !yield(locator) {
			return
		}
	}
	coarse := d
	if coarse.coarse = true; !d.spelledOut(yield) || !coarse.spelledOut(yield) {
		return
	}
	// The first of several alike can be told only by how many numbers follow it.
	if d.isAnchored() {
		ranked = slices.Insert(ranked, 0, core)
	}
	for n := 1; n <= maxPassed && ranked != nil; n++ {
		if !yield(ranked[0] + strings.Repeat(" ... {_}", n)) {
			return
		}
	}
}

// isAnchored reports whether the draft has a symbol, or a word other than "and", outside its hole.
func (d draft) isAnchored() bool {
	return slices.ContainsFunc(slices.Concat(d.p.Tokens[d.left:d.from], d.p.Tokens[d.to:d.right]), func(t tex.Token) bool {
		return t.Kind != tex.Number && t.Kind < tex.Relation && !conjunctions.Has(&t)
	}) || d.p.Table != nil && d.left < d.from
}

// A key is a word or formula that may name a number.
type key struct {
	text    string // with a {_} for each quantity between it and the hole
	touches bool
	isUnit  bool
	isFar   bool // another quantity, or the end of a clause, comes between
}

// keys returns the keys before the draft (step -1) or after it (step 1), the nearest first. None is in a later sentence.
func (d draft) keys(step int) (keys []key) {
	p := d.p
	edge := [2]int{d.left, d.right}
	passed, isFar, touches, room := 0, false, true, maxKeys
	for range 4 * maxGrowth {
		i := p.Visible(edge[1])
		if step < 0 {
			i = p.VisibleBefore(edge[0])
		}
		if i < 0 || i == len(p.Tokens) || passed > maxPassed || step > 0 && d.endsSentence(i) || isFar && room <= 0 {
			break
		}
		edge[0], edge[1] = d.unit(i)
		t, text := &p.Tokens[i], ""
		chain, at := p.SideOf(i)
		isQuantity := p.HasQuantity(edge[0], edge[1])
		switch {
		case isQuantity && at > 0 && step < 0 && !p.HasQuantity(chain[at-1].From, chain[at-1].To):
			text, edge[0] = spell(p, chain[at-1].From, chain[at].Relation+1)+"{_}", chain[at-1].From
		case isQuantity, t.Role != tex.Quantity:
		case chain != nil && edge[1]-edge[0] <= maxSpelled:
			text = spell(p, edge[0], edge[1])
		case t.Kind == tex.Word && !fillers.Has(t) && (utf8.RuneCountInString(t.Key) > 2 || touches && step > 0 && tex.IsUnit(t) && t.Key != "in"):
			text = spell(p, i, i+1)
		}
		if text != "" && room > 0 {
			if room--; step < 0 {
				text += strings.Repeat(" ... {_}", passed)
			} else {
				text = strings.Repeat("{_} ... ", passed) + text
			}
			keys = append(keys, key{text, touches, tex.IsUnit(t), isFar || isQuantity})
		}
		if isQuantity {
			passed++
		}
		if !isFar && (isQuantity || endsClause(t)) {
			isFar, room = true, maxKeys
		}
		touches = false
	}
	return keys
}

func (d draft) endsSentence(i int) bool { return d.p.Tokens[i].IsOneOf(".?!") }

// spelledOut yields the draft with more and more of the text around it, up to the end of its sentence.
// It reports whether yield wants more.
func (d draft) spelledOut(yield func(string) bool) bool {
	for n := range maxGrowth {
		before, after := d.p.VisibleBefore(d.left), d.p.Visible(d.right)
		canGrowRight := after < len(d.p.Tokens) && !d.endsSentence(d.p.VisibleBefore(d.right))
		switch {
		case canGrowRight && (before < 0 || n%3 == 2):
			_, d.right = d.unit(after)
		case before >= 0:
			d.left, _ = d.unit(before)
		default:
			return true
		}
		if locator := d.String(); strings.Count(locator, "{_}") > 2*maxPassed {
			return true
		} else if d.isAnchored() && !yield(locator) {
			return false
		}
	}
	return true
}
