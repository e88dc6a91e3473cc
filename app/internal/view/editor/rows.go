package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/bestiary"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Owner is what a row's fields need to know of whoever has the row.
type Owner struct {
	Rules *ruleset.Ruleset
	// Subject says who they are, to keep their drafts apart. Without it, none are kept.
	Subject widgets.Subject
	// Casts offers slots and threshold as costs.
	Casts bool
	// Carries marks a character, who wears, carries or stores an item.
	Carries bool
	// Secrets marks the GM, whose items can have one.
	Secrets bool
	// Resources can be costs, and Items ammunition.
	Resources []string
	Items     kit.Items
	// thrown is the item whose attack is in hand, which can be its own ammunition.
	thrown kit.ID
}

// Row makes the fields for a row of any kind, and a way to read what they hold.
func (e *Editor) Row(row kit.Thing, owner Owner) (fields []fyne.CanvasObject, read func() kit.Thing) {
	e.Rules = owner.Rules
	switch row := row.(type) {
	case kit.Item:
		return e.item(&row, owner), func() kit.Thing { return row }
	case bestiary.Animal:
		return e.animal(row)
	case kit.Power:
		return e.power(&row, owner), func() kit.Thing { return row }
	case kit.Skill:
		return fieldsOf(e.name("Climbing", &row.Name), e.Check(&row.Check, false), e.Text("Text", 2, &row.Text)), func() kit.Thing { return row }
	case kit.Condition:
		return fieldsOf(e.name("Blessed", &row.Name), e.conditionRules(&row), e.Text("Text", 2, &row.Text)), func() kit.Thing { return row }
	case kit.Attack:
		return fieldsOf(e.name("Claws", &row.Name), e.attackRules(&row, owner), view.Small("It stands alone, and is never handed over. A sword is an item with an attack.")),
			func() kit.Thing { return row }
	}
	return nil, func() kit.Thing { return row }
}

func (e *Editor) name(example string, name *string) fyne.CanvasObject {
	return e.Keyed(e.Line("Name", example, name), "name", "id")
}

func fieldsOf(fields ...fyne.CanvasObject) []fyne.CanvasObject { return fields }

func (e *Editor) power(power *kit.Power, owner Owner) []fyne.CanvasObject {
	head := Across(e.name("Bless", &power.Name), e.Line("Group", "Spells", &power.Group))
	return slices.Insert(e.powerRules(power, owner), 0, head)
}

// powerRules is all of a power but its name and group.
func (e *Editor) powerRules(power *kit.Power, owner Owner) []fyne.CanvasObject {
	uses := max(1, power.Uses)
	if power.Uses > 0 {
		power.Per = cmp.Or(power.Per, kit.PerDay)
	}
	limited := func() bool { return power.Per != "" }
	limit := Across(
		Pick(e, "Limit", &power.Per, option(kit.Period(""), "None"), option(kit.PerDay, "Each day"), option(kit.PerScene, "Each scene")),
		e.When(limited, func() fyne.CanvasObject { return e.Number("Uses", &uses) }),
		e.When(limited, func() fyne.CanvasObject { return e.Number("Already used", &power.Spent) }))
	e.Follow(func() {
		power.Uses = uses
		if !limited() {
			power.Uses, power.Spent = 0, 0
		}
	})
	return fieldsOf(e.Cost(&power.Cost, owner.Casts, owner.Resources),
		Across(limit, e.Check(&power.Check, true)), e.Use(&power.Use),
		e.Tick("Innate: Power Fizzle can strike it", &power.Innate), e.Text("What it does", 2, &power.Text))
}

// Edit opens a row in a dialog, which closes once keep has taken it.
func Edit(ui *view.UI, row kit.Thing, owner Owner, keep func(kit.Thing) error) *widgets.Dialog {
	return ask(ui, row, owner, owner.about(view.Editing, character.KindOf(row), row.Key()), keep)
}

// Make is Edit for a row that nobody has yet.
func Make(ui *view.UI, blank kit.Thing, owner Owner, keep func(kit.Thing) error) {
	item, _ := blank.(kit.Item)
	ask(ui, blank, owner, owner.about(view.Making, character.KindOf(blank), item.Attack != nil), keep)
}

// about is a subject of the owner's.
func (o Owner) about(subject func(...any) widgets.Subject, what ...any) widgets.Subject {
	if o.Subject.Key == "" {
		return widgets.Subject{}
	}
	return subject(append(what, o.Subject.Key)...)
}

func ask(ui *view.UI, row kit.Thing, owner Owner, about widgets.Subject, keep func(kit.Thing) error) *widgets.Dialog {
	e, kind := &Editor{}, character.KindOf(row)
	fields, read := e.Row(row, owner)
	forOthers := false
	if slices.Contains(listedKinds, kind) {
		hasSecret := func() bool {
			item, _ := read().(kit.Item)
			return item.Secret != nil
		}
		fields = append(fields, e.Tick("Keep it in my own list, for other characters too", &forOthers),
			e.When(hasSecret, func() fyne.CanvasObject {
				return view.Small("The secret stays with this one: your list gets the item without it.")
			}))
	}
	return e.Ask(ui, widgets.Form{Title: words.Capital(noun(kind)), About: about, Width: 680, Confirm: "Keep", Fields: fields}, func() error {
		// The row's own check names the field at fault, which a refusal does not.
		err := read().Validate()
		if err == nil {
			err = keep(read())
		}
		if err == nil && forOthers {
			kept := read()
			view.Run(ui, func() error { return ui.Library.KeepRow(kept) }, func() {})
		}
		return err
	})
}

// noun calls a weapon that is no item an attack.
func noun(kind character.RowKind) string {
	if kind == character.WeaponRow {
		return "attack"
	}
	return string(kind)
}
