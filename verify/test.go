package verify

// Test judges the chapter in the current folder, then misprints each of its
// verified numbers and inputs in turn, and fails t if a misprint goes unreported.
func Test(t interface {
	Helper()
	Errorf(format string, args ...any)
}, examples ...func(*Chapter)) {
	panic("pending")
}
