package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// Offer is a move that a solo player can make now. It is a Move itself.
type Offer struct {
	// ID is that of the move's rules, if it has any.
	ID         ruleset.MoveID
	Name, Note string
	// Key is the digit that makes it in the window. Some may be unused.
	Key int
	// Tile is its place among the four on the screen, counted from 1.
	Tile int
	// Clean and AtCost are the chances of a move that Rolls.
	Rolls         bool
	Clean, AtCost float64
	// Newcomer is who must first be made and seated, for a move that goes on after a death.
	Newcomer *Successor
	move     Move
	// grave marks a move that ends, loses or stakes the quest, the fight or the tale.
	grave bool
}

func (o Offer) make(t *table) error {
	t.label = o.Name
	return o.move.make(t)
}

// Hero is the member who makes the moves of solo play.
func (s State) Hero() MemberID {
	if id := MemberID(s.Solo.Tale.Hero); s.Has(id) || len(s.Members) == 0 {
		return id
	}
	return s.Members[0].ID
}

// CheckHero refuses a character who cannot be played.
func CheckHero(c character.Character) error {
	if c.Dead {
		return fmt.Errorf("the hero of a tale must be alive, and %s is not", c.Name)
	}
	return nil
}

// CheckHaven refuses trade and days of peace to a hero who plays by moves and is not safe in a haven.
func (s State) CheckHaven() error {
	if tale := s.Solo.Tale; tale.On && (tale.Where() != solo.Haven || s.Encounter.Running()) {
		return errors.New("trade and peace are found only in a haven")
	}
	return nil
}

func (t *table) hero() MemberID { return t.Hero() }

func (t *table) tale() *solo.Tale { return &t.Solo.Tale }

// rules are the hero's.
func (t *table) rules() *ruleset.Ruleset { return t.party[t.hero()].Rules }

// taleDice never wait for a player.
func (t *table) taleDice() dice.Source {
	const drawBits = 32
	t.tale().Draws++
	return dice.Seeded(uint64(t.tale().Seed)<<drawBits + uint64(t.tale().Draws))
}

// Offers lists the moves on offer, the likeliest wanted first. There are none while moves are off, or a question is open.
func Offers(s State, party Party) []Offer {
	// Choosing changes nothing, so it needs no copies.
	return (&table{State: s, party: party}).offers()
}

func (t *table) offers() (offers []Offer) {
	switch {
	case !t.tale().On || t.needsAnswer():
		return nil
	case t.tale().Check.Move != "":
		offers = t.secondTryOffers()
	case t.inPeril():
		offers = t.fightOffers()
	default:
		offers = t.storyOffers()
	}
	return t.healingFirst(t.keyed(offers))
}

// healingFirst suggests a remedy, or else a rest, to a hero who is badly hurt.
func (t *table) healingFirst(offers []Offer) []Offer {
	for _, id := range []ruleset.MoveID{RemedyOffer, ruleset.Rest, ruleset.Camp, ruleset.CatchBreath} {
		at := slices.IndexFunc(offers, func(offer Offer) bool { return offer.ID == id })
		if at >= 0 && shareLeft(t.sheet(t.hero())) < badlyHurt {
			return slices.Concat(offers[at:at+1], offers[:at], offers[at+1:])
		}
	}
	return offers
}

func (t *table) needsAnswer() bool {
	return t.Pending.Waits() || t.needMember(t.hero()) != nil || slices.ContainsFunc(t.atHand(), t.asked)
}

// inPeril reports a fight, or a hero who is down or dead.
func (t *table) inPeril() bool { return t.Encounter.Running() || !t.stands(t.hero()) }

// TakeMove makes the Nth move on offer, counted from 1.
type TakeMove struct {
	N int `json:"n"`
	// Tables are the player's, which take the place of ours of the same name.
	Tables []tables.Table `json:"tables"`
}

