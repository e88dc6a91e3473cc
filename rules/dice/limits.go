package dice

import (
	"errors"
	"fmt"
)

// MaxExplosions is how often one die can roll again. The last roll stands, whatever it shows.
const MaxExplosions = 20

const (
	maxDice    = 1000
	maxSides   = 1000
	maxNumber  = 1_000_000
	maxTotal   = 1_000_000_000
	maxTerms   = 200
	maxNesting = 10
	maxRepeats = 100
	maxLabel   = 200
	// maxThrows bounds the dice thrown on average, which rerolling most faces multiplies.
	maxThrows = 5000
)

var errTooManyDice = errors.New("a roll takes from 1 to 1,000 dice")

func (t Term) checkDice() error {
	switch {
	case t.Count < 1 || t.Count > maxDice:
		return errTooManyDice
	case t.Keep < 1 || t.Keep > t.Count:
		return fmt.Errorf("of %d%s you can keep from 1 to %d", t.Count, Name(t.Sides), t.Count)
	case t.Sides == Fudge && (t.Reroll > 0 || t.Explodes):
		return errors.New("a Fudge die cannot be rerolled or explode")
	case t.Reroll >= t.Sides && !t.Once:
		return fmt.Errorf("a d%d that rerolls every face would roll without end", t.Sides)
	case t.Reroll > t.Sides:
		return fmt.Errorf("a d%d has no face that high to reroll", t.Sides)
	case t.Explodes && t.Lowest() == t.Sides:
		return errors.New("a die that always explodes would roll without end")
	}
	return nil
}

func (b bounds) check() error {
	if b.low < -maxTotal || b.high > maxTotal {
		return errors.New("a total is at most 1,000,000,000")
	}
	return nil
}

func (p Product) check() error {
	divisor := p.Right.bounds()
	if p.Divides && divisor.low <= 0 && divisor.high >= 0 {
		return fmt.Errorf("dividing by %s could be dividing by zero", p.Right)
	}
	return Term{Product: &p}.bounds().check()
}

func (e Expr) checkCounts() error {
	dice, throws := 0, 0
	for _, term := range e.leaves() {
		if term.Sides > 0 {
			dice += term.Count
			throws += term.Count * term.Sides / (term.Sides - term.Lowest() + 1)
		}
	}
	switch {
	case dice*e.Times() > maxDice:
		return errTooManyDice
	case throws*e.Times() > maxThrows:
		return errors.New("those rerolls would take over 5,000 dice")
	}
	return nil
}
