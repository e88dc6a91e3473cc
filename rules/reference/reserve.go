package reference

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/odds"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func reserveValor(s switches) Topic {
	uses := newTable("Use", "How")
	uses.add("Pass a Dodge or Health save", "In place of the roll, or once it has failed.")
	uses.add("Roll an Aura save again", "Only once, and the new result stands.")
	uses.addNoted("You name the ability, and its price is always 1.", "Use a class's Valor ability", "Thieves and dragoons have them.")
	uses.add("Survive", "With no hit points left. Only this use can end in a maiming.")
	gains := newTable("Occasion", "Valor")
	peace := fmt.Sprintf("%d days of unbroken peace, such as revelry, riding, or study other than the occult", character.Week)
	gains.addNoted("Every complete week pays, and days in bed count as peaceful.", peace, "1")
	gains.add("Personally killing a foe whose hit dice exceed your level", "1")
	gains.add("Witnessing the death of another player character", "1")
	gains.add("Gaining a level", "All")
	return Topic{Title: "Reserve Valor", Game: dragoons, Passages: []Passage{
		rule("Valor belongs to player characters, never to NPCs. Your pool holds a point for each level, and an extra one if you are right-handed."),
		ruling("The pool begins full and cannot overflow. “Reserve” is our name for this scarce kind of Valor."),
		s.ambidextrous, s.lostHand,
		rule("Spend one point to do any of these.").with(uses),
		ruling("Not even a retake follows the second roll of an Aura save."),
		rule("Regain Valor on these occasions.").with(gains),
		rule("The peace is broken by violence or danger, and by any save, skill check or attack."),
		ruling("Days of peace and days in bed need not be taken in one stretch: they accumulate until the peace is broken. Ordinary days neither add to a count nor restart it."),
	}}
}

func surviving(rs *ruleset.Ruleset) Topic {
	table := newTable("Survival this level", "Die")
	for i, sides := range rs.SurvivalDice {
		count := words.Number(i + 1)
		if i == len(rs.SurvivalDice)-1 {
			count += " and later"
		}
		table.add(count, die(sides))
	}
	return Topic{Title: "Surviving", Game: dragoons, Passages: []Passage{
		rule("With no hit points left, spend 1 Reserve Valor and roll the survival die. That is your new hit points, no matter how far you fell, and the GM narrates the escape."),
		rule("The die changes with each use, and starts over only with a new level.").with(table),
		rule("Next roll a Health save, at −1 for each point now missing from your Valor. If it fails you are still alive, but roll on the Maiming table."),
		ruling("One more point of Valor passes that save, as it would any other Health save."),
		rule("The die can leave you above your maximum. You keep the surplus while the danger lasts, which after a sprung trap is no time at all."),
		ruling("A danger starts with surviving, and ends with “Safe now” or with days passing. Lost surplus cannot be healed. If your maximum drops in a danger, your hit points follow only afterward."),
		ruling("While incapacitated you can choose to survive at any time, and the game does not wait. A killing blow does wait, if you have Valor to spend."),
		ruling("A Construct gets up with 1 structural point in place of a roll, then saves like anyone else. A maiming that would lower maximum hit points lowers its structural points."),
	}}
}

const handNote = "A hand is cured as an eye is, and its loss has no modifier."

var maimingNotes = map[ruleset.MaimingID]string{
	"internal-injury": "Leave Death Magic out of the maximum when you work out the loss, which remains after those points return.",
	"lose-left-hand":  handNote,
	"lose-right-hand": handNote,
}

func maiming(rs *ruleset.Ruleset, s switches, odds string) Topic {
	table := newTable(die(len(rs.Maimings)), "Result", "Effect", "Cured by")
	for _, row := range rs.Maimings {
		table.addNoted(maimingNotes[row.ID], words.Number(row.Row), row.Name, maimingEffect(row), cures(row))
	}
	return Topic{Title: "Maiming", Game: dragoons, Passages: []Passage{
		rule("Roll here when the save after surviving fails.").with(table),
		rule("An eyepatch costs 1 silver."),
		ruling("You can always get a patch. A larger coin is changed to pay for it, and what your purse cannot cover becomes a debt."),
		ruling("Each die sees the injuries from the one before, so a single maiming can take both eyes, but not the same hand twice."),
		s.nestedTens,
		ruling("Only the point that paid for survival is ever refunded, and the survival die shrinks all the same. A roll that the GM orders refunds nothing."),
		ruling("An injury that is not rerolled can be suffered many times over. A lucky result removes none."),
		ruling("A single week in bed ends every injury that rest can cure. A cure returns what the injury took and no more; a maximum that rises again still has to be healed up to."),
		rule("One cure restores one eye or both."),
		ruling("Of several like injuries, the oldest is cured unless you pick another."),
		ruling("The penalty for blindness stands in place of that for one eye, and an eyepatch does not ease it."),
		ruling(odds),
	}}
}

func maimingEffect(row ruleset.Maiming) string {
	parts := []string{row.Text}
	if !row.Drain.IsZero() {
		parts = append(parts, row.Drain.String()+" off maximum hit points, leaving at least 1.")
	}
	if len(row.Choose) > 0 {
		parts = append(parts, "−1 to your pick of "+words.List(each(row.Choose, kit.Stat.Name), "or")+".")
	}
	if row.MoreRolls > 0 {
		parts = append(parts, "Take "+words.Count(row.MoreRolls, "more roll")+", and keep the Valor that you spent.")
	}
	parts = append(parts, row.Patched.Text)
	if form := row.AtLimit; form.Name != "" {
		parts = append(parts, fmt.Sprintf("%s, if suffered %s. %s", form.Name, times(row.Limit), form.Text))
	}
	if row.Limit > 0 {
		parts = append(parts, "Rerolled if already suffered "+times(row.Limit)+".")
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 && row.Brief != "" {
		return words.Capital(row.Brief) + "."
	}
	return cmp.Or(strings.Join(parts, "\n"), blank)
}

func times(n int) string {
	return cmp.Or(map[int]string{1: "once", 2: "twice"}[n], words.Count(n, "time"))
}

func cures(row ruleset.Maiming) string {
	names := each(row.Cures, ruleset.Cure.Name)
	plain, empowered := slices.Index(row.Cures, ruleset.Regeneration), slices.Index(row.Cures, ruleset.EmpoweredRegeneration)
	if plain >= 0 && empowered >= 0 {
		names[plain] = "any Regeneration"
		names = slices.Delete(names, empowered, empowered+1)
	}
	return cmp.Or(words.Capital(words.List(names, "or")), blank)
}

func maimingOdds(rs *ruleset.Ruleset) string {
	chances, err := odds.Maimings(rs, character.Character{})
	if err != nil {
		return "This table has too many combinations for its odds to be worked out."
	}
	return fmt.Sprintf("Played this way, someone uninjured leaves the table unharmed %s of the time, blind %s, and with neither hand %s.",
		words.Percent(chances.NoInjury), words.Percent(chances.Blind), words.Percent(chances.BothHands))
}
