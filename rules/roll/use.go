package roll

import (
	"fmt"

	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
)

// Points is the damage or the healing that a use or a condition rolls.
type Points struct {
	// Name is empty for the GM's own word.
	Name  string
	Dice  dice.Expr
	Heals bool
	// Whom is the one healed, if that is not the user.
	Whom string
}

// Noun is "damage" or "healing".
func (p Points) Noun() string {
	if p.Heals {
		return "healing"
	}
	return "damage"
}

// From gives the points that a result comes to, and the title of its entry.
func (p Points) From(rolled dice.Result) (amount int, title string) {
	amount = max(0, rolled.Total)
	switch {
	case p.Name == "":
		return amount, fmt.Sprintf("Rolled %d %s", amount, p.Noun())
	case p.Heals && p.Whom != "":
		return amount, fmt.Sprintf("%s heals %s for %d", p.Name, p.Whom, amount)
	case p.Heals:
		return amount, fmt.Sprintf("%s heals %d", p.Name, amount)
	}
	return amount, fmt.Sprintf("%s deals %d damage", p.Name, amount)
}

// UsePoints has a use's healing and then its damage rolled, once for all its targets.
func UsePoints(name string, use kit.Use, throw func(Points) (dice.Result, error)) (healed, dealt int, _ Kinds, err error) {
	var healing, damage dice.Result
	if !use.Heal.IsZero() {
		healing, err = throw(Points{Name: name, Dice: use.Heal, Heals: true})
	}
	if err == nil && !use.Damage.IsZero() {
		damage, err = throw(Points{Name: name, Dice: use.Damage})
	}
	return max(0, healing.Total), max(0, damage.Total), KindsOf(damage.Parts), err
}

// UsedUp reports a power whose uses are counted, and all spent.
func UsedUp(power kit.Power) bool { return power.Uses > 0 && power.UsesLeft() == 0 }

// SpendUse takes one of a power's uses, if they are counted, and gives the change for the journal.
func SpendUse(power *kit.Power) journal.Figure {
	if power.Uses == 0 {
		return journal.Figure{}
	}
	power.Spent++
	return journal.Change("uses left", power.UsesLeft()+1, power.UsesLeft())
}
