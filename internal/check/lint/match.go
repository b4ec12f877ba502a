package lint

import (
	"cmp"
	"path/filepath"
	"regexp"
	"sort"
	"strings"
	"sync"

	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// A fingerprint is a finding without its position or its white space. Two findings can be the same one
// only if they have the same fault; the rest tells the copies of one misprint apart.
type fingerprint struct {
	fault         string
	file          string // empty for a file that only one of the two revisions has
	paragraph     string // the text near it, within its paragraph
	before, after string // more text, across paragraphs
}

// likenesses each keep what must agree for a match, from the surest match to the least sure.
var likenesses = []func(fingerprint) fingerprint{
	func(f fingerprint) fingerprint { return f },
	func(f fingerprint) fingerprint { f.after = ""; return f },
	func(f fingerprint) fingerprint { f.before = ""; return f },
	func(f fingerprint) fingerprint {
		return fingerprint{fault: f.fault, file: f.file, paragraph: f.paragraph}
	},
	func(f fingerprint) fingerprint { return fingerprint{fault: f.fault, paragraph: f.paragraph} }, // moved to another file
	func(f fingerprint) fingerprint { return fingerprint{fault: f.fault, file: f.file} },           // its sentence was edited
}

// matchOld marks the findings that an earlier revision has too. Each earlier finding accounts for only one.
func matchOld(now, earlier []*result.Outcome) {
	var open, spare []candidate
	inNow, inEarlier := realPaths(now), realPaths(earlier)
	for _, o := range now {
		open = append(open, candidates(o, inEarlier[realPath(o)])...)
	}
	for _, o := range earlier {
		// A file that is there but was not checked may still have its misprints.
		if inNow[realPath(o)] || !exists(o.Name) {
			spare = append(spare, candidates(o, inNow[realPath(o)])...)
		}
	}
	for _, likeness := range likenesses {
		alike := map[fingerprint][]*candidate{}
		for i, c := range spare {
			if key := likeness(c.fingerprint); !c.matched {
				alike[key] = append(alike[key], &spare[i])
			}
		}
		for i, c := range open {
			if key := likeness(c.fingerprint); !c.matched && len(alike[key]) > 0 {
				open[i].matched, alike[key][0].matched, alike[key] = true, true, alike[key][1:]
				c.finding.Was, c.finding.Severity = c.finding.Severity, result.Note
			}
		}
	}
}

func realPaths(outcomes []*result.Outcome) map[string]bool {
	set := map[string]bool{}
	for _, o := range outcomes {
		set[realPath(o)] = true
	}
	return set
}

// realPath names a file of the working copy in one way, however the user came to it.
func realPath(o *result.Outcome) string {
	path, _ := filepath.Abs(o.Name)
	resolved, _ := filepath.EvalSymlinks(path)
	return cmp.Or(resolved, path)
}

type candidate struct {
	fingerprint
	finding *result.Finding
	matched bool
}

// candidates returns the findings of one file, which both revisions may have.
func candidates(o *result.Outcome, inBoth bool) (all []candidate) {
	if len(o.Findings) == 0 {
		return nil
	}
	file, path := &source.File{}, realPath(o)
	for _, f := range o.Texts[0].Files {
		if f.Name == o.Name {
			file = f
			break
		}
	}
	for i := range o.Findings {
		f := &o.Findings[i]
		c := candidate{finding: f, fingerprint: surroundings(file, f)}
		if c.fault = fault(f); inBoth {
			c.file = path
		}
		all = append(all, c)
	}
	return all
}

// places matches the parts of a message that say where or when something is.
var places = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(line|cell) \d+|until [0-9a-f]{7}|in the last commit|(^| )[^ "]+\.[A-Za-z]{2,}(:\d+)*`)
})

func fault(f *result.Finding) string {
	statement := f.Statement
	if f.Cause == result.BadMarkup {
		statement, _, _ = strings.Cut(f.Excerpt.Text, " ") // the rest depends on where the line ends
	}
	return unspaced(strings.Join([]string{string(f.Severity), string(f.Cause), statement, places().ReplaceAllString(f.Message, "")}, "\x00"))
}

var paragraphBreak = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\n\s*\n`) })

// surroundings returns a fingerprint of the text around a finding.
func surroundings(file *source.File, f *result.Finding) fingerprint {
	const window, far, near = 600, 200, 40 // bytes: the first with white space, the others without
	at := sort.Search(len(file.Text), func(i int) bool {
		p := file.Position(file.Base + i)
		return cmp.Or(p.Line-f.Line, p.Column-f.Column) >= 0
	})
	before, after := tail(file.Text[:at], window), head(file.Text[at:], window)
	above, below := paragraphBreak().Split(before, -1), paragraphBreak().Split(after, 2)
	return fingerprint{
		paragraph: tail(unspaced(above[len(above)-1]), near) + head(unspaced(below[0]), near),
		before:    tail(unspaced(before), far),
		after:     head(unspaced(after), far),
	}
}

func head(text string, n int) string { return text[:min(n, len(text))] }
func tail(text string, n int) string { return text[max(0, len(text)-n):] }
func unspaced(text string) string    { return strings.Join(strings.Fields(text), "") }
