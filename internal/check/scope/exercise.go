package scope

import (
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/check/passage"
	"github.com/reckon/reckon/internal/manuscript"
)

var (
	exerciseNames = []string{"exerc", "example", "problem", "question", "activity", "task", "quiz", "exploration"}
	solutionNames = []string{"solution", "answer", "hint"}
)

// innermost returns the innermost block around a passage whose name has one of the stems, or nil.
func innermost(p *passage.Passage, stems []string) *manuscript.Block {
	for _, b := range slices.Backward(p.Within) {
		if slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(b.Name, stem) }) {
			return b
		}
	}
	return nil
}

// isApart reports whether other stands in an exercise or example that p is no part of, and no solution to.
func isApart(other, p *passage.Passage) bool {
	exercise := innermost(other, exerciseNames)
	return exercise != nil && !slices.Contains(p.Within, exercise) && innermost(p, solutionNames) == nil
}

// A task is what a passage asks of the reader.
type task struct {
	asks     bool // whether statements are right, or where one goes wrong
	ahead    bool // it points to statements that follow it
	isItem   bool // it has few words, as an item in a list of statements has
	solution int  // the span from which it gives the solution, or -1
}

var (
	seeking = PhrasesOf(`find, spot, identify, locate, explain, correct, describe, fix, what is, what s, where is, where s, what was`)
	fillers = PhrasesOf(`and, correct, fix, explain, the, his, her, their, my, any, all, each, an, a, first, student s, s`)
	faults  = PhrasesOf(`mistake, mistakes, error, errors, flaw, flaws, fallacy, slip, blunder, wrong, wrong step`)
	// After these, an error is a quantity.
	measured = PhrasesOf(`bound*, term, rate, of, for, when, estimate, function, in the approx*, in this approx*, in approx*, in the estimat*, in using, in the measure*`)
	trials   = PhrasesOf(`true or false, true / false, right or wrong, correct or incorrect, correct or not, error analysis :, went wrong, go wrong, goes wrong, do wrong, done wrong,
		is this correct, is this right, is that correct, is that right, is it correct, is he correct, is she correct, is he right, is she right, are they correct, are they right,
		reasoning sound, reasoning correct, reasoning valid, argument correct, argument valid, work correct, solution correct, calculation correct, proof correct, proof valid,
		who is right, who is correct, do you agree, contains an error, contains a mistake, has a mistake, what mistake, what error did, he is wrong, she is wrong, they are wrong, truth value, truth values, false proof, bogus proof`)
	choices = PhrasesOf(`which of the following, which of these, whether each, if each, whether the following, if the following, whether these, which statement*, which equation*`)
	truths  = PhrasesOf(`true, false, correct, incorrect, wrong, right, valid, hold, holds`)

	forward   = PhrasesOf(`following, below, each, these`)
	solutions = PhrasesOf(`solution, solutions, answer, answers, correction, the correct, the right answer`)
)

func asksForError(text Phrasing) bool {
	for rest := text; len(rest) > 1; {
		var sentence Phrasing
		if sentence, rest = rest.Cut(); sentence.Has(trials) || sentence.Has(choices) && sentence.Has(truths) {
			return true
		}
		if !sentence.Has(faults) {
			continue
		}
		for at := 0; at < len(sentence)-1; at += 1 + strings.IndexByte(string(sentence[at+1:]), ' ') {
			// An instruction opens its clause: "we find the error" is none.
			object := sentence[at:].TrimStart(seeking)
			if len(object) == len(sentence[at:]) || sentence[:at+1].EndsWith(narration) {
				continue
			}
			if object = object.TrimStart(fillers); object.StartsWith(faults) && !object.TrimStart(faults).StartsWith(measured) {
				return true
			}
		}
	}
	return false
}

var narration = PhrasesOf(`we, to, i, they, will, and`)

// maxItemWords is the most words of prose in a passage that only puts a statement forward.
const maxItemWords = 12

func (t *Tracker) taskOf(p *passage.Passage) *task {
	if known := t.tasks[p]; known != nil {
		return known
	}
	k := &task{solution: -1}
	var prose strings.Builder
	for i, span := range p.Spans {
		if span == nil || span.Kind != manuscript.Prose {
			prose.WriteByte(' ')
		} else if PhrasingOf(span.Text[:min(len(span.Text), 40)]).TrimStart(punctuation).StartsWith(solutions) {
			k.solution = i
			break
		} else {
			prose.WriteString(span.Text)
		}
	}
	text := PhrasingOf(prose.String())
	words := 0
	for word := range strings.FieldsSeq(string(text)) {
		if len(word) > 1 && word[0] >= 'a' {
			words++
		}
	}
	k.asks, k.isItem = asksForError(text), words <= maxItemWords
	k.ahead = p.Kind == manuscript.Heading || text.Has(forward) || strings.HasSuffix(string(text), " : ") || k.isItem && !hasRelation(p)
	if t.tasks == nil {
		t.tasks = map[*passage.Passage]*task{}
	}
	t.tasks[p] = k
	return k
}

var punctuation = PhrasesOf(`., ?, !`)

func hasRelation(p *passage.Passage) bool {
	return slices.ContainsFunc(p.Spans, func(s *manuscript.Span) bool { return s != nil && strings.Contains(s.Text, "=") })
}

// maxItems is how many passages an instruction reaches over.
const maxItems = 30

// AsksForError reports whether the statement is part of an exercise that asks whether it is right, or where it goes wrong.
// An instruction reaches through its exercise's block or, outside one, through the list that it introduces; never into the solution.
func (s *Scope) AsksForError() bool {
	own := s.tracker.taskOf(s.passage)
	if innermost(s.passage, solutionNames) != nil || own.solution >= 0 && int(s.first.Span) >= own.solution {
		return false
	}
	if own.asks {
		return true
	}
	exercise := innermost(s.passage, exerciseNames)
	shares := func(p *passage.Passage) bool { return exercise != nil && innermost(p, exerciseNames) == exercise }
	inList := true // every passage since the one looked at is an item, but perhaps the first
	for p, n := s.passage, 0; p.Prev != nil && n < maxItems && !isApart(p.Prev, s.passage); p, n = p.Prev, n+1 {
		k := s.tracker.taskOf(p.Prev)
		if k.solution >= 0 {
			break
		}
		if k.asks && (shares(p.Prev) && (k.ahead || !hasRelation(p.Prev)) || k.ahead && inList) {
			return true
		}
		inList = inList && s.tracker.taskOf(p).isItem
	}
	// The question may come after the working.
	for p, n := s.passage.Next, 0; p != nil && n < maxItems && !isApart(p, s.passage) && innermost(p, solutionNames) == nil; p, n = p.Next, n+1 {
		k := s.tracker.taskOf(p)
		if k.asks && !hasRelation(p) && (shares(p) || k.isItem && !s.tracker.introduces(p)) {
			return true
		}
		if k.solution >= 0 || !shares(p) && !(k.isItem && own.isItem) {
			break
		}
	}
	return false
}

// introduces reports whether a statement, and no solution, follows a passage at once.
func (t *Tracker) introduces(p *passage.Passage) bool {
	return p.Next != nil && hasRelation(p.Next) && !isApart(p, p.Next) && t.taskOf(p.Next).solution < 0
}
