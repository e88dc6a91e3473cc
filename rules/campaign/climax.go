package campaign

import (
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// A feat or a parley is lost at its second failure, and each of its checks is so much harder for a missing mark.
const fatalFailures, missingMarkPenalty = 2, 2

// comesToBlows reports a climax that a fight decides: from the start, or since its parley failed.
func (t *table) comesToBlows() bool {
	return t.plot().Climax.Kind == lore.Fight || t.quest().Climax.Failed >= fatalFailures
}

func (t *table) climaxOffer(s sheet.Sheet) Offer {
	rule, climax, missing := s.Rules.Move(ruleset.Climax), t.plot().Climax, t.quest().Missing()
	stakes := "a " + string(climax.Kind) + " of " + words.Count(len(climax.Steps), "check") + words.When(missing > 0, " at "+words.Signed(-missing*missingMarkPenalty))
	if t.comesToBlows() {
		stakes = "a " + fight.Difficulty(float64(t.climaxPercent())/kit.Percentile).Grade().Name() + " fight"
	}
	rule.Text = words.When(missing > 0, words.Count(missing, "mark")+" early: ") + stakes
	offer := t.offer(s, rule)
	if missing > 0 {
		// It keeps the rules' plain name, since its own would tell what the signs have not.
		offer.grave = true
	} else {
		offer.Name, offer.Tile = climax.Name, onwardTile
	}
	return offer
}

func (t *table) climaxPercent() int {
	return t.rules().Solo.ClimaxCost + t.quest().Missing()*t.rules().Solo.MissingMarkCost
}

func (t *table) faceClimax() error {
	climax, told := t.plot().Climax, t.quest().Climax.Told
	t.quest().Climax.Told, t.quest().Climax.Underway = true, true
	if !told {
		if err := t.openScene(climax.Name); err != nil {
			return err
		}
		scene := t.teller(nil).Read(climax.Text)
		scene.Foes, scene.Band = lore.Foes{}, nil
		if err := t.narrate(scene); err != nil {
			return err
		}
	}
	if t.comesToBlows() {
		t.queueClimaxFight()
	}
	return nil
}

func (t *table) queueClimaxFight() {
	scene := t.teller(nil).Read(t.plot().Climax.Text)
	t.queue(solo.Step{Kind: solo.FightStep, Meeting: t.meetingOf(scene, t.climaxPercent())})
}

// featStep is the check that a feat or a parley has come to.
func (t *table) featStep() (_ lore.Step, due bool) {
	climax, steps := t.quest().Climax, t.plot().Climax.Steps
	made := climax.Passed + climax.Failed
	if !climax.Underway || t.comesToBlows() || made >= len(steps) {
		return lore.Step{}, false
	}
	return steps[made], true
}

func (t *table) featOffer(s sheet.Sheet, step lore.Step) Offer {
	rule := s.Rules.Move(ruleset.Feat)
	rule.Name, rule.Attributes = step.Name, []kit.Attribute{step.Attribute}
	rule.Text = words.When(t.quest().Climax.Failed == fatalFailures-1, "must not fail")
	rule.Bonus -= t.quest().Missing() * missingMarkPenalty
	return t.offer(s, rule)
}

func (t *table) advanceFeat(outcome lore.Outcome) error {
	step, _ := t.featStep()
	climax, passage := &t.quest().Climax, step.Passed
	if outcome == lore.Setback {
		climax.Failed++
		passage = step.Failed
	} else {
		climax.Passed++
	}
	err := t.narrate(t.teller(nil).Read(passage))
	switch _, more := t.featStep(); {
	case more:
	case t.quest().Climax.Failed < fatalFailures:
		t.write(words.When(outcome == lore.Setback, t.plot().Climax.Narrowly))
		t.queue(solo.Step{Kind: solo.WinStep})
	case t.plot().Climax.Kind == lore.Bargain:
		t.write(t.teller(nil).Read(t.plot().Climax.Blows).Text)
		t.queueClimaxFight()
	default:
		t.queue(solo.Step{Kind: solo.LoseStep})
	}
	return err
}

// fightEnded is what follows for the quest, once a fight is cleared away or a fallen hero is up again.
func (t *table) fightEnded(ending solo.FightEnding) error {
	tale := t.tale()
	underway := tale.Questing() && t.quest().Climax.Underway
	switch {
	case ending == solo.Victory || ending == solo.Truce:
		if underway && t.comesToBlows() {
			t.write(t.plot().Climax.Beaten)
			t.queue(solo.Step{Kind: solo.WinStep})
		}
		return nil
	case underway && !t.comesToBlows() && len(tale.Agenda) > 0:
		// The feat was decided by the check that felled the hero.
		return nil
	}
	tale.Agenda, tale.Meeting, tale.Spot.Find = nil, solo.Meeting{}, bestiary.Spoils{}
	switch {
	case underway && ending == solo.Defeat:
		t.queue(solo.Step{Kind: solo.LoseStep})
	case underway:
		t.quest().Climax.Underway = false
	}
	if ending == solo.Defeat {
		// The defeat's own table says what it costs.
		return nil
	}
	return t.tick(1)
}
