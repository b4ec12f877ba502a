package tex

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func keys(tokens []Token) string {
	var all []string
	for _, t := range tokens {
		if t.Visible() {
			all = append(all, t.Key)
		}
	}
	return strings.Join(all, " ")
}

func TestLexMath(t *testing.T) {
	for source, want := range map[string]string{
		`\frac34x^23\sqrt[3]27`:                     `\frac 3 4 x ^ 2 3 √ [ 3 ] 2 7`,
		`4{,}200+4,\!200+4\,200+4,200.5`:            `4200 + 4200 + 4200 + 4200.5`,
		`(20,150)(1,000)(1,200,5)(1,200, 3,400)`:    `( 20 , 150 ) ( 1000 ) ( 1 , 200 , 5 ) ( 1200 , 3400 )`,
		`W^{\mathsf T}W^\top\overline b\varepsilon`: `W ^ T W ^ T \bar b ε`,
		`\left.\color{red}1\right|\label{eq:2}`:     `1 |`,
		`\text{if $n=2k$}\operatorname{diag}`:       `if n = 2 k diag`,
		`1\\[2mm]\begin{array}{cc}2`:                `1 2`,
	} {
		if got := keys(LexMath(nil, source, 0)); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func spell(tokens []Token, chains []Chain) string {
	var statements []string
	for _, chain := range chains {
		var sides []string
		for _, side := range chain {
			sides = append(sides, Spelling(tokens[side.From:side.To]))
		}
		statements = append(statements, strings.Join(sides, "~"))
	}
	return strings.Join(statements, " ")
}

func TestChains(t *testing.T) {
	for source, want := range map[string]string{
		`a=1,\qquad b<(2,3).`: `a~1 b~(2,3)`,
		`\begin{aligned}a&=5+2\\&\quad-3\\&=4\\b&=1\end{aligned}`: `a~5+2-3~4 b~1`,
		`\begin{align}a&=1&b&=2\\&=3&&=4\end{align}`:              `a~1~3 b~2~4`,
		`P(X=1)=0.5\text{ and }x=2\implies\boxed{y=3}`:            `P(X=1)~0.5 x~2 y~3`,
	} {
		tokens := LexMath(nil, source, 0)
		if got := spell(tokens, Chains(tokens, 0, len(tokens))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestProseChains(t *testing.T) {
	for source, want := range map[string]string{
		`a covariance -1.5, pages 3-5, a 45-article set (or 12)`: `-1.5 3 5 45 12`,
		`so (7 - -7 * 4) = -21! And 5! = 120.`:                   `(7--7*4)~-21 5!~120`,
		`the row (4,1,-1), 76,800 pixels, 90:10, 130% or 1/2`:    `(4,1,-1) 76800 90 10 130% 1/2`,
	} {
		tokens := LexProse(nil, source, 0)
		if got := spell(tokens, ProseChains(tokens, 0, len(tokens))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, unit := range []string{"(", "-", `\sqrt`, `2\frac{`, `2^{`, `\sin `, "|"} {
		tokens := LexMath(nil, strings.Repeat(unit, 50000)+"1"+strings.Repeat("}", 50000), 0)
		side := Side{To: len(tokens)}
		if side.Parse(tokens); !strings.Contains(side.Unreadable, "nested") {
			t.Errorf("%s: %q", unit, side.Unreadable)
		}
	}
}

// No soup of notation may lose a numeral: a number outside every side could not be claimed.
func TestEveryQuantityStandsInOneSide(t *testing.T) {
	pieces := strings.Fields(`1 2.5 1,000 - + = ( ) [ ] { } , & \\ ^ _ x and | % ! / \frac \sqrt \quad \text{ \begin{pmatrix} \end{pmatrix} \begin{aligned} \end{aligned}`)
	random := rand.New(rand.NewPCG(5, 5))
	for range 20000 {
		source := ""
		for range 1 + random.IntN(12) {
			source += pieces[random.IntN(len(pieces))] + " "[:random.IntN(2)]
		}
		math, prose := LexMath(nil, source, 0), LexProse(nil, source, 0)
		checkSides(t, source, math, Chains(math, 0, len(math)))
		checkSides(t, source, prose, ProseChains(prose, 0, len(prose)))
	}
}

func checkSides(t *testing.T, source string, tokens []Token, chains []Chain) {
	t.Helper()
	uses := make([]int, len(tokens))
	for _, chain := range chains {
		for _, side := range chain {
			side.Parse(tokens)
			if side.Root.Any(func(n *Node) bool { return n.From < side.From || n.To > side.To || n.From >= n.To }) {
				t.Fatalf("%q: a node lies outside its side", source)
			}
			for i := side.From; i < side.To; i++ {
				uses[i]++
			}
		}
	}
	for i, n := range uses {
		if n > 1 || n == 0 && tokens[i].IsQuantity() {
			t.Fatalf("%q: token %d, %q, is in %d sides", source, i, tokens[i].Key, n)
		}
	}
}
