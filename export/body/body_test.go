package body

import (
	"reflect"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
)

func hurtBy(ids ...ruleset.MaimingID) (c character.Character) {
	for _, id := range ids {
		c.Injuries = append(c.Injuries, character.Injury{ID: id})
	}
	return c
}

func count(d Drawing, role Role) (n int) {
	for _, stroke := range d.Strokes {
		if stroke.Role == role {
			n++
		}
	}
	return n
}

func TestEveryBodyPartHasAMarkOfItsOwnWithinTheDrawing(t *testing.T) {
	taken := map[[2]float64]bool{}
	for _, part := range ruleset.BodyParts() {
		rs := &ruleset.Ruleset{Maimings: []ruleset.Maiming{{ID: "limp", Shows: part}}}
		d := Draw(rs, hurtBy("limp"))
		at := [2]float64{d.Spots[0].X, d.Spots[0].Y}
		if marks[part].path == "" || count(d, Hurt) != 1 || taken[at] || at[0] <= 0 || at[0] >= Width || at[1] <= 0 || at[1] >= Height {
			t.Errorf("%s has %d marks, at %v", part, count(d, Hurt), at)
		}
		taken[at] = true
	}
}

func TestEachStandardInjuryShowsInAPlaceOfItsOwn(t *testing.T) {
	rs := rulesfile.Standard()
	d := Draw(rs, hurtBy("sprain", "internal-injury", "hideous-scars", "concussion", "back-injury", "lost-an-eye", "lose-left-hand", "lose-right-hand"))
	if len(d.Spots) != 8 {
		t.Errorf("eight injuries show in %d places", len(d.Spots))
	}
	if gone := count(Draw(rs, hurtBy()), Flesh) - count(d, Flesh); gone != 2 {
		t.Errorf("%d hands are gone, want 2", gone)
	}
	if left := Draw(rs, hurtBy("lose-left-hand")).Spots[0]; left.X <= Width/2 {
		t.Errorf("the left hand of one who faces the reader is at %v", left.X)
	}
}

func TestBlindnessAnEyepatchAndAConstructEachLookDifferent(t *testing.T) {
	oneEyed := hurtBy("lost-an-eye")
	patched, built := oneEyed, oneEyed
	patched.Eyepatch, built.Construct = true, character.Living
	rs := rulesfile.Standard()
	for name, other := range map[string]character.Character{"blind": hurtBy("lost-an-eye", "lost-an-eye"), "patched": patched, "built": built} {
		if reflect.DeepEqual(Draw(rs, oneEyed).Strokes, Draw(rs, other).Strokes) {
			t.Errorf("the %s figure is drawn as the one-eyed", name)
		}
	}
}
