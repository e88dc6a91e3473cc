package campaign

import (
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/lore"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// fightVerbs open a fight's one line.
var fightVerbs = map[solo.FightEnding]string{solo.Victory: "Fought", solo.Truce: "Came to terms with", solo.Flight: "Fled from", solo.Defeat: "Beaten by"}

// SettleFight ends a fight that is played by moves, and does all that follows from how it ended.
type SettleFight struct {
	Ending solo.FightEnding `json:"ending"`
}

func (m SettleFight) make(t *table) error {
	if err := t.needFight(); err != nil {
		return err
	}
	spoils, foes := t.earnedBy(m.Ending), t.foesName()
	// The move's own dice come before any that a member may be asked for.
	coins, _, err := t.rollCoins(spoils.Loot())
	if err != nil {
		return err
	}
	spoils.Coins, spoils.CoinDice = coins, nil
	t.rememberDeeds()
	if err := t.endFight(fightVerbs[m.Ending], false); err != nil {
		return err
	}
	beaten := m.Ending == solo.Defeat
	for _, id := range t.present() {
		// Nobody is left to bind the wounds of a beaten hero.
		if !beaten || id != t.hero() {
			if err := t.bringRound(id); err != nil {
				return err
			}
		}
	}
	if beaten || t.character(t.hero()).Dead {
		t.tale().Life.FelledBy = foes
	}
	if beaten {
		return nil
	}
	if !spoils.IsZero() && len(t.present()) > 0 {
		if err := (Share{Spoils: spoils}).make(t); err != nil {
			return err
		}
	}
	return t.fightEnded(m.Ending)
}

// earnedBy counts foes who were talked down as won over. Flight and defeat earn nothing.
func (t *table) earnedBy(ending solo.FightEnding) bestiary.Spoils {
	if ending != solo.Victory && ending != solo.Truce {
		return bestiary.Spoils{}
	}
	e := t.Encounter.Clone()
	for i, foe := range e.Foes {
		e.Foes[i].Fled = foe.Fled || foe.Left > 0
	}
	return e.Spoils()
}

// foesName is "the ogre" or "the lurkers", for an epitaph.
func (t *table) foesName() string {
	seen := t.foesSeen().Foes
	switch {
	case len(seen) == 0:
		return "the enemy"
	case len(seen) == 1 || goesByName(seen[0]):
		return theFoe(seen[0])
	}
	return "the " + words.Plural(seen[0].Noun())
}

// bringRound stands a fallen member up with one point, and their animals and hirelings too.
func (t *table) bringRound(id MemberID) error {
	c := t.character(id)
	for _, animal := range c.Animals {
		if animal.Left == 0 {
			animal.Left = 1
			if err := t.actAtOnce(id, action.SetRow{Replaces: animal.ID, Row: animal}); err != nil {
				return err
			}
		}
	}
	switch points := max(1, 1-c.HitPoints); {
	case t.stands(id):
		return nil
	case c.IsConstruct():
		return t.actAtOnce(id, action.Repair{Amount: points})
	default:
		return t.actAtOnce(id, action.Heal{Amount: points})
	}
}

// fallenOffers are those of a hero who is down or dead.
func (t *table) fallenOffers() (offers []Offer) {
	hero, fighting := t.hero(), t.Encounter.Running()
	c := t.character(hero)
	if c.Dead && !fighting {
		return t.successionOffers()
	}
	for _, answer := range t.waysUp(hero) {
		offers = append(offers, Offer{ID: ValorOffer, Name: answer.Label, Note: "Get back on your feet", move: Act{hero, answer.Action}})
	}
	var move Move
	offer := Offer{Name: "Stay down", Note: "The others fight on"}
	if c.Dying() {
		save := t.sheet(hero).DeathSave()
		move, offer = Act{hero, action.DeathSave{}}, Offer{Name: "Roll a death save", Note: "Three settle it", Rolls: true, Clean: c.AsNextRoll(save).Chance()}
	}
	switch {
	case fighting && !t.partyStands():
		offer = yieldOffer()
	case fighting && c.Dead:
		offer = Offer{Name: "Fight on", Note: "The others finish it", move: playRound{}}
	case fighting:
		offer.move = playRound{move}
	case c.Dying():
		offer.move = move
	default:
		offer = Offer{Name: "Come round", Note: "At a price", move: wake{}}
	}
	return append(offers, offer)
}

// afterFall is what follows by itself for a hero who was beaten or has died, or nil.
func (t *table) afterFall() Move {
	if !t.tale().On || t.needsAnswer() {
		return nil
	}
	switch c, life := t.character(t.hero()), &t.tale().Life; {
	case c.Dead && !life.Mourned:
		return mourn{}
	case c.Dead:
		return nil
	case life.FelledBy != "" && !c.Dying():
		return wake{}
	default:
		// A death can be taken back.
		life.Mourned = false
	}
	return nil
}

// wake brings the hero round, to what a defeat or a fall has cost.
type wake struct{}

func (wake) make(t *table) error {
	table := lore.Defeat
	if t.tale().Life.FelledBy == "" {
		table = lore.Fallen
	}
	t.tale().Life.FelledBy = ""
	if err := t.bringRound(t.hero()); err != nil {
		return err
	}
	// What was waiting is dropped first, and so is not what the table brings.
	if err := t.fightEnded(solo.Defeat); err != nil {
		return err
	}
	return t.happen(table, lore.Clean, nil)
}

// rememberDeeds keeps what an epitaph could tell of the running fight.
func (t *table) rememberDeeds() {
	life := &t.tale().Life
	life.Survivals += t.Encounter.TollOf(t.hero()).Survivals
	for i, foe := range t.Encounter.Foes {
		if foe.Health() != fight.Down || foe.Removed || !t.Encounter.Hostile(fight.Fighter{Foe: fight.FoeID(i + 1)}) {
			continue
		}
		life.Slain++
		if foe.HitDice > life.GreatestDice {
			life.Greatest, life.GreatestDice = describeFoes(fight.Encounter{Foes: []fight.Foe{foe}}), foe.HitDice
		}
	}
}
