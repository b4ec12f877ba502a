package serve

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/reckon/reckon/internal/book"
)

// script writes what Python programs do: a cache of modules, a dated figure, a table and a passing file.
const script = `import os, time
import reckon
from sums import total

with open("plot.svg", "w") as f:
    f.write(f"<svg>{time.time()}</svg>")
with open("table.csv", "w") as f, open("passing", "w"):
    time.sleep(0.05)
    f.write("1,2")
os.remove("passing")
reckon.section("Total").says("total is {}", total)
`

func TestThePageFollowsAPythonChapter(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("skipping a Python chapter: there is no python3 on PATH")
	}
	root := resolve(t.TempDir())
	put(t, filepath.Join(root, book.SettingsFile), "")
	put(t, root+"/chapters/1-sums/main.py", script)
	put(t, root+"/chapters/1-sums/sums.py", "total = 12\n")
	put(t, root+"/chapters/1-sums/README.md", "# Sums\n\n## Total\n\nThe total is 12.\n")
	address, _ := start(t, Options{Root: root})
	shows := func(text string) {
		t.Helper()
		awaitPage(t, address+"1-sums/", []byte(text), "the edit")
	}
	shows("✓ Passes")
	shows("reckon.section(&#34;Total&#34;)")
	save(t, root+"/chapters/1-sums/sums.py", "total = 13\n")
	shows("printed 12, should be 13")
	save(t, root+"/chapters/1-sums/README.md", "# Sums\n\n## Total\n\nThe total is 13.\n")
	shows("✓ Passes")
}
