package cli

import (
	"errors"
	"fmt"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

var gmVerbs = []verb{
	act("switch-valor reserve|momentum|none", func(a *arguments) action.Action {
		return action.SwitchValor{To: name(a, "kind of Valor", character.ValorSystems())}
	}),
	act("grant TRAIT [OPTION]", func(a *arguments) action.Action {
		trait := name(a, "trait", a.rs.TraitIDs())
		return action.GrantTrait{Trait: trait, Option: optionalName(a, "option", a.rs.Trait(trait).OptionIDs())}
	}),
	act("remove-trait TRAIT", func(a *arguments) action.Action {
		return action.RemoveTrait{Trait: name(a, "trait", a.rs.TraitIDs())}
	}),
	act("inflict MAIMING", func(a *arguments) action.Action {
		return action.Inflict{Injury: name(a, "maiming", a.rs.MaimingIDs())}
	}),
	act("remove-injury MAIMING [ATTRIBUTE]", func(a *arguments) action.Action {
		return action.RemoveInjury{Injury: name(a, "maiming", a.rs.MaimingIDs()), From: a.optionalAttribute()}
	}),
	act("adjust NUMBER AMOUNT LABEL", func(a *arguments) action.Action {
		return action.Adjust{Adjustment: character.Adjustment{
			On: a.stat("number called", a.rs.Adjustable()), Amount: a.number(), Label: a.text(),
		}}
	}),
	// Adjustments are numbered from 1, as show lists them.
	act("unadjust N", func(a *arguments) action.Action { return action.Unadjust{Index: a.number() - 1} }),
	act("house-rules FILE|none", readHouseRules),
	act("rules standard|gaianar|dragoons", readRuleSet),
	plain("revive", action.Revive{}),
}

func readCorrection(a *arguments) action.Action {
	var correct action.Correct
	scores := make(map[kit.Attribute]int)
	option(a, "race", &correct.Race, matching("race", a.rs.RaceIDs()))
	option(a, "former-race", &correct.FormerRace, matching("former race", a.rs.FormerRaceIDs()))
	option(a, "construct", &correct.Construct, matching("kind of Construct", character.Constructs()))
	option(a, "class", &correct.Class, matching("class", a.rs.ClassIDs()))
	option(a, "second-class", &correct.SecondClass, matching("class", a.rs.ClassIDs()))
	option(a, "hand", &correct.Hand, matching("handedness", character.Handedness()))
	option(a, "empathy", &correct.Empathy, func(typed string) (*int, error) {
		empathy, err := words.ParseNumber(typed)
		return &empathy, err
	})
	for _, attribute := range kit.Attributes() {
		if key := string(attribute); a.has(key) {
			var score int
			option(a, key, &score, words.ParseNumber)
			scores[attribute], correct.Scores = score, scores
		}
	}
	if a.has("level") != a.has("roll") {
		a.fail(errors.New("a level's roll is corrected with both level=N and roll=FACE"))
	}
	option(a, "level", &correct.Level, parseCount)
	option(a, "roll", &correct.Face, parseCount)
	if len(a.rest) > 0 {
		a.fail(fmt.Errorf("correct takes race, former-race, construct, class, second-class, hand, empathy, an attribute such as faith, and level with roll, not %s", words.Quote(a.rest[0])))
	}
	return correct
}
