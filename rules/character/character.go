// Package character holds the facts about a character: what was rolled, chosen
// and suffered. Every maximum and modifier is derived from them by package sheet.
package character

import (
	"cmp"
	"maps"
	"slices"

	"unbowed/rules/bestiary"
	"unbowed/rules/internal/saved"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// Character is the whole state of one character.
type Character struct {
	Name       string         `json:"name"`
	Race       ruleset.RaceID `json:"race"`
	FormerRace ruleset.RaceID `json:"former_race,omitempty"`
	Construct  Construct      `json:"construct,omitempty"`
	Hands      Hands          `json:"hands,omitempty"`
	// Attributes are the scores before the race, caps and injuries.
	Attributes map[kit.Attribute]int `json:"attributes"`
	// Levels are in the order gained, across both classes.
	Levels []Level `json:"levels"`
	// Empathy is the table's result; EmpathyFaith is the Faith that a 100 added.
	Empathy            int                 `json:"empathy"`
	EmpathyFaith       int                 `json:"empathy_faith,omitempty"`
	Hand               Hand                `json:"hand,omitempty"`
	Orientation        ruleset.Orientation `json:"orientation,omitempty"`
	PrivateOrientation bool                `json:"private_orientation,omitempty"`
	Traits             []Trait             `json:"traits,omitempty"`

	// HitPoints are a Construct's structural points.
	HitPoints    int `json:"hit_points"`
	SpiritPoints int `json:"spirit_points"`
	// DeathMagic is what is off the maximum until the next level.
	DeathMagic int `json:"death_magic,omitempty"`
	// RoundDamage is what a Construct has taken this round, short of a full 10.
	RoundDamage int               `json:"round_damage,omitempty"`
	InDanger    bool              `json:"in_danger,omitempty"`
	Dead        bool              `json:"dead,omitempty"`
	Valor       Valor             `json:"valor"`
	SaveTargets map[roll.Save]int `json:"save_targets"`
	// SaveChanges are what the player has added to targets that are not in SaveTargets, or that a class gives.
	SaveChanges map[roll.Save]int `json:"save_changes,omitempty"`
	// PoolsSpent is what is gone from each of the rule set's pools.
	PoolsSpent  map[kit.Stat]float64 `json:"pools_spent,omitempty"`
	Injuries    []Injury             `json:"injuries,omitempty"`
	Eyepatch    bool                 `json:"eyepatch,omitempty"`
	Calendar    Calendar             `json:"calendar"`
	Momentum    Momentum             `json:"momentum,omitzero"`
	Adjustments []Adjustment         `json:"adjustments,omitempty"`
	Copied      Copied               `json:"copied,omitzero"`

	// These rows are shared between copies of a character, so they are replaced, never changed in place.
	Items   kit.Items         `json:"items,omitempty"`
	Animals []bestiary.Animal `json:"animals,omitempty"`
	// Attacks are those that stand alone. An item has its own.
	Attacks    []kit.Attack    `json:"attacks,omitempty"`
	Powers     []kit.Power     `json:"powers,omitempty"`
	Skills     []kit.Skill     `json:"skills,omitempty"`
	Conditions []kit.Condition `json:"conditions,omitempty"`
	Notebook   notebook.Pages  `json:"titled_notes,omitempty"`
	// Pinned are the things to do that come first, in this order.
	Pinned []Pin `json:"pinned,omitempty"`
	// Forgone are the skills and powers that a class grants and the player has given up.
	Forgone []Pin `json:"forgone,omitempty"`
	// Picks are what its levels were spent on, in the order taken.
	Picks []Pick `json:"picks,omitempty"`
	// Meditated keeps innate powers from fizzling today.
	Meditated bool `json:"meditated,omitempty"`

	Coins kit.Coins `json:"coins,omitzero"`
	// Armor is what armor adds to the armor class.
	Armor int `json:"armor,omitempty"`
	// Weight is in pounds. While it is not entered, WeightGained keeps what a bane adds.
	Weight       int    `json:"weight,omitempty"`
	WeightGained int    `json:"weight_gained,omitempty"`
	Experience   int    `json:"experience,omitempty"`
	Background   string `json:"background,omitempty"`
	Notes        string `json:"notes,omitempty"`

	Details  map[Detail]string `json:"details,omitempty"`
	Portrait PortraitID        `json:"portrait,omitempty"`
	Crop     Crop              `json:"crop,omitzero"`

	// HouseRules names the rules that it plays by. Their text is kept outside the state.
	HouseRules ruleset.ID `json:"house_rules,omitempty"`

	// Returned has the latest sheets that came back filled in.
	Returned []Receipt `json:"returned,omitempty"`

	// LastMaiming is the latest roll on the Maiming table, for the roller to show.
	LastMaiming []Throw  `json:"last_maiming,omitempty"`
	LastRoll    LastRoll `json:"last_roll,omitzero"`
	// Agenda is what is left of an action that waits on its first task.
	Agenda []Task `json:"agenda,omitempty"`
	// Deferred is what the party did meanwhile. It reaches the character once the agenda is done.
	Deferred []saved.Step `json:"deferred,omitempty"`
}

// PortraitID names a picture that is kept outside the state, so that no undo step holds a copy.
type PortraitID string

// Construct says whether a built character has a soul.
type Construct string

// The kinds of Construct.
const (
	Awakened Construct = "awakened"
	Living   Construct = "living"
)

// Constructs lists the kinds of Construct.
func Constructs() []Construct { return []Construct{Awakened, Living} }

// Hands is what a Construct has at the ends of its arms.
type Hands string

// What a Construct can have in place of ordinary hands, the zero value.
const (
	Tools    Hands = "tools"
	Grippers Hands = "grippers"
)

// Hand is the dominant hand. It is empty when the step was skipped.
type Hand string

// The kinds of handedness.
const (
	Left         Hand = "left"
	Right        Hand = "right"
	Ambidextrous Hand = "ambidextrous"
)

// Handedness lists the kinds of handedness.
func Handedness() []Hand { return []Hand{Left, Right, Ambidextrous} }

// Name is "left-handed", "right-handed" or "ambidextrous".
func (h Hand) Name() string {
	if h == Left || h == Right {
		return string(h) + "-handed"
	}
	return string(h)
}

// Trait is a bane or boon that the character has.
type Trait struct {
	ID     ruleset.TraitID  `json:"id"`
	Option ruleset.OptionID `json:"option,omitempty"`
	// Used marks a once-a-day trait as spent until tomorrow.
	Used bool `json:"used,omitempty"`
	// After counts the class levels gained before it was granted, which it leaves alone.
	After int `json:"after,omitempty"`
}

// Injury is a standing result of the Maiming table, with what it really took.
type Injury struct {
	ID     ruleset.MaimingID `json:"id"`
	From   kit.Stat          `json:"from,omitempty"`
	Amount int               `json:"amount,omitempty"`
}

// Calendar counts days. Peace and bed rest count toward their next full week.
type Calendar struct {
	Days    int `json:"days"`
	Peace   int `json:"peace"`
	BedRest int `json:"bed_rest"`
}

// Week is the days of peace that regain Valor, and of bed rest that cure.
const Week = 7

// Clone copies the character, so that changing one leaves the other alone.
func (c Character) Clone() Character {
	c.Attributes = maps.Clone(c.Attributes)
	c.SaveTargets = maps.Clone(c.SaveTargets)
	c.SaveChanges = maps.Clone(c.SaveChanges)
	c.PoolsSpent = maps.Clone(c.PoolsSpent)
	c.Details = maps.Clone(c.Details)
	c.Levels = slices.Clone(c.Levels)
	c.Traits = slices.Clone(c.Traits)
	c.Injuries = slices.Clone(c.Injuries)
	c.LastMaiming = slices.Clone(c.LastMaiming)
	c.Agenda = slices.Clone(c.Agenda)
	c.Deferred = slices.Clone(c.Deferred)
	c.Adjustments = slices.Clone(c.Adjustments)
	c.Momentum.Slots = slices.Clone(c.Momentum.Slots)
	c.Momentum.Resources = slices.Clone(c.Momentum.Resources)
	return c
}

// IsConstruct reports structural points in place of hit points.
func (c Character) IsConstruct() bool { return c.Construct != "" }

// HasSoul reports whether the character has spirit points.
func (c Character) HasSoul() bool { return c.Construct != Awakened }

// TraitIndex finds a trait, or gives -1.
func (c Character) TraitIndex(id ruleset.TraitID) int {
	return slices.IndexFunc(c.Traits, func(t Trait) bool { return t.ID == id })
}

// Grant gives a trait, with its first option unless another is named, and
// raises any attribute that it raises. It gives the trait as taken.
func (c *Character) Grant(trait ruleset.Trait, option ruleset.OptionID) ruleset.Trait {
	held := Trait{ID: trait.ID}
	if len(trait.Options) > 0 {
		held.Option = cmp.Or(option, trait.Options[0].ID)
	}
	c.Traits = append(c.Traits, held)
	trait = trait.Taken(held.Option)
	for _, effect := range trait.Effects {
		if effect.RaiseTo > 0 {
			c.Attributes[effect.On] = max(c.Attributes[effect.On], effect.RaiseTo)
		}
	}
	return trait
}

// Suffered counts the standing injuries of one kind.
func (c Character) Suffered(id ruleset.MaimingID) int {
	count := 0
	for _, injury := range c.Injuries {
		if injury.ID == id {
			count++
		}
	}
	return count
}
