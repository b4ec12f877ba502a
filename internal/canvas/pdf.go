package canvas

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

func (d *Drawing) pdf() ([]byte, error) {
	width, height := float64(d.page.Dx())/grid, float64(d.page.Dy())/grid
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: width, Ht: height}})
	epoch := time.Unix(0, 0).UTC()
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	doc.AddPage()
	doc.SetFillColor(0xff, 0xff, 0xff)
	doc.Rect(0, 0, width, height, "F")

	fromPage := affine{a: 1.0 / grid, d: -1.0 / grid, e: float64(-d.page.Min.X) / grid, f: float64(d.page.Max.Y) / grid}.String()
	opacity := uint8(0xff)
	paint := func(c color.NRGBA, operators []byte) {
		if c.A != opacity {
			opacity = c.A
			doc.SetAlpha(float64(c.A)/0xff, "Normal")
		}
		if operators != nil {
			rgb := fmt.Sprintf("%.3f %.3f %.3f", float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff)
			doc.RawWriteStr(fmt.Sprintf("q %s cm %s rg %[2]s RG %s Q", fromPage, rgb, operators))
		}
	}
	for i, m := range d.marks {
		switch m := m.(type) {
		case *shape:
			if m.width == 0 {
				paint(m.color, append(appendOperators(nil, m.path, 0), 'f'))
				continue
			}
			style := fmt.Appendf(nil, "1 j %d w %v %d d ", m.width, m.dashes, m.dashOffset)
			paint(m.color, append(appendOperators(style, m.path, 0), 'S'))
		case *lettering:
			operators := fmt.Appendf(nil, "%s cm ", m.matrix)
			for _, g := range m.glyphs {
				operators = append(appendOperators(operators, g.path, g.x), "f\n"...)
			}
			paint(m.color, operators)
		case *raster:
			paint(color.NRGBA{A: 0xff}, nil)
			if err := embed(doc, i, m.image, m.bounds.Sub(d.page.Min)); err != nil {
				return nil, err
			}
		}
	}
	var b bytes.Buffer
	err := doc.Output(&b)
	return b.Bytes(), err
}

func appendOperators(b []byte, path []segment, shift int) []byte {
	for _, s := range path {
		for _, p := range s.points {
			b = append(strconv.AppendInt(b, int64(p.X+shift), 10), ' ')
			b = append(strconv.AppendInt(b, int64(p.Y), 10), ' ')
		}
		operator := s.verb - 'A' + 'a'
		if s.verb == 'Z' {
			operator = 'h'
		}
		b = append(b, operator, '\n')
	}
	return b
}

func embed(doc *fpdf.Fpdf, number int, img image.Image, at image.Rectangle) error {
	shallow := image.NewNRGBA(img.Bounds()) // fpdf takes only 8 bits to a channel
	draw.Draw(shallow, shallow.Rect, img, shallow.Rect.Min, draw.Src)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, shallow); err != nil {
		return err
	}
	name, options := strconv.Itoa(number), fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	doc.RegisterImageOptionsReader(name, options, &encoded)
	doc.ImageOptions(name, float64(at.Min.X)/grid, float64(at.Min.Y)/grid, float64(at.Dx())/grid, float64(at.Dy())/grid, false, options, 0, "")
	return doc.Error()
}
