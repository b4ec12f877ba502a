package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/reckon/reckon/internal/claim"
	text "github.com/reckon/reckon/internal/manuscript/source"
)

// maxSize bounds a file of claims, with its figures.
const maxSize = 256 << 20

// A Malformed says what is wrong with the claims that a program wrote.
type Malformed struct {
	Source  claim.Source // of the entry at fault, if it gives one
	Problem string
}

func (m *Malformed) Error() string { return m.Problem }

// Read receives a chapter's claims. Whatever it returns is safe to judge. The
// error is [ErrNoClaims], a [Mismatch], a *[Malformed], or that of r.
func Read(r io.Reader) (*claim.Set, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, &Malformed{Problem: fmt.Sprintf("they take more than %d MB", maxSize>>20)}
	}
	content, err := text.Decode(data)
	if err != nil {
		return nil, &Malformed{Problem: err.Error()}
	}
	if strings.TrimSpace(content) == "" {
		return nil, ErrNoClaims
	}

	var d document
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields() // a misspelt key could turn a failing claim into a passing one
	if err = decoder.Decode(&d); d.Format == 0 {
		fmt.Sscanf(content, header, &d.Format)
	}
	switch {
	case d.Format != 0 && d.Format != Version:
		return nil, Mismatch(d.Format)
	case err != nil:
		return nil, &Malformed{Problem: explain(content, err)}
	case strings.TrimSpace(content[decoder.InputOffset():]) != "":
		return nil, &Malformed{Problem: "more follows the first JSON value; write one object, once"}
	case d.Format == 0:
		return nil, &Malformed{Problem: fmt.Sprintf(`the object lacks "format": %d`, Version)}
	}
	return d.set()
}

// explain words an error of package json for someone who writes no Go.
func explain(content string, err error) string {
	at := func(offset int64) string {
		before := content[:max(0, min(int(offset)-1, len(content)))]
		return fmt.Sprintf("line %d, column %d", strings.Count(before, "\n")+1, len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))+1)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		problem := fmt.Sprintf("they are not JSON at %s: %v", at(syntax.Offset), err)
		if word := strings.ToLower(content[max(0, syntax.Offset-2):min(int(syntax.Offset)+2, len(content))]); strings.Contains(word, "nan") || strings.Contains(word, "inf") {
			problem += `; write "NaN", "Infinity" and "-Infinity" in quotes`
		}
		return problem
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{reflect.String: "a string", reflect.Bool: "true or false", reflect.Int: "a whole number",
			reflect.Float64: "a finite number", reflect.Slice: "a list", reflect.Struct: "an object", reflect.Map: "an object"}[wrong.Type.Kind()]
		key := strings.ReplaceAll(wrong.Field, "place.", "")
		if key == "" {
			key = "the whole"
		}
		return fmt.Sprintf("%s must be %s, not the %s at %s", key, wanted, wrong.Value, at(wrong.Offset))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return "the JSON stops before its end"
	}
	return strings.Replace(strings.TrimPrefix(err.Error(), "json: "), "unknown field", "the format has no key", 1)
}
