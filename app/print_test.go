package app

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/assets"
	"unbowed/export"
)

const savePDF = "Save and open the PDF"

func (p *player) drops(path string) {
	p.shell.drop([]fyne.URI{storage.NewFileURI(path)})
	p.jobs.Wait()
}

func (p *player) printed() string {
	p.t.Helper()
	before := len(p.viewed)
	p.tap(savePDF)
	equal(p.t, "the number of files opened", len(p.viewed), before+1)
	return p.viewed[before]
}

// pictures counts the photographs and pages on the screen.
// portraits counts the cameos, which are the only pictures of their kind.
func (p *player) portraits() (count int) {
	for _, picture := range p.pictures() {
		if _, cameo := picture.(*image.NRGBA); cameo {
			count++
		}
	}
	return count
}

func (p *player) pictures() (all []image.Image) {
	var look func(fyne.CanvasObject)
	look = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *canvas.Image:
			if o.Resource == nil && o.Image != nil && o.Size().Height > 20 {
				all = append(all, o.Image)
			}
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			look(child)
		}
	}
	look(p.window.Content())
	return all
}

func TestThePreviewFollowsEveryChoiceInASmallWindow(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1")
	p.resize(900, 600)
	p.tap("Print")
	p.sees("|1 of 2|", "Page 1 of 1")
	equal(t, "the pages shown", len(p.pictures()), 1)
	p.tap("All", "Add the journal", "Next", "Enlarge")
	p.sees("|2 of 2|", "Page 2 of 4")
	equal(t, "the pages shown when enlarged", len(p.pictures()), 1)
	both, err := exchange.ReadContents(p.printed())
	p.must(err)
	equal(t, "the characters carried", len(both.Characters), 2)
	p.tap("Cards")
	p.sees("Page 1 of 1")
	p.tap("None")
	p.sees("Tick a character")
	equal(t, "the pages shown for nobody", len(p.pictures()), 0)
	p.tap("Blank", "Momentum Valor")
	equal(t, "the file", filepath.Base(p.printed()), "blank-momentum.pdf")
}

func TestThePaperIsRemembered(t *testing.T) {
	p := newPlayer(t)
	p.tap("Print", "Letter")
	p.restart()
	p.tap("Print", "Reference")
	data, err := os.ReadFile(p.printed())
	p.must(err)
	equal(t, "that it is on Letter", bytes.Contains(data, []byte("/MediaBox [0 0 612.00 792.00]")), true)
}

func TestTheThemeAndTheLocaleChangeNothingOnTheSheet(t *testing.T) {
	p := playBrannoch(t)
	// Only the dates of printing and saving differ from one PDF to the next.
	page := func() []byte {
		data, err := os.ReadFile(p.printed())
		p.must(err)
		_, content, _ := bytes.Cut(data, []byte("/Contents"))
		content, _, _ = bytes.Cut(content, []byte("endstream"))
		return content
	}
	p.tap("Print")
	dark := page()
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	p.menu("Light theme")
	equal(t, "that the pages are the same", len(dark) > 1000 && bytes.Equal(page(), dark), true)
}

func TestACancelledPrintLeavesTheOldFile(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Print")
	path := p.printed()
	p.must(os.WriteFile(path, []byte("old"), 0o600))
	p.shell.ui.Notices.Dismiss()
	test.TapCanvas(p.window.Canvas(), p.reach(p.find(savePDF)))
	p.tap("Cancel")
	p.sees("Cancelled.")
	left, err := os.ReadFile(path)
	p.must(err)
	equal(t, "the file", string(left), "old")
}

