package pretext

import (
	"strings"
	"sync"
)

// A role is how an element is read.
type role int

const (
	unknown role = iota // its content is read, and kept apart from its neighbours
	root
	matter // front or back matter, whose divisions have no number
	division
	unnumberedDivision
	named // a block that keeps its name, such as an example
	quotation
	block // it only sets paragraphs apart
	title
	list
	item
	table
	row
	cell
	line
	footnote
	inline
	emphasis
	strong
	quoted
	reference
	address
	blank // to be filled in by the student, or by a program
	character
	quantity
	inlineMath
	displayMath
	macros
	inlineCode
	codeBlock
	program // of code blocks, and perhaps of bare code
	image
	embedded // another system's markup, around a few blocks of PreTeXt
	unprinted
	include
)

var roles = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for role, names := range map[role]string{
		root:   `pretext mathbook book article slideshow letter memo`,
		matter: `frontmatter backmatter`,
		division: `part chapter section subsection subsubsection exercises worksheet handout reading-questions
			references glossary solutions slide`,
		unnumberedDivision: `appendix preface foreword acknowledgement biography dedication colophon`,
		named: `example question problem activity exploration investigation project exercise exercisegroup task
			statement hint answer solution proof case theorem lemma corollary proposition claim fact identity algorithm
			definition axiom conjecture principle heuristic hypothesis assumption remark convention note observation
			warning insight computation technology data aside biographical historical assemblage objectives outcomes
			openproblem openquestion openconjecture abstract choice feedback premise response query`,
		quotation: `blockquote poem`,
		block: `p introduction conclusion prelude interlude postlude headnote paragraphs subexercises page figure table
			listing list caption sidebyside sbsgroup stack stanza attribution subtitle titlepage bibinfo author editor
			credit copyright contributors contributor biblio gi choices blocks block matches match cardsort matching
			areas instructions instruction static stage preamble postamble commentary`,
		title:       `title`,
		list:        `ol ul dl`,
		item:        `li`,
		table:       `tabular`,
		row:         `row`,
		cell:        `cell`,
		line:        `line cline br`,
		footnote:    `fn`,
		inline:      `abbr acro init insert stale area`,
		emphasis:    `em foreign pubtitle taxon`,
		strong:      `term alert`,
		quoted:      `q sq articletitle`,
		reference:   `xref custom today timeofday icon`,
		address:     `url dataurl email`,
		blank:       `fillin var eval`,
		quantity:    `quantity`,
		inlineMath:  `m`,
		displayMath: `me men md mdn`,
		macros:      `macros`,
		inlineCode:  `c kbd tag tage attr`,
		codeBlock:   `cd pre input output code`,
		program:     `program sage console`,
		image:       `image`,
		embedded:    `docinfo webwork interactive myopenmath evaluation evaluate test`,
		unprinted: `idx h index index-list notation notation-list solution-list list-of shorttitle plaintitle col delete
			latex-image latex-image-preamble asymptote sageplot prefigure mermaid pg-code pg-macros setup slate script
			datafile tests video audio description shortdescription rename fallback`,
		include: `include`,
	} {
		for name := range strings.FieldsSeq(names) {
			roles[name] = role
		}
	}
	for name := range characters() {
		roles[name] = character
	}
	return roles
})

// pairs makes a table of words that read "name=text".
func pairs(words string) func() map[string]string {
	return sync.OnceValue(func() map[string]string {
		table := map[string]string{}
		for _, word := range strings.FieldsFunc(words, func(c rune) bool { return c == ' ' || c == '\t' || c == '\n' }) {
			name, text, _ := strings.Cut(word, "=")
			table[name] = text
		}
		return table
	})
}

// characters gives what the empty elements print.
var characters = pairs("nbsp=\u00a0 " + `ndash=– mdash=— lq=“ rq=” lsq=‘ rsq=’ langle=⟨ rangle=⟩ ldblbracket=⟦ rdblbracket=⟧
	ellipsis=… midpoint=· swungdash=⁓ permille=‰ pilcrow=¶ section-mark=§ minus=− times=× solidus=/ obelus=÷ plusminus=±
	degree=° prime=′ dblprime=″ registered=® trademark=™ servicemark=℠ phonomark=℗ copyleft=🄯
	ampersand=& less=< greater=> hash=# dollar=$ percent=% circumflex=^ underscore=_ lbrace={ rbrace=} tilde=~
	backslash=\ asterisk=* slash=/ lbracket=[ rbracket=] backtick=` + "`" + `
	ad=AD am=A.M. bc=BC ca=ca. eg=e.g. etc=etc. ie=i.e. nb=NB pm=P.M. ps=PS vs=vs. viz=viz. tex=TeX latex=LaTeX` + " etal=et\u00a0al.")

// unitSymbols gives the symbols of a quantity's prefixes and bases. Others print as they are named.
var unitSymbols = pairs(`pico=p nano=n micro=µ milli=m centi=c deci=d hecto=h kilo=k mega=M giga=G tera=T
	meter=m metre=m gram=g second=s minute=min hour=h day=d year=yr ampere=A kelvin=K mole=mol candela=cd liter=L litre=L
	newton=N joule=J watt=W pascal=Pa hertz=Hz volt=V ohm=Ω coulomb=C farad=F radian=rad degree=° percent=%
	degreeCelsius=°C degreeFahrenheit=°F foot=ft inch=in yard=yd mile=mi pound=lb ounce=oz gallon=gal mileperhour=mph`)
