package character

import (
	"cmp"

	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
)

// Targets are those picked at a table: members by their id, and foes by their number. With none, a use is for its user.
type Targets struct {
	Members []string `json:"members,omitempty"`
	Foes    []int    `json:"foes,omitempty"`
	// Saves holds the dice of each foe's save against the use, if it allows one. Only the table knows what they must reach.
	Saves []roll.Test `json:"saves,omitempty"`
	// Animal is one of the user's own.
	Animal kit.ID `json:"animal,omitempty"`
	// Whom says in words whom it is for. By itself, it is someone whom the program does not reach.
	Whom string `json:"whom,omitempty"`
}

// Another is someone who is not the user, and whose sheet is elsewhere.
func Another() Targets { return Targets{Whom: "another"} }

// IsZero reports that nobody was picked.
func (t Targets) IsZero() bool {
	return len(t.Members)+len(t.Foes) == 0 && t.Animal == "" && t.Whom == ""
}

// Using is an item or a power that has been paid for, with what is still to be rolled. It is never changed in place.
type Using struct {
	Name string `json:"name"`
	// Fizzles are the traits that could yet make it fail, and Check the roll that it must then pass.
	Fizzles []ruleset.TraitID `json:"fizzles,omitempty"`
	Check   *roll.Test        `json:"check,omitempty"`
	Use     kit.Use           `json:"use,omitzero"`
	Targets Targets           `json:"targets,omitzero"`
	// Healed and Dealt are what its dice came to. Saved marks the save against it as passed.
	Healed int        `json:"healed,omitempty"`
	Dealt  int        `json:"dealt,omitempty"`
	Saved  bool       `json:"saved,omitempty"`
	Kinds  roll.Kinds `json:"kinds,omitempty"`
}

// AfterSave is what is left of the use for one target, whose save has passed or not.
func (u Using) AfterSave() Using {
	if !u.Saved {
		return u
	}
	kinds := make(roll.Kinds)
	for kind, amount := range u.Kinds {
		kinds[kind] = u.Use.DamageAfterSave(amount)
	}
	u.Dealt, u.Kinds, u.Use.Condition = u.Use.DamageAfterSave(u.Dealt), kinds, nil
	return u
}

// Validate refuses a use that could not go on.
func (u Using) Validate(rs *ruleset.Ruleset) error {
	problems := []error{u.Use.Validate(), CheckRange("a use's healing", u.Healed, 0, MaxAmount), CheckRange("a use's damage", u.Dealt, 0, MaxAmount)}
	for _, id := range u.Fizzles {
		problems = append(problems, checkKnown("agenda.using.fizzles", id, rs.TraitIDs()))
	}
	for _, save := range u.Targets.Saves {
		problems = append(problems, save.ValidateDie())
	}
	if u.Check != nil {
		problems = append(problems, checkKnown("agenda.using.check.kind", u.Check.Kind, []roll.TestKind{roll.CheckTest}), u.Check.ValidateDie())
	}
	return cmp.Or(problems...)
}
