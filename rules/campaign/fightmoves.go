package campaign

import (
	"cmp"
	"math"
	"slices"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/lore"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// The offers that have no rules of their own, and that a player or a screen may look for.
const (
	// RemedyOffer is a potion, or a power that heals.
	RemedyOffer ruleset.MoveID = "remedy"
	// ValorOffer spends Valor to stand up.
	ValorOffer  ruleset.MoveID = "valor"
	attackOffer ruleset.MoveID = "attack"
)

// fightOffers are the moves while a fight runs, or the hero is down or dead.
func (t *table) fightOffers() []Offer {
	e, hero := t.Encounter, fight.Fighter{Member: t.hero()}
	wait := Offer{Name: "Hold on", Note: "The round goes by", move: playRound{}}
	switch {
	case !t.stands(hero.Member):
		return t.fallenOffers()
	case !e.Holds(hero.Member):
		return []Offer{{Name: "Next turn", move: NextTurn{}}, {Name: "End the fight", move: EndEncounter{}}}
	case len(t.opponentsOf(hero)) == 0 && !e.Hostile(hero):
		return []Offer{{Name: "End the fight", Note: "Take the spoils", move: SettleFight{solo.Victory}}}
	case e.Turn != hero || e.Hostile(hero) || t.disabling(hero) != "":
		return []Offer{wait, yieldOffer()}
	}
	s := t.sheet(hero.Member)
	exits := t.exitOffers(s)
	actions := t.actionOffers(s, mostOffers-len(exits))
	if len(actions) == 0 {
		return append(exits, wait)
	}
	return append(actions, exits...)
}

func yieldOffer() Offer {
	return Offer{Name: "Give in", Note: "The fight ends in defeat", grave: true, move: SettleFight{solo.Defeat}}
}

// actionOffers has the best action first, then any remedy that the hero needs, and then the rest by their worth.
// One of them is always an attack, if the hero has any.
func (t *table) actionOffers(s sheet.Sheet, most int) (offers []Offer) {
	targets := t.targetsOf(t.Encounter.Turn)
	options := t.options(s, targets, mostOffers)
	if remedy, needed := t.remedy(s, character.PowerRow, character.ItemRow); needed {
		options = slices.DeleteFunc(options, func(o option) bool { return t.describe(o).ID == RemedyOffer })
		options = slices.Insert(options, min(1, len(options)), remedy)
	}
	if options = options[:min(len(options), most)]; !slices.ContainsFunc(options, option.attacks) {
		all := t.options(s, targets, math.MaxInt)
		if best := slices.IndexFunc(all, option.attacks); best >= 0 {
			options[0] = all[best]
		}
	}
	for _, one := range options {
		offer := t.describe(one)
		offer.move = playRound{one.move}
		offers = append(offers, offer)
	}
	return offers
}

// describe is "Longsword" over "Fen Lurker 2 · d8+2 damage".
func (t *table) describe(o option) Offer {
	var names []string
	for _, target := range o.on {
		if target.Member != t.hero() {
			names = append(names, t.fighterName(target))
		}
	}
	use := o.usable.Use
	note := words.Joined(" · ", words.List(names, "and"), cmp.Or(o.damage, use.Brief()), o.usable.Cost)
	offer := Offer{Name: words.Shorten(o.usable.Row.Label(), 60), Note: words.Capital(note), move: o.move}
	if o.chance < 1 {
		offer.Rolls, offer.Clean = true, o.chance
	}
	if o.damage != "" {
		offer.ID = attackOffer
	} else if !use.Heal.IsZero() && use.Damage.IsZero() && names == nil {
		offer.ID = RemedyOffer
	}
	return offer
}

// badlyHurt is the share of their points under which a hero needs healing.
const badlyHurt = 0.5

// remedy is the hero's best healing among some kinds of row, for one who is under half their points.
func (t *table) remedy(s sheet.Sheet, kinds ...character.RowKind) (best option, needed bool) {
	if shareLeft(s) >= badlyHurt {
		return best, false
	}
	for _, pin := range action.Repertoire(s) {
		if !slices.Contains(kinds, pin.Kind) {
			continue
		}
		usable := action.UsableOf(s.Rules, s, pin)
		one := option{move: Act{t.hero(), usable.Action}, worth: usable.Use.Heal.Middle(), chance: 1}.as(usable)
		if usable.Refusal == nil && usable.Use.Damage.IsZero() && one.worth > best.worth {
			best, needed = one, true
		}
	}
	return best, needed
}

// remedyOffer is the remedy between fights. With time to spare, a power that comes back goes before a potion.
func (t *table) remedyOffer() []Offer {
	s := t.sheet(t.hero())
	for _, kind := range []character.RowKind{character.PowerRow, character.ItemRow} {
		if remedy, needed := t.remedy(s, kind); needed {
			return []Offer{t.describe(remedy)}
		}
	}
	return nil
}

// exitOffers are flight, and one parley with foes who can talk. The worse it goes for them, the readier they are.
func (t *table) exitOffers(s sheet.Sheet) []Offer {
	const bonusPerStrain, villainsPenalty = 2, 4
	e := t.Encounter
	offers := []Offer{t.offer(s, s.Rules.Move(ruleset.Flee))}
	talks := func(f fight.Fighter) bool { return f.Foe == 0 || lore.Talks(e.Foe(f.Foe).KindName) }
	if !e.Parleyed && slices.ContainsFunc(t.opponentsOf(e.Turn), talks) {
		parley := s.Rules.Move(ruleset.Parley)
		parley.Bonus += bonusPerStrain * int(e.Strain())
		if slices.ContainsFunc(e.Foes, func(foe fight.Foe) bool { return foe.Unique && foe.Left > 0 }) {
			parley.Bonus -= villainsPenalty
		}
		offers = append(offers, t.offer(s, parley))
	}
	return offers
}

// resolveInFight tells what came of fleeing or of a parley.
func (t *table) resolveInFight(id ruleset.MoveID, outcome lore.Outcome) error {
	e := &t.Encounter
	if !e.Running() {
		// It was ended by hand while the roll waited.
		return nil
	}
	if err := (playRound{}).make(t); err != nil {
		return err
	}
	switch {
	case id == ruleset.Flee && outcome == lore.Setback:
		e.Fleeing, e.Blows = true, t.partingBlows()
		return t.happen(lore.Flight, outcome, nil)
	case id == ruleset.Flee:
		if err := (SettleFight{solo.Flight}).make(t); err != nil {
			return err
		}
		return t.happen(lore.Flight, outcome, nil)
	}
	e.Parleyed = true
	if err := t.happen(lore.Parley, outcome, nil); err != nil || outcome == lore.Setback {
		return err
	}
	return SettleFight{solo.Truce}.make(t)
}

func (t *table) partingBlows() (blows []fight.Blow) {
	hero := fight.Fighter{Member: t.hero()}
	for _, foe := range t.opponentsOf(hero) {
		if foe.Foe != 0 {
			blows = append(blows, fight.Blow{By: foe.Foe, At: hero, Weapon: t.foe(foe.Foe).Attacks[0].Key()})
		}
	}
	return blows
}

// bandFor is foes of one of some kinds, or of ours, who should cost a percentage of the points that the party has when whole.
func (t *table) bandFor(kinds bestiary.Bestiary, percent int) bestiary.Band {
	if len(kinds) == 0 {
		kinds = bestiary.Ours()
	}
	var party []sheet.Sheet
	for _, id := range t.present() {
		c := t.character(id)
		c.HitPoints, c.Momentum.Health.Now = t.sheet(id).Body.Max.Total(), c.Momentum.Health.Most
		party = append(party, sheet.Derive(t.party[id].Rules, c))
	}
	return fight.BandCosting(fight.Difficulty(percent)/kit.Percentile, kinds, party)
}
