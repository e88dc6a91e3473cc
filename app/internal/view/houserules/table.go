package houserules

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view/editor"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// table is one of the tables that the editor lists.
type table interface {
	names() titles
	entries(d *rulesfile.Draft) []listedRow
	// add and copy give the new row's place.
	add(d *rulesfile.Draft) int
	copy(d *rulesfile.Draft, at int) int
	remove(d *rulesfile.Draft, at int)
	// open gives a row's fields, and a way to put what they hold into the draft. A new row's id follows its
	// name; an old one's stays, since characters and formulas know the row by it.
	open(e *editor.Editor, d *rulesfile.Draft, at int, isNew bool) (fields []fyne.CanvasObject, store func())
	// try makes the sample character one that has the row.
	try(d *rulesfile.Draft, at int) func(*creation.Draft)
}

// titles are what a table is called on its tab, for one row, and in a rules file.
type titles struct{ title, noun, heading string }

// listedRow is a row as it is listed. At is its place in the draft.
type listedRow struct {
	at               int
	id, name, detail string
}

// tableOf is a table with rows of one type.
type tableOf[R any] struct {
	titles
	in func(*rulesfile.Draft) *[]R
	// naming points at a row's name, and at its id unless the name is all that it has.
	naming func(*R) (name, id *string)
	blank  func(*rulesfile.Draft) R
	detail func(*rulesfile.Draft, R) string
	fields func(e *editor.Editor, d *rulesfile.Draft, row *R) []fyne.CanvasObject
	// These may be nil. Holds picks the table's rows from a longer list, and tidy follows an addition or a removal.
	holds  func(R) bool
	tidy   func(*rulesfile.Draft)
	sample func(R, *creation.Draft)
}

func (t tableOf[R]) names() titles { return t.titles }

func (t tableOf[R]) idOf(row R) string {
	name, id := t.naming(&row)
	if id == nil {
		return string(kit.IDOf(*name))
	}
	return *id
}

func (t tableOf[R]) entries(d *rulesfile.Draft) (all []listedRow) {
	for at, row := range *t.in(d) {
		if t.holds == nil || t.holds(row) {
			name, _ := t.naming(&row)
			all = append(all, listedRow{at, t.idOf(row), *name, t.detail(d, row)})
		}
	}
	return all
}

// free numbers a name until its id is that of no row but the one at a place.
func (t tableOf[R]) free(d *rulesfile.Draft, name string, at int) string {
	taken := make(map[string]bool)
	for i, row := range *t.in(d) {
		taken[t.idOf(row)] = taken[t.idOf(row)] || i != at
	}
	free := name
	for n := 2; taken[words.Slug(free)] || taken[string(kit.IDOf(free))]; n++ {
		free = fmt.Sprint(name, " ", n)
	}
	return free
}

func (t tableOf[R]) insert(d *rulesfile.Draft, row R, called string) int {
	rows := t.in(d)
	name, id := t.naming(&row)
	*name = t.free(d, called, -1)
	if id != nil {
		*id = words.Slug(*name)
	}
	*rows = append(*rows, row)
	t.tidyUp(d)
	return len(*rows) - 1
}

func (t tableOf[R]) tidyUp(d *rulesfile.Draft) {
	if t.tidy != nil {
		t.tidy(d)
	}
}

func (t tableOf[R]) add(d *rulesfile.Draft) int { return t.insert(d, t.blank(d), "New "+t.noun) }

func (t tableOf[R]) copy(d *rulesfile.Draft, at int) int {
	row := (*t.in(d))[at]
	name, _ := t.naming(&row)
	return t.insert(d, row, *name)
}

func (t tableOf[R]) remove(d *rulesfile.Draft, at int) {
	*t.in(d) = slices.Delete(*t.in(d), at, at+1)
	t.tidyUp(d)
}

func (t tableOf[R]) open(e *editor.Editor, d *rulesfile.Draft, at int, isNew bool) ([]fyne.CanvasObject, func()) {
	row := (*t.in(d))[at]
	return t.fields(e, d, &row), func() {
		name, id := t.naming(&row)
		if isNew && id != nil && words.Slug(*name) != "" {
			*id = words.Slug(t.free(d, *name, at))
		}
		(*t.in(d))[at] = row
	}
}

func (t tableOf[R]) try(d *rulesfile.Draft, at int) func(*creation.Draft) {
	row := (*t.in(d))[at]
	return func(sample *creation.Draft) {
		if t.sample != nil {
			t.sample(row, sample)
		}
	}
}
