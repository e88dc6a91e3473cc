package fightview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// actionRow is an attack, a power, an item or a skill in a stat block.
type actionRow struct {
	kind                   character.RowKind
	missile, takesNextRoll bool
	name, detail, hint     string
	// brief stands beside the button.
	brief               string
	verb, aside, whyNot string
	// take does it. One that needs to know on whom drops down its choices instead.
	take    func()
	choices func() []*fyne.MenuItem
}

type actions struct {
	lines *widgets.Repeat[*actionLine]
	shown []*actionLine
}

type actionLine struct {
	icon                *widgets.Icon
	name, detail, brief *widgets.Text
	button              *widgets.Button
}

func newActions() *actions {
	return &actions{lines: widgets.NewRepeat(widgets.Column(4), func(int) (*actionLine, fyne.CanvasObject) {
		l := &actionLine{
			icon: widgets.NewIcon(widgets.BladeIcon, widgets.Dim, 16), button: widgets.NewButton("", nil).Snug(),
			name: widgets.NewText("", widgets.Strong).Lines(1), detail: view.Small("").Lines(4), brief: widgets.NewLabel("", widgets.Small),
		}
		return l, widgets.Row(widgets.SmallGap, l.icon, widgets.Grow(widgets.Column(-1, l.name, l.detail)), l.brief, l.button)
	})}
}

func (d *actions) show(all []actionRow) {
	d.shown = d.lines.Take(len(all))
	for i, line := range d.shown {
		one := all[i]
		icon, ink := editor.Icon(one.kind)
		if one.missile {
			icon = widgets.ArrowIcon
		}
		line.icon.Set(icon, ink)
		line.name.Set(words.OneLine(one.name))
		line.detail.Say(words.OneLine(one.detail))
		line.brief.Say(one.brief)
		view.Press(one.verb, one.aside, one.take)(line.button)
		if one.choices != nil {
			line.button.OnTapped = func() { line.button.DropMenu(one.choices()) }
		}
		line.button.Hint(strings.TrimSpace(one.hint + " " + words.When(i < heroview.KeyedActions, view.ActionKeyName(i))))
		line.button.Block(one.whyNot)
	}
}

func (b *block) actionsOfCharacter(c *session.Character) (all []actionRow) {
	// The rest are on the character's own screen, and pinning brings any of them here.
	const mostActions = 20
	pins := action.Repertoire(c.Sheet)
	for _, pin := range pins[:min(len(pins), mostActions)] {
		usable := action.UsableOf(c.Rules, c.Sheet, pin)
		one := actionRow{kind: usable.Kind, name: usable.Row.Label(), whyNot: view.Problem(usable.Refusal)}
		one.detail = words.Joined(" · ", usable.Detail, words.When(usable.Kind != character.WeaponRow, usable.Cost), words.When(usable.Counted, fmt.Sprint(usable.Left, " left")))
		all = append(all, b.aim(one, c, usable))
	}
	return all
}

func (b *block) aim(one actionRow, c *session.Character, usable action.Usable) actionRow {
	switch a := usable.Action.(type) {
	case action.Attack:
		weapon := usable.Row.(kit.Attack)
		one.missile = weapon.Missile
		said := b.hero.NextRoll().Circumstances(c.Sheet.AttackSituations(weapon))
		one.whyNot = cmp.Or(one.whyNot, view.Problem(b.hero.NextRoll().Mistake()))
		if b.fight().Running() {
			return b.aimAttack(one, campaign.Attack{By: b.actor, Weapon: a.Weapon, Circumstances: said})
		}
	case action.UsePower:
		a, one.takesNextRoll = b.hero.NextRoll().ForPower(usable.Row.(kit.Power))
		return b.aimUse(one, usable.Use, func(picked fight.Picked) campaign.Move {
			a.Targets = picked.Targets()
			return campaign.Act{Member: c.MemberID(), Action: a}
		})
	case action.UseItem:
		if c.Sheet.Status == sheet.OK && usable.Left > 0 && len(c.Sheet.Character.Agenda) == 0 {
			// What would be wasted on its owner may yet help another.
			one.whyNot = ""
		}
		return b.aimUse(one, usable.Use, func(picked fight.Picked) campaign.Move {
			return campaign.Act{Member: c.MemberID(), Action: action.UseItem{Item: a.Item, Targets: picked.Targets()}}
		})
	}
	one.verb, one.take = "Roll", func() { b.hero.Take(usable) }
	return one
}

