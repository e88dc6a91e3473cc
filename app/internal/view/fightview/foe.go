package fightview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (b *block) showFoe(foe fight.Foe) {
	b.facts.Say("")
	b.traits.show(foe.Notes())
	saves := roll.Saves()
	for i, button := range b.saves.Take(len(saves)) {
		test := foe.Save(saves[i].In(rulesfile.Standard()))
		call := campaign.CallSave{Picked: fight.Picked{b.actor}, Save: saves[i]}
		view.Press(fmt.Sprintf("%s %d+", saves[i].Name(), test.LeastFace()), "", func() { b.do(call) })(button.As(widgets.Quiet).Snug())
		button.Hint("It passes " + words.Percent(test.Chance()) + " of the time.")
		button.Block(b.whyOut())
	}
	for i, chip := range b.conditions.Take(len(foe.Conditions)) {
		condition := foe.Conditions[i]
		end := campaign.EndCondition{Fighter: b.actor, Condition: condition}
		chip.Tint(view.InkOf(condition))
		chip.SetLabel(words.Shorten(condition.Name, 22))
		chip.Hint(words.Shorten(words.Capital(condition.Describe())+". "+condition.Text, 400))
		chip.OnTapped = func() { chip.DropMenu([]*fyne.MenuItem{b.item("Remove", end)}) }
	}
	widgets.Reveal(len(foe.Conditions) > 0, b.conditions.View)
}

func (b *block) whyOut() string { return words.When(b.isOut(b.actor), "It is out of the encounter.") }

func (b *block) whyUnable(foe fight.Foe) string {
	disabling := kit.Disabling(foe.Conditions)
	return cmp.Or(b.whyOut(), words.When(disabling != "", "It is "+disabling+"."))
}

func (b *block) actionsOfFoe(foe fight.Foe) (all []actionRow) {
	for _, routine := range foe.Routines() {
		all = append(all, b.routineRow(foe, routine))
	}
	for _, power := range foe.Powers {
		one := actionRow{
			kind: character.PowerRow, name: power.Name, whyNot: cmp.Or(b.whyUnable(foe), words.When(roll.UsedUp(power), "It has no use left.")),
			brief: words.When(power.Uses > 0, fmt.Sprint(power.UsesLeft(), " left")), hint: words.Shorten(words.Joined(" · ", power.Use.Describe(), power.Text), 400),
			detail: words.Joined(" · ", power.Use.Brief(), power.DescribeRecharge(), power.Text),
		}
		all = append(all, b.aimUse(one, power.Use, func(picked fight.Picked) campaign.Move {
			return campaign.UsePower{Foe: b.actor.Foe, Name: power.Name, Picked: picked}
		}))
	}
	return all
}

// routineRow has the damage beside its button, or under its name if that would crowd it.
func (b *block) routineRow(foe fight.Foe, routine bestiary.Routine) actionRow {
	const mostBeside = 14
	var damage, carried []string
	for _, weapon := range routine {
		test := foe.Strike(weapon)
		damage = append(damage, slices.Repeat([]string{test.AllDamage().String()}, weapon.TimesMade())...)
		carried = append(carried, words.When(!weapon.Use.IsZero(), weapon.Name+": "+weapon.Use.Brief()))
	}
	first := foe.Strike(routine[0])
	one := actionRow{
		kind: character.WeaponRow, missile: routine[0].Missile, name: routine.Name(), aside: words.Signed(first.Modifiers.Total()),
		brief: strings.Join(damage, ", "), detail: words.Joined(" · ", first.DescribeEdge(), words.Joined(" · ", carried...)),
		whyNot: cmp.Or(b.whyUnable(foe), view.Problem(b.foesRoll.Mistake())),
	}
	if len(one.brief) > mostBeside {
		one.brief, one.detail = "", words.Joined(" · ", one.brief, one.detail)
	}
	attack := campaign.Attack{By: b.actor, Weapon: routine[0].Key(), Circumstances: b.foesRoll.Circumstances(nil)}
	if targets := b.targets(); len(damage) > 1 && len(targets) > 1 && slices.Contains(b.picked, targets[0]) {
		one.verb, one.aside, one.take = "Attack", fmt.Sprint("on ", len(targets)), func() { b.strike(attack, targets...) }
		one.hint = "Its attacks are dealt out among those picked."
		return one
	}
	return b.aimAttack(one, attack)
}

