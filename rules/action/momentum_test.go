package action_test

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
)

var (
	combat   = action.StartScene{Scene: ruleset.Combat}
	social   = action.StartScene{Scene: ruleset.Social}
	recovery = action.Earn{For: action.Recovered, Amount: 1}
)

// hero has 18 Vitality, 10 Health, 33 mana and that much Momentum Valor.
func hero(t *testing.T, valor int, traits ...ruleset.TraitID) *seat {
	t.Helper()
	d := level3(traits...)
	d.Valor = character.MomentumValor
	return sit(t, d, "").do(action.SetValor{Points: valor})
}

func buy(id ruleset.PurchaseID, units int) action.Buy { return action.Buy{Purchase: id, Units: units} }

func (s *seat) holds(valor int) *seat {
	s.t.Helper()
	return s.hasValor(valor, 0)
}

func (s *seat) hasHealth(current, maximum int) *seat {
	s.t.Helper()
	equal(s.t, "Health", s.Character.Momentum.Health, character.Store{Now: current, Most: maximum})
	return s
}

func (s *seat) hasActionPoints(points int) *seat {
	s.t.Helper()
	equal(s.t, "action points", s.Character.Momentum.ActionPoints, points)
	return s
}

// offers checks the words of what can be done while play goes on.
func (s *seat) offers(answers ...string) *seat {
	s.t.Helper()
	var offered []string
	for _, answer := range action.Offer(s.rs, s.Sheet).Answers {
		offered = append(offered, answer.Word)
	}
	equal(s.t, "offers", offered, answers)
	return s
}

// tells checks for words in the detail of the latest entry.
func (s *seat) tells(phrase string) *seat {
	s.t.Helper()
	if detail := s.entries[len(s.entries)-1].Detail; !strings.Contains(detail, phrase) {
		s.t.Errorf("%q lacks %q", detail, phrase)
	}
	return s
}

func TestMomentumStartsAt1AndHasNoMaximum(t *testing.T) {
	d := level3()
	d.Valor = character.MomentumValor
	s := sit(t, d, "").holds(1).hasHealth(10, 10).hasBody(18, 18)
	equal(t, "caster", s.Character.Momentum.Caster, character.Mana)
	s.do(action.Earn{For: action.GameNight, Amount: 1}).holds(2).do(action.Earn{For: action.Natural, Amount: 1}).holds(3).
		do(action.Earn{For: action.Award, Amount: 500, Remark: "a turn at disadvantage"}).holds(503).tells("a turn at disadvantage")
	s.refuses(action.Earn{For: action.Award}, action.BadValue)
	s.refuses(action.Earn{For: "luck", Amount: 1}, action.BadValue)
}

func TestTheTwoValorSystemsShareNothing(t *testing.T) {
	for _, a := range []action.Action{
		action.Earn{For: action.Award, Amount: 1}, buy("dash", 0), combat, action.EndScene{IfBegun: true}, action.LongRest{}, action.DeathSave{},
		action.Cast{Circle: 1}, action.SpendResource{Amount: 1}, action.SetHealth{}, action.SetMaxHealth{Points: 1},
		action.SetActionPoints{}, action.SetRoundPoints{}, action.SetCaster{Caster: character.Mana}, action.SetSlots{},
		action.SetThreshold{}, action.SetResource{Name: "Ki", Most: 1},
	} {
		paladin(t).refuses(a, action.DoesNotApply)
		npc(t).refuses(a, action.DoesNotApply)
	}
	s := hero(t, 2).hit(18)
	for _, a := range []action.Action{action.Survive{}, action.PassSave{Save: roll.Dodge}, action.UseAbility{Name: "Leap"}} {
		s.refuses(a, action.DoesNotApply)
	}
	s.do(action.Slay{HitDice: 9}).do(action.WitnessDeath{}).do(action.PassDays{Days: 7, Pace: action.Peace}).do(action.LevelUp{}, 5).holds(2)
	equal(t, "advice on Reserve Valor", s.do(action.Slay{HitDice: 1}).entries[0].Detail, "")
	paladin(t).do(action.SetValor{Points: 2}).do(dodge, 20).hasValor(2, 4)
}

func TestFinishingAnySceneEarns1(t *testing.T) {
	for _, scene := range ruleset.Scenes() {
		s := hero(t, 1).do(action.StartScene{Scene: scene}).holds(1)
		s.refuses(combat, action.DoesNotApply)
		s.do(action.EndScene{}).holds(2).refuses(action.EndScene{}, action.DoesNotApply)
	}
}

