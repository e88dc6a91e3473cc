package cli

import (
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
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
			On: a.stat("number called", ruleset.Adjustable()), Amount: a.number(), Label: a.text(),
		}}
	}),
	// Adjustments are numbered from 1, as show lists them.
	act("unadjust N", func(a *arguments) action.Action { return action.Unadjust{Index: a.number() - 1} }),
	act("house-rules FILE|none", readHouseRules),
	plain("revive", action.Revive{}),
}
