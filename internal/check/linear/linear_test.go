package linear_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

var shorthand = regexp.MustCompile(`‹([^›]*)›`)

// written spells out each ‹1 2;3 4› as a matrix.
func written(cases string) string {
	return shorthand.ReplaceAllStringFunc(cases, func(m string) string {
		return strings.NewReplacer("‹", `\begin{bmatrix}`, "›", `\end{bmatrix}`, " ", " & ", ";", ` \\ `).Replace(m)
	})
}

func misprints(t *testing.T, cases string) {
	t.Helper()
	checktest.Misprints(t, result.MatrixLink, written(cases))
}

func TestRowEquivalence(t *testing.T) {
	misprints(t, `
		$‹1 2 3;4 5 6› \sim ‹1 0 ⟦-1¦1⟧;0 1 2›$
		$‹1 2 3;4 5 6› \to ‹1 2 3;0 -3 ⟦-6¦6⟧›$
		Elimination gives $‹1 2 3;4 5 6› \longrightarrow ‹1 2 3;0 -3 ⟦-6¦-9⟧›$.
		Row reduce: $‹1 2 3;4 5 6› \Rightarrow ‹1 2 3;0 1 ⟦2¦5⟧›$.
		$‹1 2 3;4 5 6› \rightsquigarrow ‹1 2 3;0 -3 ⟦-6¦-5⟧›$
		$‹1 2 3;2 4 6;1 1 1› \sim ‹1 0 -1;0 1 ⟦2¦3⟧›$
		$$\begin{aligned} ‹1 2 3;4 5 6› &\sim ‹1 2 3;0 -3 -6› \\ &\sim ‹1 2 3;0 1 ⟦2¦4⟧› \end{aligned}$$
		$$‹1 2 3;4 5 6› \sim ‹1 2 3;0 -3 -6›$$⏎⏎$$\sim ‹1 2 3;0 1 ⟦2¦4⟧›$$
		$$‹1 2 3;4 5 6› \sim$$⏎⏎$$‹1 2 3;0 1 ⟦2¦4⟧›$$
		$\left[\begin{array}{cc|c}1&2&3\\4&5&6\end{array}\right] \sim \left[\begin{array}{cc|c}1&0&-1\\0&1&⟦2¦7⟧\end{array}\right]$
		$\begin{bmatrix}[cc|c]1&2&3\\4&5&6\end{bmatrix} \sim \begin{bmatrix}1&0&|&-1\\0&1&|&⟦2¦7⟧\end{bmatrix}$
		$\begin{amat}{2}1&2&3\\4&5&6\end{amat} \sim \begin{amat}{2}1&0&-1\\0&1&⟦2¦7⟧\end{amat}$
		$\left[\begin{matrix}1&2\\4&5\end{matrix}\middle|\begin{matrix}3\\6\end{matrix}\right] \sim ‹1 0 -1;0 1 ⟦2¦7⟧›$
		$‹1 h 2;4 8 k› \sim ‹1 h 2;0 8-4h k⟦-¦+⟧8›$
		$‹1 3 b_1;2 7 b_2› \sim ‹1 3 b_1;0 1 b_2-⟦2¦3⟧b_1›$
		$‹1-i 2;-1 -1-i› \sim ‹1 1⟦+¦-⟧i;0 0›$
		$‹3 1 1;1 4 2› \sim ‹1 0 0.182;0 1 ⟦0.455¦0.465⟧›$
		$‹\sqrt2 2;1 \sqrt2› \sim ‹1 ⟦\sqrt2¦\sqrt3⟧;0 0›$
		Let $A = ‹1 2;2 1›$. Then $A - 3I \sim ‹1 ⟦-1¦1⟧;0 0›$.
		Let $A = ‹1 2;3 7›$. Then $[A \mid I] \sim ‹1 0 7 -2;0 1 ⟦-3¦3⟧ 1›$.
		Let $A = ‹1 2;3 7›$ and $\mathbf b = ‹1;2›$. Then $[\,A\,|\,\mathbf b\,] \sim ‹1 0 3;0 1 ⟦-1¦1⟧›$.
		$‹1 2 3;4 5 6› \sim \cdots \sim ‹1 0 -1;0 1 ⟦2¦8⟧›$
		$‹1 2 3;4 5 6› \sim ‹{\mathbf{1}} 0 -1;0 \mathbf1 ⟦2¦8⟧›$
		We find the reduced echelon form $‹1 2;3 4› \sim ‹1 ⟦0¦7⟧;0 1›$.
		$A = ‹1 2;3 ⟦7¦6⟧› \sim I$
		$‹1 2 3;4 5 6› \xrightarrow{\text{RREF}} ‹1 ⟦0 -1¦2 3⟧;0 1 2›$
		$‹1 2 3;4 5 6› \overset{\text{rref}}{\sim} R = ‹1 0 -1;0 1 ⟦2¦8⟧›$`)
}

