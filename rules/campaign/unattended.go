package campaign

import (
	"errors"
	"maps"
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
)

// LetFoesAct has the foes of the running fight take their turns by themselves, or leaves them to the player again.
type LetFoesAct struct{ On bool }

func (m LetFoesAct) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	t.Encounter.Unattended = m.On
	if m.On {
		t.announce(journal.FightKind, journal.Plain, "The foes act by themselves")
	} else {
		t.announce(journal.FightKind, journal.Plain, "The foes wait to be played")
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
	if !e.Unattended || e.Turn.Foe == 0 || e.Won() || t.Pending.Waits() || len(t.present()) == 0 || slices.ContainsFunc(t.atHand(), t.asked) {
		return nil
	}
	if e.Acted.Round == e.Round && e.Acted.Foe == e.Turn.Foe {
		// One who has just been felled may yet spend Valor to stand.
		if slices.Contains(t.present(), e.Acted.Target) && !t.stands(e.Acted.Target) {
			return nil
		}
		return NextTurn{}
	}
	targets := slices.DeleteFunc(t.atHand(), func(id MemberID) bool { return !t.stands(id) || e.SideOf(fight.Fighter{Member: id}) == fight.Enemy })
	if len(targets) == 0 || foe.Left == 0 {
		return NextTurn{}
	}
	target := fight.Fighter{Member: targets[(e.Round+int(e.Turn.Foe))%len(targets)]}
	e.Acted = fight.Acted{Round: e.Round, Foe: e.Turn.Foe, Target: target.Member}
	power := slices.IndexFunc(foe.Powers, isReadyToHarm)
	if power >= 0 && e.Round%2 == 0 {
		return UsePower{Foe: e.Turn.Foe, Name: foe.Powers[power].Name, Picked: fight.Picked{target}}
	}
	return Attack{By: e.Turn, At: target}
}

func isReadyToHarm(power kit.Power) bool {
	return (!power.Use.Damage.IsZero() || power.Use.Save != "") && !roll.UsedUp(power)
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
	bands, face := fight.FairBands(party), 1
	if len(bands) > 1 {
		var err error
		face, err = t.source.Roll(len(bands))
		if err != nil {
			return Waiting{err, "the kind of foe"}
		}
	}
	return Engage{Foes: bands[face-1], Together: true, Unattended: true}.make(t)
}
