package totals_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.TotalLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

func TestSharesOfAHeadingsSize(t *testing.T) {
	checktest.Misprints(t, result.ShareLink, `| | Drug (n = 40) | Placebo (n = 60) |⏎|-|-|-|⏎| Smokers | 12 (30%) | 9 (15%) |⏎| Diabetes | 4 (10%) | 9 (⟦15¦25⟧%) |⏎| Asthma | 8 (20%) | 6 (10%) |⏎| Stroke | 2 (5%) | 3 (5%) |`)
}

func TestTheFindingStandsWhereBothMarginsPoint(t *testing.T) {
	_, findings := checktest.Check(t, "| | A | B | Total |\n|-|-|-|-|\n| x | 12 | 39 | 42 |\n| y | 25 | 17 | 42 |\n| Total | 37 | 47 | 84 |", false)
	const want = "the totals of its row and its column both need 30 here, not 39"
	if len(findings) != 1 || findings[0].Line != 3 || findings[0].Column != 12 || findings[0].Message != want {
		t.Errorf("got %+v, want one at 3:12: %s", findings, want)
	}
}

const misprints = `
| A | B | C | Total |⏎|-|-|-|-|⏎| 4 | 16 | ⟦61¦67⟧ | 81 |
| Item | Cost |⏎|-|-|⏎| Rent | \$1,200 |⏎| Food | \$⟦450¦540⟧ |⏎| Fuel | \$85 |⏎| **Total** | **\$1,735** |
| | Yes | No | Total |⏎|-|-|-|-|⏎| Men | 12 | ⟦30¦31⟧ | 42 |⏎| Women | 25 | 17 | 42 |⏎| Total | 37 | 47 | 84 |
| | Yes | No | Total |⏎|-|-|-|-|⏎| Men | 12 | 30 | ⟦42¦24⟧ |⏎| Women | 25 | 17 | 42 |⏎| Total | 37 | 47 | 84 |
| | Yes | No | Total |⏎|-|-|-|-|⏎| Men | 12 | 30 | 42 |⏎| Women | 25 | 17 | 42 |⏎| Total | 37 | 47 | ⟦84¦48⟧ |
| | Yes | No | |⏎|-|-|-|-|⏎| Men | 112 | ⟦230¦320⟧ | 342 |⏎| Women | 125 | 117 | 242 |⏎| | 237 | 347 | 584 |
| | 2019 | 2020 |⏎|-|-|-|⏎| North | 1.5 | 2.5 |⏎| South | 2.1 | ⟦3.2¦2.3⟧ |⏎| Total | 3.6 | 5.7 |
| Year | A | B | Total |⏎|-|-|-|-|⏎| 2019 | 5 | 16 | 21 |⏎| 2020 | 17 | 8 | ⟦25¦28⟧ |
| | n |⏎|-|-|⏎| a | 10 |⏎| b | 25 |⏎| Subtotal | 35 |⏎| c | 7 |⏎| d | 8 |⏎| Subtotal | 15 |⏎| Total | ⟦50¦55⟧ |
| | n |⏎|-|-|⏎| a | 10.00 |⏎| b | 25.00 |⏎| Subtotal | 35.00 |⏎| Tax | 3.50 |⏎| Total | ⟦38.50¦39.50⟧ |
| | n | % |⏎|-|-|-|⏎| a | 10 | 20.0 |⏎| b | 25 | ⟦50.0¦55.0⟧ |⏎| c | 15 | 30.0 |⏎| Total | 50 | 100.0 |
| | n (%) |⏎|-|-|⏎| a | 10 (20%) |⏎| b | 25 (⟦50¦55⟧%) |⏎| c | 15 (30%) |⏎| Total | 50 (100%) |
| | n | Mean |⏎|-|-|-|⏎| a | 10 | 2.0 |⏎| b | ⟦30¦35⟧ | 4.0 |⏎| Total | 40 | 3.5 |
| | df | SS | MS |⏎|-|-|-|-|⏎| Between | 2 | 30.5 | 15.25 |⏎| Within | 27 | ⟦91.5¦95.1⟧ | 3.39 |⏎| Total | 29 | 122.0 | |
| | Q1 | Q2 |⏎|-|-|-|⏎| Sales | 500 | 620 |⏎| Returns | (25) | (⟦35¦53⟧) |⏎| Other | — | 11 |⏎| Total | 475 | 596 |
| | A | B |⏎|-|-|-|⏎| Total | 47 | ⟦59¦69⟧ |⏎| x | 12 | 31 |⏎| y | 35 | 28 |
| | A | B |⏎|-|-|-|⏎| Cash | 120 | 310 |⏎| Stock | 355 | 280 |⏎| Total assets | 475 | ⟦590¦690⟧ |
| | A | B | C | D |⏎|-|-|-|-|-|⏎| x | 121 | 315 | 77 | 402 |⏎| y | 356 | 281 | 94 | 163 |⏎| All | 477 | 596 | 171 | ⟦565¦556⟧ |
<table><tr><th>Area<th>Town<th>A<th>B<tr><td>N<td>x<td>12<td>31<tr><td>S<td>y<td>35<td>28<tr><td colspan=2>Total<td>47<td>⟦59¦69⟧</table>
$$\begin{array}{c|cc|c} & A & B & \text{Total} \\ \hline x & 0.10 & 0.25 & 0.35 \\ y & ⟦0.45¦0.54⟧ & 0.20 & 0.65 \\ \hline \text{Total} & 0.55 & 0.45 & \mathbf{1.00} \end{array}$$
| Stage | Time |⏎|-|-|⏎| Parse | 12 ms |⏎| Check | 31 ms |⏎| Emit | ⟦8¦18⟧ ms |⏎| Total | 51 ms |
| x | 0 | 1 | 2 | Total |⏎|-|-|-|-|-|⏎| P(x) | 0.25 | ⟦0.50¦0.55⟧ | 0.25 | 1 |
| | x | y |⏎|-|-|-|⏎| 1 | 11 | 2 |⏎| 2 | 13 | 4 |⏎| 3 | 15 | 7 |⏎| Sum | 39 | ⟦13¦15⟧ |⏎| Mean | 13 | 4.33 |
| | x | y |⏎|-|-|-|⏎| a | 11 | 2 |⏎| b | 13 | 4 |⏎| c | 15 | 9 |⏎| Mean | 13 | 5 |⏎| Total | 39 | ⟦15¦18⟧ |
| | 2023 | 2022 |⏎|-|-|-|⏎| Cash | 120 | 100 |⏎| Stock | 80 | 75 |⏎| Total current assets | 200 | 175 |⏎| Plant | 300 | 310 |⏎| Total assets | 500 | ⟦485¦458⟧ |⏎| Debt | 150 | 160 |⏎| Payables | 60 | 55 |⏎| Total liabilities | 210 | 215 |⏎| Equity | 290 | 270 |⏎| Total liabilities and equity | 500 | 485 |
| | Passed | Failed | Total |⏎|-|-|-|-|⏎| A | 10 | 5 | 15 |⏎| B | 30 | 2 | ⟦32¦23⟧ |⏎| C | 11 | 4 | 15 |
| | n |⏎|-|-|⏎| a | 1 |⏎| b | 2 |⏎| c | 4 |⏎| Total: | ⟦7¦8⟧ |
| | n |⏎|-|-|⏎| a | 10[^1] |⏎| b | 25 |⏎| Total | ⟦35¦38⟧ |⏎⏎[^1]: Note.
| | n |⏎|-|-|⏎| a | 10<sup>a</sup> |⏎| b | 25 |⏎| Total | ⟦35¦38⟧ |
`

