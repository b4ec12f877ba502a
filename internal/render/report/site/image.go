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
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
)

const maxImageBytes = 20 << 20

// A picture is one of the manuscript's own images, as a data address, or the reason why it is not shown.
type picture struct {
	address markup
	err     error
}

func (p *proofPage) image(s *manuscript.Span) {
	pic, ok := p.images[s.Target]
	if !ok {
		pic = p.embed(s.Target)
		p.images[s.Target] = pic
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

func (p *proofPage) embed(target string) picture {
	data, err := p.load(target)
	if err != nil {
		return picture{err: err}
	}
	kind := http.DetectContentType(data)
	if !strings.HasPrefix(kind, "image/") {
		if kind = "image/svg+xml"; !isSVG(data) {
			return picture{err: errors.New("it is not a picture that a browser can show")}
		}
	}
	return picture{address: markup("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))}
}

func isSVG(data []byte) bool {
	for d := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := d.RawToken()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start.Name.Local == "svg"
		}
	}
}

var errNoFile = errors.New("there is no such file")

func (p *proofPage) load(target string) ([]byte, error) {
	if header, encoded, ok := strings.Cut(target, ";base64,"); ok && strings.HasPrefix(header, "data:") {
		return base64.StdEncoding.DecodeString(encoded)
	}
	names := []string{target}
	if u, err := url.Parse(target); err == nil {
		if u.Scheme != "" || u.Host != "" {
			return nil, errors.New("a report loads nothing from the network")
		}
		names = append(names, u.Path)
	}
	if filepath.Ext(target) == "" { // as LaTeX allows
		names = append(names, target+".svg", target+".png", target+".jpg", target+".jpeg")
	}
	home := filepath.Dir(p.Path(p.text.Path))
	for _, name := range names {
		for _, base := range []string{home, p.Root} {
			if data, err := readWithin(filepath.Join(base, filepath.FromSlash(name)), home, p.Root); err != errNoFile {
				return data, err
			}
		}
	}
	return nil, errNoFile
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
