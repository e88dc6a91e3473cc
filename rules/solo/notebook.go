package solo

import (
	"errors"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

// People are those whom the story can draw on.
func (s Game) People() notebook.Pages { return s.Notebook.Open(notebook.Person) }

// Quests are the goals and questions that the story is waiting on.
func (s Game) Quests() notebook.Pages { return s.Notebook.Open(notebook.Quest) }

// about is a page's text, fit for a line of the journal.
func about(page notebook.Page) string { return words.Shorten(page.Text, character.MaxNameLength) }

func (t *turn) pickPage(pages notebook.Pages) notebook.Page {
	return pages[t.pick(placesWhere(pages, func(notebook.Page) bool { return true }))]
}

// errPrivate keeps a secret out of the story, which anyone may read.
var errPrivate = errors.New("a page for the GM only is no part of the story")

// KeepPage adds a page to the notebook or changes one, and tells of it in the story.
type KeepPage struct{ Page notebook.Page }

// AddQuest opens a quest.
func AddQuest(title string) KeepPage {
	return KeepPage{notebook.Page{Topic: notebook.Quest, Title: title}}
}

// AddPerson puts someone in the notebook.
func AddPerson(name, text string) KeepPage {
	return KeepPage{notebook.Page{Topic: notebook.Person, Title: name, Text: text}}
}

func (m KeepPage) check(Game) error {
	if m.Page.Private {
		return errPrivate
	}
	return m.Page.Validate()
}

func (m KeepPage) apply(t *turn) {
	page, title := m.Page, words.OneLine(m.Page.Title)
	was, known := kit.Find(t.Notebook, page.ID)
	t.Notebook = t.Notebook.With(page)
	switch {
	case !known && page.Topic == notebook.Person:
		t.log(journal.Plain, "Met "+title, about(page), t.working())
	case !known:
		t.log(journal.Plain, "New "+page.Topic.Noun()+": "+title, about(page))
	case page.Closed && !was.Closed:
		t.log(journal.Valor, "Quest closed: "+title)
	case was.Closed && !page.Closed:
		t.log(journal.Plain, "Quest reopened: "+title)
	default:
		t.log(journal.Plain, "More about "+title, about(page))
	}
}

// RemovePage takes a page out of the notebook.
type RemovePage struct{ ID kit.ID }

func (m RemovePage) check(s Game) error {
	switch page, has := kit.Find(s.Notebook, m.ID); {
	case !has:
		return errors.New("that page is no longer there")
	case page.Private:
		return errPrivate
	}
	return nil
}

func (m RemovePage) apply(t *turn) {
	page, _ := kit.Find(t.Notebook, m.ID)
	t.Notebook = kit.Without(t.Notebook, m.ID)
	t.log(journal.Plain, page.Title+" left the story")
}

// MeetSomeone draws a name and a person, and puts them in the notebook.
type MeetSomeone struct{}

func (MeetSomeone) check(Game) error { return nil }

func (MeetSomeone) apply(t *turn) {
	name, names, people := t.draw(Name), ideas()[Name], t.People()
	// A name already in the story gives way to the next free one.
	start := max(0, slices.Index(names, name))
	for _, other := range slices.Concat([]string{name}, names[start:], names[:start]) {
		if kit.Index(people, other) < 0 {
			name = other
			break
		}
	}
	AddPerson(name, t.draw(Stranger)).apply(t)
}

// PickPerson chooses someone from the notebook at random.
type PickPerson struct{}

func (PickPerson) check(s Game) error {
	if len(s.People()) == 0 {
		return errors.New("nobody is in the notebook yet")
	}
	return nil
}

func (PickPerson) apply(t *turn) {
	person := t.pickPage(t.People())
	t.log(journal.Omen, person.Title, about(person), "Picked from the people", t.working())
}

// PickQuest chooses an open quest at random.
type PickQuest struct{}

func (PickQuest) check(s Game) error {
	if len(s.Quests()) == 0 {
		return errors.New("no quest is open")
	}
	return nil
}

func (PickQuest) apply(t *turn) {
	quest := t.pickPage(t.Quests())
	t.log(journal.Omen, quest.Title, "Picked from the open quests", t.working())
}