func (b *block) foesMenu(id fight.FoeID) (items []*fyne.MenuItem) {
	foe, targets := b.fight().Foe(id), b.targets()
	for _, weapon := range foe.Attacks {
		if len(targets) == 1 && len(foe.Routine(weapon.Key()).Blows()) > 1 {
			items = append(items, b.item("Only "+words.One(strings.ToLower(words.Shorten(weapon.Name, 30))), campaign.Attack{By: b.actor, At: targets[0], Weapon: weapon.Key()}))
		}
	}
	hide := b.item("Hidden from the players", campaign.Hide{Foes: []fight.FoeID{id}, Hidden: !foe.Hidden})
	hide.Checked = foe.Hidden
	rename, edit := fyne.NewMenuItem("Rename…", func() { b.askName(id) }), fyne.NewMenuItem("Edit…", func() { b.askEdit(id) })
	rename.Disabled, edit.Disabled = foe.Left == 0, foe.Left == 0
	return append(items, hide, b.item("Flees or yields", campaign.Withdraw{Foe: id}), b.item("Test morale", campaign.TestMorale{}),
		fyne.NewMenuItemSeparator(), rename, edit, b.item("Remove, with no spoils", campaign.RemoveFoe{Foe: id}))
}

func (b *block) askName(id fight.FoeID) {
	c, kind := b.campaign, b.fight().Foe(id).Kind
	name := view.NewEntryOf("Name", kind.Name)
	b.ui.Ask(widgets.Form{
		Title: "Rename " + kind.ShortName(), About: view.Editing(c, "foe's name", id, kind.Name), Confirm: "Rename", Focus: name,
		Fields: []fyne.CanvasObject{widgets.Labelled("Name", name)},
		Submit: func() string {
			kind.Name = name.Text
			return view.Problem(c.Do(campaign.EditFoe{Foe: id, Kind: kind}))
		},
	})
}

func (b *block) askEdit(id fight.FoeID) {
	c, kind := b.campaign, b.fight().Foe(id).Kind
	// Its hit points are rolled already.
	kind.Rolled = dice.Expr{}
	e := &editor.Editor{Rules: c.UsableRules()}
	fields, read := e.Foe(b.ui, kind)
	form := widgets.Form{Title: kind.ShortName() + ", in this fight", About: view.Editing(c, "fighter", id, kind.Name), Width: 720, Confirm: "Keep", Fields: fields}
	e.Ask(b.ui, form, func() error { return c.Do(campaign.EditFoe{Foe: id, Kind: read()}) })
}

// newMoraleButton shows only while the rules call for a test. It must be told the size of its line, to shorten its words.
func (p *Panel) newMoraleButton() (button *widgets.Button, resized func(fyne.Size)) {
	const roomyLine = 600
	var roomy bool
	var whose string
	button = widgets.NewButton("", func() { p.do(campaign.TestMorale{}) }).As(widgets.Valorous).Snug()
	button.Hint("Roll 2d6. Each foe whose morale is under it flees or yields.")
	label := func() { button.SetLabel(cmp.Or(words.When(roomy, "Test "+whose+" morale"), "Morale")) }
	p.onShow(func() {
		encounter := p.fight()
		due := !encounter.Unattended && encounter.MoraleDue()
		widgets.Reveal(due, button)
		if due {
			var scores string
			whose, scores = encounter.DescribeWavering()
			button.SetAside(scores)
			label()
		}
	})
	return button, func(size fyne.Size) {
		roomy = size.Width >= roomyLine
		label()
	}
}
