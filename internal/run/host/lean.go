//go:build reckon_lean

package host

import (
	"fmt"
	"os"
)

// The runner builds programs with this tag. It has a judge of its own, and
// without one they link faster and go build has fewer files to check.
func alone(string, string, bool) int {
	fmt.Fprintln(os.Stderr, "this program was built for the reckon command; use go run to run its chapter alone")
	return 2
}
