package judge_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

// Formatting by strconv is the oracle: it passes, and its neighbours do not.
func TestRoundingAgreesWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 11))
	for range 500 {
		x, decimals := random.NormFloat64()*math.Pow10(random.IntN(8)-3), random.IntN(8)
		right := strconv.FormatFloat(x, 'f', decimals, 64)
		value, _ := strconv.ParseFloat(right, 64)
		if decimals == 0 && math.Abs(value) < 10 {
			continue // one digit must be closer than rounding asks
		}
		for delta := -1.0; delta <= 1; delta++ {
			printed := strconv.FormatFloat(value+delta*math.Pow10(-decimals), 'f', decimals, 64)
			outcome := judged(t, "is "+printed, says(`is {}`, rounded(x)))
			if outcome.Passed() != (delta == 0) || delta != 0 && value != 0 && !strings.Contains(messages(outcome), "should be "+right+"\n") {
				t.Fatalf("%v printed as %s: %s", x, printed, messages(outcome))
			}
		}
	}
}

// A report is a generated text, with a claim for each of its sentences.
type report struct {
	sentences []string
	claims    []claim.Claim
}

func randomReport(random *rand.Rand) (r report) {
	forms := []string{"The %s is %s.", "The **%s** is $%s$.", "We find that the %s is\n%s, as expected.", "So the %s is\n\n$$%s$$\n\n"}
	for i := range 2 + random.IntN(6) {
		name, x := "case "+letters(i), (1+8*random.Float64())*math.Pow10(random.IntN(3))
		if random.IntN(3) == 0 {
			x = -x
		}
		r.sentences = append(r.sentences, fmt.Sprintf(forms[random.IntN(len(forms))], name, strconv.FormatFloat(x, 'f', 1+random.IntN(4), 64)))
		r.claims = append(r.claims, says(name+" is {}", rounded(x)))
	}
	return r
}

func (r report) text() string { return strings.Join(r.sentences, "\n") }

func TestAMisprintIsFoundWhereItStandsAndFixedBack(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 8))
	for range 300 {
		r := randomReport(random)
		right, all := r.text(), strings.Repeat("v", len(r.claims))
		if outcome := judged(t, right, r.claims...); !outcome.Passed() || statuses(outcome) != all {
			t.Fatalf("%q: statuses %q\n%s", right, statuses(outcome), messages(outcome))
		}
		i := random.IntN(len(r.sentences))
		sentence := []byte(r.sentences[i])
		last := bytes.LastIndexAny(sentence, "0123456789")
		sentence[last] = '0' + (sentence[last]-'0'+1+byte(random.IntN(9)))%10
		r.sentences[i] = string(sentence)

		outcome := judged(t, r.text(), r.claims...)
		if want := all[:i] + "w" + all[i+1:]; statuses(outcome) != want || len(outcome.Findings) != 1 {
			t.Fatalf("%q: statuses %q, want %q\n%s", r.text(), statuses(outcome), want, messages(outcome))
		}
		if got := fixed(t, outcome); got != right {
			t.Fatalf("fixed to %q, want %q", got, right)
		}
	}
}

func TestOnlyTheNumberWhoseClaimIsDroppedIsUncheckedInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 21))
	for range 200 {
		r := randomReport(random)
		all, i := strings.Repeat("v", len(r.claims)), random.IntN(len(r.claims))
		rest := slices.Delete(r.claims, i, i+1)
		random.Shuffle(len(rest), func(a, b int) { rest[a], rest[b] = rest[b], rest[a] })
		if outcome, want := judged(t, r.text(), rest...), all[:i]+"u"+all[i+1:]; outcome.Passed() || statuses(outcome) != want {
			t.Fatalf("%q: statuses %q, want %q", r.text(), statuses(outcome), want)
		}
	}
}
