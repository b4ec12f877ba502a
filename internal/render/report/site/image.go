package site

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
)

const maxImageBytes = 20 << 20

// A picture is one of the manuscript's own images, as a data address, or the reason why it is not shown.
type picture struct {
	address markup
	err     error
}

// A pictureName is a target, and the file that gives it.
type pictureName struct{ file, target string }

func (p *proofPage) image(s *manuscript.Span) {
	key := pictureName{p.text.Files.At(s.Extent.Start).Name, s.Target}
	pic, ok := p.images[key]
	if !ok {
		pic = p.embed(s)
		p.images[key] = pic
	}
	if pic.err == nil {
		p.printf(`<img class="picture" src="%s" alt="%s">`, pic.address, s.Text)
		if len(p.numbers[s]) == 0 {
			return
		}
		p.put(`<small class="description">`)
		p.marked(s, 0)
		p.put("</small>")
		return
	}
	p.put(`<span class="absent">`)
	p.marked(s, 0)
	name := s.Target
	if strings.HasPrefix(name, "data:") {
		name = ""
	}
	p.printf(` <small>Image %s is not shown: %s.</small></span>`, name, pic.err.Error())
}

func (p *proofPage) embed(s *manuscript.Span) picture {
	data, err := p.load(s)
	if err != nil {
		return picture{err: err}
	}
	kind := http.DetectContentType(data)
	if !strings.HasPrefix(kind, "image/") {
		if format := printFormats[kind]; format != "" {
			return picture{err: fmt.Errorf("it is %s, which a page cannot hold; save it as SVG or PNG too, under the same name", format)}
		}
		if kind = "image/svg+xml"; !isSVG(data) {
			return picture{err: errors.New("it is not a picture that a browser can show")}
		}
	}
	return picture{address: markup("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))}
}

var printFormats = map[string]string{"application/pdf": "a PDF", "application/postscript": "PostScript"}

func isSVG(data []byte) bool {
	for d := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := d.RawToken()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start.Name.Local == "svg"
		}
	}
}

var errNoFile = errors.New("there is no such file")

func (p *proofPage) load(s *manuscript.Span) ([]byte, error) {
	target := s.Target
	if header, encoded, ok := strings.Cut(target, ";base64,"); ok && strings.HasPrefix(header, "data:") {
		return base64.StdEncoding.DecodeString(encoded)
	}
	if u, err := url.Parse(target); err == nil && (u.Scheme != "" || u.Host != "") {
		return nil, errors.New("a report loads nothing from the network")
	}
	homes := append(p.homes(p.text.Part), p.Root)
	for _, file := range p.candidates(p.text.Part, s) {
		if data, err := readWithin(file, homes...); err != errNoFile {
			return data, err
		}
	}
	return nil, errNoFile
}

// PictureFiles lists every file in which a picture of the text is looked for.
func (s *Site) PictureFiles(text *manuscript.Part) (files []string) {
	for span := range Spans(text) {
		if span.Kind == manuscript.Image {
			files = append(files, s.candidates(text, span)...)
		}
	}
	return files
}

// homes returns the folder of the root file that a text is a part of, if there is one, and then its own.
func (s *Site) homes(text *manuscript.Part) (folders []string) {
	if len(text.Context) > 0 {
		folders = append(folders, filepath.Dir(text.Context[0].Path))
	}
	return append(folders, filepath.Dir(s.Path(text.Path)))
}

// candidates lists where a picture may be, the likeliest first: from the text's
// homes, from the files that lead to the one that names it, from its folders of pictures, or from the book's root.
func (s *Site) candidates(text *manuscript.Part, image *manuscript.Span) (files []string) {
	names := []string{image.Target}
	if u, err := url.Parse(image.Target); err == nil {
		if u.Scheme != "" || u.Host != "" {
			return nil
		}
		names = append(names, u.Path)
	}
	plain := strings.NewReplacer("{", "", "}", "", `"`, "").Replace(strings.TrimSpace(image.Target)) // LaTeX groups a name with dots or spaces
	switch extension := filepath.Ext(plain); strings.ToLower(extension) {
	case ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp":
		names = append(names, plain)
	case ".pdf", ".eps": // a twin that a browser can show comes first
		stem := strings.TrimSuffix(plain, extension)
		names = append([]string{stem + ".svg", stem + ".png", plain}, names...)
	default: // LaTeX supplies the extension
		for _, extension := range []string{".svg", ".png", ".jpg", ".jpeg", ".PNG", ".JPG", ".pdf", ".eps"} {
			names = append(names, plain+extension)
		}
	}
	folders := s.homes(text)
	for f := text.Files.At(image.Extent.Start); f.Parent != nil; f = f.Parent {
		folders = append(folders, filepath.Dir(f.Path))
	}
	folders = slices.Compact(slices.Concat(folders, text.PictureFolders, []string{s.Root}))
	for _, name := range slices.Compact(names) {
		for _, folder := range folders {
			files = append(files, filepath.Join(folder, filepath.FromSlash(name)))
		}
	}
	return files
}

// readWithin reads a plain file, provided that, with every link followed, it lies in one of the folders.
// Its errors hold no path, which would differ from one machine to the next.
func readWithin(file string, folders ...string) ([]byte, error) {
	file, err := filepath.EvalSymlinks(file)
	if err != nil {
		return nil, errNoFile
	}
	for _, folder := range folders {
		folder, _ = filepath.EvalSymlinks(folder)
		if relative, err := filepath.Rel(folder, file); err != nil || !filepath.IsLocal(relative) {
			continue
		}
		info, err := os.Stat(file)
		if err != nil || !info.Mode().IsRegular() {
			return nil, errNoFile
		}
		if info.Size() > maxImageBytes {
			return nil, fmt.Errorf("it is larger than %d MB", maxImageBytes>>20)
		}
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, errors.New("it cannot be read")
		}
		return data, nil
	}
	return nil, errors.New("it lies outside the book and the manuscript's folder")
}
