package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

// Descending armor classes and THAC0s are turned round by taking them from this.
const turnedFrom = 19

var (
	sideBySide = pattern(`^-?\d+(?: ?[(\[]\w+[)\]])? -?\d+(?:$| [\d(\[])`)
	armorShape = pattern(`^(-?\d+)(?: ?\[(\d+)\])?`)

	diceShape = pattern(`^(?:(\d+ ?hp|\d+ hit points?)|(\d*)(d\d+(?: ?[+-] ?\d+)?)( ?hp| hit points)?|(½|¼|1/[248]|0\.5|0)|(\d+)(?: ?([+-]) ?(\d+))?)` +
		`(?: ?\((\+\d+)\))?(?: ?\((?:hp ?)?(\d+)(?: ?hp)?\))?`)
	diceSpan       = pattern(`^\d+ (?:to|or) \d`)
	pointsShape    = pattern(`^(\d+)(?: ?hp| each)?`)
	pointsList     = pattern(`^\d+(?:, ?| |/)\d+(?:$|[, /])`)
	pointsWithDice = pattern(`^(\d+) ?\((\d+)(d\d+(?: ?[+-] ?\d+)?)\)`)

	thac0Shape = pattern(`^(\d+)(?: ?\[([+-]?\d+)\])?`)
	signed     = pattern(`^[+-]?\d+`)
	fiveSaves  = pattern(`^D? ?(\d+)[ ,/]+W? ?\d+[ ,/]+P? ?\d+[ ,/]+B? ?(\d+)[ ,/]+S? ?(\d+)(?: \(\w+\))?`)
	oneSave    = pattern(`^(\d+)\+?`)
	classSave  = pattern(`^(?:[a-z][a-z -]*:? ?(\d+)|n[mh]\b|normal (?:hu)?man)`)

	moraleShape     = pattern(`^([2-9]|1[0-2])(?:$|[ ,;])`)
	experienceShape = pattern(`^(\d{1,3}(?:,\d{3})+|\d+)(?:$| ?xp| each| ea| \(|,)`)
	challengeWorth  = pattern(`(\d[\d,]*) ?xp|xp (\d[\d,]*)|^(?:\d+|[ab])/(\d\d[\d,]*)$`)
	listBreak       = pattern(`^to |,? and |, ?`)
)

func (r *reader) readArmor() error {
	written := r.values[armorClass]
	match := r.take(armorClass, armorShape)
	switch {
	case written == "":
		return errors.New("it has no armor class, and a game without one cannot be read")
	case sideBySide().MatchString(written):
		return errors.New("it has several foes side by side, as a PDF's table does; give each a block of its own")
	case match == nil:
		return fmt.Errorf("its armor class, %s, is no number", words.Quote(written))
	}
	const leastAscending = 10
	first := number(match[1])
	seemsDescending := r.values[thac0] != "" || first < leastAscending
	switch {
	case match[2] != "" && first <= leastAscending:
		r.Kind.ArmorClass = number(match[2])
	case match[2] == "" && !r.fifth && (r.armor == Descending || (r.armor != Ascending && seemsDescending)):
		r.Kind.ArmorClass = turnedFrom - first
		r.remark("Armor class %d is read as descending, which is our %d.", first, r.Kind.ArmorClass)
	default:
		r.Kind.ArmorClass = first
	}
	return nil
}

// readHitDice also finds the hit points, and the bonus to hit.
func (r *reader) readHitDice() (err error) {
	k, written := &r.Kind, r.values[hitDice]
	if r.fifth {
		match := r.take(hitPoints, pointsWithDice)
		k.HitPoints, k.HitDice = number(match[1]), number(match[2])
		r.remark("A foe of 5e is much tougher than one of ours with as many hit dice.")
		return nil
	}
	if match := r.take(hitDice, diceShape); match != nil && !diceSpan().MatchString(written) {
		err = r.takeHitDice(match)
	} else if written != "" {
		err = fmt.Errorf("its hit dice, %s, are not one number", words.Quote(written))
	}
	// Foes with several hit points listed roll their own.
	if k.Rolled.IsZero() || !pointsList().MatchString(r.values[hitPoints]) {
		if match := r.take(hitPoints, pointsShape); match != nil {
			k.HitPoints, k.Rolled = number(match[1]), dice.Expr{}
		}
	}
	if written == "" {
		if k.HitPoints == 0 {
			return errors.New("it has neither hit dice nor hit points")
		}
		k.HitDice = bestiary.UsualHitDice(k.HitPoints)
	}
	r.readBonus()
	return err
}

