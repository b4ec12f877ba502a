package algebra_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// In each case, ⟦right¦wrong⟧ plants a misprint.
var misprints = map[result.LinkKind]string{
	result.IdentityLink: `
$(x+3)^2 = x^2 + ⟦6¦5⟧x + 9$
Assume that $(2n)^2$ is even, and consider $(2n+2)^2 = (2n)^2 + ⟦8¦4⟧n + 4$.
$$\begin{aligned} (y+3)^2 &= y^2+6y+⟦9¦10⟧ \\ (y+5)^2 &= y^2+10y+25 \end{aligned}$$
$y = e^{3t+C} = e^Ce^{⟦3¦2⟧t}$
Expanding, $(2x-3)^3 = 8x^3 - ⟦36x^2 + 54x¦18x^2 + 18x⟧ - 27$.
$\mathopen{}\left(x+1\right)^2\mathclose{} = x^2 + 2x + ⟦1¦2⟧$
$(a-b)^3 = a^3 - 3a^2b ⟦+¦-⟧ 3ab^2 - b^3$
$x^3 - 8 = (x-2)(x^2 + 2x + ⟦4¦2⟧)$
$n(n+1) + 2(n+1) = (n+1)(n+⟦2¦1⟧)$
$\frac{1}{x-1} - \frac{1}{x+1} = \frac{⟦2¦1⟧}{x^2-1}$
$y = \frac{x^2-9}{x-3} = x ⟦+¦-⟧ 3$
$\sqrt{4x^2+4} = ⟦2¦4⟧\sqrt{x^2+1}$
$\frac{1}{\sqrt{x+1}-\sqrt{x}} = \sqrt{x+1} ⟦+¦-⟧ \sqrt{x}$
$\sqrt{x^2-100}\sqrt{x^2-100} = (x-10)(x+⟦10¦11⟧)$
$(x^2y^{-3})^2 = x^4y^{-⟦6¦5⟧}$
$2^{n+1} - 2^n = 2^{⟦n¦n-1⟧}$ and $3\cdot2^n + 2^n = 2^{n+⟦2¦3⟧}$
$\ln(x^3y) = ⟦3¦2⟧\ln x + \ln y$
$\log_2(8x) = ⟦3¦4⟧ + \log_2 x$
$\log(100x) = ⟦2¦3⟧ + \log x$
$e^{2\ln x + 1} = e x^⟦2¦3⟧$
$\sin^2 x + \cos^2 x = ⟦1¦2⟧$
$\cos 2\theta = 1 - ⟦2¦3⟧\sin^2\theta$
$\sin(a+b) = \sin a\cos b ⟦+¦-⟧ \cos a\sin b$
$\cosh^2 t ⟦-¦+⟧ \sinh^2 t = 1$
$\tan(\arcsin x) = \frac{x}{\sqrt{1 ⟦-¦+⟧ x^2}}$
$|3x - 6| = ⟦3¦2⟧|x - 2|$
For $x < 0$ we have $|2x| = ⟦-¦⟧2x$.
So $\sqrt{x^2} = ⟦¦-⟧x$ when $x \ge 0$.
$\frac{(n+2)!}{n!} = (n+1)(n+⟦2¦3⟧)$
$n(n-1)! + n! = ⟦2¦3⟧\,n!$
$\binom{n}{k} + \binom{n}{k+1} = \binom{n+⟦1¦2⟧}{k+1}$
$\sin(x - 2n\pi) + \sin(x + 2n\pi) = ⟦2¦3⟧\sin x$
$\begin{vmatrix} 1-\lambda & 2 \\ 3 & 4-\lambda \end{vmatrix} = \lambda^2 - 5\lambda ⟦-¦+⟧ 2$
$\begin{pmatrix} a & b \\ c & d \end{pmatrix}\begin{pmatrix} 1 \\ 2 \end{pmatrix} = \begin{pmatrix} a+2b \\ c+⟦2¦3⟧d \end{pmatrix}$
$(A+B)^T(A+B) = A^TA + A^TB + B^TA ⟦+¦-⟧ B^TB$
$\|\mathbf u + \mathbf v\|^2 = \|\mathbf u\|^2 + ⟦2¦3⟧\mathbf u\cdot\mathbf v + \|\mathbf v\|^2$
$\frac{f(x+h)g(x) - f(x)g(x)}{h} = g(x)\frac{f(x+h) ⟦-¦+⟧ f(x)}{h}$
$x = \frac{-4 \pm \sqrt{8}}{2} = -⟦2¦3⟧ \pm \sqrt2$
$W = 2\cdot 9.8\,h\cdot 5 = ⟦98¦99⟧h \text{ J}$
$$\begin{aligned} a &= (x+1)^2 & b &= (x-1)^2 \\ &= x^2+2x+1 & &= x^2 ⟦-¦+⟧ 2x+1 \end{aligned}$$
$$\begin{align} a &= (x+1)^2 - 1 \\ \intertext{and, since $1 + 1 = 2$,} &= x^2 + ⟦2¦3⟧x \end{align}$$
$$(x+2)(x+5)$$⏎⏎$$= x^2 + ⟦7¦8⟧x + 10$$
`,
	result.ComplexLink: `
$(1+2i)(3-i) = 5 + ⟦5¦4⟧i$
$(1+i)(1-i) = ⟦2¦3⟧$
$\frac{1}{2+i} = \frac{2 ⟦-¦+⟧ i}{5}$
$|3 + 4i| = ⟦5¦6⟧$
$e^{i\pi/2} + i = ⟦2¦3⟧i$
$2e^{i\pi/3} = 1 ⟦+¦-⟧ i\sqrt3$
$\overline{(a+bi)^2} = a^2 - b^2 ⟦-¦+⟧ 2abi$
$z + \bar z = ⟦2¦3⟧\operatorname{Re}(z)$
$(\cos t + i\sin t)^2 = \cos ⟦2¦3⟧t + i\sin 2t$
`,
	result.DerivativeLink: `
$\frac{d}{dx} x^3 = ⟦3¦2⟧x^2$
$\frac{d}{dx}\left(x^2\sin x\right) = 2x\sin x ⟦+¦-⟧ x^2\cos x$
$\frac{\mathrm{d}}{\mathrm{d}t}\big[e^{-2t}\big] = ⟦-¦⟧2e^{-2t}$
$\frac{d}{dx} x^2 + 3x = 2x + ⟦3¦4⟧$
$\frac{d}{dx}(x^2)\,x = ⟦2¦5⟧x^2$
$\frac{d^2}{dx^2}\ln x = ⟦-¦⟧\frac{1}{x^2}$
$\frac{d^3}{dx^3}\sin 2x = -⟦8¦6⟧\cos 2x$
$\frac{d(x^2+1)^5}{dx} = ⟦10¦5⟧x(x^2+1)^4$
$\frac{\partial}{\partial y}(x^2y^3) = ⟦3¦2⟧x^2y^2$
$\frac{\partial^2}{\partial x\partial y}(x^2y^3) = ⟦6¦5⟧xy^2$
$(x^2e^x)' = (x^2 + ⟦2¦3⟧x)e^x$
$(\sin 3x)'' = -⟦9¦3⟧\sin 3x$
$\frac{d}{dx}(y^3 + x^2) = ⟦3¦2⟧y^2\frac{dy}{dx} + 2x$
$\frac{d}{dx}\left(x^3\right)\Big|_{x=2} = ⟦12¦6⟧$
$\frac{d}{dt}(t^2, \sin t) = (2t, ⟦¦-⟧\cos t)$
The derivative of $\tan x$ is $\sec^⟦2¦3⟧ x$.
An antiderivative of $6x^2$ is $⟦2¦3⟧x^3 + C$.
The second derivative of $t^4$ with respect to $t$ is $⟦12¦4⟧t^2$.
`,
	result.IntegralLink: `
$\int x^2\,dx = \frac{x^3}{⟦3¦2⟧} + C$
$\int \frac{dx}{1+4x^2} = ⟦\frac12¦⟧\arctan 2x + C$
$\int x\cos x\,dx = x\sin x ⟦-¦+⟧ \int \sin x\,dx$
$\int \frac{1}{u}\,d⟦u¦x⟧ = \ln|u| + C$
$\int_0^1 x^2\,dx = \frac1⟦3¦2⟧$
$\int_0^\pi \sin x\,dx = \left[-\cos x\right]_0^{\pi} = ⟦2¦0⟧$
$\int_1^2 2x + 1\,dx = x^2 + ⟦¦2⟧x \Big|_1^2$
$\int_a^b t\,dt = \left.\frac{t^2}{2}\right|_{t=a}^{t=b} = \frac{b^2 ⟦-¦+⟧ a^2}{2}$
$\int_0^1 e^{-x^2}\,dx \approx ⟦0.7468¦0.7486⟧$
$\int_0^\infty xe^{-2x}\,dx = \frac1⟦4¦2⟧$
$\int_{-\infty}^{\infty} \frac{dx}{1+x^2} = ⟦¦2⟧\pi$
$\int_0^1 \frac{dx}{\sqrt x} = ⟦2¦1⟧$
$\int_0^1 \ln x\,dx = ⟦-¦⟧1$
$\int_{-1}^2 |x|\,dx = \frac⟦5¦3⟧2$
$\int_0^1\int_0^x xy\,dy\,dx = \frac1⟦8¦6⟧$
With $u = x^2+1$, $\int 2x(x^2+1)^3\,dx = \int u^⟦3¦2⟧\,du = \frac{u^4}{4} + C = \frac{(x^2+1)^4}{4} + C$.
Put $2x = \tan\theta$. Then $\int \frac{dx}{1+4x^2} = \int \frac{d\theta}{⟦2¦3⟧} = \frac\theta2 + C$.
$\int_0^2 2x\,dx = A = ⟦4¦5⟧$
`,
	result.SeriesLink: `
$\sum_{k=1}^{n} k = \frac{n(n ⟦+¦-⟧ 1)}{2}$
$\sum_{k=1}^{4} k^2 = ⟦30¦31⟧$
$\sum_{k=1}^{3} 4k - 1 = ⟦21¦22⟧$
$\prod_{k=2}^{n} \left(1 - \frac1k\right) = \frac{⟦1¦2⟧}{n}$
$\sum_{k=0}^{n} \binom{n}{k} = ⟦2¦3⟧^n$
$\sum_{n=0}^\infty \frac{1}{3^n} = \frac⟦3¦4⟧2$
$\sum_{n=1}^\infty \frac{1}{n^2} = \frac{\pi^2}{⟦6¦8⟧}$
$\sum_{n=1}^\infty \frac{(-1)^{n+1}}{n} = \ln ⟦2¦3⟧$
$\sum_{n=0}^\infty \frac{x^n}{n!} = e^{⟦¦2⟧x}$
$\sum_{n=0}^\infty \frac{(x-5)^n}{2^n} = \frac{2}{⟦7¦8⟧-x}$
$1 + 3 + 5 + \cdots + (2n-1) = n^⟦2¦3⟧$
$1 + 2 + 3 + \cdots + 100 = ⟦5050¦5150⟧$
$\sin x = x - \frac{x^3}{3!} + \frac{x^⟦5¦4⟧}{5!} - \cdots$
$\ln x = (x-1) - \frac{(x-1)^2}{2} ⟦+¦-⟧ \frac{(x-1)^3}{3} - \cdots$
$\sum_{n=1}^\infty \frac{1}{n(n+1)} = \frac12 + \frac16 + \frac1{1⟦2¦3⟧} + \cdots$
`,
	result.LimitLink: `
$\lim_{x\to0} \frac{\sin 3x}{x} = ⟦3¦1⟧$
$\lim_{x\to 0} \frac{1-\cos x}{x^2} = \frac1⟦2¦4⟧$
$\lim_{n\to\infty} \left(1+\frac2n\right)^n = e^⟦2¦3⟧$
$\lim_{x\to-\infty} \frac{\sqrt{x^2+1}}{x} = ⟦-¦⟧1$
$\lim_{x\to0^+} \frac{|x|}{x} = ⟦¦-⟧1$
$\lim_{x\to\infty} \sqrt{x^2+x} - x = \frac1⟦2¦3⟧$
$\lim_{h\to0} \frac{(x+h)^2 - x^2}{h} = ⟦2¦3⟧x$
$\lim_{n\to\infty} \frac{3n^2+⟦2¦4⟧n}{n^2+1} = \lim_{n\to\infty} \frac{3+2/n}{1+1/n^2} = 3$
$\lim_{x\to0} \frac{e^{2x}-1-2x}{x^2} = \lim_{x\to0} \frac{2e^{2x}-2}{⟦2¦3⟧x}$
$\lim_{n\to\infty} \sum_{i=1}^n \frac{i^2}{n^3} = \frac1⟦3¦2⟧$
`,
}

