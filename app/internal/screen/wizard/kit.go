package wizard

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// picking is a step that starts from the class's own rows, which the player may change.
type picking struct {
	step  creation.Step
	title string
	kinds []character.RowKind
	rows  func() []kit.Thing
	intro func() string
	keep  func(*creation.Draft, []kit.Thing)
}

func (s *Screen) kitPage() page {
	return s.pickingPage(picking{
		step: creation.Kit, title: "Add gear", kinds: []character.RowKind{character.ItemRow},
		rows: func() []kit.Thing { return kit.Things(s.build.Sheet.Character.Items) },
		keep: func(d *creation.Draft, rows []kit.Thing) { d.PickItems(editor.Only[kit.Item](rows)) },
		intro: func() string {
			sheet := s.build.Sheet
			return "Each class starts with a kit. Keep it, or change it to what your GM allows. Carrying " + kit.Pounds(sheet.Load()) + ". " + view.InThePurse(sheet)
		},
	})
}

func (s *Screen) talentsPage() page {
	return s.pickingPage(picking{
		step: creation.Talents, title: "Add powers and skills", kinds: []character.RowKind{character.PowerRow, character.SkillRow},
		rows: func() []kit.Thing {
			return slices.Concat(kit.Things(s.build.Talents), kit.Things(s.build.Skills))
		},
		keep: func(d *creation.Draft, rows []kit.Thing) {
			d.PickTalents(editor.Only[kit.Power](rows), editor.Only[kit.Skill](rows))
		},
		intro: func() string {
			intro := "These suit the class. Keep them, or pick others; you can also add more at any time in play."
			if granted := s.granted(); len(granted) > 0 {
				intro += " The rules also give this class " + words.List(granted, "and") + "."
			}
			return intro
		},
	})
}

// granted names the skills and powers that come with the class, whatever is picked.
func (s *Screen) granted() (names []string) {
	sheet := s.build.Sheet
	for _, row := range slices.Concat(kit.Things(sheet.Skills()), kit.Things(sheet.HeldPowers())) {
		if sheet.Grants(character.PinOf(row)) {
			names = append(names, row.Label())
		}
	}
	return names
}

func (s *Screen) pickingPage(p picking) page {
	const mostInView = 10
	list := view.NewRowList("Nothing yet.")
	change := func(rows []kit.Thing) error {
		return s.try("", func(d *creation.Draft) error {
			p.keep(d, rows)
			return nil
		})
	}
	add := widgets.NewButton("Add", func() {
		editor.Add(s.ui, editor.Adding{
			Title: p.title, Kinds: p.kinds, Lists: s.build.Sheet.Character.Lists(s.rs), Owner: s.owner(),
			Take: func(added ...kit.Thing) error { return change(append(p.rows(), added...)) },
			TakeLoot: func(loot kit.Loot) error {
				all := kit.Loot{Items: editor.Only[kit.Item](p.rows())}.Plus(loot)
				return s.try("", func(d *creation.Draft) error { return d.PickLoot(all, s.ui.Random) })
			},
		})
	}).With(theme.ContentAddIcon())
	usual := widgets.NewButton("The class's own", func() { s.choose(func(d *creation.Draft) { d.Clear(p.step) }) })
	skip := widgets.NewButton("Skip", func() { s.pick(func(d *creation.Draft) { d.Skip(p.step) }) })
	skip.Hint("Start with none")
	return page{widgets.Column(8, widgets.Flow(widgets.SmallGap, add, usual, skip), widgets.Column(0, list.View)), func() string {
		rows := p.rows()
		list.Show(len(rows), func(i int) view.Row { return s.pickedRow(rows, i, change) })
		list.Fit(mostInView)
		return p.intro() + words.When(s.Choices.Picked[p.step], " You have edited this list, so it no longer follows the class.")
	}}
}

func (s *Screen) pickedRow(rows []kit.Thing, i int, change func([]kit.Thing) error) view.Row {
	replace := func(with ...kit.Thing) error { return change(slices.Concat(rows[:i], with, rows[i+1:])) }
	line := editor.Line(rows[i])
	line.Open = func() { editor.Edit(s.ui, rows[i], s.owner(), func(row kit.Thing) error { return replace(row) }) }
	line.Buttons = append(line.Buttons, view.Press("Remove", "", func() { s.ui.Refuse(replace()) }))
	return line
}

func (s *Screen) owner() editor.Owner {
	return editor.Owner{
		Rules: s.rs, Subject: view.Making("character", s.For.ID, s.Choices.Name),
		Casts: valor.Of(s.Choices.Valor).Casts, Carries: true, Items: s.build.Sheet.Character.Items,
	}
}
