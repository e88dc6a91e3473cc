package fightview

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// bar says who does what to whom, and takes the numbers that are called.
type bar struct {
	*Panel
	view            *fyne.Container
	striker, target *widgets.Button
	toHit, amount   *widgets.Entry
	toHitCell       fyne.CanvasObject
	onPicked        []*widgets.Button
	rollers         *widgets.Picker[store.Rollers]
	// room is the width for the striker's and the target's names.
	room float32
	// named strikes out of turn, and weapons are those last chosen for each member.
	named   campaign.MemberID
	weapons map[campaign.MemberID]kit.ID
}

func (p *Panel) newBar() *bar {
	const roomForOneLine = 890
	b := &bar{Panel: p, toHit: widgets.NewEntry("To hit"), amount: widgets.NewEntry("Damage"), weapons: make(map[campaign.MemberID]kit.ID)}
	b.toHit.OnEnter, b.amount.OnEnter = func() { p.ui.Focus(b.amount) }, b.takeTyped
	b.toHit.Figure, b.amount.Figure = true, true
	b.toHitCell = widgets.Wide(60, b.toHit)
	b.striker, b.target = widgets.NewMenuButton("", b.strikerMenu).Snug(), widgets.NewMenuButton("", p.pickMenu).As(widgets.Quiet).Snug()
	b.striker.Hint("Change the weapon, or who strikes. A killing blow is theirs.")
	b.rollers = b.newRollers()
	names := widgets.Grow(widgets.Wide(1, widgets.Reflow(func(size fyne.Size) {
		b.room = size.Width
		b.showNames()
	}, widgets.Row(2, b.striker, b.target))))
	controls := widgets.Flow(4, b.newControls()...)
	beside, below := widgets.Stack(), widgets.Stack(controls)
	inLine := widgets.Wide(414, beside)
	inLine.Hide()
	b.view = widgets.PaddedCard(6, 5, widgets.Reflow(func(size fyne.Size) {
		if oneLine := size.Width >= roomForOneLine; oneLine != inLine.Visible() {
			beside.Objects, below.Objects = below.Objects, beside.Objects
			widgets.Reveal(oneLine, inLine)
			widgets.Reveal(!oneLine, below)
		}
	}, widgets.Column(4, widgets.Row(2, names, inLine, b.rollers.Button), below)))
	return b
}

func (b *bar) newControls() []fyne.CanvasObject {
	damage := widgets.NewButton("Damage", b.strike).As(widgets.Striking).Snug()
	damage.Hint(view.KeyName(damageKey()) + ", the amount and Enter. A minus heals. With a number to hit, or n20 or n1, it is an attack.")
	heal := widgets.NewButton("Heal", b.healTyped).Snug()
	save, condition := widgets.NewMenuButton("Save", b.saveMenu).Snug(), widgets.NewButton("Condition", b.askCondition).Snug()
	save.Hint("Call for their saves. With damage typed, a save can halve it or avoid it.")
	b.onPicked = []*widgets.Button{damage, heal, save, condition}
	return []fyne.CanvasObject{b.toHitCell, widgets.Wide(78, b.amount), damage, heal, save, condition}
}

func (b *bar) newRollers() *widgets.Picker[store.Rollers] {
	type option = widgets.Option[store.Rollers]
	rollers := widgets.NewPicker(func(chosen store.Rollers) {
		b.ui.Configure(func(settings *store.Settings) { settings.AtTable = chosen })
	}, option{Value: store.PlayersRoll, Label: "The players roll"}, option{Value: store.EveryoneRolls, Label: "Everyone rolls"}, option{Value: store.NoOneRolls, Label: "No one rolls"})
	rollers.As(widgets.Quiet).Snug().Hint("Who rolls real dice. The program rolls the rest.")
	return rollers
}

func (b *bar) show() {
	b.showNames()
	b.rollers.Set(b.ui.Settings.Rollers())
	// Solo play has its own choice of dice.
	widgets.Reveal(!b.Unattended, b.rollers.Button, b.toHitCell)
	for _, button := range b.onPicked {
		button.Block(words.When(len(b.picked) == 0, pickFirst))
	}
}

func (b *bar) showNames() {
	const margins, leastStriker = 80, 56
	if b.campaign == nil {
		return
	}
	target := "on " + words.Count(len(b.picked), "fighter")
	switch len(b.picked) {
	case 0:
		target = "on nobody"
	case 1:
		target = "on " + b.nameOf(b.picked[0])
	}
	// The target comes first, since only its number tells it from its like.
	target = widgets.Caption.Fit(target, b.room-margins-leastStriker)
	b.target.SetLabel(target)
	b.striker.SetLabel(widgets.Caption.Fit(b.describeStriker(), b.room-margins-widgets.Caption.Width(target)))
}

// clear forgets what was meant for a turn that has passed.
func (b *bar) clear() {
	b.named = ""
	b.toHit.Set("")
	b.amount.Set("")
}

// finishTyping empties the fields even after a refusal, or their numbers would join the next ones typed.
func (b *bar) finishTyping(refusal error) {
	named := b.named
	b.clear()
	if refusal != nil {
		b.named = named
	}
	b.ui.Refuse(refusal)
}

func (b *bar) saveMenu() (items []*fyne.MenuItem) {
	for _, save := range b.campaign.UsableRules().Saves {
		name := save.Name + " save"
		if strings.TrimSpace(b.amount.Text) == "" {
			items = append(items, b.item(name, campaign.CallSave{Picked: b.picked, Save: roll.Save(save.ID)}))
			continue
		}
		items = append(items,
			fyne.NewMenuItem(name+" for half", func() { b.dealTyped(kit.Use{Save: save.Stat(), Half: true}) }),
			fyne.NewMenuItem(name+" for none", func() { b.dealTyped(kit.Use{Save: save.Stat()}) }))
	}
	return items
}

// takeTyped reads an amount with a minus as healing.
func (b *bar) takeTyped() {
	text := strings.TrimSpace(b.amount.Text)
	if healing := strings.TrimLeft(text, "-−"); healing != text {
		b.amount.Set(healing)
		b.healTyped()
		return
	}
	b.strike()
}

func (b *bar) dealTyped(use kit.Use) { b.affectByTyped(&use, &use.Damage) }

func (b *bar) healTyped() {
	var use kit.Use
	b.affectByTyped(&use, &use.Heal)
}

// affectByTyped reads the typed amount into one part of a use, and brings that to those picked.
func (b *bar) affectByTyped(use *kit.Use, amount *dice.Expr) {
	err := errors.New("type a number or dice first, such as 7 or 2d6")
	if strings.TrimSpace(b.amount.Text) != "" {
		*amount, err = dice.ParseAmount(b.amount.Text)
	}
	if err == nil {
		err = b.affect(*use)
	}
	b.finishTyping(err)
}

func (b *bar) affect(use kit.Use) error {
	return b.take(campaign.Affect{Picked: slices.Clone(b.picked), Use: use, By: b.whoStrikes()})
}

func (b *bar) askCondition() {
	if len(b.picked) == 0 {
		b.ui.Tell(pickFirst)
		return
	}
	title := "A condition for " + words.Count(len(b.picked), "fighter")
	if len(b.picked) == 1 {
		title = "A condition for " + words.Shorten(b.nameOf(b.picked[0]), 40)
	}
	editor.AddCondition(b.ui, title, editor.Owner{Rules: b.campaign.UsableRules()}, b.affect)
}
