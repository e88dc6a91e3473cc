package printjob

import (
	"cmp"
	"context"

	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
)

// BookOf is an adventure as a story, without what is private.
func BookOf(adventure *session.Campaign, mechanics export.Mechanics) export.Book {
	state := adventure.State()
	book := export.Book{Title: state.Name, Entries: adventure.Entries(session.Excerpt{}), Mechanics: mechanics}
	for _, member := range adventure.Members() {
		book.Heroes = append(book.Heroes, member.Subject())
	}
	standings := make(map[kit.ID]string)
	for id, person := range state.Solo.Tale.People {
		standings[id] = person.Attitude.Name()
	}
	for _, quest := range state.Solo.Tale.Quests {
		standings[quest.Page] = string(quest.State)
	}
	for _, page := range state.Notebook.Shared() {
		listing := export.Listing{Title: page.Title, Standing: cmp.Or(standings[page.Key()], words.When(page.Closed, "closed")), Text: page.Text}
		switch page.Topic {
		case notebook.Person:
			book.People = append(book.People, listing)
		case notebook.Quest:
			book.Quests = append(book.Quests, listing)
		}
	}
	return book
}

// WriteBook replaces a PDF and no other file. It gives the warnings.
func WriteBook(ctx context.Context, book export.Book, paper export.Paper, path string) ([]string, error) {
	if err := CheckTarget(path); err != nil {
		return nil, err
	}
	return WritePages(ctx, book.Pages(paper), path, nil)
}
