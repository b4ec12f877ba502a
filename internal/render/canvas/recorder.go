package canvas

import (
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A recorder is a vg.Canvas that records marks. That interface returns no errors,
// so what cannot be drawn panics, and [Draw] recovers.
type recorder struct {
	state
	saved  []state
	marks  []mark
	labels []pendingLabel // to be placed once the data is drawn
}

type state struct {
	matrix     affine
	color      color.NRGBA
	width      vg.Length
	dashes     []vg.Length
	dashOffset vg.Length
}

func newRecorder() *recorder {
	s := &recorder{state: state{matrix: toGrid}}
	vg.Initialize(s)
	return s
}

// recorderUnder returns the recorder that c draws on, or nil if it draws elsewhere.
func recorderUnder(c vg.Canvas) *recorder {
	switch c := c.(type) {
	case *recorder:
		return c
	case draw.Canvas:
		return recorderUnder(c.Canvas)
	case *draw.Canvas:
		return recorderUnder(c.Canvas)
	}
	return nil
}

func (s *recorder) SetLineWidth(w vg.Length) { s.width = w }

func (s *recorder) SetLineDash(pattern []vg.Length, offset vg.Length) {
	s.dashes, s.dashOffset = slices.Clone(pattern), offset
}

func (s *recorder) SetColor(c color.Color) {
	if c == nil {
		c = color.Black
	}
	s.color = color.NRGBAModel.Convert(c).(color.NRGBA)
}

func (s *recorder) Rotate(angle float64) {
	sin, cos := math.Sincos(angle)
	s.matrix = s.matrix.times(affine{a: cos, b: sin, c: -sin, d: cos})
}

func (s *recorder) Translate(by vg.Point) {
	s.matrix = s.matrix.times(affine{a: 1, d: 1, e: float64(by.X), f: float64(by.Y)})
}

func (s *recorder) Scale(x, y float64) { s.matrix = s.matrix.times(affine{a: x, d: y}) }

func (s *recorder) Push() { s.saved = append(s.saved, s.state) }

func (s *recorder) Pop() {
	last := len(s.saved) - 1
	s.state, s.saved = s.saved[last], s.saved[:last]
}

func (s *recorder) Fill(path vg.Path) { s.add(path, pen{color: s.color}) }

func (s *recorder) Stroke(path vg.Path) {
	if s.width <= 0 {
		return
	}
	scale := math.Sqrt(math.Abs(s.matrix.a*s.matrix.d - s.matrix.b*s.matrix.c))
	length := func(l vg.Length) int { return Round(float64(l) * scale) }
	p := pen{color: s.color, width: max(1, length(s.width)), dashOffset: length(s.dashOffset)}
	for _, dash := range s.dashes {
		p.dashes = append(p.dashes, max(1, length(dash)))
	}
	s.add(path, p)
}

func (s *recorder) DrawImage(r vg.Rectangle, img image.Image) {
	if bounds := s.matrix.cover(r); !bounds.Empty() && !img.Bounds().Empty() {
		s.marks = append(s.marks, &raster{img, bounds})
	}
}

func (s *recorder) add(path vg.Path, p pen) {
	t := tracer{matrix: s.matrix, path: make([]segment, 0, len(path))}
	for _, c := range path {
		t.trace(c)
	}
	if len(t.path) > 1 && p.color.A > 0 {
		s.marks = append(s.marks, &shape{t.path, p})
	}
}

// A tracer turns a vg.Path into segments on the grid.
type tracer struct {
	matrix affine
	path   []segment
	at     vg.Point
}

func (t *tracer) trace(c vg.PathComp) {
	switch {
	case c.Type == vg.MoveComp:
		t.step('M', c.Pos)
	case c.Type == vg.LineComp:
		t.line(c.Pos)
	case c.Type == vg.ArcComp:
		t.arc(c)
	case c.Type == vg.CloseComp:
		if len(t.path) > 0 {
			t.path = append(t.path, segment{verb: 'Z'})
		}
	case len(c.Control) == 1:
		toward := func(end vg.Point) vg.Point { return end.Add(c.Control[0].Scale(2)).Scale(1.0 / 3) }
		t.step('C', toward(t.at), toward(c.Pos), c.Pos)
	default:
		t.step('C', c.Control[0], c.Control[1], c.Pos)
	}
}

func (t *tracer) line(to vg.Point) {
	switch {
	case len(t.path) == 0:
		t.step('M', to)
	case t.matrix.point(to) != t.matrix.point(t.at):
		t.step('L', to)
	}
}

// arc draws a cubic for each quarter turn or less.
func (t *tracer) arc(c vg.PathComp) {
	sweep := max(-2*math.Pi, min(c.Angle, 2*math.Pi))
	pieces := max(1, Round(math.Abs(sweep)/(math.Pi/2)+0.49))
	turn := sweep / float64(pieces)
	reach := vg.Length(math.Tan(turn/4) * 4 / 3)
	rim := func(i int) (point, tangent vg.Point) {
		sin, cos := math.Sincos(c.Start + float64(i)*turn)
		spoke := vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(c.Radius)
		return c.Pos.Add(spoke), vg.Point{X: -spoke.Y, Y: spoke.X}.Scale(reach)
	}
	from, leaving := rim(0)
	t.line(from)
	for i := range pieces {
		to, arriving := rim(i + 1)
		t.step('C', from.Add(leaving), to.Sub(arriving), to)
		from, leaving = to, arriving
	}
}

func (t *tracer) step(verb byte, points ...vg.Point) {
	s := segment{verb, make([]image.Point, len(points))}
	for i, p := range points {
		s.points[i], t.at = t.matrix.point(p), p
	}
	t.path = append(t.path, s)
}
