package inequality_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.InequalityLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

const misprints = `
$2^{10} > ⟦1000¦1100⟧$
$\frac{3}{7} ⟦<¦>⟧ \frac12$
$\sqrt2 \le ⟦1.5¦1.4⟧$
$⟦3.14¦3.15⟧ < \pi < 3.15$
$np = 50 \times 0.3 = 15 \geq ⟦10¦20⟧$
$np = ⟦15¦8⟧ \geq 10$
$p = ⟦0.03¦0.07⟧ < 0.05$
Since ⟦0.03¦0.08⟧ < 0.05, we reject.
Since 3 × 4 >= ⟦12¦13⟧, it fits.
$|E| \le \frac{2}{12 \cdot 100} < ⟦0.002¦0.001⟧$
$⟦0.2¦0.7⟧ < x < 0.5$
$1 \le f(x) = g(x) \le ⟦2¦0.5⟧$
$2 \cdot 3 \ne ⟦5¦6⟧$
$2 + 2 ⟦\le¦<⟧ 4$
$-3 ⟦<¦>⟧ -2$
$$\begin{aligned} e &= 1 + 1/2 \\ &< ⟦2¦1.2⟧ \end{aligned}$$
$5! \gg ⟦2^3¦2^8⟧$
$3\% < ⟦0.05¦0.02⟧$
$u < 4$, and so $\frac1u > \frac{1}{⟦4¦3⟧}$.
$|x+1| > 2$, hence $1/|x+1| < ⟦0.6¦0.4⟧$.
$p = ⟦0.21¦0.021⟧ > 0.05$, so we fail to reject.
`

const traps = `
Then $1 < 1/2$, a contradiction.
Suppose, for a contradiction, that it is so. Then $1 = |a - b| < 1/2 + 1/2 = 1$.
Try the origin: $2 \cdot 0 + 0 > 4$. That is false, so shade the other side.
Is $2^3 > 3^2$?
If $2 + 2 > 5$, pigs fly.
The order of groups was 2 > 1 > 3.
So $0 < 0$.
$3 \not< 1 + 1$
$1 + 2 \not\le 2$
Use 1 << 3 > 2 here.
$90\text{ cm} < 1\text{ m}$
So 90 cm < 1 m.
$0.333 \ge 1/3$
$p = 0.050 < 0.05$
$0 < \pi < 1$
$0 < e < 1$
$1 < x > 0$
$5 > x < 9$
$x < -1, 2 < x$
$\log 100 < 3$
$\sin 30 > 0$
$(1, 2) < (0, 5)$
Python 3.10 > 3.9 here.
$\frac{1}{3} \ne 0.33$
$u < 4$, and so $\frac1u > \frac15$.
$u < 4$. For larger x, $\frac1u > \frac13$.
$f \begin{cases} =0 & \text{if } x=0 \\ >0 & \text{if } x>0 \end{cases}$
In those aged 65 <18.5 was rare.
$n = 8 \ge 30$ is required, so the test does not apply.
The loop ends when 10 < 10 + 0.
The expression 3 + 1 > 5 evaluates to 0.
Go to File > 2.5 > 3.1.
The version must be 1.10 > 1.9.
We have $1.10 > 1.9$ as versions.
$2 > x > 5$ is the wrong way to write it.
`
