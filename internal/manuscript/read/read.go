// Package read opens a manuscript in any supported format.
package read

import "github.com/reckon/reckon/internal/manuscript"

// File reads the file at path, which findings will show as name.
func File(path, name string) (*manuscript.Document, error) { return manuscript.Read(path, name) }

// Bytes reads data in the format that name's extension gives.
func Bytes(name string, data []byte) (*manuscript.Document, error) {
	return manuscript.Parse(name, data)
}

// Known reports whether a file's name is that of a manuscript.
func Known(name string) bool { return manuscript.Readable(name) }
