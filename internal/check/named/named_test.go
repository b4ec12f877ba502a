package named_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// In each case, ⟦right¦wrong⟧ plants a misprint.
const misprints = `
Let $f(x) = x^2 + 1$. Then $f(2) = ⟦5¦7⟧$.
Let $f(x) = x^3 - x$.⏎⏎So $f'(x) = 3x^2 ⟦-¦+⟧ 1$.
Take $f(x) = \cos 2x$. At the origin, $f''(0) = -⟦4¦2⟧$.
With $g(x, y) = xy^2$ we get $g(2, 3) = ⟦18¦12⟧$.
Let $y = x^2e^x$. Then $y' = (x^2 + ⟦2¦3⟧x)e^x$.
Let $y = \sin 3t$. Then $\frac{dy}{dt} = ⟦3¦9⟧\cos 3t$.
Let $f(x) = 3x^2$. Its area is $\int_0^2 f(x)\,dx = ⟦8¦12⟧$.
Let $f(x) = 2x$ and $g(x) = x + 1$. Then $f(g(x)) = 2x + ⟦2¦1⟧$.
Let $C(x) = 2x + 5$, in thousands of dollars. Then $C(10) = ⟦25¦26000⟧$.
Let $p(x) = x^2+1$. In $\mathbb{Z}_7$, $p(2) = ⟦5¦0⟧$.
If $y = \frac{x}{x^2+1}$ then $y' = \frac{⟦1-x^2¦x^2-1⟧}{(x^2+1)^2}$.
If $f(x,y) = x^2y + y^3$ then $f_y = x^2 + ⟦3¦2⟧y^2$.
Let $f(x,y) = x^2y^3$. So $f_{xy}(x,y) = ⟦6¦5⟧xy^2$.
Let $f(x,y) = x^2y^3$. So $f_x(1,2) = ⟦16¦12⟧$.
The terms are $a_n = \frac{n}{n+1}$, so $a_3 = \frac⟦3¦2⟧4$.
Let $A = \begin{pmatrix}1&2\\3&4\end{pmatrix}$. Then $\det A = ⟦-¦⟧2$.
Let $A$ be the matrix $\begin{pmatrix}2&0\\1&1\end{pmatrix}$. Then $A^{-1} = \begin{pmatrix}1/2&0\\⟦-¦⟧1/2&1\end{pmatrix}$.
Let $A = \begin{pmatrix}1&1\\0&1\end{pmatrix}$ and $B = \begin{pmatrix}2&0\\1&1\end{pmatrix}$. Then $AB = \begin{pmatrix}⟦3¦2⟧&1\\1&1\end{pmatrix}$.
Let $A = \begin{pmatrix}2&1\\1&2\end{pmatrix}$ and $\mathbf x = \begin{pmatrix}1\\1\end{pmatrix}$. Then $A\mathbf x = ⟦3¦2⟧\mathbf x$.
Let $A = \begin{pmatrix}2&1\\1&2\end{pmatrix}$. Then $\det(A - \lambda I) = \lambda^2 - 4\lambda + ⟦3¦5⟧$.
Let $\mathbf u = (3, 4)$ and $\mathbf v = (1, 2)$. Then $\|\mathbf u\| = 5$ and $\mathbf u\cdot\mathbf v = ⟦11¦10⟧$.
The sample has $n = 19$, so $df = n - 1 = ⟦18¦17⟧$.
The width is $w = (b-a)/n = ⟦3¦4⟧/n$, where $a = 1$ and $b = 4$.
The line is $y = 2x + 1$, so $x = 3$ gives $y = ⟦7¦8⟧$.
With $\mu = 92.6$ and $\sigma = 3.6$, $Z = \frac{x-\mu}{\sigma} = \frac{95.4 - ⟦92.6¦96.2⟧}{3.6}$.
$SE = \sqrt{\frac{p(1-p)}{n}} = \sqrt{\frac{0.79(1 - ⟦0.79¦0.78⟧)}{347}}$
$SE = \sqrt{\frac{s_1^2}{n_1} + \frac{s_2^⟦2¦3⟧}{n_2}} = \sqrt{\frac{14^2}{30} + \frac{20^2}{27}}$
$\sigma = \sqrt{np(⟦1¦2⟧-p)} = \sqrt{2500 \times 0.7 \times 0.3}$
$T = \frac{\text{point estimate} ⟦-¦+⟧ \text{null value}}{SE} = \frac{5.3 - 0}{4.95}$
$P(A \cup B) = P(A) ⟦+¦-⟧ P(B) = \frac13 + \frac16$
$V = 60^2 \operatorname{Var}(X) ⟦+¦-⟧ 20^2 \operatorname{Var}(Y) = 3600 \times 0.57 + 400 \times 0.21$
$P(A) ⟦+¦-⟧ P(B) - P(C) = \frac12 + \frac13 - \frac16$
$5\mathbf v_1 - ⟦2¦3⟧\mathbf v_2 = 5\begin{pmatrix}2\\1\end{pmatrix} - 2\begin{pmatrix}1\\2\end{pmatrix}$
`

func TestUsesHoldAndMisprintsFail(t *testing.T) { checktest.Misprints(t, result.NamedLink, misprints) }

