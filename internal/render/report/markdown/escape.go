package markdown

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/reckon/reckon/internal/result/wording"
)

// markup is Markdown. Any other string is text.
type markup string

// format is Sprintf that escapes its arguments of type string.
func format(layout string, args ...any) markup {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = strings.ReplaceAll(escaper.Replace(oneLine(text)), "://", `\://`)
		}
	}
	return markup(fmt.Sprintf(layout, args...))
}

type document struct{ bytes.Buffer }

func (d *document) printf(layout string, args ...any) { d.WriteString(string(format(layout, args...))) }

// escaper disarms what has a meaning within a line. No text starts a line.
// It replaces single bytes only, which is several times as fast.
var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`, "#", `\#`,
	"|", "&#124;", "<", "&lt;", ">", "&gt;", "&", "&amp;",
)

func oneLine(text string) string { return wording.Plain(strings.Join(strings.Fields(text), " ")) }

func code(text string) markup {
	switch text = oneLine(text); {
	case text == "":
		return ""
	case strings.ContainsAny(text, "`|<"):
		return format("<code>%s</code>", text)
	}
	return markup("`" + text + "`")
}

// fence writes lines as a code block that none of them can end.
func (d *document) fence(lines []string) {
	var body strings.Builder
	for _, line := range lines {
		body.WriteString(strings.TrimRight(wording.Plain(line), " ") + "\n")
	}
	longest, run := 2, 0
	for _, c := range body.String() {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	ticks := strings.Repeat("`", longest+1)
	d.WriteString(ticks + "text\n" + body.String() + ticks + "\n\n")
}

// table starts a table. A heading that ends in a colon is that of a column of numbers.
func (d *document) table(headings ...string) {
	rule := "|"
	for _, h := range headings {
		h, numeric := strings.CutSuffix(h, ":")
		if d.printf("| %s ", h); numeric {
			rule += "--:|"
		} else {
			rule += "---|"
		}
	}
	d.WriteString("|\n" + rule + "\n")
}

func (d *document) row(cells ...any) {
	d.printf(strings.Repeat("| %v ", len(cells))+"|\n", cells...)
}
