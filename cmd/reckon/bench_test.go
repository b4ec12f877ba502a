//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/reckon/reckon/internal/book/scaffold"
)

// A workload generates a book. Its size is 1 or 10, in tenths of the full one.
type workload struct {
	name     string
	chapters func(size int) []generated
}

// A generated is one chapter: its section's text, and the body of the function that claims it.
type generated struct{ text, claims string }

// label names a case in letters, since a numeral would need a claim of its own.
func label(i int) string {
	return strings.Map(func(r rune) rune { return r - '0' + 'a' }, strconv.Itoa(i))
}

// roots is a chapter of n claims, each followed by some prose.
func roots(n int, prose string) generated {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "In case %s the root is $r\\approx%.4f$.%s\n\n", label(i), math.Sqrt(float64(i+2)), prose)
	}
	return generated{text.String(), fmt.Sprintf(`for i := range %d {
		label := strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(i))
		s.Says("case "+label+" ... {}", verify.Rounded(math.Sqrt(float64(i+2))))
	}`, n)}
}

var workloads = []workload{
	{"chapters", func(size int) (book []generated) { // 40 chapters, 20,000 numbers
		for range 4 * size {
			book = append(book, roots(500, ""))
		}
		return book
	}},
	{"claims", func(size int) []generated { return []generated{roots(500*size, "")} }},
	{"manuscript", func(size int) []generated { // 10 MB
		const sentence = " The *mean* $\\bar x$ of a sample estimates that of the population, as an earlier part of this book has shown."
		return []generated{roots(500*size, strings.Repeat(sentence, 18)+" Of course $6\\times7=42$.")}
	}},
	{"matrix", func(size int) []generated { // 200 by 200
		n := int(math.Sqrt(4000 * float64(size)))
		var rows []string
		for i := range n {
			var row []string
			for j := range n {
				row = append(row, fmt.Sprintf("%.4f", math.Sqrt(float64(i*n+j+2))))
			}
			rows = append(rows, strings.Join(row, "&"))
		}
		return []generated{{"$$A=\\begin{pmatrix}" + strings.Join(rows, "\\\\\n") + "\\end{pmatrix}$$\n", fmt.Sprintf(`a := make([][]float64, %d)
			for k := range len(a) * len(a) {
				a[k/len(a)] = append(a[k/len(a)], math.Sqrt(float64(k+2)))
			}
			s.Says("A={}", verify.Rounded(a))`, n)}}
	}},
	{"gradient", func(size int) []generated { // 1,000 variables
		c := roots(1, "")
		c.claims += fmt.Sprintf(`
			at := make([]float64, %d)
			for i := range at {
				at[i] = math.Sin(float64(i))
			}
			s.Gradient("cubes", func(x []float64) (sum float64) {
				for _, v := range x {
					sum += v * v * v
				}
				return sum
			}, func(x []float64) (g []float64) {
				for _, v := range x {
					g = append(g, 3*v*v)
				}
				return g
			}, at)`, 100*size)
		return []generated{c}
	}},
}

const generatedProgram = `package main

import ("fmt"; "math"; "strings"; "` + module + `/verify")

var _, _ = fmt.Sprint, strings.Map

func main() {
	verify.Main(func(c *verify.Chapter) {
		s := c.Section("Results")
		%s
	})
}
`

func writeBook(b *testing.B, chapters []generated) (root string) {
	root = b.TempDir()
	_, err := scaffold.Init(root, "go")
	err = errors.Join(err, os.RemoveAll(filepath.Join(root, "chapters", "example")))
	for i, c := range chapters {
		dir := filepath.Join(root, "chapters", "part-"+label(i))
		err = errors.Join(err, os.Mkdir(dir, 0o777),
			os.WriteFile(filepath.Join(dir, "main.go"), fmt.Appendf(nil, generatedProgram, c.claims), 0o666),
			os.WriteFile(filepath.Join(dir, "README.md"), []byte("# Generated\n\n## Results\n\n"+c.text), 0o666))
	}
	if err != nil {
		b.Fatal(err)
	}
	return root
}

// BenchmarkCommands times each command as a process, on generated books of two
// sizes. It also reports the command's peak memory and user time.
func BenchmarkCommands(b *testing.B) {
	program := buildProgram(b)
	for _, w := range workloads {
		for _, size := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/size=%d", w.name, size), func(b *testing.B) {
				chapters := w.chapters(size)
				root := writeBook(b, chapters)
				timeCommand(b, program, root, 0, "check")
				timeCommand(b, program, root, 0, "report")
				timeCommand(b, program, root, 0, "lint", "chapters")
				for i, c := range chapters { // make every number stale
					stale := "# Generated\n\n## Results\n\n" + strings.NewReplacer(".0", ".9", ".1", ".0", ".2", ".1", ".3", ".2", ".4", ".3",
						".5", ".4", ".6", ".5", ".7", ".6", ".8", ".7", ".9", ".8").Replace(c.text)
					if err := os.WriteFile(filepath.Join(root, "chapters", "part-"+label(i), "README.md"), []byte(stale), 0o666); err != nil {
						b.Fatal(err)
					}
				}
				timeCommand(b, program, root, 1, "fix")
			})
		}
	}
}

func buildProgram(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "reckon")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return program
}

func timeCommand(b *testing.B, program, root string, status int, args ...string) {
	var user time.Duration // of the last run
	run := func(b *testing.B, watch func(pid int)) {
		if args[0] == "report" {
			os.RemoveAll(filepath.Join(root, "reports"))
		}
		var output bytes.Buffer
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = root, &output, &output
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		watch(cmd.Process.Pid)
		if cmd.Wait(); cmd.ProcessState.ExitCode() != status {
			b.Fatalf("%v\n%.2000s", cmd.ProcessState, &output)
		}
		user = cmd.ProcessState.UserTime()
	}
	b.Run(args[0], func(b *testing.B) {
		var peak float64
		run(b, func(int) {}) // builds the chapters
		run(b, func(pid int) { peak = peakMB(pid) })
		for b.Loop() {
			run(b, func(int) {})
		}
		b.ReportMetric(peak, "peak-MB")
		b.ReportMetric(user.Seconds(), "user-s")
	})
}

// peakMB watches a process until it ends. Its resource usage would count this process's memory too.
func peakMB(pid int) (peak float64) {
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, line, running := strings.Cut(string(status), "VmHWM:")
		if !running {
			return peak / 1024
		}
		fmt.Sscan(line, &peak)
		time.Sleep(time.Millisecond)
	}
}
