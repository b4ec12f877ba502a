package run

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
)

// completeFigure gives a foreign program's figure the SVG that reports show, by
// framing its PNG or JPEG if need be.
func completeFigure(b *book.Book, f *claim.Figure, asked []string) {
	if f.Failure = wire.WithoutRoot(b.Root, f.Failure); f.Failure != "" || len(asked) == 0 {
		return
	}
	if svg := f.Images["svg"]; len(svg) > 0 {
		if !bytes.Contains(svg, []byte("<svg")) {
			f.Failure = "its SVG has no <svg> element"
		}
		return
	}
	for _, picture := range [][]byte{f.Images["png"], f.Images["jpeg"]} {
		if size, format, err := image.DecodeConfig(bytes.NewReader(picture)); err == nil {
			f.Images["svg"] = fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%gpt" height="%gpt" viewBox="0 0 %[3]d %[4]d">`+
				`<image width="%[3]d" height="%[4]d" href="data:image/%s;base64,%s"/></svg>`+"\n",
				0.75*float64(size.Width), 0.75*float64(size.Height), size.Width, size.Height, format, base64.StdEncoding.EncodeToString(picture))
			return
		}
	}
	f.Failure = "it has no SVG, PNG or JPEG picture that can be read"
}
