package lint

import (
	"testing"

	"github.com/reckon/reckon/internal/check/checktest"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

func lintText(t testing.TB, name, text string, strict bool) *result.Outcome {
	t.Helper()
	doc, err := read.Bytes(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return document(doc, strict)
}

const notation, traps = "$2 + 3 = ⟦5¦6⟧$\n", "Day 2 = 4 + 4"

var lines, plant = checktest.Lines, checktest.Plant
