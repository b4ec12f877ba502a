package finite

import "math"

// highestRung has steps of some hundred times x, for slopes that are small beside f.
const highestRung = -7

// A measurement is an estimate, with what its users in this package need besides.
type measurement struct {
	Estimate
	first fit  // the first fit that was good enough, whose steps suit the function
	flat  bool // no step moved the function beyond its rounding
	still bool // nor at all
}

// slope estimates the derivative of one output.
func (l *line) slope(output int) measurement {
	if !isFinite(l.x) || !isFinite(l.centre[output]) {
		return measurement{Estimate: Estimate{Doubt: undefinedHere}}
	}
	s := l.search(output, 0, math.MaxInt)
	if s.mayGainFromLargerSteps() {
		s.adoptLarger(l.search(output, highestRung, 0))
	}
	if l.x != 0 && (s.best != nil && !l.isLocal(*s.best) || s.best == nil && s.flat != nil && !l.isLocal(*s.flat)) {
		return s.reconcile(l.searchLocally(output))
	}
	return s.result()
}

func (s *search) mayGainFromLargerSteps() bool {
	if s.best != nil {
		return !s.best.isSharp() && !s.best.isZero()
	}
	return s.closest != nil && s.rival == nil && s.kink == 0 && s.closest.isLimitedByRounding()
}

func (s *search) adoptLarger(wide *search) {
	if b := wide.best; b != nil && wide.rival == nil && b.agrees(*s.closest) && (s.best == nil || b.error < s.best.error) {
		if s.best = b; s.first == nil {
			s.first = s.closest
		}
	}
}

// isLocal reports whether a fit's steps are not much larger than x.
func (l *line) isLocal(f fit) bool { return f.steps[0] <= 4*math.Abs(l.x) }

// reconcile weighs steps of size 1 against steps of the size of a small x. Both
// are needed: 1e-9 may be nearly zero, or an ordinary length in metres.
func (s *search) reconcile(local *search) measurement {
	near := local.best
	if near == nil {
		near = local.closest
	}
	switch far := s.best; {
	case near == nil || far == nil && near.isFlat():
		return s.result()
	case far == nil:
		return local.result() // the larger steps found the function flat, and so missed its shape
	case near.agrees(*far):
		if near.error < far.error && !far.isSharp() && (local.best != nil || near.error < far.error/1e3) {
			return local.result()
		}
		return s.result()
	case local.best == nil && math.Abs(near.slope-far.slope) <= near.error+far.error+4*far.noise/near.steps[span-1]:
		return s.result() // the noise that the larger steps measured, as in a long sum, swamps the smaller
	case !far.isClean() || s.isCleanBetween():
		return local.result()
	case math.Abs(s.x) < 1e-14 && far.isSharp():
		return s.result() // beside 1, the local steps vanish
	}
	return measurement{Estimate: Estimate{Value: s.best.slope, Error: s.best.error, Doubt: twoSlopes}}
}

func (l *line) searchLocally(output int) *search {
	return l.search(output, l.localRung(), l.localRung()+localRungs)
}

// isCleanBetween reports whether the function is free of noise halfway, in
// magnitude, from x to 1. It is not if a term such as 1 - cos x has stalled at x.
func (s *search) isCleanBetween() bool {
	x := math.Copysign(math.Sqrt(math.Abs(s.x)), s.x)
	centre := defined(s.f, x)
	if len(centre) != len(s.centre) {
		return false
	}
	best := newLine(s.f, x, centre).searchLocally(s.output).best
	return best != nil && best.isClean()
}
