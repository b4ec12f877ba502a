package scaffold

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result/wording"
)

// title turns "02-compound-interest" into "Compound interest".
func title(name string) string {
	words := asciiWords(name)
	if book.Number(name) != "" && len(words) > 1 {
		words = words[1:]
	}
	return wording.Capital(strings.Join(words, " "))
}

// slug turns a title into a name that Go takes for a module or a folder.
func slug(title string) string {
	if words := asciiWords(title); len(words) > 0 && book.ValidName(strings.Join(words, "-")) {
		return strings.Join(words, "-")
	}
	return "book"
}

// identifier makes an unused Go name from a title's first words.
func identifier(title string, taken map[string]bool) string {
	words := slices.DeleteFunc(asciiWords(title), func(word string) bool {
		return unicode.IsDigit(rune(word[0])) || slices.Contains([]string{"a", "an", "the"}, word)
	})
	if len(words) == 0 {
		words = []string{"section"}
	}
	// The suffix leaves the plain noun free for the author's mathematics.
	base := words[0]
	for _, word := range words[1:min(len(words), 3)] {
		base += wording.Capital(word)
	}
	base += "Claims"
	name := base
	for i := 2; taken[name]; i++ {
		name = base + strconv.Itoa(i)
	}
	taken[name] = true
	return name
}

// asciiWords returns the words of a text in lower case, without their accents.
func asciiWords(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !('a' <= r && r <= 'z' || '0' <= r && r <= '9') })
}