func TestNamedOperations(t *testing.T) {
	for _, name := range checktest.Lines(`
		\xrightarrow{R_2\leftarrow R_2-⟦3¦2⟧R_1}
		\xrightarrow{R_2 \to R_2 ⟦-¦+⟧ 3R_1}
		\xrightarrow{-3R_1+R_2\to R_⟦2¦1⟧}
		\;\xrightarrow{R_2 = R_2 - ⟦3¦4⟧R_1}\;
		\xrightarrow{R_{2}' := R_{2} - ⟦3¦4⟧ \cdot R_{1}}
		\xrightarrow[r_2 - ⟦3¦4⟧r_1]{}
		\xrightarrow{\text{R2} - ⟦3¦4⟧\text{R1}}
		\xrightarrow{\text{row 2} - ⟦3¦4⟧\,\text{row 1}}
		\xrightarrow{II - ⟦3¦4⟧I}
		\xrightarrow{L_2 \gets L_2 + (⟦-3¦3⟧)L_1}
		\grstep{-⟦3¦2⟧\rho_1+\rho_2}
		\overset{R_2-⟦3¦2⟧R_1}{\sim}
		\underset{R_2-⟦3¦2⟧R_1}{\longrightarrow}
		\stackrel{R_2-⟦3¦2⟧R_1}\longrightarrow
		\sim_{R_2-⟦3¦2⟧R_1}
		\begin{array}{c} R_2-⟦3¦2⟧R_1 \\ \longrightarrow \end{array}
		\begin{array}{l} [R_1] \\ {[R_2-⟦3¦2⟧R_1]} \end{array} \sim
		\begin{matrix} \\ R_2 \to R_2-⟦3¦2⟧R_1 \end{matrix} \to
		\quad R_2 \to R_2-⟦3¦2⟧R_1 \quad`) {
		misprints(t, `$$‹1 2;3 4› `+name+` ‹1 2;0 -2›$$`)
	}
	misprints(t, `
		$‹1 2;3 4› \xrightarrow{R_2-3R_1} ‹1 2;0 ⟦-2¦2⟧›$
		$‹1 2;3 4› \xrightarrow{R_2-3R_1} ‹1 ⟦2¦5⟧;0 -2›$
		$‹0 1;2 3;4 5› \xrightarrow{R_1\leftrightarrow R_⟦2¦3⟧} ‹2 3;0 1;4 5›$
		$‹0 1;2 3;4 5› \xrightarrow{\text{swap rows 1 and ⟦2¦3⟧}} ‹2 3;0 1;4 5›$
		$‹2 4;1 3› \xrightarrow{\frac1⟦2¦4⟧R_1} ‹1 2;1 3›$
		$‹2 4;1 3› \xrightarrow{R_1 = R_1 \div ⟦2¦4⟧} ‹1 2;1 3›$
		$‹2 4;1 3› \xrightarrow[R_2-R_1]{R_1/2} ‹1 2;0 ⟦1¦2⟧›$
		$‹1 1;2 3;3 5› \xrightarrow{\substack{R_2-2R_1\\R_3-3R_1}} ‹1 1;0 1;0 ⟦2¦3⟧›$
		$‹1 1;2 3;3 5› \xrightarrow{R_2-2R_1,\ R_3-⟦3¦2⟧R_1} ‹1 1;0 1;0 2›$
		$‹1 a;a 1› \xrightarrow{R_2-aR_1} ‹1 a;0 1⟦-¦+⟧a^2›$
		$$\begin{aligned} ‹1 2;3 4› &\sim ‹1 2;0 -2› && R_2 \leftarrow R_2-3R_1 \\ &\sim ‹1 2;0 ⟦1¦3⟧› && R_2 \leftarrow -\tfrac12R_2 \end{aligned}$$
		$$‹1 2;3 4› \sim ‹1 2;0 ⟦-2¦-3⟧› \quad (R_2-3R_1)$$
		Take $$‹1 2 3;4 5 6›.$$ Applying $R_2 \to R_2-4R_1$ gives $$‹1 2 3;0 -3 ⟦-6¦-5⟧›.$$`)
}

