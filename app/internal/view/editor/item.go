package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// BlankWeapon is where a new weapon starts: an item with an attack.
func BlankWeapon(name string) kit.Item {
	return kit.Item{Name: name, Quantity: 1, Attack: &kit.Attack{}}
}

// item is all that a thing can be, whoever has it.
func (e *Editor) item(item *kit.Item, owner Owner) []fyne.CanvasObject {
	head := widgets.TopRow(8, widgets.Wide(220, e.name("Lantern", &item.Name)), widgets.Grow(e.Text("Description", 2, &item.Text)))
	kinds := view.NamedOptions(append([]kit.ItemKind{""}, kit.ItemKinds()...), "Plain gear")
	measures := fieldsOf(e.claimKeys(e.Number("Quantity", &item.Quantity), "quantity"), e.Pounds("Pounds each", &item.Weight), e.Coins("Price each", &item.Price),
		Pick(e, "Counts as", &item.Kind, kinds...))
	if owner.Carries {
		item.Place = item.Where()
		measures = append(measures, Pick(e, "Where", &item.Place, view.NamedOptions(kit.Places(), "")...))
	}
	if owner.Secrets {
		head = widgets.Column(8, head, e.secret(item))
	}
	return fieldsOf(head, Across(measures...), e.container(item), e.itemsAttack(item, owner), e.Effects("While worn, or shot", &item.Effects),
		e.itemsPowers(item, owner), e.Use(&item.Use), e.charges(item))
}

func (e *Editor) secret(item *kit.Item) fyne.CanvasObject {
	fields := optional(e, "It has a secret, which only the GM knows", &item.Secret, func(secret *kit.Secret) fyne.CanvasObject {
		return widgets.Column(4,
			widgets.TopRow(8, widgets.Wide(220, e.Line("True name", "Lantern of the drowned", &secret.Name)), widgets.Grow(e.Text("The secret", 2, &secret.Text))),
			e.Effects("Once revealed, while worn", &secret.Effects), widgets.Rule())
	})
	return e.Keyed(fields, "secret")
}

func (e *Editor) container(item *kit.Item) fyne.CanvasObject {
	capacity, weightless := item.Capacity, item.Weightless
	fields := e.When(func() bool { return item.IsContainer() }, func() fyne.CanvasObject {
		weighs := Pick(e, "Its contents", &weightless, option(false, "Weigh what they weigh"), option(true, "Weigh nothing"))
		return e.Keyed(Across(e.Pounds("Pounds that it holds", &capacity), weighs), "capacity", "weightless")
	})
	e.Follow(func() {
		item.Capacity, item.Weightless = 0, false
		if item.IsContainer() {
			item.Capacity, item.Weightless = capacity, weightless
		}
	})
	return fields
}

func (e *Editor) itemsAttack(item *kit.Item, owner Owner) fyne.CanvasObject {
	owner.thrown = item.ID
	fields := optional(e, "It is a weapon", &item.Attack, func(attack *kit.Attack) fyne.CanvasObject { return e.attackRules(attack, owner) })
	return e.Keyed(fields, "weapon")
}

// ammunition is what an attack can be tied to.
type ammunition struct {
	name string
	id   kit.ID
}

// attackRules is all of an attack but its name.
func (e *Editor) attackRules(attack *kit.Attack, owner Owner) fyne.CanvasObject {
	spends := ammunition{attack.Ammunition, attack.AmmunitionID}
	if held, has := owner.Items.AmmunitionOf(*attack); has {
		spends = ammunition{held.Name, held.Key()}
	}
	first := spends
	fields := fieldsOf(e.Number("Attack bonus", &attack.Bonus), e.claimKeys(e.Dice("Damage", "1d8+1", &attack.Damage), "weapon", "damage"),
		Pick(e, "Kind", &attack.Missile, option(false, "Melee"), option(true, "Missile")), Pick(e, "Ammunition", &spends, ammunitionOptions(owner, spends)...))
	if owner.Casts || attack.ActionPoints > 0 {
		fields = append(fields, e.Number("Action points", &attack.ActionPoints))
	}
	was := *attack
	e.Follow(func() {
		attack.Ammunition, attack.AmmunitionID = was.Ammunition, was.AmmunitionID
		if spends != first {
			attack.Ammunition, attack.AmmunitionID = spends.name, spends.id
		}
	})
	return widgets.Column(2, Across(fields...), view.Small("Leave out injuries, banes, boons and conditions: they are added by themselves."), e.OnHit(attack))
}

