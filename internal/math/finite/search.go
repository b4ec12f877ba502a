package finite

import "math"

const (
	// enough is the relative error at which a search stops.
	enough = 1e-9
	// allowance is the least relative error claimed: the slope that is compared
	// with the estimate has been rounded too.
	allowance = 1e-8
)

// A search walks down the ladder for one output, and keeps the fits that matter.
type search struct {
	*line
	output int

	top     *fit    // the first at whose steps the function is defined
	local   *fit    // the first of those with steps no larger than x
	closest *fit    // the one with the least error
	first   *fit    // the first that was good enough, and confirmed
	best    *fit    // the best such
	rival   *fit    // one that found a slope which smaller steps contradict
	flat    *fit    // the one at which the function stopped moving
	kink    float64 // a gap between the one-sided slopes that held from rung to rung
}

func (l *line) search(output, from, to int) *search {
	s := &search{line: l, output: output}
	var previous fit
	setbacks, steadyGaps := 0, 0
	for rung := from; rung < to && l.stencil(rung) != nil && !s.isDone(); rung++ {
		f, ok := l.fit(output, l.stencil(rung))
		if !ok {
			continue
		}
		if s.top == nil {
			s.top = &f
		}
		if s.local == nil && (l.x == 0 || l.isLocal(f)) {
			s.local = &f
		}
		if f.isFlat() && (s.best != nil || l.confirm(output, &f)) {
			s.flat = &f
			break
		}
		if steadyGaps++; math.Abs(f.gap-previous.gap) >= 0.01*f.gap || f.error > 4*f.gap {
			steadyGaps = 0
		} else if steadyGaps >= 2 {
			s.kink = f.gap
		}
		if s.best != nil && f.error >= previous.error {
			setbacks++
		}
		if previous = f; setbacks == 2 || s.best != nil && !f.agrees(*s.best) {
			break // rounding has taken over
		}
		s.consider(&f)
	}
	return s
}

func (s *search) isDone() bool {
	b := s.best
	return b != nil && b.gap == 0 && (b.error <= enough*math.Abs(b.slope) || b.slope == 0 && s.x == 0)
}

func (s *search) consider(f *fit) {
	worthwhile := s.best == nil || f.error < s.best.error && (f.isSharp() || f.error < s.best.error/30)
	if worthwhile && f.isGood() {
		if !s.confirm(s.output, f) {
			if s.best == nil && !f.isZero() {
				s.rival = f
			}
			return
		}
		if f.isGood() && (s.best == nil || f.error < s.best.error) {
			if s.best = f; s.first == nil {
				s.first = f
			}
		}
	}
	if c := s.closest; c == nil || f.error < c.error {
		if c != nil && c.error < math.Abs(c.slope)/4 && !c.agrees(*f) && math.Abs(c.slope-f.slope) > math.Abs(c.slope)/100 {
			s.rival = c
		}
		s.closest = f
	}
}

func (s *search) result() measurement {
	doubt := tooCoarse
	plateau := s.best == nil && s.flat != nil && !s.fades(s.output, *s.flat)
	switch {
	case s.top == nil:
		return measurement{Estimate: Estimate{Doubt: undefinedNear}}
	case s.kink > 0 && !(s.best != nil && s.best.error < s.kink/2 || plateau && s.flat.error < s.kink/2):
		doubt = kinked
	case s.best != nil && s.rival != nil && !s.best.agrees(*s.rival) && s.best.steps[0] < 1e-3*s.scale():
		doubt = twoSlopes // at such steps, a term of the function may have stalled on its last digit
	case s.best != nil:
		return measurement{Estimate: Estimate{Value: s.best.slope, Error: s.best.error + s.leeway()}, first: *s.first}
	case plateau:
		return measurement{Estimate: Estimate{Error: s.flat.error + math.Abs(s.flat.slope)}, first: *s.flat, flat: true, still: s.flat.change == 0}
	case s.creepsToZero():
		return measurement{Estimate: Estimate{Error: 2*s.closest.error + 1e-12*s.local.variation}, first: *s.local}
	case s.rival != nil || s.closest != nil && !s.closest.isLimitedByRounding():
		doubt = unsettled
	}
	f := s.closest
	if f == nil {
		f = s.top
	}
	return measurement{Estimate: Estimate{Value: f.slope, Error: f.error, Doubt: doubt}}
}

// creepsToZero recognizes a zero slope where the second derivative jumps, as for
// max(x, 0)² at 0. There the error shrinks no faster than the slopes close by,
// so it is measured against those further out.
func (s *search) creepsToZero() bool {
	c := s.closest
	return c != nil && s.local != nil && s.rival == nil && c.steps[0] < s.local.steps[0] &&
		c.isZero() && c.error <= sharp*s.local.variation
}

// leeway is the rounding error that a correct formula for the slope may have.
// It includes what a few roundings of x do to the slope, as far as that leaves
// the test sharp.
func (s *search) leeway() float64 {
	slope, nearby := math.Abs(s.best.slope), s.first.variation
	moved := math.Abs(64 * eps * s.x / s.best.steps[span-1] * s.best.bend)
	leeway := allowance*slope + min(moved, max(sharp/8*slope, enough*nearby))
	if !s.best.isSharp() {
		leeway += 1e-12 * nearby
	}
	return leeway
}
