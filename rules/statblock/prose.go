package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"unbowed/rules/bestiary"
	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// notes names the trait for words that have no name of their own.
const notes = "Notes"

var (
	// A passage's name has capitals before a full stop, or is a few words before a colon.
	namedPassage = words.NewPattern(`^(\p{Lu}[\pL'’-]*(?:(?: (?:\p{Lu}[\pL'’-]*|of|the|and|in|to|with)){0,4}(?: \([^)]*\))?\.|(?: [\pL'’-]+){0,2}(?: \([^)]*\))?:)) (.+)`)
	section      = pattern(`^(?:(traits|actions)|reactions|(?:legendary|bonus|lair|mythic) actions)$`)
	limit        = pattern(` \((?:recharge (\d)(?:-6)?|(\d+)/day|(recharges after[^)]*))\)$|\((\d+)/day`)
)

// passagesOf sorts prose into named passages. Those of a section such as Reactions are one, under its name.
func passagesOf(prose []string) (all []bestiary.Trait) {
	var texts [][]string
	open, inSection := false, false
	begin := func(name string, text ...string) {
		all, texts = append(all, bestiary.Trait{Name: name}), append(texts, text)
	}
	for _, text := range prose {
		heading, named := section().FindStringSubmatch(text), namedPassage().FindStringSubmatch(text)
		switch {
		case heading != nil:
			if inSection = heading[1] == ""; inSection {
				begin(words.Capital(strings.ToLower(text)))
			}
		case inSection || (all != nil && (strings.HasPrefix(text, "Hit:") || unicode.IsLower(firstOf(text)) || (open && named == nil))):
			texts[len(texts)-1] = append(texts[len(texts)-1], text)
		case named != nil:
			begin(strings.TrimRight(named[1], ".:"), named[2])
		default:
			begin(notes, text)
		}
		open = heading == nil && !strings.HasSuffix(text, ".") && !sizeLine().MatchString(text)
	}
	for i := range all {
		all[i].Text = strings.Join(texts[i], " ")
	}
	return all
}

// readProse makes an attack, a power or a trait of each passage.
func (r *reader) readProse() error {
	const most = 500
	passages := passagesOf(r.prose)
	if len(passages) > most {
		return fmt.Errorf("a stat block has at most %d paragraphs", most)
	}
	var choices kit.Power
	for _, passage := range passages {
		power := powerOf(passage, choices)
		switch isAttack := toHit().MatchString(passage.Text) && hitDamage().MatchString(passage.Text); {
		case isAttack:
			if err := r.readAction(passage); err != nil {
				return err
			}
		case power.Uses > 0 && strings.Contains(passage.Text, "one of the following"):
			choices = power
			r.addTrait(passage.Name, passage.Text)
		case power.Uses > 0 || !power.Use.IsZero():
			power.Name = rows.FreeName(r.Kind.Powers, power.Name)
			r.Kind.Powers = append(r.Kind.Powers, power)
		default:
			r.addTrait(passage.Name, passage.Text)
		}
	}
	r.readMultiattack()
	return nil
}

// powerOf reads a passage as a power. One of some choices, as Fire Breath is of Breath Weapons, has their limit.
func powerOf(passage bestiary.Trait, choices kit.Power) kit.Power {
	power := kit.Power{Name: passage.Name, Text: passage.Text}
	if passage.Name == notes || section().MatchString(passage.Name) {
		return power
	}
	power.Use = savedAgainst(passage.Text)
	if match := limit().FindStringSubmatch(passage.Name); match != nil {
		power.Uses, power.Recharge = number(cmp.Or(match[2], match[4], "1")), number(match[1])
		power.Name = strings.TrimSuffix(power.Name, match[0])
	} else if mentions(choices.Name, passage.Name) {
		power.Uses, power.Recharge = choices.Uses, choices.Recharge
	}
	if power.Uses > 0 {
		power.Per = kit.PerScene
	}
	return power
}

// addTrait joins namesakes, and puts in the notes whatever a foe has no more room for.
func (r *reader) addTrait(name, text string) {
	traits := r.Kind.Traits
	if len(traits) >= bestiary.MaxParts-1 && kit.Index(traits, name) < 0 && name != notes {
		name, text = notes, name+": "+text
	}
	if at := kit.Index(traits, name); at >= 0 {
		traits[at].Text += "\n" + text
		return
	}
	r.Kind.Traits = append(r.Kind.Traits, bestiary.Trait{Name: name, Text: text})
}

// conditions are those of our lists, with the words that other games have for them, and the save of a hit that carries one.
var conditions = []struct {
	name string
	said words.Pattern
	save kit.Stat
}{
	{"Paralysed", pattern(`paraly[sz]`), kit.HealthSave}, {"Poisoned", pattern(`poisoned|(?:\+ ?|plus )poison\b`), kit.HealthSave},
	{"Diseased", pattern(`disease`), kit.HealthSave}, {"Asleep", pattern(`sleep|unconscious`), kit.AuraSave},
	{"Charmed", pattern(`charm`), kit.AuraSave}, {"Frightened", pattern(`frightened|\bfear\b`), kit.AuraSave},
	{"Stunned", pattern(`\bstun`), kit.HealthSave}, {"Blinded", pattern(`\bblind(?:ed|ness)`), kit.HealthSave},
	{"Entangled", pattern(`restrained|entangle`), kit.DodgeSave}, {"Prone", pattern(`\bprone\b`), kit.DodgeSave},
}

// lasting is any time that a text gives. Its groups are filled for one that we can count.
var lasting = pattern(`\bfor (` + countPattern + `) (round|minute|day)s?\b|\b(?:` + countPattern + `|\d*d\d+) (?:round|minute|turn|hour|day|week)s?\b`)

// carriedBy is the condition that some words name, with a save against it, for as long as they or a passage about it say.
// It is nothing where that time cannot be counted, as "2d8 turns" cannot.
func carriedBy(text string, passages ...bestiary.Trait) kit.Use {
	listed := rulesfile.Standard().Conditions
	for _, known := range conditions {
		at := kit.Index(listed, known.name)
		if at < 0 || !known.said().MatchString(text) {
			continue
		}
		condition, times := listed[at], lasting().FindAllStringSubmatch(text, 2)
		for _, passage := range passages {
			if known.said().MatchString(passage.Name + " " + passage.Text) {
				times = append(times, lasting().FindAllStringSubmatch(passage.Text, 2)...)
			}
		}
		if len(times) > 1 || (times != nil && times[0][1] == "") {
			break
		}
		if times != nil {
			n := number(times[0][1])
			condition.Lasts = map[string]kit.Duration{"round": {Rounds: n}, "minute": {Rounds: 10 * n}, "day": {Days: n}}[strings.ToLower(times[0][2])]
		}
		return kit.Use{Save: known.save, Condition: &condition}
	}
	return kit.Use{}
}

// remarkOnConditions tells what became of each that an old-school block's attacks name.
func (r *reader) remarkOnConditions(written string) (leftInWords bool) {
	for _, known := range conditions {
		at := slices.IndexFunc(r.Kind.Attacks, func(a kit.Attack) bool { return a.Use.Condition != nil && a.Use.Condition.Name == known.name })
		if at >= 0 {
			r.remark("%s is read as our condition (%s).", known.name, r.Kind.Attacks[at].Use.Condition.Lasts.Describe())
		} else if known.said().MatchString(written) {
			r.remark("%s is left in words, for you to give: which hits bring it, or for how long, could not be read.", known.name)
			leftInWords = true
		}
	}
	return leftInWords
}