// targets are those picked, or else the other side.
func (b *block) targets() fight.Picked {
	picked := b.fightersWhere(func(place fight.Place) bool {
		return slices.Contains(b.picked, place.Fighter) && place.Fighter != b.actor
	})
	if len(picked) > 0 {
		return picked
	}
	return b.opponents()
}

func (b *block) opponents() fight.Picked {
	hostile := b.places[b.indexOf(b.actor)].Hostile()
	return b.fightersWhere(func(place fight.Place) bool { return place.Hostile() != hostile })
}

// strike makes an attack on some targets. A foe makes the whole routine that it belongs to.
func (b *block) strike(attack campaign.Attack, targets ...fight.Fighter) {
	b.foesRoll.Clear()
	b.hero.NextRoll().Clear()
	if attack.By.Foe != 0 {
		b.do(campaign.Routine{Foe: attack.By.Foe, Weapon: attack.Weapon, Picked: targets, Circumstances: attack.Circumstances})
		return
	}
	attack.At = targets[0]
	b.do(attack)
}

// aimAttack goes for the only target, or else offers each.
func (b *block) aimAttack(one actionRow, attack campaign.Attack) actionRow {
	targets := b.targets()
	at := func(target fight.Fighter) (chance string, take func()) {
		aimed := attack
		aimed.At = target
		return words.Percent(aimed.Chance(b.fight(), b.sheetOf)), func() { b.strike(aimed, target) }
	}
	one.verb = "Attack"
	switch {
	case len(targets) == 0:
		one.whyNot = cmp.Or(one.whyNot, "Nobody is left to attack.")
	case len(targets) == 1:
		one.aside, one.take = at(targets[0])
		one.hint = "On " + words.Shorten(b.nameOf(targets[0]), 40) + "."
	default:
		one.choices = func() (items []*fyne.MenuItem) {
			for _, target := range targets {
				chance, take := at(target)
				items = append(items, fyne.NewMenuItem(words.Shorten(b.nameOf(target), 40)+", "+chance, take))
			}
			return items
		}
	}
	return one
}

func (b *block) sheetOf(id campaign.MemberID) sheet.Sheet { return b.campaign.Member(id).Sheet }

// aimUse goes to those picked. With none picked it asks on whom, so that nothing is spent on nobody by mistake.
func (b *block) aimUse(one actionRow, use kit.Use, on func(fight.Picked) campaign.Move) actionRow {
	one.verb = "Use"
	take := func(picked fight.Picked) {
		if one.takesNextRoll {
			b.hero.NextRoll().Clear()
		}
		b.do(on(picked))
	}
	switch picked := slices.Clone(b.picked); {
	case use.IsZero():
		one.take = func() { take(nil) }
	case len(picked) > 0 && !b.lookedAt():
		one.aside, one.take = fmt.Sprint("on ", len(picked)), func() { take(picked) }
	default:
		one.choices = func() []*fyne.MenuItem { return b.useMenu(use, on(nil), take) }
	}
	return one
}

// useMenu begins with those whom the use is likeliest meant for.
func (b *block) useMenu(use kit.Use, onNobody campaign.Move, take func(fight.Picked)) []*fyne.MenuItem {
	on := func(targets fight.Picked) (items []*fyne.MenuItem) {
		for _, target := range targets {
			items = append(items, fyne.NewMenuItem("On "+words.Shorten(b.nameOf(target), 40), func() { take(fight.Picked{target}) }))
		}
		return items
	}
	opponents := b.opponents()
	friends := b.fightersWhere(func(place fight.Place) bool {
		return place.Fighter != b.actor && !slices.Contains(opponents, place.Fighter)
	})
	own := b.item("On "+words.Shorten(b.nameOf(b.actor), 40), onNobody)
	own.Action = func() { take(nil) }
	if !use.Damage.IsZero() {
		own.Label = "Only roll it"
	}
	if !use.Damage.IsZero() || use.Save != "" {
		return append(on(slices.Concat(opponents, friends)), own)
	}
	return append([]*fyne.MenuItem{own}, on(slices.Concat(friends, opponents))...)
}