func TestTrueStepsHoldAndMisprintsFail(t *testing.T) {
	for kind, cases := range misprints {
		checktest.Misprints(t, kind, cases)
	}
}

const traps = `
Solve $3(x-1) = 2x - 3$.
$2(x+1) = 2x + 5$, so $2 = 5$. There is no solution.
The curves meet where $\cos t = \sin t$, and $9y^2 = 3y^2$ there.
$x^2 - 5x + 6 = 0$ and $2x + 3 = 7$ and $y = 3x - 1$ and $y = x^2 = 2x$
$f'(x) = 3x^2 - 3 = 3(x-1)(x+1) = 0$
Squaring, $64x^2 = 9(4+x^2) = 36 + 9x^2$.
$|2x| = -2x$ and $\sqrt{x^2} = x$ and $\arcsin(\sin x) = x$ and $\sqrt{4\cos^2 u} = 2\cos u$
$\lim_{x\to-\infty} \frac{\sqrt{x^2}}{x} = \lim_{x\to-\infty} \frac{-x}{x}$
$\ln(1/\sqrt5) + \ln u + C = \ln u + C$
$\int 2\sin x\cos x\,dx = \sin^2 x + C = -\cos^2 x + C$
$\log\cos^2 x = \log\cos^2\pi = 0$
$\frac{d}{dx}(y + y^2) = \frac{d}{dx}(3x^6)$ and $\frac{dy}{dx} = xy$ and $y'' + y = 2y'$
$\frac{d}{dx}(x^2 - 4x) = 0$ gives $x = 2$.
$\int u\,dv = uv - \int v\,du$ and $\int \frac{dy}{y} = \int x\,dx$
$\frac{d}{dx}\int f(x)\,dx = f(x)$ and $\int_{-a}^a f(x)\,dx = 2\int_0^a f(x)\,dx$
$\mu = e^{\int 2\,dx} = e^{2x}$
Find $k$ such that $\int_0^k x\,dx = k$.
$B^{-1}IB = I$ and $Q^TQ = I$ and $AB = BA$ and $P^2 = P$ and $4P^2 - 4P + I = I$ and $\det(2A) = 4\det A$
$E[X^2] - E[X]^2 = \sigma^2$ and $P(A) + P(B) = 1$ and $|A| + |B| = 2|B|$
$e^h = 1 + h + O(h^2) = 1 + O(h)$
$a_{n+1} = 2a_n$ and $a_n = a_{n-1} + a_{n-2}$ and $f(x+y) = f(x)f(y)$ and $f(-x) = -f(x)$
$100(1+i)^2 = 121$
Expanding, $2x + 6 = 3x - 1$.
Factoring gives $(x-2)(x+3) = 0$.
$y = e^{kt+C} = Ce^{kt}$ and $z = 2(t^2 + C) = 2t^2 + C$
$\frac{d\pi}{dq} = 80 - 4q = 0$
$\lim_{z\to i}\frac{z-i}{z^2+1} = \frac{1}{2i}$
$\left(\frac37\right) = -\left(\frac73\right) = -\left(\frac13\right) = -1$
$F(1) = \int_0^1 t^2\,dt \approx 0.3281$, by the midpoint rule with four strips.
$1 + x + x^2 + \cdots + 1 + 2x + 4x^2 + \cdots = \frac{1}{1-x} + \frac{1}{1-2x}$
$$\begin{aligned}\sqrt{-1+2}&=-1\\1&=-1\end{aligned}$$ This is false.
That gives $8 \equiv 13 \pmod{15}$, which is no longer true.
$\frac{x}{3} = 0.33x$ and $\frac{2\pi}{3}r = 2.094r$
$\lim_{n\to\infty} \frac{-1}{n} = \lim_{n\to\infty} \frac1n = 0$
$\lim_{x\to\infty} \frac{e^x + x}{2e^x + x^2} = \lim_{x\to\infty} \frac{e^x}{2e^x}$
$\lim_{n\to\infty} \frac{n+1}{2n+3} = \lim_{n\to\infty} \frac{n}{2n}$ and $\lim_{n\to\infty} r^n = 0$
$\lim_{x\to\infty} \frac{1}{\ln x} = 0$ and $\lim_{n\to\infty} \frac{n^{100}}{1.01^n} = 0$ and $\lim_{x\to0} x\sin(1/x) = 0$
$\int_{-1}^1 \frac{dx}{x^2} = \infty$ and $\sum_{n=1}^\infty \frac1n = \infty$ and $\int_0^\infty \frac{\sin x}{x}\,dx = \frac\pi2$
$\int_{-1000}^{1000} e^{-(x-300)^2}\,dx = \sqrt\pi$
$1 + \frac12 + \frac13 + \frac14 + \cdots = 1 + \frac12 + \left(\frac13 + \frac14\right) + \cdots$
$\int_0^{30} \frac{dx}{x^3+1} \approx 5\left[\frac{1}{2.5^3+1} + \frac{1}{7.5^3+1}\right]$
$\frac{1}{x^2-1} = \frac{A}{x-1} + \frac{B}{x+1}$ and $1 = A(x+1) + B(x-1)$
Spot the mistake: $(x+1)^2 = x^2 + 1 = 1 + x^2$.
In general $(a+b)^2 \ne a^2 + b^2$. It is wrong to write $\sqrt{x^2+9} = x + 3$.
$$\begin{array}{ccccc} x & + & y & = & 3 \\ & - & y & = & 2 \end{array}$$
`

