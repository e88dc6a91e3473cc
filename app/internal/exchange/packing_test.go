package exchange

import (
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
)

var packable = action.AddItems{Items: kit.Items{
	{ID: "sack", Name: "Sack", Quantity: 1, Kind: kit.Container}, {ID: "rope", Name: "Rope", Quantity: 1, Weight: 8},
}}

func TestWhatOneCopyPacksIsWhereverTheOtherLeftTheContainer(t *testing.T) {
	for want, ours := range map[string]action.Action{
		"in Sack, stored":  action.MoveItem{Item: "sack", Place: kit.Stored},
		"carried, carried": lose("sack"),
	} {
		table, home := parted(t, packable)
		play(t, table, ours)
		play(t, home, action.PackItem{Item: "rope", In: "sack"})
		merged(t, table, exported(t, home))
		rope, _ := kit.Find(table.Record.State.Items, "rope")
		same(t, "the rope", table.Record.State.Whereabouts(rope)+", "+string(rope.Place), want)
	}
}

func TestAnAnimalsWoundsInTwoCopiesAddUpAndItsLoadIsKept(t *testing.T) {
	three, err := dice.Parse("3")
	check(t, err)
	hurt := action.AffectAnimal{Animal: "mule", Use: kit.Use{Damage: three}}
	table, home := parted(t, packable, action.AddAnimal{Animal: bestiary.Animals(nil)[0]})
	play(t, table, hurt)
	play(t, home, hurt, action.PackItem{Item: "rope", In: "mule"})
	merged(t, table, exported(t, home))
	state := table.Record.State
	same(t, "hit points and load", []any{state.Animals[0].Left, state.Items.LoadOn("mule")}, []any{3, 8.0})
}
