package campaign

import (
	"errors"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
)

// longestFight is the last round that is played out. A fight that is still going then is not won.
const longestFight = 40

// Forecast is what came of playing one encounter out many times.
type Forecast struct {
	Fights, Won, Rounds int
	// Tolls are those of the members present, in the party's order.
	Tolls []Toll

	opening Engage
	table   State
	party   Party
}

// Toll is what all the fights of a forecast cost one member. All but Valor count fights.
type Toll struct {
	Member               MemberID
	Fell, Maimed, Killed int
	// Valor is the points spent, whatever was regained.
	Valor int
}

// NewForecast has no fights yet. It keeps its own copy of those present, as they now are, so it can be played on any goroutine.
func NewForecast(s State, party Party, prepared Prepared) (Forecast, error) {
	f := Forecast{opening: Engage{Foes: prepared.Foes, Together: prepared.Together, Unattended: true}, party: Party{}}
	for _, id := range (&table{State: s, party: party}).present() {
		f.party[id] = Seat{party[id].Rules, action.Unasked(party[id].Character.Clone())}
		f.table.Members = append(f.table.Members, Member{ID: id})
		f.Tolls = append(f.Tolls, Toll{Member: id})
	}
	switch {
	case len(f.Tolls) == 0:
		return f, errors.New("nobody is present to fight it")
	case len(prepared.Foes) == 0:
		return f, errors.New("it has no foes yet")
	}
	return f, nil
}

// Average is a count, for each fight.
func (f Forecast) Average(count int) float64 { return float64(count) / float64(max(1, f.Fights)) }

// PlayAnother is the forecast with one more fight. A fight's number is its seed, so the same party gets the same figures.
func (f Forecast) PlayAnother() (Forecast, error) {
	r := rehearsal{
		table: table{State: f.table, party: f.party, source: dice.Seeded(uint64(f.Fights))},
		fell:  make(map[MemberID]bool), spent: make(map[MemberID]int),
	}
	for m := Move(f.opening); m != nil; m = r.nextMove() {
		if err := r.play(m); err != nil {
			return f, err
		}
	}
	f.Fights++
	f.Won += oneIf(r.Encounter.Won())
	f.Rounds += min(r.Encounter.Round, longestFight)
	f.Tolls = slices.Clone(f.Tolls)
	for i := range f.Tolls {
		toll := &f.Tolls[i]
		before, after := f.party[toll.Member].Character, r.character(toll.Member)
		toll.Fell += oneIf(r.fell[toll.Member])
		toll.Maimed += oneIf(len(after.Injuries) > len(before.Injuries))
		toll.Killed += oneIf(after.Dead)
		toll.Valor += r.spent[toll.Member]
	}
	return f, nil
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// rehearsal is one fight of a forecast. The foes act by themselves, and it chooses for the members.
type rehearsal struct {
	table
	// acted is the last member to have had a turn, and actedIn its round.
	acted   fight.Fighter
	actedIn int
	fell    map[MemberID]bool
	spent   map[MemberID]int
}

// play is Play, with a look between the move and what follows it, where Valor may be regained.
func (r *rehearsal) play(m Move) error {
	outcome, err := playOne(r.State, r.party, m, r.source)
	if err != nil {
		return err
	}
	for id, c := range outcome.Changed {
		r.spent[id] += max(0, r.character(id).Valor.Points-c.Valor.Points)
	}
	outcome, err = playOn(outcome, r.source)
	if err != nil {
		return err
	}
	r.State, r.party = outcome.State, outcome.Party
	for id := range r.party {
		r.fell[id] = r.fell[id] || !r.stands(id)
	}
	return nil
}

// nextMove is nil once the fight is over and nobody is dying.
func (r *rehearsal) nextMove() Move {
	if answer := r.firstAnswer(r.present()); answer != nil {
		return answer
	}
	e, present := r.Encounter, r.present()
	if e.Won() || e.Round > longestFight || !slices.ContainsFunc(present, r.stands) {
		for _, id := range present {
			if r.character(id).Dying() {
				// The foes have done.
				r.Encounter.Unattended = false
				return Act{id, action.DeathSave{}}
			}
		}
		return nil
	}
	if e.Turn.Member != "" && (r.acted != e.Turn || r.actedIn != e.Round) {
		r.acted, r.actedIn = e.Turn, e.Round
		if m := r.membersMove(); m != nil {
			return m
		}
	}
	return NextTurn{}
}
