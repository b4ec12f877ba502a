package result

// A Tally sums results.
type Tally struct {
	Numbers            map[Status]int
	Links              map[Verdict]int
	Checks, ChecksHeld int
	Errors, Notes      int // findings
	Outcomes, Failed   int // chapters or linted files
}

// Sum counts what the results hold.
func Sum(results ...*Outcome) Tally {
	t := Tally{Outcomes: len(results), Numbers: map[Status]int{}, Links: map[Verdict]int{}}
	for _, c := range results {
		for status, n := range c.Count() {
			t.Numbers[status] += n
		}
		for _, text := range c.Texts {
			for _, link := range text.Links {
				t.Links[link.Verdict]++
			}
		}
		t.Checks += len(c.Checks)
		for _, check := range c.Checks {
			if check.Verdict == Holds {
				t.ChecksHeld++
			}
		}
		for _, f := range c.Findings {
			if f.Severity == Error {
				t.Errors++
			} else {
				t.Notes++
			}
		}
		if !c.Passed() {
			t.Failed++
		}
	}
	return t
}
