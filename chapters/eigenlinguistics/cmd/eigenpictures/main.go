// Eigenpictures learns from the first pictures of each subject in a folder, and
// counts how many of the other pictures it then identifies.
//
//	go run ./chapters/eigenlinguistics/cmd/eigenpictures [-train N] [-draw DIR] FOLDER
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gonum.org/v1/plot"

	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/album"
	"github.com/reckon/reckon/chapters/eigenlinguistics/internal/pictures"
	"github.com/reckon/reckon/figure"
)

func main() {
	train := flag.Int("train", 0, "how many of each subject's pictures to learn from (default: half)")
	draw := flag.String("draw", "", "a folder in which to write eigenpictures.png and reconstruction.png")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: eigenpictures [-train N] [-draw DIR] FOLDER\nFOLDER has a subfolder of PGM, PNG or JPEG pictures for each subject.")
		flag.PrintDefaults()
	}
	if flag.Parse(); flag.NArg() != 1 || *train < 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *train, *draw); err != nil {
		fmt.Fprintln(os.Stderr, "eigenpictures:", err)
		os.Exit(1)
	}
}

func run(folder string, perSubject int, out string) error {
	if _, err := os.ReadDir(folder); err != nil {
		return err
	}
	collection, err := album.Load(os.DirFS(folder))
	if err != nil {
		return fmt.Errorf("in %s: %w", folder, err)
	}
	train, test := collection.Split(perSubject)
	if test == nil {
		return errors.New("no picture is left to test on; add pictures, or lower -train")
	}
	model, err := pictures.Fit(train)
	if err != nil {
		return err
	}
	weights, err := model.Reduce(test)
	if err != nil {
		return err
	}

	all := len(model.Variances)
	components := slices.DeleteFunc([]int{8, 16, 32, 64, 128}, func(k int) bool { return k >= all })
	components = append(components, all)
	fmt.Printf("%d training and %d test pictures of %d by %d pixels\n\n", len(train), len(test), collection.Width, collection.Height)
	fmt.Println("components  variance kept  identified")
	for _, k := range components {
		correct, err := model.Score(test, weights, k)
		if err != nil {
			return err
		}
		fmt.Printf("%10d  %12.1f%%  %d of %d\n", k, 100*model.Kept(k), correct, len(test))
	}
	if out == "" {
		return nil
	}
	return errors.Join(
		save(collection.DrawBasis("The mean and the leading eigenpictures", model), out, "eigenpictures.png"),
		save(collection.DrawReconstructions("A test picture, rebuilt", model, test[0], weights[0], components), out, "reconstruction.png"))
}

func save(p *plot.Plot, folder, name string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	return figure.Save(p, filepath.Join(folder, name))
}
