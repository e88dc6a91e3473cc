package campaign

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// fightLine tells the running fight as the players saw it: "Fought 2 Fen Lurkers" and "One slain, one fled. Ann went down".
func (t *table) fightLine(verb string) journal.Wording {
	seen := t.foesSeen()
	sentences := []string{foesFates(seen)}
	for _, member := range t.Members {
		if t.Encounter.Holds(member.ID) {
			sentences = append(sentences, t.describeToll(t.Encounter.TollOf(member.ID)))
		}
	}
	return journal.Wording{Title: verb + " " + describeFoes(seen), Detail: words.Joined(". ", sentences...)}
}

// foesSeen is the fight as the players know it, with each foe's name also without its number.
func (t *table) foesSeen() fight.Encounter {
	seen := t.ForPlayers(t.party).Encounter
	for i, foe := range seen.Foes {
		seen.Foes[i].KindName = words.Shorten(cmp.Or(strings.TrimRight(foe.Name, "0123456789 "), foe.Name), 60)
	}
	return seen
}

// counter counts words, in the order that they first came.
type counter struct {
	order []string
	of    map[string]int
}

func (c *counter) add(word string) {
	if c.of == nil {
		c.of = make(map[string]int)
	}
	if c.of[word] == 0 {
		c.order = append(c.order, word)
	}
	c.of[word]++
}

// describeFoes is "2 Fen Lurkers and a Bridge Ogre".
func describeFoes(seen fight.Encounter) string {
	const mostKinds = 4
	var kinds counter
	var told []string
	for _, foe := range seen.Foes {
		if goesByName(foe) {
			told = append(told, theFoe(foe))
		} else {
			kinds.add(foe.KindName)
		}
	}
	for _, kind := range kinds.order {
		told = append(told, words.Counted(kinds.of[kind], kind))
	}
	if len(told) > mostKinds {
		told = append(told[:mostKinds-1], "others")
	}
	return cmp.Or(words.List(told, "and"), "an unseen foe")
}

// foesFates is "One slain, one fled", "Both slain" or "The ogre fled". Those who still stand are left out.
func foesFates(seen fight.Encounter) string {
	var fates counter
	for i, foe := range seen.Foes {
		switch {
		case foe.Fled:
			fates.add("fled")
		case foe.Left == 0:
			fates.add("slain")
		case !seen.Hostile(fight.Fighter{Foe: fight.FoeID(i + 1)}):
			fates.add("changed sides")
		}
	}
	var told []string
	for _, fate := range fates.order {
		switch count := fates.of[fate]; {
		case count < len(seen.Foes):
			told = append(told, words.Spelled(count)+" "+fate)
		case count == 1:
			told = append(told, theFoe(seen.Foes[0])+words.When(fate == "slain", " was")+" "+fate)
		case count == 2:
			told = append(told, "both "+fate)
		default:
			told = append(told, "all "+fate)
		}
	}
	return words.Capital(strings.Join(told, ", "))
}

func goesByName(foe fight.Foe) bool { return foe.NPC != "" || foe.Unique }

// theFoe is "the ogre", "the Tollkeeper" or "Dame Ursula".
func theFoe(foe fight.Foe) string {
	if !goesByName(foe) {
		return "the " + foe.Noun()
	}
	if title, definite := strings.CutPrefix(foe.ShortName(), "The "); definite {
		return "the " + title
	}
	return foe.ShortName()
}

// describeToll is "Brannoch survived on Valor, with a Sprain", or empty for one who came through on their feet.
func (t *table) describeToll(toll fight.Toll) string {
	name := words.FirstName(t.name(toll.Member))
	var injuries []string
	for _, maiming := range slices.Compact(slices.Clone(toll.Maimings)) {
		injuries = append(injuries, words.Shorten(maiming, 60))
	}
	maimed := words.When(len(injuries) > 0, "was maimed: "+words.List(injuries, "and"))
	var fate string
	switch {
	case toll.Falls > 0 && t.character(toll.Member).Dead:
		return name + " died"
	case toll.Survivals > 0:
		fate = "survived on Valor" + words.When(toll.Survivals > 1, " "+words.Times(toll.Survivals))
	case toll.Falls > 0:
		fate = "went down"
	case maimed == "":
		return ""
	}
	return name + " " + words.Joined(", and ", fate, maimed)
}
