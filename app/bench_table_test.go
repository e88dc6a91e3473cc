//go:build linux

package app

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"
	"time"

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

// BenchmarkForecast is the time on the clock from the press to the first figures, and to the last.
func BenchmarkForecast(b *testing.B) {
	f, p := figures{}, newPlayer(b)
	for range 6 {
		_, err := p.library.Add(veteran(b, 10))
		succeed(b, err)
	}
	p.follow("Table", "Start a campaign", "Name > =The Salt Road\n", "Add", "Everyone",
		"Prepared", "Prepare an encounter…", "Name > =Ambush", foeSearch+"=10 goblin skirm\n", foeSearch+"=2 bridge ogre\n", "Keep")
	for range 3 * b.N {
		at, began := p.reach(p.find(whoFalls)), time.Now()
		test.TapCanvas(p.window.Canvas(), at)
		first := p.jobs.ready[0]
		p.jobs.ready = p.jobs.ready[1:]
		first()
		p.frame()
		f.add("ms-first-figures", milliseconds(time.Since(began)))
		p.sees("The party wins")
		p.jobs.Wait()
		f.add("ms-200-fights", milliseconds(time.Since(began)))
		p.sees("From 200 fights")
		p.shell.ui.Escape()
	}
	f.report(b)
}
