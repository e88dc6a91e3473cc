package reference

import (
	"strings"
	"testing"
)

// claim is something that a topic must say once, and whose word it must be.
type claim struct{ topic, phrase string }

// marksOf gives the mark of each passage, row and note that holds a phrase.
func marksOf(topic Topic, phrase string) (marks []Mark) {
	for _, passage := range topic.Passages {
		if strings.Contains(passage.Text, phrase) {
			marks = append(marks, passage.Mark)
		}
		for _, row := range passage.Table.Rows {
			// A row's own mark is for its note: the cells go by the passage.
			if strings.Contains(strings.Join(row.Cells, " | "), phrase) {
				marks = append(marks, passage.Mark)
			}
			if strings.Contains(row.Note, phrase) {
				marks = append(marks, row.Mark)
			}
		}
	}
	return marks
}

func wantMarked(t *testing.T, want Mark, claims []claim) {
	t.Helper()
	topics := load(t, "")
	for _, c := range claims {
		got := marksOf(titled(topics, c.topic), c.phrase)
		if len(got) != 1 || got[0] != want {
			t.Errorf("%s marks %q as %q, want it once as %q", c.topic, c.phrase, got, want)
		}
	}
}

func TestTheGamesOwnRulesAreCreditedToThem(t *testing.T) {
	wantMarked(t, Rule, []claim{
		{"Attributes", "from 1 to 25"},
		{"Attributes", "3d6, rerolling ones"},
		{"Attributes", "needs hit points and spirit points"},
		{"Races", "roll no orientation"},
		{"Races", "once belonged to another race"},
		{"Classes", "follows two classes"},
		{"Hit points", "best result of your class's hit die"},
		{"Hit points", "worth that class's full hit die"},
		{"Hit points", "structural points: as many as its level"},
		{"Spirit points", "Start with your Faith"},
		{"Spirit points", "fixed from then on"},
		{"Spirit points", "for all its past levels"},
		{"Empathy", "at least as high as your empathy"},
		{"Empathy gap", "30 or more | Unethical"},
		{"Handedness", "Equal dice make you ambidextrous"},
		{"Orientation", "the GM may name another"},
		{"Banes and boons", "20 there brings two"},
		{"Damage", "0 to −10 hit points | Incapacitated"},
		{"Damage", "−11 hit points or fewer | Dead"},
		{"Damage", "0 structural points | Disabled"},
		{"Damage", "−1 structural points or fewer | Destroyed"},
		{"Damage", "returns with your next level"},
		{"Damage", "at least 10 damage"},
		{"Days and healing", "ready again the next day"},
		{"Reserve Valor", "never to NPCs"},
		{"Reserve Valor", "7 days of unbroken peace"},
		{"Reserve Valor", "any save, skill check or attack"},
		{"Surviving", "starts over only with a new level"},
		{"Surviving", "−1 for each point now missing"},
		{"Surviving", "keep the surplus while the danger lasts"},
		{"Maiming", "eyepatch costs 1 silver"},
		{"Maiming", "one eye or both"},
		{"Momentum Valor", "a natural 1 or a natural 20"},
		{"Momentum Valor", "a long rest leaves you with 1"},
		{"Spending Momentum", "owed only in combat"},
		{"Spending Momentum", "before you are told"},
		{"Spending Momentum", "Vitality | 1 each, at least 3"},
	})
}

