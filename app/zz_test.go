package app

import (
	"testing"
	"unbowed/rules/action"
	"unbowed/rules/character"
)

func TestZZ(t *testing.T) {
	*pictures = "/tmp/screenpics"
	p := playBrannoch(t)
	p.follow("Blessing > Use", journalField+"=I heard the rail crack before I felt anything.\n", "Hit points > =9\n")
	p.take(action.Inflict{Injury: "lost-an-eye"})
	p.rolls(20, 8)
	p.tap("Longsword > Attack")
	p.picture("a")
	p.menu("Light theme")
	p.rolls(3)
	p.take(action.Save{Save: "dodge"})
	p.tap("Journal > Took 9 damage")
	p.picture("b")
	p.menu("Dark theme")
	p.resize(853, 480)
	p.tap("Actions")
	p.picture("c")
	p.tap("Take the failure")
	p.resize(900, 600)
	p.take(action.SwitchValor{To: character.MomentumValor}, action.SetValor{Points: 9})
	p.tap("Combat", "Undo", "Redo")
	p.picture("d")
	p.resize(1280, 720)
	p.tap("Solo", "Brannoch Vale")
	p.picture("e")
	p = playAtTable(t)
	p.meet("goblin", 2)
	p.picture("f")
}
