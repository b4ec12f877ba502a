package result

// Subject says what an Outcome is about.
type Subject int

const (
	Named      Subject = iota // a chapter, or a linted file
	Unassigned                // the parts of a whole-book file that no chapter covers, which are only linted
	Report                    // the files that `reckon report --check` found out of date
)

// OutdatedReport is the cause of every finding against a [Report].
const OutdatedReport Cause = "outdated"
