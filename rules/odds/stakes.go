package odds

import (
	"fmt"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Stakes says what rides on a character's open question or offer, before the player decides.
// What depends on the Maiming table is left unsaid if its odds are nil.
func Stakes(s sheet.Sheet, table *Maiming) string {
	c, pending := s.Character, s.Character.Pending()
	allowed := func(a action.Action) bool { return action.Check(s.Rules, s, a) == nil }
	switch {
	case pending.Kind == character.RollTest && pending.Test.Target > 0 && len(pending.Dice) == 0:
		return fmt.Sprintf("It succeeds %s of the time.", words.Percent(PassFor(c, pending.Test)))
	case pending.Kind == character.HeldBlow:
		return fmt.Sprintf("A new roll would miss %s of the time.", words.Percent(1-Pass(pending.Test)))
	case pending.Kind == character.FailedSave && !pending.Test.Survival:
		rerolls := slices.ContainsFunc(action.Ask(s.Rules, s).Answers, func(a action.Answer) bool { return a.Again && allowed(a.Action) })
		chance := fmt.Sprintf("A new roll would pass %s of the time.", words.Percent(PassFor(c, pending.Test)))
		return words.Joined(" ", action.Stake(c), words.When(rerolls, chance))
	case pending.Kind == character.FailedSave && table != nil:
		return fmt.Sprintf("A roll on the Maiming table leaves you unhurt %s of the time.", words.Percent(table.NoInjury))
	case pending.Needs == 0 && table != nil && allowed(action.Survive{}):
		survival := Surviving(s, *table)
		return fmt.Sprintf("The %s that follows passes %s of the time. With no more Valor spent, you end up maimed %s of the time.",
			s.Save(roll.Health).Name(), words.Percent(survival.PassSave), words.Percent(survival.Injured))
	case allowed(action.DeathSave{}):
		return fmt.Sprintf("Left to the dice, you pull through %s of the time.", words.Percent(Stabilizing(s)))
	}
	return ""
}
