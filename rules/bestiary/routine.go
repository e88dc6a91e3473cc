package bestiary

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// Routine is the attacks that a foe makes in one turn.
type Routine []kit.Attack

// Routines are what it chooses among each turn, in the order of their first attacks.
func (k Kind) Routines() (all []Routine) {
	for _, attack := range k.Attacks {
		at := slices.IndexFunc(all, func(r Routine) bool { return attack.Routine > 0 && r[0].Routine == attack.Routine })
		if at < 0 {
			all = append(all, Routine{attack})
			continue
		}
		all[at] = append(all[at], attack)
	}
	return all
}

// Blows has each attack as often as it is made.
func (r Routine) Blows() (all []kit.Attack) {
	for _, attack := range r {
		all = append(all, slices.Repeat([]kit.Attack{attack}, attack.TimesMade())...)
	}
	return all
}

// Name is "Club", or "2 claws and a bite".
func (r Routine) Name() string {
	if len(r.Blows()) == 1 {
		return r[0].Name
	}
	var each []string
	for _, attack := range r {
		switch name := strings.ToLower(attack.Name); {
		case attack.TimesMade() > 1:
			each = append(each, fmt.Sprint(attack.Times, " ", words.Plural(name)))
		default:
			each = append(each, words.One(name))
		}
	}
	return words.Capital(words.List(each, "and"))
}

// Damage is what it usually deals if every blow hits.
func (r Routine) Damage() (sum float64) {
	for _, attack := range r {
		sum += float64(attack.TimesMade()) * attack.Damage.Middle()
	}
	return sum
}

// describe is "Claw: +4 to hit, d4 damage. Bite: +4 to hit, d8 damage."
func (r Routine) describe() string {
	var each []string
	for _, attack := range r {
		each = append(each, words.When(len(r) > 1, attack.Name+": ")+describeAttack(attack))
	}
	return Sentences(each...)
}
