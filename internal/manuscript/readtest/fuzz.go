package readtest

import (
	"bytes"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/read"
)

// Fuzz reads changes of the samples as each of the named files.
func Fuzz(f *testing.F, samples []Sample, names ...string) {
	for _, s := range samples {
		f.Add([]byte(s.Source()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range names {
			Exercise(t, name, data)
		}
	})
}

// Exercise reads any bytes, and checks what must hold of the document if they are one.
func Exercise(t *testing.T, name string, data []byte) {
	d, err := read.Bytes(name, data)
	if err != nil {
		return
	}
	CheckInvariants(t, d)
	if same, err := Rewrite(d, nil); err == nil && !bytes.Equal(same, data) {
		t.Fatalf("no edits made %q", same)
	}
	for _, sel := range []manuscript.Selector{{}, {Number: "2"}, {Heading: "1"}} {
		c, err := d.Part(sel)
		if err != nil && sel.Number+sel.Heading == "" {
			t.Fatal(err)
		}
		if err == nil {
			if s, _ := c.Section(""); s == nil {
				t.Fatal("no opening section")
			}
		}
	}
}
