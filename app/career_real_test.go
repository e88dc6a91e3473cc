//go:build linux

package app

import (
	"testing"

	"unbowed/rules/kit"
)

// shopping buys the same for any new character.
var shopping = []string{"Gear", addButton, addField + "=sling", "Buy", addField + "=rope", "Buy", "Close", "Actions"}

// levelling is a night's rest, the evening's experience, and the level that it offers.
var levelling = []string{"Rest…", "Let it pass", "Add", "Experience > =1500", "What for > =The mill\n", "Level up!", "Gain the level", leavePick}

func newHero(name, class string) []string {
	return []string{
		"Make your first character", "What are they called?=" + name, "Human", "Roll the rest for me",
		"Class", class, "Roll the rest for me", "Bane or boon", "Neither",
	}
}

func (m *mirror) playsCareer(hero []string, fights ...[]string) {
	m.follow(hero...)
	m.follow(shopping...)
	for _, fight := range fights {
		m.follow(fight...)
	}
	m.follow(levelling...)
	s := m.twin.saved("")
	equal(m.t, "levels", len(s.Character.Levels), 2)
	equal(m.t, "potions", m.twin.item("Healing potion").Quantity, 0)
	equal(m.t, "that the sling was bought", kit.Index(s.Attacks(), "Sling") >= 0, true)
}

func TestTheRealWindowPlaysAReservePriestToTheSecondLevel(t *testing.T) {
	newMirror(t).playsCareer(append(newHero("Oswin Tallow", "Priest"), "Review", "Begin play"),
		[]string{"Blessing > Use", "Mace > Attack", "Hit points > =1d4\n", "End round", "Healing potion > Use"},
		[]string{"End round > +", addField + "=frighten\n", "Mace > Attack", "End round"})
}

func TestTheRealWindowPlaysAMomentumWizardToTheSecondLevel(t *testing.T) {
	hero := append(newHero("Ysolde Marrow", "Necromancer"), "Valor", "Momentum Valor", "Kind of caster > Wizard", "Review", "Begin play")
	newMirror(t).playsCareer(hero,
		[]string{"Combat", "Grave chill > Use", "Vitality > =1d4\n", "End round", "Healing potion > Use", "End scene"},
		[]string{"Combat", "Grave chill > Use", "Dagger > Attack", "End scene"})
}
