//go:build linux

package app

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/rules/bestiary"
	"unbowed/widgets"
)

// fullTable has six members against a hundred foes, and five hundred foes of the GM's own.
func fullTable(b *testing.B) *player {
	p := newPlayer(b)
	p.resize(1366, 768)
	var own bestiary.Bestiary
	for i := range 500 {
		kind := bestiary.Ours()[i%40]
		kind.Name = fmt.Sprint(kind.Name, " ", i)
		own = append(own, kind)
	}
	path := filepath.Join(b.TempDir(), "many"+format.BestiaryExtension)
	succeed(b, store.WriteBestiary(path, own))
	_, err := p.library.ImportFoes(path)
	succeed(b, err)
	for range 6 {
		_, err := p.library.Add(veteran(b, 10))
		succeed(b, err)
	}
	p.follow("Table", "Start a campaign", "Name > =The Salt Road\n", "Add", "Everyone", "Fight", "The players roll", "No one rolls", "Begin an encounter…", foeSearch+"=100 winter regent\n\n")
	equal(b, "the fighters", len(p.shell.ui.Campaign.State().Encounter.Order), 106)
	return p
}

func BenchmarkTable(b *testing.B) {
	f, p := figures{}, fullTable(b)
	timeTap := func(unit, label string) {
		at, steps := p.reach(p.find(label)), p.shell.ui.Campaign.Book.Undo
		f.add(unit, cpu(thisThread, func() {
			test.TapCanvas(p.window.Canvas(), at)
			p.frame()
		}))
		equal(b, "a step from "+label, reflect.DeepEqual(steps, p.shell.ui.Campaign.Book.Undo), false)
		p.jobs.Wait()
	}
	for range 30 * b.N {
		timeTap("ms-next-turn", "Next turn")
		p.follow("on nobody", "Pick every foe", pickedAmount+"=1")
		timeTap("ms-damage-100", "Damage")
		timeTap("ms-undo", "Undo")
	}
	p.tap("Bestiary")
	search := p.field("Search the foes").widget.(*widgets.Entry)
	for range 5 * b.N {
		p.fill("Search the foes", "")
		for _, key := range "fears fire" {
			f.add("ms-search-key", cpu(thisThread, func() {
				search.TypedRune(key)
				p.frame()
			}))
		}
		p.sees("Bog Troll 19")
	}
	f.report(b)
}
