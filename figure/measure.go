package figure

import (
	"sync"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A measurer remembers the size of each text, since gonum measures a label
// again for every step of a layout.
type measurer struct {
	text.Handler
	boxes sync.Map // of measuredText to [3]vg.Length
}

type measuredText struct {
	text string
	font font.Font
}

func (m *measurer) Box(s string, f font.Font) (width, height, depth vg.Length) {
	if known, ok := m.boxes.Load(measuredText{s, f}); ok {
		box := known.([3]vg.Length)
		return box[0], box[1], box[2]
	}
	width, height, depth = m.Handler.Box(s, f)
	m.boxes.Store(measuredText{s, f}, [3]vg.Length{width, height, depth})
	return width, height, depth
}
