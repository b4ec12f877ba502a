package congruence_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.CongruenceLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

const misprints = `
$17 \equiv ⟦2¦3⟧ \pmod 5$
$17 \equiv ⟦2¦3⟧ \pmod{15}$
$17 \equiv ⟦-3¦-2⟧ \mod 5$
$17 \equiv ⟦2¦3⟧ \quad (\text{mod } 5)$
$17 \equiv ⟦2¦3⟧ \text{ (mod 5)}$
$17 \equiv ⟦2¦3⟧ \ (\mathrm{mod}\ 5)$
$17 \equiv ⟦2¦3⟧ \ (\operatorname{mod} 5)$
$17 \equiv ⟦2¦3⟧$ (mod 5)
$17 \equiv ⟦2¦3⟧$ (mod $5$).
$17 \equiv ⟦2¦3⟧$ modulo $5$.
Note 17 ≡ ⟦2¦3⟧ (mod 5), as a rule.
It is odd (since 17 ≡ ⟦1¦0⟧ (mod 2)).
It is odd (17 mod 2 = ⟦1¦0⟧).
$3 + 4 = ⟦2¦1⟧ \pmod 5$
$3^4 = 81 \equiv ⟦4¦5⟧ \pmod 7$
$x \equiv 3 \cdot 5 \equiv ⟦15¦16⟧ \equiv 1 \pmod 7$
$2^{1000000} \equiv ⟦2¦4⟧ \pmod 7$
$7^{7^7} \equiv ⟦3¦7⟧ \pmod{10}$
$3^{-1} \equiv ⟦5¦4⟧ \pmod 7$
$\frac12 \equiv ⟦4¦3⟧ \pmod 7$
$10! \equiv ⟦-1¦1⟧ \pmod{11}$
$2^{16} \equiv ⟦-1¦1⟧ \pmod{2^{16}+1}$
$17 \not\equiv ⟦3¦2⟧ \pmod 5$
$17 \bmod 5 = ⟦2¦7⟧$
$⟦2¦3⟧ = 17 \bmod 5$
$-7 \bmod 3 = ⟦2¦1⟧$
$c = 65^{17} \bmod 3233 = ⟦2790¦2709⟧$
$(5^4 \bmod 23)^3 \bmod 23 = ⟦18¦17⟧$
$((7 \bmod 5) + 3) \bmod 4 = ⟦1¦2⟧$
It sends A = ⟦5^4¦54⟧ mod 23 = 4.
It sends 5<sup>4</sup> mod 23 = ⟦4¦5⟧ to Bob.
It sends $5^4$ mod 23 = ⟦4¦5⟧.
So 17 % 5 = ⟦2¦3⟧.
$$\begin{aligned} 3^5 &\equiv 9 \cdot 27 && \pmod 7 \\ &\equiv ⟦12¦13⟧ && \pmod 7 \end{aligned}$$
$$\begin{aligned} 3^5 &\equiv 9 \cdot 27 \\ &\equiv ⟦12¦13⟧ \pmod 7 \end{aligned}$$
$\begin{pmatrix}3&3\\2&5\end{pmatrix}\begin{pmatrix}7\\4\end{pmatrix} \equiv \begin{pmatrix}7\\⟦8¦9⟧\end{pmatrix} \pmod{26}$
We work modulo 7. Then $10 \equiv ⟦3¦4⟧$.
Here 17 is congruent to ⟦2¦3⟧ modulo 5.
$1011_2 = ⟦11¦13⟧$
$(1011)_2 = (⟦11¦13⟧)_{10}$
$1011_2 + 1_2 = ⟦1100¦1110⟧_2$
$101 + 11 = ⟦1000¦1010⟧_2$
$1011_2 = 8 + 2 + ⟦1¦4⟧$
$\text{FF}_{16} = ⟦255¦256⟧$
$2A_{16} = ⟦42¦43⟧$
$\mathrm{2A}_{16} = ⟦52¦53⟧_8$
$342_{\text{five}} = ⟦97¦79⟧$
$0.101_2 = ⟦0.625¦0.875⟧$
$1111\ 0000_2 = ⟦240¦241⟧$
So 1011₂ = ⟦11¦12⟧₁₀.
So 1011<sub>2</sub> = ⟦11¦12⟧.
So 0xFF = ⟦255¦256⟧.
So 0x1F + 1 = ⟦0x20¦0x21⟧.
So 0b1011 = ⟦11¦12⟧.
So 13 in binary is ⟦1101¦1011⟧.
So 1101 in base 2 is ⟦13¦11⟧ in decimal.
So 13 is ⟦1101¦1011⟧ in binary.
For divisors, $3 \mid ⟦12¦13⟧$.
For divisors, $7 | ⟦2^3¦2^4⟧ - 1$.
$5 \nmid ⟦12¦15⟧$
$5 \not| ⟦12¦15⟧$
Since 3 divides ⟦12¦13⟧, we stop.
But 5 does not divide ⟦12¦15⟧.
Now $⟦91¦92⟧$ is divisible by $7$.
Now ⟦12¦15⟧ is not a multiple of 5.
Thus 7 is a factor of ⟦91¦93⟧.
The greatest common divisor of 12 and 18 is ⟦6¦3⟧.
The lcm of 4, 6, and 10 is ⟦60¦120⟧.
Since 8 and ⟦15¦14⟧ are relatively prime, it works.
So 17 divided by 5 leaves a remainder of ⟦2¦3⟧.
So 17 divided by 5 is ⟦3¦4⟧ with remainder 2.
The remainder when 17 is divided by 5 is ⟦2¦3⟧.
17 mod 5 is ⟦2¦3⟧.
17 modulo 5 equals ⟦2¦3⟧.
$(2D)_{16} = 2 \cdot 16 + ⟦13¦14⟧$
$(\mathrm{BEEF})_{16} = ⟦48879¦48897⟧$
We know $6 \mid ⟦42¦44⟧$.
The year 1900 is divisible by ⟦100¦400⟧.
`

