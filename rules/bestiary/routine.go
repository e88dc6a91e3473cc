package bestiary

import (
	"slices"

	"unbowed/rules/kit"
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
