package app

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"
)

const whoFalls = "Who falls?"

// libraryFiles is the text of every file, by its path.
func (p *player) libraryFiles() map[string]string {
	files := make(map[string]string)
	p.must(filepath.WalkDir(p.library.Folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		files[path] = string(text)
		return err
	}))
	return files
}

func TestAForecastShowsEachMembersTollAndChangesNoFile(t *testing.T) {
	p := playAtTable(t)
	p.follow("Prepared", "Prepare an encounter…", "Name > =Ambush", foeSearch+"=goblin skirm\n", "Keep")
	p.restart()
	p.tap("Table", "Prepared")
	before := p.libraryFiles()
	p.tap(whoFalls)
	p.sees("Who falls tonight?", "The party wins 100%", "From 200 fights", "Brannoch Vale", "Maimed", "Killed", "Valor spent")
	p.tap("Play 200 more")
	p.sees("From 400 fights")
	p.shell.ui.Escape()
	equal(t, "a fight", p.shell.ui.Campaign.State().Encounter.Running(), false)
	equal(t, "the same files", maps.Equal(before, p.libraryFiles()), true)
}

func TestAForecastThatIsLeftAsksForNoMoreWork(t *testing.T) {
	p := playAtTable(t)
	p.follow("Prepared", "Prepare an encounter…", "Name > =Horde", foeSearch+"=100 goblin skirm\n", "Keep")
	test.TapCanvas(p.window.Canvas(), p.reach(p.find(whoFalls)))
	p.shell.ui.Escape()
	equal(t, "the jobs that wait", len(p.jobs.ready), 1)
	job := p.jobs.ready[0]
	p.jobs.ready = nil
	job()
	equal(t, "the jobs that followed", len(p.jobs.ready), 0)
}

func TestThePartyTabShowsPointsArmorAndValor(t *testing.T) {
	p := playAtTable(t)
	s := p.saved("brannoch")
	p.sees(fmt.Sprintf("%d/%d · Armor %d · %d/%d Valor", s.Body.Current, s.Body.Max.Total(), s.ArmorClass.Total(), s.Character.Valor.Points, s.MaxValor.Total()))
}