const traps = `
First $x = 3$. Later $x = 5$, and $2x + 1 = 8$ is another matter.
Let $f(x) = x^2$. Now let $f(x) = x^3$, so that $f(2) = 8$.
Let $f(x) = x^2$. Let $f$ be any function with $f(2) = 7$.
Let $f(x) = x^2$. Solve $f(x) = 4x$, and find $c$ with $f(c) = 2$.
Let $f(x) = x^2$.⏎⏎# Next⏎⏎Here $f(2) = 7$.
Let $f(x) = \begin{cases} x & x < 0 \\ 2x & x \ge 0 \end{cases}$. Then $f(3) = 6$.
Let $f(x) = x$ for $x < 0$, and $f(x) = 2x$ for $x \ge 0$. Then $f(-1) = -1$.
When $x < 1$, $B(x) = 0$, and when $x > 1$, $B(x) = 3x$. So $B(0.5) = 0$.
The curves $y = x$ and $y = x^2$ meet, and $x = 2$ gives $y = 2$ on the first.
The roots are $x = 1$ or $x = 2$, and $x + 1 = 2$ for the first.
Let $f(x) = e^x$ and $P(x) = 1 + x$. Then $f(1) \approx P(1)$.
The solution is $y(t) = e^t$, and one step of Euler's method gives $y(0.2) \approx 1.20$.
Let $u = \sqrt x$, so $du = \frac{dx}{2\sqrt x}$.
At the ends $V = 0$. In the middle $V(2) = 2 + 1$.
$a + b = 3 - 2$ and $x - \mu = 5 + 2$ and $9x^2 - 16 = 16\sec^2\theta - 16$ and $r(y)^2\,\Delta y = y^4\,\Delta y$
So $a = 2k$, and then $2b^2 = 4k^2$.
You might guess that $a_n = 2^n - 1$. But the sequence began with $a_0 = 1$.
Take $b_n = \frac1n$. (We could also use $b_n = \frac3n$.) Then $b_4 = \frac14$.
$S = \frac{k(k-1)}{2} = \frac{3 \cdot 4}{2}$ and $A = 2w(w+h) = 2 \cdot 3 \cdot 8$
Euler's formula gives $v - e + f = 6 - 10 + 5 = 1$.
Let $f(x) = x^2$ on $[0,1]$, extended with period 1. Then $f(1.5) = f(0.5) = 0.25$.
$R = n(n-1)m = 3\cdot5\cdot4$ and $P(1 < X \le 3) = P(X \le 3) - P(X \le 1) = 0.3 + 0.2$
Let $p(x) = x^2+1$. In $\mathbb{Z}_5$, $p(2) = 0$.
Let $A = \begin{pmatrix}3&4\\1&2\end{pmatrix}$. Over $\mathbb{Z}_5$, $A^2 = \begin{pmatrix}3&0\\0&3\end{pmatrix}$.
Let $f(x) = 2x+1$. Then $f^2(x) = 4x+3$.
Let $C(x) = 2x + 5$, in thousands of dollars. Then $C(10) = \$25{,}000$.
Profit is $\pi = pq - C(q) = (100 - 2q)q - 20q = 80q - 2q^2$, so $\frac{d\pi}{dq} = 80 - 4q = 0$ and $q = 20$.
Let $f(x,y) = x^2 - 2x + y^2$. Setting $f_x = 0$ and $f_y = 0$ gives one point.
Let $f(x,y) = 4xy$ be the joint density. The marginal is $f_X(x) = 2x$, or $f_x(x) = 2x$.
Let $f(x,y) = x^2 + y^2$. Lagrange's condition is $f_x = 2\lambda$, and $f_y = y$.
With $r = 3.33$ the area is $A = \pi r^2 = 34.9$.
Here $x = 2$, $y = 1$ and $z = 2$. The other system has $(x, y, z) = (-1, 1, 2)$.
`

func TestTrapsRaiseNoAlarm(t *testing.T) { checktest.Traps(t, traps) }

func TestALikeShapeOrACommonRootDoesNotMakeAnEquationHold(t *testing.T) {
	for _, text := range []string{`$x\,dx = \frac13 du$`, `$\frac x2 = \frac{10}2$`, `At $x = m$ it is flat. So $\frac{x-m}{s^2} = \frac12(x-m)$.`, `$2ax = 2by$`, `$e = y + \hat y = 51.5 - 49.6$`} {
		links, _ := checktest.Check(t, text, false)
		for _, l := range links {
			if l.Verdict == result.Holds {
				t.Errorf("%s holds", text)
			}
		}
	}
}

func TestADefinitionLastsThroughItsExerciseAndSolution(t *testing.T) {
	block := func(name, text string) string { return fmt.Sprintf("```{%s}\n%s\n```\n\n", name, text) }
	exercise, use := block("exercise", "Let $f(x) = x^2$."), "We get $f(3) = 10$."
	for text, want := range map[string]int{
		exercise + block("solution", use):                                            1,
		exercise + block("exercise", use):                                            0,
		exercise + block("exercise", "Another.\n\n$1+1=2$") + block("solution", use): 0,
		block("example", "Let $f(x) = x^2$.") + use:                                  0,
	} {
		if _, findings := checktest.Check(t, text, false); len(findings) != want {
			t.Errorf("%s: got %d findings, want %d", text, len(findings), want)
		}
	}
}

func TestAFindingShowsTheDefinitionsThatItUsed(t *testing.T) {
	_, findings := checktest.Check(t, "Let $f(x) = x^2$.\n\nLet $g(x) = x + 1$.\n\nThen $f(g(2)) = 10$.", false)
	if len(findings) != 1 || !strings.HasSuffix(findings[0].Message, "9 against 10") ||
		!slices.Contains(findings[0].Details, "with f(x) = x^2, from line 1") || !slices.Contains(findings[0].Details, "with g(x) = x + 1, from line 3") {
		t.Errorf("got %+v", findings)
	}
}

func FuzzCheck(f *testing.F) {
	for _, c := range checktest.Lines(misprints + traps) {
		f.Add(checktest.Plant(c, true))
	}
	f.Fuzz(checktest.Survives)
}
