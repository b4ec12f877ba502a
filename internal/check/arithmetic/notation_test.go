package arithmetic_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

// In each case, ⟦right¦wrong⟧ plants a misprint.
const notation = `
$3 \times 0.0173 = ⟦0.0519¦0.519⟧$
$\frac{5}{24} \times \frac{7}{23} \times \frac{6}{⟦22¦23⟧} = 0.0173$
$\frac34 + \dfrac{1}{4} = ⟦1¦2⟧$ and $\tfrac12 = 0.5$
${3 \over 4} = ⟦.75¦.76⟧$
$2(3) + (-2)(4) = ⟦-2¦2⟧$
$-2^2 = ⟦-4¦4⟧$
$2^{-3} = ⟦0.125¦0.126⟧$
$2^{100} = 126765060022822940149670320537⟦6¦7⟧$
$4,200 + 4{,}200 + 4,\!200 + 4\,200 + \text{4,200} = ⟦21,000¦21,001⟧$
$0.5(1,200) = ⟦600¦60⟧$
$(4,200 - 200)/2 = ⟦2,000¦2,100⟧$
$0{,}5 \cdot 3 = ⟦1{,}5¦1{,}8⟧$
$\$4.50 \times 3 = \$⟦13.50¦13.60⟧$
$-\$5 + \$2 = ⟦-¦⟧\$3$
$20\% \times 50 = ⟦10¦100⟧$
$1/4 = ⟦25¦0.25⟧\%$
$12/48 \times 100 = ⟦25¦26⟧\%$
$12/48 \times 100\% = ⟦25¦26⟧\%$
$p = 0.25 = ⟦25¦2.5⟧\%$
$45 + 30 = ⟦75¦76⟧\%$
$3\times10^{-4} \cdot 2 = ⟦6¦7⟧\times 10^{-4}$
$1/3000 = 3.⟦3¦4⟧\times 10^{-4}$
$1/3000 = 3.3e-⟦4¦5⟧$
$\sqrt{213,600} = \$⟦462¦463⟧$
$\sqrt2 \approx ⟦1.414¦1.415⟧$
$\sqrt[3]{-27} = ⟦-3¦3⟧$
$\sqrt2\sqrt2 - 2 = ⟦0¦0.001⟧$
$8^{2/3} = ⟦4¦5⟧$
$2/3 = ⟦0.67¦0.66⟧$
$2/3 = ⟦0.666¦0.664⟧\ldots$
$1/6 = 0.1\overline{⟦6¦7⟧}$
$1/3 = 0.\overline{⟦3¦4⟧}$
$0.125 \approx ⟦0.12¦0.11⟧$ and $0.125 \approx 0.13$
$\binom{8}{5} = {8 \choose 3} = ⟦56¦65⟧$
$\begin{pmatrix}8\\5\end{pmatrix} = ⟦56¦55⟧$
$5!/2!3! = ⟦10¦11⟧$
$1/2(3+5) = ⟦4¦5⟧$
$3/4 \div 1/2 = ⟦3/2¦3/8⟧$
$\frac{23}{4} = 5\frac{⟦3¦1⟧}{4}$
$2\frac{1}{2} = ⟦1¦4⟧$
$\exp(-2) \approx ⟦0.135335¦0.135336⟧$
$e^{2} = ⟦7.39¦7.38⟧$
$e \approx ⟦2.71828¦2.71829⟧$
$\pi \cdot 3^2 = ⟦28.27¦28.72⟧$
$\ln 2 = ⟦0.693¦0.694⟧$
$\ln{2} \cdot 2 = ⟦1.386¦1.368⟧$
$\log 1000 = ⟦3¦4⟧$
$\log_2 8 = ⟦3¦4⟧$
$\sin 30^\circ = ⟦0.5¦0.6⟧$
$\sin(30) = ⟦0.5¦0.6⟧$
$\cos\frac{\pi}{3} = \frac{1}{⟦2¦3⟧}$
$\sin^2(1) + \cos^2(1) = ⟦1¦2⟧$
$\tan^{-1}(1) = ⟦45¦54⟧^\circ$
$180^\circ - 30^\circ = ⟦150¦140⟧^\circ$
$|3 - 5| + \left|-1\right| = ⟦3¦1⟧$
$\lfloor 7/2 \rfloor + \lceil 7/2 \rceil = ⟦7¦8⟧$
$\gcd(12, 18) + \max(1, 2) = ⟦8¦9⟧$
$\|(3,4)\| = \norm{(4,3)} = ⟦5¦7⟧$
$(1,2,3) + 2(1,0,1) = (3,2,⟦5¦4⟧)$
$(1,2,3) \cdot (4,5,6) = ⟦32¦31⟧$
$(1,0,0) \times (0,1,0) = (0,0,⟦1¦-1⟧)$
$\begin{bmatrix}1&2\\3&4\end{bmatrix}\begin{bmatrix}1\\1\end{bmatrix} = \begin{bmatrix}3\\⟦7¦8⟧\end{bmatrix}$
$\begin{bmatrix}1&2\\3&4\end{bmatrix}^T = \begin{bmatrix}1&⟦3¦2⟧\\2&4\end{bmatrix}$
$\begin{bmatrix}1&2\\3&4\end{bmatrix}^{-1} = -\frac12\begin{bmatrix}4&-2\\-3&⟦1¦2⟧\end{bmatrix}$
$\begin{bmatrix}1&1\\0&1\end{bmatrix}^{5} = \begin{bmatrix}1&⟦5¦4⟧\\0&1\\\end{bmatrix}$
$\frac12\begin{bmatrix}1\\⟦2¦3⟧\end{bmatrix} = \begin{bmatrix}1/2\\1\end{bmatrix}$
$\left[\begin{array}{rr|r}1&2&3\end{array}\right]\begin{pmatrix}1\\1\\1\end{pmatrix} = ⟦6¦7⟧$
$\left|\begin{array}{cc}1&2\\3&4\end{array}\right| = \det\begin{pmatrix}1&2\\3&4\end{pmatrix} = ⟦-2¦2⟧$
$\begin{⟦v¦p⟧matrix}1&2\\3&4\end{⟦v¦p⟧matrix} = -2$
$\begin{pmatrix}1\cdot2 &+& 3\\4 &-& 1\end{pmatrix} = \begin{pmatrix}5\\⟦3¦4⟧\end{pmatrix}$
$\begin{pmatrix}1\\2\end{pmatrix} - \begin{pmatrix}1\\⟦2¦3⟧\end{pmatrix} = 0$
$\boxed{2 + 3 = \mathbf{⟦5¦6⟧}}$
$\textcolor{red}{2} + {\color{blue}3} = \underbrace{⟦5¦6⟧}_{\text{sum}}$
$5\text{ cm} + 3\text{ cm} = ⟦8¦9⟧\text{ cm}$
$12 \times 3 = ⟦36¦35⟧\,\mathrm{m}^2$
$x = 2 + 3 = ⟦5¦6⟧ \text{ and } y = 2$
$x = 1, \quad y = 2 + 3 = ⟦5¦6⟧.$
$\text{total} = 2 + 3 = ⟦5¦6⟧ \quad \text{(by Theorem 2)}$
$3 − 5 = ⟦–2¦2⟧$
$$\begin{aligned} x &= 5 + 2 \\ &\qquad - 3 \\ &= ⟦4¦7⟧ \end{aligned}$$
$$\begin{aligned} x &= 5 + 2 + \\ & 3 = \\ &= ⟦10¦7⟧ \end{aligned}$$
$$\begin{aligned} a &= 1 + 2 & b &= 3 + 4 \\ &= ⟦3¦7⟧ & &= 7 \end{aligned}$$
$$\begin{aligned} a &= 1 + 2 && \text{by step 1} \\ &= ⟦3¦4⟧ && \text{by step 2} \end{aligned}$$
$$\begin{array}{rcl} 2 \cdot 3 &=& 6 \\ 2 \cdot 4 &=& ⟦8¦9⟧ \end{array}$$
$$\begin{cases} x = 2 + 3 = ⟦5¦6⟧ \\ y = 1 \end{cases}$$
$$1 + 2 \\ = ⟦3¦4⟧ \tag{7}$$
One picture gives 28 x 28 = ⟦784¦768⟧ inputs.
That is 28x28=⟦784¦768⟧.
The error (7 - -7 * 4) = ⟦35¦-21⟧ is large.
So 320×240 = ⟦76,800¦76,900⟧ pixels, or 2^10 = 1024.
We pay $4 + $5 = $⟦9¦10⟧ in all.
Then 12/48*100 = ⟦25¦26⟧% of them.
There are 5! = ⟦120¦125⟧ orders.
It is 23/4 = 5 ⟦3¦1⟧/4 cups, or 1½ + 1½ = 3.
Now 2³ + 10⁻¹ = ⟦8.1¦8.2⟧ and sqrt(16) = 4.
Now 2<sup>3</sup> = ⟦8¦6⟧ as well.
A total of 3 + 4 = **⟦7¦8⟧** apples (2 + 2 = 4).
It is 3 $\times$ 4 + 1 = ⟦13¦14⟧ here.
It is $3 \times 4$ = ⟦12¦14⟧ here.
- 6 ÷ 3 = ⟦2¦3⟧
| a | b |⏎|---|---|⏎| 1 | $3554/3921 = ⟦0.906¦0.916⟧$ |
The false positive rate is 5/100 = ⟦0.05¦0.5⟧.
$(10+6+2)/3 = ⟦6¦7⟧\%$
$8.4\times10^{5} \div 2.1\times10^{2} = ⟦4¦5⟧\times10^3$
$-\log 1.8\times10^{-5} = ⟦4.74¦4.47⟧$
$144\pi \approx ⟦452.16¦452.61⟧$
$\frac{100\text{ km}}{2\text{ h}} = ⟦50¦60⟧\text{ km/h}$
$5\text{ m}\times3\text{ m} = ⟦15¦16⟧\text{ m}^2$
$\SI{3}{\metre}\times4 = \SI{⟦12¦13⟧}{\metre}$
$3\times4 = ⟦12¦13⟧\,\unit{kg}$
It is 12 cm + 5 cm = ⟦17¦18⟧ cm long.
$1+1=2$⏎$3+4=⟦7¦8⟧$
1 + 1 = 2⏎3 + 4 = ⟦7¦8⟧
$\langle1,2\rangle + \langle3,4\rangle = \langle4,⟦6¦7⟧\rangle$
$2+3 \overset{(a)}{=} ⟦5¦6⟧$
The number of incorrect labels is $100-93 = ⟦7¦8⟧$.
It is impossible to list all $26^3 = ⟦17,576¦17,567⟧$ words.
It takes $100\times60 = ⟦6000¦600⟧$ seconds.
So 2*3*4 = ⟦24¦25⟧ and 3**2 + 4**2 = 25.
A byte has 8 bits, so there are $2^8 = ⟦256¦265⟧$ values.
RSA works modulo n. We take $n = 61 \times 53 = ⟦3233¦3223⟧$, in base 10.
$\log_e 10 = ⟦2.30¦2.03⟧$
$v = 10/2 = ⟦5¦7⟧\,\mathrm{m/s}$
So 1500 × 2000 = ⟦3¦4⟧ million.
So $2000 \times 1500 = ⟦3¦4⟧$ million.
It takes 3 × 20 = ⟦60¦70⟧ minutes.
`

