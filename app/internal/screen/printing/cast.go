package printing

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// cast is the list of characters to tick.
type cast struct {
	none    *widgets.Text
	ui      *view.UI
	changed func()
	view    fyne.CanvasObject
	count   *widgets.Text
	list    *widgets.List
	rows    map[fyne.CanvasObject]*castRow

	// proposed may be from outside the library, and come first.
	proposed, library, listed []store.Entry
	ticked                    map[string]bool
	marks                     map[string]string
}

type castRow struct {
	check *widgets.Check
	path  string
}

func newCast(ui *view.UI, changed func()) *cast {
	c := &cast{
		ui: ui, changed: changed, count: widgets.NewLabel("", widgets.Small),
		rows: make(map[fyne.CanvasObject]*castRow), ticked: make(map[string]bool),
	}
	c.none = widgets.NewText("The roster is empty. Make a character there, or print the Blank sheet.", widgets.Small)
	c.list = widgets.NewList(func() int { return len(c.listed) }, c.newRow, func(i int, view fyne.CanvasObject) {
		row, entry := c.rows[view], c.listed[i]
		row.path = entry.Path
		row.check.Label.Set(words.OneLine(words.When(c.isNPC(entry), "NPC: ") + sheet.Marked(entry.Name, c.marks[entry.ID.String()], 60) + ", " + entry.Classes))
		row.check.Set(c.ticked[entry.Path])
	})
	c.list.HideSeparators = true
	c.list.OnSelected = func(i int) {
		c.list.UnselectAll()
		c.tick(!c.ticked[c.listed[i].Path], c.listed[i])
	}
	c.view = widgets.Grow(widgets.Column(widgets.SmallGap,
		widgets.Row(widgets.SmallGap, widgets.NewLabel("Characters", widgets.Heading), c.count, widgets.Grow(),
			widgets.NewButton("All", c.tickRoster).As(widgets.Quiet),
			widgets.NewButton("None", func() { c.tick(false, c.listed...) }).As(widgets.Quiet)),
		c.none, widgets.Grow(c.list)))
	return c
}

func (c *cast) newRow() fyne.CanvasObject {
	row := &castRow{}
	row.check = widgets.NewCheck("A name", func(ticked bool) { c.tick(ticked, store.Entry{Path: row.path}) })
	row.check.Label.Lines(1)
	// The list sizes its rows by one that has never been laid out.
	row.check.View.Resize(fyne.NewSize(300, 0))
	c.rows[row.check.View] = row
	return row.check.View
}

func (c *cast) tick(ticked bool, entries ...store.Entry) {
	for _, entry := range entries {
		c.ticked[entry.Path] = ticked
	}
	c.show()
	c.changed()
}

// tickRoster leaves out the NPCs, whom the players may not have met.
func (c *cast) tickRoster() { c.tick(true, slices.DeleteFunc(slices.Clone(c.listed), c.isNPC)...) }

func (c *cast) isNPC(entry store.Entry) bool {
	return filepath.Dir(entry.Path) == filepath.Clean(c.ui.Library.NPCFolder())
}

func (c *cast) only(docs []format.Document) {
	c.proposed, c.ticked = nil, make(map[string]bool)
	for _, doc := range docs {
		c.ticked[doc.Origin.Path] = true
		c.proposed = append(c.proposed, store.Entry{Path: doc.Origin.Path, ID: doc.ID, Summary: format.Summarize(sheet.Derive(doc.Rules, doc.Record.State))})
	}
	c.show()
	c.list.ScrollToTop()
}

func (c *cast) reload() {
	library, proposed := c.ui.Library, c.proposed
	view.Fetch(c.ui, func() ([]store.Entry, error) {
		return slices.DeleteFunc(slices.Concat(library.List().Entries, library.NPCs().List().Entries), func(entry store.Entry) bool {
			return slices.ContainsFunc(proposed, func(other store.Entry) bool { return disk.SamePath(entry.Path, other.Path) })
		}), nil
	}, func(entries []store.Entry) {
		before := len(c.sources())
		c.library = entries
		c.show()
		if len(c.sources()) != before {
			c.changed()
		}
	})
}

func (c *cast) show() {
	c.listed = slices.Concat(c.proposed, slices.DeleteFunc(slices.Clone(c.library), func(entry store.Entry) bool {
		return slices.ContainsFunc(c.proposed, func(other store.Entry) bool { return entry.Path == other.Path })
	}))
	c.marks = store.Marks(c.listed)
	c.count.Set(fmt.Sprintf("%d of %d", len(c.sources()), len(c.listed)))
	widgets.Reveal(len(c.listed) == 0, c.none)
	c.list.Refresh()
}

func (c *cast) sources() (all []view.Source) {
	for _, entry := range c.listed {
		if c.ticked[entry.Path] {
			all = append(all, c.ui.At(entry.Path))
		}
	}
	return all
}

// namesakes are those who are not ticked, but have the name of one who is.
func (c *cast) namesakes() (all []view.Source) {
	printed := make(map[string]bool)
	for _, entry := range c.listed {
		printed[entry.Name] = printed[entry.Name] || c.ticked[entry.Path]
	}
	for _, entry := range c.listed {
		if printed[entry.Name] && !c.ticked[entry.Path] {
			all = append(all, c.ui.At(entry.Path))
		}
	}
	return all
}