func TestPhrases(t *testing.T) {
	misprints(t, `
		The reduced row echelon form of $‹1 2 3;4 5 6›$ is $‹1 0 ⟦-1¦1⟧;0 1 2›$.
		Let $A=‹1 2 3;4 5 6›$. Then $\operatorname{rref}(A) = ‹1 ⟦0 -1¦2 3⟧;0 1 2›$.
		Let $A=‹1 2 3;4 5 6›$. Its reduced row-echelon form is $R = ‹1 0 -1;0 1 ⟦2¦5⟧›$.
		The matrix $‹1 2 3;4 5 6›$ row reduces to $‹1 2 3;0 1 ⟦2¦5⟧›$.
		The inverse of $A=‹1 2;3 7›$ is $‹7 -2;⟦-3¦3⟧ 1›$.
		The matrix $‹1 2;3 4›$ has inverse $-\frac12‹4 -2;-3 ⟦1¦2⟧›$.
		Let $A=‹1 2;3 7›$. So $B=‹7 ⟦-2¦2⟧;-3 1›$ is the inverse of $A$.
		Let $A=‹1 2;3 7›$. Its inverse is $‹7 ⟦-2¦2⟧;-3 1›$.
		Let $A=‹1 2 3;2 4 6›$. Then $\operatorname{rank} A = ⟦1¦2⟧$.
		Let $A=‹1 2 3;2 4 6›$. Then $\text{rank}(A^T) = ⟦1¦2⟧$.
		Let $A=‹1 2 3;2 4 6›$. The rank of $A$ is ⟦1¦2⟧.
		The matrix $‹1 2 3;2 4 6›$ has rank ⟦1¦2⟧.
		The matrix $A=‹1 2 3;2 4 6›$ has rank 1 and nullity ⟦2¦1⟧.
		Let $A=‹1 2 3;2 4 6›$. Then $\dim \operatorname{Nul} A = ⟦2¦1⟧$.
		Let $A=‹1 2 3;2 4 6›$. Then $\dim(\ker A) = ⟦2¦1⟧$.
		Let $A=‹1 2 3;2 4 6›$. Then $\dim \mathrm{Col}(A) = ⟦1¦3⟧$.
		Let $A=‹1 2 3;2 4 6›$. A basis for $\operatorname{Nul}(A)$ is $\{‹-2;1;0›, ‹⟦-3¦3⟧;0;1›\}$.
		Let $A=‹1 2 3;4 5 6›$. The null space of $A$ is spanned by $(1,⟦-2¦2⟧,1)$.
		Let $A=‹1 2 3;4 5 6›$. Then $\ker A = \operatorname{span}\{(1,⟦-2¦2⟧,1)^T\}$.
		Let $A=‹1 2 3;4 5 6›$. Then $N(A) = \operatorname{span}\left\{‹1;⟦-2¦2⟧;1›\right\}$.
		Let $A=‹1 2 3;4 5 6›$. The vector $v = ‹1;-2;⟦1¦3⟧›$ is in the nullspace of $A$.
		Let $A=‹1 2;3 7›$ and $b=‹1;2›$. The solution of $Ax=b$ is $x=‹3;⟦-1¦1⟧›$.
		Let $A=‹1 2 3;4 5 6›$. The general solution to $A\mathbf x=\mathbf 0$ is $\mathbf x=t‹1;⟦-2¦2⟧;1›$.
		The characteristic polynomial of $A=‹1 2;2 1›$ is $\lambda^2-2\lambda⟦-¦+⟧3$.
		The matrix $‹1 2;2 1›$ has characteristic polynomial $p(t) = (t-3)(t⟦+¦-⟧1)$.
		Let $A=‹2 0 0;0 1 2;0 2 1›$. The characteristic equation is $(2-\lambda)(\lambda^2-2\lambda-⟦3¦4⟧)=0$.
		Let $A=‹1 2;2 1›$. Then $\chi_A(x) = x^2-⟦2¦3⟧x-3$.`)
}

