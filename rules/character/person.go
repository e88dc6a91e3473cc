package character

import (
	"cmp"
	"maps"
	"slices"

	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Detail is one of the things that say who a character is. No rule reads them.
type Detail string

// The details.
const (
	Player     Detail = "player"
	Age        Detail = "age"
	Deity      Detail = "deity"
	Alignment  Detail = "alignment"
	Appearance Detail = "appearance"
	Languages  Detail = "languages"
	// Personality is the trait of "a trait, a flaw and a bond", and no bane or boon.
	Personality Detail = "trait"
	Flaw        Detail = "flaw"
	Bond        Detail = "bond"
)

// Details lists the details in sheet order.
func Details() []Detail {
	return append([]Detail{Player, Age, Deity, Alignment, Appearance, Languages}, RewardedDetails()...)
}

// RewardedDetails lists those that earn Momentum Valor when they are played.
func RewardedDetails() []Detail { return []Detail{Personality, Flaw, Bond} }

// Name is "Deity".
func (d Detail) Name() string { return words.Capital(string(d)) }

// Choices are what a rule set offers for the detail.
func (d Detail) Choices(rs *ruleset.Ruleset) []string {
	offered := rs.Choices
	return map[Detail][]string{Alignment: offered.Alignment, Deity: offered.Deity, Personality: offered.Trait, Flaw: offered.Flaw, Bond: offered.Bond}[d]
}

func (c Character) validateDetails() error {
	var problems []error
	for _, detail := range slices.Sorted(maps.Keys(c.Details)) {
		problems = append(problems, checkKnown("a key of details", detail, Details()), checkLength("details."+string(detail), c.Details[detail], maxTextLength))
	}
	return cmp.Or(problems...)
}

// Crop is the part of a portrait that shows. The zero value is the largest part, in the middle.
type Crop struct {
	// X and Y move it, from −100 at the left or top edge to 100 at the right or bottom.
	X int `json:"x,omitempty"`
	Y int `json:"y,omitempty"`
	// Zoom is how much nearer it is, in percent: 100 shows half the width.
	Zoom int `json:"zoom,omitempty"`
}

// The bounds of a Crop.
const (
	MaxCropShift = 100
	MaxCropZoom  = 700
)

// Validate refuses a crop outside the picture.
func (c Crop) Validate() error {
	return cmp.Or(CheckRange("the crop's x", c.X, -MaxCropShift, MaxCropShift), CheckRange("the crop's y", c.Y, -MaxCropShift, MaxCropShift),
		CheckRange("the crop's zoom", c.Zoom, 0, MaxCropZoom))
}

// Square gives the corner and the side of the part that shows, in a picture of that size.
func (c Crop) Square(width, height int) (left, top, side int) {
	side = max(1, min(width, height)*100/(100+c.Zoom))
	place := func(spare, shift int) int { return spare * (MaxCropShift + shift) / (2 * MaxCropShift) }
	return place(width-side, c.X), place(height-side, c.Y), side
}
