package fight

import "slices"

// HoldsSecrets reports something in the encounter that is for the GM only.
func (e Encounter) HoldsSecrets() bool {
	return e.Notes != "" || !e.Prize.IsZero() || slices.ContainsFunc(e.Foes, func(f Foe) bool { return f.Hidden })
}

// Shared numbers the foes in sight afresh. A hidden foe's turn is shown as that of whoever comes next.
func (e Encounter) Shared() Encounter {
	seen := Encounter{Name: e.Name, Round: e.Round}
	ids := map[FoeID]FoeID{0: 0}
	for i, foe := range e.Foes {
		if !foe.Hidden {
			seen.Foes = append(seen.Foes, foe)
			ids[FoeID(i+1)] = FoeID(len(seen.Foes))
		}
	}
	turn := e.PlaceOf(e.Turn)
	for i, place := range e.Order {
		id, inSight := ids[place.Foe]
		if !inSight {
			continue
		}
		place.Foe = id
		seen.Order = append(seen.Order, place)
		if i >= turn && seen.Turn == (Fighter{}) {
			seen.Turn = place.Fighter
		}
	}
	if len(seen.Order) == 0 {
		return Encounter{}
	}
	if seen.Turn == (Fighter{}) {
		seen.Turn = seen.Order[0].Fighter
	}
	for _, aim := range e.Aims {
		if id, inSight := ids[aim.At]; inSight {
			seen.TakeAim(Aim{aim.By, id, aim.On})
		}
	}
	return seen
}
