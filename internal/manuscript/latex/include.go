package latex

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reckon/reckon/internal/manuscript/macro"
	"github.com/reckon/reckon/internal/manuscript/reader"
	"github.com/reckon/reckon/internal/manuscript/scan"
	"github.com/reckon/reckon/internal/manuscript/source"
	"github.com/reckon/reckon/internal/manuscript/traced"
)

// A loader finds the files that LaTeX text names. It is a macro.Host.
type loader struct {
	*reader.State
	imported map[*source.File]string // the folder that \import or \subfile has given a file and those that it includes
	packages map[string]bool         // LaTeX loads each once
	optional map[string]bool         // by name, without ".tex"
}

func newLoader(r *reader.State) *loader {
	return &loader{r, map[*source.File]string{}, map[string]bool{}, map[string]bool{}}
}

func (*loader) Keeps(name string) bool { return IsStructural(name) }

func (l *loader) MayLack(name string) { l.optional[strings.TrimSuffix(name, ".tex")] = true }

// distributedFiles come with TeX, and are loaded by \input.
var distributedFiles = scan.Words("glyphtounicode xy xypic epsf amssym pictex prepictex postpictex cyracc tikz pdfcolor supp-pdf insbox binhex random")

// Load decides where a file may be and whether it may be missing, and leaves the rest to the reader.
func (l *loader) Load(command macro.Inclusion) (traced.Text, bool) {
	parent := l.Doc.Files.At(command.At.Start)
	in := reader.Inclusion{At: command.At, Name: path.Join(command.Folder, command.Name), Extensions: []string{".tex", ""}}
	name, extension := strings.TrimSuffix(command.Name, ".tex"), path.Ext(command.Name)
	if command.DefinesOnly() {
		in.Extensions = []string{".sty"}
		if strings.Contains(strings.ToLower(command.Command), "class") {
			in.Extensions = []string{".cls"}
		}
		if l.packages[in.Name+in.Extensions[0]] {
			return traced.Text{}, false
		}
		l.packages[in.Name+in.Extensions[0]] = true
	}
	in.Partial = command.DefinesOnly() || command.InPackage
	in.Optional = in.Partial || command.Command == "InputIfFileExists" || l.optional[name] ||
		distributedFiles[strings.TrimSuffix(name, extension)] || strings.HasPrefix(name, `\jobname`)
	in.Picture = command.InFigure || command.Command == "includestandalone"
	in.Folders = l.folders(parent)
	file := l.State.Load(in)
	if file == nil {
		return traced.Text{}, false
	}
	l.imported[file] = l.imported[parent]
	if command.Folder != "" || strings.HasPrefix(command.Command, "subfile") {
		l.imported[file] = filepath.Dir(file.Path)
	}
	return file.Lines(), true
}

// folders lists where a file's commands look. TeX looks from the folder that it is run in. That is the
// root's as a rule, but a chapter that is read without its root may have been meant for any folder above.
func (l *loader) folders(file *source.File) []string {
	folders := append([]string{l.imported[file], l.BaseFolder(), filepath.Dir(file.Path)}, l.Ancestors()[1:]...)
	return slices.Compact(slices.DeleteFunc(folders, func(folder string) bool { return folder == "" }))
}

// graphicsPath notes the folders that \graphicspath{{a/}{b/}} names, which may stand in the preamble.
func (l *parser) graphicsPath() {
	l.each(`\graphicspath`, func(at int) {
		list, _, _ := scan.Group(l.s, at, '{')
		for folder, end, ok := scan.Group(l.s[:list.End], list.Start, '{'); ok; folder, end, ok = scan.Group(l.s[:list.End], end, '{') {
			l.Doc.PictureFolders = append(l.Doc.PictureFolders, filepath.Join(l.BaseFolder(), l.s[folder.Start:folder.End]))
		}
	})
}