const traps = `
| | Share |⏎|-|-|⏎| a | 33% |⏎| b | 33% |⏎| c | 33% |⏎| Total | 100% |
| | Share |⏎|-|-|⏎| a | 33.3 |⏎| b | 33.3 |⏎| c | 33.3 |⏎| Total | 100 |
In thousands:⏎⏎| | A | B | C |⏎|-|-|-|-|⏎| a | 12 | 5 | 7 |⏎| b | 14 | 6 | 8 |⏎| Total | 27 | 11 | 15 |
| | People |⏎|-|-|⏎| a | 1,200 |⏎| b | 3,400 |⏎| Total | 4,700 |
| | n | Age |⏎|-|-|-|⏎| a | 10 | 41 |⏎| b | 30 | 45 |⏎| Total | 40 | 44 |
| Item | Qty | Each | Total |⏎|-|-|-|-|⏎| Pens | 2 | 3 | 6 |
| Item | Qty | Each | Total |⏎|-|-|-|-|⏎| Pens | 2 | 2 | 4 |⏎| Ink | 2 | 3 | 6 |
| | Level |⏎|-|-|⏎| HDL | 50 |⏎| LDL | 120 |⏎| Total cholesterol | 200 |
| | n |⏎|-|-|⏎| a | 10 |⏎| ... | ... |⏎| z | 85 |⏎| Total | 110 |
| | A | B | Total |⏎|-|-|-|-|⏎| x | 10 | 12 | 22 |⏎| y | 11 | | 25 |⏎| z | 3 | 4 | 7 |⏎| Total | 24 | 30 | 54 |
| | n |⏎|-|-|⏎| Men | 22 |⏎| Women | 28 |⏎| Young | 15 |⏎| Old | 35 |⏎| Total | 50 |
| | n |⏎|-|-|⏎| Fruit | 50 |⏎| of which pears | 8 |⏎| Nuts | 20 |⏎| Total | 70 |
| | Cost |⏎|-|-|⏎| Goods | 80.00 |⏎| Post | 6.00 |⏎| Discount | 5.00 |⏎| Total | 81.00 |
| | n |⏎|-|-|⏎| Bus | 30 |⏎| Car | 28 |⏎| Total | 50 |⏎⏎People could give more than one answer.
| Day | Sold | Running total |⏎|-|-|-|⏎| 1 | 4 | 5 |⏎| 2 | 6 | 10 |
| | n | % | n | % | Total |⏎|-|-|-|-|-|-|⏎| a | 300 | 60 | 200 | 40 | 500 |
| n | a | b | c |⏎|-|-|-|-|⏎| 1 | 1 | 2 | 3 |⏎| 2 | 2 | 3 | 5 |⏎| 3 | 3 | 5 | 8 |⏎| 4 | 4 | 4 | 9 |
| | A | B | Total |⏎|-|-|-|-|⏎| Test 1 | 70 | 80 | 75 |⏎| Test 2 | 60 | 90 | 75 |
$$\left[\begin{array}{cc|c} 11 & 22 & 33 \\ 14 & 25 & 39 \\ 25 & 47 & 73 \end{array}\right]$$
| | A | B |⏎|-|-|-|⏎| x | 10 (25%) | 30 (75%) |⏎| y | 30 (60%) | 20 (40%) |⏎| Total | 40 | 50 |
| Stage | Time |⏎|-|-|⏎| Parse | 900 ms |⏎| Check | 1.1 s |⏎| Total | 2.0 s |
| Stage | Time (s) |⏎|-|-|⏎| Parse | 1.2 |⏎| Check | 3.1 |⏎| Emit | 0.8 |⏎| Total (wall clock) | 4.4 |
| Source | Uncertainty |⏎|-|-|⏎| Scale | 12 |⏎| Fit | 2 |⏎| Model | 3 |⏎| Total | 13 |
| | n | % | Cumulative % |⏎|-|-|-|-|⏎| A | 5 | 10 | 10 |⏎| B | 45 | 90 | 100 |⏎| Total | 50 | 100 | 100 |
`
