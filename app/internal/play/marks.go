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

// mark is an injury, a trait or an adjustment.
type mark struct {
	name, kind, text string
	ink              widgets.Ink
	remove           action.Action
	// buttons ready the line's buttons, one each.
	buttons []func(*widgets.Button)
}

type markLine struct {
	name, kind, text *widgets.Text
	buttons          *widgets.Repeat[*widgets.Button]
}

func (s *Screen) newMarks() fyne.CanvasObject {
	lines := widgets.NewRepeat(widgets.Column(10), func(int) (markLine, fyne.CanvasObject) {
		l := markLine{widgets.NewLabel("", widgets.Strong), caption(""), small(""), newButtons(widgets.Row(widgets.SmallGap))}
		return l, widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Column(0, widgets.Row(8, l.name, l.kind), l.text)), l.buttons.View)
	})
	none := small("No injuries, and no bane or boon. Any maiming will stand here until it is cured.")
	s.onShow(func() {
		marks := s.marks()
		for i, line := range lines.Take(len(marks)) {
			mark := marks[i]
			line.name.Set(words.Shorten(mark.name, 30))
			line.name.Restyle(widgets.Strong.In(mark.ink))
			line.kind.Set(mark.kind)
			line.text.Set(mark.text)
			for j, button := range line.buttons.Take(len(mark.buttons)) {
				button.SetAside("")
				mark.buttons[j](button)
			}
		}
		widgets.Reveal(len(marks) == 0, none)
	})
	return widgets.Column(8, widgets.Grow(widgets.Column(0, lines.View, none)), widgets.Rule(), s.newGM())
}

func (s *Screen) marks() (all []mark) {
	for _, injury := range s.hero.Sheet.Injuries {
		all = append(all, s.injuryMark(injury))
	}
	for _, trait := range s.hero.Sheet.Traits {
		all = append(all, s.traitMark(trait))
	}
	for i, adjustment := range s.hero.Record.State.Adjustments {
		all = append(all, mark{
			name: adjustment.Label, kind: "adjustment", text: adjustment.On.Name() + " " + words.Signed(adjustment.Amount) + ".",
			ink: widgets.Plain, remove: action.Unadjust{Index: i},
		})
	}
	return all
}

func (s *Screen) injuryMark(injury sheet.Injury) mark {
	c := s.hero.Record.State
	from := c.Injuries[injury.Index].From
	m := mark{injury.Name, "injury", injury.Text + " " + injury.CuredBy(), widgets.Harm, action.RemoveInjury{Injury: injury.ID, From: from}, nil}
	if injury.Patchable && !c.Eyepatch {
		m.buttons = append(m.buttons, func(button *widgets.Button) { s.offer(button, "Eyepatch", action.Eyepatch{}) })
	}
	m.buttons = append(m.buttons, func(button *widgets.Button) {
		if s.offer(button, "Cure…", action.PassDays{Days: 1}); slices.Contains(injury.Cures, ruleset.BedRest) {
			button.SetLabel("Bed rest…")
			button.SetAside(fmt.Sprintf("%d/%d", c.Calendar.BedRest, character.Week))
			button.OnTapped = func() { s.askDays(action.BedRest, character.Week-c.Calendar.BedRest) }
			return
		}
		button.OnTapped = func() {
			var items []*fyne.MenuItem
			for _, cure := range injury.Cures {
				items = append(items, s.item(words.Capital(cure.Name()), action.Cure{Injury: injury.ID, By: cure, From: from}))
			}
			button.DropMenu(items)
		}
	})
	return m
}

func (s *Screen) traitMark(trait sheet.Trait) mark {
	m := mark{trait.Name, string(trait.Column), trait.Text, widgets.Plain, action.RemoveTrait{Trait: trait.ID}, nil}
	label := "Roll for it"
	if trait.Used {
		label = "Used today"
	} else if trait.Daily {
		label = "Use"
	}
	if trait.Usable() {
		m.buttons = append(m.buttons, func(button *widgets.Button) { s.offer(button, label, action.UseTrait{Trait: trait.ID}) })
	}
	return m
}