func TestTrapsRaiseNoAlarm(t *testing.T) { checktest.Traps(t, traps) }

func TestOneMisprintDoesNotExcuseAnother(t *testing.T) {
	for _, text := range []string{
		`$$\begin{aligned} (x+3)^2 &= x^2+6x+10 \\ (x+5)^2 &= x^2+10x+26 \end{aligned}$$`,
		`Let $f(x) = x^2$. $$\begin{aligned} f(2) &= 4 \\ f(3) &= 10 \\ f(5) &= 26 \end{aligned}$$`,
	} {
		if _, findings := checktest.Check(t, text, false); len(findings) != 2 {
			t.Errorf("%s: got %d findings, want 2", text, len(findings))
		}
	}
}

func TestAFindingStandsAtTheStepThatBreaksAndHelps(t *testing.T) {
	text := "$$\n\\begin{aligned} a &= (2n+2)(2n+1) \\\\\n&= 4n^2 + 4n + 2 \\\\\n&= 2(2n^2 + 3n + 1) \\end{aligned}\n$$"
	_, findings := checktest.Check(t, text, false)
	if len(findings) != 1 {
		t.Fatalf("one misprint has %d findings: %+v", len(findings), findings)
	}
	f := findings[0]
	if f.Line != 3 || f.Column != 11 || !strings.HasSuffix(f.Message, "at n = 1, 12 against 10") || !slices.Contains(f.Details, "on the right, 4n may be 6n") || f.Fix != nil {
		t.Errorf("got %+v", f)
	}
}

func TestAMethodThatCannotDecideSaysSo(t *testing.T) {
	for _, text := range []string{`$\int_0^1 \frac{dx}{x} = 3$`, `$\lim_{n\to\infty} (-1)^n = 1$`, `$\sum_{n=0}^\infty (-1)^n = \frac12$`, `$\lim_{x\to0} \frac{|x|}{x} = 1$`} {
		if links, _ := checktest.Check(t, text, false); len(links) != 1 || links[0].Verdict != result.Skipped || links[0].Reason == "" {
			t.Errorf("%s: got %+v", text, links)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, cases := range misprints {
		for _, c := range checktest.Lines(cases + traps) {
			f.Add(checktest.Plant(c, true))
		}
	}
	f.Fuzz(checktest.Survives)
}