func TestEigenpairs(t *testing.T) {
	misprints(t, `
		The eigenvalues of $A=‹1 2;2 1›$ are 3 and ⟦-1¦1⟧.
		The matrix $‹1 2;2 1›$ has eigenvalues $\lambda_1=⟦3¦2⟧$ and $\lambda_2=-1$.
		Let $A=‹1 2;2 1›$.⏎⏎The eigenvalues are $\lambda = 3, ⟦-1¦-2⟧$.
		Let $A=‹1 2;2 1›$. Thus ⟦3¦4⟧ is an eigenvalue of $A$.
		Let $A=‹1 2;2 1›$. The eigenvalues of $A^{-1}$ are $\frac1⟦3¦2⟧$ and $-1$.
		Let $A=‹1 -2;2 1›$. Its eigenvalues are $1\pm ⟦2¦3⟧i$.
		Let $A=‹1 1;1 0›$. Its eigenvalues are $\lambda=\frac{1\pm\sqrt⟦5¦3⟧}2$.
		Let $A=‹1 1;1 0›$. Its eigenvalues are $⟦1.618¦1.628⟧$ and $-0.618$.
		Let $A=‹.8 .3;.2 .7›$. The eigenvalues are $\lambda=1$ and $\lambda=⟦.5¦.6⟧$.
		Let $A=‹1 2;2 1›$. Then $‹5;⟦5¦4⟧›$ is an eigenvector of $A$.
		Let $A=‹1 2;2 1›$. Then $v=‹1;⟦-1¦1⟧›$ is an eigenvector with eigenvalue $-1$.
		Let $A=‹1 2;2 1›$. An eigenvector for $\lambda=3$ is $\frac1{\sqrt2}(1,⟦1¦2⟧)$.
		Let $A=‹1 2;2 1›$. For $\lambda=-1$, an eigenvector is $x_2=(1,⟦-1¦1⟧)$.
		Let $A=‹1 1;1 0›$. An eigenvector for $\lambda\approx1.618$ is $(0.851,⟦0.526¦0.562⟧)$.
		Let $A=‹1 -2;2 1›$. An eigenvector for $\lambda=1+2i$ is $‹⟦i¦-i⟧;1›$.
		Let $A=‹1 2;2 1›$. The eigenvalues are $3$ and $-1$, with eigenvectors $⟦‹1;1›, ‹1;-1›¦‹1;-1›, ‹1;1›⟧$ respectively.
		Let $A=‹4 -1 6;2 1 6;2 -1 8›$. A basis for the eigenspace corresponding to $\lambda=2$ is $\{‹1;2;0›, ‹⟦-3¦3⟧;0;1›\}$.
		Let $A=‹1 2;2 1›$ and $B=‹2 1;0 5›$. The eigenvalues of $B$ are 2 and ⟦5¦3⟧.
		Let $A=‹1 2;2 1›$. The eigenvalue $\lambda=⟦3¦2⟧$ has multiplicity 1.
		Let $A=‹1 2;2 1›$. So $A$ has eigenvalues 3 (with multiplicity 1) and ⟦-1¦-2⟧ (with multiplicity 1).
		Let $A=‹1 2;2 1›$. The eigenvalues are $3$ and $-1$.⏎⏎For $\lambda=3$ we find $\mathbf v_1=‹1;⟦1¦2⟧›$.
		Let $A=‹1 2;2 1›$. Its eigenvalues are 3 and $-1$. Then $E_3 = \operatorname{span}\{‹1;⟦1¦2⟧›\}$.
		If $A=‹1 2;2 1›$, then its eigenvalues are 3 and ⟦-1¦-4⟧.
		The matrix $B^TB=‹25 10;10 40›=5‹5 2;2 8›$ has the eigenvalues ⟦45¦46⟧ and 20.
		Let $A=‹5 2;0 6›$.⏎⏎The matrix⏎⏎$$A^TA=‹25 10;10 40›=5‹5 2;2 8›$$⏎⏎has the eigenvalues⏎⏎$$\lambda_1=⟦45¦46⟧, \quad \lambda_2=20.$$
		Let $A=‹1 2;2 1›$. It has the eigenvalues⏎⏎$$\lambda_1=3, \quad \lambda_2=-1,$$⏎⏎with eigenvectors⏎⏎$$v_1=‹1;⟦1¦2⟧›, \quad v_2=‹1;-1›.$$
		$A=‹1 2;2 1›$ has eigenvalues and eigenvectors $\lambda_1=3, v_1=‹1;1›, \lambda_2=-1, v_2=‹1;⟦-1¦-2⟧›$.
		Define $T\in\mathcal L(\mathbf F^2)$ by its matrix $‹2 1;0 5›$. The eigenvalues of $T$ are 2 and ⟦5¦6⟧.`)
}

