package percentage_test

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/result"
)

func TestMisprintsAreFound(t *testing.T) { checktest.Misprints(t, result.ShareLink, misprints) }

func TestRightTextsPass(t *testing.T) { checktest.Traps(t, traps) }

const misprints = `
In all, 45 of 60 (⟦75¦57⟧%) recovered.
In all, 45 of the 60 patients (⟦75¦70⟧%) recovered.
In all, 45 out of 60 first-year students (⟦75.0¦75.5⟧%) passed.
In all, 45 patients out of a total of 60 (⟦75¦70⟧ percent) recovered.
In all, 45/60 (⟦75¦70⟧%) recovered.
In all, $45$ of $60$ ($⟦75¦70⟧\%$) recovered.
In all, **45** of 60 (**⟦75¦70⟧%**) recovered.
In all, 45 of 60, or ⟦75¦70⟧%, recovered.
In all, 45 of 60 patients (or ⟦75¦70⟧ per cent) recovered.
In all, 45 of 60 (i.e., ⟦75¦70⟧%) recovered.
Most recovered (45/60, ⟦75¦70⟧%).
Most recovered (45 of 60; ⟦75¦70⟧%).
Most recovered (45 of 60 [⟦75¦70⟧%]).
Most recovered (⟦75¦70⟧%, 45/60).
Most recovered (⟦75¦70⟧%; n = 45/60).
Accuracy was ⟦75¦70⟧% (45/60).
In all, ⟦75¦70⟧% of patients (45 of 60) recovered.
In all, ⟦75¦70⟧% (45 out of 60 patients) recovered.
In all, 45 (⟦75¦70⟧%) of 60 recovered.
In all, 45 patients (⟦75¦70⟧%) of the 60 recovered.
Forty-five of 60 patients (⟦75¦70⟧%) recovered.
Three of the twelve sites (⟦25¦35⟧%) closed.
Of the 60 patients, 45 (⟦75¦70⟧%) recovered.
Of 60 patients who were enrolled, 45 (75%) were women and 15 (⟦25¦35⟧%) were men.
Among 1,200 adults, 300 (⟦25¦52⟧%) smoked.
We found 1,234 of 5,678 (⟦21.7¦27.1⟧%; 95% CI 20.7 to 22.8).
Here 2 of 3 (⟦67¦66⟧%) agreed.
Here 0 of 40 (⟦0¦4⟧%) agreed.
Here 1.2 million of 4.8 million (⟦25¦35⟧%) voted.
Here 3 of 12 million (⟦25¦45⟧%) voted.
Here 45 of 60 (about ⟦75¦55⟧%) agreed.
So 45 out of 60 is ⟦75¦70⟧%.
So 15% of 80 is ⟦12¦14⟧.
So 15% of 800 is ⟦120¦122⟧.
So 15% of \$80 is \$⟦12¦14⟧.
So $15\%$ of $80$ equals $⟦12¦14⟧$.
So 15% of 80 = ⟦12¦14⟧.
Thus ⟦12¦14⟧ is 15% of 80.
Then 15% of the 80 pupils (n = ⟦12¦14⟧) left.
Then 15% of the 80 pupils, or ⟦12¦14⟧, left.
Sales went from 50 to 60, an increase of ⟦20¦10⟧%.
Sales went from 50 to 60 (a ⟦20¦17⟧% increase).
Headcount grew from 240 to 300 (+⟦25¦20⟧%).
Sales rose by ⟦20¦30⟧%, from 500 to 600.
Latency fell ⟦25¦33⟧% from 80 ms to 60 ms.
Revenue grew from \$4.0 million in 2019 to \$5.0 million in 2020, up ⟦25¦20⟧%.
Of 200 surveys, 124, or ⟦62¦72⟧%, were returned.
The model solves 124 of the 200 tasks — ⟦62¦72⟧% — unaided.
The model solves 124 of 200 tasks, a success rate of ⟦62¦72⟧%.
The model solves 124 of 200 tasks (⟦62¦72⟧% of the total).
We used 80% (⟦800¦880⟧) of the 1000 samples for training.
Death was rarer (34/412 [⟦8.3¦9.3⟧%] vs 51/409 [12.5%]).
Death was rarer (8.3% [34/412] vs. ⟦12.5¦15.2⟧% [51/409]).
Death was rarer (34/412, 8.3% vs 51/409, ⟦12.5¦15.2⟧%).
`

const traps = `
See chapter 3 of 12 (40%).
Only 3 of 60 failed (95% success).
Only 3 of the 60 failed (95%).
It was 45 of 60 (95% CI 62 to 85).
They got 1 of 3 doses (5%).
Pressure was 120/80 (5%).
Nine out of ten (88%) agree.
About 300 of 1,000 (31%) agree.
Here 44 of 60 (about 75%) agreed.
Here 44 of 60 (over 70%) agreed.
Here 45 of 60 scored above the pass mark (50%).
In 45 of 60, 20% of the cells died.
Of 200 patients, 120 (60%) were women, and 30 (25%) of them smoked.
Of 200 patients, 120 (60%) were women, among whom 30 (25%) smoked.
The weighted share was 45 of 60 (71%).
In 15% of 80 trials (2019) it failed.
Then 33% of 1,000 voters (n = 334) left.
So 10% of 2 hours is 12 minutes.
So 20% of 50 is 5 times 2.
Half of 20% of 50 is 5.
It rose from 50% to 60%, an increase of 10%.
It rose 20% from 2019 to 2020.
It rose 20% from 900 ms to 1.08 s.
It rose from 1.2 to 1.4, an increase of 19%.
It rose by 5% from 9 to 5 on weekdays.
It was 45 of 60 (75%) against 30 of 60 (50%).
Here 10 000 of 40 000 (25%) agreed.
Here 45 of 60 (75,0%) agreed.
Here one hundred and five of 210 (50%) agreed.
Here 20-30 of 60 (40%) agreed.
In 17 of 96 runs the CPU was saturated (100%).
In 17 of 96 patients oxygen fell low (<90%).
Either 1 of 4, or 30% if it rains.
Of the 500 schools, 120 pupils (4%) replied.
On 12/25 (40%) the sales peak.
The 2019/2020 (45%) season was better.
Stage 3/4 (45%) tumours were common.
Types 16/18 (70%) cause most cancers.
HPV 16/18 (70%) cause most cancers.
A 50/50 (10%) split was rare.
The score was 7/10 in most (85%).
One of the two groups (45%) was larger.
One of the 20 largest firms (45%) left.
Two of the 12 parties (45%) hold most seats.
In 40% of 50 runs (22) it failed.
Accuracy went from 71.2 to 75.4, a 4.2% increase.
Accuracy rose 4.2% from 71.2 to 75.4.
`
