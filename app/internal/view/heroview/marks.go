package heroview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// mark is a condition, an injury, a trait or an adjustment.
type mark struct {
	// brief is a word or two for its chip.
	name, kind, brief, text string
	ink                     widgets.Ink
	remove                  action.Action
	// acts gives what else can be done about it.
	acts func() []act
}

type markLine struct {
	name, kind, text *widgets.Text
	buttons          *widgets.Repeat[*widgets.Button]
}

// Status is every mark in full with its buttons, and what only the GM's word can do.
func (p *Panel) Status() Page {
	return p.page("Status", func() fyne.CanvasObject {
		lines := widgets.NewRepeat(widgets.Column(10), func(int) (markLine, fyne.CanvasObject) {
			l := markLine{widgets.NewLabel("", widgets.Strong), view.Caption(""), view.Small("").Lines(6), view.NewButtons(widgets.Flow(widgets.SmallGap))}
			return l, widgets.Beside(220, widgets.Column(0, widgets.Row(8, l.name, l.kind), l.text), l.buttons.View)
		})
		none := view.Small("No conditions or injuries, and no bane or boon. Any maiming will stand here until it is cured.")
		p.onShow(func() {
			marks := p.marks()
			for i, line := range lines.Take(len(marks)) {
				line.show(marks[i])
			}
			widgets.Reveal(len(marks) == 0, none)
		})
		return view.Scrolled(widgets.Grow(widgets.Column(0, lines.View, none)), widgets.Rule(), p.newGM())
	}, func() { p.add("Add a condition", character.ConditionRow) })
}

func (l markLine) show(m mark) {
	l.name.Set(words.Shorten(m.name, 30))
	l.name.Restyle(widgets.Strong.In(m.ink))
	l.kind.Set(m.kind)
	l.text.Set(m.text)
	acts := m.acts()
	for i, button := range l.buttons.Take(len(acts)) {
		acts[i].ready(button)
	}
}

func (p *Panel) marks() (all []mark) {
	s := p.hero.Sheet
	for _, condition := range s.Character.Conditions {
		all = append(all, p.conditionMark(condition))
	}
	for _, injury := range s.Injuries {
		all = append(all, p.injuryMark(injury))
	}
	for _, trait := range s.Traits {
		all = append(all, p.traitMark(trait))
	}
	for i, adjustment := range s.Character.Adjustments {
		all = append(all, mark{
			name: adjustment.Label, kind: "adjustment", brief: words.Signed(adjustment.Amount), text: adjustment.On.Name() + " " + words.Signed(adjustment.Amount) + ".",
			ink: widgets.Plain, remove: action.Unadjust{Index: i}, acts: func() []act { return nil },
		})
	}
	return all
}

func (p *Panel) conditionMark(c kit.Condition) mark {
	m := mark{name: c.Name, kind: "condition", text: strings.TrimSpace(words.Capital(c.Describe()) + ". " + c.Text), ink: view.InkOf(c), remove: action.RemoveRow{Pin: character.PinOf(c)}}
	if c.Lasts.Rounds+c.Lasts.Days > 0 {
		m.brief = c.Lasts.Describe()
	}
	m.acts = func() []act { return []act{{label: "Edit…", take: func() { p.editRow(c) }}} }
	return m
}

func (p *Panel) injuryMark(injury sheet.Injury) mark {
	c := p.hero.Record.State
	from := c.Injuries[injury.Index].From
	acts := func() (items []act) {
		if injury.Patchable && !c.Eyepatch {
			items = append(items, p.act("Eyepatch"+action.Eyepatch{}.Credit(p.hero.Sheet), action.Eyepatch{}))
		}
		if slices.Contains(injury.Cures, ruleset.BedRest) {
			label := fmt.Sprintf("Bed rest… %d/%d", c.Calendar.BedRest, character.Week)
			return append(items, act{label: label, take: func() { p.askDays(action.BedRest, character.Week-c.Calendar.BedRest) }})
		}
		cures := act{label: "Cure…"}
		for _, cure := range injury.Cures {
			cures.choices = append(cures.choices, p.item(words.Capital(cure.Name()), action.Cure{Injury: injury.ID, By: cure, From: from}))
		}
		return append(items, cures)
	}
	return mark{
		name: injury.Name, kind: "injury", text: injury.Text + " " + injury.CuredBy(), ink: widgets.Harm,
		remove: action.RemoveInjury{Injury: injury.ID, From: from}, acts: acts,
	}
}

func (p *Panel) traitMark(trait sheet.Trait) mark {
	m := mark{name: trait.Name, kind: string(trait.Column), text: trait.Text, ink: widgets.Gold, remove: action.RemoveTrait{Trait: trait.ID}}
	label := "Roll for it"
	if trait.Used {
		label, m.brief = "Used today", "used"
	} else if trait.Daily {
		label, m.brief = "Use", "ready"
	}
	m.acts = func() (items []act) {
		if trait.Usable() {
			items = append(items, p.act(label, action.UseTrait{Trait: trait.ID}))
		}
		return items
	}
	return m
}
