package session_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
)

var nights = flag.Int("nights", 2, "how many random nights to search for secrets")

// gmMove is any move but those by which a GM gives a secret away: the lurker never strikes, and nobody gets the marked loot.
func (e *event) gmMove() error {
	member, foe := e.id(pick(e, party...)), fight.Fighter{Foe: pick[fight.FoeID](e, 1, 2)}
	hero, picked := fight.Fighter{Member: member}, fight.Picked{foe, {Member: member}}
	secret := notebook.Page{Title: gmMark + e.text, Text: gmMark + "text", Private: true, Topic: pick(e, notebook.Topics()...)}
	rope := kit.Item{ID: "rope", Name: "Rope", Quantity: 2}
	if !e.campaign().State().Encounter.Running() && e.random.IntN(2) == 0 {
		return e.campaign().Do(campaign.Begin{Name: ambush.Name})
	}
	return e.campaign().Do(pick[campaign.Move](e,
		campaign.GameNight{}, campaign.NextTurn{}, campaign.NextTurn{}, campaign.Delay{}, campaign.SetInitiative{Fighter: foe, Initiative: 12},
		campaign.KeepPage{Page: secret}, campaign.RollTable{Tables: gmTable}, campaign.Roll{Expression: gmDice},
		campaign.Attack{By: hero, At: foe, Weapon: "sword"}, campaign.Attack{By: fight.Fighter{Foe: 1}, At: hero}, throwBomb(member),
		campaign.Affect{Picked: picked, Use: blast.Use}, campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Heal: gmDice}},
		campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Condition: &kit.Condition{Name: gmMark + "curse", Lasts: kit.Duration{Rounds: 1}}}},
		campaign.CallSave{Picked: picked, Save: roll.Dodge}, campaign.UsePower{Foe: 1, Name: "Roar", Picked: fight.Picked{hero}},
		campaign.UsePower{Foe: 2, Name: lurker.Powers[0].Name}, campaign.Hide{Foes: []fight.FoeID{1}, Hidden: pick(e, true, false)},
		campaign.Withdraw{Foe: foe.Foe}, campaign.StashItems{Items: kit.Items{rope}},
		campaign.HandItem{To: member, Item: rope.ID, Quantity: 1}, campaign.HandItem{From: member, Item: blast.ID, Quantity: 1},
		campaign.Share{Spoils: bestiary.Spoils{Experience: 9, Coins: kit.Coins{Gold: 1}, Items: kit.Items{rope}}, Takers: map[kit.ID]campaign.MemberID{rope.ID: member}, Ends: true}))
}

// cursed is a ring with a secret, which no night reveals.
var cursed = kit.Item{Name: "Ring", Quantity: 3, Secret: &kit.Secret{
	Name: gmMark + "ring", Text: gmMark + "curse", Effects: []kit.Effect{{On: kit.Saves, Add: -1, When: gmMark + "night"}},
}}

// passSecret shares out, stashes, edits or hands on a cursed ring.
func (e *event) passSecret() error {
	member, other := pick(e, party...), e.id(pick(e, party...))
	state, held := e.campaign().State(), e.character(member).Record.State.Items
	moves := []campaign.Move{
		campaign.StashItems{Items: kit.Items{cursed}},
		campaign.Share{Spoils: bestiary.Spoils{Items: kit.Items{cursed}}, Takers: map[kit.ID]campaign.MemberID{cursed.Key(): other}},
	}
	if i := kit.Index(held, cursed.Name); i >= 0 {
		moves = append(moves, campaign.HandItem{From: e.id(member), To: pick(e, other, campaign.Stash), Item: held[i].ID, Quantity: 1})
	}
	if i := kit.Index(state.Stash, cursed.Name); i >= 0 {
		ring := state.Stash[i]
		ring.Secret = &kit.Secret{Text: gmMark + e.text}
		moves = append(moves, campaign.HandItem{To: other, Item: ring.ID, Quantity: 1}, campaign.EditStashed{Replaces: ring.ID, Item: ring})
	}
	return e.campaign().Do(pick(e, moves...))
}

// gmPicture is the marker as a file has it, in base64.
const gmPicture = "R01+R01+"

// showHandout gives a secret page a picture, and shows the players its boxed text.
func (e *event) showHandout() error {
	picture, err := e.campaign().AddPicture([]byte(gmMark + gmMark))
	check(e.t, err)
	text := gmMark + "before\n> Smoke " + e.text + " at [[" + gmMark + "lair|the mill]]\n" + gmMark + "after"
	if err := e.campaign().Do(campaign.KeepPage{Page: notebook.Page{Title: gmMark + "room", Text: text, Picture: string(picture), Private: true}}); err != nil {
		return err
	}
	return e.campaign().Do(campaign.Handout{Text: pick(e, notebook.Blocks(text)...).ForPlayers()})
}

