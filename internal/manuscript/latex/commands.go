package latex

import (
	"strings"

	"github.com/reckon/reckon/internal/manuscript"
	"github.com/reckon/reckon/internal/manuscript/scan"
)

var headingLevels = map[string]int{"part": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}

// ReferenceCommands print a label for their last argument.
var ReferenceCommands = scan.Words(`ref eqref pageref vref vpageref cref Cref autoref nameref subref cite citep citet citealp citealt
	citeauthor citeyear Cite parencite textcite autocite footcite fullcite footfullcite doi`)

// IsStructural reports whether a command keeps its meaning though a document redefines its look.
func IsStructural(name string) bool {
	return headingLevels[name] > 0 || ReferenceCommands[name] || structuralCommands[name]
}

var structuralCommands = scan.Words("begin end item label caption footnote emph url href index includegraphics title input include usepackage")

// layoutArguments gives the arguments that print nothing, for each command that has them:
// o is optional, m is mandatory, p is in parentheses and d is a bare length. Later arguments are text.
var layoutArguments = signatures(map[string]string{
	"m": `vspace hspace addvspace index indexthis includeonly pagestyle thispagestyle pagenumbering
		bibliography bibliographystyle addbibresource graphicspath hypersetup geometry newgeometry usetikzlibrary tikzset pgfplotsset
		lstset sisetup cline hhline noalign phantom hphantom vphantom linespread setstretch stepcounter refstepcounter newlength
		enlargethispage nocite date author markright theoremstyle selectlanguage hyperlink hypertarget
		value arabic roman Roman alph Alph Needspace needspace rotatebox newsavebox foreignlanguage glossary`,
	"om": `documentclass usepackage RequirePackage color textcolor colorbox pagecolor rowcolor cellcolor columncolor
		arrayrulecolor captionsetup setlist lstinputlisting rotatebox bibitem includepdf`,
	"mm": `setlength addtolength settowidth setcounter addtocounter fontsize resizebox markboth colorlet numberwithin
		addtocontents addtostream fcolorbox multicolumn inputminted`,
	"mmm":   "addcontentsline definecolor specialrule",
	"o":     "toprule midrule bottomrule addlinespace linebreak pagebreak nopagebreak footnotemark hyperref shortstack makecell newline",
	"oo":    "makebox framebox",
	"omm":   "rule",
	"ooom":  "parbox",
	"moo":   "raisebox",
	"mo":    "scalebox newcounter",
	"momo":  "newtheorem",
	"omomo": "multirow",
	"opm":   "cmidrule",
	"p":     "put",
	"d": `vskip hskip kern itemsep parskip parindent baselineskip tabcolsep topsep parsep arraycolsep fboxsep
		leftskip rightskip hangindent looseness penalty columnsep`,
})

// environmentArguments does the same for environments. Any other's arguments are its title.
var environmentArguments = signatures(map[string]string{
	"o":    "figure figure* table table* itemize enumerate description parts compactitem compactenum sidewaystable algorithm",
	"om":   "tabular longtable tabu tblr subfigure subtable supertabular",
	"mom":  "tabular* tabularx tabulary",
	"ooom": "minipage",
	"omom": "wrapfigure wraptable",
	"m":    "multicols multicols* spacing thebibliography adjustbox otherlanguage",
	"mm":   "adjustwidth list",
})

func signatures(lists map[string]string) map[string]string {
	byName := map[string]string{}
	for signature, names := range lists {
		for name := range strings.FieldsSeq(names) {
			if len(signature) > len(byName[name]) {
				byName[name] = signature
			}
		}
	}
	return byName
}

var (
	tableEnvironments = scan.Words("tabular tabular* tabularx tabulary longtable tabu tblr supertabular")
	listEnvironments  = scan.Words("itemize enumerate description parts compactitem compactenum list thebibliography")
	plainQuotations   = scan.Words("quote quotation verse")
	// Any other environment is a unit of the text, such as an example or a proof.
	layoutEnvironments = scan.Words(`document center flushleft flushright landscape titlepage subequations appendices samepage sloppypar
		tiny scriptsize footnotesize small normalsize large Large singlespace onehalfspace doublespace threeparttable tablenotes tcolorbox mdframed`)
)

// argumentStyles style an argument, and switchStyles the rest of a group.
var (
	argumentStyles = map[string]manuscript.Style{
		"emph": manuscript.Emphasis, "textit": manuscript.Emphasis, "textsl": manuscript.Emphasis, "textbf": manuscript.Strong, "paragraph": manuscript.Strong, "subparagraph": manuscript.Strong,
		"textsuperscript": manuscript.Superscript, "textsubscript": manuscript.Subscript,
	}
	switchStyles = map[string]manuscript.Style{"em": manuscript.Emphasis, "it": manuscript.Emphasis, "itshape": manuscript.Emphasis, "bf": manuscript.Strong, "bfseries": manuscript.Strong}
)

// transparentCommands change only the look of their argument, which may be part of a word or numeral.
var transparentCommands = scan.Words(`text textrm textsf texttt textsc textup textnormal textmd mbox underline hl ul uline fbox alert num numprint
	MakeLowercase MakeUppercase protect noexpand relax xspace / - @`)

// symbols gives the text that a command prints.
var symbols = map[string]string{
	"%": "%", "$": "$", "&": "&", "#": "#", "_": "_", "{": "{", "}": "}",
	" ": " ", "\n": " ", ",": "\u2009", "thinspace": "\u2009", ";": " ", ":": " ", "quad": " ", "qquad": " ",
	"ldots": "…", "dots": "…", "textellipsis": "…", "textendash": "–", "textemdash": "—", "textminus": "−",
	"times": "×", "texttimes": "×", "textdiv": "÷", "textpm": "±", "textdegree": "°", "degree": "°", "percent": "%",
	"textless": "<", "textgreater": ">", "textasciitilde": "~", "textasciicircum": "^", "textbackslash": `\`, "textbar": "|",
	"textonehalf": "½", "textonequarter": "¼", "textthreequarters": "¾", "textperthousand": "‰", "textmu": "µ",
	"pounds": "£", "textsterling": "£", "euro": "€", "texteuro": "€", "textdollar": "$", "textcent": "¢",
	"S": "§", "P": "¶", "copyright": "©", "LaTeX": "LaTeX", "TeX": "TeX",
	"ss": "ß", "ae": "æ", "oe": "œ", "o": "ø", "O": "Ø", "aa": "å", "AA": "Å", "l": "ł", "L": "Ł", "i": "ı",
}

// accents gives the combining mark that a command puts on a letter.
var accents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307",
	`"`: "\u0308", "r": "\u030a", "H": "\u030b", "v": "\u030c", "c": "\u0327",
}

// ligatures are tried in order.
var ligatures = [][2]string{{"---", "—"}, {"--", "–"}, {"``", "“"}, {"''", "”"}, {"~", "\u00a0"}, {"{,}", ","}}

// silentCommands take no argument and print no text.
var silentCommands = scan.Words(`noindent indent centering raggedright raggedleft hfill vfill hfil hline newpage clearpage cleardoublepage
	smallskip medskip bigskip tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge normalfont
	rm sf tt sc rmfamily sffamily ttfamily scshape upshape selectfont maketitle tableofcontents appendix backmatter
	iftrue fi else endhead endfirsthead endfoot endlastfoot strut nobreak allowbreak unskip sloppy qed qedhere phantomsection allowdisplaybreaks goodbreak makeatletter makeatother bgroup egroup begingroup endgroup !`)
