package main

// The singular pair that tells vowels from consonants, counting from 1.
const vowelPair = 2

// How many eigentones are kept.
const toneShapes = 5

// The size of the post's pictures, and its numbers of components.
const width, height = 320, 240

var components = []int{32, 64, 128}

// Our synthetic footprints.
const (
	seed         = 1
	feet         = 26
	printsToKeep = 5 // of each foot, for training
	printsToTest = 2
)

// The rank and the query of Deerwester and others.
const lsaRank = 2

var queryWords = []string{"human", "computer", "interaction"}

// Bryan and Leise's share of random jumps, and the start and the steps of their power method.
const jump = 0.15

var (
	firstGuess = []float64{0.24, 0.31, 0.08, 0.18, 0.19}
	shownSteps = []int{0, 1, 5, 10, 50}
)
