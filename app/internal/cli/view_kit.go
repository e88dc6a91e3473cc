package cli

import (
	"unbowed/rules/character"
	"unbowed/rules/sheet"
)

// kitView is the part of show's JSON that the player and the GM enter.
type kitView struct {
	Weapons     []weaponView           `json:"weapons"`
	Gear        []string               `json:"gear"`
	Background  string                 `json:"background"`
	Weight      *int                   `json:"weight"`
	Experience  int                    `json:"experience"`
	Adjustments []character.Adjustment `json:"adjustments"`
}

type weaponView struct {
	Name           string `json:"name"`
	Missile        bool   `json:"missile"`
	Bonus          int    `json:"bonus"`
	Damage         string `json:"damage"`
	ToHit          int    `json:"to_hit"`
	DamageModifier int    `json:"damage_modifier"`
	Ammunition     string `json:"ammunition,omitempty"`
}

func viewKit(s sheet.Sheet) kitView {
	c := s.Character
	v := kitView{
		Weapons: []weaponView{}, Gear: append([]string{}, c.Items.Lines()...), Background: c.Background,
		Weight: orNull(c.Weight), Experience: c.Experience, Adjustments: append([]character.Adjustment{}, c.Adjustments...),
	}
	for _, weapon := range s.AllAttacks() {
		strike := s.Strike(weapon)
		v.Weapons = append(v.Weapons, weaponView{
			weapon.Name, weapon.Missile, weapon.Bonus, weapon.Damage.String(), strike.Modifiers.Total(), strike.DamageModifiers.Total(),
			weapon.Ammunition,
		})
	}
	return v
}
