package verify

import (
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/internal/claim"
)

type plotFunc func() *plot.Plot

// Figure puts a plot in the section. The name becomes its file name. The
// function runs only for reports; if it fails, that is a finding.
func (s *Section) Figure(name, caption string, draw func() *plot.Plot) {
	c := s.chapter
	c.recorded.Figures = append(c.recorded.Figures, claim.Figure{Place: s.place, Source: caller(), Name: name, Caption: caption})
	c.plots = append(c.plots, draw)
}

func (c *Chapter) draw(formats []string) { panic("pending") }
