// Package reckon holds the project's own source. The module is not published,
// so `reckon init` copies this into a new book, which then builds anywhere.
package reckon

import "embed"

// Source is what a book needs to build its chapters and the reckon command:
// no tests, and none of our own chapters.
//
// A pattern cannot leave out "_test.go", so these spell out the other endings.
// The test of this package names any file that they miss.
//
//go:embed LICENSE go.mod go.sum source.go
//go:embed verify/*[^t].go verify/test.go figure/*[^t].go
//go:embed cmd/reckon/*[^t].go cmd/reckon/*[^s]t.go
//go:embed internal/*/*[^t].go internal/*/*[^s]t.go internal/*/*[^e]st.go internal/*/assets
var Source embed.FS