func TestOurRulingsAreAllThereAndMarkedAsOurs(t *testing.T) {
	wantMarked(t, Ruling, []claim{
		{"Attributes", "This whole method is ours"},
		{"Attributes", "type the scores"},
		{"Attributes", "A loss stops at 1"},
		{"Attributes", "picked or skipped"},
		{"Attributes", "Empathy is not optional"},
		{"Races", "Changeling, Dwarf, Elf, Fey, Human or Werite"},
		{"Races", "using that race's rows"},
		{"Classes", "that of your higher class"},
		{"Hit points", "first level of a second class"},
		{"Hit points", "raise what you have now"},
		{"Spirit points", "second class give spirit points"},
		{"Spirit points", "Faith that the Construct had"},
		{"Empathy", "Faith that you start with"},
		{"Empathy", "empathy after boons"},
		{"Banes and boons", "Each further 20"},
		{"Banes and boons", "Percentages are added"},
		{"Banes and boons", "gains from every source"},
		{"Banes and boons", "Poor Health spares the levels"},
		{"Banes and boons", "the floor of 1"},
		{"Banes and boons", "Strength once, at creation"},
		{"Damage", "Attacking, slaying, checks, casting, skills and powers do not"},
		{"Damage", "same way as the incapacitated"},
		{"Damage", "lowers your maximum as well"},
		{"Damage", "reaches another 10"},
		{"Saves and rolls", "11 until you change it"},
		{"Saves and rolls", "a natural 20 passes"},
		{"Saves and rolls", "when the save is rerolled"},
		{"Saves and rolls", "You need 21"},
		{"Saves and rolls", "Armor class is 10"},
		{"Reserve Valor", "begins full and cannot overflow"},
		{"Reserve Valor", "its price is always 1"},
		{"Reserve Valor", "days in bed count as peaceful"},
		{"Reserve Valor", "accumulate until the peace is broken"},
		{"Surviving", "One more point of Valor passes"},
		{"Surviving", "surplus cannot be healed"},
		{"Surviving", "A killing blow does wait"},
		{"Surviving", "gets up with 1 structural point"},
		{"Maiming", "Leave Death Magic out"},
		{"Maiming", "not the same hand twice"},
		{"Maiming", "Only the point that paid for survival"},
		{"Maiming", "suffered many times over"},
		{"Maiming", "A single week in bed"},
		{"Maiming", "an eyepatch does not ease it"},
		{"Maiming", "always get a patch"},
		{"Momentum Valor", "You begin with 1, and can hold any amount"},
		{"Momentum Valor", "NPCs have none"},
		{"Momentum Valor", "a single d20 is kept"},
		{"Momentum Valor", "until your next long rest"},
		{"Momentum Valor", "The GM says how much"},
		{"Momentum Valor", "may order a roll"},
		{"Spending Momentum", "action points once"},
		{"Spending Momentum", "a pool that is full"},
		{"Spending Momentum", "the 3 gets you 3 points"},
		{"Spending Momentum", "Once anything else happens"},
		{"Spending Momentum", "no action points outside combat"},
		{"Spending Momentum", "start of a scene ends it"},
		{"Spending Momentum", "Mana is your spirit points"},
		{"Vitality and Health", "maximum is 10"},
		{"Vitality and Health", "Saves and spending Valor stay open"},
		{"Vitality and Health", "death saves on d20, needing 10"},
		{"Vitality and Health", "Healing goes to Health"},
		{"Vitality and Health", "Quick Recovery"},
		{"Vitality and Health", "a long rest on every one"},
		{"Vitality and Health", "pays the price of Health"},
	})
}

func TestWhatTheGMCanChangeIsMarkedAsASwitch(t *testing.T) {
	wantMarked(t, Switch, []claim{
		{"Classes", "Ranger's 15 spirit points at Faith 25"},
		{"Hit points", "at level 1"},
		{"Hit points", "full hit die of a second class"},
		{"Empathy", "row of an Undead"},
		{"Days and healing", "What a day heals"},
		{"Days and healing", "restores to the spirit"},
		{"Reserve Valor", "for the ambidextrous"},
		{"Reserve Valor", "right hand is lost"},
		{"Maiming", "comes up among those rolls"},
	})
}

func TestOfTheWaysToRollScoresOnly4d6IsOurs(t *testing.T) {
	wantLines(t, load(t, ""),
		"| 3d6, rerolling ones | 3d6r1 | Stay in the order rolled |",
		"| 4d6, dropping the lowest | 4d6kh3 | Go where you like | Ruling")
}
