// Package album reads a folder of pictures.
package album

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pictures"
)

const (
	maxPixels   = 1 << 26
	maxPictures = 5000
)

// Load reads a folder that has a subfolder of PGM, PNG or JPEG pictures for each
// subject. Names are sorted by their numbers, so 2 comes before 10. Hidden files
// and files of other kinds are passed over.
func Load(folder fs.FS) (pictures.Collection, error) {
	names, err := fs.Glob(folder, "[^.]*/[^.]*")
	if err != nil {
		return pictures.Collection{}, err
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return !slices.Contains([]string{".pgm", ".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(name)))
	})
	switch {
	case len(names) == 0:
		return pictures.Collection{}, errors.New("no subfolder holds a PGM, PNG or JPEG picture; each subject needs a subfolder")
	case len(names) > maxPictures:
		return pictures.Collection{}, fmt.Errorf("there are %d pictures; the limit is %d", len(names), maxPictures)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(names)

	var c pictures.Collection
	for i, name := range names {
		img, err := readGray(folder, name)
		if err != nil {
			return pictures.Collection{}, fmt.Errorf("%s: %w", name, err)
		}
		if size := img.Rect.Size(); i == 0 {
			c.Width, c.Height = size.X, size.Y
		} else if size != image.Pt(c.Width, c.Height) {
			return pictures.Collection{}, fmt.Errorf("%s is %d by %d pixels, but %s is %d by %d", name, size.X, size.Y, names[0], c.Width, c.Height)
		}
		c.Pictures = append(c.Pictures, pictures.Picture{Subject: path.Dir(name), Pixels: img.Pix})
	}
	return c, nil
}

func readGray(folder fs.FS, name string) (*image.Gray, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if config.Width*config.Height > maxPixels {
		return nil, fmt.Errorf("it is %d by %d pixels; the limit is %d in all", config.Width, config.Height, maxPixels)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	gray := image.NewGray(img.Bounds())
	draw.Draw(gray, gray.Rect, img, gray.Rect.Min, draw.Src)
	return gray, nil
}
