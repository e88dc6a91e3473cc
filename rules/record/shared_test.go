package record_test

import (
	"strings"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/internal/pregen"
	"unbowed/rules/record"
)

func TestAPrivateOrientationLeavesNoTraceInWhatIsShared(t *testing.T) {
	d := pregen.Paladin()
	must(t, d.Roll(standard, creation.Orientation, []int{7}, dice.ByHand{}))
	c, entries, err := creation.Finish(standard, d)
	must(t, err)
	r := record.Begin(c, entries, stamp.At)
	do(t, &r, action.SetOrientation{Orientation: "aromantic"})
	equal(t, "while public", r.Shared().Journal, r.Journal)
	do(t, &r, action.SetPrivateOrientation{Private: true})
	do(t, &r, action.Damage{Amount: 3})
	do(t, &r, action.SetOrientation{Orientation: "demisexual"})
	cross(t, r.UndoStep)

	whole, shared := encode(t, r), r.Shared()
	for _, trace := range []string{"bisexual", "aromantic", "demisexual", `"d":100`} {
		equal(t, trace+" in the record", strings.Contains(whole, trace), true)
		equal(t, trace+" in what is shared", strings.Contains(encode(t, shared), trace), false)
	}
	equal(t, "the rest is kept", strings.HasSuffix(lines(&shared), "The story begins; Took 3 damage"), true)
	equal(t, "the record itself", encode(t, r), whole)
	must(t, shared.Validate(standard))
}
