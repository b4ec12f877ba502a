package result

import (
	"strings"
	"testing"
)

func TestUnknownCommandsAreNamedByTheirCost(t *testing.T) {
	text := &Text{Links: []Link{{Verdict: Skipped}}}
	outcomes := []*Outcome{{Texts: []*Text{text}}}
	if got := UnknownCommands(outcomes); got != "" {
		t.Errorf("got %q with no unknown command", got)
	}
	for command := range strings.FieldsSeq(`\f \e \z \d \c \z \b \a \dim \perp \circ`) {
		text.Links = append(text.Links, Link{Verdict: Skipped, Command: command})
	}
	if got, want := UnknownCommands(outcomes), `Unknown commands cost 8 links: \z (2), \a (1), \b (1), \c (1), \d (1), and 2 more.`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
