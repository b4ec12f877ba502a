package wire

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/reckon/reckon/internal/claim"
)

func encoded(t testing.TB, values ...float64) []byte {
	var c claim.Set
	for _, x := range values {
		c.Claims = append(c.Claims, claim.Claim{Locator: "x={}", Values: []claim.Value{{Kind: claim.Exact, Array: claim.Scalar(x)}}})
	}
	var b bytes.Buffer
	if err := Write(&b, &c); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestEveryFloatSurvives(t *testing.T) {
	values := []float64{math.NaN(), math.Inf(-1), math.Copysign(0, -1), math.SmallestNonzeroFloat64, 0.1}
	c, err := Read(bytes.NewReader(encoded(t, values...)))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range values {
		if got := c.Claims[i].Values[0].Array.Data[0]; math.Float64bits(got) != math.Float64bits(want) {
			t.Errorf("%v came back as %v", want, got)
		}
	}
}

func TestNoPartOfAMessagePassesForTheWhole(t *testing.T) {
	whole := encoded(t, 1, 2)
	for n := range len(whole) {
		if _, err := Read(bytes.NewReader(whole[:n])); !errors.Is(err, ErrNoClaims) {
			t.Fatalf("%d of %d bytes: got %v", n, len(whole), err)
		}
	}
}

func TestMismatchNamesTheUpgradeStep(t *testing.T) {
	for version, step := range map[int]string{Version - 1: "reckon upgrade", Version + 1: "install a newer reckon"} {
		_, err := Read(strings.NewReader(fmt.Sprintf(header+"anything", version)))
		if err != Mismatch(version) || !strings.Contains(err.Error(), step) {
			t.Errorf("version %d: got %v", version, err)
		}
	}
}

// Gob drops a field that the reader lacks, which could turn a failing claim into a passing one.
func TestVersionFollowsTheTypes(t *testing.T) {
	fingerprints := map[int]string{1: "3ddd8da80ecc106e"}
	hash := sha256.New()
	describe(hash, reflect.TypeFor[claim.Set]())
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != fingerprints[Version] {
		t.Errorf("the types of package claim have changed: raise Version, and give it the fingerprint %s", got)
	}
}

func describe(w io.Writer, t reflect.Type) {
	fmt.Fprint(w, t.Kind(), "(")
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			fmt.Fprint(w, field.Name, " ")
			describe(w, field.Type)
		}
	case reflect.Slice, reflect.Pointer, reflect.Map:
		describe(w, t.Elem())
	}
	fmt.Fprint(w, ")")
}

func BenchmarkRoundTrip5000Claims(b *testing.B) {
	for b.Loop() {
		if _, err := Read(bytes.NewReader(encoded(b, make([]float64, 5000)...))); err != nil {
			b.Fatal(err)
		}
	}
}
