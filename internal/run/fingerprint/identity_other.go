//go:build !unix

package fingerprint

// identity needs the time of a file's last change, which only Unix keeps from being set.
func identity(string) string { return "" }
