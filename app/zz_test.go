package app

import (
"fmt"
"unbowed/widgets"
"fyne.io/fyne/v2/canvas"
"fyne.io/fyne/v2/test"
"fyne.io/fyne/v2/theme"

	"testing"
	"unbowed/rules/action"
	"unbowed/rules/character"
)

func TestZZ(t *testing.T) {
	*pictures = "/tmp/screenpics"
	p := playBrannoch(t)
	p.follow("Blessing > Use", journalField+"=I heard the rail crack before I felt anything.\n", "Hit points > =9\n")
	p.take(action.Inflict{Injury: "lost-an-eye"})
	p.rolls(20, 8)
	p.tap("Longsword > Attack")
	p.picture("a")
	p.menu("Light theme")
	p.rolls(3)
	p.take(action.Save{Save: "dodge"})
	p.tap("Journal > Took 9 damage")
	p.picture("b")
	p.menu("Dark theme")
	p.resize(853, 480)
	p.tap("Actions")
	p.picture("c")
	p.tap("Take the failure")
	p.resize(900, 600)
	p.take(action.SwitchValor{To: character.MomentumValor}, action.SetValor{Points: 9})
	p.tap("Combat", "Undo", "Redo")
	p.picture("d")
	p.resize(1280, 720)
	p.tap("Solo", "Brannoch Vale")
	p.picture("e")
	p = playAtTable(t)
	p.meet("goblin", 2)
	p.picture("f")
}

func TestSurvey(t *testing.T) {
	p := newPlayer(t)
	for _, stop := range tour {
		p.travel(stop.steps...)
		c := p.window.Canvas()
		if c.Overlays().Top() == nil { widgets.GoHome(c) }
		var focus string
		var filled, holders []string
		for _, s := range p.sights() {
			if any(s.widget) == any(c.Focused()) && s.isButton() { focus = s.text() }
			if s.isButton() {
				r := test.WidgetRenderer(s.widget).Objects()[0].(*canvas.Rectangle)
				if r.FillColor == theme.Color(widgets.GoldFill) && r.Size().Height > 5 { filled = append(filled, s.text()) }
			}
			if e, ok := s.widget.(*widgets.Entry); ok && e.PlaceHolder != "" && e.PlaceHolder[0] < 'A' { holders = append(holders, e.PlaceHolder) }
		}
		if len(filled) < 2 { filled = nil }
		if focus != "" || filled != nil || holders != nil { fmt.Printf("%s: %q %q %q\n", stop.name, focus, filled, holders) }
		for _, m := range p.misfits() { if c.Overlays().Top() != nil { fmt.Println("  MISFIT", m) } }
		if c.Overlays().Top() == nil { widgets.Escape(c) }
	}
	t.Fail()
}
