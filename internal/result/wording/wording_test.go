package wording

import "testing"

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0, "file"), "0 files"},
		{Count(1, "file"), "1 file"},
		{Capital(""), ""},
		{Capital("état civil"), "État civil"},
		{Clip("αβγ", 3), "αβγ"},
		{Clip("αβγδ", 3), "αβ…"},
		{Plain("a\tb\x1b[2J\u202ec"), "a b\ufffd[2J\ufffdc"},
	} {
		if got, want := c[0], c[1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
