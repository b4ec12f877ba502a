package verify

import (
	"sync"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/render/canvas"
)

type plotFunc func() *plot.Plot

// Figure puts a plot in the section. The name becomes its file name. The
// function runs only for reports; if it fails, that is a finding.
func (s *Section) Figure(name, caption string, draw func() *plot.Plot) {
	c := s.chapter
	c.recorded.Figures = append(c.recorded.Figures, claim.Figure{Place: s.place, Source: caller(), Name: name, Caption: caption})
	c.plots = append(c.plots, draw)
}

// draw gives each figure its images, or its failure. The author's functions may
// share variables, so they run one at a time; only the encoding is parallel.
func (c *Chapter) draw(formats []string) {
	var encoders sync.WaitGroup
	for i, makePlot := range c.plots {
		figure := &c.recorded.Figures[i]
		var p *plot.Plot
		if fault := attempt(func() { p = makePlot() }); fault != nil {
			figure.Failure = fault.Message
			continue
		}
		drawing, err := canvas.Draw(p)
		if err != nil {
			figure.Failure = err.Error()
			continue
		}
		encoders.Go(func() { encode(figure, drawing, formats) })
	}
	encoders.Wait()
}

func encode(figure *claim.Figure, drawing *canvas.Drawing, formats []string) {
	images := map[string][]byte{}
	for _, format := range formats {
		image, err := drawing.Encode(format)
		if err != nil {
			figure.Failure = err.Error()
			return
		}
		images[format] = image
	}
	figure.Images = images
}
