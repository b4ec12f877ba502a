package outputs_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/check/outputs"
	"github.com/reckon/reckon/internal/git/gittest"
	"github.com/reckon/reckon/internal/manuscript/read"
	"github.com/reckon/reckon/internal/result"
)

const sentence = "On the held-out data the model scores 0.85, which is good."

// giving returns a notebook whose one output is given.
func giving(output string) string {
	return notebookOf(code("score(model, test)", printed(output)), prose(sentence))
}

func expect(t *testing.T, path, want string, wantGap result.Gap) {
	t.Helper()
	doc, err := read.File(path, "a.ipynb")
	if err != nil {
		t.Fatal(err)
	}
	notebook, findings := new(outputs.Checker).Check(doc)
	var messages []string
	for _, f := range findings {
		messages = append(messages, f.Message)
	}
	if got := strings.Join(messages, "\n"); got != want || notebook.Gap != wantGap {
		t.Errorf("got %q with gap %q\nwant %q with gap %q", got, notebook.Gap, want, wantGap)
	}
}

func staleSince(commit string) string {
	return "printed 0.85; cell 1 gave that until " + commit[:7] + ", and now gives 0.731"
}

const staleNow = "printed 0.85; cell 1 gave that in the last commit, and now gives 0.731"

func TestRerun(t *testing.T) {
	run := func(output string) object { return code("score(model, test)", printed(output)) }
	text := prose(sentence)
	withID := func(cell object) object { cell["id"] = "c1"; return cell }
	table := func(a, b string) object {
		return run("      scores   loss\nlasso  " + a + "  0.412\nridge  " + b + "  0.377\n")
	}
	inCell := func(n string) string { return strings.Replace(staleNow, "cell 1", "cell "+n, 1) }
	for name, c := range map[string]struct {
		then, now []object
		want      string
	}{
		"moved":            {[]object{run("0.8512"), text}, []object{run("0.7312"), text}, staleNow},
		"barely moved":     {[]object{run("0.8512"), text}, []object{run("0.8498"), text}, ""},
		"prose mended":     {[]object{run("0.8512"), text}, []object{run("0.7312"), prose(strings.Replace(sentence, "0.85", "0.73", 1))}, ""},
		"prose reworded":   {[]object{run("0.8512"), text}, []object{run("0.7312"), prose("Our model scores 0.85 on held-out data.")}, staleNow},
		"a new sentence":   {[]object{run("0.8512"), text}, []object{run("0.7312"), prose("Smith reported 0.85 for her network.")}, ""},
		"told as the past": {[]object{run("0.8512"), text}, []object{run("0.7312"), prose("On the held-out data the model scores 0.73, down from 0.85.")}, ""},
		"never given":      {[]object{run("0.6512"), text}, []object{run("0.7312"), text}, ""},
		"silenced":         {[]object{run("0.8512"), text}, []object{run("0.7312"), prose(sentence + " <!-- reckon: ignore, on a GPU -->")}, ""},
		"code edited":      {[]object{run("0.8512"), text}, []object{code("print('n', n, 'score', score(model, test))", printed("n 40 score 0.7312")), text}, staleNow},
		"code rewritten":   {[]object{run("0.8512"), text}, []object{code("np.mean(y == guess)", printed("0.7312")), text}, staleNow},
		"same id":          {[]object{withID(run("0.8512")), text}, []object{withID(code("x", printed("0.7312"))), code("y", printed("4.2")), text}, staleNow},
		"cell deleted":     {[]object{code("load()", printed("0.7312")), run("0.8512"), text}, []object{code("load()", printed("0.7312")), text}, ""},
		"cell moved":       {[]object{run("0.8512"), text}, []object{text, code("f()", printed("3.3")), prose("More"), run("0.7312")}, inCell("4")},
		"moved, the same":  {[]object{run("0.8512"), text}, []object{text, code("f()", printed("3.3")), prose("More"), run("0.8512")}, ""},
		"cell split": {[]object{code("print(size(test))\nscore(model, test)", printed("41.5\n0.8512")), text},
			[]object{code("print(size(test))", printed("41.5")), run("0.7312"), text}, inCell("2")},
		"output cleared": {[]object{run("0.8512"), text}, []object{code("load()", printed("ok")), code("score(model, test)"), text}, ""},
		"in a table":     {[]object{table("0.851", "0.644"), text}, []object{table("0.731", "0.644"), text}, staleNow},
		"rows sorted": {[]object{table("0.851", "0.644"), text},
			[]object{run("      scores   loss\nridge  0.644  0.377\nlasso  0.731  0.412\n"), text}, staleNow},
		"another gives it": {[]object{run("scores 0.8512 loss 0.3"), text}, []object{run("scores 0.7312 loss 0.849"), text}, staleNow},
		"another metric":   {[]object{run("scores 0.8512"), text}, []object{run("loss 0.7312"), text}, staleNow},
		"a literal":        {[]object{code("fit(0.85)", printed("0.8512")), text}, []object{code("fit(0.85)", printed("0.7312")), text}, ""},
		"a bound holds":    {[]object{run("0.8512"), prose("It is over 0.85.")}, []object{run("0.9312"), prose("It is over 0.85.")}, ""},
		"a bound breaks": {[]object{run("0.9512"), prose("It is over 0.85.")}, []object{run("0.7312"), prose("It is over 0.85.")},
			strings.Replace(staleNow, "0.85", "over 0.85", 1)},
		"a range breaks": {[]object{run("0.8712"), prose("It is 0.85 to 0.89.")}, []object{run("0.7312"), prose("It is 0.85 to 0.89.")},
			strings.Replace(staleNow, "0.85", "0.85 to 0.89", 1)},
		"a range's ends": {[]object{run("0.8512 0.8912"), prose("It is 0.85 to 0.89.")}, []object{run("0.8712 0.8912"), prose("It is 0.85 to 0.89.")},
			strings.Replace(staleNow, "0.731", "0.871", 1)},
		"a round count": {[]object{run("120"), prose("It has 120 rows.")}, []object{run("123"), prose("It has 120 rows.")},
			"printed 120; cell 1 gave that in the last commit, and now gives 123"},
		"a round figure":    {[]object{run("120"), prose("It has about 120 rows.")}, []object{run("123"), prose("It has about 120 rows.")}, ""},
		"a digit by chance": {[]object{prose("France won by 4 goals."), prose("Now"), run("4")}, []object{prose("France won by 4 goals."), prose("Now"), run("3")}, ""},
		"a count": {[]object{run("7"), prose("It keeps 7 features.")}, []object{run("9"), prose("It keeps 7 features.")},
			"printed 7; cell 1 gave that in the last commit, and now gives 9"},
		"not a number": {[]object{run("0.8512"), text}, []object{run("nan"), text}, strings.Replace(staleNow, "0.731", "nan", 1)},
		"a timing": {[]object{code("time.time() - t", printed("0.8512")), prose("It takes 0.85 s.")},
			[]object{code("time.time() - t", printed("0.7312")), prose("It takes 0.85 s.")}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := gittest.New(t)
			r.Commit("a.ipynb", notebookOf(c.then...))
			expect(t, r.Write("a.ipynb", notebookOf(c.now...)), c.want, "")
		})
	}
}

