package fight

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
)

// NewFoe is one of a group that arrives with a band. Namesakes in sight are numbered and hidden ones lettered,
// so that no number tells of a foe whom the players have not seen.
func (e *Encounter) NewFoe(group bestiary.Group, arriving bestiary.Band) Foe {
	foe := Foe{Kind: group.Kind, KindName: group.Kind.ShortName(), Hidden: group.Hidden, Unseen: group.Hidden}
	namesakes := slices.DeleteFunc(slices.Clone(arriving), func(g bestiary.Group) bool { return g.Kind.ShortName() != foe.KindName })
	switch {
	case !foe.Hidden:
		foe.Name = e.numbered(foe.KindName, slices.DeleteFunc(namesakes, func(g bestiary.Group) bool { return g.Hidden }).Size())
	case namesakes.Size() > 1 || slices.ContainsFunc(e.Foes, func(other Foe) bool { return other.KindName == foe.KindName }):
		foe.Name = e.lettered(foe.KindName)
	default:
		foe.Name = foe.KindName
	}
	return foe
}

// Reveal brings a hidden foe into view.
func (e *Encounter) Reveal(id FoeID) {
	foe := &e.Foes[id-1]
	if foe.Unseen {
		foe.Name = e.numbered(foe.KindName, 1)
	}
	foe.Hidden, foe.Unseen = false, false
}

// numbered names the next of some foes that come into view together. An unseen one that had the name gives it up.
func (e *Encounter) numbered(kind string, together int) string {
	for i, foe := range e.Foes {
		if foe.Unseen && foe.Name == kind {
			e.Foes[i].Name = e.lettered(kind)
		}
	}
	if together == 1 && !e.hasFoe(kind) && !e.hasFoe(kind+" 1") {
		return kind
	}
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s %d", kind, n); !e.hasFoe(name) && (n > 1 || !e.hasFoe(kind)) {
			return name
		}
	}
}

// lettered goes from "Hound A" to "Hound Z", and then on with "Hound AA".
func (e Encounter) lettered(kind string) string {
	const letters = 26
	for n := 0; ; n++ {
		if name := kind + " " + strings.Repeat(string(rune('A'+n%letters)), 1+n/letters); !e.hasFoe(name) {
			return name
		}
	}
}

func (e Encounter) hasFoe(name string) bool {
	return slices.ContainsFunc(e.Foes, func(foe Foe) bool { return foe.Name == name && !foe.Removed })
}

// KnownName is what the players call a foe. It has no number while a namesake with one is hidden, which the gap would betray.
func (e Encounter) KnownName(id FoeID) string {
	foe := e.Foe(id)
	leavesGap := func(other Foe) bool { return other.Hidden && !other.Unseen && other.KindName == foe.KindName }
	if foe.KindName != "" && slices.ContainsFunc(e.Foes, leavesGap) {
		return foe.KindName
	}
	return foe.ShortName()
}
