package tex

import "strings"

// treatment is what the lexer does with a command's arguments.
type treatment uint8

const (
	plain     treatment = iota
	invisible           // it prints nothing, and neither do its first args arguments
	textual             // its argument is prose
	upright             // its argument is a name
)

type command struct {
	kind  Kind
	key   string // if it differs from the command
	args  int
	treat treatment
}

var commands = func() map[string]command {
	table := make(map[string]command, 400)
	add := func(c command, entries string) {
		for entry := range strings.FieldsSeq(entries) {
			name, key, found := strings.Cut(entry, "→")
			if !found {
				key = `\` + name
			}
			c.key = key
			table[name] = c
		}
	}
	add(command{kind: Letter}, `alpha→α beta→β gamma→γ delta→δ epsilon→ε varepsilon→ε zeta→ζ eta→η theta→θ
		vartheta→θ iota→ι kappa→κ lambda→λ mu→μ nu→ν xi→ξ pi→π rho→ρ varrho→ρ sigma→σ tau→τ upsilon→υ phi→φ
		varphi→φ chi→χ psi→ψ omega→ω Gamma→Γ Delta→Δ Theta→Θ Lambda→Λ Xi→Ξ Pi→Π Sigma→Σ Phi→Φ Psi→Ψ Omega→Ω
		ell→ℓ partial→∂ nabla→∇ top→T intercal→T`)
	add(command{kind: Sign}, `times→× cdot→· cdotp→· ast→* div→÷ pm→± mp→∓ %→% $→$ #→# &→＆ _→＿ {→⦃ }→⦄
		lbrace→⦃ rbrace→⦄ lbrack→[ rbrack→] lparen→( rparen→) langle→⟨ rangle→⟩ lfloor→⌊ rfloor→⌋ lceil→⌈
		rceil→⌉ |→‖ Vert→‖ lVert→‖ rVert→‖ vert→| lvert→| rvert→| prime→' degree→° textdegree→° dots→…
		ldots→… cdots→… dotsc→… dotsb→… vdots→… ddots→… colon→: slash→/ pounds→$ euro→$ textdollar→$ percent→%
		implies→⇒ Rightarrow→⇒ Longrightarrow→⇒ impliedby→⇒ Leftarrow→⇒ Longleftarrow→⇒ iff→⇒ Leftrightarrow→⇒
		Longleftrightarrow→⇒ therefore→⇒ because→⇒ land→⇒ lor→⇒ checkmark→⇒ qed→⇒ blacksquare→⇒`)
	add(command{kind: Relation}, `approx→≈ simeq→≈ approxeq→≈ thickapprox→≈ doteq→≈ cong→≅ le→≤ leq→≤ leqslant→≤
		ge→≥ geq→≥ geqslant→≥ lt→< gt→> ne→≠ neq→≠ ll→≪ gg→≫ sim→∼ equiv→≡ propto→∝ in→∈ notin→∉ to→→
		rightarrow→→ longrightarrow→→ leftarrow→← gets→← mapsto→↦ leftrightarrow→↔ coloneqq→≔ triangleq→≔
		leqq→≤ geqq→≥ nequiv→≢ subset subseteq lesssim gtrsim`)
	add(command{kind: Accent, args: 1}, `bar overline→\bar hat widehat→\hat tilde widetilde→\tilde vec
		overrightarrow→\vec vect→\mathbf dot ddot mathcal mathscr mathfrak mathbb mathbf boldsymbol→\mathbf bm→\mathbf pmb→\mathbf`)
	add(command{kind: Command, args: 1}, `sqrt→√ norm underbrace overbrace pmod`)
	add(command{kind: Command, args: 2}, `frac dfrac→\frac tfrac→\frac cfrac→\frac nicefrac→\frac sfrac→\frac
		binom dbinom→\binom tbinom→\binom`)
	add(command{kind: Command}, `int sum prod lim infty root of`)
	add(command{kind: Letter}, `Pr→P`)
	add(command{kind: Gap}, `quad qquad hfill`)
	add(command{kind: Newline}, `\ cr newline`)
	add(command{treat: invisible}, `left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr
		, ; : ! > / ( ) thinspace medspace thickspace enspace space displaystyle textstyle scriptstyle limits nolimits
		nonumber notag hline toprule midrule bottomrule boxed fbox underline ensuremath mathop mathbin mathrel mathord mathopen mathclose mathinner
		smash strut mathstrut rm bf it em tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge
		allowbreak relax qedhere hfil hidewidth null bigm Bigm biggm Biggm cancel bcancel xcancel mathclap mathllap mathrlap scriptscriptstyle negthinspace nobreak
		protect noindent`)
	add(command{treat: invisible, args: 1}, `color textcolor colorbox class cssId style href label tag ref eqref
		hspace vspace phantom hphantom vphantom cline index raisebox`)
	add(command{treat: invisible, args: 2}, `rule multicolumn setlength`)
	add(command{treat: textual}, `text textrm textit textbf textsf texttt textnormal textup emph mbox hbox num`)
	add(command{treat: upright}, `mathrm mathit mathsf mathtt operatorname`)
	return table
}()

// functions are those that the evaluator knows, by every usual spelling.
var functions = func() map[string]string {
	table := map[string]string{"sqrt": "√", "Tr": "tr", "trace": "tr", "Det": "det", "asin": "arcsin", "acos": "arccos", "atan": "arctan",
		"arsinh": "arcsinh", "arcosh": "arccosh", "artanh": "arctanh", "cosec": "csc", "Arg": "arg", "sign": "sgn"}
	for name := range strings.FieldsSeq(`exp log ln lg sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh
		coth sech csch arcsec arccsc arccot arcsinh arccosh arctanh erf sgn Re Im arg det diag tr max min gcd lcm abs`) {
		table[name] = name
	}
	return table
}()

// signKey gives typographic variants one key.
func signKey(r rune, typed string) (Kind, string) {
	switch r {
	case '=', '<', '>', '≈', '≤', '≥', '≠', '≡', '→', '∈', '∼', '≢', '≪', '≫':
		return Relation, typed
	case '⩽', '≦':
		return Relation, "≤"
	case '⩾', '≧':
		return Relation, "≥"
	case '≃', '≐':
		return Relation, "≈"
	case '−', '–', '‐', '‑', '‒':
		return Sign, "-"
	case '⋅', '∙':
		return Sign, "·"
	case '∗':
		return Sign, "*"
	case '✕':
		return Sign, "×"
	case '⁄', '∕':
		return Sign, "/"
	case '’', '‘', '′':
		return Sign, "'"
	case '“', '”':
		return Sign, `"`
	case '£', '€', '¥':
		return Sign, "$"
	case '∞':
		return Command, `\infty`
	case '∫':
		return Command, `\int`
	case '∑':
		return Command, `\sum`
	case '⋯':
		return Sign, "…"
	case '∂':
		return Letter, typed
	case '√':
		return Command, typed
	case '⊤':
		return Letter, "T"
	}
	return Sign, typed
}

// A WordSet is a list of lower-case words.
type WordSet map[string]bool

// Words makes a set of the words in list.
func Words(list string) WordSet {
	set := WordSet{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Has reports whether t is one of the words, in any case.
func (s WordSet) Has(t *Token) bool {
	return (t.Kind == Word || t.Kind == Function) && s[strings.ToLower(t.Key)]
}

// connectives join statements, so that the arithmetic on each side of one is complete.
var connectives = Words(`and or so if then where for with since because hence thus when whereas while but that as
	therefore is are was be gives give get have write example otherwise yields i.e e.g`)
