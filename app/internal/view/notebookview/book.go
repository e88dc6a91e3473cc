package notebookview

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
)

// Book is a notebook as a screen has it at the moment.
type Book struct {
	Story        session.Story
	Pages        notebook.Pages
	Keep, Remove func(notebook.Page) error
	Secrecy      Secrecy
	// Mentions, if given, shows where a title appears in the story.
	Mentions func(title string)
	// Remarks are more facts about a page, the first of which is listed with it, and Steps more that can be done with one.
	Remarks func(notebook.Page) []string
	Steps   func(notebook.Page) []*fyne.MenuItem
	Loose   []Loose
	// Named are what a text can mention besides pages, and Follow is what pressing each sort of link does.
	// Without it, dice are rolled for everyone.
	Named  []notebook.Named
	Follow map[notebook.Target]func(notebook.Link)
	// Hand, if given, shows the players a handout in place of the Handout that they have.
	Hand    func(campaign.Handout)
	Handout campaign.Handout
}

// Loose is read like a page, but belongs to something else, such as an encounter.
type Loose struct {
	notebook.Page
	Icon  fyne.Resource
	Facts string
	Steps func() []*fyne.MenuItem
}

// PagesOf gives some loose pages as pages.
func PagesOf(loose []Loose) (pages notebook.Pages) {
	for _, one := range loose {
		pages = append(pages, one.Page)
	}
	return pages
}

func (b Book) loose(page notebook.Page) (Loose, bool) { return kit.Find(b.Loose, page.Key()) }

func (b Book) remarks(page notebook.Page) []string {
	if b.Remarks == nil {
		return nil
	}
	return b.Remarks(page)
}

// learnNames reads the names anew only if they have changed, since every step asks.
func (p *Panel) learnNames() {
	named := slices.Clone(p.book.Named)
	for _, page := range p.pages {
		if page.Key() != p.reading {
			named = append(named, notebook.Named{Title: page.Title, Link: notebook.Link{To: notebook.ToPage, Name: string(page.Key())}})
		}
	}
	if !slices.Equal(named, p.named) {
		p.named, p.names = named, notebook.NamesOf(named)
		p.namesVersion++
	}
}

// follower is nil for a sort of link that leads nowhere on this screen.
func (p *Panel) follower(to notebook.Target) func(notebook.Link) {
	switch follow := p.book.Follow[to]; {
	case follow != nil:
		return follow
	case to == notebook.ToPage:
		return func(link notebook.Link) {
			p.trail = append(p.trail, p.reading)
			p.read(kit.ID(link.Name))
		}
	case to == notebook.ToDice:
		return Roller(p.ui, p.book.Story.Roll)
	}
	return nil
}

// Roller follows a link to dice.
func Roller(ui *view.UI, roll func(dice.Expr) error) func(notebook.Link) {
	return func(link notebook.Link) {
		expression, err := dice.Parse(link.Name)
		if err == nil {
			err = roll(expression)
		}
		ui.Refuse(err)
	}
}

// PictureStep chooses a picture for a campaign to keep, or removes the one there is.
func PictureStep(ui *view.UI, c *session.Campaign, has string, keep func(picture string) error) *fyne.MenuItem {
	if has != "" {
		return fyne.NewMenuItem("Remove the picture", func() { ui.Refuse(keep("")) })
	}
	take := view.OrWarn(ui, func(jpeg []byte) {
		if ui.Campaign != c {
			return
		}
		id, err := c.AddPicture(jpeg)
		if err == nil {
			err = keep(string(id))
		}
		ui.Refuse(err)
	})
	return fyne.NewMenuItem("Add a picture…", func() {
		ui.ChoosePicture(func(path string) { view.Compute(ui, func() ([]byte, error) { return store.ReadPortrait(path) }, take) })
	})
}