func TestTraps(t *testing.T) {
	checktest.Traps(t, written(`
		$‹1 2;2 4› \sim ‹5 0;0 0›$
		$‹1 1;0 0› \sim ‹1 0;0 0›$
		The matrices are congruent: $‹1 2;2 4› \sim ‹1 0;0 0›$.
		By row and column operations, $‹1 2 3;4 5 6› \sim ‹1 0 0;0 1 0›$.
		$‹1 2 3;4 5 6› \xrightarrow{C_2-2C_1} ‹1 0 3;4 -3 6›$
		$‹1 2 3;4 5 6› \to ‹1 0 3;4 -3 6›$
		$‹1 2 3;4 5 6› \sim ‹1 0 0;4 -3 -6›$
		The map sends $‹1 2;2 4› \to ‹1 0;0 0›$.
		$‹1 2;2 4› \xrightarrow{T} ‹1 -2;0 0›$
		$\begin{vmatrix}2&4\\1&3\end{vmatrix} \to \begin{vmatrix}1&2\\0&0\end{vmatrix}$
		As $k\to\infty$, $‹1 0;0 0.5^k› \to ‹1 0;0 0›$.
		Row reduce over $\mathbb Z_2$: $‹1 1 0;1 0 1› \sim ‹1 1 0;0 1 1›$.
		Row reduce over $\mathbb{F}_5$: $‹1 2 0;3 0 1› \xrightarrow{R_2+2R_1} ‹1 2 0;0 4 1›$.
		For $h=2$, row reduction gives $‹1 h;2 4› \sim ‹1 2;0 0›$.
		$‹1-\lambda 1;1 -\lambda› \sim ‹1 -\lambda;0 0›$
		$‹1 2 3;4 5 6› \sim ‹1 * *;0 1 *›$
		$‹2 4;1 3› \xrightarrow{R_2-\frac12R_1} ‹1 2;0 1›$
		$‹1 2;3 4› \xrightarrow{R_{21}(-3)} ‹1 2;0 -2›$
		The first step to the reduced echelon form is $‹1 2;3 7› \sim ‹1 2;0 1›$.
		We seek the reduced echelon form: $$‹1 2;3 7› \sim ‹1 2;0 1›$$⏎⏎$$\sim ‹1 0;0 1›.$$
		$‹1 2;2 4› \sim ‹1 0;0 0› \sim ‹4 0;0 0›$
		$‹1 2 0;2 4 0;0 0 3› \sim ‹1 0 0;0 0 0;0 0 3›$
		Permuting: $‹1 2 3;2 1 3› \to ‹1 2 3;3 1 2›$.
		Clipping: $‹1 2 3;0 5 -6› \to ‹1 2 3;0 5 0›$.
		Let $A=‹1 2;2 1›$. Adding $I$ gives eigenvalues 4 and 0.
		Let $A=‹1 2;2 1›$. The gap between the eigenvalues is 4.
		Find the mistake: $‹1 2 3;4 5 6› \sim ‹1 0 1;0 1 2›$.
		Let $A=‹1 2;2 1›$. Is 2 an eigenvalue of $A$?
		Let $A=‹1 2;2 1›$. So 2 is not an eigenvalue of $A$.
		Let $A=‹1 2;2 1›$. If $\lambda=0$ is an eigenvalue, the matrix is singular.
		Let $A=‹1 2;2 1›$. The multiplicity of the eigenvalue $\lambda=3$ is 1.
		Let $A=‹1 2;2 1›$. The sum of the eigenvalues is 2.
		Let $A=‹1 2;2 1›$. The product of the eigenvalues of $A$ is $-3$.
		Let $A=‹1 2;2 1›$. The number of distinct eigenvalues is 2.
		Let $A=‹1 2;2 1›$. It has 2 eigenvalues and 2 eigenvectors.
		Let $A=‹1 2;2 1›$. The eigenvalues of its square are 9 and 1.
		Let $A=‹1 2;2 1›$. Its inverse has eigenvalues $1/3$ and $-1$.
		Let $A=‹1 2;2 1›$. The inverse of $A$ has eigenvalues $1/3$ and $-1$.
		Let $A=‹1 2;2 1›$. The eigenvalues of $A+cI$ are 4 and 0 for $c=1$.
		Let $A=‹1 2;2 1›$. A projection has eigenvalues 0 and 1.
		Let $A=‹1 2;2 1›$. Every Markov matrix has the eigenvalue 1.
		Let $A=‹1 2;2 1›$. Find a matrix with eigenvalues 3 and 5.
		Let $A=‹1 2;2 1›$. Let $B$ have eigenvalues 3 and 5.
		Let $A=‹1 2;2 1›$. The sum of the two eigenvectors is $(2,0)$.
		Let $A=‹2 1;0 2›$. A generalized eigenvector is $‹0;1›$.
		Let $A=‹2 1;0 3›$. A left eigenvector is $(0,1)$.
		Let $A=‹1 2;2 1›$. Then $\operatorname{rank}A + \operatorname{nullity}A = 2$.
		Let $A=‹1 2;2 1›$. Then $2\operatorname{rank}A = 4$.
		Let $A=‹1 2;2 1›$. Write $A$ as a sum of matrices of rank 1.
		Let $A=‹1 2;2 1›$. Each block of $A$ has rank 1.
		Let $A=‹1 2;2 1›$. The additive inverse of $A$ is $‹-1 -2;-2 -1›$.
		Modulo 26, the inverse of $‹3 3;2 5›$ is $‹15 17;20 9›$.
		Let $A=‹1 0;1 1;1 2›$ and $b=‹6;0;0›$. The least-squares solution of $Ax=b$ is $x=‹5;-3›$.
		Let $A=‹1 2;3 6›$. The left null space of $A$ is spanned by $(-3,1)$.`))
}

