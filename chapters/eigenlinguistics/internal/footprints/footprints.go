// Package footprints invents pictures of bare feet on a pressure plate. They
// are synthetic: no real foot lies behind any of them.
package footprints

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pictures"
)

// A pad is a part of the sole, which presses hardest at the middle of an ellipse.
// Lengths are shares of the picture's width, from its center.
type pad struct{ x, y, length, breadth, pressure float64 }

// typical is a foot that points to the right.
var typical = []pad{
	{-0.29, 0.01, 0.115, 0.095, 190},  // heel
	{-0.08, 0.06, 0.200, 0.060, 120},  // outer edge
	{0.12, 0.06, 0.100, 0.085, 140},   // ball, outside
	{0.15, -0.05, 0.095, 0.095, 170},  // ball, inside
	{0.325, -0.10, 0.060, 0.048, 200}, // big toe
	{0.335, -0.01, 0.036, 0.029, 160},
	{0.315, 0.05, 0.033, 0.027, 150},
	{0.280, 0.105, 0.030, 0.025, 140},
	{0.235, 0.15, 0.027, 0.023, 130},
}

// Generate returns so many prints of each of so many feet, the same for the same seed.
func Generate(seed uint64, feet, prints, width, height int) pictures.Collection {
	c := pictures.Collection{Width: width, Height: height, Pictures: make([]pictures.Picture, feet*prints)}
	var group sync.WaitGroup
	for i := range feet {
		group.Go(func() {
			source := rand.NewPCG(seed, uint64(i))
			random := rand.New(source)
			foot := vary(typical, random, 1)
			for j := range prints {
				pixels := grain(source, width*height)
				for _, p := range vary(foot, random, 0.42) { // no two steps are quite alike
					p.press(pixels, width, height)
				}
				c.Pictures[i*prints+j] = pictures.Picture{Subject: fmt.Sprint("foot ", i+1), Pixels: pixels}
			}
		})
	}
	group.Wait()
	return c
}

// vary stretches, turns and shifts a foot, and changes each pad a little.
func vary(foot []pad, random *rand.Rand, amount float64) []pad {
	about := func(spread float64) float64 { return amount * spread * (2*random.Float64() - 1) }
	longer, wider, turn, dx, dy := 1+about(0.12), 1+about(0.2), about(0.12), about(0.02), about(0.02)
	varied := make([]pad, len(foot))
	for i, p := range foot {
		varied[i] = pad{
			x:        longer*p.x - turn*p.y + dx + about(0.012),
			y:        wider*p.y + turn*p.x + dy + about(0.012),
			length:   longer * p.length * (1 + about(0.15)),
			breadth:  wider * p.breadth * (1 + about(0.2)),
			pressure: p.pressure * (1 + about(0.25)),
		}
	}
	return varied
}

// grain returns an empty plate, whose sensor adds a little noise to every pixel.
func grain(source *rand.PCG, n int) []uint8 {
	pixels := make([]uint8, n+7)
	for i := 0; i < n; i += 8 {
		binary.LittleEndian.PutUint64(pixels[i:], source.Uint64()&0x0303030303030303)
	}
	return pixels[:n]
}

func (p pad) press(pixels []uint8, width, height int) {
	scale := float64(width)
	x, y := scale*(p.x+0.5), scale*p.y+float64(height)/2
	length, breadth := scale*p.length, scale*p.breadth
	for row := max(0, int(y-breadth)); row < min(height, int(y+breadth)+1); row++ {
		across := (float64(row) - y) / breadth
		for column := max(0, int(x-length)); column < min(width, int(x+length)+1); column++ {
			along := (float64(column) - x) / length
			if rim := along*along + across*across; rim < 1 {
				level := &pixels[row*width+column]
				*level += uint8(min(p.pressure*(1-rim*rim), 255) * float64(255-*level) / 255)
			}
		}
	}
}
