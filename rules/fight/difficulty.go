package fight

import (
	"cmp"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
	"unbowed/rules/valor"
)

// Difficulty is the share of a party's points that a fight is expected to cost. Past 1 they are expected to lose.
type Difficulty float64

// Grade is a span of difficulty.
type Grade int

// The grades.
const (
	Easy Grade = iota
	Fair
	Hard
	Deadly
)

// Name is "Easy", "Fair", "Hard" or "Deadly".
func (g Grade) Name() string { return [...]string{"Easy", "Fair", "Hard", "Deadly"}[g] }

// Grade is the span that the difficulty lies in.
func (d Difficulty) Grade() Grade {
	switch {
	case d < 0.2:
		return Easy
	case d < 0.5:
		return Fair
	case d < 0.9:
		return Hard
	}
	return Deadly
}

// threat is one foe as the estimate sees it.
type threat struct {
	// rounds is how long the whole party takes to fell it, and harm what it deals in each.
	rounds, harm float64
}

// DifficultyOf has the party fell the foes one at a time with their best weapons, the most pressing first, while
// each foe that stands attacks a member at random. A foe's harmful power, if its uses are counted, comes once on top.
func DifficultyOf(band bestiary.Band, party []sheet.Sheet) Difficulty {
	var threats []threat
	cost, points := 0.0, 0.0
	for _, group := range band {
		foe := group.Kind
		threats = append(threats, slices.Repeat([]threat{{roundsToFell(foe, party), harmEachRound(foe, party)}}, group.Count)...)
		cost += float64(group.Count) * harmOfPower(foe, party)
	}
	slices.SortStableFunc(threats, func(a, b threat) int { return cmp.Compare(b.harm*a.rounds, a.harm*b.rounds) })
	elapsed := 0.0
	for _, foe := range threats {
		elapsed += foe.rounds
		cost += foe.harm * elapsed
	}
	for _, member := range party {
		points += endurance(member)
	}
	return Difficulty(cost / max(1, points))
}

// endurance is the damage that a character can take and still stand.
func endurance(s sheet.Sheet) (points float64) {
	const damagePerStructure = 10
	for _, pool := range valor.Describe(s).Body {
		points += float64(max(0, pool.Current))
	}
	if s.Character.IsConstruct() {
		points *= damagePerStructure
	}
	return points
}

func damageOf(attack roll.Test) float64 {
	return max(0, attack.Damage.Middle()+float64(attack.DamageModifiers.Total()))
}

func roundsToFell(foe bestiary.Kind, party []sheet.Sheet) float64 {
	// The last blow wastes a part of its damage, and no fight is counted as longer than this.
	const wastedShare, longest = 0.4, 100
	pace := 0.0
	for _, member := range party {
		best := 0.0
		for _, attack := range attacksOf(member) {
			attack.Target = foe.Armor()
			if damage := damageOf(attack); damage > 0 {
				best = max(best, attack.Chance()/max(1, float64(foe.HitPoints)/damage+wastedShare))
			}
		}
		pace += best
	}
	for _, condition := range foe.Conditions {
		pace -= condition.Heal.Middle() / float64(foe.HitPoints)
	}
	return 1 / max(pace, 1.0/longest)
}

// attacksOf counts one who has no weapon as dealing a d4.
func attacksOf(s sheet.Sheet) (attacks []roll.Test) {
	for _, weapon := range s.Attacks() {
		attacks = append(attacks, s.Strike(weapon))
	}
	if len(attacks) > 0 {
		return attacks
	}
	d4, _ := dice.Parse("d4")
	return []roll.Test{{Kind: roll.AttackTest, Damage: d4, Modifiers: tally.Parts(nil).With(s.Attack)}}
}

func harmEachRound(foe bestiary.Kind, party []sheet.Sheet) (harm float64) {
	for _, member := range party {
		best := 0.0
		for _, routine := range foe.Routines() {
			sum := 0.0
			for _, weapon := range routine.Blows() {
				attack := foe.Strike(weapon)
				attack.Target = member.ArmorClass.Total()
				sum += attack.Chance() * damageOf(attack)
			}
			best = max(best, sum)
		}
		harm += best / float64(len(party))
	}
	return harm
}

// harmOfPower is that of the foe's worst power on two members, of whom one saves if a save is allowed.
func harmOfPower(foe bestiary.Kind, party []sheet.Sheet) (worst float64) {
	for _, power := range foe.Powers {
		rolled := int(power.Use.Damage.Middle())
		harm := float64(rolled)
		if power.Use.Save != "" {
			harm = float64(rolled+power.Use.DamageAfterSave(rolled)) / 2
		}
		if power.Uses > 0 {
			worst = max(worst, harm*float64(min(2, len(party))))
		}
	}
	return worst
}