// Each case has one misprint, and so one finding, which stands at it.
func TestFindings(t *testing.T) {
	for _, c := range []struct{ text, at, message, detail string }{
		{`$‹1 2 3;4 5 6› \sim ‹1 0 1;0 1 2›$`, "1", "the matrices are not row equivalent", "it would hold with -1 in row 1, column 3"},
		{`$‹1 2 3 1;4 -5 6 1› \sim ‹1 0 -1 -1;0 1 2 1›$`, "-5", "the matrices are not row equivalent", "it would hold with 5 in row 2, column 2"},
		{`$‹1 2 3;4 5 6› \sim ‹1 2 3;0 -3 6› \sim ‹1 0 -1;0 1 2›$`, "0 & -3 & 6", "the matrices are not row equivalent", "row 2 is no combination of the rows of the first"},
		{`$‹1 2;3 4› \xrightarrow{R_2-3R_1} ‹1 2;0 -7› \xrightarrow{R_1+R_2} ‹1 0;0 -2›$`, "-7", "R_2-3R_1 does not give row 2", "computed: (0, -2)"},
		{`$‹1 2;3 4› \xrightarrow{R_2-2R_1} ‹1 2;0 -2›$`, "R_2-2R_1", "R_2-2R_1 does not give row 2", "the matrices are row equivalent, so the operation may be misnamed"},
		{"$A=‹1 2;2 1›$ has the eigenvector $v=‹1;2›$ for $\\lambda=3$.\n\nSo $Av=‹3;3›$.", `\begin{bmatrix}1 \\ 2\end{bmatrix}`, "(1, 2) is not an eigenvector of A for 3", "the matrix takes it to (5, 4)"},
		{`The eigenvalues of $A=‹1 2;2 1›$ are 3 and 4.`, "4", "4 is not an eigenvalue of A", "its eigenvalues are -1, 3"},
		{`$A=‹1 2;2 1›$ has the eigenvalue 4 with eigenvector $(1,1)$.`, "4", "4 is not an eigenvalue of A", "with A = (1, 2; 2, 1), from line 1"},
		{`$A=‹1 2;2 7›$ has eigenvalues 3 and $-1$. An eigenvector of $A$ is $(1,1)$.`, "3", "3 is not an eigenvalue of A", "with A = (1, 2; 2, 7), from line 1"},
		{`$A=‹2 0 0;0 1 2;0 2 1›$ has the eigenvector $(8,1,1)$ for $\lambda=3$.`, "8", "(8, 1, 1) is not an eigenvector of A for 3", "it would hold with 0 in entry 1"},
	} {
		_, findings := checktest.Check(t, written(c.text), false)
		if len(findings) != 1 {
			t.Errorf("%s has %d findings: %+v", c.text, len(findings), findings)
		} else if f := findings[0]; f.Excerpt.Text != c.at || f.Message != c.message || !slices.Contains(f.Details, c.detail) {
			t.Errorf("%s: at %q: %s %q", c.text, f.Excerpt.Text, f.Message, f.Details)
		}
	}
}