const traps = `
$x \equiv 3 \pmod 5$
$2x + 1 \equiv 3 \pmod 5$
So x + 3 mod 5 = 1.
So g^4 mod 23 = 4.
So key 2 + 3 mod 5 = 0 here.
So hash(7) mod 5 = 1.
So f (7) mod 5 = 1.
So 17 mod 5 = 2k.
$17 \equiv 3 \pmod n$
$17 \bmod 5 + 1 = 3$
$7 \bmod 5 + 3 \bmod 5 = 5$
$3 + 17 \bmod 5 = 5$
$-7 \bmod 3 = -1$
$17 \bmod 5 = 9 \bmod 7$
$13 \equiv 3 \pmod{10} \equiv 3 \pmod 5$
$\left(\frac{2}{7}\right) \equiv 1 \pmod 7$
$2^3 \equiv \pm 1 \pmod 7$
$7.5 \bmod 2 = 1.5$
Then $0 \equiv 1 \pmod 2$, a contradiction.
Is $17 \equiv 3 \pmod 5$?
True or false: $17 \equiv 3 \pmod 5$.
$17 \equiv 3$
$P(3 \mid 10) = 0.2$
$\{1 \mid 2\}$
The stems are $3 | 4$.
$|3 - 5| = 2$
$2|3|4 = 24$
$a_{12} = 3$
$2a_{16} = 3$
$A_{16} = 3$
$3_1 + 4_1 = 7$
${}_5C_2 = 10$
$_{10}C_2 = 45$
$\log_{16} 256 = 2$
$(10)_3 = 720$
In two's complement, $1111_2 = -1$.
$0.1 = 0.000110011_2$
$\left[ 10 \right]_2^3 = 0$
$(12)_3^4 = 0$
The sum of the digits of 124 is divisible by 7.
No power of 2 is divisible by 3.
The sum of 3 and 5 is divisible by 4.
Then 5 divides 17 three times.
Then 3 divides 10 - 1.
Then $3$ divides $4n$.
Then 7 divides 10!
If 7 is divisible by 2, pigs fly.
Then 3 divides $10^k - 1$.
About 50% 3 = 2.
Then $n + 1$ is divisible by 3.
The log of 8 in base 2 is 3.
$4^{1/2} \equiv 5 \pmod 7$
$\sqrt{4} \equiv 5 \pmod 7$
$1, 4, 9 \equiv 1, 4, 2 \pmod 7$
$5^2 \equiv 1 \text{ or } 4 \pmod 7$
$1101_2 \ll 1 = 11010_2$
$1111_2 + 0001_2 = 0000_2$ in a 4-bit register.
Set register 0x10 = 5.
$1.01_2 \times 10_2^{11} = 10$
0x10 = 16 bytes, and 0x400 = 1 KB.
0x41 = 'A' and 0x30 = 0 in the digit table.
Flags: 0x01 = 1, 0x02 = 2, 0x04 = 3.
`
