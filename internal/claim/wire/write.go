package wire

import (
	"encoding/json"
	"io"

	"github.com/reckon/reckon/internal/claim"
)

// Write sends a chapter's claims.
func Write(w io.Writer, c *claim.Set) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document{Version, each(c.Claims, claimOf), each(c.Checks, checkOf), each(c.Figures, figureOf), each(c.Faults, faultOf)})
}

func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func placeOf(p claim.Place, s claim.Source) place {
	return place{p.Chapter, p.Text == claim.Notes, p.Section, source(s)}
}

func claimOf(c claim.Claim) claimEntry {
	return claimEntry{placeOf(c.Place, c.Source), c.Locator, (*table)(c.Table), each(c.Values, valueOf)}
}

func valueOf(v claim.Value) value {
	written := value{v.Kind, formatArray(v.Array), v.Words, each(v.Samples, sampleOf), v.Tolerance, v.UpToSign, v.Reason}
	if v.Whole != "" {
		written.Value = numbers(v.Whole)
	}
	return written
}

func sampleOf(s claim.Sample) sample {
	symbols := each(s.Symbols, func(b claim.Binding) binding { return binding{b.Name, formatArray(b.Value)} })
	return sample{symbols, formatArray(s.Want), float(s.Error), s.Doubt}
}

func checkOf(c claim.Check) checkEntry {
	entry := checkEntry{place: placeOf(c.Place, c.Source), Name: c.Name}
	switch {
	case c.Kind == claim.Derivative:
		entry.Probes = each(c.Probes, func(p claim.Probe) probe {
			return probe{p.Label, new(float(p.Coded)), new(float(p.Estimate)), float(p.Error), p.Doubt}
		})
		entry.Curve = each(c.Curve, func(s claim.Step) step { return step{float(s.Size), float(s.Error), s.Clipped} })
	case c.Want != nil:
		entry.Got, entry.Want = formatArray(c.Got), new(valueOf(*c.Want))
	default:
		entry.Holds = &c.True
	}
	return entry
}

func figureOf(f claim.Figure) figureEntry {
	return figureEntry{placeOf(f.Place, f.Source), f.Name, f.Caption, f.Images, f.Failure}
}

func faultOf(f claim.Fault) faultEntry { return faultEntry{source(f.Source), f.Message} }
