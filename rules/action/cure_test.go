package action_test

import (
	"slices"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
)

func TestEachSpellCuresOnlyWhatTheTableSays(t *testing.T) {
	strong := []ruleset.Cure{ruleset.Wish, ruleset.EmpoweredRegeneration}
	every := []ruleset.Cure{ruleset.Wish, ruleset.EmpoweredRegeneration, ruleset.Regeneration}
	for face, cures := range map[int][]ruleset.Cure{2: nil, 3: nil, 4: strong, 5: strong, 6: strong, 7: every, 8: every, 9: every} {
		for _, by := range append(every, ruleset.BedRest) {
			s := paladin(t).maim(face)
			if question := action.Ask(s.rs, s.Sheet); question.Kind == action.AskChoice {
				s.do(question.Answers[0].Action)
			} else if question.Kind == action.AskRoll {
				s.do(action.Face{Face: 2})
			}
			if cure := (action.Cure{Injury: s.Injuries[0].ID, By: by}); slices.Contains(cures, by) {
				s.do(cure).hasInjuries().attacksAt(0).refuses(cure, action.DoesNotApply)
			} else {
				s.refuses(cure, action.DoesNotApply)
			}
		}
	}
}

func TestLikeInjuriesAreCuredOldestFirstUnlessOneIsPicked(t *testing.T) {
	twice := func() *seat {
		return paladin(t).maim(10, 5, 5).do(action.Choose{Attribute: "wis"}).do(action.Choose{Attribute: "int"})
	}
	twice().do(action.Cure{Injury: "concussion", By: ruleset.Wish}).scores("wis", 12).scores("int", 11)
	twice().do(action.Cure{Injury: "concussion", By: ruleset.Wish, From: "int"}).scores("wis", 11).scores("int", 12)
}

func TestOneCureRestoresBothEyesButOnlyOneHand(t *testing.T) {
	paladin(t).maim(10, 7, 7).maim(10, 8, 9).do(action.Cure{Injury: "lost-an-eye", By: ruleset.Regeneration}).attacksAt(0).
		do(action.Cure{Injury: "lose-left-hand", By: ruleset.Regeneration}).hasInjuries("Lose Right Hand")
}

func TestAWeekInBedClearsEverySprainAndInternalInjury(t *testing.T) {
	paladin(t).maim(10, 2, 2).maim(10, 3, 4, 3, 1).maim(8).
		do(action.PassDays{Days: 14, Pace: action.Peace}).do(action.PassDays{Days: 6, Pace: action.BedRest}).
		attacksAt(-2).hasBody(13, 13).
		do(action.PassDays{Days: 1, Pace: action.BedRest}).hasInjuries("Lose Left Hand").attacksAt(0).hasBody(13, 18).
		do(action.PassDays{Days: 2}).hasBody(15, 18)
}

func TestAnEyepatchHalvesThePenaltyForASilverThatMayBeOwed(t *testing.T) {
	s := paladin(t)
	s.refuses(action.Eyepatch{}, action.DoesNotApply)
	s.maim(7).do(action.Eyepatch{}).attacksAt(-1).refuses(action.Eyepatch{}, action.DoesNotApply)
	equal(t, "sight", s.Modifier(kit.Sight).Total(), -1)
	equal(t, "coins", s.Coins(), "1 silver in debt")
	s.do(action.Cure{Injury: "lost-an-eye", By: ruleset.Wish}).maim(7).attacksAt(-2)
}

func TestAPatchDoesNotHelpTheBlind(t *testing.T) {
	paladin(t).maim(7).do(action.Eyepatch{}).maim(7).attacksAt(-4)
	paladin(t).maim(10, 7, 7).do(action.Eyepatch{}).attacksAt(-4)
}

func TestAnEyepatchsOfferSaysWhenItBorrows(t *testing.T) {
	s := paladin(t).maim(7)
	equal(t, "the offer", action.Eyepatch{}.Offer(s.Sheet), "1 silver on credit, attacks −2 → −1")
	s.do(action.Receive{Coins: kit.Coins{Gold: 1}})
	equal(t, "the offer", action.Eyepatch{}.Offer(s.Sheet), "1 silver, attacks −2 → −1")
}