func TestADroppedSheetIsAddedUpdatesOrIsKeptBeside(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Print")
	sheet := p.printed()
	p.drops(sheet)
	p.sees("just the same")
	p.tap("Brannoch Vale")
	p.takeDamage("5")
	p.drops(sheet)
	p.sees("Brannoch Vale is already here", "18/23 → 23/23")
	p.tap("Update")
	equal(t, "hit points after the update", p.saved("").Body.Current, 23)
	p.tap("Brannoch Vale")
	p.sees("Took 5 damage", "Updated from an import")
	p.tap("Undo")
	equal(t, "hit points after undo", p.saved("").Body.Current, 18)
	p.drops(sheet)
	p.tap("Keep both")
	p.sees("2 characters", "Brannoch Vale (imported)", "18 of 23", "23 of 23")

	elsewhere := newPlayer(t)
	elsewhere.drops(sheet)
	equal(t, "the name on another computer", elsewhere.saved("").Name(), "Brannoch Vale")
}

func TestADroppedPortraitShowsInPlayOnTheRosterAndOnTheSheet(t *testing.T) {
	p, folder := playBrannoch(t), t.TempDir()
	face, prose := filepath.Join(folder, "face.PNG"), filepath.Join(folder, "prose.jpg")
	p.must(os.WriteFile(face, assets.Icon, 0o600))
	p.must(os.WriteFile(prose, []byte("Dear diary"), 0o600))
	p.drops(prose)
	p.sees("not a PNG")
	p.drops(face)
	equal(t, "portraits in play", p.portraits(), 1)
	p.restart()
	equal(t, "portraits on the roster", p.portraits(), 1)
	p.tap("Brannoch Vale", "Print")
	data, err := os.ReadFile(p.printed())
	p.must(err)
	equal(t, "that the sheet has it", bytes.Contains(data, []byte("DCTDecode")), true)
	p.tap("Play", "Undo")
	equal(t, "portraits after undo", p.portraits(), 0)
}

func TestACharacterIsCopiedAndItsJournalExported(t *testing.T) {
	p := playBrannoch(t)
	p.takeDamage("5")
	for item, want := range map[string]string{"Copy as text": "Hit points 18/23", "Copy as Markdown": "**Hit points** 18/23"} {
		p.menu(item)
		equal(t, "that "+item+" has the hit points", strings.Contains(p.shell.program.Clipboard().Content(), want), true)
	}
	p.menu("Export the journal")
	paths, _ := filepath.Glob(filepath.Join(p.library.Sheets, "*.md"))
	equal(t, "the number of journals", len(paths), 1)
	text, err := os.ReadFile(paths[0])
	p.must(err)
	equal(t, "that it tells the wound", strings.Contains(string(text), "**Took 5 damage**"), true)
}

func TestPrintingAllLeavesTheNPCsOut(t *testing.T) {
	p := playAtTable(t)
	p.follow("NPCs", "Generate NPCs…", "How many > =2\n", "Print", "Sheet", "None", "All")
	party := len(p.shell.ui.Campaign.State().Members)
	p.sees(fmt.Sprintf("|%d of %d|", party, party+2), "NPC: ")
}

func TestPhoneSheetsAreAFileEachAndNamesakesAreToldApart(t *testing.T) {
	p := playBrannoch(t)
	hero := p.shell.hero()
	_, err := p.library.Add(format.Begin(hero.Rules, hero.Record.State, nil))
	p.must(err)
	p.tap("Print")
	p.sees("|1 of 2|")
	alone := filepath.Base(p.printed())
	equal(t, "that "+alone+" is numbered", alone == "brannoch-vale-1-sheet.pdf" || alone == "brannoch-vale-2-sheet.pdf", true)
	p.tap("Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1", "Print", "All", "Phone")
	folder := p.printed()
	p.sees("3 PDFs, one for each character")
	for _, name := range []string{"brannoch-vale-1-phone.pdf", "brannoch-vale-2-phone.pdf", "isaude-thornlight-phone.pdf"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		p.must(err)
		held, err := export.Read(t.Context(), data)
		p.must(err)
		equal(t, "the forms and characters in "+name, [2]int{len(held.Forms), len(held.Attachments)}, [2]int{1, 1})
	}
}
