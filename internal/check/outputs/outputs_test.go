package outputs_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

type object = map[string]any

func prose(text string) object { return object{"cell_type": "markdown", "source": text} }

func code(source string, outputs ...object) object {
	return object{"cell_type": "code", "source": source, "outputs": outputs}
}

func printed(text string) object {
	return object{"output_type": "stream", "name": "stdout", "text": strings.SplitAfter(text, "\n")}
}

func displayed(data object) object { return object{"output_type": "display_data", "data": data} }

func notebookOf(cells ...object) string {
	data, _ := json.MarshalIndent(object{"cells": cells, "nbformat": 4}, "", " ")
	return string(data)
}

// verdicts lists the verdict on each number that was tied to an output.
func verdicts(t testing.TB, cells ...object) string {
	t.Helper()
	doc, err := read.Bytes("a.ipynb", []byte(notebookOf(cells...)))
	if err != nil {
		t.Fatal(err)
	}
	notebook, findings := new(outputs.Checker).Check(doc)
	var got, severities []string
	for _, trace := range notebook.Traces {
		got = append(got, string(trace.Verdict))
		if severity := map[result.Verdict]result.Severity{result.Fails: result.Error, result.Loose: result.Note}[trace.Verdict]; severity != "" {
			severities = append(severities, string(severity))
		}
	}
	for i, f := range findings {
		if len(findings) != len(severities) || string(f.Severity) != severities[i] || f.Fix != nil {
			t.Errorf("findings %v do not go with verdicts %v", findings, got)
		}
	}
	if len(findings) < len(severities) {
		t.Errorf("verdicts %v lack findings", got)
	}
	return strings.Join(got, " ")
}

const (
	frame = `          coef  std err       t  pvalue
intercept  34.5538    0.563  61.415   0.031
lstat      -0.9500    0.039 -24.528   0.212
age         0.0345    0.012   2.826   0.430
`
	regression = `Dep. Variable:                      y   R-squared:                       0.544
Model:                            OLS   Adj. R-squared:                  0.531
Method:                 Least Squares   F-statistic:                     601.6
Date:                Mon, 04 Jan 2027   Prob (F-statistic):           5.08e-88
Time:                        12:41:07   Log-Likelihood:                -1641.5
No. Observations:                 506   AIC:                             3287.
Df Residuals:                     504   BIC:                             3295.
`
	rSummary = `Coefficients:
            Estimate Std. Error t value Pr(>|t|)    
(Intercept) 37.28513    1.87763  19.858  < 2e-16 ***
wt          -5.34447    0.55910  -9.559 1.29e-10 ***
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

Residual standard error: 3.046 on 30 degrees of freedom
Multiple R-squared:  0.7528,	Adjusted R-squared:  0.7446 
`
)

