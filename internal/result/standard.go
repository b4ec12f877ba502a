package result

import (
	"strings"
	"sync"
)

// standardCommands are those that LaTeX and the AMS packages define for formulas.
var standardCommands = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(`
		arg deg det dim gcd hom inf injlim ker lg liminf limsup max min Pr projlim sup varliminf varlimsup Re Im bmod mod pmod pod
		amalg ast bigcirc bigtriangledown bigtriangleup boxplus boxtimes bullet cap circ cup dagger ddagger diamond land lor lnot ltimes
		neg odot ominus oplus oslash otimes rtimes setminus smallsetminus sqcap sqcup star triangleleft triangleright uplus vee wedge wr
		bigcap bigcup bigodot bigoplus bigotimes bigsqcup biguplus bigvee bigwedge coprod iint iiint iiiint idotsint oint
		asymp bowtie cong dashv doteq frown gg gtrsim in lesssim ll mid models ncong ni nmid not notin nparallel nsubseteq owns parallel
		perp prec preceq propto sim simeq smile sqsubseteq sqsupseteq subset subseteq subsetneq succ succeq supset supseteq supsetneq
		triangleq vdash vDash because therefore colon
		downarrow Downarrow gets hookleftarrow hookrightarrow leadsto leftarrow Leftarrow leftrightarrow longleftarrow longmapsto mapsto
		nearrow nwarrow rightleftharpoons searrow swarrow twoheadrightarrow uparrow Uparrow updownarrow xleftarrow xrightarrow
		aleph angle backslash beth blacksquare blacktriangle bot Box checkmark clubsuit complement Diamond diamondsuit ell emptyset
		exists flat forall hbar heartsuit imath infty jmath lozenge measuredangle mho nabla natural nexists partial prime sharp spadesuit
		square surd top triangle triangledown varnothing wp dag ddag P S ddots vdots
		langle rangle lbrace rbrace lbrack rbrack lceil rceil lfloor rfloor lvert rvert lVert rVert vert Vert middle
		acute breve check ddot dddot dot grave mathring overbrace overleftarrow overleftrightarrow overrightarrow overset sideset
		stackrel substack underbrace underline underset widehat widetilde atop brace brack choose genfrac over
		bf cal frak it rm sf tt Bbb boldsymbol mathbb mathcal mathfrak mathscr mathsf mathtt pmb
		mathbin mathchoice mathclose mathinner mathop mathopen mathord mathpunct mathrel operatorname
		cline hdotsfor hline llap multicolumn raisebox rlap rule smash vcenter`) {
		set[`\`+name] = true
	}
	return set
})
