package migrate

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/rulesfile"
)

const (
	oldOgre  = `"name": "Ogre", "hit_dice": 1, "hit_points": 5, "armor_class": 12, "bonus": 2, "damage": "d6"`
	oldFight = `"round": 1, "foes": [{` + oldOgre + `, "left": 5}], "turn": {"foe": 1},
		"order": [{"member": "ann", "initiative": 9}, {"foe": 1, "initiative": 3}]`
	oldTables = `"solo": {"tables": [
		{"name": "Sky", "throw": {"count": 2, "sides": 6, "digits": true}, "rows": [{"low": 11, "high": 36, "text": "Low"}, {"low": 41, "high": 66, "text": "High"}]},
		{"name": "Weather", "throw": {"count": 1, "sides": 6}, "rows": [{"low": 1, "high": 3, "text": "Rain"}, {"low": 4, "high": 6, "text": "[[Sky]] fog"}]}]}`
)

// upgradedCampaign upgrades a state of format 2 that has some more keys, and requires the same of an undo step's copy.
func upgradedCampaign(t *testing.T, keys string) campaign.State {
	t.Helper()
	state := `{"name": "Old", "days": 0, "members": [{"id": "ann", "name": "Ann"}], ` + keys + `}`
	data, err := Campaign.Apply([]byte(`{"state": `+state+`}`), 2)
	var file struct{ State campaign.State }
	strict := json.NewDecoder(strings.NewReader(string(data)))
	strict.DisallowUnknownFields()
	if err := errors.Join(err, strict.Decode(&file), file.State.Validate()); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	var now, undone object
	if err := errors.Join(json.Unmarshal([]byte(state), &now), json.Unmarshal([]byte(state), &undone)); err != nil {
		t.Fatal(err)
	}
	whole := object{"state": now, "undo": []any{object{"state": undone}}}
	if err := campaignTo3(whole); err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"solo", "undelivered", "pending", "bestiary"} {
		wantSame(t, "the undo step's "+key, undone[key], now[key])
	}
	return file.State
}

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}

