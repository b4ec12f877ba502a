package result

// A Tally sums results.
type Tally struct {
	Numbers            map[Status]int
	Links              map[Verdict]int
	Checks, ChecksHeld int
	Errors, Notes      int // findings
	OldErrors          int // those of the notes that would be errors, but for lint --since
	Outcomes, Failed   int // chapters or linted files

	UnassignedParts, UnassignedErrors int // where no chapter covers the text
	OutdatedFiles                     int // of a report
}

// Passed reports whether nothing fails the run.
func (t Tally) Passed() bool { return t.Errors+t.UnassignedErrors+t.OutdatedFiles == 0 }

// Sum counts what the results hold.
func Sum(results ...*Outcome) Tally {
	t := Tally{Numbers: map[Status]int{}, Links: map[Verdict]int{}}
	for _, c := range results {
		if c.Subject == Report {
			t.OutdatedFiles += len(c.Findings)
			continue
		}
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
			if f.Was == Error {
				t.OldErrors++
			}
			switch {
			case f.Severity != Error:
				t.Notes++
			case c.Subject == Unassigned:
				t.UnassignedErrors++
			default:
				t.Errors++
			}
		}
		if c.Subject == Unassigned {
			t.UnassignedParts += len(c.Parts())
		} else if t.Outcomes++; !c.Passed() {
			t.Failed++
		}
	}
	return t
}
