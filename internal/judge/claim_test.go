package judge_test

import (
	"math"
	"strings"
	"testing"
)

func TestExactAndRounded(t *testing.T) {
	run(t, []claimCase{
		{`is 3`, `is {}`, []any{3.2}, "w", "should be 3.2"},
		{`is 4.01`, `is {}`, []any{4.009999999999891}, "v", ""},
		{`is 0.333`, `is {}`, []any{1.0 / 3}, "w", "claim it with Rounded"},
		{`is 1234567890123`, `is {}`, []any{1234567890124}, "w", "should be 1234567890124"},
		{`is 0`, `is {}`, []any{math.Copysign(0, -1)}, "v", ""},
		{`is 0`, `is {}`, []any{3e-16}, "v", ""},
		{`is 0`, `is {}`, []any{1e-9}, "w", "printed 0"},
		{`is $(2\times10^{-20},0)$`, `is {}`, []any{row{2e-20, 1e-20}}, "vvvw", "printed 0"},
		{`is 1e-20`, `is {}`, []any{2e-20}, "w", "should be 2e-20"},
		{`is 0.50`, `is {}`, []any{rounded(0.508)}, "w", "should be 0.51"},
		{`is 2,000`, `is {}`, []any{rounded(2013)}, "w", "should be 2,013"},
		{`is 0.12`, `is {}`, []any{rounded(0.125)}, "v", ""},
		{`is 0.13`, `is {}`, []any{rounded(0.125)}, "v", ""},
		{`is 0.13`, `is {}`, []any{rounded(0.1249999)}, "w", "should be 0.12"},
		{`is 0`, `is {}`, []any{rounded(0.4)}, "w", "should be 0.4"},
		{`is 1`, `is {}`, []any{rounded(0.75)}, "w", "should be 0.8"},
		{`is 5`, `is {}`, []any{rounded(5.4)}, "v", ""},
		{`is 0`, `is {}`, []any{rounded(1e-17)}, "v", ""},
		{`is -0.00`, `is {}`, []any{rounded(0.001)}, "v", ""},
		{`is 130%`, `is {}`, []any{1.3}, "v", ""},
		{`is 130%`, `is {}`, []any{130}, "w", "should be 13000%"},
		{`is 130%`, `is {}`, []any{7.0 / 6}, "w", "should be 116.6666667%"},
		{`is $8.87\times10^{-5}$`, `is {}`, []any{rounded(8.871e-5)}, "vvv", ""},
		{`is 1`, `is {}`, []any{math.NaN()}, "w", "NaN"},
		{`is 1`, `is {}`, []any{within(math.Inf(1), 1e300, "why")}, "w", "Inf"},
		{`is 3.14`, `is {}`, []any{within(3.1, 0.1, "why")}, "c", ""},
		{`is 3.3`, `is {}`, []any{within(3.1, 0.1, "why")}, "w", "why"},

		{`is 2,432,902,008,176,640,000`, `is {}`, []any{whole("2432902008176640000")}, "v", ""},
		{`is 2,432,902,008,176,640,100`, `is {}`, []any{whole("2432902008176640000")}, "w", "should be 2,432,902,008,176,640,000"},
		{`is $2^{70}+1$`, `is {}`, []any{whole("1180591620717411303424")}, "www", "should be"},
	})
}

func TestWordsAndUnits(t *testing.T) {
	run(t, []claimCase{
		{`is $1.2 million`, `is {}`, []any{rounded(1234567)}, "v", ""},
		{`is 5 million`, `is {}`, []any{5}, "w", "should be 0.000005 million"},
		{`is 5 million`, `is {} million`, []any{5}, "v", ""},
		{`is 5 percent, or 50‰, of 5k`, `is {}, or {}, of {}`, []any{0.05, 0.05, 5000}, "vvv", ""},
		{`is minus 5, − 5 or −US$5`, `is {}, {} or {}`, []any{-5, -5, -5}, "vvv", ""},
		{`falls to minus 5`, `falls ... {}`, []any{5}, "w", "printed minus 5, should be 5"},
		{`is two thirds`, `is {}`, []any{2}, "", "finds nothing"},
		{`a non-zero error`, `{} error`, []any{0}, "", "finds nothing"},
		{`$v=10/2=7\,\mathrm{m/s}$`, `v={}`, []any{5}, "vvw", "should be 5"},
		{`$g=9.8\,m/s^2$`, `g={}`, []any{9.8}, "v.", ""},
	})
}

