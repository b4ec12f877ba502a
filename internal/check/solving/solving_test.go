package solving_test

import (
	"os"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func cases(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestMisprints(t *testing.T) {
	checktest.Misprints(t, result.SolutionLink, cases(t, "misprints.txt"))
}

func TestTraps(t *testing.T) { checktest.Traps(t, cases(t, "traps.txt")) }

func TestFindingStandsAtTheBrokenLineWithASimplePoint(t *testing.T) {
	for _, c := range []struct{ text, at, message, advice string }{
		{`$4(x-2)=2x+6 \implies 4x-8=3x+6 \implies 2x=14$`, "3", "x = 7 satisfies the first, but in the second its sides are 20 and 27", "3x may be 2x"},
		{`$v=u+at$, so $t=\frac{v+u}{a}$.`, "+", "a = 1, t = 2, u = 3, v = 5 satisfies the first, but in the second its sides are 2 and 8", "+u may be -u"},
		{`$d^2=50$, so $d=2.07$.`, "d=2.07", "d = 2.07 does not satisfy the equation: its sides are 4.2849 and 50", "d = 7.07107"},
		{`$x+y=3$ and $x-y=1$, so $(x,y)=(2,-1)$.`, "-", "x = 2, y = -1 does not satisfy the system: its sides are 1 and 3", "-1 may be 1"},
	} {
		_, findings := checktest.Check(t, c.text, false)
		if len(findings) != 1 {
			t.Errorf("%s has %d findings", c.text, len(findings))
			continue
		}
		f := findings[0]
		if f.Excerpt.Text != c.at || !strings.HasSuffix(f.Message, c.message) || !strings.Contains(strings.Join(f.Details, "\n"), c.advice) {
			t.Errorf("%s: at %q: %s %q", c.text, f.Excerpt.Text, f.Message, f.Details)
		}
	}
}

func TestAWorkingShowsThatANearIdentityIsAnEquation(t *testing.T) {
	const posed = `We have $(x+3)^2=x^2+5x+9$`
	if _, findings := checktest.Check(t, posed+".", false); len(findings) != 1 {
		t.Errorf("alone, it has %d findings", len(findings))
	}
	checktest.Traps(t, posed+", so $x=0$.")
}

func FuzzSolving(f *testing.F) {
	for _, name := range [...]string{"misprints.txt", "traps.txt"} {
		for _, c := range checktest.Lines(cases(f, name)) {
			f.Add(checktest.Plant(c, true))
		}
	}
	f.Fuzz(checktest.Survives)
}
