package campaign

import (
	"unbowed/rules/fight"
	"unbowed/rules/ruleset"
	"unbowed/rules/solo"
)

// quest is the latest, of which there must be one.
func (t *table) quest() *solo.Quest { return &t.tale().Quests[len(t.tale().Quests)-1] }

func (t *table) threatIsDue() bool {
	quest, _ := t.tale().Quest()
	return t.tale().On && quest.State == solo.Open && quest.Danger.Full() && !quest.Threatened && !quest.Climax.Underway
}

func (t *table) threaten() error {
	t.quest().Threatened = true
	return nil
}

func (t *table) storyOffers() []Offer { return nil }

func (t *table) resolve(id ruleset.MoveID, outcome solo.Outcome) error {
	return t.resolveInFight(id, outcome)
}

func (t *table) takeStep(step solo.Step) error {
	if step.Kind == solo.HarmStep {
		return Affect{Picked: fight.Picked{{Member: t.hero()}}, Use: step.Use}.make(t)
	}
	return Engage{Foes: step.Meeting.Foes, Together: true, Unattended: true}.make(t)
}

// fightEnded is what follows for the quest, once a fight is cleared away or a fallen hero is up again.
func (t *table) fightEnded(ending solo.FightEnding) error {
	if ending != solo.Victory && ending != solo.Truce {
		t.tale().Agenda = nil
	}
	return nil
}
