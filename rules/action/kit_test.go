package action_test

import (
	"fmt"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func diceOf(typed string) dice.Expr {
	expression, err := dice.Parse(typed)
	if err != nil {
		panic(err)
	}
	return expression
}

// has and takes give an item the id of its name, for a test to point to.
func (s *seat) has(rows ...kit.Thing) *seat {
	s.t.Helper()
	for _, row := range rows {
		if item, is := row.(kit.Item); is {
			item.ID = item.Key()
			row = item
		}
		s.do(action.SetRow{Row: row})
	}
	return s
}

func (s *seat) takes(pasted string) *seat {
	s.t.Helper()
	items := s.rs.ReadItems(pasted)
	for i := range items {
		items[i].ID = items[i].Key()
	}
	return s.do(action.AddItems{Items: items})
}

func (s *seat) carries(lines ...string) *seat {
	s.t.Helper()
	equal(s.t, "gear", s.Character.Items.Lines(), lines)
	return s
}

func (s *seat) under(conditions ...string) *seat {
	s.t.Helper()
	equal(s.t, "conditions", kit.Labels(s.Character.Conditions), conditions)
	return s
}

func caster(t *testing.T, kind character.Caster) *seat {
	t.Helper()
	d := level3()
	d.Valor, d.Caster, d.Slots = character.MomentumValor, kind, []int{1}
	return sit(t, d, "")
}

func TestAnItemCountsOnceWhileWornAndItsGoingCutsThePoints(t *testing.T) {
	ring := kit.Item{Name: "Ring", Quantity: 2, Weight: 0.25, Effects: []kit.Effect{{On: kit.MaxHitPoints, Add: 5}}}
	s := paladin(t).has(ring).hasBody(18, 18).do(action.MoveItem{Item: "ring", Place: kit.Worn}).hasBody(18, 23)
	equal(t, "the last part", s.Body.Max[len(s.Body.Max)-1].Source, "Ring")
	equal(t, "load", s.Load(), 0.5)
	s.do(action.Heal{Amount: 9}).hasBody(23, 23).do(action.MoveItem{Item: "ring", Place: kit.Stored}).hasBody(18, 18)
	equal(t, "stored load", s.Load(), 0.0)
}

func TestAPotionWaitsForRealDiceAndRaisesOneWhoIsDown(t *testing.T) {
	s := paladin(t).takes("Healing potion").hit(20).is(sheet.Incapacitated)
	s.do(action.UseItem{Item: "healing-potion"}, 1).awaits(4).do(action.Face{Face: 3}).hasBody(4, 18).carries("Healing potion x0")
	s.refuses(action.UseItem{Item: "healing-potion"}, action.CannotAfford)
	construct(t, character.Living).takes("Healing potion").refuses(action.UseItem{Item: "healing-potion"}, action.DoesNotApply)
}

func TestDamageFromAUseIsShownAndSparesTheUser(t *testing.T) {
	paladin(t).takes("Fire flask").do(action.UseItem{Item: "fire-flask"}, 4, 5).logs("Fire flask deals 9 damage").hasBody(18, 18)
}

func TestARetakenAttackTakesNoMoreAmmunition(t *testing.T) {
	s := paladin(t, "good-luck").takes("Shortbow\n2 arrows")
	s.do(action.Attack{Weapon: "shortbow", ArmorClass: 15}, 3).do(action.Retake{Trait: "good-luck"}, 16, 4).carries("Shortbow", "Arrows")
	s.do(action.SetRow{Replaces: "arrows", Row: kit.Item{Name: "Shafts", Quantity: 1, Place: kit.Stored}})
	equal(t, "ammunition", s.AllAttacks()[0].Ammunition, "Shafts")
	s.refuses(action.Attack{Weapon: "shortbow"}, action.DoesNotApply)
	equal(t, "weapons without the bow", len(s.do(action.RemoveRow{Pin: character.Pin{Kind: character.ItemRow, ID: "shortbow"}}).AllAttacks()), 0)
}

func TestRetypedGearKeepsWhatIsKnownOfTheItemsThatStay(t *testing.T) {
	s := paladin(t).takes("Rope\nTent").do(action.SetGear{Gear: "2 Rope\nA feather"}).carries("2 Rope", "A feather")
	equal(t, "load of two ropes", s.Load(), 16.0)
	equal(t, "what was said", s.entries[0].Detail, "Gave up Tent")
}

func TestAPowerIsPaidInFullOrNotAtAll(t *testing.T) {
	s := paladin(t).has(kit.Power{Name: "Smite", Cost: kit.Cost{Spirit: 10, Valor: 3}})
	s.do(action.UsePower{Power: "smite"}).hasSpirit(23, 33).hasValor(1, 4).refuses(action.UsePower{Power: "smite"}, action.CannotAfford)
	s.hit(18).do(action.SetValor{Points: 4}).refuses(action.UsePower{Power: "smite"}, action.DoesNotApply)

	s = caster(t, character.Wizard).do(action.SetResource{Name: "Ki", Most: 3})
	s.has(kit.Power{Name: "Bolt", Cost: kit.Cost{Circle: 1, Resource: "ki", Points: 2}}).do(action.UsePower{Power: "bolt"})
	equal(t, "slots and Ki left", [2]int{s.Character.Momentum.Slots[0].Now, s.Character.Momentum.Resources[0].Now}, [2]int{0, 1})
	s.refuses(action.UsePower{Power: "bolt"}, action.CannotAfford)

	strain := kit.Power{Name: "Bolt", Cost: kit.Cost{Threshold: 2}}
	equal(t, "strain", caster(t, character.Threshold).has(strain).do(action.UsePower{Power: "bolt"}).Character.Momentum.Strain, 2)
	paladin(t).has(strain).refuses(action.UsePower{Power: "bolt"}, action.DoesNotApply)
}

func TestAFailedPowerStaysPaidAndARetakeCarriesItThrough(t *testing.T) {
	mend := kit.Power{
		Name: "Mend", Cost: kit.Cost{Spirit: 3}, Innate: true, Check: kit.Check{Attribute: kit.Faith}, Use: kit.Use{Heal: diceOf("d8")},
	}
	s := paladin(t, "power-fizzle", "good-luck").has(mend).hit(10)
	equal(t, "chance", action.Usables(s.rs, s.Sheet)[0].Chance, 0.75*0.75)
	s.do(action.UsePower{Power: "mend"}, 26, 5).logs("Mend failed").hasSpirit(30, 33).hasBody(8, 18)
	s.do(action.UsePower{Power: "mend"}, 25).do(action.Retake{Trait: "good-luck"}, 26, 6, 7).hasSpirit(27, 33).hasBody(15, 18)
}

func TestAPowerThatWorkedCannotBeRerolledIntoWorkingTwice(t *testing.T) {
	s := caster(t, character.Mana).do(action.SetValor{Points: 9})
	s.has(kit.Power{Name: "Mend", Check: kit.Check{Percent: 50}, Use: kit.Use{Heal: diceOf("d8")}})
	s.do(action.UsePower{Power: "mend"}, 50, 3).refuses(action.Buy{Purchase: "reroll"}, action.DoesNotApply)
}

func TestAClassAbilityIsAPowerThatCostsOneValor(t *testing.T) {
	s := sit(t, level3(), "[[class]]\nid = 'paladin'\nhit_die = 'd10'\nspirit = [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]\nability = { name = 'Leap' }")
	s.do(action.Usables(s.rs, s.Sheet)[0].Action).logs("Used Leap").hasValor(3, 4)
}

func TestASceneRenewsItsOwnUsesAndADayRenewsAll(t *testing.T) {
	s := paladin(t).has(kit.Power{Name: "Daily", Uses: 1}, kit.Power{Name: "Scenic", Uses: 1, Per: kit.PerScene})
	s.do(action.UsePower{Power: "daily"}).do(action.UsePower{Power: "scenic"}).do(action.EndDanger{}).do(action.UsePower{Power: "scenic"})
	s.refuses(action.UsePower{Power: "daily"}, action.CannotAfford)
	s.do(action.PassDays{Days: 1})
	equal(t, "uses left", [2]int{s.Character.Powers[0].UsesLeft(), s.Character.Powers[1].UsesLeft()}, [2]int{1, 1})
}

func TestSkillsHaveTheChanceOfTheirKind(t *testing.T) {
	s := paladin(t, "poor-hearing", "natural-climber")
	for chance, skill := range map[float64]kit.Skill{
		0.35: {Name: "Listening", Check: kit.Check{Percent: 60}},
		0.8:  {Name: "Climb walls", Check: kit.Check{Percent: 55}},
		0.85: {Name: "Climb", Check: kit.Check{Under: kit.Dexterity}},
		0.7:  {Name: "Shove", Check: kit.Check{Attribute: kit.Strength, Bonus: 2}},
		0.5:  {Name: "Lore", Check: kit.Check{Under: kit.Intelligence, Bonus: -2}},
	} {
		equal(t, skill.Name, s.Skill(skill).Chance(), chance)
	}
}

func TestOnlyAnAttributeCheckEarnsOnANaturalAndAnySkillBreaksThePeace(t *testing.T) {
	s := caster(t, character.Mana).has(
		kit.Skill{Name: "Lore", Check: kit.Check{Under: kit.Wisdom}}, kit.Skill{Name: "Shove", Check: kit.Check{Attribute: kit.Strength}})
	s.do(action.PassDays{Days: 3, Pace: action.Peace}).do(action.UseSkill{Skill: "lore"}, 1).logs("Lore passed").hasValor(1, 0)
	equal(t, "days of peace", s.Character.Calendar.Peace, 0)
	s.do(action.UseSkill{Skill: "shove"}, 1).logs("Shove failed").hasValor(2, 0)
	s.refuses(action.UseSkill{Skill: "lore", Target: 15}, action.BadValue)
}

func TestDisadvantageKeepsTheWorseDieUntilAdvantageCancelsIt(t *testing.T) {
	weary := kit.Condition{Name: "Weary", Effects: []kit.Effect{{On: kit.Checks, Edge: kit.WithDisadvantage}}}
	s := caster(t, character.Mana).do(action.SetValor{Points: 9}).has(weary, kit.Skill{Name: "Hide", Check: kit.Check{Percent: 50}})
	s.do(action.MakeCheck{On: kit.Strength}, 15, 8).logs("Strength check failed")
	s.do(action.UseSkill{Skill: "hide"}, 10, 51).logs("Hide failed")
	s.do(action.Buy{Purchase: "advantage"}).do(action.MakeCheck{On: kit.Strength}, 8).logs("Strength check failed")
	s.do(action.Buy{Purchase: "reroll"}, 9, 12).logs("Strength check passed")
}

func TestAConditionRollsBeforeItLosesARound(t *testing.T) {
	s := paladin(t).has(kit.Condition{Name: "Burning", Damage: diceOf("d6"), Lasts: kit.Duration{Rounds: 2}})
	s.do(action.EndRound{}, 4).hasBody(14, 18).under("Burning").do(action.EndRound{}).awaits(6).do(action.Face{Face: 2}).hasBody(12, 18).under()
}

func TestARoundEndsAfterTheMortalWoundThatAConditionDealt(t *testing.T) {
	s := paladin(t).hit(28).has(kit.Condition{Name: "Bleeding", Damage: diceOf("1"), Lasts: kit.Duration{Rounds: 1}})
	s.do(action.EndRound{}).asks(action.AskMortalWound, "survive", "accept").do(action.Survive{}, 5, 20).hasBody(5, 18).under()
}

func TestEachDurationEndsAtItsOwnTime(t *testing.T) {
	s := paladin(t)
	for name, lasts := range map[string]kit.Duration{"Rounds": {Rounds: 99}, "Scene": {Until: kit.UntilScene}, "Rest": {Until: kit.UntilRest}} {
		s.has(kit.Condition{Name: name, Lasts: lasts})
	}
	s.has(kit.Condition{Name: "Days", Lasts: kit.Duration{Days: 9}}, kit.Condition{Name: "Cursed"})
	s.has(kit.Condition{Name: "days", Lasts: kit.Duration{Days: 3}}).do(action.EndDanger{})
	equal(t, "conditions after the danger", len(s.Character.Conditions), 4)
	s.do(action.PassDays{Days: 2}).under("days", "Cursed").do(action.PassDays{Days: 1}).under("Cursed")
}

func TestALongRestFillsTheMaximumThatAConditionHeldDown(t *testing.T) {
	drained := kit.Condition{Name: "Drained", Effects: []kit.Effect{{On: kit.MaxHitPoints, Add: -5}}, Lasts: kit.Duration{Until: kit.UntilRest}}
	caster(t, character.Mana).has(drained).hasBody(13, 13).do(action.LongRest{}).hasBody(18, 18)
}

func TestValorCanPassTheSaveAgainstAnothersPower(t *testing.T) {
	blast := action.Affected{By: "Odo", Using: character.Using{Name: "Blast", Dealt: 9, Use: kit.Use{Damage: diceOf("3d6"), Save: kit.DodgeSave, Half: true}}}
	s := paladin(t).do(blast, 2).asks(action.AskFailedSave, "spend", "accept").do(action.Spend{}).hasBody(14, 18)
	s.do(blast, 2).do(action.Accept{}).hasBody(5, 18)
}

func TestEachListHasItsLimit(t *testing.T) {
	c := paladin(t).Character
	for i := range 1000 {
		name := fmt.Sprint("Thing ", i)
		c.Items = append(c.Items, kit.Item{Name: name})
		if i < 300 {
			c.Powers, c.Skills = append(c.Powers, kit.Power{Name: name}), append(c.Skills, kit.Skill{Name: name})
		}
		if i < 100 {
			c.Conditions = append(c.Conditions, kit.Condition{Name: name})
		}
	}
	s := &seat{t: t, rs: rulesfile.Standard(), Sheet: sheet.Derive(rulesfile.Standard(), c)}
	s.takes("Thing 7")
	s.refuses(action.AddItems{Items: s.rs.ReadItems("Rope")}, action.BadValue)
	for _, row := range []kit.Thing{kit.Item{Name: "More"}, kit.Power{Name: "More"}, kit.Skill{Name: "More"}, kit.Condition{Name: "More"}} {
		s.refuses(action.SetRow{Row: row}, action.BadValue)
	}
}

func TestUsablesPutPinsFirstAndSayWhyNot(t *testing.T) {
	s := paladin(t).takes("Sling\nRope\n2 healing potions").has(kit.Skill{Name: "Hide", Check: kit.Check{Percent: 40}})
	s.do(action.SetPins{Pins: []character.Pin{{Kind: character.SkillRow, ID: "hide"}}})
	s.do(action.SetRow{Replaces: "hide", Row: kit.Skill{Name: "Lurk", Check: kit.Check{Percent: 40}}})
	var got []string
	for _, one := range action.Usables(s.rs, s.Sheet) {
		got = append(got, fmt.Sprintf("%s %v %d %v %v", one.Row.Label(), one.Pinned, one.Left, one.Chance, one.Refusal != nil))
	}
	equal(t, "usables", got, []string{"Lurk true 0 0.4 false", "Sling false 0 0 true", "Healing potion false 2 0 false"})
}

func BenchmarkUsablesOfALadenCharacter(b *testing.B) {
	rs := rulesfile.Standard()
	c := character.Character{Levels: []character.Level{{Class: "paladin", HitPoints: 10, Faith: 12}}, HitPoints: 10, SpiritPoints: 12}
	for i := range 200 {
		item, power := rs.Items[i%len(rs.Items)], c.Lists(rs).Powers[i%len(rs.Powers)]
		item.Name, power.Name = fmt.Sprint("Item ", i), fmt.Sprint("Power ", i)
		c.Items = append(c.Items, item)
		if i < 100 {
			c.Powers = append(c.Powers, power)
		}
	}
	for b.Loop() {
		action.Usables(rs, sheet.Derive(rs, c))
	}
}

func TestTheJournalKeepsTheTextOfAReplacedCondition(t *testing.T) {
	s := paladin(t).do(action.SetRow{Row: kit.Condition{Name: "Cursed", Text: "By the ferryman's widow."}})
	s.do(action.SetRow{Row: kit.Condition{Name: "cursed"}})
	equal(t, "the old text is kept", strings.Contains(s.entries[0].Detail, "By the ferryman's widow."), true)
}
