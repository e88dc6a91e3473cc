package campaign

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/odds"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// heroCheck is a roll that the hero could make for a move.
type heroCheck struct {
	name   string
	action action.Action
	test   roll.Test
}

// inFaces turns faces of a d20 into those of a test's own die.
func inFaces(faces int, test roll.Test) int { return faces * test.Sides() / roll.D20 }

// bestCheck is the likeliest of a move's skills that the hero has, and of its attributes.
func bestCheck(s sheet.Sheet, rule ruleset.Move) (best heroCheck, rolls bool) {
	var checks []heroCheck
	for _, skill := range kit.Named(s.Skills(), rule.Skills) {
		use := action.UseSkill{Skill: skill.Key()}
		use.Modifier = inFaces(rule.Bonus, use.Test(s))
		if action.Check(s.Rules, s, use) == nil {
			checks = append(checks, heroCheck{skill.Name, use, use.Test(s)})
		}
	}
	for _, attribute := range rule.Attributes {
		check := action.MakeCheck{On: attribute, Circumstances: action.Circumstances{Modifier: rule.Bonus}}
		checks = append(checks, heroCheck{attribute.Name(), check, check.Test(s)})
	}
	chance := -1.0
	for _, check := range checks {
		if passes := odds.PassFor(s.Character, check.test); passes > chance {
			best, chance = check, passes
		}
	}
	return best, len(checks) > 0
}

// cleanly is the harder test that a clean result passes.
func cleanly(rs *ruleset.Ruleset, id ruleset.MoveID, test roll.Test) roll.Test {
	if !rs.Move(id).NoCost {
		test.Modifiers = test.Modifiers.Plus("margin", -inFaces(rs.Solo.CleanBy, test))
	}
	return test
}

// offer describes a move by its rules. Making it rolls its check, if it has one, and then has resolve tell what came of it.
func (t *table) offer(s sheet.Sheet, rule ruleset.Move) Offer {
	offer := Offer{ID: rule.ID, Name: rule.Name, Tile: fixedTiles[rule.ID], grave: rule.ID == ruleset.GiveUp, move: attempt{rule: rule}}
	check, rolls := bestCheck(s, rule)
	if rolls {
		offer.Rolls, offer.move = true, attempt{rule, check.action}
		offer.Clean = odds.PassFor(s.Character, cleanly(s.Rules, rule.ID, check.test))
		offer.AtCost = odds.PassFor(s.Character, check.test) - offer.Clean
	}
	var healing, days string
	if healed := min(healingOf(s, rule.Heals), woundsOf(s)); healed > 0 {
		healing = "heals " + words.Number(healed)
	}
	if ended := kit.Labels(strains(s.Character)); rule.Heals > 0 && ended != nil {
		healing = words.Joined(", ", healing, "ends "+words.List(ended, "and"))
	}
	if rule.Days > 0 {
		days = words.Count(rule.Days, "day")
	}
	danger := words.When(rule.Ticks > 0 && t.tale().Questing(), "the danger grows")
	offer.Note = words.Capital(words.Joined(" · ", check.name, rule.Text, healing, days, danger))
	return offer
}

// attempt begins a move. Without a check, it goes cleanly.
type attempt struct {
	rule  ruleset.Move
	check action.Action
}

func (m attempt) make(t *table) error {
	t.tale().Check = solo.Attempt{Move: m.rule.ID, Name: m.rule.Name, Checked: m.check != nil}
	if m.check == nil {
		t.tale().Check.Outcome = lore.Clean
		return nil
	}
	return t.act(t.hero(), m.check)
}

// noteChecks keeps the outcome of the roll that a move waits for, or of a second try at it.
func (t *table) noteChecks(id MemberID, tests []roll.Test) {
	check := &t.tale().Check
	if check.Move == "" || check.Stands || id != t.hero() || len(tests) == 0 {
		return
	}
	switch test := tests[len(tests)-1]; {
	case !test.Passes():
		check.Outcome = lore.Setback
	case cleanly(t.rules(), check.Move, test).Passes():
		check.Outcome = lore.Clean
	default:
		check.Outcome = lore.Cost
	}
}

// secondTries are the hero's ways to make a failed check again.
func (t *table) secondTries() []action.Answer {
	if check := t.tale().Check; check.Stands || check.Outcome != lore.Setback {
		return nil
	}
	answers := action.Offer(t.rules(), t.sheet(t.hero())).Answers
	return slices.DeleteFunc(answers, func(answer action.Answer) bool { return !answer.Again })
}

func (t *table) secondTryOffers() []Offer {
	offers := []Offer{{Name: "Let it stand", Note: "Take the setback", move: letStand{}}}
	if t.setbackLosesQuest() {
		offers[0].Note = "The quest is lost"
	}
	for _, answer := range t.secondTries() {
		offers = append(offers, Offer{Name: answer.Label, Note: "Roll again", move: Act{t.hero(), answer.Action}})
	}
	return offers
}

// setbackLosesQuest reports that the waiting check is the last chance, or one that a feat must not fail.
func (t *table) setbackLosesQuest() bool {
	move := t.tale().Check.Move
	if move == ruleset.Feat && t.tale().Questing() {
		return t.quest().Climax.Failed == fatalFailures-1 && t.plot().Climax.Kind != lore.Bargain
	}
	return move == ruleset.LastChance
}

type letStand struct{}

func (letStand) make(t *table) error {
	t.tale().Check.Stands = true
	t.take(t.hero(), action.LetStand(t.character(t.hero())))
	return nil
}

// Chances is "45% clean · 25% at a cost", or empty for a move with no roll.
func (o Offer) Chances() string {
	whole := func(chance float64) string { return fmt.Sprintf("%.0f%%", chance*kit.Percentile) }
	switch {
	case !o.Rolls:
		return ""
	case o.ID == attackOffer:
		return whole(o.Clean) + " to hit"
	case o.AtCost == 0:
		return whole(o.Clean) + " to pass"
	}
	return whole(o.Clean) + " clean · " + whole(o.AtCost) + " at a cost"
}
