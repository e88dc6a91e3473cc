package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/odds"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// encounter is the order of turns. Each line has the one attack that whoever acts could make on it.
type encounter struct {
	*Screen
	heading  *widgets.Text
	weapon   *widgets.Picker[string]
	arm      *widgets.Button
	next     *widgets.Button
	end      *widgets.Button
	lines    *widgets.Repeat[*fighterLine]
	scroller *widgets.Scroller
	// actor acts out of turn until the turn passes from turn.
	actor, turn campaign.Fighter
}

type fighterLine struct {
	place              campaign.Place
	tile               *widgets.Tile
	initiative, damage *widgets.Entry
	name, facts        *widgets.Text
	attack, more       *widgets.Button
}

func (s *Screen) newEncounter() *fyne.Container {
	e := &encounter{Screen: s, heading: widgets.NewText("", widgets.Strong).Lines(1)}
	e.weapon = widgets.NewPicker(func(string) { s.Changed() })
	e.weapon.Hint("The weapon to attack with")
	armory := heroview.New(s.ui)
	e.arm = widgets.NewButton("Add a weapon…", func() {
		armory.Show(s.campaign().Member(e.actor.Member))
		armory.AddWeapon()
	})
	e.next, e.end = s.button("Next turn", campaign.NextTurn{}), s.button("End encounter", campaign.EndEncounter{})
	e.lines = widgets.NewRepeat(widgets.Column(2), e.newLine)
	e.scroller = widgets.NewScroller(8, e.lines.View)
	fight := widgets.Column(8,
		widgets.Inset(widgets.Row(widgets.SmallGap, widgets.Grow(e.heading), e.weapon.Button, e.arm, e.next)), widgets.Grow(e.scroller.View),
		widgets.Inset(widgets.Row(widgets.SmallGap, widgets.Grow(view.Small("Initiative is a d20, by our ruling. Press a name to act out of turn.").Lines(2)),
			widgets.NewButton("Add foes…", s.askFoes), e.end)))
	calm := widgets.Inset(widgets.Column(widgets.Gap,
		widgets.NewText("No encounter is running. In one, the table keeps the turns, and Valor, survival and rounds take care of themselves.", widgets.Body),
		widgets.Flow(0, widgets.NewButton("Begin an encounter…", s.askFoes).As(widgets.Main))))
	s.onShow(func() {
		running := s.campaign().State().Encounter.Running()
		widgets.Reveal(running, fight)
		widgets.Reveal(!running, calm)
		if running {
			e.show()
		}
	})
	return widgets.Stack(fight, calm)
}

func (e *encounter) newLine(int) (*fighterLine, fyne.CanvasObject) {
	l := &fighterLine{
		initiative: widgets.NewNumberEntry(""), damage: widgets.NewNumberEntry(""), attack: widgets.NewButton("Attack", nil),
		name: widgets.NewText("", widgets.Strong).Lines(1), facts: view.Small("").Lines(2),
	}
	l.damage.PlaceHolder = "damage"
	l.tile = widgets.NewTile("", func() {
		e.actor = l.place.Fighter
		e.Changed()
	})
	l.initiative.OnLeft = func() { e.takeInitiative(l) }
	l.initiative.OnEnter = e.ui.Window.Canvas().Unfocus
	l.damage.OnEnter = func() { e.takeDamage(l) }
	l.more = widgets.NewButton("", func() {
		l.more.DropMenu([]*fyne.MenuItem{e.item("Flees or yields", campaign.Withdraw{Foe: l.place.Foe})})
	}).As(widgets.Quiet).With(theme.MoreVerticalIcon())
	return l, l.tile.Under(6, 3, widgets.Row(widgets.SmallGap, widgets.Wide(40, l.initiative), widgets.Grow(widgets.Column(0, l.name, l.facts)),
		widgets.Wide(104, l.attack), widgets.Wide(70, l.damage), widgets.Wide(24, l.more)))
}

func (e *encounter) fighterName(fighter campaign.Fighter) string {
	if fighter.Foe != 0 {
		return words.OneLine(e.campaign().State().Encounter.Foe(fighter.Foe).Name)
	}
	return e.campaign().NameOf(fighter.Member)
}

func (e *encounter) show() {
	fight := e.campaign().State().Encounter
	moved := e.turn != fight.Turn
	if moved {
		e.actor, e.turn = fight.Turn, fight.Turn
	}
	e.heading.Set(fmt.Sprintf("Round %d: %s", fight.Round, e.fighterName(e.actor)))
	if e.actor != e.turn {
		e.heading.Set("Out of turn: " + e.fighterName(e.actor))
	}
	e.next.As(widgets.Main)
	e.end.As(widgets.Ordinary)
	if fight.Won() {
		e.heading.Set("Every foe is down")
		e.next.As(widgets.Ordinary)
		e.end.As(widgets.Main)
	}
	var weapons []widgets.Option[string]
	actor := e.campaign().Member(e.actor.Member)
	if actor != nil {
		for _, weapon := range actor.Record.State.Weapons {
			weapons = append(weapons, widgets.Option[string]{Value: weapon.Name, Label: words.Shorten(weapon.Name, 16)})
		}
	}
	e.weapon.Offer(weapons...)
	widgets.Reveal(len(weapons) > 0, e.weapon.Button)
	widgets.Reveal(actor != nil && len(weapons) == 0, e.arm)
	for i, line := range e.lines.Take(len(fight.Order)) {
		e.showLine(line, fight, fight.Order[i])
		if moved && line.place.Fighter == e.turn {
			e.ui.Soon(func() { e.scroller.Show(line.tile) })
		}
	}
}

