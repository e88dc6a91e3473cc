package play

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// mark is a line for one injury or trait.
type mark struct {
	name, kind, text *widgets.Text
	use, cure        *widgets.Button
}

func (s *Screen) newMarks() fyne.CanvasObject {
	lines := widgets.NewRepeat(widgets.Column(10), func(int) (mark, fyne.CanvasObject) {
		m := mark{widgets.NewLabel("", widgets.Strong), caption(""), small(""), widgets.NewButton("", nil), widgets.NewButton("", nil)}
		return m, widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Column(0, widgets.Row(8, m.name, m.kind), m.text)), m.use, m.cure)
	})
	none := small("No injuries, and no bane or boon. Any maiming will stand here until it is cured.")
	s.onShow(func() {
		injuries, traits := s.hero.Sheet.Injuries, s.hero.Sheet.Traits
		marks := lines.Take(len(injuries) + len(traits))
		for i, injury := range injuries {
			s.showInjury(marks[i], injury)
		}
		for i, trait := range traits {
			s.showTrait(marks[len(injuries)+i], trait)
		}
		widgets.Reveal(len(marks) == 0, none)
	})
	return widgets.Pad(0, 4, widgets.Column(0, lines.View, none))
}

func (m mark) say(name, kind, text string, ink widgets.Ink) {
	m.name.Set(name)
	m.name.Restyle(widgets.Strong.In(ink))
	m.kind.Set(kind)
	m.text.Set(text)
}

func (s *Screen) offer(button *widgets.Button, label string, a action.Action) {
	button.SetLabel(label)
	button.OnTapped = func() { s.do(a) }
	s.guard(button, a)
}

func (s *Screen) showInjury(m mark, injury sheet.Injury) {
	c := s.hero.Sheet.Character
	m.say(injury.Name, "injury", injury.Text+" "+injury.CuredBy(), widgets.Harm)
	s.offer(m.use, "Eyepatch", action.Eyepatch{})
	widgets.Reveal(injury.Patchable && !c.Eyepatch, m.use)
	m.cure.Show()
	s.guard(m.cure, action.PassDays{Days: 1})
	if slices.Contains(injury.Cures, ruleset.BedRest) {
		m.cure.SetLabel("Bed rest…")
		m.cure.SetAside(fmt.Sprintf("%d/%d", c.Calendar.BedRest, character.Week))
		m.cure.OnTapped = func() { s.askDays(action.BedRest, character.Week-c.Calendar.BedRest) }
		return
	}
	m.cure.SetLabel("Cure…")
	m.cure.SetAside("")
	m.cure.OnTapped = func() {
		var items []*fyne.MenuItem
		for _, cure := range injury.Cures {
			items = append(items, fyne.NewMenuItem(words.Capital(cure.Name()), func() {
				s.do(action.Cure{Injury: injury.ID, By: cure, From: c.Injuries[injury.Index].From})
			}))
		}
		m.cure.DropMenu(items)
	}
}

func (s *Screen) showTrait(m mark, trait sheet.Trait) {
	m.say(trait.Name, string(trait.Column), trait.Text, widgets.Plain)
	label := "Roll for it"
	if trait.Used {
		label = "Used today"
	} else if trait.Daily {
		label = "Use"
	}
	s.offer(m.use, label, action.UseTrait{Trait: trait.ID})
	widgets.Reveal(trait.Usable(), m.use)
	m.cure.Hide()
}
