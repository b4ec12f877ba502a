package tex

// A Doubt marks a side that may be a fragment, or a node that may mean something else.
// Whether it excuses a link is for the table of excuses to say.
type Doubt uint8

const (
	Certain Doubt = iota

	// Of a side.
	Modulo          // 3+4=2 \pmod 5
	SplitNumber     // 0,5 and 6:2
	LooseMinus      // a minus sign after a gap, or at the start of a row
	RemarkAfterGap  // = 6 && \times 2
	OnlySpaced      // nothing but a space parts it from its neighbour
	ContinuedBelow  // the next row may carry it on
	ContinuedBefore // by the running text
	ContinuedAfter

	// Of a node.
	AngleBrackets   // \langle 1,2\rangle
	BracedSum       // \underbrace{1+2}
	ArgumentExtent  // \sin\pi/2
	Aside           // 5\ (4)
	PercentOperator // 17\%5
	AdjacentLists   // (1,2)(2,3)
	LetterScale     // 2k
	StackedPowers   // 2^3^2
	PowerOfCall     // \sin(2)^2
	OperatorWord    // 5\text{ choose }2
)
