// This program checks chapter 3 of The Mathematics of Anthropology, on
// standardized news coordinates. README.md is its text.
package main

import . "github.com/reckon/reckon/verify"

var examples = []func(*Chapter){
	pipeline,     // 3.1 to 3.3
	oneArticle,   // 3.1.1
	standardize,  // 3.3 and 3.3.1
	notWhitening, // 3.4
	unrolled,     // 3.4.1

	// notes.md
	roundTrip,
	simpleLoadings,
	rotatedVariances,
	whitening,
	noncommuting,

	figures,
}

func main() { Main(examples...) }
