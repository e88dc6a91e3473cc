package widgets

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestEachSolidHasItsOwnOutline(t *testing.T) {
	seen := map[string]int{}
	for _, sides := range []int{3, 4, 6, 8, 10, 12, 20} {
		if other, taken := seen[shapeOf(sides).outline]; taken {
			t.Errorf("a d%d looks like a d%d", sides, other)
		}
		seen[shapeOf(sides).outline] = sides
	}
}

func TestADieSaysOnceThatItHasLanded(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(NewTheme(AlwaysDark))
	die, landings := NewDie(40), 0
	die.Set(10, 7)
	die.Tumble(1, func() { landings++ })
	die.Land()
	if face, _, _ := die.marking(); face != "7" || landings != 1 {
		t.Errorf("the die shows %q after %d landings", face, landings)
	}
}
