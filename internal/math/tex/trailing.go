package tex

import "slices"

// WithoutWords returns the side without the unit or remark in words that trails it, or itself if none does.
func (s *Side) WithoutWords(tokens []Token) *Side {
	depth := 0
	for i := s.From; i < s.To; i++ {
		switch t := &tokens[i]; {
		case t.Kind == Open || t.Kind == Begin || t.IsOneOf("([⦃"):
			depth++
		case t.Kind == Close || t.Kind == End || t.IsOneOf(")]⦄"):
			depth--
		case t.Kind == Word && depth == 0 && i > s.From && t.Key[0] != 'd' && Scale(t) == 0:
			before := &tokens[i-1]
			isMathematics := func(t Token) bool { return t.Kind == Letter || t.Kind == Command || t.IsOneOf("+(") }
			if before.Kind != Word && before.Kind != Command && !before.IsOperator() && !before.Is("_") && !slices.ContainsFunc(tokens[i:s.To], isMathematics) {
				return &Side{From: s.From, To: i}
			}
		}
	}
	return s
}
