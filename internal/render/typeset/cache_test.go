package typeset

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestTheCacheGivesWhatTypesettingDoes(t *testing.T) {
	dir := t.TempDir()
	requests := []Request{{`\frac12=0.5`, false}, {`\frac12=0.5`, true}, {`\unknown 2`, false}, {`x_1`, false}}
	agrees := func(wantLoaded int) {
		t.Helper()
		files, _ := filepath.Glob(dir + "/*")
		loaded := 0
		for _, file := range files {
			loaded += len(new(Typesetter).load(file))
		}
		if loaded != wantLoaded {
			t.Errorf("the cache holds %d formulas, want %d", loaded, wantLoaded)
		}
		cached := Typesetter{CacheDir: dir}
		cached.Prepare("text", requests)
		for _, r := range requests {
			if got, want := cached.Formula(r.Source, r.Display, nil), new(Typesetter).Formula(r.Source, r.Display, nil); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %v, want %v", r.Source, got, want)
			}
		}
	}
	agrees(0)
	agrees(4)
	requests[0].Source = `\frac12=0.6`
	agrees(4)

	files, _ := filepath.Glob(dir + "/*")
	data, _ := os.ReadFile(files[0])
	if err := os.WriteFile(files[0], bytes.Replace(data, []byte("<use"), []byte("<usa"), 1), 0o666); err != nil {
		t.Fatal(err)
	}
	agrees(0)
	agrees(4)

	(&Typesetter{CacheDir: dir}).prune(100)
	agrees(0)
	dir = filepath.Join(files[0], "no folder can be here")
	agrees(0)
}