func TestShapesAndSigns(t *testing.T) {
	turn := []row{{1 / math.Sqrt2, -1 / math.Sqrt2}, {1 / math.Sqrt2, 1 / math.Sqrt2}}
	run(t, []claimCase{
		{`is $(1,2)$`, `is {}`, []any{row{1, 2, 3}}, "ww", "should be a list of 3"},
		{`is $\begin{pmatrix}1\\2\end{pmatrix}$`, `is {}`, []any{row{1, 2}}, "vv", ""},
		{`is $\begin{pmatrix}1\\2\end{pmatrix}$`, `is {}`, []any{[]row{{1, 2}}}, "ww", "should be a 1 by 2 matrix"},
		{`is (250)`, `is {}`, []any{250}, "w", "as in accounts"},
		{`is $(2.5\%)$`, `is {}`, []any{0.025}, "w", "as in accounts"},
		{`is \$(250)`, `is {}`, []any{250}, "w", "as in accounts"},
		{`is (\$250)`, `is {}`, []any{-250}, "v", ""},
		{`is (250)`, `is ({})`, []any{250}, "v", ""},
		{`is (-250)`, `is {}`, []any{-250}, "v", ""},
		{"\n| k | a | b |\n|-|-|-|\n| net | 40 | (250) |", `net {}`, []any{row{40, 250}}, "vw", "as in accounts"},
		{"\n| k | a | b |\n|-|-|-|\n| net | 40 | (250) |", `net {}`, []any{row{40, -250}}, "vv", ""},
		{`is $(1,1)$`, `is {}`, []any{1}, "ww", "should be one number"},
		{`is $(20,150)$`, `is {}`, []any{row{20, 150}}, "vv", ""},
		{`is $(20,150)$`, `is {}`, []any{20150}, "vv", ""},
		{`is (1, -2)`, `is {}`, []any{row{-1, 2}}, "ww", "should be -1"},
		{`is (1, 2)`, `is {}`, []any{upToSign(row{-1, 2})}, "wv", "should be -1"},
		{`is $\begin{pmatrix}1&2\\3&4\end{pmatrix}$`, `is {}`, []any{upToSign([]row{{1, -2}, {3, -4}})}, "vvvv", ""},
		{`$R=\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&1\end{pmatrix}$`, `R={}`, []any{given(turn)}, "iiiiii", ""},
		{`$R=\frac1{\sqrt2}\begin{pmatrix}1&-1\\1&2\end{pmatrix}$`, `R={}`, []any{given(turn)}, "wwiiiw", "row 2, column 2"},
		{`is $(12,4)/31\approx(0.387,0.129)$`, `is {}`, []any{rounded(row{12. / 31, 4. / 31})}, "vvvvv", ""},
	})
}

func TestChainsAndOperands(t *testing.T) {
	sigmoid := func(t float64) float64 { return 1 / (1 + math.Exp(-t)) }
	run(t, []claimCase{
		{`is $2/(4+1)=0.4$`, `is {}`, []any{0.4}, "vvvv", ""},
		{`is $2/(4+2)=0.4$`, `is {}`, []any{0.4}, "wwwv", "comes to 0.3333333333"},
		{`is $7\cdot0+1=1$`, `is {}`, []any{1}, "cvvv", ""},
		{`is $2(0.4)+0.6\approx1.3$`, `is {}`, []any{rounded(1.29)}, "wwwv", "comes to 1.4"},
		{`$(0.5+0.880797)/2\approx0.690399$`, `({}+{})/{}\approx{}`, []any{0.5, rounded(sigmoid(2)), given(2), rounded((0.5 + sigmoid(2)) / 2)}, "vviv", ""},
		{`is $2+3=6$`, `{_}={}`, []any{6}, "wwv", "5 against 6"},
		{`$f(a)=1+1=2$`, `{_}={}`, []any{3}, "www", "comes to 2"},
		{`is $\sqrt27$`, `is {}`, []any{math.Sqrt(27)}, "ww", "side by side"},
		{`is $1/0$`, `is {}`, []any{1}, "ww", "divides by zero"},
		{`$x=0.28314+0.27314=0.55629$ is 1`, `is {}`, []any{1}, "uuuv", "only if its inputs were rounded"},
		{`$x=2+2=4$ is 1`, `is {}`, []any{1}, "cccv", ""},
	})
}

