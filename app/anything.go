package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/reference"
	"unbowed/widgets"
)

const findAnythingLabel = "Find anything…"

// findable is a screen that lists all that can be done on it, for a search of everything.
type findable interface{ Findable() []view.Findable }

// findAnything searches the open screen, the menus, the characters, the random tables and the rules.
func (s *shell) findAnything() {
	rules := s.ui.Session.DefaultRules()
	if hero := s.hero(); hero != nil {
		rules = hero.Rules
	}
	topics := reference.QuickTopics(rules)
	all := view.Distinct(slices.Concat(s.screenRows(), s.menuRows()))
	var finder *view.Finder
	finder = s.ui.Find(view.Search{Title: "Find anything", Placeholder: "A roll, a button, a name or a word of a note", Find: func(typed string) []view.Row {
		rows := append(view.Found(all, typed), s.topicRows(topics, typed)...)
		for i, row := range rows {
			rows[i] = view.Row{Icon: row.Icon, Ink: row.Ink, Name: row.Name, Detail: row.Detail, Count: row.Count, Hint: row.Hint, Open: func() {
				finder.Close()
				row.Open()
			}}
		}
		return rows
	}})
	s.roster.Characters(func(characters []view.Findable) {
		// On the roster a name means the character, and not the ready-made one that it began as.
		if _, plays := s.current.(findable); plays {
			all = append(all, characters...)
		} else {
			all = append(characters, all...)
		}
		finder.Refresh()
	})
	if open, has := s.current.(storied); has && open.Story() != nil {
		s.tables.Findable(open.Story(), func(tables []view.Findable) {
			all = append(all, tables...)
			finder.Refresh()
		})
	}
}

// screenRows act where the player is. A screen where nobody is played or made leads to the character in play.
func (s *shell) screenRows() []view.Findable {
	if open, plays := s.current.(findable); plays {
		return open.Findable()
	}
	rows := s.ui.Buttons(s.current.View())
	if hero := s.hero(); hero != nil && s.current != screen(s.wizard) {
		s.play.Changed()
		rows = append(rows, view.After(func() { s.ShowPlay(hero) }, s.play.Panel().Findable())...)
	}
	return rows
}

func (s *shell) menuRows() (rows []view.Findable) {
	for _, menu := range s.menus.bar.Items {
		// The screen lists by name what these keys go to by number.
		items := slices.DeleteFunc(slices.Clone(menu.Items), func(item *fyne.MenuItem) bool {
			return slices.Contains([]string{actionsLabel, savesLabel, findAnythingLabel}, item.Label)
		})
		rows = append(rows, view.Commands(menu.Label, items)...)
	}
	return rows
}

func (s *shell) topicRows(topics []reference.Topic, typed string) (rows []view.Row) {
	for _, topic := range reference.Search(topics, typed) {
		rows = append(rows, view.Row{Icon: widgets.BookIcon, Ink: widgets.Gold, Name: topic.Title, Detail: "Rules", Open: func() {
			s.showRules()
			s.rules.Seek(typed, topic.Title)
		}})
	}
	return rows
}
