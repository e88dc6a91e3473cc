package dice

import (
	"errors"
	"fmt"
	"strings"

	"unbowed/rules/words"
)

// Total is what a roll of real dice came to with its modifiers, told in place of its faces.
type Total struct {
	Sum int `json:"sum"`
	// Natural is 1 or 20 if the player says that the d20 showed it.
	Natural int `json:"natural,omitempty"`
	// After counts the faces that a Script gives before it.
	After int `json:"after,omitempty"`
}

var errNeedsFace = errors.New("a total cannot stand for this die, so give its face")

// WithTotals gives the script some totals, each to come in its place among the faces.
func (s *Script) WithTotals(totals []Total) *Script {
	s.totals = totals
	return s
}

// TakesTotal reports that a total could have stood for the die that the script ran out at.
func (s *Script) TakesTotal() bool { return s.takesTotal }

func (s *Script) totalIsNext() bool { return len(s.totals) > 0 && s.totals[0].After == len(s.rolled) }

// TotalFrom is asked as a roll begins. Unless its total was told, the dice must be rolled.
func TotalFrom(source Source) (total Total, told bool) {
	if foes, is := source.(foesScript); is {
		source = foes.script
	}
	s, scripted := source.(*Script)
	switch {
	case !scripted:
	case s.totalIsNext():
		total, told = s.totals[0], true
		s.totals = s.totals[1:]
	case len(s.faces) == 0:
		total, told = TotalFrom(s.then)
		s.takesTotal = !told
	}
	return total, told
}

// RollOrTotal is Roll for dice whose faces do not matter, and may be told as their total.
// Such a total has a modifier in it, which the result leaves for the caller to add as usual.
func (e Expr) RollOrTotal(source Source, modifier int) (Result, error) {
	if oneDie := len(e.terms) == 1 && e.terms[0].Count == 1 && modifier == 0; oneDie || !e.HasDice() {
		return e.Roll(source)
	}
	total, told := TotalFrom(source)
	if !told {
		return e.Roll(source)
	}
	sum := total.Sum - modifier
	if sum < e.Min() || sum > e.Max() {
		return Result{}, fmt.Errorf("that roll comes to between %s and %s, not %s",
			words.Number(e.Min()+modifier), words.Number(e.Max()+modifier), words.Number(total.Sum))
	}
	// In a working, brackets hold faces, and a label goes without.
	working := strings.NewReplacer("[", " ", "]", "").Replace(e.String()) + " by hand"
	return Result{Total: sum, Working: working, Natural: total.Natural, Parts: e.PartsOf(sum)}, nil
}

// PartsOf gives all of a total to the first dice, since nothing says how it splits.
func (e Expr) PartsOf(total int) []Part { return e.parts([]int{total}) }
