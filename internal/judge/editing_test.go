package judge_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

func TestAHoleTakesAListInProse(t *testing.T) {
	run(t, []claimCase{
		{`The roots are 4, 1, and 9.`, `roots are {}`, []any{row{4, 1, 9}}, "vvv", ""},
		{`The roots are $4$, $-1$ and $\frac12$.`, `roots ... {}.`, []any{row{4, -1, 0.5}}, "vvvv", ""},
		{`So $\lambda=4, 1, 9$ here.`, `\lambda={}`, []any{row{4, 1, 9}}, "vvv", ""},
		{`Here 4, 1, 7, 8 and 9 are roots.`, `{} are roots`, []any{row{4, 1, 7, 8, 9}}, "vvvvv", ""},
		{`The roots are 4, 2, and 9.`, `roots are {}`, []any{row{4, 1, 9}}, "vwv", "printed 2, should be 1"},
		{`The roots are 4, 1, 9 and 7.`, `roots are {}`, []any{row{4, 1, 9}}, "wwww", "should be a list of 3"},
		{`The roots are 4 and 1, 9 times.`, `roots are {}`, []any{row{4, 1}}, "vvu", "9 is unchecked"},
		{`The roots are 4, 1, and 9.`, `roots are {}`, []any{4}, "vuu", "unchecked"},
		{`It is [[2,1],[1,2]] here.`, `is {}`, []any{[]row{{2, 1}, {1, 2}}}, "vvvv", ""},
		{`It is $A=[[2, -1], [1, 2]]$.`, `A={}`, []any{[]row{{2, -1}, {1, 2}}}, "vvvv", ""},
		{`It is [[2,1],[3,2]] here.`, `is {}`, []any{[]row{{2, 1}, {1, 2}}}, "vvwv", "row 2, column 1"},
	})
	expect(t, `The roots are 4, 1, and 9.`, "qvv", "", cites(`roots are {}`), says(`{_}, {}, and {}`, 1, 9))
}

func TestAnOperandsHoleTakesItsMinusSign(t *testing.T) {
	run(t, []claimCase{
		{`$y=-0.47x+2.31$`, `y={}x+{}`, []any{-0.47, 2.31}, "vv", ""},
		{`$y=-0.47x+2.31$`, `y={}x+{}`, []any{0.47, 2.31}, "wv", "should be 0.47"},
		{`$y=2.31-0.47x$`, `y={}+{}x`, []any{2.31, -0.47}, "vv", ""},
		{`$y=2.31-0.47x$`, `y={}+{}x`, []any{2.31, 0.47}, "vw", "should be 0.47"},
		{`$y=2.31-0.47x$`, `y={}{}x`, []any{2.31, -0.47}, "vv", ""},
		{`$y=2.31-0.47x$`, `y={}-{}x`, []any{2.31, 0.47}, "vv", ""},
		{`$y=-1.5^x$`, `y={}^x`, []any{-1.5}, "u", "finds nothing"},
	})
	const text = `$y=2.31-0.47x$`
	if got := fixed(t, judged(t, text, says(`y={}+{}x`, 2.31, 0.47))); got != text {
		t.Errorf("a change of sign is written as %s", got)
	}
}

func TestDraftsPreferSymbolsThenKeys(t *testing.T) {
	for text, want := range map[string]string{
		`So the period is $T\approx3.172$.`:                            `T\approx{}`,
		`A pendulum of length 2.5 m.`:                                  `length ... {}`,
		`We read 45 articles.`:                                         `{} ... articles`,
		`The roots are 4, 1, and 9. Then we stop.`:                     `roots ... {}.`,
		`The matrix is [[2,1],[1,2]].`:                                 `matrix ... {}.`,
		`The line is $y=-0.47x$.`:                                      `y={}x`,
		`Those treated (1520) did well.`:                               `treated ... ({})`,
		`Its mass is 12. Next we rest. Its mass is 14. Last we leave.`: `mass ... {} ... {_}`,
	} {
		if got := judged(t, text).Texts[0].Numbers[1].Locator; got != want {
			t.Errorf("%s: drafted `%s`, want `%s`", text, got, want)
		}
	}
}

func TestALostLocatorSuggestsTheOneThatFindsItsValue(t *testing.T) {
	run(t, []claimCase{
		{`Its width is 7.5 and its height 2.5.`, `of length {}`, []any{2.5}, "uu", "the locator `height ... {}` now finds its value"},
		{`The zeros are 4, 1 and 9.`, `roots are {}`, []any{row{4, 1, 9}}, "uuu", "`zeros ... {}.` now finds its value"},
	})
	if said := messages(judged(t, `Its height is 2.4.`, says(`of length {}`, 2.5))); strings.Contains(said, "now finds") {
		t.Errorf("a locator is suggested for another value:\n%s", said)
	}
}

func TestALocatorThatReachesAnotherNumberFixesNothing(t *testing.T) {
	length := says(`length ... {}`, 2.5)
	for _, text := range []string{
		`Its length, in 17 trials, is 2.5.`,
		`Its length, in 17 trials, is 2.4.`,
		"Its length took 17 trials.\n\nWe found 2.5.",
		`Its length is in Figure 3.`,
		`Its length varies, as 17 trials show.`,
		`Its length is unknown. We made 17 trials.`,
		`Its length was found in $17=8+9$ trials.`,
	} {
		if outcome := judged(t, text, length); outcome.Passed() || fixed(t, outcome) != text {
			t.Errorf("%q passes, or is rewritten as %q", text, fixed(t, outcome))
		}
	}
	if got := fixed(t, judged(t, `Its length is 2.4.`, length)); got != `Its length is 2.5.` {
		t.Errorf("a plain misprint is left as %q", got)
	}
}

func TestClaimsFollowARenamedHeading(t *testing.T) {
	in := func(name string, c claim.Claim) claim.Claim {
		c.Section = name
		return c
	}
	period, other := in("Period", says(`T={}`, 3.5)), in("Other", says(`T={}`, 3.5))
	for _, c := range []struct {
		text, statuses, finding string
		claims                  []claim.Claim
	}{
		{"## One swing\n\n$T=3.5$", "v", "", []claim.Claim{period}},
		{"## One swing\n\n$T=3.6$", "w", "should be 3.5", []claim.Claim{period}},
		{"## One swing\n\n$T=3.5$\n\n## Other\n\n$T=3.5$", "vv", "", []claim.Claim{period, other}},
		{"## Other\n\n$T=3.5$", "v", `no section "Period"`, []claim.Claim{period, other}},
		{"## One swing\n\n$T=3.6$\n\n## Summary\n\n$T=3.5$", "uu", `no section "Period"`, []claim.Claim{period}},
		{"## One swing\n\n$P=3.6$\n\n## Summary\n\n$T=3.5$", "uv", `no section "Period"`, []claim.Claim{period}},
	} {
		outcome := judged(t, c.text, c.claims...)
		expectOf(t, c.text, outcome, c.statuses, c.finding)
		if fixed(t, outcome) != c.text {
			t.Errorf("%q is rewritten", c.text)
		}
		if c.finding == "" && (len(outcome.Findings) != 1 || outcome.Findings[0].Severity != result.Note) {
			t.Errorf("%q passes with no note of the new name", c.text)
		}
	}
}
