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

// firstAnswer settles an open question of one of some members, or stands up one who can pay for it. It is nil if there is neither.
func (t *table) firstAnswer(members []MemberID) Move {
	for _, id := range members {
		if !t.asked(id) && t.stands(id) {
			continue
		}
		s := t.sheet(id)
		answers := action.Ask(s.Rules, s).Answers
		if !t.asked(id) {
			answers = t.waysUp(id)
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
	on    fight.Picked
	// chance is that of its working, and damage is an attack's.
	chance float64
	damage string
	usable action.Usable
}

func (o option) attacks() bool { return o.damage != "" || !o.usable.Use.Damage.IsZero() }

// as is the option once the rules have been asked about it.
func (o option) as(usable action.Usable) option {
	if usable.Rolls {
		o.worth, o.chance = o.worth*usable.Chance, usable.Chance
	}
	o.usable = usable
	return o
}

// membersMove is the best that the member whose turn it is can do, or nil.
func (t *table) membersMove() Move {
	self := t.Encounter.Turn
	if t.character(self.Member).Dying() {
		return Act{self.Member, action.DeathSave{}}
	}
	if t.isUp(self) {
		for _, best := range t.options(t.sheet(self.Member), t.targetsOf(self), 1) {
			return best.move
		}
	}
	return nil
}

// targetsOf has the weakest opponent first, but the helpless can wait.
func (t *table) targetsOf(self fight.Fighter) fight.Picked {
	targets := t.opponentsOf(self)
	slices.SortStableFunc(targets, func(a, b fight.Fighter) int {
		return cmp.Or(cmp.Compare(t.disabling(a), t.disabling(b)), cmp.Compare(t.Encounter.Foe(a.Foe).Left, t.Encounter.Foe(b.Foe).Left))
	})
	return targets
}

// options are the best few that the member whose turn it is has, the best first.
func (t *table) options(s sheet.Sheet, targets fight.Picked, most int) (best []option) {
	if len(targets) == 0 {
		return nil
	}
	least := 0.0
	for _, pin := range action.Repertoire(s) {
		row, _ := s.Row(pin)
		one := t.weigh(s, row, targets)
		// Asking the rules is the slow part, so it waits for one that could be among the best.
		if one.worth <= least {
			continue
		}
		if one = one.as(action.UsableOf(s.Rules, s, pin)); one.usable.Refusal != nil || one.worth <= least {
			continue
		}
		best = append(best, one)
		slices.SortStableFunc(best, func(a, b option) int { return cmp.Compare(b.worth, a.worth) })
		if len(best) >= most {
			best, least = best[:most], best[most-1].worth
		}
	}
	return best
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
		return option{
			move: Attack{By: self, At: targets[0], Weapon: row.Key()}, worth: strike.Chance() * damage,
			on: targets[:1], chance: s.Character.AsNextRoll(strike).Chance(), damage: kit.DescribeDamage(strike.AllDamage()),
		}
	case kit.Power:
		if row.Cost.Valor > 0 && row.Cost.Valor >= s.Character.Valor.Points {
			return option{}
		}
		on, worth := t.weighUse(row.Use, targets)
		return option{move: Act{self.Member, action.UsePower{Power: row.Key(), Targets: on.Targets()}}, worth: worth, on: on, chance: 1}
	case kit.Item:
		on, worth := t.weighUse(row.Use, targets)
		return option{move: Act{self.Member, action.UseItem{Item: row.Key(), Targets: on.Targets()}}, worth: worth, on: on, chance: 1}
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
		targets = slices.DeleteFunc(slices.Clone(targets), func(target fight.Fighter) bool { return t.spares(use, target.Foe) })
		if len(targets) == 0 {
			return nil, 0
		}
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
