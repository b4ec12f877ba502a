package wire

import (
	"path/filepath"
	"strings"
)

// WithoutRoot shortens the paths in a message to names within the book.
func WithoutRoot(root, message string) string {
	root = filepath.Clean(root)
	if root == filepath.Dir(root) {
		return message
	}
	return strings.NewReplacer(root+string(filepath.Separator), "", filepath.ToSlash(root)+"/", "").Replace(message)
}
