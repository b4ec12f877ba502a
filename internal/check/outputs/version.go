package outputs

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/notebook"
	"github.com/reckon/reckon/internal/math/tex"
)

// A version is a notebook as it is now, or as it was at some commit.
type version struct {
	cells []*cell
	index []slot // every value by size; nil until it is needed
}

// A cell decodes each of its parts once, when it is needed.
type cell struct {
	notebook.Cell
	number int // from 1
	known  valueCache

	source   *string
	values   []value
	literals []float64
}

// A valueCache has the values of each output that has been read, since few change from one version to the next.
type valueCache map[string][]value

// A slot is one value of a cell's outputs.
type slot struct {
	cell *cell
	i    int
}

func (s slot) value() *value { return &s.cell.values[s.i] }

func readVersion(text string, known valueCache) (*version, error) {
	cells, err := notebook.Cells(text)
	v := &version{}
	for i, c := range cells {
		v.cells = append(v.cells, &cell{Cell: c, number: i + 1, known: known})
	}
	return v, err
}

func (v *version) hasCode() bool {
	return slices.ContainsFunc(v.cells, func(c *cell) bool { return c.Kind == notebook.Code && c.text() != "" })
}

func (v *version) hasRun() bool { return slices.ContainsFunc(v.cells, (*cell).HasRun) }

func (c *cell) text() string {
	if c.source == nil {
		c.source = new(strings.TrimSpace(c.Source()))
	}
	return *c.source
}

// away returns how many cells apart two are: 1 for neighbours.
func (c *cell) away(other *cell) int { return max(c.number-other.number, other.number-c.number) }

// results returns the values in the cell's outputs.
func (c *cell) results() []value {
	if c.values != nil {
		return c.values
	}
	c.values = []value{}
	for _, text := range c.Outputs() {
		values, ok := c.known[text]
		if !ok {
			values = readValues(text)
			c.known[text] = values
		}
		c.values = append(c.values, values...)
	}
	return c.values
}

// The most values that an output may have for a number to be unlikely to come near one by chance.
const (
	shortOutput = 10
	tinyOutput  = 3
)

// hasAtMost reports whether the cell gives no more than n different values.
func (c *cell) hasAtMost(n int) bool {
	var seen []float64
	for _, v := range c.results() {
		if !math.IsNaN(v.x) && !slices.Contains(seen, v.x) {
			if seen = append(seen, v.x); len(seen) > n {
				return false
			}
		}
	}
	return true
}

func (c *cell) givesOneCount() bool { return len(c.results()) == 1 && c.values[0].whole }

// slotsOf lists the values of some cells.
func slotsOf(cells ...*cell) (slots []slot) {
	for _, c := range cells {
		for i := range c.results() {
			slots = append(slots, slot{c, i})
		}
	}
	return slots
}

// codeLiterals returns the numbers in the cell's code, comments apart.
func (c *cell) codeLiterals() []float64 {
	if c.literals != nil || c.Kind != notebook.Code {
		return c.literals
	}
	c.literals = []float64{}
	for line := range strings.Lines(strings.NewReplacer(",", " ", "_", "").Replace(c.text())) {
		code, _, _ := strings.Cut(line, "#")
		for _, t := range tex.LexProse(nil, code, 0) {
			if x, err := strconv.ParseFloat(t.Key, 64); err == nil && t.IsQuantity() {
				c.literals = append(c.literals, x)
			}
		}
	}
	return c.literals
}

func (c *cell) codeHasAny(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(c.text(), word) })
}

// A window is the code cells around a Markdown cell, those before it first.
type window struct {
	nearest []*cell // the first on each side that has results
	others  []*cell // those passed on the way, and those that follow them with no prose between
}

// reach is how many cells a window extends on each side.
const reach = 8

func (v *version) window(around *cell) (w window) {
	for _, step := range [2]int{-1, 1} {
		found := false
		for n := 1; n <= reach; n++ {
			i := around.number - 1 + n*step
			if i < 0 || i >= len(v.cells) || found && v.cells[i].Kind != notebook.Code {
				break
			}
			switch c := v.cells[i]; {
			case c.Kind != notebook.Code:
			case !found && len(c.results()) > 0:
				w.nearest, found = append(w.nearest, c), true
			default:
				w.others = append(w.others, c)
			}
		}
	}
	return w
}

func (w window) all() []*cell { return slices.Concat(w.nearest, w.others) }

// run returns the code cells that stand together just before a cell, or just after it, in their order.
func (v *version) run(beside *cell, before bool) []*cell {
	from, to := beside.number, beside.number
	if before {
		for from, to = from-1, to-1; from > 0 && v.cells[from-1].Kind == notebook.Code; from-- {
		}
	}
	for ; !before && to < len(v.cells) && v.cells[to].Kind == notebook.Code; to++ {
	}
	return v.cells[from:to]
}

// sized returns the values, anywhere in the notebook, whose size is from low to high.
func (v *version) sized(low, high float64) []slot {
	size := func(s slot) float64 { return math.Abs(s.value().x) }
	if v.index == nil {
		v.index = append([]slot{}, slotsOf(v.cells...)...)
		slices.SortFunc(v.index, func(a, b slot) int { return cmp.Compare(size(a), size(b)) })
	}
	find := func(x float64) int {
		i, _ := slices.BinarySearchFunc(v.index, x, func(s slot, x float64) int { return cmp.Compare(size(s), x) })
		return i
	}
	return v.index[find(low):find(high)]
}
