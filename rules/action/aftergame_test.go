package action_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

// printed is a sheet as it went out.
type printed []paper.Field

func (s *seat) print() printed { return paper.Fields(s.Sheet) }

// filled takes labels and what was typed under each, in turn.
func (p printed) filled(t *testing.T, typed ...string) action.AfterGame {
	t.Helper()
	back, found := action.AfterGame{Printing: "night"}, 0
	for _, field := range p {
		one := field.Filled(field.Text())
		for i := 0; i < len(typed); i += 2 {
			if typed[i] == field.Label {
				one.Typed = typed[i+1]
				found++
			}
		}
		back.Filled = append(back.Filled, one)
	}
	equal(t, "fields found", found, len(typed)/2)
	return back
}

func (s *seat) reports(text string) *seat {
	s.t.Helper()
	if told := s.entries[0].Sentences(); !strings.Contains(told, text) {
		s.t.Errorf("the journal says %q, without %q", told, text)
	}
	return s
}

func TestASheetAddsItsChangesToWhatHappenedMeanwhile(t *testing.T) {
	s := paladin(t).do(action.SetTally{Tally: action.Gold, Value: 12})
	back := s.print().filled(t, "Hit points", "18-9", "Gold", "7", "Valor", " 3 ", "Survivals", "1", "Experience", "9,200", "Notes", "Met Hob.\r\nOwe him.")
	s.hit(2).do(action.Receive{Coins: kit.Coins{Gold: 50}}).do(back).hasBody(7, 18).hasValor(3, 4)
	s.reports("After the game: Hit points −9, Valor −1, Survivals +1 and 2 more. Hit points 16 → 7").reports("enough for level 4")
	equal(t, "gold and die", [2]int{s.Character.Coins.Gold, s.SurvivalDie}, [2]int{57, 10})
	equal(t, "note", s.entries[1].Detail, "Met Hob.\nOwe him.")
}

func TestASheetThatComesAgainBringsOnlyWhatIsNew(t *testing.T) {
	s := paladin(t)
	out := s.print()
	first := out.filled(t, "Hit points", "14", "Notes", "Met Hob.")
	s.refuses(out.filled(t), action.DoesNotApply)
	s.do(first).refuses(first, action.DoesNotApply)
	s.hit(1).do(out.filled(t, "Hit points", "10", "Notes", "Met Hob.\nPaid him.")).hasBody(9, 18)
	equal(t, "note", s.entries[1].Detail, "Paid him.")
	s.refuses(first, action.DoesNotApply)
	s.refuses(out.filled(t, "Hit points", ""), action.DoesNotApply)
}

