package kit

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"unbowed/rules/dice"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// Use is what an item or a power does: any of healing, damage and a condition.
type Use struct {
	Heal   dice.Expr `json:"heal,omitzero" toml:"heal"`
	Damage dice.Expr `json:"damage,omitzero" toml:"damage"`
	// Save is the stat of one save, such as DodgeSave. Passing it leaves no condition, and no damage, or with Half, half.
	Save      Stat       `json:"save,omitempty" toml:"save"`
	Half      bool       `json:"half,omitempty" toml:"half"`
	Condition *Condition `json:"condition,omitempty" toml:"condition"`
	// OnlyUnholy marks one that does nothing to other foes, as holy water does.
	OnlyUnholy bool `json:"only_unholy,omitempty" toml:"only_unholy"`
}

// IsZero reports a use that does nothing that the sheet keeps.
func (u Use) IsZero() bool {
	return u.Heal.IsZero() && u.Damage.IsZero() && u.Save == "" && u.Condition == nil
}

// Describe is "Heals 2d4+2" or "3d6 damage, Dodge save for half".
func (u Use) Describe() string {
	var parts []string
	if !u.Heal.IsZero() {
		parts = append(parts, "Heals "+u.Heal.String())
	}
	if !u.Damage.IsZero() {
		parts = append(parts, words.Joined(", ", DescribeDamage(u.Damage), u.DescribeSave()))
	}
	if c := u.Condition; c != nil {
		name := words.OneLine(c.Name) + words.When(u.Save != "", " on a failed "+u.Save.Name())
		parts = append(parts, words.Joined(": ", name, c.Describe()))
	}
	return strings.Join(parts, " · ")
}

// Brief only names its condition: "Health save, or Poisoned".
func (u Use) Brief() string {
	if u.Condition == nil {
		return u.Describe()
	}
	condition := words.When(u.Save != "", u.Save.Name()+", or ") + words.OneLine(u.Condition.Name)
	u.Condition = nil
	return words.Joined(" · ", u.Describe(), condition)
}

// DescribeSave is "Dodge save for half", or empty.
func (u Use) DescribeSave() string {
	switch {
	case u.Save == "":
		return ""
	case u.Half:
		return u.Save.Name() + " for half"
	}
	return u.Save.Name() + " for none"
}

// DamageAfterSave is what a save that passed leaves of the damage rolled.
func (u Use) DamageAfterSave(rolled int) int {
	if u.Half {
		return rolled / 2
	}
	return 0
}

// Validate refuses a use that could not be rolled.
func (u Use) Validate() error {
	err := cmp.Or(validateDice("heal", u.Heal), validateDice("damage", u.Damage), valid.Need(u.Save == "" || u.Save.isSave(), "save", "save takes one save, such as dodge-save, not "+words.Quote(string(u.Save))),
		valid.Need(u.Save == "" || !u.Damage.IsZero() || u.Condition != nil, "save", "a save goes with damage or a condition"))
	if err == nil && u.Condition != nil {
		err = u.Condition.Validate()
	}
	return valid.At("use", err)
}

func validateDice(key string, expression dice.Expr) error {
	if expression.IsZero() {
		return nil
	}
	return valid.At(key, valid.Within("the highest roll of "+key, 1, MaxValue, expression.Max()))
}

// Cost is what a power takes each time, all of it or nothing.
type Cost struct {
	Spirit int `json:"spirit,omitempty" toml:"spirit"`
	Valor  int `json:"valor,omitempty" toml:"valor"`
	// Circle is that of one spell slot.
	Circle int `json:"circle,omitempty" toml:"circle"`
	// Threshold is how far a threshold caster's rises.
	Threshold int `json:"threshold,omitempty" toml:"threshold"`
	// Charges are those of the item that the power belongs to.
	Charges int `json:"charges,omitempty" toml:"charges"`
	// ActionPoints are paid only in combat, under Momentum Valor.
	ActionPoints int `json:"action_points,omitempty" toml:"action_points"`
	// Points come out of the pool or the class resource named.
	Resource string  `json:"resource,omitempty" toml:"resource"`
	Points   float64 `json:"points,omitempty" toml:"points"`
}

// Describe is "3 spirit points, 1 Valor", or empty.
func (c Cost) Describe() string {
	return c.inWords(words.Count(c.Spirit, "spirit point"), "a slot of circle ", words.Count(c.ActionPoints, "action point"))
}

// Brief is "3 spirit, 1 Valor", for a narrow column.
func (c Cost) Brief() string {
	return c.inWords(fmt.Sprint(c.Spirit, " spirit"), "circle ", fmt.Sprint(c.ActionPoints, " AP"))
}

func (c Cost) inWords(spirit, circle, actionPoints string) string {
	return words.Joined(", ", words.When(c.Spirit > 0, spirit), words.When(c.Valor > 0, fmt.Sprint(c.Valor, " Valor")),
		words.When(c.Circle > 0, fmt.Sprint(circle, c.Circle)), words.When(c.Threshold > 0, fmt.Sprint("threshold +", c.Threshold)),
		words.When(c.Charges > 0, words.Count(c.Charges, "charge")), words.When(c.Points > 0, words.Fraction(c.Points)+" "+words.Shorten(c.Resource, 40)),
		words.When(c.ActionPoints > 0, actionPoints))
}

// MaxCircle is the highest circle of spells.
const MaxCircle = 12

func (c Cost) validate() error {
	return valid.At("cost", cmp.Or(valid.Within("spirit", 0, MaxValue, c.Spirit), valid.Within("valor", 0, MaxValue, c.Valor),
		valid.Within("circle", 0, MaxCircle, c.Circle), valid.Within("threshold", 0, MaxValue, c.Threshold), valid.Within("charges", 0, MaxValue, c.Charges),
		valid.Within("action_points", 0, MaxValue, c.ActionPoints),
		valid.Need(c.Points >= 0 && c.Points <= MaxValue && IsHalves(c.Points), "points", fmt.Sprintf("points must be wholes or halves, from 0 to %d", MaxValue)),
		valid.Need((c.Points > 0) == (c.Resource != ""), "points", "a cost in a class resource needs both its name and its points"), valid.Worded("resource", c.Resource)))
}

// IsHalves reports a whole number, or one that ends in a half.
func IsHalves(points float64) bool { return math.Mod(points, 0.5) == 0 }
