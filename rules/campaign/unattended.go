package campaign

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
)

// Acted is the last turn that a foe took by itself.
type Acted struct {
	Round  int      `json:"round"`
	Foe    FoeID    `json:"foe"`
	Target MemberID `json:"target,omitempty"`
}

// LetFoesAct has the foes of the running fight take their turns by themselves, or leaves them to the player again.
type LetFoesAct struct{ On bool }

func (m LetFoesAct) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	t.Encounter.Unattended = m.On
	if m.On {
		t.log(journal.FightKind, journal.Plain, "The foes act by themselves")
	} else {
		t.log(journal.FightKind, journal.Plain, "The foes wait to be played")
	}
	return nil
}

// playFoes carries an outcome on through the turns of unattended foes, so that one undo takes back a move and all that followed it.
func playFoes(outcome Outcome, source dice.Source) (Outcome, error) {
	// Each foe acts and passes, and the fight never runs on past a whole round.
	for range 2*len(outcome.State.Encounter.Order) + 1 {
		t := newTable(outcome.State, outcome.Party, source)
		m := t.foesMove()
		if m == nil {
			break
		}
		next, err := playOne(t.State, t.party, m, source)
		if err != nil {
			return Outcome{}, err
		}
		maps.Copy(outcome.Changed, next.Changed)
		outcome.State, outcome.Party, outcome.News = next.State, next.Party, append(outcome.News, next.News...)
	}
	for place := range outcome.News {
		outcome.News[place].Place = place
	}
	return outcome, nil
}

// foesMove is what the foe whose turn it is does next, or nil while a player has something to decide.
func (t *table) foesMove() Move {
	e := &t.Encounter
	foe := e.Foe(e.Turn.Foe)
	if !e.Unattended || e.Turn.Foe == 0 || e.Won() || t.Pending.Waits() || e.Blow.Waits() || len(t.present()) == 0 || slices.ContainsFunc(t.atHand(), t.asked) {
		return nil
	}
	if e.Acted.Round == e.Round && e.Acted.Foe == e.Turn.Foe {
		// One who has just been felled may yet spend Valor to stand.
		if slices.Contains(t.present(), e.Acted.Target) && !t.stands(e.Acted.Target) {
			return nil
		}
		return NextTurn{}
	}
	targets := slices.DeleteFunc(t.atHand(), func(id MemberID) bool { return !t.stands(id) || e.SideOf(Fighter{Member: id}) == Enemy })
	if len(targets) == 0 || foe.Left == 0 {
		return NextTurn{}
	}
	target := Fighter{Member: targets[(e.Round+int(e.Turn.Foe))%len(targets)]}
	e.Acted = Acted{e.Round, e.Turn.Foe, target.Member}
	power := slices.IndexFunc(foe.Powers, isReadyToHarm)
	if power >= 0 && e.Round%2 == 0 {
		return UsePower{Foe: e.Turn.Foe, Name: foe.Powers[power].Name, Picked: Picked{target}}
	}
	return Attack{By: e.Turn, At: target}
}

func isReadyToHarm(power character.Power) bool {
	return (!power.Use.Damage.IsZero() || power.Use.Save != "") && (power.Uses == 0 || power.UsesLeft() > 0)
}

// FairFight brings in foes from our bestiary who are a fair match for those present as they now are, and who act by themselves.
type FairFight struct{}

func (FairFight) make(t *table) error {
	var party []sheet.Sheet
	for _, id := range t.present() {
		if t.stands(id) {
			party = append(party, t.sheet(id))
		}
	}
	if party == nil {
		return errors.New("nobody is fit to fight")
	}
	bands, face := fairBands(party), 1
	if len(bands) > 1 {
		var err error
		face, err = t.source.Roll(len(bands))
		if err != nil {
			return Waiting{err, "the kind of foe"}
		}
	}
	return Engage{Foes: bands[face-1], Together: true, Unattended: true}.make(t)
}

// fairBands gives as many as a real die has faces, or else the one that is nearest to fair.
func fairBands(party []sheet.Sheet) (bands []Band) {
	const ideal = 0.35
	miss := func(a, b Band) int {
		return cmp.Compare(math.Abs(float64(a.Difficulty(party))-ideal), math.Abs(float64(b.Difficulty(party))-ideal))
	}
	for _, kind := range OurBestiary() {
		var sizes []Band
		for count := range len(party) + 2 {
			sizes = append(sizes, Band{{Kind: kind, Count: count + 1}})
		}
		bands = append(bands, slices.MinFunc(sizes, miss))
	}
	slices.SortStableFunc(bands, miss)
	for _, sides := range []int{12, 10, 8, 6, 4, 2} {
		if bands[sides-1].Difficulty(party).Name() == Difficulty(ideal).Name() {
			return bands[:sides]
		}
	}
	return bands[:1]
}
