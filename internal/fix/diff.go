package fix

import (
	"io"

	"github.com/aymanbagabas/go-udiff"
)

// Diff writes the changes as a unified diff.
func (c *Changes) Diff(w io.Writer) error {
	for _, f := range c.Files {
		if _, err := io.WriteString(w, udiff.Unified(f.Name, f.Name, string(f.doc.Bytes()), string(f.rewritten))); err != nil {
			return err
		}
	}
	return nil
}
