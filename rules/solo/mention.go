package solo

import (
	"regexp"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

var (
	sentence = regexp.MustCompile(`[^.!?\n]*\pL[^.!?\n]*[.!?]?`)
	// properName is a run of capitalised words.
	properName = regexp.MustCompile(`\p{Lu}[\pL-]*\p{Ll}(?: \p{Lu}[\pL-]*\p{Ll})*`)
	// commonOpener starts many sentences and names nobody.
	commonOpener = regexp.MustCompile(`^(?:(?:The|An|And|But|Then|When|While|If|It|He|She|We|You|They|There|This|That|His|Her|My|Our|Your|Their|` +
		`In|On|At|By|For|To|As|So|No|Yes|Not|Now|Is|Are|Was|Does|Do|Will|Who|What|Where|Why|How|One|After|Before|Nobody|Someone|Something)(?: |$))+`)
)

func sentences(text string) (all []string) {
	const longest = 120
	for _, found := range sentence.FindAllString(text, -1) {
		all = append(all, words.Shorten(strings.Trim(found, ` ."“”`), longest))
	}
	return all
}

// Gist is what a quest or a clock made from a line is called: the last question that the line asks, or else its last sentence.
func Gist(text string) string {
	all := sentences(text)
	for _, one := range slices.Backward(all) {
		if strings.HasSuffix(one, "?") {
			return one
		}
	}
	if all == nil {
		return words.Shorten(text, 60)
	}
	return all[len(all)-1]
}

// Strangers lists the names in a line that are not yet among the people, each with its sentence for a note.
func (s Game) Strangers(text string) (found notebook.Pages) {
	people := s.People()
	for _, one := range sentences(text) {
		for _, name := range properName.FindAllString(one, -1) {
			name = commonOpener.ReplaceAllString(name, "")
			if name != "" && kit.Index(people, name) < 0 && kit.Index(found, name) < 0 {
				found = append(found, notebook.Page{Topic: notebook.Person, Title: name, Text: one})
			}
		}
	}
	return found
}

// Mentions gives a test for a text that holds a name or a title as whole words, in any case.
func Mentions(name string) func(text string) bool {
	whole, wasCut := strings.CutSuffix(words.OneLine(name), "…")
	end := `(?:$|\PL)`
	if wasCut {
		end = ""
	}
	return regexp.MustCompile(`(?i)(?:^|\PL)` + regexp.QuoteMeta(strings.ToValidUTF8(whole, "")) + end).MatchString
}