func TestProseAgainstOutput(t *testing.T) {
	for _, c := range []struct{ output, prose, want string }{
		// Notation.
		{"np.float64(14.6843)", "The error is 14.68.", "holds"},
		{"np.float64(14.6843)", "The error is 14.63.", "fails"},
		{"14.6873", "The error is 14.68.", "loose"},
		{"14.6843", "The error is $E = 14.63$.", "fails"},
		{"14.6843", "The error is **14.63**.", "fails"},
		{"0.962", "It gets 96% right.", "holds"},
		{"0.962", "It gets 97% right.", "fails"},
		{"0.962", `It gets $97\%$ right.`, "fails"},
		{"0.962", "It gets 97 percent right.", "fails"},
		{"96.2", "It gets 97% right.", "fails"},
		{"right: 96.2%", "It gets 0.97 right.", "fails"},
		{"1234567.8", "That is 1,234,568 in all.", "holds"},
		{"total 1,234,568", "That is 1,243,568 in all.", "fails"},
		{"1234567.8", "That is 1.23 million.", "holds"},
		{"1234567.8", "That is 1.25 million.", "fails"},
		{"3.214e-05", `It is $3.21\times10^{-5}$.`, "holds"},
		{"3.214e-05", `It is $3.25\times10^{-5}$.`, "fails"},
		{"3.214e-05", "It is 3.25e-5.", "fails"},
		{"array([1.e-05, 2.e-03])", "It is 0.00001.", "holds"},
		{"-0.9534", "The slope is −0.95.", "holds"},
		{"-0.9534", "The slope is -0.96.", "fails"},
		{"-0.9534", "The slope is 0.95.", "fails"},
		{"0.9534", "The slope is -0.95.", "fails"},
		{"-0.9534", "The price falls by 0.95.", "holds"},
		{"-0.9534", "The price falls by 0.97.", "fails"},
		{"(0.8123, 0.0312)", `We get $0.81 \pm 0.031$.`, "holds holds"},
		{"(0.8123, 0.0312)", `We get $0.82 \pm 0.031$.`, "fails holds"},
		{"(0.8123, 0.0312)", `We get 0.82 ± 0.031.`, "fails holds"},
		{"(397, 9)", "There are 397 rows.", "holds"},
		{"(397, 9)", "There are 392 rows.", "fails"},
		{"0.8123", "| a | b |\n|---|---|\n| score | 0.82 |", "fails"},

		// Bounds, hedges and ranges.
		{"0.861", "It is over 85%.", "holds"},
		{"0.93", "It is over 85%.", ""},
		{"0.847", "It is over 85%.", "fails"},
		{"0.861", "It is under 85%.", "fails"},
		{"0.564", "It is almost 57%.", "holds"},
		{"0.576", "It is almost 57%.", "fails"},
		{"0.791", "It is about 80%.", ""},
		{"0.845", "It is roughly 86%.", "fails"},
		{"20140.2", "It is about 20,000.", ""},
		{"0.861", "It is 85% to 87%.", ""},
		{"0.861", "It is 85–87%.", ""},
		{"0.861", "It is 85-87%.", ""},
		{"0.861", "It is between 85 and 87 percent.", ""},
		{"0.878", "It is 85% to 87%.", "loose"},
		{"0.884", "It is 85% to 87%.", "fails"},
		{"0.861", "It rose from 80 to 87%.", "fails"},
		{"[0.5213 0.6012]", "The interval is from 0.52 to 0.61.", "holds fails"},

		// What is no result, or is not this one.
		{"0.9412", "Here is a 95% confidence interval.", ""},
		{"0.8412", "Suppose that it were 0.85.", ""},
		{"0.5052", "The error rate is 49.5%.", ""},
		{"3.14159", "See Section 3.1 and Figure 3.2.", ""},
		{"2011.4", "It began in 2005.", ""},
		{"0.731", "The textbook has 0.85.", ""},
		{"0.8412", "We get $17/20 = 0.85$.", ""},
		{"a 0.84\nb 0.12", "It is 0.8412.", ""},
		{"0.8412", "It is 0.85. <!-- reckon: ignore, from the paper -->", "skipped"},
		{"0.8412", "It goes from 0.85 down to 0.84.", "holds"},

		// Tables, in several languages.
		{frame, "The slope is -0.95.", "holds"},
		{frame, "For age the $p$-value is 0.435.", "fails"},
		{frame, "The weight is 0.435.", ""},
		{regression, "The R-squared is 0.544, from 506 tracts.", "holds holds"},
		{regression, "The R-squared is 0.549.", "fails"},
		{regression, "The $R^2$ is 0.549.", "fails"},
		{regression, "The F-statistic is 610.6.", "fails"},
		{rSummary, "The slope is -5.34.", "holds"},
		{rSummary, "The estimate is -5.43.", "fails"},
		{rSummary, "The residual standard error is 3.06.", "fails"},
		{"[1] 20.09062\n", "The mean is 20.19.", "fails"},
		{" [1] 0.11 0.12\n[12] 0.13 0.14\n", "There are 12.", ""},
		{"12-element Vector{Float32}:\n 1.523f-3\n", "Of the 12, the first is 0.00152.", "holds"},
		{"2×2 Matrix{Float64}:\n 1.523  0.1\n 0.2   7.0\n", "The first is 1.54.", "fails"},
		{"0    0.2374\n1    0.3481\n2    0.2454\n", "No goal has 27%, and 1 goal has 35%.", "fails holds"},
		{"\x1b[1m0.8412\x1b[0m", "It is 0.85.", "fails"},

		// Logs, warnings, timings and progress bars.
		{"CPU times: user 1.52 s, sys: 12 ms\nWall time: 1.53 s\n", "It is 1.55.", ""},
		{"1.53 ms ± 12.1 µs per loop (mean ± std. dev. of 7 runs)", "It is 1.55.", ""},
		{"  1.530000 seconds (12 allocations: 1.2 MiB)", "It is 1.55.", ""},
		{"Training took 1.53 s", "It is 1.55.", ""},
		{"100%|██████████| 10/10 [00:06<00:00,  1.53it/s]", "It is 1.55.", ""},
		{"Epoch 3/10 loss: 1.53", "It is 1.55.", ""},
		{"INFO:root:loss 1.53", "It is 1.55.", ""},
		{"2027-01-04 12:00:01,123 - fit - loss 1.53", "It is 1.55.", ""},
		{"x.py:3: UserWarning: scale is 1.53", "It is 1.55.", ""},
		{"loss 1.53\rloss 0.2\n", "It is 1.55.", ""},
		{"Wall time: 3 s\nloss 1.53", "It is 1.55.", "fails"},
		{"error: 1.53", "It is 1.55.", "fails"},
		{"time of flight: 1.53 s", "It is 1.55 s.", "fails"},
		{"mean waiting time 1.53 minutes", "It is 1.55 minutes.", "fails"},
	} {
		if got := verdicts(t, code("f()", printed(c.output)), prose(c.prose)); got != c.want {
			t.Errorf("%q after %q: got %q, want %q", c.prose, c.output, got, c.want)
		}
	}
}

