package bestiary

import (
	"math"

	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
)

// The bounds of morale, which is tested on 2d6, and that of a foe which gives none.
const (
	MinMorale   = 2
	MaxMorale   = 12
	UsualMorale = 8
)

// experience is what our own foes are worth, by their hit dice.
var experience = []int{25, 50, 100, 175, 275, 425, 650, 975, 1400, 2000, 2800, 3800, 5000, 6500, 8000}

// UsualExperience is the worth of a foe of so many hit dice.
func UsualExperience(hitDice int) int {
	const perDieBeyond = 1500
	listed := max(1, min(hitDice, len(experience)))
	return experience[listed-1] + perDieBeyond*max(0, min(hitDice, kit.MaxValue)-listed)
}

// UsualHitDice is how many d8 come nearest to some hit points.
func UsualHitDice(hitPoints int) int {
	const perDie = 4.5
	return max(1, int(math.Round(float64(hitPoints)/perDie)))
}

// Improvised is a foe with the hit dice, bonus, saves and experience that suit its hit points.
func Improvised(name string, hitPoints, armorClass int, damage dice.Expr) Kind {
	hitDice := UsualHitDice(hitPoints)
	attack := UsualAttack(hitDice)
	attack.Damage = damage
	return Kind{
		Name: name, HitDice: hitDice, HitPoints: hitPoints, ArmorClass: armorClass, Attacks: []kit.Attack{attack},
		Saves: UsualSaves(hitDice), Spoils: Spoils{Experience: UsualExperience(hitDice)},
	}.Tidied()
}

// UsualAttack is that of a foe which names none.
func UsualAttack(bonus int) kit.Attack {
	damage, _ := dice.Parse("d6") // It always reads.
	return kit.Attack{Name: "Blow", Bonus: bonus, Damage: damage}
}

// UsualSaves are those of a foe of so many hit dice, or of that level.
func UsualSaves(hitDice int) map[roll.Save]int {
	const atFirst, best = 15, 2
	return AlikeSaves(max(best, atFirst-hitDice/2))
}

// AlikeSaves gives every save one target.
func AlikeSaves(target int) map[roll.Save]int {
	saves := make(map[roll.Save]int)
	for _, save := range roll.Saves() {
		saves[save] = target
	}
	return saves
}