// playOld makes a move with Ann in the party. Seeded dice follow the faces given.
func playOld(t *testing.T, s campaign.State, m campaign.Move, faces ...int) campaign.Outcome {
	t.Helper()
	rs, draft := rulesfile.Standard(), creation.New()
	draft.Name, draft.Race, draft.Class, draft.Valor = "Ann", "human", "warrior", character.NoValor
	rolled := draft.RollRest(rs, nil, dice.Seeded(1))
	ann, _, made := creation.Finish(rs, draft)
	outcome, err := campaign.Play(s, campaign.Party{"ann": {Rules: rs, Character: ann}}, m, dice.Scripted(faces, dice.Seeded(1)))
	if err := errors.Join(rolled, made, err, outcome.State.Validate()); err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestAFoesOwnBonusAndDamageBecomeItsAttack(t *testing.T) {
	data, err := Bestiary.Apply([]byte(`{"foes": [{`+oldOgre+`}, {`+oldOgre+`, "attacks": [{"name": "Club", "bonus": 3, "damage": "d8"}]}]}`), 2)
	var file struct{ Foes bestiary.Bestiary }
	wantSame(t, "the error", errors.Join(err, json.Unmarshal(data, &file)), nil)
	var attacks []string
	for _, kind := range file.Foes {
		for _, attack := range kind.Attacks {
			attacks = append(attacks, fmt.Sprint(attack.Name, " ", attack.Bonus, " ", attack.Damage))
		}
	}
	wantSame(t, "the attacks", attacks, []string{"Blow 2 d6", "Club 3 d8"})
}

func TestACampaignsOwnFoesCanStillBePicked(t *testing.T) {
	foes := []string{`{` + strings.Replace(oldOgre, "Ogre", "Carrion Hound", 1) + `}`}
	for n := range 120 {
		foes = append(foes, `{`+strings.Replace(oldOgre, "Ogre", fmt.Sprint("Ogre ", n), 1)+`}`)
	}
	s := upgradedCampaign(t, `"bestiary": [`+strings.Join(foes, ",")+`]`)
	wantSame(t, "the encounters", kit.Labels(s.Prepared), []string{"Foes of this campaign", "Foes of this campaign (2)"})
	wantSame(t, "the kinds beside ours", len(s.Kinds(nil))-len(bestiary.Ours()), 121)
}

func TestAWaitingBlowReachesItsTargetAsTheirQuestion(t *testing.T) {
	s := upgradedCampaign(t, `"encounter": {`+oldFight+`,
		"blow": {"foe": 1, "target": "ann", "test": {"kind": "attack", "title": "Ogre", "target": 10, "face": 15}}}`)
	wantSame(t, "the question before any move", s.Asked("ann", character.Character{}).Pending().Kind, character.HeldBlow)
	passed := playOld(t, s, campaign.NextTurn{})
	wantSame(t, "her own question after one", passed.Changed["ann"].Pending().Test.Face, 15)
	wantSame(t, "the questions left behind", len(passed.State.Undelivered), 0)
	hit := playOld(t, s, campaign.Act{Member: "ann", Action: action.Accept{}}, 1)
	wantSame(t, "the hit points that it takes", passed.Changed["ann"].HitPoints-hit.Changed["ann"].HitPoints, 1)
}

func TestEveryAimIsKeptInOrder(t *testing.T) {
	s := upgradedCampaign(t, `"encounter": {`+oldFight+`, "aim": {"by": "ann", "at": 1}, "earlier_aims": [{"by": "bo", "at": 1}]}`)
	wantSame(t, "the aims", s.Encounter.Aims, []fight.Aim{{By: "bo", At: 1}, {By: "ann", At: 1}})
}

func TestNotesPeopleAndThreadsBecomeOneNotebookInWhichNamesakesStayApart(t *testing.T) {
	s := upgradedCampaign(t, `"notes": [{"title": "Osk", "topic": "note", "private": true}], "solo": {
		"people": [{"name": "Osk", "note": "A ferryman"}, {"name": "Osk"}], "threads": [{"title": "Osk", "closed": true}]}`)
	for i := range s.Notebook {
		s.Notebook[i].ID = ""
	}
	wantSame(t, "the pages", s.Notebook, notebook.Pages{
		{Title: "Osk", Private: true}, {Topic: notebook.Person, Title: "Osk", Text: "A ferryman"}, {Topic: notebook.Person, Title: "Osk"},
		{Topic: notebook.Quest, Title: "Osk", Closed: true},
	})
}

func waitingMove(kind, inputs string, needs int) string {
	return fmt.Sprintf(`"pending": {"kind": "roll-move", "move": {"kind": %q, "inputs": %s}, "purpose": "it", "needs": %d}`, kind, inputs, needs)
}

func TestAWaitingRollOnAnAdventuresTableGoesOn(t *testing.T) {
	s := upgradedCampaign(t, oldTables+", "+waitingMove("roll-table", `{"Table": 1}`, 6))
	wantSame(t, "the result", playOld(t, s, campaign.Resume{Faces: []int{4, 4, 1}}).News[0].Title, "High fog")
}

func TestFoesThatWaitedForInitiativeStillArrive(t *testing.T) {
	for kind, inputs := range map[string]string{
		"add-foes": `{"Kinds": [{` + oldOgre + `}]}`, "engage": `{"Foes": [{"kind": {` + oldOgre + `}, "count": 1}], "Together": false}`,
	} {
		e := playOld(t, upgradedCampaign(t, waitingMove(kind, inputs, 20)), campaign.Resume{Faces: []int{3, 17}}).State.Encounter
		wantSame(t, "the first in the order", e.Order[0], fight.Place{Fighter: fight.Fighter{Foe: 1}, Initiative: 17})
		wantSame(t, "its bonus", e.Foe(1).Attacks[0].Bonus, 2)
	}
	met := playOld(t, upgradedCampaign(t, waitingMove("meet-foe", `{"For": "ann"}`, 4)), campaign.Resume{Faces: []int{2}})
	wantSame(t, "that a foe was met", len(met.State.Encounter.Foes) > 0, true)
}
