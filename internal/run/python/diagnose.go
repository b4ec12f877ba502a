package python

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	"github.com/reckon/reckon/internal/claim/wire"
	"github.com/reckon/reckon/internal/result"
	"github.com/reckon/reckon/internal/result/wording"
	"github.com/reckon/reckon/internal/run/cells"
	"github.com/reckon/reckon/internal/run/launch"
)

// A status is the host's last word on a run.
type status struct {
	Started bool           `json:"-"`
	Group   int            // the kernel's process group
	Cell    int            // the one that was running
	Error   string         // as Python words it
	Calls   []claim.Source // the author's lines in its traceback, outermost first
}

func (s session) status() (last status) {
	data, _ := os.ReadFile(filepath.Join(s.dir, "status.json"))
	last.Started = json.Unmarshal(data, &last) == nil
	return last
}

// maxDetails bounds the lines of a message, and the calls, that a finding lists.
const maxDetails = 5

// diagnose explains why a script or notebook handed over no claims. A notebook's
// finding stands at the cell that was running, and a script's at its innermost line.
func (s session) diagnose(f launch.Failure) (result.Finding, error) {
	last := s.status()
	if !last.Started && !f.TimedOut() {
		return result.Finding{}, fmt.Errorf("the Python on the PATH cannot run %s; reckon needs Python 3.9 or later\n%s", s.book.Shown(s.program), strings.Join(f.LastLines(), "\n"))
	}
	stacks, _ := os.ReadFile(filepath.Join(s.dir, "stacks.txt"))
	at, subject := claim.Source{Cell: last.Cell}, filepath.Base(s.program)
	if last.Cell > 0 {
		subject = "the cell"
	} else if frame := regexp.MustCompile(`File ".*` + regexp.QuoteMeta(subject) + `", line (\d+)`).FindSubmatch(stacks); frame != nil {
		at.Line, _ = strconv.Atoi(string(frame[1]))
	}
	resolve := cells.NewResolver(s.book, filepath.Dir(s.book.Path(s.program)), s.program)

	message, details := f.Summary()
	switch fatal, _, _ := strings.Cut(string(stacks), "\n"); {
	case f.TimedOut():
	case last.Error != "":
		lines := strings.Split(wire.WithoutRoot(s.book.Root, last.Error), "\n")
		message, details = "raised "+wording.Clip(lines[0], 300), nil
		for _, line := range lines[1:min(len(lines), 1+maxDetails)] {
			details = append(details, wording.Clip(line, 300))
		}
		calls := slices.Compact(last.Calls)
		here := len(calls) - 1
		for here >= 0 && calls[here].Cell != last.Cell {
			here--
		}
		if here >= 0 {
			at = calls[here]
		}
		if here < len(calls)-1 {
			details = append(details, "raised at "+resolve(calls[len(calls)-1]).String())
		}
		for i := here - 1; i >= max(0, here-maxDetails); i-- {
			details = append(details, "called from "+resolve(calls[i]).String())
		}
		details = append(details, advice(lines[0])...)
	case strings.HasPrefix(fatal, "Fatal Python error") && last.Cell > 0:
		message = "killed the kernel: " + fatal
	case strings.HasPrefix(fatal, "Fatal Python error"):
		message = "crashed: " + fatal
	case last.Cell > 0:
		message, details = "killed the kernel", []string{"Python gave no message: the cell ended its process, or the system did, as when memory runs out"}
	}
	return launch.FaultAt(resolve(at), subject+" "+message, details...), nil
}

func advice(raised string) []string {
	switch kind, _, _ := strings.Cut(raised, ":"); kind {
	case "SystemExit":
		return []string{"a program that exits before its end may have skipped claims"}
	case "ModuleNotFoundError":
		return []string{"install the package, or activate the environment that has it"}
	}
	return nil
}
