package notebook_test

import (
	"encoding/json"
	"testing"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/readtest"
)

const notebook = `{"metadata": {"cells": 1}, "cells": [
 {"cell_type": "code", "source": ["x = 99"], "outputs": []},
 {"source": ["# T\n", "\u03c3\ud835\udf0e $\\frac{1}{2}$ is\r\n",
   "0.5 ![](attachment:a.png)"], "cell_type": "markdown", "attachments": {"a.png": {"image/png": "QQ=="}}},
 {"cell_type": "markdown", "source": "\"7\""}]}`

func TestNotebook(t *testing.T) {
	d := readtest.Parse(t, "a.ipynb", notebook)
	if got, want := readtest.Sketch(d.Blocks), `H1(T) P(σ𝜎 ‹m:\frac{1}{2}› is⏎0.5 ‹img:→data:image/png;base64,QQ==›) P("7")`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for text, want := range map[string]manuscript.Position{"2": {File: "a.ipynb", Line: 3, Column: 54, Cell: 2}, "0.5": {File: "a.ipynb", Line: 4, Column: 5, Cell: 2}, "7": {File: "a.ipynb", Line: 5, Column: 41, Cell: 3}} {
		if got := readtest.PositionOf(t, d, text); got != want {
			t.Errorf("%s is at %v, want %v", text, got, want)
		}
	}
}

func FuzzNotebook(f *testing.F) {
	f.Add(notebook)
	f.Fuzz(func(t *testing.T, text string) {
		readtest.Exercise(t, "a.ipynb", []byte(text))
		source, _ := json.Marshal(text)
		readtest.Exercise(t, "a.ipynb", []byte(`{"cells":[{"cell_type":"markdown","source":`+string(source)+`}]}`))
	})
}
