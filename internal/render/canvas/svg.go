package canvas

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strconv"
	"strings"
)

func (d *Drawing) svg() ([]byte, error) {
	var w svgWriter
	for _, m := range d.marks {
		switch m := m.(type) {
		case *shape:
			w.shape(m)
		case *lettering:
			w.lettering(m)
		case *raster:
			if err := w.raster(m); err != nil {
				return nil, err
			}
		}
	}
	w.group("")
	p := d.bounds
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%gpt" height="%gpt" viewBox="%d %d %d %d" stroke-linejoin="round">`+
		"\n<defs>\n%s</defs>\n<rect %s fill=\"#fff\"/>\n%s</svg>\n",
		float64(p.Dx())/grid, float64(p.Dy())/grid, p.Min.X, p.Min.Y, p.Dx(), p.Dy(), &w.defs, position(p), &w.body), nil
}

type svgWriter struct {
	defs, body bytes.Buffer
	defined    map[string]bool
	style      string // of the open group
}

// group lets consecutive marks of one style share its attributes.
func (w *svgWriter) group(style string) {
	if style == w.style {
		return
	}
	if w.style != "" {
		w.body.WriteString("</g>\n")
	}
	if w.style = style; style != "" {
		w.body.WriteString("<g " + style + ">\n")
	}
}

func (w *svgWriter) shape(s *shape) {
	style := paint("fill", s.color)
	if s.width > 0 {
		style = fmt.Sprintf(`fill="none" %s stroke-width="%d"`, paint("stroke", s.color), s.width)
		if len(s.dashes) > 0 {
			style += fmt.Sprintf(` stroke-dasharray="%s" stroke-dashoffset="%d"`, strings.Trim(fmt.Sprint(s.dashes), "[]"), s.dashOffset)
		}
	}
	w.group(style)
	w.body.WriteString(`<path d="`)
	w.body.Write(appendPath(w.body.AvailableBuffer(), s.path))
	w.body.WriteString("\"/>\n")
}

// lettering draws outlines, and lays the text itself over them unseen, to be
// searched, selected and read aloud.
func (w *svgWriter) lettering(l *lettering) {
	w.group(fmt.Sprintf(`%s font-size="%d"`, paint("fill", l.color), l.em))
	fmt.Fprintf(&w.body, `<g transform="matrix(%s)">`, l.matrix)
	for _, g := range l.glyphs {
		if w.defined == nil {
			w.defined = map[string]bool{}
		}
		if !w.defined[g.id] {
			w.defined[g.id] = true
			fmt.Fprintf(&w.defs, "<path id=\"%s\" d=\"%s\"/>\n", g.id, g.svg)
		}
		fmt.Fprintf(&w.body, `<use xlink:href="#%s" x="%d"/>`, g.id, g.x)
	}
	fmt.Fprintf(&w.body, `<text opacity="0" textLength="%d">`, l.advance)
	xml.EscapeText(&w.body, []byte(l.text))
	w.body.WriteString("</text></g>\n")
}

func (w *svgWriter) raster(r *raster) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, r.image); err != nil {
		return err
	}
	w.group("")
	rendering := ""
	if r.bounds.Dx() > 3*grid*r.image.Bounds().Dx() {
		rendering = ` image-rendering="optimizeSpeed" style="image-rendering:pixelated"` // large pixels are the cells of a table
	}
	fmt.Fprintf(&w.body, "<image %s preserveAspectRatio=\"none\"%s xlink:href=\"data:image/png;base64,%s\"/>\n",
		position(r.bounds), rendering, base64.StdEncoding.EncodeToString(encoded.Bytes()))
	return nil
}

func position(r image.Rectangle) string {
	return fmt.Sprintf(`x="%d" y="%d" width="%d" height="%d"`, r.Min.X, r.Min.Y, r.Dx(), r.Dy())
}

func paint(attribute string, c color.NRGBA) string {
	s := fmt.Sprintf(`%s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xff {
		s += fmt.Sprintf(` %s-opacity="%.3f"`, attribute, float64(c.A)/0xff)
	}
	return s
}

// String lists the six entries as both SVG and PDF take them.
func (m affine) String() string {
	var entries []string
	for _, x := range []float64{m.a, m.b, m.c, m.d, m.e, m.f} {
		entries = append(entries, strconv.FormatFloat(x, 'f', -1, 64))
	}
	return strings.Join(entries, " ")
}

// appendPath writes path data in relative coordinates, which are the shorter.
func appendPath(b []byte, path []segment) []byte {
	var at, start image.Point
	for _, s := range path {
		b = append(b, s.verb-'A'+'a')
		for i, p := range s.points {
			for j, n := range [2]int{p.X - at.X, p.Y - at.Y} {
				if n >= 0 && i+j > 0 {
					b = append(b, ' ')
				}
				b = strconv.AppendInt(b, int64(n), 10)
			}
		}
		if s.verb == 'Z' {
			at = start
		} else if at = s.points[len(s.points)-1]; s.verb == 'M' {
			start = at
		}
	}
	return b
}
