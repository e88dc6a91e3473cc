// Package roster is the opening screen: the library's characters and its bin.
package roster

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Screen is the roster.
type Screen struct {
	// OnListed runs each time the library has been read.
	OnListed func()

	ui   *view.UI
	view fyne.CanvasObject

	library, bin store.Listing
	loaded       bool
	inBin        bool
	listed       []store.Entry

	title, count, nothing *widgets.Text
	search                *widgets.Entry
	toBin, back, emptyBin *widgets.Button
	making                *fyne.Container
	list                  *widgets.List
	rows                  map[fyne.CanvasObject]*row
	welcome               fyne.CanvasObject
	create                *widgets.Button
	draft                 banner
	repair                *widgets.Button
	finding               *fyne.Container
	problems, twins       banner
	others                *view.OtherFiles
	unfinished            func() string
	// undelete brings back the character last moved to the bin.
	undelete func()
}

type banner struct {
	view fyne.CanvasObject
	text *widgets.Text
}

// New builds the roster. Unfinished describes the wizard's draft, if there is one.
func New(ui *view.UI, unfinished func() string) *Screen {
	s := &Screen{
		OnListed: func() {}, ui: ui, unfinished: unfinished, rows: make(map[fyne.CanvasObject]*row),
		title: widgets.NewLabel("", widgets.Title), count: widgets.NewLabel("", widgets.Small),
		nothing: widgets.NewText("", widgets.Body.In(widgets.Dim)).Aligned(fyne.TextAlignCenter),
		search:  widgets.NewEntry("Search by name, race, class or state"),
	}
	s.search.OnTyped = func(string) { s.show() }
	s.search.OnEnter = s.openFirst
	s.finding = widgets.Row(widgets.Gap, widgets.Grow(s.search), widgets.Wide(120, s.count.Aligned(fyne.TextAlignTrailing)))
	s.toBin = widgets.NewButton("Bin", func() { s.showBin(true) }).With(theme.DeleteIcon())
	s.back = widgets.NewButton("Back to the roster", func() { s.showBin(false) }).With(theme.NavigateBackIcon())
	s.emptyBin = widgets.NewButton("Empty the bin…", s.askEmptyBin).With(theme.DeleteIcon())
	s.create = widgets.NewButton("New character", ui.ShowWizard).With(theme.ContentAddIcon())
	s.making = widgets.Row(widgets.SmallGap, s.toBin,
		widgets.NewButton("Import…", s.ChooseImport),
		widgets.NewButton("Copy from paper…", s.CopyFromPaper),
		widgets.NewMenuButton("Ready-made", s.sampleMenu),
		s.create)
	s.list = widgets.NewList(func() int { return len(s.listed) }, s.newRow, func(i int, view fyne.CanvasObject) {
		s.rows[view].show(s.listed[i], s.inBin)
	})
	s.list.HideSeparators = true
	s.list.OnSelected = func(i int) {
		s.list.UnselectAll()
		s.open(s.listed[i])
	}
	s.welcome, s.others = s.newWelcome(), view.NewOtherFiles(ui, s.Reload)
	s.draft = newBanner("Unfinished", widgets.Gold, widgets.NewButton("Continue", ui.ShowWizard))
	s.twins = newBanner("Here twice", widgets.Gold)
	s.repair = widgets.NewButton("Last good copy…", nil)
	s.problems = newBanner("Left untouched", widgets.Harm, s.repair,
		widgets.NewButton("Details…", s.showProblems), widgets.NewButton("Show folder", func() { ui.ShowFolder(ui.Library.Folder) }))
	s.view = widgets.Pad(widgets.Gap+4, widgets.Gap, widgets.Narrow(1180, widgets.Column(widgets.Gap,
		widgets.Row(widgets.Gap, s.title, widgets.Grow(), s.making, s.emptyBin, s.back),
		s.draft.view, s.problems.view, s.twins.view, s.others.View, s.finding,
		widgets.Grow(s.list, s.welcome, widgets.Pad(0, 40, s.nothing)))))
	return s
}

func newBanner(title string, ink widgets.Ink, buttons ...fyne.CanvasObject) banner {
	text := widgets.NewText("", widgets.Body).Lines(2)
	return banner{text: text, view: widgets.Card(widgets.Row(widgets.Gap,
		widgets.NewLabel(title, widgets.Strong.In(ink)), widgets.Grow(text), widgets.Row(widgets.SmallGap, buttons...)))}
}

