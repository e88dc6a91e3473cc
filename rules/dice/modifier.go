package dice

import (
	"errors"
	"fmt"
	"strings"

	"unbowed/rules/words"
)

const modifierPattern = `( ?(?:ro|r|k[hl]?|d[hl]|!|- ?[hl])|d)(\d*)`

var (
	likeDice = token(` ?(\d*) ?[dw] ?(\d+|%|f)`)
	modifier = token(modifierPattern)
	// A run of modifiers never ends inside a word, so that the r of "1d6 radiant" is none.
	modifierRun = token(`((?:` + modifierPattern + `)+)(?:$|[^\pL\d]|x)`)
	// Some programs read r<3 as below 3, and others as 3 or less.
	rerollBelow = token(` ?(ro?) ?<(=?) ?(\d+)`)
)

// dice reads the modifiers of some like dice.
func (p *parser) dice(count, sides string) (Term, error) {
	p.sawDice = true
	if count == "" && (sides == "66" || sides == "666") && !modifierRun().MatchString(p.rest) {
		return Term{Count: len(sides), Keep: len(sides), Sides: 6, Digits: true}, nil
	}
	term := Term{Count: number(count), Keep: number(count), Sides: number(strings.Replace(sides, "%", "100", 1))}
	if strings.EqualFold(sides, "f") {
		term.Sides = Fudge
	} else if term.Sides < 1 || term.Sides > maxSides {
		return Term{}, errors.New("a die has from 1 to 1,000 sides")
	}
	if match := rerollBelow().FindStringSubmatch(p.rest); match != nil {
		most := max(1, number(match[3])-1+len(match[2]))
		return Term{}, p.mistake(fmt.Sprintf("programs disagree on %s; write %sd%s%s%d to reroll %[5]d or less", words.Quote(match[0]), count, sides, match[1], most))
	}
	end := len(p.rest)
	if run := modifierRun().FindStringSubmatch(p.rest); run != nil {
		end -= len(run[1])
	}
	for len(p.rest) > end {
		match := p.take(modifier)
		if !term.modify(strings.ToLower(strings.ReplaceAll(match[1], " ", "")), match[2]) {
			p.rest = match[0] + p.rest
			return Term{}, p.mistake(words.Quote(strings.TrimSpace(match[0])) + " does not go with what came before")
		}
	}
	term.RerollOnes = term.Reroll == 1 && !term.Once
	return term, term.checkDice()
}

// modify reports whether the modifier suits the term.
func (t *Term) modify(name, digits string) (suits bool) {
	n := number(digits)
	switch name {
	case "!":
		suits = !t.Explodes && digits == ""
		t.Explodes = true
	case "r", "ro":
		once := name == "ro"
		suits = n > 0 && (t.Reroll == 0 || (t.Reroll == n && t.Once == once))
		t.Reroll, t.Once = n, once
	case "k", "kh", "kl":
		suits = t.Keep == t.Count
		t.Keep, t.KeepLowest = n, name == "kl"
	default:
		suits = t.Keep == t.Count && (name != "d" || digits != "")
		t.Keep, t.KeepLowest = t.Count-n, strings.HasSuffix(name, "h")
	}
	return suits
}
