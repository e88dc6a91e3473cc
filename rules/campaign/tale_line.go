package campaign

import (
	"errors"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/journal"
	"unbowed/rules/lore"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// TakeFind is the ID of the offer to take what lies at hand.
const TakeFind = "take"

func takeOffer(find bestiary.Spoils, move Move) Offer {
	return Offer{ID: TakeFind, Name: "Take " + words.Shorten(find.Describe(), 80), move: move}
}

type takeFind struct{}

func (takeFind) make(t *table) error {
	t.queue(solo.Step{Kind: solo.TakeStep, Find: t.tale().Spot.Find})
	t.tale().Spot.Find = bestiary.Spoils{}
	return nil
}

// LineOffers are what can still be done with a table's line of the journal: take its coins and items, fight its foes, or roll its saves.
func LineOffers(s State, party Party, entry journal.Entry, foes bestiary.Bestiary) (offers []Offer) {
	t := &table{State: s, party: party}
	if entry.Tone != journal.Omen || entry.Typed != "" || t.needMember(t.hero()) != nil {
		return nil
	}
	named := lore.Teller{Rules: t.rules(), Foes: foes}.Mentioned(entry.Title)
	add := func(offer Offer, steps ...solo.Step) {
		act := solo.LineAct{Line: entry.Number, Kind: steps[0].Kind}
		if offer.move = (actOnLine{act, steps}); !slices.Contains(t.tale().Acted, act) {
			offers = append(offers, offer)
		}
	}
	if find := spoilsOf(named.Find); !find.IsZero() {
		add(takeOffer(find, nil), solo.Step{Kind: solo.TakeStep, Find: find})
	}
	if len(named.Band) > 0 {
		add(Offer{Name: "Fight " + named.Band.Describe()}, solo.Step{Kind: solo.FightStep, Meeting: solo.Meeting{Foes: named.Band}})
	}
	var harms []solo.Step
	for _, harm := range named.Harms {
		harms = append(harms, solo.Step{Kind: solo.HarmStep, Use: harm})
	}
	if harms != nil {
		add(Offer{Name: "Roll " + words.Shorten(harms[0].Use.Brief(), 80)}, harms...)
	}
	return offers
}

type actOnLine struct {
	act   solo.LineAct
	steps []solo.Step
}

func (m actOnLine) make(t *table) error {
	const remembered = 200
	tale := t.tale()
	switch {
	case slices.Contains(tale.Acted, m.act):
		return errors.New("that has been done already")
	case t.needsAnswer() || t.inPeril() || tale.Check.Move != "" || tale.Where() == solo.AtMeeting:
		return errors.New("settle what the hero is facing first")
	}
	tale.Acted = append(tale.Acted[max(0, len(tale.Acted)+1-remembered):], m.act)
	t.queue(m.steps...)
	return nil
}
