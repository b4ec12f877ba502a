package main

import (
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/contours"
	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/spectral"
	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/fixtures"
	. "github.com/reckon/reckon/verify"
)

// eigentones finds the few shapes of which the pitch contours are made.
func eigentones(c *Chapter) {
	syllables := Must(fixtures.MandarinSyllables())
	X := syllables.Pitch
	n, moments := X.Dims()

	s := c.Section("2")
	s.Cites(`matrix of {} by {}`, "the post's own data, which we could not find")
	s.Ignores(`CC BY {}`, "the version of a licence")
	s.Says(`{} isolated syllables`, n)
	s.Says(`at {} moments`, moments)

	var byTone []*mat.Dense
	var sizes []int
	var summaries []linear.Row
	tones := upTo(slices.Max(syllables.Tones))
	for _, tone := range tones {
		curves := Must(contours.Select(X, syllables.Tones, tone))
		mean := linear.Mean(curves)
		byTone, sizes = append(byTone, curves), append(sizes, len(linear.Rows(curves)))
		summaries = append(summaries, linear.Row{mean[0], slices.Min(mean), mean[moments-1]})
	}
	s.Table(labels(tones), []string{"syllables"}, sizes)
	s.Table(labels(tones), []string{"start", "lowest", "end"}, Rounded(summaries))

	basis := Must(contours.Analyze(X, toneShapes))
	polynomials, cosines := basis.Polynomials()
	errors := basis.Errors(X)
	s.Says(`first {} eigenvectors`, Given(toneShapes))
	s.Table(labels(upTo(toneShapes)), []string{"eigenvalue", "cosine", "error"}, Rounded(linear.Matrix(basis.Values, cosines, errors).T()))

	svd := Must(Must(spectral.Decompose(linear.Centered(X))).Truncate(toneShapes))
	s.Equal("the eigentones are right singular vectors of the centered contours", basis.Vectors, UpToSign(svd.V))

	s.Figure("mean-tones",
		"The mean contour of each tone: level, rising, low and falling.",
		func() *plot.Plot { return meanTones(byTone) })
	s.Figure("eigentones",
		"Each eigenvector beside the orthonormal polynomial of one degree less than its rank. The first three are close; the last two are not.",
		func() *plot.Plot { return eigentoneShapes(basis.Vectors, polynomials) })
	s.Figure("tone-fits",
		"The first syllable of each tone (markers) and its fit (lines) by one to five eigentones, then the error over all the syllables.",
		func() *plot.Plot { return toneFits(byTone, basis, errors) })
}
