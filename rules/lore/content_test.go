package lore

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func allQuests() []Quest { return slices.Concat(Quests(), Sequels(), []Quest{OwnQuest(true)}) }

func passagesOf(q Quest) []string {
	all := slices.Concat([]string{q.Scene, q.Goal, q.Opening, q.Parting, q.Haven, q.Road, q.Danger, q.Threat, q.Reprieve, q.Climax.Name, q.Climax.Text, q.Won, q.Lost, q.Consequence},
		q.Rumours, q.Tracks, q.Warnings)
	for _, site := range q.Sites {
		all = append(append(all, site.Name, site.Arrival), site.Signs...)
	}
	for _, step := range q.Climax.Steps {
		all = append(all, step.Name, step.Passed, step.Failed)
	}
	return all
}

func TestThereIsEnoughToTell(t *testing.T) {
	least := map[Table]int{Road: 50, Hazard: 30, Find: 40, Defeat: 12}
	for _, kind := range SiteKinds() {
		least[Rooms(kind)] = 12
	}
	for _, name := range []Table{Parley, Flight, Hire, TurnBack, Leave, Homecoming, Hunger, Darkness, Help, Joins, Run,
		Fallen, Epitaph, Companion, Heir, Newcomer, Table(Cost), Table(Setback)} {
		least[name] = 4
	}
	// These come up in nearly every quest.
	for _, name := range []Table{Search, Forage, Camp, Ask, Talk, Slip, Weather, Breath, Rest, Trade, SetOut, Wanderers, Hostile, Wary, Curious, Friendly, Prowling} {
		least[name] = 10
	}
	for name, want := range least {
		if at := indexOf(Tables(), name); at < 0 || len(Tables()[at].Entries) < want {
			t.Errorf("%s has fewer than %d rows", name, want)
		}
	}
}

func TestTwelveQuestsSomeLongEachLeadToAnother(t *testing.T) {
	long := slices.ContainsFunc(Quests(), func(q Quest) bool { return q.Marks() == 12 })
	if len(Quests()) < 12 || !long || len(Sequels()) < 3 {
		t.Errorf("there are %d quests and %d sequels; a long one: %v", len(Quests()), len(Sequels()), long)
	}
	for _, q := range Quests() {
		if _, found := QuestByID(q.Next); !found || q.Next == q.ID || q.Hook == "" {
			t.Errorf("%s leads to %q", q.ID, q.Next)
		}
	}
}

func TestEveryQuestIsWhole(t *testing.T) {
	for _, q := range allQuests() {
		steps := map[ClimaxKind]int{Fight: 0, Bargain: 3, Feat: 3}
		if want, known := steps[q.Climax.Kind]; !known || len(q.Climax.Steps) != want {
			t.Errorf("%s ends in a %q of %d steps", q.ID, q.Climax.Kind, len(q.Climax.Steps))
		}
		if hasFoes := newTeller(t, "").Read(q.Climax.Text).Foes.Leader != ""; hasFoes == (q.Climax.Kind == Feat) {
			t.Errorf("%s ends in a %s, and whether it has foes is %v", q.ID, q.Climax.Kind, hasFoes)
		}
		bargain := q.Climax.Kind == Bargain
		if (q.Climax.Narrowly == "") != (q.Climax.Kind == Fight) || (q.Climax.Beaten != "") != bargain || (q.Climax.Blows != "") != bargain {
			t.Errorf("%s cannot tell each way of winning a %s", q.ID, q.Climax.Kind)
		}
		for _, step := range q.Climax.Steps {
			if !slices.Contains(kit.Attributes(), step.Attribute) {
				t.Errorf("%s checks %q", q.ID, step.Attribute)
			}
		}
		if slices.Contains(passagesOf(q), "") || len(q.Rumours) != 2 || len(q.Tracks) != 2 || len(q.Warnings) != 2 || q.Days < 2 || q.Days > 4 {
			t.Errorf("%s lacks a passage, or its road is not of two to four days", q.ID)
		}
		for _, site := range q.Sites {
			if len(site.Signs) != MarksPerSite || !slices.Contains(SiteKinds(), site.Kind) || site.Sign(1) != site.Signs[MarksPerSite-1] {
				t.Errorf("%s is a %q with %d signs", site.Name, site.Kind, len(site.Signs))
			}
		}
		if found, _ := QuestByID(q.ID); found.Opening != q.Opening {
			t.Errorf("%s is the id of another quest", q.ID)
		}
	}
}