// ammunitionOptions are the owner's ammunition, the weapon itself, and the listed ammunition that they lack.
func ammunitionOptions(owner Owner, present ammunition) []widgets.Option[ammunition] {
	options := []widgets.Option[ammunition]{{Label: "None"}}
	for _, item := range owner.Items {
		// What was only typed has no kind, but its listed namesake may.
		namesake, _ := owner.Rules.Item(item.Name)
		if item.Kind == kit.Ammunition || namesake.Kind == kit.Ammunition || item.Key() == owner.thrown {
			options = append(options, option(ammunition{item.Name, item.Key()}, words.Shorten(item.GearLine(), 20)))
		}
	}
	for _, item := range owner.Rules.Items {
		if item.Kind == kit.Ammunition && kit.Index(owner.Items, item.Name) < 0 && item.Name != present.name {
			options = append(options, option(ammunition{name: item.Name}, words.Shorten(item.Name, 20)))
		}
	}
	if !slices.ContainsFunc(options, func(one widgets.Option[ammunition]) bool { return one.Value == present }) {
		options = append(options, option(present, words.Shorten(present.name, 20)))
	}
	return options
}

func (e *Editor) charges(item *kit.Item) fyne.CanvasObject {
	spent, renews := item.Spent, item.Renews
	charged := func() bool { return item.Charges > 0 }
	fields := Across(e.Number("Charges", &item.Charges),
		e.When(charged, func() fyne.CanvasObject { return e.claimKeys(e.Number("Charges used", &spent), "spent") }),
		e.When(charged, func() fyne.CanvasObject {
			return Pick(e, "They come back", &renews, option(false, "Never"), option(true, "Each day"))
		}))
	cost := view.Small("")
	e.Follow(func() {
		item.Spent, item.Renews = 0, false
		cost.Set("Without charges, each use takes one of the item, as a potion does.")
		if charged() {
			item.Spent, item.Renews = spent, renews
			cost.Set("Each use takes a charge, and the item stays.")
		}
	})
	return e.Keyed(widgets.Column(2, fields, cost), "charges", "renews")
}

func (e *Editor) itemsPowers(item *kit.Item, owner Owner) fyne.CanvasObject {
	return e.Keyed(List(e, &item.Powers, Lines[kit.Power]{Title: "Powers of its own", Noun: "a power", Fields: func(power *kit.Power) fyne.CanvasObject {
		// A power that is renamed keeps its id, and so its pin.
		power.ID = power.Key()
		head := Across(e.Line("Power's name", "Wall of flame", &power.Name), e.Number("Charges that it takes", &power.Cost.Charges))
		return widgets.Column(8, slices.Concat(fieldsOf(head), e.powerRules(power, owner), fieldsOf(widgets.Rule()))...)
	}}), "powers")
}

// items is a list of loot. Each opens in the editor, and more come from the lists.
func (e *Editor) items(ui *view.UI, items *kit.Items, addCoins func(kit.Loot), taker func(kit.Item) view.RowChoice) fyne.CanvasObject {
	const mostInView = 5
	list := view.NewRowList("No items.")
	owner := func() Owner { return Owner{Rules: e.Rules, Subject: e.About, Secrets: e.Secrets} }
	change := func(changed kit.Items) error {
		if err := changed.Validate(); err != nil {
			return err
		}
		*items = changed
		e.Changed()
		return nil
	}
	e.Follow(func() {
		list.Show(len(*items), func(i int) view.Row {
			item := (*items)[i]
			row := Line(item)
			row.Open = func() {
				Edit(ui, item, owner(), func(edited kit.Thing) error { return change(items.Edited(item.Key(), edited.(kit.Item))) })
			}
			if taker != nil {
				row.Choice = taker(item)
			}
			row.Buttons = append(row.Buttons, view.Press("Remove", "", func() { ui.Refuse(change(kit.Without(*items, item.Key()))) }))
			return row
		})
		list.Fit(mostInView)
	})
	e.AddLoot = func(more kit.Loot) error {
		err := change(items.With("", more.Items...))
		if err == nil {
			addCoins(more)
		}
		return err
	}
	add := widgets.NewButton("Add items…", func() { AddItems(ui, "Add items", owner(), e.AddLoot) }).As(widgets.Quiet).With(theme.ContentAddIcon())
	return widgets.Column(2, widgets.Row(8, widgets.NewLabel("Items", widgets.Strong), add),
		widgets.Hold(widgets.HeldValue("Items", items, e.Changed), widgets.Column(0, list.View)))
}
