package bestiary

import (
	"cmp"
	"fmt"
	"slices"

	"unbowed/rules/internal/rows"
	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

// MaxFoes is the most in one band, or in one encounter.
const MaxFoes = 100

// Group is some foes of one kind.
type Group struct {
	Kind   Kind `json:"kind"`
	Count  int  `json:"count"`
	Hidden bool `json:"hidden,omitempty"`
}

// Label is its kind's name.
func (g Group) Label() string { return g.Kind.Name }

// Describe is "3 × Gutter Imp", or the name of one alone.
func (g Group) Describe() string {
	return words.When(g.Count > 1, fmt.Sprint(g.Count, " × ")) + g.Kind.ShortName()
}

// Band is foes that come together.
type Band []Group

// Size counts the foes.
func (b Band) Size() (size int) {
	for _, group := range b {
		size += group.Count
	}
	return size
}

// With is a new band that also has some foes. A kind whose figures differ from its namesake's gets a number.
func (b Band) With(more Group) Band {
	b = slices.Clone(b)
	if at := kit.Index(b, more.Kind.Name); at >= 0 && b[at].Kind.Describe() == more.Kind.Describe() && b[at].Kind.HitPoints == more.Kind.HitPoints {
		b[at].Count = min(b[at].Count+more.Count, MaxFoes)
		return b
	}
	more.Kind.Name, more.Count = rows.FreeName(b, more.Kind.Name), min(more.Count, MaxFoes)
	return append(b, more)
}

// Describe is "3 × Gutter Imp, Bridge Ogre".
func (b Band) Describe() string {
	var groups []string
	for _, group := range b {
		groups = append(groups, group.Describe())
	}
	return words.List(groups, "and")
}

// Validate refuses a band that is empty or too large, or that has a foe who could not fight.
func (b Band) Validate() error {
	for _, group := range b {
		if err := cmp.Or(valid.Within("the number of foes of a kind", 1, MaxFoes, group.Count), group.Kind.Validate()); err != nil {
			return err
		}
	}
	return valid.Within("the number of foes added", 1, MaxFoes, b.Size())
}
