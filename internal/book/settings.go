package book

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/reckon/reckon/internal/manuscript/source"
)

const (
	defaultTimeLimit = 30 * time.Second
	defaultFloor     = 100
)

// settings is reckon.toml. Its values are checked by hand, not by Go type, so
// that a bad one is explained in the author's terms.
type settings struct {
	path     string // as errors show it
	source   []byte
	language Language // if it is set
	Book     table
	Chapters map[string]table
}

type table = map[string]any

// readSettings reads the file if there is one.
func readSettings(path, shown string) (*settings, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseSettings(data, shown)
}

func parseSettings(data []byte, shown string) (*settings, error) {
	text, err := source.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shown, err)
	}
	s := &settings{path: shown, source: []byte(text), Chapters: map[string]table{}}
	if err := toml.Unmarshal(s.source, &s.Book); err != nil {
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := syntax.Position()
			shown = fmt.Sprintf("%s:%d:%d", shown, line, column)
		}
		return nil, fmt.Errorf("%s: %s", shown, strings.TrimPrefix(err.Error(), "toml: "))
	}
	if value, set := s.Book["language"]; set {
		name, _ := value.(string)
		if s.language, err = ParseLanguage(name); err != nil {
			return nil, s.errorAt([]string{"language"}, err.Error())
		}
		delete(s.Book, "language")
	}
	const form = "a chapter's settings go under a heading such as [chapters.01-intro]"
	chapters, ok := s.Book[ChaptersDir].(table)
	if !ok && s.Book[ChaptersDir] != nil {
		return nil, s.errorAt([]string{ChaptersDir}, form)
	}
	delete(s.Book, ChaptersDir)
	for _, name := range slices.Sorted(maps.Keys(chapters)) {
		if s.Chapters[name], ok = chapters[name].(table); !ok {
			return nil, s.errorAt([]string{ChaptersDir, name}, form)
		}
	}
	return s, nil
}

// chapters gives each named folder its settings, or reports every bad one.
func (b *Book) chapters(s *settings, names []string) ([]Chapter, error) {
	shared := Chapter{TimeLimit: defaultTimeLimit, Floor: defaultFloor}
	problems := s.apply(&shared, s.Book)
	for _, name := range slices.Sorted(maps.Keys(s.Chapters)) {
		if !slices.Contains(names, name) {
			problems = append(problems, s.errorAt([]string{ChaptersDir, name}, fmt.Sprintf("there is no chapter folder %s/%s", ChaptersDir, name)))
		}
	}
	chapters := make([]Chapter, len(names))
	for i, name := range names {
		c := shared
		c.Name = name
		c.Notes = path.Join(c.Dir(), defaultNotes)
		problems = append(problems, s.apply(&c, s.Chapters[name], ChaptersDir, name)...)
		b.fillDefaults(&c)
		chapters[i] = c
	}
	return chapters, errors.Join(problems...)
}

func (s *settings) apply(c *Chapter, values table, within ...string) (problems []error) {
	if values["program"] != nil && values["command"] != nil {
		problems = append(problems, s.errorAt(append(within, "command"), "set either program or command, not both"))
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if problem := c.set(key, values[key]); problem != "" {
			problems = append(problems, s.errorAt(append(within, key), problem))
		}
	}
	return problems
}

// set takes one setting, and returns what is wrong with it. A chapter with no name is the book's defaults.
func (c *Chapter) set(key string, value any) (problem string) {
	const needsPath = " must be a path in quotes, relative to the folder of " + SettingsFile
	text, _ := value.(string)
	switch key {
	case "time_limit":
		if c.TimeLimit, _ = time.ParseDuration(text); c.TimeLimit <= 0 {
			return `time_limit must be a positive time with its unit, in quotes: "30s", "2m"`
		}
	case "coverage_floor":
		floor, ok := value.(float64)
		if whole, isWhole := value.(int64); isWhole {
			floor, ok = float64(whole), true
		}
		if c.Floor = floor; !ok || !(0 <= floor && floor <= 100) {
			return "coverage_floor must be a number from 0 to 100, with no quotes or percent sign"
		}
	case "manuscript":
		if c.Manuscript = relative(text); c.Manuscript == "" {
			return key + needsPath
		}
	case "root":
		if c.Root = relative(text); c.Root == "" {
			return key + needsPath
		}
	case "program":
		if c.Program, c.Command = relative(text), ""; !IsPython(c.Program) {
			return "program must be the path of a .py or .ipynb file, in quotes, relative to the folder of " + SettingsFile + "; for any other, set command"
		}
	case "command":
		var ok bool
		if c.Command, ok = parseCommand(value); !ok {
			return `command must be a list of a program and its arguments, as in ["perl", "main.pl"]; no shell reads it`
		}
		c.Program = ""
	case "language":
		return "language belongs to the whole book: put it at the top, before any [chapters.NAME]"
	case "heading":
		if c.Name == "" {
			return "heading belongs to one chapter: put it under [chapters.NAME]"
		}
		if number, ok := value.(int64); ok {
			text = fmt.Sprint(number)
		}
		if c.Heading = text; strings.TrimSpace(text) == "" {
			return "heading must be a number, anchor or title, in quotes"
		}
	default:
		return fmt.Sprintf("unknown key %q; the keys are time_limit, coverage_floor, manuscript, root, program, command, language and, under [chapters.NAME], heading", key)
	}
	return ""
}

// relative returns a setting's path as a name in the book, or nothing if it is not a relative path.
func relative(text string) string {
	name := path.Clean(strings.ReplaceAll(text, `\`, "/"))
	if text == "" || path.IsAbs(name) || filepath.IsAbs(text) {
		return ""
	}
	return name
}

// errorAt returns an error at the place in the file that spells out most of the key.
func (s *settings) errorAt(key []string, problem string) error {
	var parser unstable.Parser
	var heading []string
	offset, longest := 0, 0
	for parser.Reset(s.source); parser.NextExpression(); {
		expression := parser.Expression()
		var parts []string
		if expression.Kind == unstable.KeyValue {
			parts = slices.Clone(heading)
		}
		for it := expression.Key(); it.Next(); {
			parts = append(parts, string(it.Node().Data))
			if n := len(parts); longest < n && n <= len(key) && slices.Equal(parts, key[:n]) {
				offset, longest = int(it.Node().Raw.Offset), n
			}
		}
		if expression.Kind != unstable.KeyValue {
			heading = parts
		}
	}
	lines := bytes.Split(s.source[:offset], []byte("\n"))
	return fmt.Errorf("%s:%d:%d: %s", s.path, len(lines), len(bytes.Runes(lines[len(lines)-1]))+1, problem)
}
