package app

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/widgets"
)

// take readies the character in play behind the window's back.
func (p *player) take(actions ...action.Action) {
	p.t.Helper()
	for _, a := range actions {
		p.must(p.shell.hero().Do(a))
	}
	p.leaveOrdeal()
}

// places is where each label lies.
func (p *player) places(labels []string) (all []fyne.Position) {
	p.t.Helper()
	for _, label := range labels {
		all = append(all, position(p.find(label).widget))
	}
	return all
}

func samePixel(a, b fyne.Position) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) < 0.5 }

// standStill wants some labels where they were, after each of some moves.
func (p *player) standStill(labels []string, moves ...func()) {
	p.t.Helper()
	want := p.places(labels)
	for i, move := range moves {
		move()
		if got := p.places(labels); !slices.EqualFunc(got, want, samePixel) {
			p.t.Fatalf("after move %d, %q are at %v, and were at %v:\n%s", i+1, labels, got, want, p.page())
		}
	}
}

var playSizes = []fyne.Size{{Width: 853, Height: 480}, {Width: 900, Height: 600}, {Width: 1280, Height: 720}}

func TestNothingMovesUnderThePointerThroughAFight(t *testing.T) {
	for _, size := range playSizes {
		p := playBrannoch(t)
		p.resize(size.Width, size.Height)
		p.tap("Actions")
		rolling := func(a action.Action, faces ...int) func() {
			return func() {
				p.rolls(faces...)
				p.take(a)
			}
		}
		p.standStill([]string{"Longsword", "Blessing", "Damage", "Recover", "End round", "STR"},
			func() { p.rolls(20, 8); p.tap("Longsword > Attack") },
			func() { p.tap("Blessing > Use") },
			func() { p.tap("Undo") },
			rolling(action.Save{Save: "dodge"}, 2),
			func() { p.tap("Take the failure") },
			func() {
				for _, name := range []string{"Entangled in briars", "Frightened", "Poisoned", "Deafened", "On fire", "Prone"} {
					p.take(action.SetRow{Row: kit.Condition{Name: name}})
				}
				p.sees(" more|")
			},
			func() { p.fill(amountField, "five\n") },
			rolling(action.SpendSpirit{Amount: 33}),
			rolling(action.GainExperience{Amount: 9000}),
			rolling(action.Damage{Amount: 23}),
			rolling(action.Heal{Amount: 9}),
			func() { p.shell.ui.Session.OwnDice = true; p.take(action.Save{Save: "dodge"}) },
		)
	}
}

func TestMomentumsScenesAndStancesMoveNoAction(t *testing.T) {
	for _, size := range playSizes[1:] {
		p := playBrannoch(t)
		p.resize(size.Width, size.Height)
		p.take(action.SwitchValor{To: character.MomentumValor}, action.SetValor{Points: 9})
		p.standStill([]string{"Longsword"},
			func() { p.tap("Combat") },
			func() { p.tap("Buy", "Guard", "Advantage", "Actions") },
			func() { p.rolls(1, 1, 3); p.tap("Longsword > Attack") },
			func() { p.tap("End scene") },
		)
	}
}

func TestEightActionsShowOnALaptopAndFourInLargeText(t *testing.T) {
	for size, want := range map[fyne.Size]int{playSizes[2]: 8, playSizes[0]: 4} {
		p := playBrannoch(t)
		for _, name := range strings.Fields("Axe Bow Club Dart Flail Lance Mace Pike") {
			p.take(action.SetRow{Row: kit.Attack{Name: name, Damage: expression("d6")}})
		}
		p.resize(size.Width, size.Height)
		p.tap("Actions")
		whole := 0
		for _, s := range p.sights() {
			if s.isButton() && s.words[0] == "Attack" && boxOf(s.widget).bottom <= boxOf(p.list()).bottom {
				whole++
			}
		}
		if bottom := boxOf(p.list()).bottom; whole < want || bottom > p.window.Canvas().Size().Height {
			t.Errorf("at %v, %d actions show in a list that ends at %v, want %d", size, whole, bottom, want)
		}
	}
}

func (p *player) list() fyne.Widget {
	all := p.widgets()
	return all[slices.IndexFunc(all, func(s sight) bool {
		_, is := s.widget.(*widgets.List)
		return is
	})].widget
}

func TestAFullPurseLeavesTheLoadLegible(t *testing.T) {
	p := playBrannoch(t)
	for _, coins := range []kit.Coins{{Gold: 100, Silver: 14, Copper: 27}, {Gold: 90_000, Silver: 9000, Copper: 9000}} {
		p.take(action.Receive{Coins: coins})
		equal(t, "what overlaps", strings.Join(p.misfits(), ", "), "")
	}
}
