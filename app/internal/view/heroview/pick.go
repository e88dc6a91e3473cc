package heroview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
	"unbowed/widgets"
)

var pickTabs = map[character.PickKind]string{
	character.PowerPick: "A power", character.SkillPick: "A new skill", character.RaisePick: "A better skill", character.AttackPick: "Attacks",
}

// pickForm lays out all that a pick can be spent on. Pressing a card only chooses it.
type pickForm struct {
	panel   *Panel
	offered []character.Pick
	chosen  character.Pick
	tabs    *widgets.Choice[character.PickKind]
	cards   *widgets.Repeat[pickCard]
	dialog  *widgets.Dialog
	// again opens the same dialog for the next pick, so that nothing moves.
	again func()
}

type pickCard struct {
	widgets.Offer
	cost, effect *widgets.Text
}

// PickButton is in sight while a pick is left to take.
func (p *Panel) PickButton() fyne.CanvasObject {
	button := widgets.NewButton("", p.askPick).Snug()
	button.Hint("Spend a level's pick on a power, a skill or your attacks")
	p.onShow(func() {
		button.SetLabel(words.Count(p.picksLeft(), "pick"))
		widgets.Reveal(p.picksLeft() > 0, button)
	})
	return button
}

func (p *Panel) picksLeft() int { return p.hero.Record.State.PicksLeft(p.hero.Rules) }

func (p *Panel) askPick() { p.offerPick(p.hero.Name() + " grows") }

// offerPick opens a dialog with anything that is to stand above the picks, which may be none.
func (p *Panel) offerPick(title string, above ...fyne.CanvasObject) {
	const width, headingWidth, cardsHeight = 900, 140, 250
	form := widgets.Form{Title: title, Width: width, Fields: above}
	f := &pickForm{panel: p, offered: p.hero.Record.State.PicksOffered(p.hero.Rules), again: func() { p.offerPick(title, above...) }}
	if p.picksLeft() == 0 || len(f.offered) == 0 {
		p.ui.Ask(form).Cancel.As(widgets.Main).SetLabel("Play on")
		return
	}
	var kinds []character.PickKind
	for _, pick := range f.offered {
		kinds = append(kinds, pick.Kind)
	}
	f.cards = widgets.NewRepeat(widgets.Grid(3, 230, widgets.SmallGap), newPickCard)
	scroller := widgets.NewScroller(0, f.cards.View)
	f.tabs = widgets.NewTabs(func(character.PickKind) {
		f.choose(character.Pick{})
		scroller.ToTop()
	}, widgets.Options(slices.Compact(kinds), func(kind character.PickKind) string { return pickTabs[kind] })...)
	heading := widgets.Wide(headingWidth, widgets.NewLabel(words.Count(p.picksLeft(), "pick")+" to take", widgets.Heading))
	form.Fields = append(form.Fields, widgets.Row(2*widgets.Gap, heading, widgets.Grow(f.tabs.View)), widgets.Tall(cardsHeight, scroller.View))
	form.Confirm, form.Submit = "Take it", f.take
	f.dialog = p.ui.Ask(form)
	f.dialog.Cancel.SetLabel("Leave it for later")
	p.ui.Focus(f.dialog.Cancel)
	f.choose(character.Pick{})
}

func newPickCard(int) (pickCard, fyne.CanvasObject) {
	card := pickCard{widgets.NewOffer("", "", nil), widgets.NewLabel("", widgets.Small.In(widgets.Spirit)), widgets.NewText("", widgets.Small.In(widgets.Plain))}
	return card, card.Under(10, 7, widgets.Column(1, widgets.TopRow(widgets.SmallGap, widgets.Grow(card.Name), card.cost), card.effect, card.Text))
}

func (f *pickForm) choose(chosen character.Pick) {
	f.chosen = chosen
	f.dialog.Confirm.Block(f.problem())
	shown := slices.DeleteFunc(slices.Clone(f.offered), func(pick character.Pick) bool { return pick.Kind != f.tabs.Value() })
	for i, card := range f.cards.Take(len(shown)) {
		f.describe(card, shown[i])
		card.Light(shown[i] == chosen)
		card.OnTapped = func() {
			f.choose(shown[i])
			f.panel.ui.Focus(f.dialog.Confirm)
		}
	}
}

func (f *pickForm) describe(card pickCard, pick character.Pick) {
	rs, c := f.panel.hero.Rules, f.panel.hero.Record.State
	var name, cost, effect, text string
	switch pick.Kind {
	case character.PowerPick:
		power, _ := kit.Find(c.Lists(rs).Powers, pick.Of)
		name, cost, effect, text = power.Name, words.Joined(", ", power.Cost.Describe(), power.DescribeUses()), power.Describe(), power.Text
	case character.SkillPick:
		skill, _ := kit.Find(rs.Skills, pick.Of)
		name, effect, text = skill.Name, skill.Describe(), skill.Text
	case character.RaisePick:
		skill, _ := kit.Find(c.Skills, pick.Of)
		name, effect = skill.Name, skill.Describe()+" → "+character.Raised(skill, 1).Describe()
	case character.AttackPick:
		name, text = "+1 to every attack", fmt.Sprintf("Picks have added %d so far. At this level they can add %d.", c.PickedAttack(), c.MostPickedAttack())
	}
	card.Name.Set(name)
	card.cost.Say(cost)
	card.effect.Say(effect)
	card.Text.Say(words.Shorten(text, 200))
}

func (f *pickForm) action() action.TakePick {
	return action.TakePick{Kind: f.chosen.Kind, Of: f.chosen.Of}
}

func (f *pickForm) problem() string {
	if f.chosen.Kind == "" {
		return "Press one of the cards first."
	}
	return view.Problem(f.panel.hero.Check(f.action()))
}

func (f *pickForm) take() (problem string) {
	if problem := f.problem(); problem != "" {
		return problem
	}
	err := f.panel.hero.Do(f.action())
	if err == nil && f.panel.picksLeft() > 0 {
		f.panel.ui.Soon(f.again)
	}
	return view.Problem(err)
}
