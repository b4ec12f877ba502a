package site

import (
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/render/report/outline"
)

// places returns the id of each numbered thing on the page, so that references can lead to it.
func places(texts []outline.Text) map[*manuscript.Numbered]string {
	ids := map[*manuscript.Numbered]string{}
	for i, t := range texts {
		add := func(n *manuscript.Numbered) {
			if n != nil {
				ids[n] = "n-" + strconv.Itoa(i) + "-" + strconv.Itoa(n.Serial)
			}
		}
		var visit func(b *manuscript.Block)
		visit = func(b *manuscript.Block) {
			add(t.Print.Blocks[b])
			for _, s := range b.Spans {
				for _, tag := range t.Print.Tags[s] {
					add(tag.Numbered)
				}
				for _, r := range t.Print.Reprints[s] {
					if r.Kind == manuscript.AsCaption {
						add(r.Of)
					}
				}
			}
			for _, child := range b.Children {
				visit(child)
			}
		}
		sections := map[*manuscript.Block]string{}
		for _, s := range t.Sections {
			visit(&manuscript.Block{Children: s.Blocks})
			sections[s.Heading] = s.ID
		}
		for _, n := range t.Print.Labels {
			if n.Heading != nil {
				ids[n] = sections[n.Heading]
			}
		}
	}
	return ids
}

// linkTo returns text that leads to n, if that is on the page.
func (p *proofPage) linkTo(n *manuscript.Numbered, text string) markup {
	if p.places[n] == "" {
		return format("%s", text)
	}
	return format(`<a href="#%s">%s</a>`, p.places[n], text)
}

// reference words what a command such as \eqref prints for a list of keys. A key that names nothing stands for itself.
func reference[Text ~string](text *manuscript.Part, command, keys string, write func(*manuscript.Numbered, string) Text) Text {
	var parts []string
	for key := range strings.SplitSeq(keys, ",") {
		printed := strings.TrimSpace(key)
		n := text.Print.Labelled(printed)
		if n != nil {
			printed = text.Number(n)
		}
		named := n != nil && (command == "autoref" || strings.EqualFold(command, "cref"))
		switch {
		case n != nil && command == "nameref" && n.Heading != nil:
			printed = n.Heading.Text()
		case strings.HasSuffix(command, "pageref") && n != nil:
			printed = "[of " + n.Kind + " " + printed + "]" // a proof page has no page numbers
		case command == "eqref" || named && n.Kind == "Equation":
			printed = "(" + printed + ")"
		}
		if named {
			printed = n.Kind + "\u00a0" + printed
		}
		parts = append(parts, string(write(n, printed)))
	}
	list := strings.Join(parts, ", ")
	if strings.Contains(strings.ToLower(command), "cite") {
		list = "[" + list + "]"
	}
	return Text(list)
}
