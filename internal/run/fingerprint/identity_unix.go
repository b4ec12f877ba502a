//go:build unix

package fingerprint

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// identity changes with any write to the file: unlike its date, the time of its last change cannot be set back.
func identity(path string) string {
	var info unix.Stat_t
	if unix.Stat(path, &info) != nil {
		return ""
	}
	return fmt.Sprint(info.Dev, info.Ino, info.Size, info.Ctim)
}
