package unit

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A line is one of the table's. Its size is worked out only if it is needed, which in most texts none is.
type line struct{ unit func() Unit }

type catalog struct {
	lines    map[string]*line // by name
	prefixed map[string]bool  // the names that take a prefix
	everyday []*line
}

var units = sync.OnceValue(func() *catalog {
	c := &catalog{lines: make(map[string]*line, 200), prefixed: map[string]bool{}}
	for text := range strings.Lines(table) {
		text, customary := strings.CutPrefix(text, "~")
		list, definition, derived := strings.Cut(text, "=")
		names := strings.Fields(list)
		if len(names) == 0 {
			continue
		}
		l := &line{sync.OnceValue(func() Unit {
			u := One()
			if u.Dimension = (Dimension{strings.TrimSuffix(names[0], "+"): 1}); derived {
				u = c.define(strings.Split(definition, "|"))
			}
			u.Customary = customary
			return u
		})}
		if !slices.Contains(rare[:], names[0]) {
			c.everyday = append(c.everyday, l)
		}
		for _, name := range names {
			name, takesPrefix := strings.CutSuffix(name, "+")
			if c.lines[name] = l; takesPrefix {
				c.prefixed[name] = true
			}
		}
	}
	return c
})

// named returns the unit that has a name. Any other word is a base unit of its own, in the singular or the plural.
func (c *catalog) named(name string) Unit {
	l, exponent := c.find(name)
	switch {
	case l == nil:
		u := One()
		u.Unknown, u.Dimension = true, Dimension{"of " + strings.TrimRight(strings.ToLower(name), "es"): 1}
		return u
	case exponent == 0:
		return l.unit()
	}
	return l.unit().Times(sized(big.NewRat(10, 1)), exponent)
}

// find returns the line of a name, or nil, and the power of ten of its prefix.
// It takes a symbol as it is typed, and a word in any case, singular or plural.
func (c *catalog) find(name string) (l *line, exponent int) {
	if l, exponent = c.exactly(name); l != nil || len(name) < 3 {
		return l, exponent
	}
	lower := strings.ToLower(name)
	if l, exponent = c.exactly(lower); l != nil && len(name) > 3 {
		return l, exponent
	}
	if singular := strings.TrimSuffix(lower, "s"); len(singular) > 2 || singular == "lb" || singular == "hr" || singular == "yr" {
		return c.exactly(singular)
	}
	return nil, 0
}

func (c *catalog) exactly(name string) (l *line, exponent int) {
	if l = c.lines[name]; l != nil {
		return l, 0
	}
	for _, p := range prefixes {
		rest, found := strings.CutPrefix(name, p.long)
		if !found {
			rest, found = strings.CutPrefix(name, p.short)
			found = found && rest != "" && (len(rest) <= 3 || rest[0] < 'a')
		}
		if found && c.prefixed[rest] && !slices.Contains(notUnits[:], name) {
			return c.lines[rest], p.exponent
		}
	}
	return nil, 0
}

// define returns the unit that has the i-th of the sizes in the i-th convention, and otherwise the first.
func (c *catalog) define(sizes []string) (u Unit) {
	for i, text := range sizes {
		fields := strings.Fields(text)
		size, _ := new(big.Rat).SetString(fields[0])
		choice := sized(size)
		for _, field := range fields[1:] {
			name, exponent, _ := strings.Cut(field, "^")
			power, err := strconv.Atoi(exponent)
			if err != nil {
				power = 1
			}
			choice = choice.Times(c.named(name), power)
		}
		if i == 0 {
			u = choice
		}
		u.sizes[i] = choice.sizes[i]
	}
	return u
}
