package book

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/atomicfile"
)

// A Proposal is the settings of a new chapter. Paths start from the working directory, and any field may be empty.
type Proposal struct{ Manuscript, Heading, Program string }

// Propose returns the chapter that a folder of this name would be with the
// given settings. Calling save appends them to the settings file.
func (b *Book) Propose(name string, p Proposal) (c Chapter, save func() error, err error) {
	file := b.Path(SettingsFile)
	old, err := os.ReadFile(file)
	absent := errors.Is(err, fs.ErrNotExist)
	if err != nil && !absent {
		return c, nil, err
	}
	var entry string
	for _, setting := range []struct{ key, path string }{{"manuscript", p.Manuscript}, {"program", p.Program}} {
		if setting.path != "" {
			name, err := b.Name(setting.path)
			if err != nil {
				return c, nil, err
			}
			entry += setting.key + " = " + quote(name) + "\n"
		}
	}
	if p.Heading != "" {
		entry += "heading = " + quote(p.Heading) + "\n"
	}
	if entry != "" {
		key := name
		if strings.Contains(name, ".") {
			key = quote(name)
		}
		entry = fmt.Sprintf("\n[%s.%s]\n%s", ChaptersDir, key, entry)
		if bytes.Contains(old, []byte("\r\n")) {
			entry = strings.ReplaceAll(entry, "\n", "\r\n")
		}
	}
	updated := slices.Concat(old, []byte(entry))
	s, err := parseSettings(updated, b.Shown(SettingsFile))
	if err != nil {
		return c, nil, fmt.Errorf("cannot add %s to the settings, which may have it already; edit them by hand\n%w", name, err)
	}
	chapters, err := b.chapters(s, append(b.Names(), name))
	if err != nil {
		return c, nil, err
	}
	return chapters[len(chapters)-1], func() error {
		switch {
		case entry == "":
			return nil
		case absent:
			return atomicfile.Write(file, updated)
		}
		return atomicfile.Replace(file, old, updated)
	}, nil
}

// quote returns a TOML string.
func quote(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
