package campaign

import (
	"errors"

	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

const maxPages = 1400

var errNoPage = errors.New("that page is no longer in the notebook")

func (s State) validateNotebook() error { return kit.ValidateRows("notes", s.Notebook, maxPages) }

// KeepPage changes the page that has its id, or adds one that has none.
type KeepPage struct{ Page notebook.Page }

func (m KeepPage) make(t *table) error {
	if err := m.Page.Validate(); err != nil {
		return err
	}
	t.Notebook = t.Notebook.With(m.Page)
	// Even an open page may be made private later.
	t.logEdit("Wrote about " + words.Shorten(m.Page.Title, 60))
	return t.validateNotebook()
}

// RemovePage takes a page out of the notebook.
type RemovePage struct{ ID kit.ID }

func (m RemovePage) make(t *table) error {
	page, has := kit.Find(t.Notebook, m.ID)
	if !has {
		return errNoPage
	}
	t.Notebook = kit.Without(t.Notebook, m.ID)
	t.logEdit("Removed " + words.Shorten(page.Title, 60))
	return nil
}
