package lint

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/git"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/result"
)

// A baseline is the commit whose findings fail no run.
type baseline struct {
	repository git.Repository
	commit     string
	targets    []target // whose paths start from the top of the repository
}

// findBaseline resolves a revision in the repository that holds the paths.
func findBaseline(revision string, paths []string) (*baseline, error) {
	b := &baseline{}
	for _, name := range paths {
		if name == "-" {
			return nil, errors.New("standard input has no history; name the file, or leave out --since")
		}
		repository, inside, err := git.Locate(name)
		switch {
		case errors.Is(err, git.ErrNoRepository):
			return nil, fmt.Errorf("%s is not in a git repository; run this in a clone, or leave out --since", name)
		case err != nil:
			return nil, fmt.Errorf("%s cannot be found; check its name", name)
		case b.targets != nil && repository != b.repository:
			return nil, fmt.Errorf("%s and %s are in different repositories; lint each alone", paths[0], name)
		}
		b.repository, b.targets = repository, append(b.targets, target{name, inside})
	}
	switch shallow, err := b.repository.IsShallow(); {
	case errors.Is(err, git.ErrNoGit):
		return nil, fmt.Errorf("%w; install it, or leave out --since", err)
	case err != nil:
		return nil, err
	case shallow:
		return nil, errors.New("this clone is shallow; run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`")
	}
	var err error
	if b.commit, err = b.repository.Commit(revision); errors.Is(err, git.ErrNoCommit) {
		return nil, errors.New("the repository has no such commit; name one that `git log --all --oneline` shows, or run `git fetch`")
	}
	return b, err
}

// markOld turns into notes the findings that the baseline has too.
// It checks the whole of that commit's text again, since an edit anywhere may cause a finding.
func (b *baseline) markOld(outcomes []*result.Outcome, exclude exclusion, opt Options) error {
	if !slices.ContainsFunc(outcomes, func(o *result.Outcome) bool { return len(o.Findings) > 0 }) {
		return nil
	}
	folder, err := os.MkdirTemp("", "reckon-since-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	opt.progress("reading " + opt.Since)
	files, err := b.repository.Export(b.commit, folder, source.MaxSize, mayBeText)
	if errors.Is(err, git.ErrNoBlob) {
		return fmt.Errorf("%w; if this clone is partial, clone it again without --filter", err)
	} else if err != nil {
		return err
	}
	s := selection{exclusion: exclude, keepIgnored: true}
	b.collect(&s, folder, files)
	progress := opt.progress
	opt.OnDocument = nil
	opt.Progress = func(doing string) { progress(doing + " at " + opt.Since) }
	earlier, _ := s.check(opt) // a file that could not be read then has no old findings
	matchOld(outcomes, earlier)
	return nil
}

// collect selects the targets in a copy of the baseline, and the files that they may have been renamed from.
func (b *baseline) collect(s *selection, copied string, files []string) {
	folder := ""
	for _, t := range b.targets {
		s.collect(target{t.name, filepath.Join(copied, t.path)})
		if info, err := os.Stat(t.name); err == nil && info.IsDir() {
			folder = copied
		}
	}
	for _, file := range files {
		now := filepath.Join(b.repository.Root, file)
		if (read.Known(file) || read.IsPackage(file)) && !exists(now) && !s.excludes(now) {
			s.add(target{now, filepath.Join(copied, file)}, folder)
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// mayBeText spares the copy a book's pictures and archives. A text may include a file of any other name.
func mayBeText(name string) bool {
	binary := []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".pdf", ".eps", ".mp3", ".mp4", ".zip", ".gz", ".npy", ".parquet"}
	return !slices.Contains(binary, strings.ToLower(path.Ext(name)))
}
