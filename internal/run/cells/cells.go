// Package cells reads and writes the code of Jupyter notebooks, and finds its lines in their files.
package cells

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/source"
)

// A Notebook is what a run needs of a notebook.
type Notebook struct {
	Kernel Kernel
	Code   []Cell
}

// A Kernel is the one that a notebook was saved with.
type Kernel struct {
	Name     string `json:"name"`
	Language string `json:"language"`
	Display  string `json:"display_name"`
}

// A Cell is a cell of code.
type Cell struct {
	Number int // among cells of every kind, from 1
	Code   string
	Tags   []string
	lines  []int // the file's line for each line of Code
}

// Runs reports whether Jupyter would send the cell to the kernel.
func (c Cell) Runs() bool {
	return strings.TrimSpace(c.Code) != "" && !slices.Contains(c.Tags, "skip-execution")
}

type cellJSON struct {
	Type     string `json:"cell_type"`
	Metadata struct {
		Tags []string `json:"tags,omitempty"`
	} `json:"metadata"`
	Source json.RawMessage `json:"source"`
}

// Read reads the notebook at path.
func Read(path string) (*Notebook, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := source.Decode(data)
	if err != nil {
		return nil, err
	}
	var file struct {
		Cells    []json.RawMessage
		Metadata struct{ Kernelspec Kernel }
	}
	data = []byte(text)
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("it is not a Jupyter notebook: %w", err)
	} else if file.Cells == nil {
		return nil, errors.New(`it is not a Jupyter notebook of format 4: it has no "cells"`)
	}
	n, line := &Notebook{Kernel: file.Metadata.Kernelspec}, 1
	for i, raw := range file.Cells {
		before, after, _ := bytes.Cut(data, raw)
		line += newlines(before)
		var c cellJSON
		err := json.Unmarshal(raw, &c)
		if err == nil && c.Type == "code" {
			cell := Cell{Number: i + 1, Tags: c.Metadata.Tags}
			err = cell.setCode(c.Source, line+newlines(raw[:bytes.LastIndex(raw, c.Source)]))
			n.Code = append(n.Code, cell)
		}
		if err != nil {
			return nil, fmt.Errorf("cell %d is not a notebook's cell: %w", i+1, err)
		}
		data, line = after, line+newlines(raw)
	}
	return n, nil
}

func newlines(data []byte) int { return bytes.Count(data, []byte("\n")) }

// setCode reads a string, or a list of them, that starts at a line of the file.
func (c *Cell) setCode(raw json.RawMessage, line int) error {
	var pieces []string
	if json.Unmarshal(raw, &c.Code) == nil {
		pieces = []string{c.Code}
	} else if err := json.Unmarshal(raw, &pieces); err != nil {
		return err
	}
	c.Code = strings.Join(pieces, "")
	for _, piece := range pieces {
		if newlines(raw[:min(len(raw), 3)]) > 0 { // as Jupyter saves it, with a line for each string
			line++
		}
		for range strings.Lines(piece) {
			c.lines = append(c.lines, line)
		}
	}
	return nil
}

// Line returns the file's line for a line of a cell, or for its nearest. It is 0 if there is no such cell.
func (n *Notebook) Line(cell, line int) int {
	i, found := slices.BinarySearchFunc(n.Code, cell, func(c Cell, number int) int { return c.Number - number })
	if !found || n.Code[i].lines == nil {
		return 0
	}
	lines := n.Code[i].lines
	return lines[max(0, min(line, len(lines))-1)]
}

// Format writes a notebook of code that has not been run. With no name, the kernel is Python's usual one.
func Format(kernel Kernel, code []Cell) []byte {
	type object = map[string]any
	list := []object{}
	for _, c := range code {
		metadata := object{}
		if c.Tags != nil {
			metadata["tags"] = c.Tags
		}
		list = append(list, object{"cell_type": "code", "execution_count": nil, "metadata": metadata, "outputs": []any{}, "source": slices.Collect(strings.Lines(c.Code))})
	}
	kernel = Kernel{cmp.Or(kernel.Name, "python3"), cmp.Or(kernel.Language, "python"), cmp.Or(kernel.Display, "Python 3")}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	encoder.Encode(object{"cells": list, "metadata": object{"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}) // these types always encode
	return out.Bytes()
}
