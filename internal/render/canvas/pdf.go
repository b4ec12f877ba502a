package canvas

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strconv"
)

// pdf writes the file itself, with no dates. gonum's PDF library stores
// pictures of equal width in a different order on every run.
func (d *Drawing) pdf() []byte {
	var file pdfFile
	var content, pictures, opacities []byte
	fromGrid := affine{a: 1.0 / grid, d: -1.0 / grid, e: float64(-d.bounds.Min.X) / grid, f: float64(d.bounds.Max.Y) / grid}
	content = fmt.Appendf(content, "%s cm 1 j 1 g %d %d %d %d re f\n", fromGrid, d.bounds.Min.X, d.bounds.Min.Y, d.bounds.Dx(), d.bounds.Dy())

	var declared [0x100]bool
	paint := func(c color.NRGBA, operator string) {
		content = fmt.Appendf(content, "%.3f %.3f %.3f %s ", float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff, operator)
		if c.A == 0xff {
			return
		}
		content = fmt.Appendf(content, "/A%d gs ", c.A)
		if !declared[c.A] {
			declared[c.A] = true
			opacities = fmt.Appendf(opacities, "/A%d <</ca %.3f /CA %.3[2]f>> ", c.A, float64(c.A)/0xff)
		}
	}
	for _, m := range d.marks {
		content = append(content, "q "...)
		switch m := m.(type) {
		case *shape:
			if m.width == 0 {
				paint(m.color, "rg")
				content = append(appendOperators(content, m.path, 0), "f "...)
			} else {
				paint(m.color, "RG")
				content = fmt.Appendf(content, "%d w %v %d d ", m.width, m.dashes, m.dashOffset)
				content = append(appendOperators(content, m.path, 0), "S "...)
			}
		case *lettering:
			paint(m.color, "rg")
			content = fmt.Appendf(content, "%s cm ", m.matrix)
			for _, g := range m.glyphs {
				content = append(appendOperators(content, g.path, g.x), "f "...)
			}
		case *raster:
			r, number := m.bounds, file.picture(m.image)
			pictures = fmt.Appendf(pictures, "/I%d %[1]d 0 R ", number)
			content = fmt.Appendf(content, "%d 0 0 %d %d %d cm /I%d Do ", r.Dx(), -r.Dy(), r.Min.X, r.Max.Y, number)
		}
		content = append(content, "Q\n"...)
	}

	contents := file.stream("", content)
	page := file.object("<</Type /Page /Parent %d 0 R /MediaBox [0 0 %g %g] /Contents %d 0 R /Resources <</XObject <<%s>> /ExtGState <<%s>>>>>>",
		contents+2, float64(d.bounds.Dx())/grid, float64(d.bounds.Dy())/grid, contents, pictures, opacities)
	pages := file.object("<</Type /Pages /Kids [%d 0 R] /Count 1>>", page)
	return file.finish(file.object("<</Type /Catalog /Pages %d 0 R>>", pages))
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

// A pdfFile is a list of objects, numbered from 1.
type pdfFile struct {
	bytes   []byte
	offsets []int
}

func (f *pdfFile) object(format string, args ...any) (number int) {
	if f.bytes == nil {
		f.bytes = []byte("%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")
	}
	f.offsets = append(f.offsets, len(f.bytes))
	f.bytes = fmt.Appendf(f.bytes, "%d 0 obj\n%s\nendobj\n", len(f.offsets), fmt.Sprintf(format, args...))
	return len(f.offsets)
}

func (f *pdfFile) stream(entries string, data []byte) (number int) {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write(data)
	w.Close()
	return f.object("<<%s /Filter /FlateDecode /Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

func (f *pdfFile) picture(img image.Image) (number int) {
	pixels := image.NewNRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, pixels.Rect.Min, draw.Src)
	var rgb, alpha []byte
	for i := 0; i < len(pixels.Pix); i += 4 {
		rgb, alpha = append(rgb, pixels.Pix[i:i+3]...), append(alpha, pixels.Pix[i+3])
	}
	entries := fmt.Sprintf("/Subtype /Image /Width %d /Height %d /BitsPerComponent 8 /ColorSpace", pixels.Rect.Dx(), pixels.Rect.Dy())
	mask := ""
	if !pixels.Opaque() {
		mask = fmt.Sprintf(" /SMask %d 0 R", f.stream(entries+" /DeviceGray", alpha))
	}
	return f.stream(entries+" /DeviceRGB"+mask, rgb)
}

func (f *pdfFile) finish(catalog int) []byte {
	b := fmt.Appendf(f.bytes, "xref\n0 %d\n0000000000 65535 f \n", len(f.offsets)+1)
	for _, offset := range f.offsets {
		b = fmt.Appendf(b, "%010d 00000 n \n", offset)
	}
	return fmt.Appendf(b, "trailer\n<</Size %d /Root %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(f.offsets)+1, catalog, len(f.bytes))
}
