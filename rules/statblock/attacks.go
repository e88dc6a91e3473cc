package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// attackText is one item in a list of attacks or of their damage: "2 claws", "1d4 claw" or "2 × claw (1d4)".
type attackText struct {
	text, name, bonus string
	times             int
	// dice are empty where it gives none.
	dice string
	// instead marks one that follows an "or".
	instead bool
}

var (
	joiner      = pattern(`^(?:,? or |,? and | & |[,;/] ?| \+ (?:\d+ [a-z×]|[a-z]+ ?\())`)
	blowCount   = pattern(`^(` + countPattern + `)(?: ?× ?| ?x | |$)`)
	blowBonus   = pattern(`(?:^|[ (])([+-]\d+)(?: to hit)?(?:$|[ ,)])`)
	blowDice    = pattern(`\b\d*d\d+(?: ?[+-] ?\d*d?\d+)*|\b\d+-\d+\b|\((\d+)(?: points?)?\)`)
	flatDamage  = pattern(`^(\d+)(?:$| )`)
	drain       = pattern(` ?\+ ?\d*d?\d+ (?:points?|levels?|str|con|dex|wis).*`)
	notOfName   = pattern(`\([^)]*\)?|[\[\]]|^each | each$| melee| missile fire`)
	missileWord = pattern(`bow\b|missile|sling|javelin|\b(?:darts?|rocks?|boulders?|thrown|ranged?|near|far)\b`)
)

// listed splits a list at the joiners that stand outside round brackets.
func listed(text string) (blows []attackText) {
	depth, from, instead := 0, 0, false
	for at, char := range text {
		switch {
		case char == '(':
			depth++
		case char == ')':
			depth--
		case depth == 0 && at >= from && strings.ContainsRune(" ,;/", char):
			join := joiner().FindString(text[at:])
			if strings.HasPrefix(join, " + ") {
				join = words.When(!drain().MatchString(text[at:min(len(text), at+20)]), " + ")
			}
			if join != "" {
				blows = append(blows, attackText{text: strings.Trim(text[from:at], " []-"), instead: instead})
				from, instead = at+len(join), strings.HasSuffix(strings.ToLower(join), "or ")
			}
		}
	}
	blows = append(blows, attackText{text: strings.Trim(text[from:], " []-"), instead: instead})
	return slices.DeleteFunc(blows, func(b attackText) bool { return b.text == "" })
}

// takeDice fills in the dice, and gives the text without them.
func (b *attackText) takeDice(text string) string {
	match := blowDice().FindStringSubmatch(drain().ReplaceAllString(text, ""))
	if match == nil {
		return text
	}
	b.dice = cmp.Or(match[1], match[0])
	before, after, _ := strings.Cut(text, match[0])
	if kind := strings.TrimRight(firstWord(after), "),"); isDamageKind(kind) {
		b.dice += " " + strings.ToLower(kind)
	}
	return before + after
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return word
}

func attacksIn(text string) (blows []attackText) {
	for _, b := range listed(text) {
		rest := b.text
		if match := blowCount().FindStringSubmatch(rest); match != nil {
			b.times, rest = number(match[1]), rest[len(match[0]):]
		}
		rest = b.takeDice(rest)
		if match := blowBonus().FindStringSubmatch(drain().ReplaceAllString(rest, "")); match != nil {
			b.bonus, rest = match[1], strings.Replace(rest, strings.Trim(match[0], " (),"), "", 1)
		}
		name, more, _ := strings.Cut(words.OneLine(notOfName().ReplaceAllString(rest, "")), " + ")
		if b.name = name; b.times > 1 {
			b.name = singular(name)
		}
		blows = append(blows, b)
		// What "bite + hug" adds is not made every turn.
		if more != "" {
			blows = append(blows, attackText{text: more, name: more, instead: true})
		}
	}
	return blows
}

func damageIn(text string) []attackText {
	blows := listed(text)
	for i := range blows {
		b := &blows[i]
		b.name = b.takeDice(b.text)
		if match := flatDamage().FindStringSubmatch(b.text); match != nil && b.dice == "" {
			b.dice = match[1]
		}
		// In "1d6 claw or bite", both have the dice.
		if b.dice == "" && b.instead && i > 0 && !b.isBreath() {
			b.dice = blows[i-1].dice
		}
	}
	return blows
}

func (b attackText) isBreath() bool { return strings.Contains(strings.ToLower(b.name), "breath") }

func (b attackText) carries() bool { return !carriedBy(b.text).IsZero() }

// mentions reports text that has the last word of a name, as one or as several.
func mentions(text, name string) bool {
	named := strings.Split(words.Slug(name), "-")
	noun := singular(named[len(named)-1])
	return noun != "" && slices.ContainsFunc(strings.Split(words.Slug(text), "-"), func(word string) bool { return singular(word) == noun })
}

