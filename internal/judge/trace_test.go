package judge_test

import (
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/result"
)

func TestALinkCountsOnlyIfItsOperandsAreTraced(t *testing.T) {
	const stale = "no input, claim or earlier calculation gives "
	for _, c := range []struct {
		text, statuses, finding string
		a                       any
	}{
		{`$a=12$. Half of it is $12/2=6$.`, "ivvv", "", given(12)},
		{`$a=20$. Half of it is $12/2=6$.`, "iuuu", stale + "12", given(20)},
		{`$a=12$. Half of it is $12/2=6$.`, "wuuu", stale + "12", given(20)},
		{`$a=13$. Half of it is $12/2=6$.`, "wvvv", "should be 12", given(12)},
		{`Half is $12/2=6$, as $a=12$.`, "vvvi", "", given(12)},
		{`$a=12$, and $144=12\times12$.`, "ivvv", "", given(12)},
		{`$a=144$. So $144=12\times12$.`, "iuuu", stale + "12", given(144)},
		{`$a=12$. So $12\times3+5=36+5=41$.`, "ivvvvvv", "", given(12)},
		{`$a=20$. So $12\times3+5=36+5=41$.`, "iuuuuuu", stale + "12", given(20)},
		{`$a=12$. So $(12,3)/3=(4,1)$.`, "ivvvvv", "", given(12)},

		// Earlier links.
		{`$a=12$. So $12\times3=36$, and $36/2=18$.`, "ivvvvvv", "", given(12)},
		{`$a=12$. So $36/2=18$, and $12\times3=36$.`, "iuuuvvv", stale + "36", given(12)},
		{`$a=20$. So $12\times3=36$, and $36/2=18$.`, "iuuuuuu", stale + "36", given(20)},

		// Free numbers.
		{`$a=12$. So $7\times8=56$, and $56/100=0.56$.`, "icccccc", "", given(12)},
		{`$a=20$. So $1/2=12/24$.`, "iuuuu", stale + "12 or 24", given(20)},
		{`$a=20$. So $1/3+1/4=7/12$ and $\frac13-\frac34=-\frac5{12}$.`, "icccccccccccc", "", given(20)},
		{`$a=8$. So $8/2=4$.`, "iccc", "", given(8)},
		{`$a=12$. So $11+1=12$.`, "iuuu", stale + "11", given(12)},
		{`$a=12$. So $0.5\times12=6$.`, "iuuu", stale + "0.5", given(12)},

		// Signs, scales and rounding.
		{`$a=12$. So $-12/2=-6$.`, "ivvv", "", given(12)},
		{`$a=12$. So $2(-12)=-24$.`, "iuuu", stale + "12", given(12)},
		{`$a=-12$. So $12/2=6$.`, "iuuu", stale + "12", given(-12)},
		{`$a=15\%$. So $0.15\times2=0.30$.`, "ivvv", "", given(0.15)},
		{`$a=0.15$. So $15\%\times2=30\%$.`, "ivvv", "", given(0.15)},
		{`$a=0.15$. So $5\%\times2=10\%$.`, "iuuu", stale + "5", given(0.15)},
		{`$a=0.8808$. So $0.881\times2=1.762$.`, "vvvv", "", rounded(0.880797)},
		{`$a=0.8808$. So $0.882\times2=1.764$.`, "vuuu", stale + "0.882", rounded(0.880797)},
		{`$a=0.8808$. So $0.9\times2=1.8$.`, "vuuu", stale + "0.9", rounded(0.880797)},
		{`$a=384$. So $384\times2=768$.`, "qvvv", "", claim.Value{Kind: claim.Cited, Reason: "why"}},
	} {
		outcome := judged(t, c.text+" We have 1.", says(`a={}`, c.a), says(`we have {}`, 1))
		for i, n := range outcome.Texts[0].Numbers {
			if strings.HasPrefix(n.Reason, "a misprint") { // traced, which is all that is tested here
				outcome.Texts[0].Numbers[i].Status = result.Verified
			}
		}
		expectOf(t, c.text, outcome, c.statuses+"v", c.finding)
	}
}

func TestOneSuggestedClaimTakesAWholeEquation(t *testing.T) {
	const text = `Half of it is $24/4=12/2=6$.`
	outcome := judged(t, text, says(`is {_}={}`, 7))
	if outcome.Passed() {
		t.Error("a claim on the result alone passes with another value")
	}
	outcome = judged(t, text)
	locator := outcome.Texts[0].Numbers[1].Locator
	for _, n := range outcome.Texts[0].Numbers[1:] {
		if n.Locator != locator {
			t.Errorf("%s has the locator `%s`, and the first number `%s`", n.Text, n.Locator, locator)
		}
	}
	expect(t, text, "vvvvv", "", says(locator, 6))
	expect(t, text, "wwwww", "should be 10", says(locator, 10))
}

