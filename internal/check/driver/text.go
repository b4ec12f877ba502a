package driver

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/check"
	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// Blocks checks part of a document with no claims, sharing its sections among the cores.
// If strict, a link that holds only through rounding is an error.
func Blocks(doc *manuscript.Document, blocks []*manuscript.Block, strict bool) (links []result.Link, findings []result.Finding) {
	return checkShares(doc, blocks, func(s *share) { s.check(strict, false) })
}

func checkShares(doc *manuscript.Document, blocks []*manuscript.Block, check func(*share)) (links []result.Link, findings []result.Finding) {
	shares := divide(passage.Split(doc, blocks))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, s := range shares {
		group.Go(func() error {
			check(s)
			return nil
		})
	}
	_ = group.Wait() // no share fails
	for _, s := range shares {
		links, findings = append(links, s.links...), append(findings, s.findings...)
	}
	return links, findings
}

// A share is some whole sections, and what is found in them.
type share struct {
	passages []*passage.Passage
	links    []result.Link
	findings []result.Finding
}

// minShare is the fewest passages that are worth a goroutine.
const minShare = 50

func divide(passages []*passage.Passage) (shares []*share) {
	start := 0
	for i := range passages {
		if end := i + 1; end == len(passages) || passages[i].Next == nil && end-start >= minShare {
			shares, start = append(shares, &share{passages: passages[start:end]}), end
		}
	}
	return shares
}

func (s *share) check(strict, detailed bool) {
	Walk(s.passages, func(p *passage.Passage, links []*check.Link) {
		for _, l := range links {
			link := l.Result()
			if detailed {
				link.Detail = l.Detail()
			}
			s.links = append(s.links, link)
			if l.Explain == nil || l.Verdict != result.Fails && (l.Verdict != result.Loose || l.Quiet && !strict) {
				continue
			}
			f := l.Explain(l.Suspect)
			f.Statement = link.Text
			if strict {
				f.Severity = result.Error
			}
			s.findings = append(s.findings, f)
			if detailed {
				link.Detail.Finding = new(f)
			}
		}
		p.Release()
	})
}
