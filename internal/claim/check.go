package claim

// CheckKind tells the checks that read no text apart.
type CheckKind string

const (
	Property   CheckKind = "property"   // a statement, or two computations that must agree
	Derivative CheckKind = "derivative" // a coded derivative against finite differences
)

// A Check supports something that the book asserts without printing a number.
// It has either Probes, or Got and Want, or else it is the statement True.
type Check struct {
	Place
	Source Source
	Name   string
	Kind   CheckKind

	True bool

	Got  Array
	Want *Value // Exact or Within

	Probes []Probe
	Curve  []Step // by decreasing size
}

// A Probe is one component of a derivative at one point.
type Probe struct {
	Label    string // which component, at which point
	Coded    float64
	Estimate float64
	Error    float64 // a bound on the error of Estimate
	Doubt    string  // why Estimate cannot be trusted, if it cannot
}

// A Step is the error of a plain central difference at one step size. It is
// free of rounding noise: an error below the noise floor is given as the floor.
type Step struct {
	Size    float64
	Error   float64
	Clipped bool // Error is the floor
}
