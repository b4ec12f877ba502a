// This program checks chapter 11 of The Mathematics of Anthropology, on
// learning concepts and aligning maps. README.md is its text.
package main

import . "github.com/reckon/reckon/verify"

var examples = []func(*Chapter){
	crosswalk,          // 11.1, 11.2 and notes.md
	linearScores,       // 11.3
	ridgeFit,           // 11.3
	differenceQuotient, // 11.3.1
	ridgeSlope,         // 11.3.1
	stationary,         // 11.3.1
	calibration,        // 11.4 and 11.4.1
	logisticValues,     // 11.4.1
	logLoss,            // 11.4.1
	derivatives,        // 11.4.1
	firstStep,          // 11.4.1
	descent,            // 11.4.1 and notes.md
	personScore,        // 11.5, 11.5.1 and notes.md
	averagingGap,       // 11.5.1
	alignment,          // 11.6, 11.6.1 and notes.md
	toyAlignment,       // 11.6.1
	rankBound,          // 11.6, 11.6.1 and notes.md

	// notes.md
	missingLabel,
	heldOutPenalty,
	uncertainBins,
	reflection,

	figures,
}

func main() { Main(examples...) }
