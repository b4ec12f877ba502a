// This program checks five uses of eigenvectors, after Mark Liberman's post
// "Eigenfeet, eigenfaces, eigenlinguistics". README.md is its text.
package main

import . "github.com/reckon/reckon/verify"

var examples = []func(*Chapter){
	vowels,         // 1
	eigentones,     // 2
	eigenfeet,      // 3
	latentSemantic, // 4
	pageRank,       // 5
	rayleigh,       // 6.1
	singularValue,  // 6.2
}

func main() { Main(examples...) }
