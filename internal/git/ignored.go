package git

import (
	"path"
	"strings"
)

// Ignored lists what git ignores in one of the repository's folders, by its name from there.
// A folder stands for all that it holds. A file that is tracked is never ignored.
func (r Repository) Ignored(folder string) (names []string, err error) {
	out, err := r.run("", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", "--", ":(literal)"+folder)
	prefix := folder + "/"
	if folder == "." {
		prefix = ""
	}
	for name := range strings.SplitSeq(out, "\x00") {
		if name, below := strings.CutPrefix(name, prefix); below && name != "" {
			names = append(names, path.Clean(name))
		}
	}
	return names, err
}
