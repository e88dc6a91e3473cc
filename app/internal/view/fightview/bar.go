package fightview

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const pickFirst = "Pick someone in the list first."

func (p *Panel) newBar() *fyne.Container {
	p.amount = widgets.NewEntry("Amount")
	p.amount.OnEnter = p.takeTyped
	count := widgets.NewMenuButton("", p.pickMenu).As(widgets.Quiet).Snug()
	damage := widgets.NewButton("Damage", func() { p.dealTyped(kit.Use{}) }).As(widgets.Striking).Snug()
	damage.Hint(view.KeyName("D") + ", the amount and Enter. A minus heals.")
	heal := widgets.NewButton("Heal", p.healTyped).Snug()
	save, condition := widgets.NewMenuButton("Save", p.saveMenu).Snug(), widgets.NewButton("Condition", p.askCondition).Snug()
	save.Hint("Roll their saves. With damage typed, a save can halve it or avoid it.")
	p.onShow(func() {
		count.SetLabel(fmt.Sprintf("%d picked", len(p.picked)))
		for _, button := range []*widgets.Button{damage, heal, save, condition} {
			button.Block(view.Unless(len(p.picked) > 0, pickFirst))
		}
	})
	controls := widgets.Flow(4, widgets.Wide(96, count), widgets.Wide(74, p.amount), damage, heal, save, condition)
	return widgets.Stack(widgets.NewPanel(widgets.Surface), widgets.Pad(6, 5, controls))
}

func (p *Panel) pickMenu() []*fyne.MenuItem {
	picks := func(label string, wanted func(fight.Place) bool) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.pick(p.those(wanted)) })
	}
	var foes []fight.FoeID
	for _, id := range p.picked.Targets().Foes {
		foes = append(foes, fight.FoeID(id))
	}
	return []*fyne.MenuItem{
		picks("Pick every foe", fight.Place.Hostile), picks("Pick the party", func(place fight.Place) bool { return !place.Hostile() }),
		picks("Pick nobody", func(fight.Place) bool { return false }), fyne.NewMenuItemSeparator(),
		p.item("Hide them from the players", campaign.Hide{Foes: foes, Hidden: true}), p.item("Show them to the players", campaign.Hide{Foes: foes}),
	}
}

func (p *Panel) saveMenu() (items []*fyne.MenuItem) {
	for _, save := range p.campaign.UsableRules().Saves {
		name := save.Name + " save"
		if strings.TrimSpace(p.amount.Text) == "" {
			items = append(items, p.item(name, campaign.CallSave{Picked: p.picked, Save: roll.Save(save.ID)}))
			continue
		}
		items = append(items,
			fyne.NewMenuItem(name+" for half", func() { p.dealTyped(kit.Use{Save: save.Stat(), Half: true}) }),
			fyne.NewMenuItem(name+" for none", func() { p.dealTyped(kit.Use{Save: save.Stat()}) }))
	}
	return items
}

// takeTyped reads an amount with a minus as healing.
func (p *Panel) takeTyped() {
	text := strings.TrimSpace(p.amount.Text)
	if healing := strings.TrimLeft(text, "-−"); healing != text {
		p.amount.Set(healing)
		p.healTyped()
		return
	}
	p.dealTyped(kit.Use{})
}

func (p *Panel) dealTyped(use kit.Use) { p.affectByTyped(&use, &use.Damage) }

func (p *Panel) healTyped() {
	var use kit.Use
	p.affectByTyped(&use, &use.Heal)
}

// affectByTyped reads the typed amount into one part of a use, and brings that to those picked.
func (p *Panel) affectByTyped(use *kit.Use, amount *dice.Expr) {
	err := errors.New("type a number or dice first, such as 7 or 2d6")
	if strings.TrimSpace(p.amount.Text) != "" {
		*amount, err = dice.Parse(p.amount.Text)
	}
	if err == nil {
		err = p.affect(*use)
	}
	p.ui.Refuse(err)
	if err == nil {
		p.amount.Set("")
	}
}

func (p *Panel) affect(use kit.Use) error {
	return p.campaign.Do(campaign.Affect{Picked: slices.Clone(p.picked), Use: use, By: p.campaign.State().Killer()})
}

func (p *Panel) askCondition() {
	if len(p.picked) == 0 {
		p.ui.Tell(pickFirst)
		return
	}
	title := "A condition for " + words.Count(len(p.picked), "fighter")
	if len(p.picked) == 1 {
		title = "A condition for " + words.Shorten(p.nameOf(p.picked[0]), 40)
	}
	rules := p.campaign.UsableRules()
	editor.Add(p.ui, editor.Adding{
		Title: title, Kinds: []character.RowKind{character.ConditionRow}, Lists: rules.Lists, Owner: editor.Owner{Rules: rules}, Once: true,
		Take: func(rows ...kit.Thing) error {
			return p.affect(kit.Use{Condition: new(rows[0].(kit.Condition))})
		},
	})
}
