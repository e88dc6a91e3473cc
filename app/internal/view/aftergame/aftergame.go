// Package aftergame is the form that takes in a night played on paper, for one character or a party.
package aftergame

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/paper"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Title is the form's, and Opener is the label of whatever opens it.
const (
	Title  = "After the game"
	Opener = Title + "…"
)

// page is one character's part of the form.
type page struct {
	hero *session.Character
	// name tells the hero from a namesake.
	name    string
	printed store.Printed
	cells   []*cell
	outcome *widgets.Text
	// problem is why the page would be refused, and faulty the first cell to blame.
	problem string
	faulty  *cell
}

// form is the open form.
type form struct {
	pages []*page
	// printing is the id under which all that is typed here is taken.
	printing string
	hint     *widgets.Text
	outcomes *widgets.Scroller
	tabs     *widgets.Choice[int]
	dialog   *widgets.Dialog
}

// Ask opens the form. Its draft is kept under the story: the one character, or the party's campaign.
func Ask(ui *view.UI, story session.Story, heroes ...*session.Character) {
	var docs []format.Document
	for _, hero := range heroes {
		docs = append(docs, hero.Document)
	}
	session.Fetch(ui.Session, func() (all []store.Printed, failures error) {
		for _, doc := range docs {
			printed, err := ui.Library.LoadPrinted(doc)
			all, failures = append(all, printed), errors.Join(failures, err)
		}
		return all, failures
	}, func(printed []store.Printed, err error) {
		if err != nil {
			ui.Warn(err)
		}
		f := &form{printing: format.Stamp().ID, hint: view.Small("Type over what changed: 14, 23-9, +5 or -2, and =-2 for a total below 0. Tab goes to the next.")}
		for i, name := range session.NamesApart(heroes) {
			f.addPage(heroes[i], name, printed[i])
		}
		f.open(ui, story)
	})
}

func (f *form) addPage(hero *session.Character, name string, printed store.Printed) {
	p := &page{hero: hero, name: name, printed: printed, outcome: widgets.NewText("", widgets.Body)}
	for _, field := range paper.Fields(hero.Sheet) {
		p.cells = append(p.cells, newCell(field, printed.Values[field.Key], func() { f.changed(p) }))
	}
	f.pages = append(f.pages, p)
}

func (f *form) open(ui *view.UI, story session.Story) {
	body, outcomes := f.pages[0].sections(f.pages[0].cells), widgets.Column(0, f.hint)
	if len(f.pages) > 1 {
		body = f.party()
	}
	for _, p := range f.pages {
		outcomes.Add(p.outcome)
	}
	f.outcomes = widgets.NewScroller(0, outcomes)
	start := f.chooseStart()
	var focus fyne.Focusable
	if controls, _ := widgets.Gather(f.pages[0].cells[0].control); len(controls) > 0 {
		focus = controls[0].Control
	}
	f.dialog = ui.Ask(widgets.Form{
		Title: Title + ": " + story.Name(), About: view.Editing(story, "after the game"), Width: 1200, Confirm: "Apply", Focus: focus,
		Fields: []fyne.CanvasObject{start, body},
		Aside:  f.outcomes.View, Submit: func() string { return f.apply(ui) },
	})
	f.complain()
}

// apply leads to the first field that cannot be read, if there is one.
func (f *form) apply(ui *view.UI) (problem string) {
	var sheets []session.ReturnedSheet
	for _, p := range f.pages {
		if c := p.faulty; c != nil {
			f.turnTo(p)
			ui.Focus(c.entry)
			return p.problem
		}
		sheets = append(sheets, session.ReturnedSheet{Character: p.hero, Sheet: f.sheetOf(p)})
	}
	return view.Problem(ui.Session.AfterGame(sheets))
}

// chooseStart fills in the values as printed. It offers today's instead, where they differ.
func (f *form) chooseStart() fyne.CanvasObject {
	var latest time.Time
	differs := false
	start := func(asPrinted bool) {
		for _, p := range f.pages {
			for _, c := range p.cells {
				c.startFrom(cmp.Or(words.When(asPrinted, p.printed.Values[c.Key]), c.Text()))
				differs = differs || c.printed != c.Text()
			}
			if p.printed.At.After(latest) {
				latest = p.printed.At
			}
			f.preview(p)
		}
		f.complain()
	}
	start(true)
	check := widgets.NewCheck("Start from what was printed on "+latest.Local().Format("2 January")+", and keep what has happened here since", start)
	check.Set(true)
	widgets.Reveal(differs, check.View)
	return check.View
}

func (f *form) sheetOf(p *page) action.AfterGame {
	back := action.AfterGame{Printing: f.printing}
	for _, c := range p.cells {
		if c.read() != c.printed {
			back.Filled = append(back.Filled, c.filled())
		}
	}
	return back
}

// turnTo puts the rest of a character's sheet under the party's grid.
func (f *form) turnTo(p *page) {
	if i := slices.Index(f.pages, p); f.tabs != nil && f.tabs.Value() != i {
		f.tabs.Button(i).Press()
	}
}

func (f *form) changed(p *page) {
	f.turnTo(p)
	f.preview(p)
	f.complain()
	f.outcomes.Show(p.outcome)
}

// preview shows what would change for one character, and marks the fields that cannot be read.
func (f *form) preview(p *page) {
	whose := words.When(len(f.pages) > 1, p.name+": ")
	changes, err := f.sheetOf(p).Foresee(p.hero.Rules, p.hero.Sheet.Character)
	p.outcome.Say(words.When(len(changes) > 0, whose+strings.Join(changes, " · ")))
	widgets.Reveal(!slices.ContainsFunc(f.pages, func(p *page) bool { return p.outcome.Visible() }), f.hint)
	p.problem, p.faulty = words.When(err != nil, whose+view.Problem(err)), nil
	for _, c := range slices.Backward(p.cells) {
		if c.entry == nil {
			continue
		}
		faulty := err != nil && c.read() != c.printed && c.Check(c.filled()) != nil
		c.entry.Fault(faulty)
		if faulty {
			p.faulty = c
		}
	}
}

// complain shows the first problem, once the form is open.
func (f *form) complain() {
	var problem string
	for _, p := range f.pages {
		problem = cmp.Or(problem, p.problem)
	}
	if f.dialog != nil {
		f.dialog.Complain(problem)
	}
}
