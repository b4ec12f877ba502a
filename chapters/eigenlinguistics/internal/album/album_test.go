package album

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
)

func folder(files map[string]string) fstest.MapFS {
	fs := fstest.MapFS{}
	for name, contents := range files {
		fs[name] = &fstest.MapFile{Data: []byte(contents)}
	}
	return fs
}

func TestEveryFormatGivesTheSamePixelsInNumericOrder(t *testing.T) {
	img := &image.Gray{Pix: []uint8{10, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)}
	var asPNG, asJPEG bytes.Buffer
	png.Encode(&asPNG, img)
	jpeg.Encode(&asJPEG, &image.Gray{Pix: []uint8{128, 128}, Stride: 2, Rect: img.Rect}, nil)
	c, err := Load(folder(map[string]string{
		"s10/1.JPG":     asJPEG.String(),
		"s2/10.png":     asPNG.String(),
		"s2/1.pgm":      "P5 2 1 255\n\x0a\xff",
		"s2/2.PGM":      "P2\r\n# a comment\r\n2 1\r\n51\r\n2 51",
		"s2/3.pgm":      "P5\n2 1\n65535\n\x0a\x0a\xff\xff",
		"s2/4.pgm":      "P2\r# a comment\r2 1\r51\r2 51# another",
		"s2/._1.pgm":    "a resource fork",
		"s2/notes.txt":  "not a picture",
		".hidden/1.pgm": "not a subject",
		"README":        "",
	}))
	const want = "{2 1 [{s2 [10 255]} {s2 [10 255]} {s2 [10 255]} {s2 [10 255]} {s2 [10 255]} {s10 [128 128]}]}"
	if got := fmt.Sprint(c); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestBadPicturesAreNamed(t *testing.T) {
	for cause, contents := range map[string]string{
		"a/2.pgm: pixel 2 of 2: unexpected EOF":           "P5 2 1 255\n\x00",
		"a/2.pgm: pixel 1 of 2: it is brighter":           "P2 2 1 9\n10 1",
		"a/2.pgm: the PGM header: unexpected '-'":         "P2 -2 1 9\n",
		"a/2.pgm: the PGM header gives 99999 by 99999":    "P5 99999 99999 255\n",
		"a/2.pgm: image: unknown format":                  "",
		"a/2.pgm is 1 by 2 pixels, but a/1.pgm is 2 by 1": "P2 1 2 9\n1 1",
	} {
		_, err := Load(folder(map[string]string{"a/1.pgm": "P2 2 1 9\n1 1", "a/2.pgm": contents}))
		lineartest.Refused(t, err, cause)
	}
	_, err := Load(folder(map[string]string{"1.pgm": "P2 2 1 9\n1 1"}))
	lineartest.Refused(t, err, "each subject needs a subfolder")
}
