package fightview

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// whoStrikes gets any killing blow. Looking at a stat block does not change it.
func (b *bar) whoStrikes() campaign.MemberID { return cmp.Or(b.named, b.campaign.State().Killer()) }

// weaponsOf are in the order of the member's stat block.
func (b *bar) weaponsOf(id campaign.MemberID) (weapons []kit.Attack) {
	c := b.campaign.Member(id)
	if c == nil || !b.fight().Running() {
		return nil
	}
	attacks := c.Sheet.Attacks()
	for _, pin := range action.Repertoire(c.Sheet) {
		if at := slices.IndexFunc(attacks, func(weapon kit.Attack) bool { return character.PinOf(weapon) == pin }); at >= 0 {
			weapons = append(weapons, attacks[at])
		}
	}
	return weapons
}

// weapon is the one last chosen for whoever strikes, or else their first.
func (b *bar) weapon() (_ kit.Attack, armed bool) {
	weapons := b.weaponsOf(b.whoStrikes())
	if len(weapons) == 0 {
		return kit.Attack{}, false
	}
	return weapons[max(0, kit.IndexOf(weapons, b.weapons[b.whoStrikes()]))], true
}

func (b *bar) describeStriker() string {
	if b.whoStrikes() == "" {
		return "The GM"
	}
	name, _, _ := strings.Cut(b.campaign.NameOf(b.whoStrikes()), " ")
	if weapon, armed := b.weapon(); armed {
		return name + "’s " + words.OneLine(weapon.Name)
	}
	return "By " + name
}

func (b *bar) strikerMenu() (items []*fyne.MenuItem) {
	choice := func(label string, chosen bool, choose func()) {
		items = append(items, &fyne.MenuItem{Label: words.Shorten(label, 50), Checked: chosen, Action: func() {
			choose()
			b.show()
			b.readyForCall()
		}})
	}
	striker := b.whoStrikes()
	held, _ := b.weapon()
	for _, weapon := range b.weaponsOf(striker) {
		choice("With "+weapon.Name, weapon.Key() == held.Key(), func() { b.weapons[striker] = weapon.Key() })
	}
	if items != nil {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	for _, fighter := range b.fightersWhere(func(place fight.Place) bool { return place.Foe == 0 }) {
		choice(b.nameOf(fighter)+" strikes", fighter.Member == striker, func() { b.named = fighter.Member })
	}
	return items
}

// readyForCall puts the focus where a player's attack is typed, once it has a target.
func (b *bar) readyForCall() {
	_, armed := b.weapon()
	calls := b.ui.Session.PlayersCall || b.ui.Session.OwnDice
	if calls && armed && !b.Unattended && len(b.picked) == 1 && b.picked[0].Member != b.whoStrikes() {
		b.ui.Focus(b.toHit)
	}
}

// strike deals what is typed, as an attack if there is a number to hit.
func (b *bar) strike() {
	if strings.TrimSpace(b.toHit.Text) == "" {
		b.dealTyped(kit.Use{})
		return
	}
	attack, err := b.calledAttack()
	if err == nil {
		err = b.take(attack)
	}
	b.finishTyping(err)
}

func (b *bar) calledAttack() (attack campaign.Attack, err error) {
	weapon, armed := b.weapon()
	switch {
	case !armed:
		return attack, errors.New("only a member with a weapon calls an attack, in a fight; name one at the left, or empty To hit")
	case len(b.picked) != 1:
		return attack, fmt.Errorf("an attack has one target, and %d are picked", len(b.picked))
	}
	var called action.Called
	called.ToHit, err = view.CalledTotal(b.toHit.Text)
	if err == nil && strings.TrimSpace(b.amount.Text) != "" {
		called.Damage = new(int)
		*called.Damage, err = view.NumberFor("the damage", b.amount.Text)
	}
	return campaign.Attack{By: fight.Fighter{Member: b.whoStrikes()}, At: b.picked[0], Weapon: weapon.Key(), Called: &called}, err
}
