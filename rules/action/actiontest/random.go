package actiontest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/tally"
)

// Random makes the moves of a career, the same ones for the same seed.
type Random struct{ *rand.Rand }

// Seeded starts a Random.
func Seeded(seed uint64) Random { return Random{rand.New(rand.NewPCG(seed, 0))} }

func pick[T any](r Random, from ...T) T { return from[r.IntN(len(from))] }

// Dice either roll or wait for the player.
func (r Random) Dice() dice.Source {
	return pick[dice.Source](r, dice.Seeded(r.Uint64()), dice.Seeded(r.Uint64()), dice.ByHand{})
}

// Draft is a finished draft with that kind of Valor. One in four is a Construct.
func (r Random) Draft(t testing.TB, rs *ruleset.Ruleset, valor character.ValorSystem) creation.Draft {
	t.Helper()
	d := creation.New()
	d.Level, d.Valor, d.Caster, d.Slots = pick(r, 1, 1, 2, 5, 49), valor, pick(r, character.Casters()...), []int{3, 2}
	d.Outfitted = r.IntN(2) == 0
	if r.IntN(4) == 0 {
		d.Race = "construct"
	}
	for range r.IntN(12) {
		d.ToggleTrait(rs, pick(r, rs.TraitIDs()...))
	}
	if err := d.RollRest(rs, nil, dice.Seeded(r.Uint64())); err != nil {
		t.Fatal(err)
	}
	return d
}

// Action often answers an open question or takes up an offer. Otherwise it is
// any action at all, which may well be refused.
func (r Random) Action(rs *ruleset.Ruleset, s sheet.Sheet) action.Action {
	question, offer := action.Ask(rs, s), action.Offer(rs, s)
	switch likely := r.IntN(4) > 0; {
	case question.TakesTotal && question.Die.Sides == roll.D20 && s.Character.Pending().Kind == character.RollTest && r.IntN(4) == 0:
		return action.Total{Sum: r.IntN(30), Natural: pick(r, 0, 0, 1, roll.D20)}
	case likely && question.Kind == action.AskRoll && r.IntN(5) > 0:
		return action.Face{Face: 1 + r.IntN(question.Die.Sides)}
	case likely && question.Kind == action.AskFailedSave && r.IntN(4) == 0:
		return action.Told{Again: question.Answers[0].Action, Verdict: pick(r, roll.Passed, roll.Failed)}
	case likely && len(question.Answers) > 0:
		return pick(r, question.Answers...).Action
	case likely && len(offer.Answers) > 0 && (s.Character.Dead || r.IntN(2) == 0):
		return pick(r, offer.Answers...).Action
	}
	n, trait, injury := r.IntN(14)-1, pick(r, rs.TraitIDs()...), pick(r, rs.MaimingIDs()...)
	if len(s.Traits) > 0 {
		trait = pick(r, s.Traits...).ID
	}
	if len(s.Injuries) > 0 {
		injury = pick(r, s.Injuries...).ID
	}
	all := slices.Concat(r.playActions(rs, n, injury), r.rolls(rs, n, trait), r.edits(rs, n), r.powers(rs, n, trait, injury), r.kit(rs, s, n))
	if momentum := r.momentum(rs, n); s.Character.HasMomentum() || r.IntN(10) == 0 {
		all = slices.Concat(all, momentum, momentum)
	}
	return pick(r, all...)
}

func (r Random) playActions(rs *ruleset.Ruleset, n int, injury ruleset.MaimingID) []action.Action {
	return []action.Action{
		action.Damage{Amount: n}, action.Damage{Amount: 3 * n, Wound: pick(r, action.Wounds()...)}, action.Damage{Amount: 999},
		action.Damage{Amount: 2 * n}, action.Heal{Amount: n}, action.Repair{Amount: n}, action.EndRound{}, action.EndDanger{},
		action.RollPoints{For: pick(r, action.PointsChanges()...), Dice: rs.Classes[0].HitDie},
		action.Survive{}, action.PassSave{Save: pick(r, roll.Saves()...)}, action.UseAbility{Name: "Leap"},
		action.Spend{}, action.Accept{}, action.Choose{Attribute: pick(r, kit.Attributes()...)}, action.Face{Face: n},
		action.Slay{HitDice: n}, action.WitnessDeath{}, action.Maim{}, action.Maim{},
		action.Cure{Injury: injury, By: pick(r, ruleset.Spells()...)}, action.Eyepatch{},
		action.PassDays{Days: n, Pace: pick(r, action.Ordinary, action.Peace, action.BedRest)},
		action.Attacked{Roll: roll.Test{Title: "Ogre", Modifiers: tally.Of("attack bonus", n), Damage: rs.Classes[0].HitDie, Carries: pick(r, rs.Powers...).Use}},
		action.Rest{Days: n, Pace: pick(r, action.Ordinary, action.BedRest)},
		action.LevelUp{}, action.LevelUp{Class: pick(r, rs.ClassIDs()[:2]...)},
		action.SpendSpirit{Amount: n}, action.RecoverSpirit{Amount: n}, action.Ensoul{},
	}
}

func (r Random) weapon() kit.ID { return pick[kit.ID](r, "sword", "bow") }

