// Package pictures reduces, reconstructs and identifies grey pictures by the
// eigenvectors of their covariance, which it never forms.
package pictures

import (
	"cmp"
	"fmt"
)

// A Picture shows one subject, in grey levels row by row.
type Picture struct {
	Subject string
	Pixels  []uint8
}

// A Collection is a list of pictures of one size.
type Collection struct {
	Width, Height int
	Pictures      []Picture
}

// Split returns the first n pictures of each subject, and the rest. If n is
// zero, it is half of each subject's pictures, rounded up.
func (c Collection) Split(n int) (train, test []Picture) {
	total, seen := map[string]int{}, map[string]int{}
	for _, p := range c.Pictures {
		total[p.Subject]++
	}
	for _, p := range c.Pictures {
		if seen[p.Subject]++; seen[p.Subject] <= cmp.Or(n, (total[p.Subject]+1)/2) {
			train = append(train, p)
		} else {
			test = append(test, p)
		}
	}
	return train, test
}

// Levels returns the pixels as numbers.
func (p Picture) Levels() []float64 {
	levels := make([]float64, len(p.Pixels))
	for i, level := range p.Pixels {
		levels[i] = float64(level)
	}
	return levels
}

func checkSizes(pictures []Picture, pixels int) error {
	for i, p := range pictures {
		if len(p.Pixels) != pixels {
			return fmt.Errorf("picture %d has %d pixels, not %d", i+1, len(p.Pixels), pixels)
		}
	}
	return nil
}
