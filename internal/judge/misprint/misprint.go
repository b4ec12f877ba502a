// Package misprint proves that a chapter's claims have teeth, by misprinting
// each number that they vouch for.
package misprint

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/sync/errgroup"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/judge/texts"
	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/result"
)

// A Miss is a misprint that went unreported.
type Miss struct {
	manuscript.Position
	Message string
}

// Each misprints every verified number and input of a passing outcome, one at
// a time, and judges the text afresh. It returns those that did not fail the
// chapter with a wrong number on their line.
func Each(b *book.Book, sets *texts.Set, r result.Recording, outcome *result.Outcome) (misses []Miss) {
	for which, text := range outcome.Texts {
		problems := make([]string, len(text.Numbers))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i, n := range text.Numbers {
			// A number in a macro's definition has no place of its own to misprint.
			if (n.Status == result.Verified || n.Status == result.Input) && n.Span.Literal(n.From, n.To) {
				group.Go(func() error {
					wrong := of(n)
					if err := try(b, sets, r, claim.Text(which), n, wrong); err != nil {
						problems[i] = fmt.Sprintf("%s number %s misprinted as %s: %v", n.Status, n.Text, wrong, err)
					}
					return nil
				})
			}
		}
		group.Wait()
		for i, problem := range problems {
			if problem != "" {
				misses = append(misses, Miss{text.Numbers[i].Position, problem})
			}
		}
	}
	return misses
}

func try(b *book.Book, sets *texts.Set, r result.Recording, which claim.Text, n result.Number, wrong string) error {
	amended, err := texts.Edited(b, sets, which, manuscript.Edit{Span: n.Span, From: n.From, To: n.To, New: wrong})
	if err != nil {
		return err
	}
	outcome := amended.Judge(r)
	if outcome.Passed() {
		return fmt.Errorf("the chapter still passes")
	}
	if !slices.ContainsFunc(outcome.Texts[which].Numbers, func(m result.Number) bool { return m.File == n.File && m.Line == n.Line && m.Status == result.Wrong }) {
		return fmt.Errorf("no number on its line is marked wrong; the first finding is %q", outcome.Findings[0].Message)
	}
	return nil
}

// of returns the least misprint of a number that its claim does not allow.
func of(n result.Number) string {
	printed := []rune(n.Span.Text[n.From:n.To])
	step, lastDigit := 1, true
	if k := n.Comparison; k != nil && k.Kind == claim.Within {
		lastDigit = false // it may lie within the tolerance
	} else if k != nil && k.Share > 0.999 {
		step = 2 // at a tie, the neighbour is right too
	}
	for _, digits := range [][]rune{[]rune("0123456789"), []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")} {
		at := -1
		for i, r := range printed {
			if slices.Contains(digits, r) && (lastDigit || at < 0) {
				at = i
			}
		}
		if at >= 0 {
			digit := slices.Index(digits, printed[at])
			if digit+step > 9 {
				step = -step
			}
			printed[at] = digits[digit+step]
			return string(printed)
		}
	}
	switch {
	case !unicode.IsLetter(printed[0]): // a fraction in one character
		return "7"
	case strings.EqualFold(string(printed), "seven"):
		return "eight"
	}
	return "seven"
}
