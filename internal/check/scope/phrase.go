package scope

import (
	"slices"
	"strings"
)

// Phrasing is text in lower case, with one space on each side of every word,
// numeral, command and sign, so that a phrase is found by plain search.
type Phrasing string

// PhrasingOf returns text as Phrasing.
func PhrasingOf(text string) Phrasing {
	b := append(make([]byte, 0, 2*len(text)), ' ')
	part := func() {
		if b[len(b)-1] != ' ' {
			b = append(b, ' ')
		}
	}
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c|0x20 && c|0x20 <= 'z':
			b = append(b, c|0x20)
		case isDigit(i), c >= 0x80, c == '.' && isDigit(i+1):
			b = append(b, c)
		case c <= ' ' || strings.IndexByte(`-{}"'`+"`", c) >= 0:
			part()
		case c == '\\':
			part()
			b = append(b, c)
		default:
			part()
			b = append(b, c, ' ')
		}
	}
	part()
	return Phrasing(b)
}

// Phrases is a list of phrasings. One that ends in * matches any ending of its last word.
type Phrases []string

// PhrasesOf reads a list of phrases that commas part.
func PhrasesOf(list string) (all Phrases) {
	for phrase := range strings.SplitSeq(list, ",") {
		stem, open := strings.CutSuffix(strings.TrimSpace(phrase), "*")
		if all = append(all, string(PhrasingOf(stem))); open {
			all[len(all)-1] = strings.TrimSuffix(all[len(all)-1], " ")
		}
	}
	return all
}

// Has reports whether w holds one of the phrases.
func (w Phrasing) Has(list Phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.Contains(string(w), phrase) })
}

// StartsWith reports whether one of the phrases begins w.
func (w Phrasing) StartsWith(list Phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.HasPrefix(string(w), phrase) })
}

// EndsWith reports whether one of the phrases ends w.
func (w Phrasing) EndsWith(list Phrases) bool {
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.HasSuffix(string(w), phrase) })
}

// TrimStart returns w without the run of the phrases that begins it. None may end in *.
func (w Phrasing) TrimStart(list Phrases) Phrasing {
	for {
		i := slices.IndexFunc(list, func(phrase string) bool { return strings.HasPrefix(string(w), phrase) })
		if i < 0 {
			return w
		}
		w = w[len(list[i])-1:]
	}
}

// TrimEnd returns w without the run of the phrases that ends it.
func (w Phrasing) TrimEnd(list Phrases) Phrasing {
	for {
		i := slices.IndexFunc(list, func(phrase string) bool { return strings.HasSuffix(string(w), phrase) })
		if i < 0 {
			return w
		}
		w = w[:len(w)-len(list[i])+1]
	}
}

// Last returns the last n words of w.
func (w Phrasing) Last(n int) Phrasing {
	start := len(w) - 1
	for ; n > 0 && start > 0; n-- {
		start = max(strings.LastIndexByte(string(w[:start]), ' '), 0)
	}
	return w[start:]
}

// stops end a sentence.
var stops = [...]string{" . ", " ? ", " ! ", " ¶ "}

// Cut parts w after its first sentence.
func (w Phrasing) Cut() (sentence, rest Phrasing) {
	for at := 1; at < len(w); at++ {
		if c := w[at]; c != '.' && c != '?' && c != '!' && c != "¶"[0] {
			continue
		}
		for _, stop := range stops {
			if strings.HasPrefix(string(w[at-1:]), stop) {
				return w[:at], Phrasing(strings.TrimPrefix(string(w[at+len(stop)-2:]), " ¶"))
			}
		}
	}
	return w, " "
}

// LastSentence returns w from the end of its last full sentence or paragraph.
func (w Phrasing) LastSentence() Phrasing {
	start := 0
	for _, stop := range stops {
		if at := strings.LastIndex(string(w), stop); at >= 0 {
			start = max(start, at+len(stop)-1)
		}
	}
	return w[start:]
}

func (w Phrasing) lastParagraph() Phrasing {
	if at := strings.LastIndex(string(w), " ¶ "); at >= 0 {
		return w[at+len(" ¶"):]
	}
	return w
}
