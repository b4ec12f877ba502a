package serve

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/reckon/reckon/internal/render/browsertest"
	"github.com/reckon/reckon/internal/render/report"
	"github.com/reckon/reckon/internal/result"
)

func TestOnlyTheReportIsServed(t *testing.T) {
	h := newHandler()
	h.publish(reported(report.NewRenderer(), report.Book{Outcomes: []*result.Outcome{{Name: "1-a"}}}))
	for request, want := range map[string]int{
		"GET http://localhost:1/":                   200,
		"GET http://127.0.0.1/1-a/index.html":       200,
		"GET http://[::1]:1/1-a/":                   200,
		"GET http://localhost/serve.go":             404,
		"GET http://localhost/1-a/../../serve.go":   404,
		"GET http://localhost/1-a/%2e%2e/serve.go":  404,
		"GET http://localhost.example.invalid/1-a/": 403,
		"PUT http://localhost/":                     405,
	} {
		method, address, _ := strings.Cut(request, " ")
		response := httptest.NewRecorder()
		if h.ServeHTTP(response, httptest.NewRequest(method, address, nil)); response.Code != want {
			t.Errorf("%s: status %d, want %d", request, response.Code, want)
		}
	}

	h.invalidate()
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	if status, _ := h.await(impatient).file("index.html"); status != http.StatusServiceUnavailable {
		t.Errorf("status %d while the book is being judged", status)
	}
}

// program counts its runs in a file outside the book, and waits while a file there tells it to.
const program = `package main

import (
	"os"
	"time"

	"github.com/reckon/reckon/verify"
)

func main() {
	runs, _ := os.ReadFile(%[1]q + "/runs")
	os.WriteFile(%[1]q+"/runs", append(runs, '+'), 0o666)
	for _, err := os.Stat(%[1]q + "/wait"); err == nil; _, err = os.Stat(%[1]q + "/wait") {
		time.Sleep(10 * time.Millisecond)
	}
	verify.Main(func(c *verify.Chapter) { c.Section("1.1").Says("total is {}", %[2]s) })
}
`

// newBook returns the root of a module that builds with this checkout.
func newBook(t *testing.T) string {
	root := t.TempDir()
	checkout, err := filepath.Abs("../..")
	check(t, err)
	const module = "github.com/reckon/reckon"
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(checkout, name))
		check(t, err)
		put(t, filepath.Join(root, name), strings.Replace(string(data), "module "+module,
			fmt.Sprintf("module book\nrequire %s v0.0.0\nreplace %[1]s => %q", module, checkout), 1))
	}
	return root
}

// start serves a book, and returns its address.
func start(t *testing.T, opt Options) (address string, stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	logged, log := io.Pipe()
	done := make(chan error)
	go func() {
		opt.Renderer, opt.Log = report.NewRenderer(), log
		opt.Describe = func([]*result.Outcome, result.Paths, error) string { return "" }
		err := Run(ctx, opt)
		log.Close()
		done <- err
	}()
	stop = sync.OnceFunc(func() { cancel(); check(t, <-done) })
	t.Cleanup(stop)
	line, err := bufio.NewReader(logged).ReadString('\n')
	check(t, err)
	go io.Copy(io.Discard, logged)
	return strings.Fields(line)[1], stop
}

func TestThePageFollowsEachSave(t *testing.T) {
	tab := browsertest.Open(t)
	root, outside := newBook(t), t.TempDir()
	prints := func(total string) {
		filler := strings.Repeat("Words.\n\n", 60)
		save(t, root+"/chapters/1-sums/README.md", "# 1 Sums\n\n## 1.1 Total\n\n"+filler+"The total is $"+total+"$.\n\n> Here.\n\n"+filler)
	}
	computes := func(total string) { save(t, root+"/chapters/1-sums/main.go", fmt.Sprintf(program, outside, total)) }
	shows := func(condition string) {
		t.Helper()
		tab.Await(`!("stale" in document.documentElement.dataset) && ` + condition)
	}
	says := func(text string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", text) }
	const inPlace = `Math.abs(document.querySelector("blockquote").getBoundingClientRect().top - mark) < 2`

	prints("12")
	computes("12")
	address, stop := start(t, Options{Root: root})
	tab.Do(chromedp.Navigate(address + "1-sums/"))
	shows(says("Passes"))
	tab.Eval(`document.querySelector("blockquote").scrollIntoView(), mark = document.querySelector("blockquote").getBoundingClientRect().top`)

	prints("13")
	shows(`document.querySelector("g.wrong") && ` + inPlace)
	if runs, _ := os.ReadFile(outside + "/runs"); len(runs) != 1 {
		t.Errorf("the chapter ran %d times", len(runs))
	}

	computes("13")
	shows(`document.querySelector("g.verified") && !document.querySelector("#findings") && ` + inPlace)

	put(t, outside+"/wait", "")
	computes("13.0")
	tab.Await(says("Checking again"))
	computes("thirteen")
	shows(says("undefined: thirteen") + " && !" + says("Passes"))
	os.Remove(outside + "/wait")
	computes("13")
	shows(says("Passes"))

	put(t, root+"/reckon.toml", "nonsense = 1")
	shows(says("nonsense") + " && !" + says("Passes"))
	os.Remove(root + "/reckon.toml")
	shows(says("Passes") + " && " + inPlace)

	os.Remove(root + "/chapters/1-sums/README.md")
	shows(`document.querySelector("#findings") && !` + says("Passes"))
	prints("13")
	shows(says("Passes"))

	stop()
	tab.Await(says("has stopped"))
	if _, err := os.Stat(root + "/reports"); err == nil {
		t.Error("serve wrote a report")
	}
}

// A silenced writer holds back what is written while its gate is locked, as if the server were suspended.
type silenced struct {
	http.ResponseWriter
	gate *sync.RWMutex
}

func (s silenced) Write(data []byte) (int, error) {
	s.gate.RLock()
	defer s.gate.RUnlock()
	return s.ResponseWriter.Write(data)
}

func (s silenced) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func TestASuspendedServerGreysThePage(t *testing.T) {
	tab := browsertest.Open(t)
	h := newHandler()
	h.publish(reported(report.NewRenderer(), report.Book{Outcomes: []*result.Outcome{{Name: "1-a"}}}))
	var gate sync.RWMutex
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h.ServeHTTP(silenced{w, &gate}, r) }))
	defer server.Close()
	defer server.CloseClientConnections()
	const stale = `("stale" in document.documentElement.dataset)`

	tab.Do(chromedp.Navigate(server.URL))
	tab.Await("!" + stale)
	func() {
		gate.Lock()
		defer gate.Unlock()
		tab.Await(stale + ` && document.title.includes("not responding")`)
	}()
	tab.Await("!" + stale)
}
