package heroview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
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

// Marks is the injuries, traits and adjustments, with their buttons.
func (p *Panel) Marks() fyne.CanvasObject {
	lines := widgets.NewRepeat(widgets.Column(10), func(int) (markLine, fyne.CanvasObject) {
		l := markLine{widgets.NewLabel("", widgets.Strong), view.Caption(""), view.Small(""), view.NewButtons(widgets.Row(widgets.SmallGap))}
		return l, widgets.Row(widgets.SmallGap, widgets.Grow(widgets.Column(0, widgets.Row(8, l.name, l.kind), l.text)), l.buttons.View)
	})
	none := view.Small("No injuries, and no bane or boon. Any maiming will stand here until it is cured.")
	p.onShow(func() {
		marks := p.marks()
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
	return widgets.Column(8, widgets.Grow(widgets.Column(0, lines.View, none)), widgets.Rule(), p.newGM())
}

func (p *Panel) marks() (all []mark) {
	for _, injury := range p.hero.Sheet.Injuries {
		all = append(all, p.injuryMark(injury))
	}
	for _, trait := range p.hero.Sheet.Traits {
		all = append(all, p.traitMark(trait))
	}
	for i, adjustment := range p.hero.Record.State.Adjustments {
		all = append(all, mark{
			name: adjustment.Label, kind: "adjustment", text: adjustment.On.Name() + " " + words.Signed(adjustment.Amount) + ".",
			ink: widgets.Plain, remove: action.Unadjust{Index: i},
		})
	}
	return all
}

func (p *Panel) injuryMark(injury sheet.Injury) mark {
	c := p.hero.Record.State
	from := c.Injuries[injury.Index].From
	m := mark{injury.Name, "injury", injury.Text + " " + injury.CuredBy(), widgets.Harm, action.RemoveInjury{Injury: injury.ID, From: from}, nil}
	if injury.Patchable && !c.Eyepatch {
		m.buttons = append(m.buttons, func(button *widgets.Button) { p.offer(button, "Eyepatch", action.Eyepatch{}) })
	}
	m.buttons = append(m.buttons, func(button *widgets.Button) {
		p.offer(button, "Cure…", action.PassDays{Days: 1})
		if slices.Contains(injury.Cures, ruleset.BedRest) {
			button.SetLabel("Bed rest…")
			button.SetAside(fmt.Sprintf("%d/%d", c.Calendar.BedRest, character.Week))
			button.OnTapped = func() { p.askDays(action.BedRest, character.Week-c.Calendar.BedRest) }
			return
		}
		button.OnTapped = func() {
			var items []*fyne.MenuItem
			for _, cure := range injury.Cures {
				items = append(items, p.item(words.Capital(cure.Name()), action.Cure{Injury: injury.ID, By: cure, From: from}))
			}
			button.DropMenu(items)
		}
	})
	return m
}

func (p *Panel) traitMark(trait sheet.Trait) mark {
	m := mark{trait.Name, string(trait.Column), trait.Text, widgets.Plain, action.RemoveTrait{Trait: trait.ID}, nil}
	label := "Roll for it"
	if trait.Used {
		label = "Used today"
	} else if trait.Daily {
		label = "Use"
	}
	if trait.Usable() {
		m.buttons = append(m.buttons, func(button *widgets.Button) { p.offer(button, label, action.UseTrait{Trait: trait.ID}) })
	}
	return m
}
