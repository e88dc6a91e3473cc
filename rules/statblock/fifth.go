package statblock

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
)

const (
	abilityPattern = `(str|dex|con|int|wis|cha)`
	damagePattern  = `(\d+)(?: \(([\dd +-]+)\))? (\pL+) damage`
)

var (
	abilityLine  = pattern(`^(?:` + abilityPattern + `\b|mod|save|[\d ()|+-])+$`)
	abilityScore = pattern(`\d+[ |]*(?:\(([+-]?\d+)\)|[+-]\d+[ |]+([+-]\d+))`)
	saveBonus    = pattern(abilityPattern + `\pL* ([+-]\d+)`)

	toHit       = pattern(`^(melee|ranged)[^:]* attack(?: roll)?: ([+-]\d+)`)
	hitDamage   = pattern(`hit: ` + damagePattern)
	moreDamage  = pattern(`^,? plus ` + damagePattern)
	savingThrow = pattern(`DC \d+ ` + abilityPattern + `\pL* saving throw|` + abilityPattern + `\pL* saving throw: DC \d+`)
	anyDamage   = pattern(damagePattern)
	// The first sentence or two after a save tell what it is against.
	whatFollows = pattern(`^\.? ?(?:[^.]*\. Failure)?[^.]*`)

	makes       = pattern(`makes (` + countPattern + `) (melee |ranged )?[^.]*`)
	madeSoOften = pattern(`\b(` + countPattern + `) (?:attacks? )?(?:with (?:its|his|her|their) )?(\pL+)`)
)

var abilities = []string{"str", "dex", "con", "int", "wis", "cha"}

// savesByAbility are ours for each of abilities.
var savesByAbility = []roll.Save{roll.Health, roll.Dodge, roll.Health, roll.Aura, roll.Aura, roll.Aura}

// readAbilities takes the saves from the bonuses for Dexterity, Constitution and Wisdom, and puts the table of scores on one line.
func (r *reader) readAbilities() {
	const withNoBonus = 13
	table := slices.DeleteFunc(slices.Clone(r.prose), func(text string) bool { return !abilityLine().MatchString(text) })
	bonuses, scores := make(map[string]int), abilityScore().FindAllStringSubmatch(strings.Join(table, " "), -1)
	if len(scores) == len(abilities) {
		var each []string
		for i, score := range scores {
			bonuses[abilities[i]] = number(score[1] + score[2])
			each = append(each, words.Capital(abilities[i])+" "+signed().FindString(score[0]))
		}
		r.prose = slices.DeleteFunc(r.prose, abilityLine().MatchString)
		r.values[scoreTable], r.fields = strings.Join(each, ", "), append(r.fields, scoreTable)
	}
	for _, match := range saveBonus().FindAllStringSubmatch(r.values[saves], -1) {
		bonuses[strings.ToLower(match[1])] = number(match[2])
	}
	for ability, save := range map[string]roll.Save{"dex": roll.Dodge, "con": roll.Health, "wis": roll.Aura} {
		if bonus, given := bonuses[ability]; given {
			r.Kind.Saves[save] = max(1, withNoBonus-bonus)
		}
	}
}

// diceOf is a match of damagePattern as dice with their kind.
func diceOf(match []string) string {
	return cmp.Or(match[2], match[1]) + words.When(isDamageKind(match[3]), "["+strings.ToLower(match[3])+"]")
}

// readAction adds an attack. One whose hit does more than damage stays as a trait too.
func (r *reader) readAction(passage bestiary.Trait) error {
	head, hit := toHit().FindStringSubmatch(passage.Text), hitDamage().FindStringSubmatch(passage.Text)
	written := diceOf(hit)
	_, rest, _ := strings.Cut(passage.Text, hit[0])
	if more := moreDamage().FindStringSubmatch(rest); more != nil {
		written, rest = written+"+"+diceOf(more), rest[len(more[0]):]
	}
	dealt, err := dice.Parse(written)
	r.Kind.Attacks = append(r.Kind.Attacks, kit.Attack{
		Name: rows.FreeName(r.Kind.Attacks, passage.Name), Missile: strings.EqualFold(head[1], "ranged"), Bonus: number(head[2]), Damage: dealt, Use: savedAgainst(rest),
	})
	if strings.Trim(rest, ". ") != "" {
		r.addTrait(passage.Name, passage.Text)
	}
	return err
}

// savedAgainst is the damage or the condition that a text calls for a save against. It is nothing where neither can be read.
func savedAgainst(text string) kit.Use {
	match := savingThrow().FindStringSubmatch(text)
	if match == nil {
		return kit.Use{}
	}
	_, rest, _ := strings.Cut(text, match[0])
	stake := whatFollows().FindString(rest)
	use := carriedBy(stake)
	if harm := anyDamage().FindStringSubmatch(stake); harm != nil {
		dealt, err := dice.Parse(diceOf(harm))
		if err != nil {
			return kit.Use{}
		}
		use.Damage, use.Half = dealt, mentions(rest, "half")
	}
	if at := slices.Index(abilities, strings.ToLower(match[1]+match[2])); at >= 0 && !use.IsZero() {
		use.Save = savesByAbility[at].Stat()
	}
	return use
}

// readMultiattack makes routines of "one with its bite and two with its claws", and choices of "two melee attacks". Its words stay as a trait.
func (r *reader) readMultiattack() {
	at, all := kit.Index(r.Kind.Traits, "Multiattack"), r.Kind.Attacks
	if at < 0 || len(all) > bestiary.MaxParts {
		return
	}
	sentence := makes().FindStringSubmatch(r.Kind.Traits[at].Text)
	if sentence == nil {
		return
	}
	defer r.tidyRoutines()
	counted := false
	for choice, part := range strings.Split(sentence[0], " or ") {
		for _, match := range madeSoOften().FindAllStringSubmatch(part, -1) {
			i := slices.IndexFunc(all, func(a kit.Attack) bool { return a.Times == 0 && mentions(a.Name, match[2]) })
			if i >= 0 {
				all[i].Times, all[i].Routine, counted = number(match[1]), choice+1, true
			}
		}
	}
	named := func(a kit.Attack) bool { return mentions(sentence[0], a.Name) }
	anyNamed, reach := slices.ContainsFunc(all, named), strings.ToLower(sentence[2])
	for i, attack := range all {
		fits := !anyNamed && (reach == "" || attack.Missile == (reach == "ranged "))
		if attack.Times == 0 && (named(attack) || (fits && !counted)) && (!counted || len(madeSoOften().FindAllString(sentence[0], 2)) == 1) {
			all[i].Times = number(sentence[1])
		}
	}
}
