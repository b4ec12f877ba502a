package console

import (
	"bufio"
	"io"
	"strings"

	"github.com/reckon/reckon/internal/result/wording"
)

// Diff prints a unified diff: on a terminal as plain text in colour, and
// elsewhere byte for byte, so that it can be applied.
func Diff(w io.Writer, diff string) error {
	if !isTerminal(w) {
		_, err := io.WriteString(w, diff)
		return err
	}
	out, v := bufio.NewWriter(w), View{Color: Colorful(w)}
	for line := range strings.Lines(diff) {
		text := wording.Plain(strings.TrimRight(line, "\r\n"))
		if tone, ok := map[byte]color{'-': red, '+': green, '@': bold}[line[0]]; ok {
			text = v.paint(tone, text)
		}
		out.WriteString(text + "\n")
	}
	return out.Flush()
}
