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
	hero    *session.Character
	printed store.Printed
	cells   []*cell
	outcome *widgets.Text
}

// form is the open form.
type form struct {
	pages []*page
	// printing is the id under which all that is typed here is taken.
	printing string
	hint     *widgets.Text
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
		f := &form{printing: format.Stamp().ID, hint: view.Small("Type over what changed: 14, +5 or 23-9. Tab goes to the next.")}
		for i, hero := range heroes {
			f.addPage(hero, printed[i])
		}
		f.open(ui, story)
	})
}

func (f *form) addPage(hero *session.Character, printed store.Printed) {
	p := &page{hero: hero, printed: printed, outcome: widgets.NewText("", widgets.Body)}
	for _, field := range paper.Fields(hero.Sheet) {
		p.cells = append(p.cells, newCell(field, printed.Values[field.Key], func() { f.preview(p) }))
	}
	f.pages = append(f.pages, p)
}

func (f *form) open(ui *view.UI, story session.Story) {
	const footerHeight = 60
	body, outcomes := f.pages[0].sections(f.pages[0].cells), widgets.Column(2, f.hint)
	if len(f.pages) > 1 {
		body = f.party()
	}
	for _, p := range f.pages {
		outcomes.Add(p.outcome)
	}
	start := f.chooseStart()
	var focus fyne.Focusable
	if controls, _ := widgets.Gather(f.pages[0].cells[0].control); len(controls) > 0 {
		focus = controls[0].Control
	}
	ui.Ask(widgets.Form{
		Title: Title + ": " + story.Name(), About: view.Editing(story, "after the game"), Width: 1040, Confirm: "Apply", Focus: focus,
		Fields: []fyne.CanvasObject{start, body},
		Footer: widgets.Tall(footerHeight, widgets.NewScroller(0, outcomes).View),
		Submit: func() string {
			var sheets []session.ReturnedSheet
			for _, p := range f.pages {
				sheets = append(sheets, session.ReturnedSheet{Character: p.hero, Sheet: f.sheetOf(p)})
			}
			return view.Problem(ui.Session.AfterGame(sheets))
		},
	})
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
		if typed := c.read(); typed != c.printed {
			back.Filled = append(back.Filled, paper.Filled{Key: c.Key, Label: c.Label, Printed: c.printed, Typed: typed})
		}
	}
	return back
}

// preview shows what would change for one character, or what is wrong.
func (f *form) preview(p *page) {
	changes, err := f.sheetOf(p).Foresee(p.hero.Rules, p.hero.Sheet.Character)
	text, ink := strings.Join(changes, " · "), widgets.Plain
	if err != nil {
		text, ink = view.Problem(err), widgets.Harm
	}
	p.outcome.Restyle(widgets.Body.In(ink))
	p.outcome.Say(words.When(text != "" && len(f.pages) > 1, p.hero.Name()+": ") + text)
	widgets.Reveal(!slices.ContainsFunc(f.pages, func(p *page) bool { return p.outcome.Visible() }), f.hint)
}