func TestWhichOutputsCount(t *testing.T) {
	const table = `<style>td {width: 0.85em}</style><table><tr><th></th><th>score</th></tr><tr><th>0</th><td>0.8412</td></tr></table>`
	sentence := prose("The score is 0.85.")
	for name, c := range map[string]struct {
		cells []object
		want  string
	}{
		"after":          {[]object{sentence, code("f()", printed("0.8412"))}, "fails"},
		"past a picture": {[]object{code("f()", printed("0.8412")), code("plot()", displayed(object{"text/plain": "<Figure size 640x480 with 1 Axes>"})), sentence}, "fails"},
		"HTML":           {[]object{code("f()", displayed(object{"text/plain": "<Styler at 0x7f12>", "text/html": table})), sentence}, "fails"},
		"LaTeX":          {[]object{code("f()", displayed(object{"text/latex": `$\displaystyle 0.8412$`})), sentence}, "fails"},
		"a cut stream":   {[]object{code("f()", printed("0.8"), printed("512")), sentence}, "holds"},
		"standard error": {[]object{code("f()", object{"output_type": "stream", "name": "stderr", "text": "0.8412"}), sentence}, ""},
		"a literal":      {[]object{code("f(p=0.85)", printed("0.8412")), sentence}, ""},
		"a comment":      {[]object{code("f() # 0.85", printed("0.8412")), sentence}, "fails"},
		"the other side": {[]object{code("f()", printed("0.8412")), sentence, code("g()", printed("0.851"))}, "holds"},
		"restated":       {[]object{code("f()", printed("0.851")), sentence, code("g()", printed("3")), prose("Now"), code("h()", printed("0.8412")), sentence}, "holds"},
	} {
		if got := verdicts(t, c.cells...); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add(frame, "The $p$-value is 0.435, or 4 to 5%.")
	f.Add(rSummary, `It is over $-5.3\times10^{2} \pm 1$.`)
	f.Fuzz(func(t *testing.T, output, text string) {
		if doc, err := read.Bytes("a.ipynb", []byte(notebookOf(code("f()", printed(output)), prose(text)))); err == nil {
			new(outputs.Checker).Check(doc)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	var cells []object
	for i := range 1000 {
		cells = append(cells, code("fit()", printed(fmt.Sprint(regression, float64(i)/7))), prose(fmt.Sprintf("It is %.2f, not %.3f.", float64(i)/7, float64(i)/3)))
	}
	doc, err := read.Bytes("a.ipynb", []byte(notebookOf(cells...)))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		new(outputs.Checker).Check(doc)
	}
}
