package action_test

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

var pickAttack = action.TakePick{Kind: character.AttackPick}

func pickPower(id kit.ID) action.TakePick { return action.TakePick{Kind: character.PowerPick, Of: id} }

func (s *seat) hasPicks(left int) *seat {
	s.t.Helper()
	equal(s.t, "picks left", s.Character.PicksLeft(s.rs), left)
	return s
}

func (s *seat) hasRestedSlots(counts ...int) *seat {
	s.t.Helper()
	equal(s.t, "slots", s.Character.Momentum.SlotCounts(), counts)
	return s
}

func TestEachLevelAfterTheFirstOffersOnePickThatCanWait(t *testing.T) {
	s := sit(t, pregen.Paladin(), "").hasPicks(0)
	s.refuses(pickAttack, action.CannotAfford)
	s.do(action.LevelUp{}, 4).do(action.LevelUp{}, 4).hasPicks(2).do(pickPower("smite")).logs("Learned Smite").hasPicks(1)
	s.refuses(pickPower("smite"), action.DoesNotApply)
	// A second class's first level leaves the character's level as it was.
	s.do(action.LevelUp{Class: "thief"}).hasPicks(1).do(pickPower("tumble")).hasPicks(0)
}

func TestAPickedPowerIsOfTheClassesGroupsAndOfAnOpenCircle(t *testing.T) {
	s := sit(t, pregen.Paladin(), "").do(action.LevelUp{}, 4)
	s.refuses(pickPower("force-dart"), action.DoesNotApply)
	s.refuses(pickPower("searing-ray"), action.DoesNotApply)
	s.refuses(pickPower("nonsense"), action.BadValue)
	s.do(action.LevelUp{}, 4).do(pickPower("searing-ray")).logs("Learned Searing ray")
}

func TestPicksAddToAttacksUpToHalfTheLevelRoundedUp(t *testing.T) {
	s := paladin(t).do(pickAttack).do(pickAttack).attacksAt(2).do(action.LevelUp{}, 4)
	s.refuses(pickAttack, action.DoesNotApply)
	s.do(action.LevelUp{}, 4).do(pickAttack).attacksAt(3)
}

func TestAPickRaisesASkillByOneOrByFivePercent(t *testing.T) {
	s := paladin(t).do(action.SetRow{Row: kit.Skill{Name: "Juggle", Check: kit.Check{Percent: 30}}}).
		do(action.SetRow{Row: kit.Skill{Name: "Sulk", Check: kit.Check{Attribute: kit.Charisma, Bonus: 2}}})
	for _, skill := range s.Character.Skills {
		s.do(action.TakePick{Kind: character.RaisePick, Of: skill.Key()})
	}
	equal(t, "the skills", []int{s.Character.Skills[0].Check.Percent, s.Character.Skills[1].Check.Bonus}, []int{35, 3})
	equal(t, "the bonus without its level", s.do(action.LevelDown{}).Character.Skills[1].Check.Bonus, 2)
}

func TestALevelThatIsTakenBackTakesItsPickOnlyIfThatWasSpent(t *testing.T) {
	s := paladin(t).do(pickPower("smite")).do(action.LevelDown{}).hasPicks(0)
	equal(t, "the powers at level 2", kit.Labels(s.Character.Powers), []string{"Smite"})
	equal(t, "the powers at level 1", len(s.do(action.LevelDown{}).Character.Powers), 0)
	s.do(action.LevelUp{}, 4).hasPicks(1)
}

func TestPicksAreOffByTheSwitchAndInASetWithGrants(t *testing.T) {
	sit(t, level3(), "no_picks = true").hasPicks(0).refuses(pickAttack, action.DoesNotApply)
	for _, set := range rulesfile.Sets()[1:] {
		rs, err := rulesfile.LoadSet(set)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the picks in "+string(set), pregen.Finish(t, rs, level3()).PicksLeft(rs), 0)
	}
}

func TestEveryClassHasSixPowersToPickAtLevel2BesideThoseOfItsKit(t *testing.T) {
	rs := rulesfile.Standard()
	for _, class := range rs.Classes {
		d := pregen.Paladin()
		d.Class, d.Level, d.Outfitted = class.ID, 2, true
		if powers := pregen.Finish(t, rs, d).PowersToPick(rs); len(powers) < 6 || len(class.PowerGroups) == 0 {
			t.Errorf("a %s picks from %v of the groups %v", class.Name, kit.Labels(powers), class.PowerGroups)
		}
	}
}

func outfittedWizard() creation.Draft {
	d := pregen.Paladin()
	d.Valor, d.Caster, d.Outfitted = character.MomentumValor, character.Wizard, true
	return d
}

func TestAWizardsSlotsGrowWithTheLevelUntilTheyAreEdited(t *testing.T) {
	s := sit(t, outfittedWizard(), "").hasRestedSlots(2)
	equal(t, "action points each round", s.Character.Momentum.EachRound, 6)
	s.do(action.LevelUp{}, 4).hasRestedSlots(3).do(action.LevelUp{}, 4).hasRestedSlots(4, 2).do(action.LevelUp{}, 4).hasRestedSlots(4, 3)
	s.do(action.LevelDown{}).hasRestedSlots(4, 2).do(action.SetSlots{Counts: []int{1}}).do(action.LevelUp{}, 4).hasRestedSlots(1)
	s.do(action.SetSlots{ByLevel: true}).do(action.LevelUp{}, 4).hasRestedSlots(4, 4, 2)
}

func TestACharacterMadeAtLevel3StartsAtThatMark(t *testing.T) {
	equal(t, "experience", paladin(t).Character.Experience, 3500)
}

func TestPastLevelsFollowACorrectedFaithAndNotAnEditedOne(t *testing.T) {
	paladin(t).do(action.SetAttribute{Attribute: kit.Faith, Score: 16}).hasSpirit(33, 33)
	s := paladin(t).do(action.SpendSpirit{Amount: 3}).do(action.Correct{Scores: map[kit.Attribute]int{kit.Faith: 16}})
	s.scores(kit.Faith, 16).hasSpirit(16+3*7-3, 16+3*7).refuses(action.Correct{Scores: map[kit.Attribute]int{kit.Faith: 26}}, action.BadValue)
}
