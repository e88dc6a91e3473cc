package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// mourn writes the epitaph of a dead hero.
type mourn struct{}

func (mourn) make(t *table) error {
	tale := t.tale()
	life, place := tale.Life, tale.Place()
	// A quest that was decided as the hero fell stays so.
	for _, step := range tale.Agenda {
		if step.Kind == solo.WinStep || step.Kind == solo.LoseStep {
			if err := t.takeStep(step); err != nil {
				return err
			}
		}
	}
	tale.Life.Mourned, tale.Agenda, tale.Meeting = true, nil, solo.Meeting{}
	end := "who came " + cmp.Or(words.When(place != "", "as far as "+place), "a long way") + words.When(life.FelledBy != "", ", and would not turn back for "+life.FelledBy)
	t.write(fmt.Sprintf("Here lies **%s**, %s. %s", t.name(t.hero()), end, t.describeDeeds()))
	return t.happen(lore.Epitaph, lore.Clean, nil)
}

// describeDeeds is "A Bridge Ogre was sent on ahead. Death had called twice before, and been shown the door."
func (t *table) describeDeeds() string {
	tale := t.tale()
	life := tale.Life
	var done, slain, survived, undone string
	for _, quest := range tale.Quests[min(life.FirstQuest, len(tale.Quests)):] {
		switch quest.State {
		case solo.Won:
			done = words.Quote(quest.Name) + ", they said, and it was done" + words.When(done != "", ", as other things had been") + "."
		case solo.Open:
			undone = words.Quote(quest.Name) + " is left for other hands."
		}
	}
	if life.Slain > 0 {
		slain = words.Capital(cmp.Or(life.Greatest, "an enemy")) + " was sent on ahead" + words.When(life.Slain > 1, ", and did not go alone") + "."
	}
	if life.Survivals > 0 {
		survived = "Death had called " + words.Times(life.Survivals) + " before, and been shown the door."
	}
	deeds := cmp.Or(words.Joined(" ", done, slain, survived), "The boots were hardly broken in.")
	return words.Joined(" ", deeds, undone)
}

// Successor is who takes up a dead hero's tale.
type Successor struct {
	As lore.Table
	// Hireling is the row of a companion who has no sheet yet.
	Hireling kit.ID
}

// successionOffers are a companion if there is one, an heir, a stranger and the end.
func (t *table) successionOffers() (offers []Offer) {
	dead := t.character(t.hero())
	if living := t.present(); len(living) > 0 {
		offers = append(offers, Offer{Name: "Go on as " + t.name(living[0]), Note: t.sheet(living[0]).Summary(), move: Succeed{Successor{As: lore.Companion}, living[0]}})
	} else if at := slices.IndexFunc(dead.Animals, t.isPerson); at >= 0 {
		offers = append(offers, newcomerOffer("Go on as "+dead.Animals[at].ShortName(), "Your companion", Successor{lore.Companion, dead.Animals[at].ID}))
	}
	return append(offers,
		newcomerOffer("Go on as an heir", "Of the same blood and calling, with the purse", Successor{As: lore.Heir}),
		newcomerOffer("Go on as a stranger", "Whoever the dice bring", Successor{As: lore.Newcomer}),
		Offer{Name: "End the tale", Note: "It stays, to be read", grave: true, move: endTale{}})
}

func newcomerOffer(name, note string, successor Successor) Offer {
	return Offer{Name: name, Note: note, Newcomer: &successor, move: Succeed{Successor: successor}}
}

func (t *table) isPerson(animal bestiary.Animal) bool {
	for _, person := range t.tale().People {
		if person.Hireling == animal.ID {
			return true
		}
	}
	return false
}