func (b banner) say(text string) {
	b.text.Set(text)
	widgets.Reveal(text != "", b.view)
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Enter shows the library as it is now.
func (s *Screen) Enter() {
	s.inBin = false
	s.show()
	s.Reload()
}

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject { return []fyne.CanvasObject{s.search, s.welcome, s.back} }

// Lists reports a file that was in the library when it was last read.
func (s *Screen) Lists(path string) bool {
	return slices.ContainsFunc(s.library.Entries, func(entry store.Entry) bool { return entry.Path == path })
}

// Find puts the cursor in the search field.
func (s *Screen) Find() { s.ui.Window.Canvas().Focus(s.search) }

// Reload reads the library again.
func (s *Screen) Reload() {
	library := s.ui.Library
	view.Fetch(s.ui, func() ([2]store.Listing, error) {
		return [2]store.Listing{library.List(), library.ListBin()}, nil
	}, func(listings [2]store.Listing) {
		s.library, s.bin, s.loaded = listings[0], listings[1], true
		s.twins.say(twinsNote(s.library))
		s.OnListed()
		s.show()
	})
}

func (s *Screen) showBin(inBin bool) {
	s.inBin = inBin
	s.search.Set("")
	s.list.ScrollToTop()
	s.show()
}

func (s *Screen) listing() store.Listing {
	if s.inBin {
		return s.bin
	}
	return s.library
}

func (s *Screen) show() {
	listing, title, draft := s.listing(), "Roster", s.unfinished()
	if s.inBin {
		title, draft = "Bin", ""
	}
	empty := len(listing.Entries) == 0
	if empty {
		s.search.Set("")
	}
	s.listed = matching(listing.Entries, s.search.Text)
	s.title.Set(title)
	s.count.Set(count(len(s.listed), len(listing.Entries)))
	s.toBin.SetAside(words.Number(len(s.bin.Entries) + len(s.bin.Others)))
	s.others.Show(s.bin.Others, s.inBin)
	s.draft.say(draft)
	s.problems.say(describe(listing.Problems))
	s.offerRepair(listing.Problems)
	switch {
	case empty && s.inBin && len(s.bin.Others) == 0:
		s.nothing.Say("The bin is empty. A character that you delete waits here until you restore it or empty the bin.")
	case !empty && len(s.listed) == 0:
		s.nothing.Say("No character matches " + words.Quote(s.search.Text) + ". Try fewer letters.")
	default:
		s.nothing.Say("")
	}
	widgets.Reveal(s.inBin, s.emptyBin, s.back)
	widgets.Reveal(!s.inBin, s.making)
	widgets.Reveal(!empty, s.finding, s.list)
	widgets.Reveal(empty && s.loaded && !s.inBin, s.welcome)
	view.MainIf(!s.welcome.Visible(), s.create)
	s.list.Refresh()
}

func count(listed, all int) string {
	switch {
	case all == 0:
		return ""
	case listed < all:
		return fmt.Sprintf("%d of %d", listed, all)
	}
	return words.Count(all, "character")
}

// describe is short however many the problems, so that the roster keeps its room.
func describe(problems []error) string {
	switch len(problems) {
	case 0:
		return ""
	case 1:
		return describeOne(problems[0])
	}
	return words.Count(len(problems), "file") + " cannot be opened."
}

// describeOne leaves out the file's folder, which could push the cause out of sight.
func describeOne(problem error) string {
	if failed, named := errors.AsType[disk.FileError](problem); named {
		failed.Path = filepath.Base(failed.Path)
		return words.Sentence(failed)
	}
	return words.Sentence(problem)
}

func (s *Screen) showProblems() {
	const mostNamed = 100
	var lines []fyne.CanvasObject
	problems := s.listing().Problems
	for _, problem := range problems[:min(mostNamed, len(problems))] {
		lines = append(lines, widgets.NewText(describeOne(problem), widgets.Body))
	}
	if more := len(problems) - mostNamed; more > 0 {
		lines = append(lines, view.Small(words.Count(more, "more file")+" cannot be opened."))
	}
	s.ui.Ask(widgets.Form{Title: "Left untouched", Width: 720, Fields: lines})
}

func (s *Screen) openFirst() {
	if len(s.listed) > 0 {
		s.open(s.listed[0])
	}
}

func (s *Screen) open(entry store.Entry) {
	if !s.inBin {
		s.ui.Open(entry.Path)
	}
}