func (r Random) rolls(rs *ruleset.Ruleset, n int, trait ruleset.TraitID) []action.Action {
	circumstances := action.Circumstances{
		Modifier: n - 5, Ticks: pick(r, nil, nil, []ruleset.TraitID{trait}), Edge: pick(r, append(kit.Edges(), "")...), Bonus: pick(r, dice.Expr{}, rs.Classes[0].HitDie),
	}
	d20, _ := dice.Parse("d20+1")
	return []action.Action{
		action.Save{Save: pick(r, roll.SavesOf(rs)...)}, action.SpendPool{Pool: "bms", Points: float64(n) / 2, Regain: n%3 == 0},
		action.Save{Save: roll.Aura, Target: n, Verdict: pick(r, "", roll.Failed), Circumstances: circumstances},
		action.MakeCheck{On: pick(r, append(sheet.Checkable(), "willpower")...), Target: pick(r, 0, 3*n), Circumstances: circumstances},
		action.Attack{Weapon: r.weapon(), ArmorClass: 2 * n}, action.Attack{Weapon: r.weapon(), Circumstances: action.Circumstances{Modifier: -n, Extra: pick(r, rs.Powers...).Use.Damage}},
		action.Roll{Expression: pick(r, d20, rs.Methods[0].Dice)}, action.Retake{Trait: trait}, action.UseTrait{Trait: trait},
	}
}

func (r Random) edits(rs *ruleset.Ruleset, n int) []action.Action {
	weapon := kit.Attack{Name: string(r.weapon()), Missile: n%2 == 0, Bonus: n - 3, Damage: pick(r, rs.Classes...).HitDie}
	weapon.Use, weapon.ActionPoints = pick(r, rs.Powers...).Use, n/4
	text := pick(r, "", "Rope\nA lantern")
	return []action.Action{
		action.SetAttribute{Attribute: pick(r, kit.Attributes()...), Score: 2*n + 1},
		action.SetSaveTarget{Save: pick(r, roll.SavesOf(rs)...), Target: n}, action.SetSpirit{Points: n}, action.SetValor{Points: n / 3},
		action.SetHitPoints{Points: 3*n - 20}, action.Edits{action.SetHitPoints{Points: -n}, action.SetValor{}},
		action.SetRow{Row: weapon}, action.SetRow{Row: weapon, Replaces: pick(r, "", r.weapon())},
		action.RemoveRow{Pin: character.Pin{Kind: character.WeaponRow, ID: r.weapon()}}, action.SetTally{Tally: pick(r, action.Tallies()...), Value: n},
		action.Edits{action.SetNotes{Notes: text}, action.SetGear{Gear: text}, action.SetBackground{Background: text}},
		action.SetPortrait{Portrait: pick[character.PortraitID](r, "", "0123456789abcdef")},
		action.Edits{action.SetName{Name: "Wren"}, action.SetOrientation{Orientation: "asexual"}, action.SetPrivateOrientation{Private: n > 5}},
	}
}

func (r Random) powers(rs *ruleset.Ruleset, n int, trait ruleset.TraitID, injury ruleset.MaimingID) []action.Action {
	on := pick(r, pick(r, kit.Adjustable()...), pick(r, kit.MaxHitPoints, kit.MaxSpiritPoints, kit.MaxValor, kit.Resistance))
	return []action.Action{
		action.GrantTrait{Trait: pick(r, rs.TraitIDs()...)}, action.RemoveTrait{Trait: trait},
		action.Inflict{Injury: pick(r, rs.MaimingIDs()...)}, action.RemoveInjury{Injury: injury},
		action.Adjust{Adjustment: character.Adjustment{On: on, Amount: 5*n - 30, Label: "A spell"}}, action.Unadjust{Index: n / 6},
		action.SwitchValor{To: pick(r, character.Reserve, character.MomentumValor, pick(r, character.ValorSystems()...))}, action.Revive{},
		action.SetHouseRules{Rules: rs},
	}
}

func (r Random) momentum(rs *ruleset.Ruleset, n int) []action.Action {
	all := []action.Action{
		action.Earn{For: pick(r, action.Merits()...), Amount: n}, action.Earn{For: action.Award, Amount: 20},
		action.StartScene{Scene: pick(r, ruleset.Scenes()...)}, action.EndScene{}, action.LongRest{}, action.DeathSave{},
		action.Cast{Circle: n / 4}, action.SpendResource{Name: "Ki", Amount: n / 3},
		action.SetResource{Name: pick(r, "Ki", "Ki", "Battle Dice"), Most: n},
		action.SetHealth{Points: n}, action.SetMaxHealth{Points: n}, action.SetActionPoints{Points: n},
		pick[action.Action](r, action.SetCaster{Caster: pick(r, character.Casters()...)}, action.SetSlots{Counts: []int{n, 0, n / 2}}),
		pick[action.Action](r, action.SetThreshold{Rested: n}, action.SetRoundPoints{Points: n}),
	}
	for _, id := range rs.PurchaseIDs() {
		all = append(all, action.Buy{Purchase: id, Units: pick(r, 0, 0, n/3)})
	}
	return all
}