func (r *reader) takeHitDice(match []string) (err error) {
	onlyPoints, count, die, asPoints, fraction, whole, sign, extra, bonus, points := match[1], match[2], match[3], match[4], match[5], match[6], match[7], match[8], match[9], match[10]
	k, rolled := &r.Kind, count+die
	k.HitDice = 1
	switch {
	case sign == "-" && number(extra) > max(2, number(whole)):
		return fmt.Errorf("its hit dice, %s, are not one number", words.Quote(match[0]))
	case whole != "":
		k.HitDice, rolled = number(whole), whole+"d8"+sign+extra
	case fraction != "":
		rolled = "d4"
	case asPoints == "":
		k.HitDice = max(1, number(count))
	}
	if bonus != "" {
		r.values[attackBonus] = cmp.Or(r.values[attackBonus], bonus)
	}
	if k.HitPoints = number(cmp.Or(points, signed().FindString(onlyPoints))); k.HitPoints == 0 {
		k.Rolled, err = dice.Parse(rolled)
	}
	return err
}

func (r *reader) readBonus() {
	r.bonus = r.Kind.HitDice
	if match := r.take(thac0, thac0Shape); match != nil && match[2] != "" {
		r.bonus = number(match[2])
	} else if match != nil {
		r.bonus = turnedFrom - number(match[1])
	}
	if match := r.take(attackBonus, signed); match != nil {
		r.bonus = number(match[0])
	}
}

func (r *reader) readSaves() {
	k := &r.Kind
	k.Saves = bestiary.UsualSaves(k.HitDice)
	if r.fifth {
		r.readAbilities()
	} else if match := r.take(saves, fiveSaves); match != nil {
		k.Saves = map[roll.Save]int{roll.Health: number(match[1]), roll.Dodge: number(match[2]), roll.Aura: number(match[3])}
	} else if match := r.take(saves, oneSave); match != nil {
		k.Saves = bestiary.AlikeSaves(number(match[1]))
	} else if match := r.take(saves, classSave); match != nil {
		k.Saves = bestiary.UsualSaves(number(match[1]))
	}
}

func (r *reader) readMorale() {
	if match := r.take(morale, moraleShape); match != nil {
		r.Kind.Morale = number(match[1])
	}
}

func (r *reader) readExperience() {
	worth := bestiary.UsualExperience(r.Kind.HitDice)
	if match := r.take(experience, experienceShape); match != nil {
		worth = number(match[1])
	} else if match := r.take(challenge, challengeWorth); match != nil {
		worth = number(match[1] + match[2] + match[3])
	}
	r.Kind.Spoils.Experience = worth
}

// damageKinds are the words that a defence, or the dice of a hit, can name.
var damageKinds = strings.Fields("acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder")

func isDamageKind(word string) bool { return slices.Contains(damageKinds, strings.ToLower(word)) }

// readDefences leaves in words one that holds only sometimes, as against "slashing from nonmagical attacks".
func (r *reader) readDefences() {
	for i, f := range []field{resistances, immunities, weaknesses} {
		var left []string
		for part := range strings.SplitSeq(strings.ToLower(r.values[f]), "; ") {
			kinds := slices.DeleteFunc(listBreak().Split(part, -1), func(kind string) bool { return kind == "" })
			if slices.ContainsFunc(kinds, func(kind string) bool { return !isDamageKind(kind) }) {
				left = append(left, part)
				continue
			}
			for _, kind := range kinds {
				r.Kind.Effects = append(r.Kind.Effects, kit.Effect{On: kit.Defences()[i], Kind: kind})
			}
		}
		r.values[f] = strings.Join(left, "; ")
	}
}
