// Package notebookview shows a notebook, for Play, the Table and Solo alike.
package notebookview

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Tab is the name of a notebook's tab on every screen.
const Tab view.Tab = "Notebook"

// Secrecy is the words for keeping a page from others.
type Secrecy struct {
	Mark, Tick, Hide, Share string
	// ByDefault makes a new page secret.
	ByDefault bool
}

// The kinds of secrecy.
var (
	Private = Secrecy{Mark: "private", Tick: "Private: keep it off sheets and copies", Hide: "Make private", Share: "Make public"}
	GMOnly  = Secrecy{Mark: "GM only", Tick: "For the GM only: keep it out of exports", Hide: "Hide from the players", Share: "Share with the players"}
)

// Panel lists a notebook's pages. The one that is pressed is read beside them, or in their place if room is short.
type Panel struct {
	View fyne.CanvasObject
	// Search narrows the list to the pages that hold every word typed.
	Search *widgets.Entry

	ui     *view.UI
	book   Book
	filter *widgets.Picker[filter]
	list   *view.RowList
	index  fyne.CanvasObject
	reader *reader
	// reading is the page that is open, if it is still there.
	reading kit.ID
	// trail is the pages whose links led to it.
	trail []kit.ID
	// pages are the book's, loose ones first. The names in their texts are read anew whenever they change.
	pages        notebook.Pages
	named        []notebook.Named
	names        notebook.Names
	namesVersion int
	wide         bool
}

// filter is one topic, or all of them.
type filter struct {
	only  bool
	topic notebook.Topic
}

// New takes any tools to stand under the list.
func New(ui *view.UI, tools ...fyne.CanvasObject) *Panel {
	const roomForBoth = 760
	p := &Panel{ui: ui, Search: widgets.NewEntry("Search the notebook"), list: view.NewRowList("No page is here. Add a person, a place, a quest or a note.")}
	p.filter = widgets.NewPicker(func(filter) { p.show() }, []widgets.Option[filter]{
		{Label: "All pages"}, {Value: filter{true, notebook.Person}, Label: "People"}, {Value: filter{true, notebook.Place}, Label: "Places"},
		{Value: filter{true, notebook.Quest}, Label: "Quests"}, {Value: filter{true, notebook.Note}, Label: "Notes"},
	}...)
	p.Search.OnTyped = func(string) { p.show() }
	p.list.SteerFrom(p.Search)
	index := widgets.Column(4, widgets.Inset(widgets.Row(widgets.SmallGap, widgets.Grow(p.Search), p.filter.As(widgets.Quiet).Snug())), p.list.View)
	if len(tools) > 0 {
		index.Add(widgets.Inset(widgets.Flow(widgets.SmallGap, tools...)))
	}
	p.index, p.reader = widgets.Grow(index), p.newReader()
	p.View = widgets.Reflow(func(size fyne.Size) {
		p.wide = size.Width >= roomForBoth
		p.arrange()
	}, widgets.Columns(0, p.index, p.reader.view))
	p.arrange()
	return p
}

// Show brings the panel up to date.
func (p *Panel) Show(book Book) {
	if book.Story != p.book.Story {
		p.reading, p.trail = "", nil
		p.Search.Set("")
		p.filter.Set(filter{})
	}
	p.book, p.pages = book, append(PagesOf(book.Loose), book.Pages...)
	p.show()
}

func (p *Panel) show() {
	query, wanted := words.ParseQuery(p.Search.Text), p.filter.Value()
	pages := p.pages.Where(func(page notebook.Page) bool {
		return (!wanted.only || page.Topic == wanted.topic) && query.Matches(page.Title, page.Text)
	})
	// Loose pages stay first, in their own order.
	loose := len(pages) - len(pages.Where(func(page notebook.Page) bool { return kit.IndexOf(p.book.Loose, page.Key()) < 0 }))
	slices.SortStableFunc(pages[loose:], func(a, b notebook.Page) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(strings.ToLower(a.Title), strings.ToLower(b.Title)))
	})
	p.list.Show(len(pages), func(i int) view.Row { return p.row(pages[i]) })
	if page, open := kit.Find(p.pages, p.reading); open {
		p.learnNames()
		p.reader.show(p, page)
	}
	p.arrange()
}

// rank puts open quests first and closed ones last.
func rank(page notebook.Page) int {
	switch {
	case page.Closed:
		return len(notebook.Topics())
	case page.Topic == notebook.Quest:
		return -1
	}
	return slices.Index(notebook.Topics(), page.Topic)
}

func (p *Panel) arrange() {
	open := kit.IndexOf(p.pages, p.reading) >= 0
	widgets.Reveal(open, p.reader.view)
	widgets.Reveal(p.wide || !open, p.index)
}

func (p *Panel) row(page notebook.Page) view.Row {
	row := view.Row{
		Name: page.Title, Detail: words.Shorten(page.Text, 200), Count: p.marks(page),
		Hint: words.Joined("\n", p.facts(page), words.Shorten(page.Text, 400)),
		Open: func() { p.read(page.Key()) }, Menu: func() []*fyne.MenuItem { return p.steps(page) },
	}
	if remarks := p.book.remarks(page); len(remarks) > 0 {
		row.Name = words.Joined(", ", row.Name, remarks[0])
	}
	row.Icon, row.Ink = iconOf(page)
	if loose, is := p.book.loose(page); is {
		row.Icon, row.Ink, row.Count = loose.Icon, widgets.Harm, loose.Facts
	}
	return row
}

func iconOf(page notebook.Page) (fyne.Resource, widgets.Ink) {
	switch {
	case page.Closed:
		return theme.ConfirmIcon(), widgets.Dim
	case page.Topic == notebook.Quest:
		return widgets.StarIcon, widgets.Gold
	case page.Topic == notebook.Person:
		return theme.AccountIcon(), widgets.Spirit
	case page.Topic == notebook.Place:
		return theme.HomeIcon(), widgets.Good
	}
	return widgets.BookIcon, widgets.Dim
}

func (p *Panel) marks(page notebook.Page) string {
	return words.Joined(" · ", words.When(page.Closed, "closed"), words.When(page.Private, p.book.Secrecy.Mark))
}

func (p *Panel) facts(page notebook.Page) string {
	if loose, is := p.book.loose(page); is {
		return loose.Facts
	}
	return words.Joined(" · ", words.Capital(page.Topic.Noun()), p.marks(page), words.Joined(" · ", p.book.remarks(page)...))
}

// Findable lists every page for a search of everything. Opening one first turns to the notebook.
func (p *Panel) Findable(turn func()) (rows []view.Findable) {
	for _, page := range p.pages {
		row := p.row(page)
		row.Count = p.facts(page)
		row.Open = func() {
			turn()
			p.read(page.Key())
		}
		rows = append(rows, view.Findable{Row: row, Text: page.Text})
	}
	return rows
}
