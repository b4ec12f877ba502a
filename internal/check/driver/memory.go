package driver

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// A Memory keeps what was found in each section, so that a text which is being edited is checked again
// only where its files have changed. The zero value is ready for concurrent use, and nil keeps nothing.
type Memory struct {
	mu         sync.Mutex
	last, this map[digest]*share // of the run before, and of this one
}

type digest = [sha256.Size]byte

// DetailedBlocks is [Blocks], with a [result.LinkDetail] for each link.
func (m *Memory) DetailedBlocks(doc *manuscript.Document, blocks []*manuscript.Block, strict bool) ([]result.Link, []result.Finding) {
	if m == nil {
		return checkShares(doc, blocks, func(s *share) { s.check(strict, true) })
	}
	files := fileDigests(doc)
	return checkShares(doc, blocks, func(s *share) {
		key := s.digest(files, strict)
		if earlier := m.recall(key); earlier != nil {
			s.adopt(earlier)
		} else {
			s.check(strict, true)
		}
		// The verdict on a test depends on whether the document speaks of one-sided tests anywhere.
		if !slices.ContainsFunc(s.links, func(l result.Link) bool { return l.Kind == result.TestLink }) {
			m.keep(key, s)
		}
	})
}

// EndRun forgets the sections that the run did not meet.
func (m *Memory) EndRun() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.last, m.this = m.this, nil
}

func (m *Memory) recall(key digest) *share {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.last[key]
}

func (m *Memory) keep(key digest, s *share) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.this == nil {
		m.this = map[digest]*share{}
	}
	m.this[key] = s
}

// fileDigests covers each file's name and text, and those of the files that lead to it.
func fileDigests(doc *manuscript.Document) map[*source.File]digest {
	digests := map[*source.File]digest{}
	for _, f := range doc.Files { // a file comes after its parent
		digests[f] = sha256.Sum256(fmt.Appendf(nil, "%x %q %x", digests[f.Parent], f.Name, sha256.Sum256(f.Data)))
	}
	return digests
}

// digest covers all that a checker can see: the passages with their macros expanded, and the files that they stand in.
func (s *share) digest(files map[*source.File]digest, strict bool) digest {
	data := fmt.Append(nil, strict)
	var last *source.File
	for _, p := range s.passages {
		data = fmt.Appendln(data, "\x00", p.Kind, p.Item, p.Prev == nil, len(p.Spans))
		for _, b := range p.Within {
			data = fmt.Appendf(data, "%q", b.Name)
		}
		for _, span := range p.Spans {
			if span == nil {
				data = append(data, '|')
				continue
			}
			file := p.Doc.Files.At(span.Extent.Start)
			if file != last {
				data, last = fmt.Appendf(data, "%x", files[file]), file
			}
			silence := p.Doc.SilenceAt(span.Extent.Start)
			if silence != nil {
				data = fmt.Appendf(data, "%q", silence.Reason)
			}
			data = append(fmt.Appendln(data, span.Kind, span.Style, span.Extent.Start-file.Base, len(span.Text)), span.Text...)
		}
	}
	return sha256.Sum256(data)
}

// adopt takes what was found in an earlier reading of the same passages, and points it at this reading's spans.
func (s *share) adopt(earlier *share) {
	spans := correspondingSpans(earlier.passages, s.passages)
	moved := func(f result.Finding) result.Finding {
		if f.Span = spans[f.Span]; f.Fix != nil {
			f.Fix = new(*f.Fix)
			f.Fix.Span = spans[f.Fix.Span]
		}
		return f
	}
	for _, l := range earlier.links {
		l.Detail = new(*l.Detail)
		if l.Detail.Span = spans[l.Detail.Span]; l.Detail.Finding != nil {
			l.Detail.Finding = new(moved(*l.Detail.Finding))
		}
		s.links = append(s.links, l)
	}
	for _, f := range earlier.findings {
		s.findings = append(s.findings, moved(f))
	}
}

func correspondingSpans(from, to []*passage.Passage) map[*manuscript.Span]*manuscript.Span {
	spans := map[*manuscript.Span]*manuscript.Span{}
	for i, p := range from {
		for j, span := range p.Spans {
			spans[span] = to[i].Spans[j]
		}
	}
	return spans
}