func TestHistory(t *testing.T) {
	start := func(t *testing.T) (gittest.Repository, string) {
		r := gittest.New(t)
		r.Commit("a.ipynb", giving("0.8512"))
		return r, filepath.Join(r.Dir, "a.ipynb")
	}
	t.Run("through a broken and a stripped version", func(t *testing.T) {
		r, path := start(t)
		moved := r.Commit("a.ipynb", giving("0.6"))
		r.Commit("a.ipynb", "<<<<<<< HEAD")
		r.Commit("a.ipynb", notebookOf(code("score(model, test)"), prose(sentence)))
		r.Commit("a.ipynb", "\ufeff"+giving("0.7312"))
		expect(t, path, staleSince(moved), "")
	})
	t.Run("renamed and much changed", func(t *testing.T) {
		r, _ := start(t)
		r.Git("rm", "-q", "a.ipynb")
		moved := r.Commit("book/b.ipynb", giving("0.7312\n"+strings.Repeat("no number here\n", 200)))
		expect(t, filepath.Join(r.Dir, "book/b.ipynb"), staleSince(moved), "")
	})
	t.Run("renamed since the last commit", func(t *testing.T) {
		r, _ := start(t)
		r.Git("rm", "-q", "a.ipynb")
		expect(t, r.Write("b.ipynb", giving("0.7312")), staleNow, "")
	})
	t.Run("split from another notebook", func(t *testing.T) {
		r, _ := start(t)
		r.Write("a.ipynb", notebookOf(prose("See the next one.")))
		moved := r.Commit("b.ipynb", giving("0.7312"))
		expect(t, filepath.Join(r.Dir, "b.ipynb"), staleSince(moved), "")
	})
	t.Run("written on one branch and rerun on another", func(t *testing.T) {
		r := gittest.New(t)
		r.Commit("a.ipynb", notebookOf(code("score(model, test)", printed("0.8512"))))
		r.Git("checkout", "-q", "-b", "prose")
		r.Commit("a.ipynb", giving("0.8512"))
		r.Git("checkout", "-q", "main")
		r.Commit("a.ipynb", notebookOf(code("score(model, test)", printed("0.7312"))))
		r.Git("merge", "-q", "--no-commit", "-s", "ours", "prose")
		merge := r.Commit("a.ipynb", giving("0.7312"))
		expect(t, filepath.Join(r.Dir, "a.ipynb"), staleSince(merge), "")
	})
	t.Run("in a worktree", func(t *testing.T) {
		r, _ := start(t)
		moved, tree := r.Commit("a.ipynb", giving("0.7312")), filepath.Join(t.TempDir(), "tree")
		r.Git("worktree", "add", "-q", tree)
		expect(t, filepath.Join(tree, "a.ipynb"), staleSince(moved), "")
	})
	t.Run("shallow", func(t *testing.T) {
		r, _ := start(t)
		expect(t, r.Clone("--depth=1").Write("a.ipynb", giving("0.7312")), staleNow, result.ShallowHistory)
		r.Commit("a.ipynb", giving("0.7312"))
		expect(t, filepath.Join(r.Clone("--depth=1").Dir, "a.ipynb"), "", result.ShallowHistory)
	})
	t.Run("not committed", func(t *testing.T) {
		expect(t, gittest.New(t).Write("a.ipynb", giving("0.7312")), "", result.NoHistory)
		r, _ := start(t)
		expect(t, r.Write("b.ipynb", giving("0.7312")), "", result.NoHistory)
	})
	t.Run("stripped", func(t *testing.T) {
		r, stripped := gittest.New(t), notebookOf(code("score(model, test)"), prose(sentence))
		r.Commit("a.ipynb", stripped)
		expect(t, r.Write("a.ipynb", stripped), "", result.NoOutputs)
		expect(t, r.Write("a.ipynb", giving("0.7312")), "", result.StrippedHistory)
	})
	t.Run("no git", func(t *testing.T) {
		r, _ := start(t)
		t.Setenv("PATH", t.TempDir())
		expect(t, r.Write("a.ipynb", giving("0.8412")), "printed 0.85; cell 1 gives 0.841", result.NoGit)
	})
}
