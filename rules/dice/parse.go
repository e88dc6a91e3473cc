package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

const (
	maxDice   = 1000
	maxSides  = 1000
	maxNumber = 1_000_000
	maxTerms  = 200
)

// ErrNotDice marks text that is no dice expression at all, as opposed to one
// that breaks a limit.
var ErrNotDice = errors.New("is not a dice expression such as 2d6+1, d%, 4d6kh3 or 3d6r1")

var (
	dashes      = strings.NewReplacer("−", "-", "–", "-", "—", "-")
	termPattern = regexp.MustCompile(
		`^([+-]?) ?(?:(\d*) ?d ?(\d+|%)( ?r1?)?( ?k([hl]?)(\d*))?( ?r1?)?|(\d+)) ?`)
)

// Parse reads a sum of dice and numbers. Dice may keep their highest or lowest
// (4d6kh3, 2d20kl1) and reroll ones (3d6r1); d% is d100.
func Parse(text string) (Expr, error) {
	rest := strings.Join(strings.Fields(dashes.Replace(strings.ToLower(text))), " ")
	var matches [][]string
	for rest != "" || matches == nil {
		match := termPattern.FindStringSubmatch(rest)
		if match == nil || (matches != nil && match[1] == "") {
			return Expr{}, fmt.Errorf("%s %w", words.Quote(text), ErrNotDice)
		}
		if matches = append(matches, match); len(matches) > maxTerms {
			return Expr{}, fmt.Errorf("a dice expression has at most %d terms", maxTerms)
		}
		rest = rest[len(match[0]):]
	}
	var expr Expr
	count := 0
	for _, match := range matches {
		term := readTerm(match)
		if term.Sides > 0 || match[9] == "" {
			count += term.Count
			if err := term.check(count); err != nil {
				return Expr{}, err
			}
		} else if term.Count > maxNumber {
			return Expr{}, errors.New("a number in a dice expression is at most 1,000,000")
		}
		expr.terms = append(expr.terms, term)
	}
	return expr, nil
}

func readTerm(match []string) Term {
	term := Term{Sign: 1}
	if match[1] == "-" {
		term.Sign = -1
	}
	if match[9] != "" {
		term.Count = number(match[9])
		return term
	}
	term.Count = number(match[2])
	term.Sides = number(strings.Replace(match[3], "%", "100", 1))
	term.RerollOnes = match[4] != "" || match[8] != ""
	term.Keep = term.Count
	if match[5] != "" {
		term.Keep, term.KeepLowest = number(match[7]), match[6] == "l"
	}
	return term
}

// number reads digits; none mean 1, and too many mean more than any limit.
func number(digits string) int {
	if digits == "" {
		return 1
	}
	n, err := strconv.ParseInt(digits, 10, 30)
	if err != nil {
		return maxNumber + 1
	}
	return int(n)
}

func (t Term) check(diceSoFar int) error {
	switch {
	case t.Count < 1 || diceSoFar > maxDice:
		return errors.New("a roll takes from 1 to 1,000 dice")
	case t.Sides < 1 || t.Sides > maxSides:
		return errors.New("a die has from 1 to 1,000 sides")
	case t.Keep < 1 || t.Keep > t.Count:
		return fmt.Errorf("of %dd%d you can keep from 1 to %d", t.Count, t.Sides, t.Count)
	case t.RerollOnes && t.Sides == 1:
		return errors.New("a d1 that rerolls ones would roll without end")
	}
	return nil
}

// HasDice reports whether anything is rolled, unlike in "2+2".
func (e Expr) HasDice() bool {
	for _, term := range e.terms {
		if term.Sides > 0 {
			return true
		}
	}
	return false
}
