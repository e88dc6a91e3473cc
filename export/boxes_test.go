package export

import (
	"slices"
	"testing"
)

func TestTickBoxesWrapBetweenTheirFives(t *testing.T) {
	var counts []int
	for _, l := range new(typesetter).set(run{ticks(12, 2), bodyStyle}).wrap(8 * markWidth) {
		counts = append(counts, len(slices.DeleteFunc(slices.Clone(l), func(g glyph) bool { return !isMark(g.char) })))
	}
	if want := []int{5, 7}; !slices.Equal(counts, want) {
		t.Errorf("the lines have %v boxes, want %v", counts, want)
	}
}
