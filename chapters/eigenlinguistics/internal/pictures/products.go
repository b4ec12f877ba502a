package pictures

import (
	"runtime"
	"sync"

	"gonum.org/v1/gonum/mat"
)

// Nearly all the work is in the dot products of pictures. Pixels are bytes, so
// these are taken in whole numbers, which are exact in any order and on any
// machine, and three at a time: with B = 2²¹, the B² place of
//
//	(a₀ + a₁B + a₂B²)(b₂ + b₁B + b₀B²)
//
// holds a₀b₀ + a₁b₁ + a₂b₂. Ten such words add up before a place overflows.
const (
	place       = 21
	runWords    = 10
	stripRuns   = 32 // so that a strip of every picture stays in the cache
	stripPixels = 3 * runWords * stripRuns
)

// maxWorkers bounds the memory, since each worker sums into a table of its own.
const maxWorkers = 8

// A strip is a stretch of one picture, three pixels to a word.
type strip [stripRuns][runWords]uint64

// pack fills the strip from the start of the pixels, in rising or falling places.
func (s *strip) pack(pixels []uint8, falling bool) {
	var padded [stripPixels]uint8
	copy(padded[:], pixels)
	for i := range stripRuns * runWords {
		low, middle, high := uint64(padded[3*i]), uint64(padded[3*i+1]), uint64(padded[3*i+2])
		if falling {
			low, high = high, low
		}
		s[i/runWords][i%runWords] = low | middle<<place | high<<(2*place)
	}
}

func (s *strip) dot(falling *strip) (sum uint64) {
	for i := range s {
		a, b := &s[i], &falling[i]
		word := a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5] + a[6]*b[6] + a[7]*b[7] + a[8]*b[8] + a[9]*b[9]
		sum += word >> (2 * place) & (1<<place - 1)
	}
	return sum
}

// products returns the dot product of each picture of rows with each of
// columns. If the two are the same list, half the work is saved.
func products(rows, columns []Picture) *mat.Dense {
	symmetric := len(rows) == len(columns) && &rows[0] == &columns[0]
	shares := make([]*mat.Dense, min(runtime.GOMAXPROCS(0), maxWorkers))
	var group sync.WaitGroup
	for worker := range shares {
		shares[worker] = mat.NewDense(len(rows), len(columns), nil)
		group.Go(func() {
			var row strip
			packed := make([]strip, len(columns))
			for start := worker * stripPixels; start < len(rows[0].Pixels); start += len(shares) * stripPixels {
				for j, p := range columns {
					packed[j].pack(p.Pixels[start:], true)
				}
				for i, p := range rows {
					row.pack(p.Pixels[start:], false)
					sums := shares[worker].RawRowView(i)
					if symmetric {
						sums = sums[:i+1]
					}
					for j := range sums {
						sums[j] += float64(int64(row.dot(&packed[j])))
					}
				}
			}
		})
	}
	group.Wait()
	result := shares[0]
	for _, share := range shares[1:] {
		result.Add(result, share)
	}
	if symmetric {
		for i := range rows {
			for j := range i {
				result.Set(j, i, result.At(i, j))
			}
		}
	}
	return result
}
