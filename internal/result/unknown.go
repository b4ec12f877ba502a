package result

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/result/wording"
)

// UnknownCommands names, in one sentence, the macros with no definition that cost the most links. It is "" if none cost any.
// Standard commands are left out, since defining them is no remedy.
func UnknownCommands(outcomes []*Outcome) string {
	const mostNamed = 5
	cost, total := map[string]int{}, 0
	for _, outcome := range outcomes {
		for _, text := range outcome.Texts {
			for i := range text.Links {
				if link := &text.Links[i]; link.Command != "" && link.Verdict == Skipped && !standardCommands()[link.Command] {
					cost[link.Command]++
					total++
				}
			}
		}
	}
	if total == 0 {
		return ""
	}
	commands := slices.SortedFunc(maps.Keys(cost), func(a, b string) int { return cmp.Or(cost[b]-cost[a], cmp.Compare(a, b)) })
	var named []string
	for _, command := range commands[:min(len(commands), mostNamed)] {
		named = append(named, fmt.Sprintf("%s (%d)", command, cost[command]))
	}
	if more := len(commands) - mostNamed; more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("Unknown commands cost %s: %s.", wording.Count(total, "link"), strings.Join(named, ", "))
}
