package character

import (
	"slices"

	"unbowed/rules/dice"
	"unbowed/rules/internal/saved"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// TaskKind is a step that an action can leave to be done.
type TaskKind string

// Tasks that roll dice, and wait only for a die rolled by hand.
const (
	RollSurvival   TaskKind = "roll-survival"
	RollTest       TaskKind = "roll-test"
	RollMaiming    TaskKind = "roll-maiming"
	RollLevel      TaskKind = "roll-level"
	RollHitDie     TaskKind = "roll-hit-die"
	RollInnate     TaskKind = "roll-innate"
	RollInjury     TaskKind = "roll-injury"
	RollTrait      TaskKind = "roll-trait"
	RollExpression TaskKind = "roll-expression"
	RollPoints     TaskKind = "roll-points"
	RollCoins      TaskKind = "roll-coins"
	// RollBlow is a foe's attack on the character, and RollBlowDamage what it deals.
	RollBlow       TaskKind = "roll-blow"
	RollBlowDamage TaskKind = "roll-blow-damage"
	// RollUse is the dice of an item or a power, and TakeUse what another's does to this character.
	RollUse TaskKind = "roll-use"
	TakeUse TaskKind = "take-use"
	// These are a condition's dice as a round ends. FinishRound follows the last of them.
	RollConditionDamage  TaskKind = "roll-condition-damage"
	RollConditionHealing TaskKind = "roll-condition-healing"
	FinishRound          TaskKind = "finish-round"
	// RollOnAnimal is a use's dice for an animal, and RollAnimalsBlow an attack by or on one.
	RollOnAnimal    TaskKind = "roll-on-animal"
	RollAnimalsBlow TaskKind = "roll-animals-blow"
	// RollMove is a campaign's own.
	RollMove TaskKind = "roll-move"
)

// Tasks that are questions for the player.
const (
	MortalWound TaskKind = "mortal-wound"
	FailedSave  TaskKind = "failed-save"
	Choice      TaskKind = "choice"
	// HeldBlow is a hit that waits for the character to take it or to pay.
	HeldBlow TaskKind = "blow"
)

// Task is one step of an action or a move in progress: its inputs and the dice so far.
// Whatever waits for a player, in a character or in a campaign, is a Task.
// Its slices are replaced, never changed in place.
type Task struct {
	Kind TaskKind  `json:"kind"`
	Test roll.Test `json:"test,omitzero"`
	// Injury indexes the injury whose loss is to be chosen.
	Injury int `json:"injury,omitempty"`
	// Refund marks a maiming roll that can hand back the Valor paid to survive.
	Refund bool `json:"refund,omitempty"`
	// OnPaper marks an injury that was ticked on a sheet.
	OnPaper bool `json:"on_paper,omitempty"`
	// Nested marks a maiming roll that another row called for.
	Nested     bool              `json:"nested,omitempty"`
	Maiming    ruleset.MaimingID `json:"maiming,omitempty"`
	Class      ruleset.ClassID   `json:"class,omitempty"`
	Exercised  bool              `json:"exercised,omitempty"`
	Trait      ruleset.TraitID   `json:"trait,omitempty"`
	Expression dice.Expr         `json:"expression,omitzero"`
	CoinDice   kit.CoinRoll      `json:"coin_dice,omitzero"`
	// For and Wound say what rolled points do.
	For   string `json:"for,omitempty"`
	Wound string `json:"wound,omitempty"`
	// Using is the item, power or condition that the task is a part of.
	Using *Using `json:"using,omitempty"`
	// Animal is the one that the task is done to.
	Animal kit.ID `json:"animal,omitempty"`
	// Move is what a campaign's dice are rolled for, and Purpose says so in words.
	Move    saved.Step `json:"move,omitzero"`
	Purpose string     `json:"purpose,omitempty"`
	// Dice are those given so far, and Needs the sides of the one awaited.
	Dice  []dice.Die `json:"dice,omitempty"`
	Needs int        `json:"needs,omitempty"`
	// More counts the dice like it that are thrown with it.
	More int `json:"more,omitempty"`
	// Totals were given in place of some dice, and TakesTotal says that one could be for the die awaited.
	Totals     []dice.Total `json:"totals,omitempty"`
	TakesTotal bool         `json:"takes_total,omitempty"`
}

// WithTotal is the task with a total given for the roll that it awaits.
func (t Task) WithTotal(sum, natural int) Task {
	t.Totals = append(slices.Clip(t.Totals), dice.Total{Sum: sum, Natural: natural, After: len(t.Dice)})
	t.Needs, t.More, t.TakesTotal = 0, 0, false
	return t
}

// Unrolled is the task as it was before any of its dice.
func (t Task) Unrolled() Task {
	t.Dice, t.Totals, t.Needs, t.More, t.TakesTotal = nil, nil, 0, 0, false
	return t
}

// IsFoes reports dice that are rolled against the character, and not by its player.
func (t Task) IsFoes() bool {
	return t.Kind == RollBlow || t.Kind == RollBlowDamage || t.Kind == RollConditionDamage || (t.Kind == RollAnimalsBlow && t.Animal != "")
}

// IsCalledSave reports a save that waits for its die, other than one made at death's door.
func (t Task) IsCalledSave() bool {
	return t.Kind == RollTest && t.Needs > 0 && t.Test.Save != "" && !t.Test.Survival && t.Test.Kind != roll.DeathSaveTest
}

// Waits reports whether the task needs the player.
func (t Task) Waits() bool {
	return t.Needs > 0 || t.Kind == MortalWound || t.Kind == FailedSave || t.Kind == Choice || t.Kind == HeldBlow
}

// Pending gives the task that waits for the player, or the zero Task.
func (c Character) Pending() Task {
	if len(c.Agenda) == 0 {
		return Task{}
	}
	return c.Agenda[0]
}

// LastRoll is the latest roll, for as long as it could be made again.
type LastRoll struct {
	Task   Task `json:"task"`
	Failed bool `json:"failed,omitempty"`
	// DeathSaves is the count before a death save.
	DeathSaves DeathSaves `json:"death_saves,omitzero"`
	// Witnesses are the comrades who saw it kill, by id, with the Valor that each gained.
	Witnesses map[string]int `json:"witnesses,omitempty"`
}

// Throw is one die of a roll on the Maiming table.
type Throw struct {
	Face     int  `json:"face"`
	Rerolled bool `json:"rerolled,omitempty"`
	// Drain holds the dice that the row itself rolled.
	Drain []dice.Die `json:"drain,omitempty"`
}