// Make gives a character who is ready to play, at the level of the dead hero and with their animals and hirelings.
func (m Successor) Make(hero Seat, source dice.Source) (character.Character, []journal.Entry, error) {
	rs, dead, d := hero.Rules, hero.Character, creation.New()
	d.Level, d.Valor, d.Outfitted, d.Ready = dead.Level(), dead.Valor.System, true, true
	if hireling, has := kit.Find(dead.Animals, m.Hireling); has {
		d.Name = hireling.Name
	}
	if m.As == lore.Heir {
		rolled, err := creation.RollName(rs, source)
		if err != nil {
			return dead, nil, err
		}
		d.Name, d.Race, d.Class = heirsName(rolled, dead.Name), dead.Race, dead.Levels[0].Class
	}
	if err := d.RollRest(rs, nil, source); err != nil {
		return dead, nil, err
	}
	c, entries, err := creation.Finish(rs, d)
	c.Animals = slices.DeleteFunc(slices.Clone(dead.Animals), func(animal bestiary.Animal) bool { return animal.ID == m.Hireling })
	if m.As == lore.Heir {
		c.Coins = c.Coins.Plus(dead.Coins)
	}
	return c, entries, err
}

// heirsName is a new given name before the family's.
func heirsName(rolled, forebear string) string {
	given, _, _ := strings.Cut(rolled, " ")
	if space := strings.LastIndex(forebear, " "); space >= 0 && !strings.HasPrefix(forebear, given+" ") {
		return given + forebear[space:]
	}
	return rolled
}

// Succeed makes a character the hero of a tale whose hero is dead. Its seat must be in the Party given.
type Succeed struct {
	Successor
	Member MemberID
}

func (m Succeed) make(t *table) error {
	if !t.character(t.hero()).Dead || t.Encounter.Running() {
		return errors.New("the tale still has its hero")
	}
	if err := CheckHero(t.character(m.Member)); err != nil {
		return err
	}
	if !t.Has(m.Member) {
		defer t.markEchoes(len(t.news), journal.EditKind)
		if err := (Join{m.Member}).make(t); err != nil {
			return err
		}
	}
	tale, dead := t.tale(), t.hero()
	tale.Hero, tale.Life = string(m.Member), solo.Life{FirstQuest: len(tale.Quests) - oneIf(tale.Questing())}
	for page, person := range tale.People {
		// One who has become the hero stays marked as having come along, and so is never met again.
		if person.Hireling != m.Hireling && kit.IndexOf(t.character(m.Member).Animals, person.Hireling) < 0 {
			person.Hireling = ""
			tale.People[page] = person
		}
	}
	t.announce(journal.StoryKind, journal.Valor, t.name(m.Member)+" takes up the tale", journal.Remark(t.sheet(m.Member).Summary()))
	if err := t.happen(m.As, lore.Clean, nil); err != nil {
		return err
	}
	if err := m.inherit(t, dead); err != nil {
		return err
	}
	return t.fightEnded(solo.Death)
}

// inherit hands on the food and lights of the dead, who also lose the animals and hirelings that have gone on.
func (m Succeed) inherit(t *table, dead MemberID) error {
	rules, corpse := t.rules().Solo, t.character(dead)
	supplies := atHand(corpse, slices.Concat(rules.Food, rules.Lights)...)
	var gone []character.Pin
	for _, item := range supplies {
		gone = append(gone, character.PinOf(item))
	}
	if newcomer := m.As != lore.Companion || m.Hireling != ""; newcomer {
		for _, animal := range corpse.Animals {
			gone = append(gone, character.PinOf(animal))
		}
	}
	for _, pin := range gone {
		if err := t.actAtOnce(dead, action.RemoveRow{Pin: pin}); err != nil {
			return err
		}
	}
	if len(supplies) == 0 {
		return nil
	}
	return Share{Spoils: bestiary.Spoils{Items: supplies}}.make(t)
}

// endTale closes the story of a dead hero. Turning moves on again takes it up.
type endTale struct{}

func (endTale) make(t *table) error {
	if err := t.loseQuest(); err != nil {
		return err
	}
	t.write("Here the tale ends.")
	t.tale().On, t.tale().Agenda = false, nil
	return nil
}
