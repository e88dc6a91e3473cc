package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Owner is what a row's fields need to know of whoever has the row.
type Owner struct {
	Rules *ruleset.Ruleset
	// Casts offers slots and threshold as costs.
	Casts bool
	// Resources can be costs, and Items ammunition.
	Resources, Items []string
}

// Row makes the fields for a row of any kind, and a way to read what they hold.
func (e *Editor) Row(row kit.Row, owner Owner) (fields []fyne.CanvasObject, read func() kit.Row) {
	e.Rules = owner.Rules
	switch row := row.(type) {
	case kit.Item:
		return e.item(&row), func() kit.Row { return row }
	case character.Power:
		return e.power(&row, owner), func() kit.Row { return row }
	case kit.Skill:
		return fieldsOf(e.name("Climbing", &row.Name), e.Check(&row.Check, false), e.Text("Text", 2, &row.Text)), func() kit.Row { return row }
	case kit.Condition:
		return fieldsOf(e.name("Blessed", &row.Name), e.conditionRules(&row), e.Text("Text", 2, &row.Text)), func() kit.Row { return row }
	case character.Note:
		return fieldsOf(e.Line("Title", "The ferryman", &row.Title), e.Text("Text", 9, &row.Text), e.Tick("Private: keep it off sheets and copies", &row.Private)),
			func() kit.Row { return row }
	case character.Weapon:
		return e.weapon(&row, owner), func() kit.Row { return row }
	}
	return nil, func() kit.Row { return row }
}

func (e *Editor) name(example string, name *string) fyne.CanvasObject {
	return e.Keyed(e.Line("Name", example, name), "name", "id")
}

func fieldsOf(fields ...fyne.CanvasObject) []fyne.CanvasObject { return fields }

func (e *Editor) item(item *kit.Item) []fyne.CanvasObject {
	name, place := e.name("Lantern", &item.Name), item.Where()
	where := Pick(e, "Where", &place, widgets.Options(kit.Places(), func(p kit.Place) string { return words.Capital(string(p)) })...)
	e.Follow(func() {
		if place != item.Where() {
			item.Place = place
		}
	})
	return fieldsOf(name,
		Across(e.Number("Quantity", &item.Quantity), e.Pounds("Pounds each", &item.Weight), e.Coins("Price each", &item.Price), where),
		e.Effects("While worn", &item.Effects), e.Use(&item.Use), e.Text("Text", 2, &item.Text))
}

func (e *Editor) power(power *character.Power, owner Owner) []fyne.CanvasObject {
	name, uses := e.name("Bless", &power.Name), max(1, power.Uses)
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
	return fieldsOf(Across(name, e.Line("Group", "Spells", &power.Group)), e.Cost(&power.Cost, owner.Casts, owner.Resources),
		Across(limit, e.Check(&power.Check, true)), e.Use(&power.Use),
		e.Tick("Innate: Power Fizzle can strike it", &power.Innate), e.Text("Text", 2, &power.Text))
}

func (e *Editor) weapon(weapon *character.Weapon, owner Owner) []fyne.CanvasObject {
	items := append([]string{""}, owner.Items...)
	if !slices.Contains(items, weapon.Ammunition) {
		items = append(items, weapon.Ammunition)
	}
	return fieldsOf(e.Line("Name", "Longsword", &weapon.Name),
		Across(e.Number("Attack bonus", &weapon.Bonus), e.Dice("Damage", "1d8+1", &weapon.Damage),
			Pick(e, "Kind", &weapon.Missile, option(false, "Melee"), option(true, "Missile")),
			Pick(e, "Ammunition", &weapon.Ammunition, widgets.Options(items, func(name string) string { return cmp.Or(words.Shorten(name, 16), "None") })...)),
		view.Small("Leave out injuries, banes, boons and conditions: they are added by themselves."))
}

// Edit opens a row in a dialog, which closes once keep has taken it.
func Edit(ui *view.UI, row kit.Row, owner Owner, keep func(kit.Row) error) *widgets.Dialog {
	e, kind := &Editor{}, character.KindOf(row)
	fields, read := e.Row(row, owner)
	forOthers := false
	if slices.Contains(listedKinds, kind) {
		fields = append(fields, e.Tick("Keep it in my own list, for other characters too", &forOthers))
	}
	return e.Ask(ui, widgets.Form{Title: words.Capital(string(kind)), Width: 680, Confirm: "Keep", Fields: fields}, func() error {
		err := keep(read())
		if err == nil && forOthers {
			keepForOthers(ui, read())
		}
		return err
	})
}