func TestOneBadValueRefusesTheSheetByTheFieldsName(t *testing.T) {
	s := paladin(t)
	for _, typed := range []string{"lots", "1d6", "1 4", "1,20", "2.5", "5-", "+", "99999999999"} {
		_, err := s.print().filled(t, "Hit points", "3", "Gold", typed).Foresee(s.rs, s.Character)
		if err == nil || !strings.Contains(err.Error(), "Gold") {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}

func TestASignedNumberIsAChangeInEveryField(t *testing.T) {
	s := paladin(t)
	s.do(s.print().filled(t, "Hit points", "-3", "Spirit points", "−3")).hasBody(15, 18).hasSpirit(30, 33)
	for _, typed := range []string{"=-2", "= −2", "0-2"} {
		s = paladin(t)
		s.do(s.print().filled(t, "Hit points", typed)).hasBody(-2, 18).reports("Now incapacitated")
	}
}

func TestAPrintedMinusStandsAndAnotherMustSayWhatItMeans(t *testing.T) {
	s := paladin(t).hit(21)
	out := s.print()
	s.refuses(out.filled(t, "Hit points", "-3"), action.DoesNotApply)
	_, err := out.filled(t, "Hit points", "-2").Foresee(s.rs, s.Character)
	equal(t, "the refusal", fmt.Sprint(err), "in “Hit points”, “-2” could be a change or a total: write −3-2 for the change, or =-2 for the total")
	s.do(out.filled(t, "Hit points", "−3-2")).hasBody(-5, 18)
}

func TestDaysOnASheetDoWhatPassingThemDoes(t *testing.T) {
	hurt := func() *seat {
		return paladin(t).do(action.SetValor{Points: 1}).do(action.Inflict{Injury: "sprain"}).hit(15)
	}
	for _, c := range []struct {
		typed []string
		days  action.PassDays
		told  string
	}{
		{[]string{"Days of peace", "7"}, action.PassDays{Days: 7, Pace: action.Peace}, "Valor 1 → 2"},
		{[]string{"Days of peace", "16"}, action.PassDays{Days: 16, Pace: action.Peace}, "Valor 1 → 3"},
		{[]string{"Days in bed", "7"}, action.PassDays{Days: 7, Pace: action.BedRest}, "Cured: Sprain"},
		{[]string{"Days in bed", "7", "Days of peace", "7", "Days passed", "7"}, action.PassDays{Days: 7, Pace: action.BedRest}, "Then 7 days of bed rest"},
	} {
		s := hurt()
		back := s.print().filled(t, c.typed...)
		changes, err := back.Foresee(s.rs, s.Character)
		equal(t, fmt.Sprint(c.told, " is among ", changes, err), slices.Contains(changes, c.told), true)
		got := s.do(back).Character
		got.Returned = nil
		equal(t, fmt.Sprint(c.typed), got, hurt().do(c.days).Character)
	}
}

func TestAWeekFollowsTheSheetsWoundsAndIsNotPaidTwice(t *testing.T) {
	s := paladin(t).do(action.SetValor{Points: 1})
	s.do(s.print().filled(t, "Valor", "2", "Hit points", "3", "Sprain", "1", "Days in bed", "7")).hasValor(2, 4).hasInjuries()
	s.hasBody(3+7*s.rs.Switches.DailyHitPoints, 18)

	s = paladin(t)
	s.do(s.print().filled(t, "Hit points", "=-14", "Days of peace", "7")).hasBody(-14, 18).reports("days of rest are left out")
}

func TestTheSurvivalDieIsNamed(t *testing.T) {
	s := paladin(t)
	s.do(s.print().filled(t, "Survivals", "D8")).reports("Survival die d12 → d8")
	_, err := s.print().filled(t, "Survivals", "d7").Foresee(s.rs, s.Character)
	equal(t, "the refusal", fmt.Sprint(err), "in “Survival die”, “d7” is not d12, d10, d8, d6 or d4")
}

func TestAValuePastTheMaximumStopsThereAndCanBePutRight(t *testing.T) {
	s := paladin(t).hit(8)
	out := s.print()
	s.do(out.filled(t, "Hit points", "140")).hasBody(18, 18).reports("stops at 18, not 140")
	s.do(out.filled(t, "Hit points", "14")).hasBody(14, 18)
}

func TestWoundsThatAreMortalTogetherAskAboutSurvival(t *testing.T) {
	s := paladin(t)
	back := s.print().filled(t, "Hit points", "1")
	s.hit(15).do(back).hasBody(-14, 18).asks(action.AskMortalWound, "survive", "accept")
}

func TestWhatVitalityCannotBearComesOffHealth(t *testing.T) {
	s := paladin(t).do(action.SwitchValor{To: character.MomentumValor})
	back := s.print().filled(t, "Vitality", "0", "Health", "9")
	s.hit(4).do(back).hasBody(0, 18)
	equal(t, "Health", s.Character.Momentum.Health.Now, 5)
}

func TestATickedInjuryIsInflictedAndAnUntickedOneCured(t *testing.T) {
	s := paladin(t).do(action.Inflict{Injury: "sprain"})
	back := s.print().filled(t, "Sprain", "0", "Concussion", "1", "Internal Injury", "1", "Days of peace", "2")
	s.do(back)
	for s.Character.Pending().Waits() {
		if question := action.Ask(s.rs, s.Sheet); question.Kind == action.AskRoll {
			s.do(action.Face{Face: 2})
		} else {
			s.do(question.Answers[0].Action)
		}
	}
	equal(t, "sprains, concussions, internal injuries and peace",
		[]int{s.Character.Suffered("sprain"), s.Character.Suffered("concussion"), s.Character.Suffered("internal-injury"), s.Character.Calendar.Peace}, []int{0, 1, 1, 2})
}

func TestAnItemThatIsGoneIsLeftOutWithAWord(t *testing.T) {
	s := paladin(t).do(action.AddItems{Items: []kit.Item{{Name: "Arrows", Quantity: 20}, {Name: "Candle", Quantity: 3}}})
	back := s.print().filled(t, "Arrows", "17", "Candle", "1")
	s.do(action.RemoveRow{Pin: character.PinOf(s.Character.Items[kit.Index(s.Character.Items, "Arrows")])})
	s.do(back).reports("Arrows is no longer on the sheet").reports("Candle 3 → 1")
}

func TestCoinsSpentOnBothSidesAreMadeUpWithChange(t *testing.T) {
	s := paladin(t).do(action.Edits{action.SetTally{Tally: action.Gold, Value: 2}, action.SetTally{Tally: action.Silver, Value: 5}})
	worth, back := s.Character.Coins.Worth(), s.print().filled(t, "Silver", "0")
	s.do(action.Pay{Coins: kit.Coins{Silver: 5}}).do(back)
	equal(t, "worth", s.Character.Coins.Worth(), worth-kit.Coins{Silver: 10}.Worth())
	equal(t, "in debt", s.Character.Coins.Silver < 0, false)
}

func TestEveryFieldOfEveryRuleSetCanBeMovedByOne(t *testing.T) {
	for _, set := range rulesfile.Sets() {
		for _, system := range character.ValorSystems() {
			rs, err := rulesfile.LoadSet(set)
			if err != nil {
				t.Fatal(err)
			}
			draft := level3()
			draft.Valor = system
			s := &seat{t: t, rs: rs, Sheet: sheet.Derive(rs, pregen.Finish(t, rs, draft))}
			for _, field := range s.print() {
				if field.Group == paper.Notes || field.Group == paper.Injuries || field.Most == 0 {
					continue
				}
				typed := map[bool]string{true: field.Text() + "-1", false: "+1"}[field.Value > 0]
				s.do(action.AfterGame{Filled: []paper.Filled{field.Filled(typed)}})
				want, err := field.Read(field.Value, typed)
				for _, now := range s.print() {
					if now.Key == field.Key && (now.Value != want || err != nil) {
						t.Errorf("%v, %s: %s is %d, want %d (%v)", set, system, field.Label, now.Value, want, err)
					}
				}
			}
		}
	}
}
