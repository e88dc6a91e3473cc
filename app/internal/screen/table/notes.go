package table

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func iconOf(topic campaign.Topic) fyne.Resource {
	switch topic {
	case campaign.AboutPerson:
		return theme.AccountIcon()
	case campaign.AboutPlace:
		return theme.HomeIcon()
	default:
		return widgets.BookIcon
	}
}

// searchPage is a list of whatever a search finds.
func (s *Screen) searchPage(name view.Tab, placeholder, empty string, find func(words.Query) []view.Row, tools ...fyne.CanvasObject) view.Page {
	search, list := widgets.NewEntry(placeholder), view.NewRowList(empty)
	s.searches[name] = search
	show := func() { list.ShowRows(find(words.ParseQuery(search.Text))) }
	search.OnTyped = func(string) { show() }
	list.SteerFrom(search)
	return view.Page{Name: name, View: listCard(search, list.View, widgets.Flow(widgets.SmallGap, tools...)), Show: show}
}

func (s *Screen) newNotes() view.Page {
	return s.searchPage(notesTab, "Search the notes and places", "No note or place is here. Write down what you will want at the table.",
		func(query words.Query) []view.Row {
			return s.noteRows(query, campaign.AboutAnything, campaign.AboutPlace)
		},
		s.newNoteButton(campaign.AboutAnything).As(widgets.Main), s.newNoteButton(campaign.AboutPlace))
}

func (s *Screen) newPeople() view.Page {
	return s.searchPage(peopleTab, "Search the people", "Nobody is here. A person is a name and some words; an NPC has a sheet, and can fight.",
		func(query words.Query) []view.Row {
			return append(s.noteRows(query, campaign.AboutPerson), s.npcRows(query)...)
		},
		s.newNoteButton(campaign.AboutPerson).As(widgets.Main), widgets.NewButton("Generate NPCs…", s.askNPCs))
}

func (s *Screen) newNoteButton(topic campaign.Topic) *widgets.Button {
	return widgets.NewButton("New "+string(topic)+"…", func() { s.editNote(campaign.Note{Note: character.Note{Private: true}, Topic: topic}) })
}

func (s *Screen) noteRows(query words.Query, topics ...campaign.Topic) (rows []view.Row) {
	for _, note := range s.campaign().State().Notes {
		if !slices.Contains(topics, note.Topic) || !query.Matches(note.Title, note.Text) {
			continue
		}
		text := words.Shorten(note.Text, 400)
		rows = append(rows, view.Row{
			Icon: iconOf(note.Topic), Ink: widgets.Dim, Name: note.Title, Detail: text, Hint: text, Count: view.Unless(!note.Private, "GM only"),
			Open: func() { s.editNote(note) },
			Menu: func() []*fyne.MenuItem {
				return []*fyne.MenuItem{s.readersItem(note), s.item("Delete", campaign.DropNote{Title: note.Title})}
			},
		})
	}
	slices.SortFunc(rows, func(a, b view.Row) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return rows
}

func (s *Screen) readersItem(note campaign.Note) *fyne.MenuItem {
	label := "Hide from the players"
	if note.Private {
		label = "Share with the players"
	}
	note.Private = !note.Private
	return s.item(label, campaign.KeepNote{Replaces: note.Title, Note: note})
}

func (s *Screen) editNote(was campaign.Note) {
	c, e, note := s.campaign(), &editor.Editor{}, was
	topics := widgets.Options(campaign.Topics(), func(topic campaign.Topic) string { return words.Capital(string(topic)) })
	fields := []fyne.CanvasObject{
		widgets.TopRow(8, widgets.Grow(e.Line("Title", "The ferryman", &note.Title)), editor.Pick(e, "Kind", &note.Topic, topics...)),
		e.Text("Text", 10, &note.Text), e.Tick("For the GM only: keep it out of exports", &note.Private),
	}
	keep := func() error {
		if note == was && was.Title != "" {
			return nil
		}
		return c.Do(campaign.KeepNote{Replaces: was.Title, Note: note})
	}
	e.Ask(s.ui, widgets.Form{Title: words.Capital(string(was.Topic)), About: view.Editing(c, was.Topic, was.Title), Width: 680, Confirm: "Keep", Fields: fields}, keep)
}
