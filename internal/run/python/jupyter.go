package python

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/run/cells"
	"github.com/reckon/reckon/internal/run/launch"
	"github.com/reckon/reckon/internal/run/process"
)

const installJupyter = "Install it with `pip install nbclient ipykernel`, or activate the environment that has it"

// Notebook returns the command that runs a notebook in a fresh kernel, with dir
// as its scratch folder. Jupyter is given a copy of the code, between a cell
// that starts the host and one that hands over the claims.
func Notebook(b *book.Book, program string, notebook *cells.Notebook, dir string) (launch.Command, error) {
	jupyter := firstOnPath("jupyter")
	if jupyter == "" {
		return launch.Command{}, fmt.Errorf("%s is a notebook, but there is no `jupyter` on the PATH\n%s", b.Shown(program), installJupyter)
	}
	s, err := newSession(b, program, dir)
	folder, copied := filepath.Dir(b.Path(program)), filepath.Join(dir, "notebook.ipynb")

	code, numbers, mayRaise := []cells.Cell{{}}, []int{}, []int{}
	for _, c := range notebook.Code {
		if c.Runs() {
			code, numbers = append(code, c), append(numbers, c.Number)
		}
		if slices.Contains(c.Tags, "raises-exception") {
			mayRaise = append(mayRaise, c.Number)
		}
	}
	code[0].Code = fmt.Sprintf(`__import__("sys").path.insert(0, %s); __import__("reckon_host").watch_notebook(get_ipython(), %s, %s, %s)`,
		literal(dir), literal(folder), literal(numbers), literal(mayRaise))
	code = append(code, cells.Cell{Code: `__import__("reckon_host").finish()`})
	return launch.Command{
		Path: jupyter, Args: []string{"execute", copied}, Dir: folder, File: program,
		Diagnose: s.diagnoseNotebook, Cleanup: func() { process.KillGroup(s.status().Group) },
	}, errors.Join(err, os.WriteFile(copied, cells.Format(notebook.Kernel, code), 0o600))
}

// literal writes a string or a list of integers as Python does.
func literal(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}

// diagnoseNotebook returns an error if Jupyter never got as far as the notebook.
func (s session) diagnoseNotebook(f launch.Failure) (result.Finding, error) {
	if s.status().Started || f.TimedOut() {
		f.Output = "" // Jupyter's own log and traceback
		return s.diagnose(f)
	}
	shown := s.book.Shown(s.program)
	if kernel := regexp.MustCompile(`No such kernel named (\S+)`).FindStringSubmatch(f.Output); kernel != nil {
		return result.Finding{}, fmt.Errorf("%s needs the kernel %q, which Jupyter does not have\n"+
			"Add it with `python -m ipykernel install --user --name %[2]s`, or save the notebook with one from `jupyter kernelspec list`", shown, kernel[1])
	}
	if strings.Contains(f.Output, "jupyter-execute") && strings.Contains(f.Output, "not found") {
		return result.Finding{}, fmt.Errorf("%s is a notebook, but this Jupyter has no `jupyter execute`\n%s", shown, installJupyter)
	}
	return result.Finding{}, fmt.Errorf("cannot start a Python kernel for %s: Jupyter ended with %v\n%s\nSee whether `jupyter execute %[1]s` works, and has Python 3.9 or later",
		shown, f.Exit, strings.Join(f.LastLines(), "\n"))
}