func TestDaysAndALongRestEndASceneUnpaid(t *testing.T) {
	for _, rest := range []action.Action{action.PassDays{Days: 1}, action.LongRest{}} {
		hero(t, 1).do(combat).do(action.SetActionPoints{Points: 4}).do(rest).holds(1).hasActionPoints(0).
			refuses(action.EndScene{}, action.DoesNotApply)
	}
}

func TestEachRoundBeginsWithThePlayersOwnActionPoints(t *testing.T) {
	s := hero(t, 1).do(action.SetRoundPoints{Points: 6}).do(combat).hasActionPoints(6)
	for _, left := range []int{1, 9} {
		s.do(action.SetActionPoints{Points: left}).do(action.EndRound{}).hasActionPoints(6)
	}
	s.logs("Round 3 began")
}

func TestANatural1Or20OnALoneD20Earns1(t *testing.T) {
	for face, earned := range map[int]int{1: 1, 2: 0, 19: 0, 20: 1} {
		for _, a := range []action.Action{dodge, action.MakeCheck{On: "str"}, rolling(t, "d20+3"), action.Attack{Weapon: "sword", ArmorClass: 99}} {
			hero(t, 0).arm(false).do(a, face).holds(earned)
		}
		hero(t, 0).hit(28).do(action.DeathSave{}, face).holds(earned)
	}
	hero(t, 0).do(rolling(t, "2d20"), 1, 20).do(rolling(t, "d100"), 20).do(rolling(t, "d6"), 1).do(rolling(t, "2d20kh1"), 1, 7).holds(0).
		do(rolling(t, "2d20kl1"), 1, 7).holds(1)
}

func TestALongRestSetsValorTo1FromAboveOrBelow(t *testing.T) {
	for _, valor := range []int{0, 1, 30} {
		hero(t, valor).do(action.LongRest{}).holds(1)
	}
}

func TestALongRestIsADayThatRestoresAllButHealthAndMana(t *testing.T) {
	s := hero(t, 1, "keen-eye").do(action.Edits{
		action.SetCaster{Caster: character.Threshold}, action.SetThreshold{Rested: 4},
		action.SetSlots{Counts: []int{2}}, action.SetResource{Name: "Ki", Most: 3},
	})
	rested := s.Character.Momentum
	s.do(action.Cast{Circle: 2}).do(action.SetCaster{Caster: character.Wizard}).do(action.Cast{Circle: 1}).
		do(action.SpendResource{Amount: 3}).do(action.SpendSpirit{Amount: 10}).do(action.UseTrait{Trait: "keen-eye"}).hit(23).
		do(action.LongRest{}).hasBody(18, 18).hasHealth(6, 10).hasSpirit(26, 33).do(action.UseTrait{Trait: "keen-eye"})
	rested.Caster, rested.Health.Now = character.Wizard, 6
	equal(t, "slots, threshold and resources", s.Character.Momentum, rested)
	equal(t, "days", s.Character.Calendar.Days, 1)
	hero(t, 1).do(action.LongRest{}).hasHealth(10, 10)
}

func TestSwitchingValorStartsThePoolAnew(t *testing.T) {
	s := paladin(t).do(action.SwitchValor{To: character.MomentumValor}).holds(1).hasHealth(10, 10).
		do(action.SetValor{Points: 30}).do(buy("advantage", 0)).do(action.SwitchValor{To: character.Reserve}).hasValor(4, 4).do(dodge, 11)
	s.refuses(action.SwitchValor{To: character.Reserve}, action.DoesNotApply)
	s.do(action.SwitchValor{To: character.NoValor}).holds(0)
}

func TestSwitchingValorNeitherFellsNorRaises(t *testing.T) {
	hero(t, 1).hit(20).do(action.SwitchValor{To: character.Reserve}).is(sheet.OK).hasBody(1, 18)
	hero(t, 1).hit(28).do(action.SwitchValor{To: character.Reserve}).is(sheet.Incapacitated)
	paladin(t).hit(25).do(action.SwitchValor{To: character.MomentumValor}).is(sheet.Disabled).hasBody(0, 18)
}

func TestTheGMCanStillCallForAMaiming(t *testing.T) {
	s := hero(t, 4).do(dodge, 5).do(buy("advantage", 0)).maim(10, 2, 8).hasInjuries("Sprain", "Lose Left Hand").holds(1)
	s.refuses(buy("reroll", 0), action.DoesNotApply)
	s.do(dodge, 2, 11).logs("Dodge save passed")
}
