package ruleset

import (
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

// MaimingID names a result of the Maiming table, such as "lost-an-eye".
type MaimingID string

// Cure is a way to be rid of an injury.
type Cure string

// The cures.
const (
	BedRest               Cure = "bed-rest"
	Wish                  Cure = "wish"
	Regeneration          Cure = "regeneration"
	EmpoweredRegeneration Cure = "empowered-regeneration"
)

// Spells lists the cures that are cast.
func Spells() []Cure { return []Cure{Wish, Regeneration, EmpoweredRegeneration} }

// Name is the cure as a sentence names it.
func (c Cure) Name() string {
	return map[Cure]string{
		BedRest: "a week of bed rest", Wish: "Wish",
		Regeneration: "Regeneration", EmpoweredRegeneration: "empowered Regeneration",
	}[c]
}

// Maiming is a row of the Maiming table.
type Maiming struct {
	ID   MaimingID `toml:"id"`
	Row  int       `toml:"row"`
	Name string    `toml:"name"`
	// Brief fits a table; Text describes the standing injury.
	Brief string `toml:"brief"`
	Text  string `toml:"text"`
	// Shows is where the injury is drawn on the figure.
	Shows BodyPart `toml:"shows"`
	// Cures is empty for a row that leaves no injury.
	Cures   []Cure       `toml:"cures"`
	Effects []kit.Effect `toml:"effects"`
	// Drain is rolled and taken from maximum hit points.
	Drain dice.Expr `toml:"drain"`
	// Choose lists attributes, of which the player gives up a point.
	Choose []kit.Attribute `toml:"choose"`
	// Limit is how often one body can suffer this; beyond it the die is rerolled.
	Limit int `toml:"limit"`
	// AtLimit replaces the injury once it has reached its Limit.
	AtLimit Form `toml:"at_limit"`
	// Patched replaces it while an eyepatch is worn.
	Patched Form `toml:"patched"`
	// RightHand marks the loss of the hand that gives the Valor bonus.
	RightHand bool `toml:"right_hand"`
	LeftHand  bool `toml:"left_hand"`
	// MoreRolls also hands back the Valor paid to survive.
	MoreRolls int `toml:"more_rolls"`
}

// Form is another state of an injury.
type Form struct {
	Name    string       `toml:"name"`
	Text    string       `toml:"text"`
	Effects []kit.Effect `toml:"effects"`
	// NoSight rules out sight checks.
	NoSight bool `toml:"no_sight"`
}

// Key is what its table knows it by.
func (m Maiming) Key() MaimingID { return m.ID }

// Injures tells the rows that leave a standing injury.
func (m Maiming) Injures() bool { return len(m.Cures) > 0 }

// Maiming finds a row of the Maiming table.
func (rs *Ruleset) Maiming(id MaimingID) Maiming { return Find(rs.Maimings, id) }

// MaimingIDs lists the rows of the Maiming table.
func (rs *Ruleset) MaimingIDs() []MaimingID { return Keys(rs.Maimings) }

// Rerolls reports whether a row is void for someone who already has it that
// often. Nested is true for a die that another row called for.
func (rs *Ruleset) Rerolls(row Maiming, has int, nested bool) bool {
	if row.MoreRolls > 0 {
		return nested && rs.Switches.RerollNestedTens
	}
	return row.Limit > 0 && has >= row.Limit
}
