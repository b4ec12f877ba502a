package site

import (
	"encoding/json"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"text/scanner"

	"github.com/reckon/reckon/internal/claim"
)

// linesFrom returns the lines of a program from a place on, or none if it cannot be read.
func (s *Site) linesFrom(at claim.Source) []string {
	if at.Line < 1 || !filepath.IsLocal(at.File) && path.Ext(at.File) != ".go" {
		return nil
	}
	read, ok := s.sources.Load(at.File)
	if !ok {
		read, _ = s.sources.LoadOrStore(at.File, sync.OnceValue(func() []string { return readCode(s.Path(at.File)) }))
	}
	lines := read.(func() []string)()
	return lines[min(at.Line-1, len(lines)):]
}

func readCode(file string) []string {
	data, _ := os.ReadFile(file)
	lines := strings.Split(string(data), "\n")
	for i, line := range lines {
		if path.Ext(file) == ".ipynb" { // where a line of code is a JSON string
			var code string
			json.Unmarshal([]byte(strings.TrimSuffix(strings.TrimSpace(line), ",")), &code) // any other line is left out
			line = code
		}
		lines[i] = strings.TrimRight(line, " \t\r\n")
	}
	return lines
}

// line returns the text of a line of a program.
func (s *Site) line(at claim.Source) string {
	if lines := s.linesFrom(at); len(lines) > 0 {
		return strings.TrimSpace(lines[0])
	}
	return ""
}

const maxStatementLines = 12

// statement returns a line of a program with those that continue it, up to where its brackets close.
func (s *Site) statement(at claim.Source) string {
	lines := s.linesFrom(at)
	if len(lines) == 0 {
		return ""
	}
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	var shown []string
	depth := 0
	for _, line := range lines {
		if len(shown) == maxStatementLines {
			return strings.Join(append(shown, "…"), "\n")
		}
		shown = append(shown, strings.TrimPrefix(line, indent))
		if depth += bracketsOpened(line); depth <= 0 {
			break
		}
	}
	return strings.Join(shown, "\n")
}

// bracketsOpened counts the brackets that a line of Go or Python opens outside its strings, less those that it closes.
func bracketsOpened(line string) (count int) {
	var tokens scanner.Scanner
	tokens.Init(strings.NewReader(line))
	tokens.Mode &^= scanner.ScanComments             // in Python, // divides
	tokens.Error = func(*scanner.Scanner, string) {} // and its strings are not all Go's
	for token := tokens.Scan(); token != scanner.EOF; token = tokens.Scan() {
		switch token {
		case '(', '[', '{':
			count++
		case ')', ']', '}':
			count--
		}
	}
	return count
}