func TestLocators(t *testing.T) {
	const grid = "\n| k | low | high |\n|---|---|---|\n| first | 1 | 2 |\n| second | 3 | 4 |\n"
	run(t, []claimCase{
		{"The **step**\nsize $ 0.2$ gives new slopes $\\theta=(0.1,0)$", `step size {} ... new slopes ... {}`, []any{given(0.2), row{0.1, 0}}, "ivv", ""},
		{`slopes 7 are 1`, `slopes ... are {}`, []any{1}, "uu", "finds nothing"},
		{"slopes\n\nare 1", `slopes ... {}`, []any{1}, "u", "finds nothing"},
		{"It is\n\n$$3$$", `is {}`, []any{3}, "v", ""},
		{`$1-p=0.3$`, `p={}`, []any{0.3}, ".u", "nearest text"},
		{`$P=0.3$`, `p={}`, []any{0.3}, "u", "finds nothing"},
		{`$x=2a$`, `x={}`, []any{2}, ".", "which is not one number"},
		{`$x=-2$`, `x ... {}`, []any{2}, "w", "printed -2"},
		{`x is -$2$`, `x ... {}`, []any{2}, "w", "printed -2"},
		{`is $25$%`, `is {}`, []any{0.25}, "v", ""},
		{`So 1-p=0.3`, `p={}`, []any{0.3}, "uu", "finds nothing"},
		{`$x\not=5$`, `x ... {}`, []any{5}, "u", "finds nothing"},
		{`$w=\sqrt{k/m}\approx21.91$`, `w={}`, []any{rounded(21.909)}, "v", ""},
		{grid, `high {}`, []any{2}, "uuuu", "must be a list"},
		{`this 2`, `is {}`, []any{2}, "u", "finds nothing"},
		{`is 2, and is 3`, `is {}`, []any{2}, "vw", "matches 2 places"},
		{"x\n\n## 1.1 Below\n\nis 2", `is {}`, []any{2}, ".u", `matches in section "1.1"`},
		{`is 2`, `is {} {}`, []any{2}, "u", "has 2 holes but is given 1 value"},
		{`is 2`, `is 2`, nil, "u", "has no hole"},
		{`is 2 of 3`, `is 2 of {}`, []any{3}, "uv", "2 is unchecked"},
		{`a 45-article set, 90:10`, `{}-article ... {}:{}`, []any{45, 90, 10}, "vvv", ""},
		{`from 3-5`, `{}-{}`, []any{3, 5}, "vv", ""},
		{`At minus two, fifty-nine rows`, `at {}, {} rows`, []any{-2, 59}, "vv", ""},
		{`fifty-nine rows`, `{} rows`, []any{9}, "w", "should be nine"},
		{`two hundred and six rows`, `{} rows`, []any{206}, "v", ""},
		{`rows of one sort number 3`, `rows ... {}`, []any{3}, "v", ""},
		{`is a Vowel.`, `is a {}`, []any{"vowel"}, "", ""},
		{`is a vowel.`, `is a {}`, []any{"consonant"}, "", `should be "consonant"`},
		{grid, `second {}`, []any{row{3, 5}}, "uuvw", "should be 5"},
		{grid, `high {}`, []any{row{2, 4}}, "uvuv", "is unchecked"},
		{grid, `high {}`, []any{row{2, 4, 6}}, "uwuw", "printed a list of 2"},
	})
}

func TestTableLabels(t *testing.T) {
	const head = "\n| step | u | v |\n|---|---|---|\n"
	for text, want := range map[string][2]string{
		"| 5 | 3 | 4 |\n| 0 | 1 | 2 |": {"ivvivv", ""},
		"| 0 | 1 | 2 |\n| 5 | 4 | 4 |": {"ivviwv", "5, u: computed 3"},
		"| 0 | 1 | 2 |\n| 6 | 3 | 4 |": {"ivvwvv", `printed "6", should be "5"`},
		"| | 1 | 2 |\n| 5 | 3 | 4 |":   {"vvivv", `printed "", should be "0"`},
		"| 0 | 1 | 2 |":                {"ivv", `no row "5"`},
		"| 0 | 1 | |\n| 5 | 3 | 4 |":   {"ivivv", "the cell for 0, v does not hold one number"},
	} {
		outcome := judged(t, head+text, table([]string{"0", "5"}, []string{"u", "v"}, []row{{1, 2}, {3, 4}}))
		if got, said := statuses(outcome), messages(outcome); got != want[0] || outcome.Passed() != (want[1] == "") || !strings.Contains(said, want[1]) {
			t.Errorf("%q: statuses %q, want %q in:\n%s", text, got, want, said)
		}
	}
}

func TestClaimsThatAgreeGiveOneFinding(t *testing.T) {
	for _, text := range []string{"is 1", "is $1/2$"} {
		outcome := judged(t, text, says(`is {}`, 2), says(`is {}`, 2))
		if len(outcome.Findings) != 1 {
			t.Errorf("%s: %s", text, messages(outcome))
		}
	}
}