func (m TakeMove) make(t *table) error {
	offers := t.offers()
	switch {
	case !t.tale().On:
		return errors.New("moves are off in this adventure")
	case len(offers) == 0:
		return errors.New("no move is on offer until the open question is answered")
	case m.N < 1 || m.N > len(offers):
		return fmt.Errorf("the moves on offer are 1 to %d", len(offers))
	}
	t.tale().Tables = m.Tables
	t.rememberTiles(offers, offers[m.N-1].Tile)
	return offers[m.N-1].make(t)
}

// UseMoves turns the moves on or off. The Seed shuffles the tables of a tale that has not had them on before.
type UseMoves struct {
	On   bool
	Seed int
}

func (m UseMoves) make(t *table) error {
	tale := t.tale()
	switch {
	case m.On == tale.On:
		return errors.New("moves are already set that way")
	case m.On:
		t.announce(journal.EditKind, journal.Plain, "Moves are on")
		return t.turnMovesOn(m.Seed)
	}
	t.announce(journal.EditKind, journal.Plain, "Moves are off")
	tale.On, tale.Check, tale.Agenda, tale.Meeting = false, solo.Attempt{}, nil, solo.Meeting{}
	return nil
}

func (t *table) turnMovesOn(seed int) error {
	tale := t.tale()
	tale.On, tale.Hero, tale.Seed = true, string(t.hero()), cmp.Or(tale.Seed, seed)
	return t.needMember(t.hero())
}

// playTale carries an outcome on through the fight and the tale's agenda, until the player has something to decide.
func playTale(outcome Outcome, source dice.Source) (Outcome, error) {
	for {
		var err error
		if outcome, err = playOn(outcome, source); err != nil {
			return outcome, err
		}
		if t := (&table{State: outcome.State, party: outcome.Party}); !t.taleGoesOn() {
			if !t.tale().Waits() && !t.Encounter.Running() && !t.Pending.Waits() {
				outcome.State.Solo.Tale.Tables = nil
			}
			return outcome, nil
		}
		next, err := playOne(outcome.State, outcome.Party, GoOn{}, source)
		if err != nil {
			next, err = playOne(outcome.State, outcome.Party, skipStep{err}, source)
		}
		if err != nil {
			return outcome, err
		}
		maps.Copy(outcome.Changed, next.Changed)
		outcome.State, outcome.Party, outcome.News = next.State, next.Party, append(outcome.News, next.News...)
	}
}

func (t *table) taleGoesOn() bool {
	switch tale := t.tale(); {
	case !tale.Waits() && !t.threatIsDue(), t.needsAnswer():
		return false
	case tale.Check.Move != "":
		return len(t.secondTries()) == 0
	}
	return !t.inPeril() && t.tale().Where() != solo.AtMeeting
}

// GoOn does the next thing that the tale has waiting.
type GoOn struct{}

func (GoOn) make(t *table) error {
	tale := t.tale()
	switch check := tale.Check; {
	case check.Move != "":
		tale.Check = solo.Attempt{}
		if check.Outcome == "" {
			return nil
		}
		return t.resolve(check)
	case len(tale.Agenda) > 0:
		step := tale.Agenda[0]
		t.dropStep()
		return t.first(func() error { return t.takeStep(step) })
	}
	return t.threaten()
}

func (t *table) dropStep() { t.tale().Agenda = append([]solo.Step(nil), t.tale().Agenda[1:]...) }

func (t *table) queue(steps ...solo.Step) { t.tale().Agenda = append(t.tale().Agenda, steps...) }

// first puts whatever some work queues ahead of what was waiting.
func (t *table) first(work func() error) error {
	waiting := t.tale().Agenda
	t.tale().Agenda = nil
	err := work()
	t.queue(waiting...)
	return err
}

// skipStep says why the tale could not go on, and passes over that part, so that it blocks no other.
type skipStep struct{ cause error }

func (m skipStep) make(t *table) error {
	switch tale := t.tale(); {
	case tale.Check.Move != "":
		tale.Check = solo.Attempt{}
	case len(tale.Agenda) > 0:
		t.dropStep()
	default:
		t.quest().Threatened = true
	}
	t.announce(journal.OtherKind, journal.Harm, "Part of the move was left out", journal.Remark(words.Sentence(m.cause)))
	return nil
}
