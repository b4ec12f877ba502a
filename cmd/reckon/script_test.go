package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/reckon/reckon/internal/book"
	"github.com/reckon/reckon/internal/book/scaffold"
)

const module = "github.com/reckon/reckon"

var checkout, _ = filepath.Abs("../..")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"reckon": main}) }

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, scripts("testdata/script"))
}

// goSettings lets the scripts share the caches and proxy of the go command that runs the tests.
var goSettings = sync.OnceValues(func() (settings []string, err error) {
	names := []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB", "GOFLAGS", "GOTOOLCHAIN", "GOAMD64", "CGO_ENABLED"}
	values, err := exec.Command("go", append([]string{"env"}, names...)...).Output()
	if err != nil {
		return nil, err
	}
	for i, value := range strings.Split(string(values), "\n")[:len(names)] {
		settings = append(settings, names[i]+"="+value)
	}
	for _, name := range []string{"HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR"} {
		settings = append(settings, name+"="+os.Getenv(name))
	}
	return settings, nil
})

func scripts(dir string) testscript.Params {
	return testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			settings, err := goSettings()
			home := filepath.Join(env.WorkDir, ".home")
			env.Vars = append(append(env.Vars, settings...), "HOME="+home, "LocalAppData="+home, "CHECKOUT="+checkout)
			return err
		},
		Condition: condition,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "edit": edit, "module": bookModule, "uncomment": uncomment, "wholebook": wholeBook,
			"notebook": writeNotebook, "nogo": hideGo, "only": onlyProgram,
		},
	}
}

// exits STATUS COMMAND... runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// edit FILE OLD NEW replaces text that the file has exactly once.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	if n := strings.Count(text, args[1]); n != 1 {
		ts.Fatalf("%s has %q %d times", args[0], args[1], n)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, args[1], args[2], 1)), 0o666))
}

// module makes the working directory a Go module that takes reckon from the
// checkout, whose packages are compiled already.
func bookModule(ts *testscript.TestScript, _ bool, _ []string) {
	model := filepath.Join(ts.Getenv("WORK"), ".model")
	_, err := scaffold.Init(model, book.Go)
	ts.Check(err)
	for _, name := range []string{"go.mod", "go.sum"} {
		text := strings.Replace(ts.ReadFile(filepath.Join(model, name)), "./third_party/reckon", fmt.Sprintf("%q", checkout), 1)
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o666))
	}
}

// uncomment FILE turns each drafted claim into a citation, which needs no mathematics.
func uncomment(ts *testscript.TestScript, _ bool, args []string) {
	text := strings.NewReplacer("// s.Says(", "s.Cites(", "# s.says(", "s.cites(", ", value)", `, "a reason")`).Replace(ts.ReadFile(args[0]))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
}
