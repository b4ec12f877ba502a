package outputs

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// chatter lists the lines of an output that report on the run and hold no result. A line is tried,
// in lower case, against a pattern only if it has one of its hints, which are quicker to look for.
var chatter = sync.OnceValue(func() []linePattern {
	pattern := func(hints, expression string) linePattern {
		return linePattern{strings.Split(hints, ","), regexp.MustCompile(expression)}
	}
	const duration = `\d ?(?:[nµμum]?s|secs?|(?:milli|micro|nano)?seconds?|mins?|minutes?)\b`
	return []linePattern{
		// Warnings and logs.
		pattern("warn,deprecat", `warning\b|\bwarn\b|deprecat`),
		pattern("info,debug,error,critical", `^\W*(?:info|debug)\b|^\W*(?:error|critical):\w*:|\[ ?(?:info|debug|error) ?\]|[-|] (?:info|debug|error|critical) +[-|]`),
		pattern(":", `^\W*\d{4}-\d\d-\d\d[ t]\d\d:\d\d:\d\d[.,\d]*(?:\]|:| [-|]| +[a-z]{3})|^\[\d\d:\d\d:\d\d|^[iwe]\d{4} \d\d:\d\d|\.(?:py|jl|cc|cpp):\d+`),
		pattern("epoch,iter,step,batch", `^\W*(?:train )?(?:epoch|iter|iteration|step|batch)\W{1,4}\d`),
		pattern("://,requirement,collecting,download,install,site-packages", `://|site-packages|^\s*(?:requirement already|collecting|downloading|(?:successfully )?install)`),
		pattern("memory usage,signif. codes", ``),
		// Timings.
		pattern("wall time,cpu time,per loop,elapsed,allocation,time difference of", `(?:wall|cpu) times?:|per loop|elapsed|\d [km]? ?allocations?|time difference of`),
		pattern("time,took,done,finish,complete,duration,train,fit,ran ", `(?:^\W*(?:total )?(?:time|duration)\W+|\b(?:took|(?:done|finished|completed?|trained|fit|fitted|ran) in)\b.*)[\d.]*`+duration+`|\b(?:run ?|(?:execution|training|running|fit|compute|computation)[ _])time\b|\btime taken\b`),
		// Progress bars.
		pattern("it/s,s/it,/step,%|,[=,[>,━,█,eta", `it/s|s/it\b|s/step|%\||\[[=>][=>. ]{4,}\]|\d/\d+ ━|━ +\d|█.*\d(?:%|/\d)|\beta:? +\d+(?::\d|s)`),
	}
})

type linePattern struct {
	hints   []string
	pattern *regexp.Regexp
}

func isChatter(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(chatter(), func(p linePattern) bool {
		return slices.ContainsFunc(p.hints, func(hint string) bool { return strings.Contains(line, hint) }) && p.pattern.MatchString(line)
	})
}