// paired gives each attack its damage: that which names it, or else that in its place.
func paired(made, dealt []attackText) (blows []attackText, clear bool) {
	strokes, stroke := 0, 0
	for _, b := range made {
		strokes += max(1, b.times)
	}
	for i, b := range made {
		times := max(1, b.times)
		var its []attackText
		switch at := slices.IndexFunc(dealt, func(d attackText) bool { return mentions(d.name, b.name) }); {
		case at >= 0:
			its = dealt[at : at+1]
		case len(made) == 1 || len(dealt) == 1:
			its = dealt
		case len(dealt) == strokes:
			its = dealt[stroke : stroke+times]
		case len(dealt) == len(made):
			its = dealt[i : i+1]
		case b.instead:
			its = []attackText{{}}
		default:
			return nil, false
		}
		for n, d := range its {
			each := b
			each.text, each.dice = b.text+" "+d.text, cmp.Or(b.dice, d.dice)
			if n > 0 && d.instead && d.dice == its[n-1].dice {
				continue
			}
			if n > 0 {
				each.instead = d.instead
			}
			if len(its) > 1 && !its[1].instead {
				each.times = 1
			}
			blows = append(blows, each)
		}
		stroke += times
	}
	return blows, true
}

// unsaid is what a list of attacks can hold beyond counts, names and dice.
var unsaid = pattern(`\([^)]*\pL{2}|\+ ?(?:\d+ )?\pL{2}`)

// readAttacks reads the fields of an old-school block. They stay as traits too if they say more than was understood.
func (r *reader) readAttacks() error {
	written := words.Joined("; ", r.values[attacks], r.values[damage])
	if written == "" {
		return nil
	}
	blows, dealt := attacksIn(cmp.Or(r.values[attacks], "1")), damageIn(r.values[damage])
	if len(blows)+len(dealt) > 3*bestiary.MaxParts {
		return fmt.Errorf("a foe has at most %d attacks", bestiary.MaxParts)
	}
	// What follows the last of "1d4/1d4/1d4" may be meant for it alone, or for all.
	if last := len(dealt) - 1; last > 0 && !dealt[last].instead && !slices.ContainsFunc(dealt[:last], attackText.carries) &&
		!slices.ContainsFunc(blows, func(b attackText) bool { return mentions(dealt[last].name, b.name) }) {
		dealt[last].text = words.When(!dealt[last].carries(), dealt[last].text)
	}
	if len(dealt) > 0 {
		var clear bool
		if blows, clear = paired(blows, dealt); !clear {
			return fmt.Errorf("it is not clear which damage goes with which attack in %s", words.Quote(written))
		}
	}
	understood, err := r.addBlows(blows)
	if err == nil && len(r.Kind.Attacks) == 0 {
		err = fmt.Errorf("its attacks, %s, give no dice or number for their damage, as “touch (1d4)” would", words.Quote(written))
	}
	if leftInWords := r.remarkOnConditions(written); understood && !leftInWords && !unsaid().MatchString(written) {
		delete(r.values, attacks)
		delete(r.values, damage)
	}
	return err
}

func (r *reader) addBlows(blows []attackText) (understood bool, _ error) {
	k, routine := &r.Kind, 1
	passages := append(passagesOf(r.prose), bestiary.Trait{Text: r.values["Special"] + " " + r.values["Special attacks"]})
	understood = true
	for _, b := range blows {
		if b.dice == "" && mentions(b.text, "weapon") {
			b.dice = bestiary.UsualAttack(0).Damage.String()
			r.remark("Its weapon has no dice, so it deals %s.", b.dice)
		}
		if b.dice == "" {
			understood = false
			continue
		}
		dealt, err := dice.ParseDamage(b.dice)
		if err != nil {
			return false, err
		}
		name := words.Capital(cmp.Or(b.name, "attack"))
		if b.isBreath() {
			k.Powers = append(k.Powers, kit.Power{Name: rows.FreeName(k.Powers, name), Use: kit.Use{Damage: dealt}})
			continue
		}
		if b.instead {
			routine++
		}
		attack := kit.Attack{Name: name, Bonus: r.bonus, Damage: dealt, Times: b.times, Routine: routine, Missile: missileWord().MatchString(b.text), Use: carriedBy(b.text, passages...)}
		if b.bonus != "" {
			attack.Bonus = number(b.bonus)
		}
		// Beside a THAC0, "sword +1" is a magic sword.
		if b.bonus != "" && slices.Contains(r.fields, thac0) {
			attack.Bonus += r.bonus
		}
		r.addAttack(attack)
	}
	r.tidyRoutines()
	return understood, nil
}

// addAttack counts one that is like the last as that one again, as in "1d4/1d4".
func (r *reader) addAttack(attack kit.Attack) {
	all := r.Kind.Attacks
	if len(all) > 0 {
		last := &all[len(all)-1]
		if strings.HasPrefix(last.Name, attack.Name) && last.Routine == attack.Routine && last.Damage.String() == attack.Damage.String() {
			last.Times = last.TimesMade() + attack.TimesMade()
			return
		}
	}
	attack.Name = rows.FreeName(all, attack.Name)
	r.Kind.Attacks = append(r.Kind.Attacks, attack)
}

// tidyRoutines leaves unsaid that an attack is made once, or alone.
func (r *reader) tidyRoutines() {
	routines := r.Kind.Routines()
	for i := range r.Kind.Attacks {
		attack := &r.Kind.Attacks[i]
		if attack.Times == 1 {
			attack.Times = 0
		}
		if slices.ContainsFunc(routines, func(routine bestiary.Routine) bool { return len(routine) == 1 && routine[0].Name == attack.Name }) {
			attack.Routine = 0
		}
	}
}
