package cli

import (
	"unbowed/rules/action"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

var momentumVerbs = []verb{
	act("scene combat|challenge|social", func(a *arguments) action.Action {
		return action.StartScene{Scene: name(a, "kind of scene", ruleset.Scenes())}
	}),
	plain("end-scene", action.EndScene{}),
	plain("long-rest", action.LongRest{}),
	plain("death-save", action.DeathSave{}),
	act("cast CIRCLE", func(a *arguments) action.Action { return action.Cast{Circle: a.number()} }),
	act("resource MAX NAME", func(a *arguments) action.Action {
		return action.SetResource{Most: a.number(), Name: a.resourceName(a.text())}
	}),
	act("spend-resource N [NAME]", func(a *arguments) action.Action {
		return action.SpendResource{Amount: a.number(), Name: a.resourceName(a.optionalText())}
	}),
	act("earn game-night|natural|recovered|award [N [REMARK]]", func(a *arguments) action.Action {
		earn := action.Earn{For: name(a, "way to earn Valor called", action.Merits()), Amount: 1}
		if len(a.rest) > 0 {
			earn.Amount, earn.Remark = a.number(), a.optionalText()
		}
		return earn
	}),
	act("buy OPTION [N] [NAME] [passed|failed]", readPurchase),
}

func readPurchase(a *arguments) action.Action {
	buy := action.Buy{Purchase: name(a, "purchase", a.rs.PurchaseIDs())}
	var verdict roll.Verdict
	if a.rs.Purchase(buy.Purchase).Gives == ruleset.Reroll {
		verdict = a.lastVerdict()
	}
	named := a.rs.Purchase(buy.Purchase).Gives == ruleset.Resource
	if len(a.rest) > 0 {
		if _, err := words.ParseNumber(a.rest[0]); err == nil || !named {
			buy.Units = read(a, parseCount)
		}
	}
	if named {
		buy.Resource = a.resourceName(a.optionalText())
	}
	return told(buy, verdict)
}

func (a *arguments) resourceName(typed string) string {
	typed, resources := typed, a.c.Momentum.Resources
	if i := indexOfName(resources, typed); i >= 0 {
		return resources[i].Name
	}
	return typed
}
