package notebookview

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// reader shows one page whole, with what can be done to it.
type reader struct {
	view               fyne.CanvasObject
	back               *widgets.Button
	title, facts, text *widgets.Text
	steps              *widgets.Repeat[*widgets.Button]
	scroller           *widgets.Scroller
}

func (p *Panel) newReader() *reader {
	r := &reader{
		back:  widgets.NewButton("Back", p.putAway).As(widgets.Quiet).With(theme.NavigateBackIcon()).Snug(),
		title: widgets.NewText("", widgets.Heading).Lines(2), facts: view.Small(""), text: widgets.NewText("", widgets.Body),
		steps: view.NewButtons(widgets.Flow(4)),
	}
	r.scroller = widgets.NewScroller(widgets.CardMargin, widgets.Column(8, r.text, r.steps.View))
	head := widgets.TopRow(widgets.SmallGap, widgets.Grow(widgets.Column(0, r.title, r.facts)), r.back)
	r.view = widgets.Grow(widgets.Column(widgets.SmallGap, widgets.Inset(head), widgets.Grow(r.scroller.View)))
	return r
}

func (r *reader) show(page notebook.Page, facts string, steps []*fyne.MenuItem) {
	r.title.Set(words.OneLine(page.Title))
	r.facts.Set(facts)
	r.text.Say(strings.TrimSpace(words.Visible(page.Text)))
	for i, button := range r.steps.Take(len(steps)) {
		view.Press(steps[i].Label, "", steps[i].Action)(button.Snug())
	}
}

func (p *Panel) read(id kit.ID) {
	p.reading = id
	p.show()
	p.reader.scroller.ToTop()
	widgets.Lead(p.ui.Window.Canvas(), p.reader.back)
}

func (p *Panel) putAway() {
	p.reading = ""
	p.arrange()
	widgets.Lead(p.ui.Window.Canvas(), p.Search)
}

func (p *Panel) steps(page notebook.Page) []*fyne.MenuItem {
	book := p.book
	page.ID = page.Key()
	change := func(label string, to notebook.Page) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.ui.Refuse(book.Keep(to)) })
	}
	steps := []*fyne.MenuItem{fyne.NewMenuItem("Edit…", func() { p.edit(page) })}
	if page.Topic == notebook.Quest {
		turned := page
		turned.Closed = !page.Closed
		steps = append(steps, change(map[bool]string{false: "Close the quest", true: "Reopen the quest"}[page.Closed], turned))
	}
	if book.Mentions != nil {
		steps = append(steps, fyne.NewMenuItem("Where it appears…", func() { book.Mentions(page.Title) }))
	}
	turned := page
	turned.Private = !page.Private
	return append(steps,
		change(map[bool]string{false: book.Secrecy.Hide, true: book.Secrecy.Share}[page.Private], turned),
		fyne.NewMenuItem("Remove", func() { p.ui.Refuse(book.Remove(page)) }))
}

// Add opens the form for a new page, on the topic that the list is narrowed to.
func (p *Panel) Add() { p.AddOn(p.filter.Value().topic) }

// AddOn opens the form for a new page on a topic.
func (p *Panel) AddOn(topic notebook.Topic) {
	p.edit(notebook.Page{Topic: topic, Private: p.book.Secrecy.ByDefault})
}

func (p *Panel) edit(was notebook.Page) {
	book, page, e := p.book, was, &editor.Editor{}
	topics := widgets.Options(notebook.Topics(), func(topic notebook.Topic) string { return words.Capital(topic.Noun()) })
	form := widgets.Form{Title: "Edit the page", About: view.Editing(book.Story, "page", was.ID), Width: 680, Confirm: "Keep"}
	form.Fields = []fyne.CanvasObject{
		widgets.TopRow(8, widgets.Grow(e.Line("Title", "The ferryman", &page.Title)), widgets.Wide(110, editor.Pick(e, "Kind", &page.Topic, topics...))),
		e.Text("Text", 10, &page.Text), e.Tick(book.Secrecy.Tick, &page.Private),
	}
	if was.ID == "" {
		form.Title, form.About = "A new page", view.Making(book.Story, "page", was.Topic)
	}
	e.Ask(p.ui, form, func() error {
		if page == was && was.ID != "" {
			return nil
		}
		return book.Keep(page)
	})
}
