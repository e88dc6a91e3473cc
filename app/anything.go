package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/heroview"
	"unbowed/rules/reference"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const findAnythingLabel = "Find anything…"

// findAnything searches the actions and items of the character in play, the screens, the menus and the rules.
func (s *shell) findAnything() {
	rules := s.ui.Session.DefaultRules()
	if hero := s.hero(); hero != nil {
		rules = hero.Rules
	}
	topics := reference.QuickTopics(rules)
	menus := s.menus.bar.Items
	if open, has := s.current.(interface{ Menus() []*fyne.Menu }); has {
		menus = slices.Concat(open.Menus(), menus)
	}
	var finder *view.Finder
	finder = s.ui.Find(view.Search{Title: "Find anything", Placeholder: "An action, an item, a rule or a screen", Find: func(typed string) []view.Row {
		query := words.ParseQuery(typed)
		matches := func(name string) bool { return query.Matches(name) }
		rows := slices.Concat(s.heroRows(matches), commandRows(menus, matches), s.topicRows(topics, typed))
		for i, row := range rows {
			rows[i].Buttons, rows[i].Menu = nil, nil
			rows[i].Open = func() {
				finder.Close()
				row.Open()
			}
		}
		return rows
	}})
}

func (s *shell) heroRows(matches func(string) bool) []view.Row {
	hero := s.hero()
	if hero == nil {
		return nil
	}
	s.play.Changed()
	rows := s.play.Panel().Matching(matches)
	for i, row := range rows {
		rows[i].Open = func() {
			s.ShowPlay(hero)
			row.Open()
		}
	}
	return rows
}

func commandRows(menus []*fyne.Menu, matches func(string) bool) (rows []view.Row) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			switch {
			case item.Label == actionsLabel || item.Label == findAnythingLabel || item.Disabled:
			case item.ChildMenu != nil:
				rows = append(rows, commandRows([]*fyne.Menu{item.ChildMenu}, matches)...)
			case item.Action != nil && matches(item.Label):
				row := view.Row{Icon: theme.NavigateNextIcon(), Ink: widgets.Dim, Name: item.Label, Detail: menu.Label, Open: item.Action}
				if keys, has := item.Shortcut.(fyne.KeyboardShortcut); has {
					row.Count = keysOf(keys)
				}
				rows = append(rows, row)
			}
		}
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

const actionsLabel = "Take an action"

// actionKeys gives the first actions of the character in play a key each.
func (s *shell) actionKeys() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for i := range heroview.KeyedActions {
		menu.Items = append(menu.Items, s.item("Action "+words.Number(i+1), view.ActionKey(i), func() {
			if s.current == screen(s.play) {
				s.play.Panel().Act(i)
			}
			s.inFight(func(panel *fightview.Panel) { panel.Act(i) })
		}))
	}
	return &fyne.MenuItem{Label: actionsLabel, ChildMenu: menu}
}
