package odds

import "unbowed/rules/sheet"

// Survival holds the chances that follow from paying Valor to survive, if no
// more is then spent on the save.
type Survival struct{ PassSave, Injured float64 }

// Surviving works out a survival, given the Maiming table's odds for the character.
func Surviving(s sheet.Sheet, table Maiming) Survival {
	pass := Pass(s.SurvivalSave(s.Character.Valor.Points - 1))
	return Survival{pass, (1 - pass) * (1 - table.NoInjury)}
}
