package letters

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/reckon/reckon/chapters/internal/linear"
	"github.com/reckon/reckon/chapters/internal/linear/lineartest"
	"github.com/reckon/reckon/fixtures"
)

func TestCount(t *testing.T) {
	want := mat.NewDense(len(Alphabet), len(Alphabet), nil)
	for bigram := range strings.FieldsSeq("AB B_ __ _E EA AB B_ _A") {
		i, j := strings.IndexByte(Alphabet, bigram[0]), strings.IndexByte(Alphabet, bigram[1])
		want.Set(i, j, want.At(i, j)+1)
	}
	for _, text := range []string{"ab, eab\na", "Ab— É1a23B\r\nA"} {
		lineartest.Near(t, text, Count(text), want)
	}
}

func TestConstitution(t *testing.T) {
	bigrams, err := fixtures.ConstitutionBigrams()
	if err != nil {
		t.Fatal(err)
	}
	values, _ := linear.SingularValues(bigrams.Table)
	if reference := (linear.Row{2212.706391, 974.925381, 902.670424}); linear.Distance(values[:3], reference) > 1e-6 {
		t.Errorf("the singular values begin %v; numpy gives %v", values[:3], reference)
	}
	if pair := AlternatingPair(bigrams.Table); pair != 2 {
		t.Errorf("the alternating pair is %d", pair)
	}
	plain, _ := Diagnose(bigrams.Table, 2)
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		key := Cipher(random.Perm(len(Alphabet)))
		d, err := Diagnose(key.Encipher(bigrams.Table), 2)
		if err != nil || !slices.Equal(key.Decipher(d.Classes()), plain.Classes()) {
			t.Errorf("the key %v changes the classes: %v", key, err)
		}
	})
}

func TestVowelsOfAnEncipheredInventedLanguage(t *testing.T) {
	const vowels, consonants = "AIU", "KMNPST"
	lineartest.Repeat(t, func(t *testing.T, random lineartest.Source) {
		key := Cipher(append(random.Perm(26), 26))
		var plain, secret []byte
		for range 500 {
			for _, class := range []string{consonants, vowels} {
				letter := class[random.IntN(len(class))]
				plain, secret = append(plain, letter), append(secret, Alphabet[key[letter-'A']])
			}
		}
		lineartest.Near(t, "the enciphered table", key.Encipher(Count(string(plain))), Count(string(secret)))

		// Some doubled letters keep the two halves of the table from standing apart.
		for range 300 {
			secret = append(secret, secret[random.IntN(len(plain))])
		}
		d, err := Diagnose(Count(string(secret)), 2)
		if err != nil {
			t.Fatal(err)
		}
		for i, class := range key.Decipher(d.Classes()) {
			want := Neutral
			if strings.Contains(vowels, Alphabet[i:i+1]) {
				want = Vowel
			} else if strings.Contains(consonants, Alphabet[i:i+1]) {
				want = Consonant
			}
			if class != want {
				t.Errorf("%c is a %s, not a %s", Alphabet[i], class, want)
			}
		}
	})
}

func TestDegenerateText(t *testing.T) {
	for _, text := range []string{"", "aaaa", "abcdef"} {
		_, err := Diagnose(Count(text), 2)
		lineartest.Refused(t, err, "too short or too regular")
	}
	_, err := Diagnose(mat.NewDense(2, 3, nil), 2)
	lineartest.Refused(t, err, "square")
}
