package typeset

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/gob"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/atomicfile"
	"github.com/reckon/reckon/internal/math/tex"
)

// A Request names a formula.
type Request struct {
	Source  string
	Display bool
}

// maxCache is the most bytes that the cache folder keeps.
const maxCache = 128 << 20

// Prepare typesets formulas ahead of their use, on all cores. With a CacheDir, it
// keeps them there under a name, and sets only those that the name's last file lacks.
func (t *Typesetter) Prepare(name string, requests []Request) {
	file := filepath.Join(t.CacheDir, fmt.Sprintf("%.12x", sha256.Sum256([]byte(name))))
	var cached map[Request]bool
	if t.CacheDir != "" {
		cached = t.load(file)
	}
	missing := slices.DeleteFunc(slices.Clone(requests), func(r Request) bool { return cached[r] || len(r.Source) > maxBytes })
	var group sync.WaitGroup
	for share := range slices.Chunk(missing, len(missing)/runtime.GOMAXPROCS(0)+1) {
		group.Go(func() {
			for _, r := range share {
				t.Formula(r.Source, r.Display, nil)
			}
		})
	}
	group.Wait()
	if t.CacheDir != "" && len(missing) > 0 {
		t.save(file, requests)
	}
}

// A cacheFile is stored as a checksum and then its gob.
type cacheFile struct {
	Outlines []string
	Formulas []cachedFormula
}

type cachedFormula struct {
	Request
	Numerals []tex.Extent // with the request, all that the formula follows from
	Formula  Formula      // without its glyphs
	Glyphs   []int        // indices of Outlines
}

//go:embed *.go
var ownSource embed.FS

// codeHash changes with any code that has a part in a formula: this package's, its libraries', or Go's.
var codeHash = sync.OnceValue(func() []byte {
	hash := sha256.New()
	files, _ := ownSource.ReadDir(".")
	for _, f := range files {
		data, _ := ownSource.ReadFile(f.Name())
		hash.Write(data)
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		io.WriteString(hash, (&debug.BuildInfo{GoVersion: info.GoVersion, Deps: info.Deps}).String())
	}
	return hash.Sum(nil)
})

// checksum fails for a file that is damaged, or was made by other code.
func checksum(data []byte) []byte {
	hash := sha256.New()
	hash.Write(codeHash())
	hash.Write(data)
	return hash.Sum(nil)
}

// load takes in a file's formulas, if it is sound, and returns their requests.
func (t *Typesetter) load(file string) map[Request]bool {
	data, _ := os.ReadFile(file)
	if len(data) < sha256.Size {
		return nil
	}
	var cache cacheFile
	if sum, body := data[:sha256.Size], data[sha256.Size:]; !bytes.Equal(sum, checksum(body)) || gob.NewDecoder(bytes.NewReader(body)).Decode(&cache) != nil {
		return nil
	}
	glyphs := make([]*Glyph, len(cache.Outlines))
	for i, outline := range cache.Outlines {
		glyphs[i] = t.glyph([]byte(outline))
	}
	loaded := map[Request]bool{}
	for _, c := range cache.Formulas {
		if slices.Equal(c.Numerals, t.pieces(c.Source)) {
			for _, i := range c.Glyphs {
				c.Formula.Glyphs = append(c.Formula.Glyphs, glyphs[i])
			}
			t.formulas.LoadOrStore(c.Request, func() *Formula { return &c.Formula })
			loaded[c.Request] = true
		}
	}
	return loaded
}

// save reports no error: without the file, the next run is only slower.
func (t *Typesetter) save(file string, requests []Request) {
	var cache cacheFile
	indices, saved := map[*Glyph]int{}, map[Request]bool{}
	for _, r := range requests {
		if saved[r] || len(r.Source) > maxBytes {
			continue
		}
		saved[r] = true
		c := cachedFormula{Request: r, Numerals: t.pieces(r.Source), Formula: *t.Formula(r.Source, r.Display, nil)}
		for _, g := range c.Formula.Glyphs {
			if _, known := indices[g]; !known {
				indices[g], cache.Outlines = len(cache.Outlines), append(cache.Outlines, g.Path)
			}
			c.Glyphs = append(c.Glyphs, indices[g])
		}
		c.Formula.Glyphs = nil
		cache.Formulas = append(cache.Formulas, c)
	}
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(cache) == nil && os.MkdirAll(t.CacheDir, 0o700) == nil {
		atomicfile.Write(file, append(checksum(body.Bytes()), body.Bytes()...))
		t.prune(maxCache)
	}
}

// prune removes the oldest files, until the rest hold no more than limit bytes.
func (t *Typesetter) prune(limit int64) {
	entries, _ := os.ReadDir(t.CacheDir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, f := range files {
		if limit -= f.Size(); limit < 0 {
			os.Remove(filepath.Join(t.CacheDir, f.Name()))
		}
	}
}
