package notebookview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Marks says how a page is written.
const Marks = "Write # for a heading, - for a list, *italic* or **bold**. A line that begins with > is boxed, for reading out."

// reader shows one page whole, with what can be done to it.
type reader struct {
	view         fyne.CanvasObject
	back         *widgets.Button
	title, facts *widgets.Text
	body         *body
	picture      *view.Picture
	hand         *widgets.Button
	steps        *widgets.Repeat[*widgets.Button]
	scroller     *widgets.Scroller
}

func (p *Panel) newReader() *reader {
	r := &reader{
		back:  widgets.NewButton("Back", p.putAway).As(widgets.Quiet).With(theme.NavigateBackIcon()).Snug(),
		title: widgets.NewText("", widgets.Heading).Lines(2), facts: view.Small(""), body: p.newBody(),
		picture: view.NewPicture(p.ui, 200), hand: widgets.NewButton("", nil).Snug().Shy(),
		steps: view.NewButtons(widgets.Flow(4)),
	}
	r.scroller = widgets.NewScroller(widgets.CardMargin, widgets.Column(8, r.body.view, widgets.Column(4, r.picture.View, widgets.Flow(0, r.hand)), r.steps.View))
	head := widgets.TopRow(widgets.SmallGap, widgets.Grow(widgets.Column(0, r.title, r.facts)), r.back)
	r.view = widgets.Grow(widgets.Column(widgets.SmallGap, widgets.Inset(head), widgets.Grow(r.scroller.View)))
	return r
}

func (r *reader) show(p *Panel, page notebook.Page) {
	r.title.Set(words.OneLine(page.Title))
	r.facts.Set(p.facts(page))
	r.body.show(p, page.Text)
	if c, is := p.book.Story.(*session.Campaign); is {
		r.picture.Show(c, character.PortraitID(page.Picture))
	}
	p.offer(r.hand, campaign.Handout{Picture: character.PortraitID(page.Picture)})
	steps := p.steps(page)
	for i, button := range r.steps.Take(len(steps)) {
		view.Press(steps[i].Label, "", steps[i].Action)(button.As(widgets.Quiet).Snug())
	}
}

// Open turns to a page, and leaves the focus where it is.
func (p *Panel) Open(id kit.ID) {
	p.reading, p.reader.body.leaf = id, 0
	p.show()
	p.reader.scroller.ToTop()
}

func (p *Panel) read(id kit.ID) {
	p.Open(id)
	widgets.Lead(p.ui.Window.Canvas(), p.reader.back)
}

// putAway goes back to the page whose link led here, or else to the list.
func (p *Panel) putAway() {
	if last := len(p.trail) - 1; last >= 0 {
		from := p.trail[last]
		p.trail = p.trail[:last]
		p.read(from)
		return
	}
	p.reading = ""
	p.arrange()
	widgets.Lead(p.ui.Window.Canvas(), p.Search)
}

func (p *Panel) steps(page notebook.Page) []*fyne.MenuItem {
	book := p.book
	if loose, is := book.loose(page); is {
		return loose.Steps()
	}
	page.ID = page.Key()
	change := func(label string, to notebook.Page) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { p.ui.Refuse(book.Keep(to)) })
	}
	steps := []*fyne.MenuItem{fyne.NewMenuItem("Edit…", func() { p.edit(page) })}
	if book.Steps != nil {
		steps = append(steps, book.Steps(page)...)
	}
	if page.Topic == notebook.Quest {
		turned := page
		turned.Closed = !page.Closed
		steps = append(steps, change(map[bool]string{false: "Close the quest", true: "Reopen the quest"}[page.Closed], turned))
	}
	if c, is := book.Story.(*session.Campaign); is {
		steps = append(steps, PictureStep(p.ui, c, page.Picture, func(picture string) error {
			pictured := page
			pictured.Picture = picture
			return book.Keep(pictured)
		}))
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
		e.Text("Text", 10, &page.Text), view.Small(Marks), e.Tick(book.Secrecy.Tick, &page.Private),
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
