package site

import (
	"bytes"
	"hash/crc32"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/reckon/reckon/internal/render/report/outline"
)

func (p *proofPage) figures(list []outline.Figure) {
	for _, f := range list {
		svg, address := f.Images["svg"], outline.Address(f.Path)+".svg"
		if p.Live != nil {
			address += "?" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(svg)), 36)
		}
		class := "drawing" // which a dark page may invert, as it must not a photograph
		if bytes.Contains(svg, []byte("<image ")) {
			class = "picture"
		}
		p.printf(`<figure><a href="%s"><img class="%s" src="%[1]s" alt="%[3]s"%s></a><figcaption>%[3]s <span class="formats"><a href="%[1]s">SVG</a>`,
			address, class, f.Caption, sizeOf(svg))
		for _, format := range p.outline.OtherFormats[f.Path] {
			p.printf(` <a href="%s.%s">%s</a>`, outline.Address(f.Path), format, strings.ToUpper(format))
		}
		p.put("</span></figcaption></figure>\n")
	}
}

// sizeOf returns the attributes that give a drawing's size in pixels, so that the text does not jump as it loads.
func sizeOf(svg []byte) (size markup) {
	tokens := html.NewTokenizer(bytes.NewReader(svg))
	tokens.Next()
	for _, a := range tokens.Token().Attr {
		points, err := strconv.ParseFloat(strings.TrimSuffix(a.Val, "pt"), 64)
		if err == nil && (a.Key == "width" || a.Key == "height") {
			size += format(` %s="%.0f"`, a.Key, points*4/3)
		}
	}
	return size
}