func FuzzLinear(f *testing.F) {
	for _, seed := range checktest.Lines(written(`
		$‹1 2;3 4› \xrightarrow[R_1/2]{\substack{R_2-3R_1\\ \text{swap rows 1 and 2}}} ‹1 2;0 -2› \overset{R_1}{\sim}_{r_2} I$
		$$‹1 h;3 4›\begin{array}{l}[R_1]\\{[R_2-3R_1]}\end{array}$$⏎⏎$$\sim [A|I] \quad R_1\leftrightarrow R_2$$
		$A=‹1 2;2 1›$ has eigenvalues $\lambda=1\pm i, 2$ with eigenvectors $v_1=‹1;0.5›$. The rank of $A$ is 2, $\dim(\ker A)=0$.
		The characteristic polynomial of $A=‹1 2;2 1›$ is $\det(A-tI)=t^2$. The solution of $Ax=0$ is $x=(1,2)$.`)) {
		f.Add(seed)
	}
	f.Fuzz(checktest.Survives)
}

func TestAnswerIsAboutItsOwnPart(t *testing.T) {
	misprints(t, "::::{exercise}⏎1. $A=‹4 -1;4 0›$⏎2. $A=‹3 0;0 5›$⏎⏎:::{solution}⏎1. The only eigenvalue is $⟦2¦7⟧$.⏎2. The eigenvalues are 3 and 5.⏎:::⏎::::")
}

func TestLeavesAnEqualityItsFinding(t *testing.T) {
	text := written(`Let $A=‹1 2;2 1›$. Row reduce $A-3I = ‹-2 2;2 -7› \sim ‹1 -1;0 0›$.`)
	if _, findings := checktest.Check(t, text, false); len(findings) != 1 {
		t.Errorf("the findings are %+v", findings)
	}
}
