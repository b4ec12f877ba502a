package significance_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.TestLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

const misprints = `
The groups differed, t(28) = 2.20, p = ⟦.036¦.016⟧.
The groups differed, *t*(28) = −2.20, *p* = ⟦.04¦.06⟧, *d* = 0.80.
The groups differed ($t(28) = 2.20$, $p = ⟦0.036¦0.063⟧$).
The groups differed ($t_{28} = 2.20, p < ⟦0.05¦0.01⟧$).
It was slower, t(28)=⟦2.20¦1.20⟧, p<.05.
No effect was seen, t(28) = ⟦1.20¦3.20⟧, p > .05.
Welch's test agreed, t(17.4) = 2.50, p = ⟦.023¦.032⟧.
There was a main effect, F(2, 27) = 4.50, p = ⟦.021¦.012⟧, η² = .25.
There was a main effect, F(2,27) = 4.50, MSE = 3.1, p = ⟦.021¦.012⟧.
There was a main effect, F(1,120) = 4.50, p = ⟦.036¦.063⟧.
There was a main effect, $F(1,120) = 4.50$, $p = ⟦.036¦.063⟧$.
There was a main effect, $F_{1,120} = 4.50$, $P = ⟦0.036¦0.063⟧$.
There was a main effect, F<sub>2,27</sub> = 4.50, P = ⟦0.021¦0.21⟧.
There was a main effect [F(2, 27) = 4.50; p = ⟦.021¦.21⟧].
They were related, χ²(1, N = 90) = 4.20, p = ⟦.040¦.004⟧.
They were related, χ2(2) = 7.10, p = ⟦.029¦.039⟧.
They were related, χ<sup>2</sup>(2) = 7.10, p = ⟦.029¦.039⟧.
They were related, $\chi^2(2, N = 1{,}200) = 7.10$, $p = ⟦.029¦.039⟧$.
They were related, $\chi^{2}_{2} = 7.10$, $p = ⟦.029¦.039⟧$.
They were related, $\chi_2^2 = 7.10$, $p = ⟦.029¦.039⟧$.
They were related, $\chi^2$(2) = 7.10, $p$ = ⟦.029¦.039⟧.
They were related (chi-square = 7.10, df = 2, p = ⟦0.029¦0.29⟧).
X-squared = 7.1, df = 2, p-value = ⟦0.02872¦0.04872⟧
t = -1.8608, df = 17.776, p-value = ⟦0.07939¦0.07993⟧
$X^2 = 11.47$, $df = 2$ $\to$ p-value = ⟦0.003¦0.03⟧.
$T = 4.93$ for $df = 10 - 1 = 9$ $\to$ p-value = ⟦0.001¦0.01⟧.
$T=3.02$, $df = min(11, 9) = 9$ $\to$ p-value $= ⟦0.014¦0.041⟧$.
We get $t = \frac{5.2 - 4}{0.5} = 2.4$ with 15 degrees of freedom, which gives a p-value of ⟦0.03¦0.3⟧.
With $df = 15$, $t = 2.40$ and the p-value is ⟦0.030¦0.050⟧.
$Z = 1.50$, so the p-value is ⟦0.0668¦0.0868⟧.
The ranks differed, z = 2.31, p = ⟦.021¦.041⟧.
The ranks differed (Z = -2.31, P = ⟦0.021¦0.041⟧).
Scores were correlated, r(48) = .35, p = ⟦.013¦.13⟧.
Scores were correlated (r = 0.35, n = 50, p = ⟦0.013¦0.13⟧).
It was faster, t(28) = 1.80, p = .041⟦, one-tailed¦⟧.
All tests were ⟦one¦two⟧-sided.⏎⏎# Results⏎⏎It was faster, t(28) = 1.80, p = .041.
It was faster, t(28) = 1.80, p = ⟦.041¦.021⟧ (one-sided).
It was large, t(98) = 6.10, p = 2.1 × 10^⟦-8¦-6⟧.
It was large, $t(98) = 6.10$, $p = 2.1\times10^{⟦-8¦-6⟧}$.
It was large, t(98) = 6.10, p = ⟦2.1e-8¦2.1e-9⟧.
It was large, t(28) = 2.20, d = 0.80, p = ⟦.036¦.36⟧.
It was large, t(28) = 2.20, r = .38, p = ⟦.036¦.36⟧.
It was large, b = 0.44, SE = 0.20, t(28) = 2.20, p = ⟦.036¦.36⟧.
Age mattered, t(28) = 2.20, p = .036, as did sex, t(28) = 3.00, p = ⟦.006¦.06⟧.
Studies varied, Q(9) = 21.3, p = ⟦.011¦.11⟧.
F = 4.50 on 2 and 27 degrees of freedom, p-value = ⟦0.021¦0.21⟧.
The effect held (t46 = 2.68, P = ⟦0.010¦0.10⟧).
The effect held (F1,46 = 7.20, P = ⟦0.010¦0.10⟧).
The effect held, t(46) = ⟦1.20¦2.68⟧, ns.
The effect held, t(46) = ⟦1.20¦2.68⟧, n.s.
Δχ²(2) = 7.10, p = ⟦.029¦.29⟧.
The test statistic is $z = 2.31$. The p-value is ⟦0.021¦0.21⟧.
$T=-2.71$. $df=5$. p-value $= ⟦0.042¦0.42⟧$.
The effect held (t = 2.68, d.f. = 46, P = ⟦0.010¦0.10⟧).
The effect held (F = 7.20, df = 1, 46, P = ⟦0.010¦0.10⟧).
`

const traps = `
At t = 3, p = 0.5.
The peak was at x = 4, y = -12, z = 2.5, p < .001.
Let z = 1.96 and p = 0.5 in the formula.
Take $z = 1.96$, $\hat p = 0.4$.
For z = 2, p = 0.3.
After Bonferroni correction it held, t(28) = 3.00, p = .017.
A permutation test agreed, t(28) = 2.20, p = .051.
Both were small, t(28) < 1, p > .30.
Age mattered, t(28) = 2.20, but sex did not (p = .61).
Age mattered, t(28) = 2.20. For sex, p = .61.
The cutoff is $t_{0.025} = 2.05$, p = 0.3.
The second has $T_2 = 1.35$, p-value = 0.200.
The radius r(2) = 3, p = 0.1.
Spearman's $r_s(8) = .60$, $p = .073$.
F(1, 20) = 5.0, $p_{adj}$ = .11.
F(2, 38) = 4.1, ε = .61, p = .048.
It held, t(28) = 6.20, p = .000.
$Z = 2.52$ on $df = 39$ yields a p-value of 0.016.
t(0) = 5, p = 0.2.
Then $F(2) = 0.75$, $p = 0.5$.
The variances differ, F(9, 9) = 4.00, p = .051, two-sided.
The equivalence test was significant, t(58) = 1.90, p = .031.
Both held, t(28) = 2.20 and t(28) = 3.00, p = .036 and p = .006, respectively.
The critical value is t(28) = 2.05 at p = .05.
The critical value is $\chi^2(1) = 3.84$, p < .05.
The critical t(28) = 1.70, p = .05.
With z = 1.96, p = 0.5 and e = 0.05 the size is 385.
Using $Z = 1.96$, $p = 0.3$, $d = 0.05$, we need 323.
F(1,120) = 4,50, p = 0,036.
`
