package lint

import (
	"runtime"
	"sync"

	"github.com/reckon/reckon/internal/check/arith"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/math/tex"
	"github.com/reckon/reckon/internal/result"
)

// document checks one text, sharing its passages among the cores.
func document(doc *manuscript.Document, strict bool) *result.Outcome {
	passages := passage.Split(doc, doc.Blocks)
	shares := make([]share, min(runtime.GOMAXPROCS(0), 1+len(passages)/500))
	var group sync.WaitGroup
	for i := range shares {
		group.Go(func() { shares[i].check(passages[i*len(passages)/len(shares):(i+1)*len(passages)/len(shares)], strict) })
	}
	group.Wait()

	text := &result.Text{Part: &manuscript.Part{Document: doc}}
	verdict := &result.Outcome{Name: doc.Path, Texts: []*result.Text{text}}
	for _, s := range shares {
		text.Links, verdict.Findings = append(text.Links, s.links...), append(verdict.Findings, s.findings...)
	}
	for _, problem := range doc.Problems {
		f := result.ProblemFinding(doc, problem)
		if !strict {
			f.Severity = result.Note // what could not be read is skipped, not wrong
		}
		verdict.Findings = append(verdict.Findings, f)
	}
	result.Sort(verdict.Findings)
	return verdict
}

// A share is what one core finds.
type share struct {
	links    []result.Link
	findings []result.Finding
}

func (s *share) check(passages []*passage.Passage, strict bool) {
	var buffer []tex.Token
	for _, p := range passages {
		if !p.MayEquate() {
			continue
		}
		p.Read(buffer)
		links := arith.Links(p)
		s.findings = append(s.findings, arith.Failures(links, nil)...)
		for _, link := range links {
			s.links = append(s.links, link.Result())
			if link.Verdict == result.Loose && (strict || link.IsShortSum()) {
				note := link.Note()
				if strict {
					note.Severity = result.Error
				}
				s.findings = append(s.findings, note)
			}
		}
		buffer, p.Tokens, p.Chains = p.Tokens, nil, nil
	}
}
