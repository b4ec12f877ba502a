package interval_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.IntervalLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

const misprints = `
$7.83 \pm 2.31\times 1.95 \quad\rightarrow\quad (⟦3.33, 12.33¦3.38, 12.38⟧)$
$10 \pm 2 = (8, ⟦12¦13⟧)$
$10 \pm 2 = [⟦8¦7⟧, 12]$
$(8, ⟦12¦14⟧) = 10 \pm 2$
$\bar x \pm z s = 10 \pm 1.96(0.5) = (9.02, ⟦10.98¦11.98⟧)$
$50 \pm 1.96\frac{10}{\sqrt{25}} \approx (⟦46.08¦46.80⟧, 53.92)$
$0.79 - 0.55 \pm 2 \times 0.030 \to (0.18, ⟦0.30¦0.40⟧)$
$-0.043 \pm 0.020 \Rightarrow (-0.063, ⟦-¦⟧0.023)$
$45\% \pm 2 \times 1.2\% \to (42.6\%, ⟦47.4¦49.4⟧\%)$
$$\begin{aligned} \mu &= 10 \pm 2.5 \\ &= (7.5, ⟦12.5¦13.5⟧) \end{aligned}$$
The interval is $10 \pm 2.5$, or $(7.5, ⟦12.5¦13.5⟧)$.
The interval is 10 ± 2.5, or ⟦7.5¦6.5⟧ to 12.5.
The interval is 10 +/- 2.5, that is, from 7.5 to ⟦12.5¦15.2⟧.
Support is 52% ± 3%, i.e. between 49% and ⟦55¦58⟧%.
Support is 52%, plus or minus 3 percentage points, or ⟦49¦45⟧% to 55%.
Support is 52% with a margin of error of 3 points, giving an interval of 49% to ⟦55¦57⟧%.
Support is 0.52 ± 0.03 = (49%, ⟦55¦65⟧%).
The resistor is 200 ± 5%, or 190 to ⟦210¦220⟧.
The rod is 12.0 cm ± 0.5 cm, so between 11.5 cm and ⟦12.5¦13.5⟧ cm.
Risk rose (OR ⟦1.52¦2.52⟧, 95% CI 1.10–2.05).
Risk rose (HR = 0.72; 95% CI, ⟦0.58¦0.85⟧ to 0.90).
Risk rose (hazard ratio, 0.72; 95% confidence interval [CI], 0.58 to ⟦0.90¦0.69⟧).
The difference was ⟦-¦⟧3.2 (95% CI -4.1 to -2.3).
Prevalence was ⟦12.4¦21.4⟧% (95% CI: 10.1%-14.9%).
It fell, $b = -0.30$, 95% CI $[-0.50, ⟦-0.10¦-0.40⟧]$.
Risk was lower (OR = 0.72, CI = ⟦0.58¦0.78⟧–0.90).
Risk was lower (HR 0.72, 95% CI ⟦0.58 to 0.90¦0.90 to 0.58⟧).
$0.62 \pm 1.96(0.034) = 0.62 \pm ⟦0.067¦0.076⟧$
`

const traps = `
$0.5 \pm \frac{1}{3000} = 0.5 \pm 0.001$
Age was 45 ± 12 (18–80).
Age was 45 ± 12 years (range 18 to 80).
Age was 45 ± 12 (18, 80).
The mean was 5.0 ± 1.0 (95% CI 3.0 to 7.0).
$x \pm 2 = (3, 9)$
$2x + 3 \pm 1 = (3, 9)$
$3 \pm 2i = (3, 2)$
$0.02 \pm 0.05 \to (0, 0.07)$
$2.559 \pm 2.10 \times 0.390 = (1.74, 3.378)$
$10.04 \pm 2.13 = (7.9, 12.2)$
$100.2 \pm 5.1 = (95, 106)$
Weight fell by 3.2 (95% CI -4.1 to -2.3).
It rose, t(20) = 2.5, 95% CI [0.1, 0.9].
It rose, p = .03, 95% CI [0.1, 0.9].
It rose (d = 0.5, 95% CI [10, 19]).
Risk fell by 30% (95% CI 0.6 to 0.8).
It was seen in 45 of 60 (95% CI 62% to 85%).
It rose from 3.1 to 4.5 (95% CI 0.9 to 1.9).
The rates were 10.5% vs. 15.5% (95% CI 2.0% to 8.0%).
The roots are $1 \pm 2$, or $(3, -1)$.
Among those with BMI over 27.5 (95% CI 1.1 to 1.9) risk rose.
Keep it at 20 ± 2, or 3 to 4 days longer.
Scores are 100 ± 15, so 70 to 130 is normal.
The log ratio is $0.5 \pm 0.2$, giving $(1.35, 2.01)$.
The roots are $x = 3 \pm 2$, so $(5, 0)$ is one intercept.
The NNT was 25 (95% CI 100 to 14).
`