func TestLinksOfOtherKinds(t *testing.T) {
	for _, c := range []struct{ text, statuses, finding string }{
		{`$a=12$. So $(x+15)^2=x^2+30x+225$.`, "iccccc", ""},
		{`$a=12$. So $(x+15)(x+1)=x^2+16x+15=x(x+16)+16$.`, "iccwwwww", "16"},
		{`$a=12$. So $\int_0^{12}x\,dx=72$.`, "i.cc", ""},
		{`$a=12$. So $\int_0^{14}x\,dx=98$.`, "i.uu", "may be stale"},
		{`$a=12$. So $b=14/2=7$.`, "iuuu", "may be stale"},
		{`$a=12$. So $b=12/2=6$.`, "ivvv", ""},
		{`$a=12$. So 12 of 60 (20%) came.`, "iuuu", "calculation gives 60"},
		{`$a=12$. So $12<15.5$.`, "iuu", "15.5 is unchecked"},
		{`$a=12$. So $\begin{pmatrix}12&14\\3&5\end{pmatrix}\sim\begin{pmatrix}1&0\\0&1\end{pmatrix}$.`, "iuuuuuuuu", "unchecked"},
		{`$a=12$. So $12>15.5$.`, "iww", "15.5"},
	} {
		expect(t, c.text, c.statuses, c.finding, says(`a={}`, given(12)))
	}
}

func TestANameTracesToTheClaimOnItsDefinition(t *testing.T) {
	for _, c := range []struct {
		text, statuses, finding string
		a                       int
	}{
		{`Let $a=12$. Then $3a=36$, and $36\times2=72$.`, "ivvvvv", "", 12},
		{`Let $a=8$. Then $3a=24$.`, "ivv", "", 8},
		{`Let $a=12$. Then $3a=36$.`, "w.u", "calculation gives 12", 20},
		{`Let $a=20$. Then $3a=36$.`, "i.w", "3a=36 does not hold with a=20", 20},
		{`Let $a=20$. Now solve $3a=36$.`, "i.u", "36 is unchecked", 20},
		{`Let $a=20$ and $b=15$. Then $ab=180$.`, "iuu", "180 is unchecked", 20},
		{`Let $a=12$ and $b=15$. Then $ab=180$.`, "iuu", "calculation gives 15", 12},
		{`Let $a=12$. Then $z=(a-m)/s=(12-9.5)/2.5=1$.`, "iuuuu", "calculation gives 9.5 or 2.5", 12},
	} {
		expect(t, c.text, c.statuses, c.finding, says(`let a={}`, given(c.a)))
	}
}

func TestAPrintedResultIsAccountedForOnceItsOperandsAreTraced(t *testing.T) {
	const counts = "\n| | cups |\n|-|-|\n| tea | 45 |\n| milk | 15 |\n| Total | 60 |\n"
	const shares = "\n| | cups |\n|-|-|\n| tea | 45 (75%) |\n| milk | 15 (25%) |\n| Total | 60 |\n"
	for _, c := range []struct {
		text, statuses, finding string
		claim                   claim.Claim
	}{
		{counts, "iic", "", table([]string{"tea", "milk"}, []string{"cups"}, given(row{45, 15}))},
		{counts, "iuu", "calculation gives 15", says(`tea {}`, given(45))},
		{`So 45 of 60 (75%) came.`, "iiv", "", says(`so {} of {}`, given(45), given(60))},
		{`So 75% (45 of 60) came.`, "vii", "", says(`({} of {})`, given(45), given(60))},
		{`Of the 60 patients, 45 (75%) came.`, "iiv", "", says(`the {} patients, {}`, given(60), given(45))},
		{`So 45 of 60 (75%) came.`, "iuu", "calculation gives 60", says(`so {} of`, given(45))},
		{`So $0.62\pm0.07=(0.55,0.69)$.`, "iicc", "", says(`so {}\pm{}`, given(0.62), given(0.07))},
		{`So $0.62\pm0.07=(0.55,0.69)$.`, "iuuu", "calculation gives 0.07", says(`so {}\pm{_}`, given(0.62))},
		{`So t(28) = 2.20, p = .036.`, "iic", "", says(`t({})={}`, given(28), given(2.2))},
		{`So t(28) = 2.20, p = .036.`, "iuu", "calculation gives 2.20", says(`t({})={_}`, given(28))},
		{`The odds ratio was 1.52 (95% CI 1.12 to 2.31).`, "uiii", "1.52 is unchecked", says(`({} CI {} to {})`, given(0.95), given(1.12), given(2.31))},
	} {
		expect(t, c.text, c.statuses, c.finding, c.claim)
	}
	expect(t, shares, "icicc", "", says(`tea {}`, given(45)), says(`milk {}`, given(15)))
	expect(t, shares, "iuuuu", "calculation gives 15", says(`tea {}`, given(45)))
}
