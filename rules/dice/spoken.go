package dice

import (
	"strings"

	"unbowed/rules/words"
)

const edgePattern = `adv|advantage|dis|disadv|disadvantage`

// phrases are the words after some dice that are obeyed, with the signs that they stand for.
var phrases = []struct {
	words words.Pattern
	signs string
}{
	{phrase(`drop(?:ping)? (?:the )?(l|h)(?:owest|ighest)(?: (\d+))?`), "${1}d$2$3"},
	{phrase(`keep(?:ing)? (?:the )?(l|h)(?:owest|ighest)(?: (\d+))?`), "${1}k$2$3"},
	{phrase(`explod(?:e|es|ing)`), "$1!"},
}

func phrase(pattern string) words.Pattern {
	return words.NewPattern(`(?i)([dw]\d+!?),? ` + pattern + `\b`)
}

var (
	withEdge = token(`([^#]*?),? (?:with |at )?(` + edgePattern + `)\.?( ?#.*)?$`)
	oneD20   = words.NewPattern(`(?i)\b1?[dw]20\b`)
	halved   = token(`([^#x]*?),? halved$`)
)

// inSigns writes "1d20+5 adv" and "4d6 drop lowest" as the parser reads them.
func inSigns(text string) string {
	for _, p := range phrases {
		text = p.words().ReplaceAllString(text, p.signs)
	}
	if match := withEdge().FindStringSubmatch(text); match != nil && len(oneD20().FindAllString(match[1], 2)) == 1 {
		kept := "kh1"
		if strings.EqualFold(match[2][:1], "d") {
			kept = "kl1"
		}
		text = oneD20().ReplaceAllString(match[1], "2d20"+kept) + match[3]
	}
	return halved().ReplaceAllString(text, "($1)/2")
}

// orders are words that would change a roll, with how to write each. One in [ ] is meant as a label, but for the first.
var orders = []struct {
	word words.Pattern
	how  string
}{
	{word(edgePattern), "2d20kh1 for advantage, or 2d20kl1 for disadvantage"},
	{word(`drop(?:s|ped|ping)?|discard(?:ing)?|keep(?:ing)?|(?:high|low)e(?:st|r)|best|worst`), "4d6dl1 to drop the lowest, or 4d6kh3 to keep the three highest"},
	{word(`explod(?:e|es|ed|ing)|ac(?:e|es|ing)|open-ended|penetrating|compounding`), "3d8! for dice that explode"},
	{word(`re-?roll(?:s|ed|ing)?`), "2d6r2 to reroll 2 or less, or 2d6ro2 to do so once"},
	{word(`half|halve[ds]?|quartered|divided`), "(1d8+2)/2 to divide"},
	{word(`doubled?|twice|tripled?|thrice|times|squared|crit|critical`), "(1d8+2)*2 to multiply, or 2d8+2 for more dice"},
	{word(`plus|minus|max|maxed|maximum|maximi[sz]ed?|min|minimum|average|avg|success(?:es)?`), "the numbers themselves, as in 2d6+1"},
}

func word(pattern string) words.Pattern {
	return words.NewPattern(`(?i)(?:^|[^\pL-])(` + pattern + `)(?:$|[^\pL-])`)
}

// checkLabel refuses a word that the roll would show and not obey.
func (p *parser) checkLabel(label string, bracketed bool) error {
	for i, order := range orders {
		if match := order.word().FindStringSubmatch(label); match != nil && !p.stored && (i == 0 || !bracketed) {
			return p.mistake(words.Quote(match[1]) + " would change the roll; write " + order.how + ", or put a remark after #")
		}
	}
	return nil
}