func (e *encounter) showLine(l *fighterLine, fight campaign.Encounter, place campaign.Place) {
	l.place = place
	l.initiative.Set(words.Number(place.Initiative))
	l.tile.Light(place.Fighter == e.actor)
	l.name.Set(e.fighterName(place.Fighter))
	if place.Fighter == e.turn && e.actor != e.turn {
		l.name.Set(words.Shorten(e.fighterName(place.Fighter), 24) + ", whose turn it is")
	}
	foe, member := fight.Foe(place.Foe), e.campaign().Member(place.Member)
	in, ink := foe.Left > 0, widgets.Harm
	switch {
	case member != nil:
		in, ink = !member.Record.State.Dead, widgets.Plain
		l.facts.Set(fmt.Sprintf("%s · armor\u00a0class\u00a0%d", counts(valor.Describe(member.Sheet).Body), member.Sheet.ArmorClass.Total()))
	case in:
		l.facts.Set(fmt.Sprintf("Hit points %d/%d · armor\u00a0class\u00a0%d", foe.Left, foe.HitPoints, foe.ArmorClass))
		l.tile.Hint(foe.Describe())
	}
	if !in {
		ink = widgets.Dim
		l.facts.Set("Out of the encounter")
	}
	if foe.Left == 0 {
		l.tile.Hint("")
	}
	l.name.Restyle(widgets.Strong.In(ink))
	widgets.Reveal(in, l.damage)
	widgets.Reveal(foe.Left > 0, l.more)
	move, chance := e.attackOn(fight, place.Fighter)
	widgets.Reveal(in && move != nil, l.attack)
	if l.attack.Visible() {
		l.attack.SetAside(words.Percent(chance))
		e.offer(l.attack, move)
	}
}

// attackOn is the attack that the actor could make on a fighter, with its chance to hit.
func (e *encounter) attackOn(fight campaign.Encounter, target campaign.Fighter) (campaign.Move, float64) {
	if actor := e.campaign().Member(e.actor.Member); actor != nil && target.Foe != 0 && e.weapon.Value() != "" {
		strike := campaign.Strike{By: e.actor.Member, Weapon: e.weapon.Value(), At: target.Foe}
		return strike, odds.PassFor(actor.Record.State, strike.Action(fight).Test(actor.Sheet))
	}
	if victim := e.campaign().Member(target.Member); victim != nil && fight.Foe(e.actor.Foe).Left > 0 {
		return campaign.Attack{By: campaign.Fighter{Foe: e.actor.Foe}, At: campaign.Fighter{Member: target.Member}}, odds.HitOn(victim.Record.State, fight.Foe(e.actor.Foe).Attack(victim.Sheet))
	}
	return nil, 0
}

func (e *encounter) takeInitiative(l *fighterLine) {
	n, err := words.ParseNumber(l.initiative.Text)
	if err == nil && n != l.place.Initiative {
		err = e.campaign().Do(campaign.SetInitiative{Fighter: l.place.Fighter, Initiative: n})
	}
	if err != nil {
		e.ui.Refuse(err)
		l.initiative.Set(words.Number(l.place.Initiative))
	}
}

// takeDamage reads a number with a minus as healing.
func (e *encounter) takeDamage(l *fighterLine) {
	n, err := words.ParseNumber(l.damage.Text)
	if err == nil {
		err = e.campaign().Do(e.damageTo(l.place.Fighter, n))
	}
	e.ui.Refuse(err)
	if err == nil {
		l.damage.Set("")
	}
}

func (e *encounter) damageTo(target campaign.Fighter, amount int) campaign.Move {
	if target.Foe != 0 {
		by := e.actor.Member
		if members := e.campaign().State().Members; len(members) == 1 {
			// A lone hero deals the damage, whoever's turn it is.
			by = members[0].ID
		}
		return campaign.Wound{Foe: target.Foe, Amount: amount, By: by}
	}
	act := campaign.Act{Member: target.Member, Action: action.Damage{Amount: amount}}
	if amount < 0 {
		act.Action = mending(e.campaign().Member(target.Member), -amount)
	}
	return act
}

func mending(c *session.Character, amount int) action.Action {
	if c.Record.State.IsConstruct() {
		return action.Repair{Amount: amount}
	}
	return action.Heal{Amount: amount}
}
