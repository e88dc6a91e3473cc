package fight

import (
	"cmp"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

// A stand-in has just enough hit points to be unhurt, hurt or down.
var (
	standInPoints  = map[Health]int{Unhurt: 2, Hurt: 1}
	standInBlow, _ = dice.Parse("1")
)

// StandIn is all that the players know of an enemy.
func StandIn(name string, health Health) Foe {
	kind := bestiary.Kind{Name: name, HitDice: 1, HitPoints: standInPoints[Unhurt], ArmorClass: 10, Attacks: []kit.Attack{{Name: "Blow", Damage: standInBlow}}}
	return Foe{Kind: kind, StandIn: true, Left: standInPoints[health], Fled: health == Fled}
}

// ForPlayers builds the fight from what they can see: the order, and a stand-in for each enemy in sight.
// A hidden foe's turn is shown as that of whoever comes next.
func (e Encounter) ForPlayers(standInFor func(npc MemberID) Foe) Encounter {
	seen, turn := Encounter{Round: e.Round}, e.PlaceOf(e.Turn)
	for i, place := range e.Order {
		if e.Foe(place.Foe).Hidden {
			continue
		}
		if place.cameAsEnemy() {
			seen.Foes = append(seen.Foes, e.standInAt(place, standInFor))
			place = Place{Fighter: Fighter{Foe: FoeID(len(seen.Foes))}, Initiative: place.Initiative, Turned: place.Turned}
		}
		seen.Order = append(seen.Order, place)
		if i >= turn && seen.Turn == (Fighter{}) {
			seen.Turn = place.Fighter
		}
	}
	if len(seen.Order) == 0 {
		return Encounter{}
	}
	seen.Turn = cmp.Or(seen.Turn, seen.Order[0].Fighter)
	return seen
}

func (e Encounter) standInAt(place Place, standInFor func(npc MemberID) Foe) Foe {
	if place.Foe == 0 {
		return standInFor(place.Member)
	}
	foe := e.Foe(place.Foe)
	standIn := StandIn(e.KnownName(place.Foe), foe.Health())
	standIn.Emblem, standIn.SlainBy, standIn.Unique = foe.Emblem, foe.SlainBy, foe.Unique
	return standIn
}
