package wire

import (
	"encoding/json"

	"github.com/reckon/reckon/internal/claim"
)

// These types are the JSON, key for key.

type document struct {
	Format  int           `json:"format"`
	Claims  []claimEntry  `json:"claims,omitempty"`
	Checks  []checkEntry  `json:"checks,omitempty"`
	Figures []figureEntry `json:"figures,omitempty"`
	Faults  []faultEntry  `json:"faults,omitempty"`
}

type place struct {
	Chapter string `json:"chapter,omitempty"`
	Notes   bool   `json:"notes,omitempty"`
	Section string `json:"section"`
	Source  source `json:"source,omitzero"`
}

type source struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	Cell int    `json:"cell,omitempty"`
}

type claimEntry struct {
	place
	Locator string  `json:"locator,omitempty"`
	Table   *table  `json:"table,omitempty"`
	Values  []value `json:"values"`
}

type table struct {
	Rows    []string `json:"rows"`
	Columns []string `json:"columns"`
}

type value struct {
	Kind      claim.Kind `json:"kind"`
	Value     numbers    `json:"value,omitempty"`
	Words     []string   `json:"words,omitempty"`
	Samples   []sample   `json:"samples,omitempty"`
	Tolerance float64    `json:"tolerance,omitempty"`
	UpToSign  bool       `json:"up_to_sign,omitempty"`
	Reason    string     `json:"reason,omitempty"`
}

// numbers is a number, a list of them, or a list of rows.
type numbers = json.RawMessage

type sample struct {
	Symbols []binding `json:"symbols,omitempty"`
	Want    numbers   `json:"want,omitempty"`
	Error   float     `json:"error,omitempty"`
	Doubt   string    `json:"doubt,omitempty"`
}

type binding struct {
	Name  string  `json:"name"`
	Value numbers `json:"value"`
}

type checkEntry struct {
	place
	Name   string  `json:"name"`
	Holds  *bool   `json:"holds,omitempty"`
	Got    numbers `json:"got,omitempty"`
	Want   *value  `json:"want,omitempty"`
	Probes []probe `json:"probes,omitzero"`
	Curve  []step  `json:"curve,omitempty"`
}

type probe struct {
	Label    string `json:"label"`
	Coded    *float `json:"coded"`
	Estimate *float `json:"estimate"`
	Error    float  `json:"error"`
	Doubt    string `json:"doubt,omitempty"`
}

type step struct {
	Size    float `json:"size"`
	Error   float `json:"error"`
	Clipped bool  `json:"clipped,omitempty"`
}

type figureEntry struct {
	place
	Name    string            `json:"name"`
	Caption string            `json:"caption"`
	Images  map[string][]byte `json:"images,omitempty"`
	Failure string            `json:"failure,omitempty"`
}

type faultEntry struct {
	Source  source `json:"source,omitzero"`
	Message string `json:"message"`
}