func TestRightArithmeticHoldsAndMisprintsFail(t *testing.T) {
	checktest.Misprints(t, result.ArithmeticLink, notation)
}

const traps = `
Day 2 = 4 + 4
Then 5Y/5 = 30/5 follows.
Then x + 2 = 5 and x - 2 = 3 + 4 and y -1 = 2 + 2.
Then 2 + 2 = 5x and 2 + 3 = 7 - y and 1 + 2 = 6 / n.
So 20% of 50 + 5 = 15, and half of 4 + 4 = 4.
The log 2 + 3 = 3.69, f(2) + 1 = 9, and a[1] + 2 = 7.
So 3 apples + 4 = 9, and 10 = 2 × 3 apples + 4.
So 13/4 = 3 remainder 1, 14/4 = 3 r 2, and 5/2 = 2 and a half.
So 3 + 4 = 2 (mod 5), or 3 + 4 = 2 mod 5.
So 3,14 × 2 = 6,28 and 1 000 + 2 = 1 002.
So 1:30 + 0:45 = 2:15 and 6:2 + 1 = 4.
So 1500 × 2000 = 3 million, 90 × 2 = 3 hours, 1024 * 1024 = 1 MB and 0.5 × 0.5 = 25 percent.
So 40 × 50 = 2k, and 3 + 4 = 7 × 2 = 14.
Ages 10-20 = 11 values; 1 = agree, 5 = 100; 100% = 250.
So 1 + 1 = 10 and 6 = 3! and 5 ^ 1 = 4.
The index (2004-06=100), the test 20!=30, and 0.1 + 0.2 = 0.30000000000000004.
So 4 + 6 = 2 (1 + 4) here.
$\frac{80-100}{100} = 20\%$ decrease, and $\$50 + 20\% = \$60$
If $2+2=5$, then pigs fly. Let $P$ be the statement $1+2=4$.
Determine whether each proportion is true.⏎⏎1. $2/3 = 4/5$⏎2. $3/4 = 5/8$
Does $\sqrt{9+16} = \sqrt9+\sqrt{16}$?
$3(2)-1 = 8$. No, so try another.
$$\begin{aligned} 2(3)+4 &= 12 \\ 10 &\ne 12 \end{aligned}$$
$45 \times 28 = 1300\text{ N}$ and $\binom{52}{5} = 2, 598, 960$
$\ln 2 \approx 0.6970$ by the trapezoid rule
$17 \% 5 = 2$ and 1 << 3 + 1 = 16
$(3\times2)\cdot(2\times5) = (3\times5)$, $\left(\frac{3}{7}\right) = -1$, $(12)(13) = (132)$, $[3]+[4] = [2]$ and $[3.7] = 3$
$0110 - 0011 = 0011$ and $1111 \times 11 = 101101$
$$2+3=5 \;\;\; (4)$$ and $30/40 = 0.75\ (75\%)$ and $$2\times3 = 6!$$
We need 130/40 = 4 buses, and $23 \div 4 = 5$ and 3 left over.
So 1/(2 × 10^9) = 500 ps, $3(25)+2(10) = \$0.95$, and Week 1 + 2 = 40 hours.
So 2 m + 30 cm = 230 cm, 1 hr 30 min + 20 min = 110 min, and 2 km + 300 meters = 2.3 km.
$$1+2+3$$ $$+4+5 = 15$$
1 + 1 = 2⏎-3 + 4 = 1
A common mistake is to write $\frac12+\frac13=\frac25$. Students think that $2^3 = 6$.
A $(2\times3)(3\times4) = 2\times4$ matrix; broadcasting gives (3, 1) + (1, 4) = (3, 4).
$1/6 = 0.1(6)$, $90^0 - 30^0 = 60^0$, $\tan^{-1}(-1) = 135^\circ$ and $500 + 8\% = 540$
So 17 % 5 + 1 = 3, and 12 : 4 + 1 = 4, and f (2+1) = 9, and 9^1/2 = 3.
$$\begin{aligned} 2+4 &= 6 && \times 2 \\ 12 &= 2 \cdot 3 \\ &\quad (1 + 1) \end{aligned}$$
$$15 = 1 + 2 + 3$$ $$+ 4 + 5$$
So 2 + 3 = 5 million, the total minus 3 + 5 = 9, and the rest − 2 + 3 = 9.
So 2k + 1 = 7 and 3 + 4 = 2M - 1.
$2\text{ weeks} + 3 = 17$ and $2\mathrm{A} + 3 = 7$
In base 8, 7 + 2 = 11.
Work modulo 5.⏎⏎$$3 + 4 = 2$$
The pairs v1.2 + 1 = 5 and 1.2.3 + 1 = 1.2.4 and 0x10 + 1 = 17.
Not ` + "`2 + 2 = 5`" + ` in code.
$\text{Day } 2 = 4 + 4$
$5Y/5 = 30/5$
$\pi = 0.3$ and so $1 - \pi = 0.7$
$e = 3 - 2 = 1$ and $\pi(10) = 4$
$2.98\pi \approx 3\pi$, $41800 \approx 42000$, $2^{10} \approx 1000$, $\pi \approx 22/7$ and $0.43 \approx 0.5$
$n = 600.25 \approx 601$ and $5.082 \approx 5.077$
$3^{-1} = 5 \pmod 7$ and $3 \cdot 5 \bmod 7 = 1$ and $3 + 4 = 2 \ (\text{mod } 5)$
$101_2 = 5$ and $5 = 101_2$ and $(101)_2 + 1 = 6$
Then $0 = 1$.
We get $0 + 0 = 2 \cdot 3$, which is a contradiction.
We get $2 + 3 = 6$. This is absurd.
$2 + 2 \neq 5$, $2 + 2 \not= 5$, $2 + 2 \stackrel{?}{=} 5$ and $2 + 2 < 5$
It is $4 each and $9 in all, 2 = 2.
$1\text{ m} = 100\text{ cm}$ and $2 \times 30 = 1\text{ hour}$ and $3200/2 = 1.6\text{ thousand}$
$5 \text{ choose } 2 = 10$ and $2 \text{ times } 3 = 7 - 1$
$1 + 2 + \cdots + 10 = 55$ and $1 + 2 + ... = 3 \cdot 7$
$1 \pm 2 = 3$ and $2 \oplus 3 = 1$ and $2 \circ 3 = 7$ and $5!! = 15$
$2:4 = 1:2$ and $6:2 + 1 = 4$ and $0,5 \times 2 = 1$
$(12, 18) = 6$ and $[4, 6] = 12$ and $\langle 1, 2 \rangle = 3$ and $(1,2)(2,3) = (1,2,3)$
$2^10 = 1024$ and $\sin \pi/2 = 1$ and $2/3 / 1/3 = 2$
$1 \cdot (1,1) \,\, (+0 \cdot (0,1) + 0 \cdot (1,0)) = (1,1)$
$\begin{bmatrix}1&2\\3&4\end{bmatrix} = \begin{bmatrix}1&2\\0&-2\end{bmatrix}$
$\begin{bmatrix}1&2\\3&4\end{bmatrix} * \begin{bmatrix}1&2\\3&4\end{bmatrix} = \begin{bmatrix}1&4\\9&16\end{bmatrix}$
$P(X = 1) + 1 = 3$ and $\sum_{i=1}^{3} 2 = 6$ and $\int_0^1 2 = 2$ and $\lim 1 + 1 = 3$
$\{1, 2\} + \{3\} = \{4, 5\}$ and $|\{1, 2\}| = 2$ and ${}^5C_2 = 10$
$1.96 \times 1.6 = 3.1\%$
$x$ + 2 = 5 and $x$ $+ 2 = 5$ and $2 + 2 = 1$ + $x$
$$\begin{aligned} x &= 1 + 2 \\ -3 &= y \end{aligned}$$
$$\begin{array}{ccccc} x & + & 2 & = & 5 \\ & & 3 & = & 2 + 1 \end{array}$$
$$x = 1 + 1 \quad -2 = y$$
$2 + 2 = 5$ <!-- reckon: ignore, the slogan -->
`

func TestTrapsRaiseNoAlarm(t *testing.T) { checktest.Traps(t, traps) }

func FuzzCheck(f *testing.F) {
	for _, c := range checktest.Lines(notation + traps) {
		f.Add(checktest.Plant(c, true))
	}
	files, _ := filepath.Glob("testdata/*/*.txt")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		for _, c := range checktest.Lines(string(data)) {
			f.Add(checktest.Plant(c, true))
		}
	}
	f.Fuzz(checktest.Survives)
}
