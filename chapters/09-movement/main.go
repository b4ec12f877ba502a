// This program checks chapter 9 of The Mathematics of Anthropology, on how
// people move in a fixed frame. README.md is its text.
package main

import . "github.com/reckon/reckon/verify"

var examples = []func(*Chapter){
	windows,       // 9.1 and 9.3
	mixtures,      // 9.2
	residual,      // 9.4
	newBackground, // 9.4.1
	correction,    // 9.4.1

	// notes.md
	profiles,
	gates,
	peopleBasis,
	rolling,
	ripple,

	figures,
}

func main() { Main(examples...) }