// allPassages has each part of each row, and each passage of each quest.
func allPassages() (all []string) {
	for _, table := range Tables() {
		for _, entry := range table.Entries {
			all = append(all, strings.Split(entry.Text, partMark)...)
		}
	}
	for _, q := range allQuests() {
		all = append(all, passagesOf(q)...)
	}
	return all
}

func TestAllThatIsNamedExistsUnderEachRuleSet(t *testing.T) {
	for _, set := range rulesfile.Sets() {
		teller := newTeller(t, "")
		maps.Copy(teller.Cast, Cast{"hero": "Brannoch", "person": "Osk", "foe": "the ogre", "place": "the ford"})
		var err error
		if teller.Rules, err = rulesfile.LoadSet(set); err != nil {
			t.Fatal(err)
		}
		for _, passage := range allPassages() {
			filled := teller.Cast.Fill(passage)
			if strings.ContainsAny(filled, "{}") {
				t.Errorf("a placeholder is left in %q", filled)
			}
			if _, doings, has := strings.Cut(filled, doingsMark); has {
				for doing := range strings.SplitSeq(doings, ";") {
					checkDoing(t, teller, strings.TrimSpace(doing))
				}
			}
		}
	}
}

func checkDoing(t *testing.T, teller *Teller, doing string) {
	t.Helper()
	told := teller.doing(doing)
	wrong := reflect.DeepEqual(told, Result{}) || (told.Person != nil && told.Person.Want == "")
	for _, item := range told.Find.Plus(told.Loss).Items {
		// A keepsake is on no list, and says what it is worth.
		wrong = wrong || (kit.Index(teller.Rules.Items, item.Name) < 0 && item.Price.Worth() == 0)
	}
	for _, harm := range told.Harms {
		wrong = wrong || (harm.Damage.IsZero() && harm.Heal.IsZero() && harm.Condition == nil) || (harm.Save != "" && teller.Rules.SaveOn(harm.Save).ID == "")
	}
	if foes := told.Foes; foes.Sort != "" {
		wrong = wrong || len(foes.Kinds) == 0 || len(foes.Kinds) != len(foeSorts()[foes.Sort].Kinds) || foes.Kinds[0].HitDice > 1
	}
	if wrong {
		t.Errorf("%q is read as %+v", doing, told)
	}
}

func TestEveryRowOfAMoveTellsAllThreeOutcomes(t *testing.T) {
	for _, table := range Tables() {
		for _, entry := range table.Entries {
			if !strings.Contains(table.Entries[0].Text, partMark) {
				continue
			}
			for _, outcome := range []Outcome{Clean, Cost, Setback} {
				if _, has := partsFor(entry.Text, outcome); !has {
					t.Errorf("%s has no %s in %q", table.Name, outcome, entry.Text)
				}
			}
		}
	}
}

func TestRowsAssumeNothingThatTheTaleMayContradict(t *testing.T) {
	assumptions := map[Table]string{
		Rest:   `\b(the day|all day|week)\b|\{haven\}`, // It is of two days or seven, and the haven may have been lost.
		Hazard: `\b(sky|sun|roof|ceiling|floor|trees?)\b`,
		Breath: `\b(sky|sun|roof|ceiling|floor|trees?|cuts|wounds)\b`,
	}
	oneOrMany := regexp.MustCompile(`(^|[.:] )\{foe\} (is|are|was|were|has|have|does|do|\w+s)\b`)
	for _, table := range Tables() {
		assumption, has := assumptions[Table(table.Name)]
		for _, entry := range table.Entries {
			if oneOrMany.MatchString(entry.Text) || (has && regexp.MustCompile(assumption).MatchString(entry.Text)) {
				t.Errorf("%s has %q", table.Name, entry.Text)
			}
		}
	}
}