func (e *event) writeSecret() error {
	owner := e.character(pick(e, party...))
	switch e.random.IntN(4) {
	case 0:
		return e.campaign().AddNoteFor(session.GMOnly, gmMark+e.text)
	case 1:
		return owner.Do(action.SetRow{Row: notebook.Page{Title: ownerMark + e.text, Text: ownerMark + "text", Private: true}})
	case 2:
		if !owner.Record.State.PrivateOrientation {
			return owner.Do(action.SetPrivateOrientation{Private: true})
		}
		return owner.Do(action.SetOrientation{Orientation: ownerMark + "orientation"})
	}
	// The step after the undo leaves the words only in a kept entry.
	e.done(owner.AddNote(ownerMark + e.text))
	e.done(owner.Cross(session.Back))
	return owner.AddNote("Second thoughts")
}

// hideOrShare shares only what a member's own file held.
func (e *event) hideOrShare() error {
	lines := e.campaign().Lines(session.Excerpt{ForGM: true})
	line := pick(e, lines...)
	return e.campaign().SetReaders(line, session.Readers(line.Secret && line.Of != nil && e.campaign().State().Has(line.Of.MemberID())))
}

func (e *event) bringNPC() error {
	if e.campaign().State().Pending.Waits() {
		return nil
	}
	if e.random.IntN(2) == 0 {
		stranger := e.addNPC(gmMark + e.text)
		return e.campaign().Do(campaign.Leave{Member: stranger})
	}
	return e.enlist(e.addNPC("Rook "+e.text), pick(e, fight.Ally, fight.Enemy))
}

func (e *event) exchangeAny() error { return e.exchange(pick(e, party...)) }

func (e *event) finishRound() (refusal error) {
	for round := e.campaign().State().Encounter.Round; refusal == nil && e.campaign().State().Encounter.Round == round; {
		refusal = e.campaign().Do(campaign.NextTurn{})
	}
	return refusal
}

var nightsEvents = slices.Concat(
	slices.Repeat([]func(*event) error{(*event).gmMove, (*event).gmMove, (*event).answerAny}, 5),
	slices.Repeat([]func(*event) error{(*event).writeSecret, (*event).crossAny, (*event).passSecret}, 3),
	[]func(*event) error{(*event).hideOrShare, (*event).bringNPC, (*event).exchangeAny, (*event).finishRound, (*event).showHandout},
)

func playSecretNight(t *testing.T, seed uint64) {
	const events, lookEvery = 120, 6
	c, random := newComputer(t), rand.New(rand.NewPCG(seed, 1))
	for _, file := range party {
		c.do(file, action.AddItems{Items: kit.Items{blast}})
	}
	c.play(campaign.Prepare{Encounter: ambush})
	for i := range events {
		e := &event{computer: c, random: random, text: fmt.Sprint("no", i)}
		c.Random = pick[dice.Source](e, dice.Seeded(random.Uint64()), dice.Seeded(random.Uint64()), dice.ByHand{})
		// A refusal is part of any night.
		_ = pick(e, nightsEvents...)(e)
		c.jobs.settle()
		check(t, c.Unsaved())
		view, err := json.Marshal(c.campaign().ForPlayers())
		check(t, err)
		outputs := c.membersFiles()
		outputs["the players' view"] = string(view)
		c.lacks(outputs, append(tellTales, gmMark)...)
		if i%lookEvery == 0 {
			c.keepsSecrets()
		}
	}
	c.keepsSecrets()
	c.lacks(c.onPaper(), append(tellTales, gmMark, ownerMark)...)
	equal(t, "files that hold the GM's secrets", c.holding(gmMark), 1)

	players := emptyComputer(t)
	imported, _, err := players.library.ImportCampaign(c.playersExport())
	check(t, err)
	players.start()
	theirs := players.campaignAt(imported.Origin.Path)
	equal(t, "the members", len(theirs.Members()), len(party))
	equal(t, "the state that the players open", theirs.State().Lineup(), c.campaign().ForPlayers().Lineup())
}

func TestNoMarkerIsInAnyOutputForOthers(t *testing.T) {
	for seed := range uint64(*nights) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playSecretNight(t, seed) })
	}
}
