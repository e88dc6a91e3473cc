package paper

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/widgets"
)

// marks is the banes, boons and injuries, each a button that takes it off again.
func (f *form) marks() fyne.CanvasObject {
	held := widgets.NewRepeat(widgets.Flow(widgets.SmallGap), func(int) (*widgets.Button, fyne.CanvasObject) {
		button := widgets.NewButton("", nil).As(widgets.Chosen).With(theme.CancelIcon())
		return button, button
	})
	f.fits = append(f.fits, func() {
		traits := len(f.Draft.Traits)
		for i, button := range held.Take(traits + len(f.Injuries)) {
			if i < traits {
				button.SetLabel(f.rs.Trait(f.Draft.Traits[i]).Name)
				button.OnTapped = f.then(func() { f.Draft.Traits = slices.Delete(f.Draft.Traits, i, i+1) })
			} else {
				button.SetLabel(f.injuryName(f.Injuries[i-traits]))
				button.OnTapped = f.then(func() { f.Injuries = slices.Delete(f.Injuries, i-traits, i-traits+1) })
			}
		}
	})
	adders := widgets.Row(widgets.SmallGap)
	for _, column := range view.ColumnOptions() {
		adders.Add(widgets.NewMenuButton("Add a "+string(column.Value), func() []*fyne.MenuItem { return f.traitItems(column.Value) }))
	}
	adders.Add(widgets.NewMenuButton("Add an injury", f.injuryItems))
	adders.Add(f.only(func() bool {
		return slices.ContainsFunc(f.Injuries, func(injury character.Injury) bool { return f.rs.Maiming(injury.ID).Patched.Name != "" })
	}, widgets.Wide(170, widgets.NewCheck("Wears an eyepatch", func(worn bool) { f.Eyepatch = worn }).View)))
	return widgets.Hold(widgets.HeldValue("Banes and boons", &f.Draft.Traits, f.fit),
		widgets.Stack(widgets.Hold(widgets.HeldValue("Options", &f.Draft.Options, f.fit),
			widgets.Column(widgets.SmallGap, adders, widgets.Hold(widgets.HeldValue("Injuries", &f.Injuries, f.fit), held.View)))))
}

func (f *form) then(change func()) func() {
	return func() {
		change()
		f.fit()
	}
}

func (f *form) traitItems(column ruleset.Column) (items []*fyne.MenuItem) {
	for _, trait := range f.rs.Column(column) {
		add := func(label string, option ruleset.OptionID) {
			items = append(items, &fyne.MenuItem{Label: label, Disabled: slices.Contains(f.Draft.Traits, trait.ID), Action: f.then(func() {
				f.Draft.Traits, f.Draft.Options[trait.ID] = append(f.Draft.Traits, trait.ID), option
			})})
		}
		for _, option := range trait.Options {
			add(trait.Name+": "+string(option.ID), option.ID)
		}
		if len(trait.Options) == 0 {
			add(trait.Name, "")
		}
	}
	return items
}

// injuryItems has an item for each thing that an injury can have taken.
func (f *form) injuryItems() (items []*fyne.MenuItem) {
	for _, row := range f.rs.Maimings {
		var forms []character.Injury
		for _, attribute := range row.Choose {
			forms = append(forms, character.Injury{ID: row.ID, From: attribute, Amount: 1})
		}
		const mostDrains = 20
		for amount := 1; amount <= min(row.Drain.Max(), mostDrains); amount++ {
			forms = append(forms, character.Injury{ID: row.ID, From: kit.MaxHitPoints, Amount: amount})
		}
		if len(forms) == 0 && row.Injures() {
			forms = append(forms, character.Injury{ID: row.ID})
		}
		for _, injury := range forms {
			items = append(items, fyne.NewMenuItem(f.injuryName(injury), f.then(func() { f.Injuries = append(f.Injuries, injury) })))
		}
	}
	return items
}

func (f *form) injuryName(injury character.Injury) string {
	name := f.rs.Maiming(injury.ID).Name
	switch {
	case injury.From.IsAttribute():
		return fmt.Sprintf("%s, %s −%d", name, injury.From.Short(), injury.Amount)
	case injury.Amount > 0:
		return fmt.Sprintf("%s, −%d", name, injury.Amount)
	}
	return name
}

func (f *form) drained() (points int) {
	for _, injury := range f.Injuries {
		if injury.From == kit.MaxHitPoints {
			points += injury.Amount
		}
	}
	return points
}
