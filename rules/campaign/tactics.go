package campaign

import (
	"cmp"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
)

// These are the choices of a plain, careful player, for a fight that is played out with nobody at the table.

// firstAnswer settles any member's open question, or stands up one who can pay for it. It is nil if there is neither.
func (t *table) firstAnswer() Move {
	for _, id := range t.present() {
		if !t.asked(id) && t.stands(id) {
			continue
		}
		s := t.sheet(id)
		answers := action.Ask(s.Rules, s).Answers
		if !t.asked(id) {
			answers = slices.DeleteFunc(action.Offer(s.Rules, s).Answers, func(a action.Answer) bool { return !a.Valorous || a.Again })
		}
		for _, answer := range answers {
			if (!answer.Valorous || worthValor(s)) && action.Check(s.Rules, s, answer.Action) == nil {
				return Act{id, answer.Action}
			}
		}
	}
	return nil
}

// worthValor keeps the last point for surviving, and the others for a maiming, a lost turn or a bad moment.
func worthValor(s sheet.Sheet) bool {
	c := s.Character
	if s.Status != sheet.OK {
		return true
	}
	disables := func(task character.Task) bool { return task.Using != nil && takesOut(task.Using.Use.Condition) }
	return c.Valor.Points > 1 && (c.Pending().Test.Survival || slices.ContainsFunc(c.Agenda, disables) || shareLeft(s) <= 0.5)
}

func takesOut(condition *kit.Condition) bool {
	return condition != nil && (condition.Helpless || condition.Turncoat)
}

// shareLeft is how much of their points a character has.
func shareLeft(s sheet.Sheet) float64 {
	left, most := 0, 0
	for _, pool := range valor.Describe(s).Body {
		left, most = left+pool.Current, most+pool.Max.Total()
	}
	return float64(left) / float64(max(1, most))
}

// option is a way to spend a turn. Its worth is in points of damage.
type option struct {
	move  Move
	worth float64
}

// membersMove is the best that the member whose turn it is can do, or nil.
func (t *table) membersMove() Move {
	self := t.Encounter.Turn
	if t.character(self.Member).Dying() {
		return Act{self.Member, action.DeathSave{}}
	}
	targets := t.opponentsOf(self)
	if len(targets) == 0 || !t.isUp(self) {
		return nil
	}
	// The weakest comes first, but the helpless can wait.
	slices.SortStableFunc(targets, func(a, b fight.Fighter) int {
		return cmp.Or(cmp.Compare(t.disabling(a), t.disabling(b)), cmp.Compare(t.Encounter.Foe(a.Foe).Left, t.Encounter.Foe(b.Foe).Left))
	})
	s, best := t.sheet(self.Member), option{}
	for _, pin := range action.Repertoire(s) {
		row, _ := s.Row(pin)
		one := t.weigh(s, row, targets)
		// Asking the rules is the slow part, so it waits for one that could be the best.
		if one.worth <= best.worth {
			continue
		}
		usable := action.UsableOf(s.Rules, s, pin)
		if usable.Rolls {
			one.worth *= usable.Chance
		}
		if usable.Refusal == nil && one.worth > best.worth {
			best = one
		}
	}
	return best.move
}

func (t *table) disabling(fighter fight.Fighter) string {
	return kit.Disabling(t.conditionsOf(fighter))
}

func (t *table) weigh(s sheet.Sheet, held kit.Thing, targets fight.Picked) option {
	self := t.Encounter.Turn
	switch row := held.(type) {
	case kit.Attack:
		strike := s.Strike(row)
		strike.Target = t.armorOf(targets[0])
		damage := max(1, strike.Damage.Middle()+float64(strike.DamageModifiers.Total()))
		return option{Attack{By: self, At: targets[0], Weapon: row.Key()}, strike.Chance() * damage}
	case kit.Power:
		if row.Cost.Valor > 0 && row.Cost.Valor >= s.Character.Valor.Points {
			return option{}
		}
		on, worth := t.weighUse(row.Use, targets)
		return option{Act{self.Member, action.UsePower{Power: row.Key(), Targets: on.Targets()}}, worth}
	case kit.Item:
		on, worth := t.weighUse(row.Use, targets)
		return option{Act{self.Member, action.UseItem{Item: row.Key(), Targets: on.Targets()}}, worth}
	}
	return option{}
}

// weighUse says on whom a power or an item would go. Half of all saves are taken to pass.
func (t *table) weighUse(use kit.Use, targets fight.Picked) (on fight.Picked, worth float64) {
	// Healing one in need comes before most attacks, and a lesser condition after most.
	const healing, lesserCondition = 3, 1.5
	self, condition := t.Encounter.Turn, use.Condition
	switch {
	case !use.Damage.IsZero():
		on, worth = caughtBy(use, targets, 0), use.Damage.Middle()
		if use.Save != "" {
			worth = (worth + float64(use.DamageAfterSave(int(worth)))) / 2
		}
		return on, worth * float64(len(on))
	case !use.Heal.IsZero():
		on = t.mostInNeed()
		return on, healing * use.Heal.Middle() * float64(len(on))
	case condition == nil:
		return nil, 0
	case use.Save == "" && !condition.Harms():
		on, worth = fight.Picked{self}, lesserCondition
	case takesOut(condition):
		on, worth = targets[:1], float64(t.Encounter.Foe(targets[0].Foe).Left)/2
	default:
		on, worth = targets[:1], lesserCondition
	}
	if kit.Index(t.conditionsOf(on[0]), condition.Name) >= 0 {
		return nil, 0
	}
	return on, worth
}

// mostInNeed is the friend with the least left, if that is under a third and healing would help.
func (t *table) mostInNeed() (friend fight.Picked) {
	least := 1.0 / 3
	for _, id := range t.present() {
		fighter := fight.Fighter{Member: id}
		if t.character(id).IsConstruct() || t.Encounter.Hostile(fighter) != t.Encounter.Hostile(t.Encounter.Turn) {
			continue
		}
		if share := shareLeft(t.sheet(id)); share < least {
			friend, least = fight.Picked{fighter}, share
		}
	}
	return friend
}
