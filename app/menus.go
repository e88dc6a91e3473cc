package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/aftergame"
	"unbowed/app/internal/view/heroview"
	"unbowed/app/internal/view/houserules"
	"unbowed/export"
	"unbowed/widgets"
)

// menus is the menu bar. Shortcuts live on its items, since a focused field
// would swallow those of the canvas.
type menus struct {
	bar *fyne.MainMenu
	// states bring each item's tick or availability up to date, and report a change.
	states []func() bool
}

func (m *menus) update() {
	changed := false
	for _, state := range m.states {
		changed = state() || changed
	}
	if changed {
		m.bar.Refresh()
	}
}

func (m *menus) follow(flag *bool, value func() bool) {
	m.states = append(m.states, func() bool {
		was := *flag
		*flag = value()
		return was != *flag
	})
}

// item acts on the screens, so it first puts away an ordeal that covers them.
func (s *shell) item(label string, shortcut fyne.Shortcut, act func()) *fyne.MenuItem {
	return s.windowItem(label, shortcut, func() {
		s.ordeal.Close()
		act()
	})
}

// windowItem does nothing behind a dialog, where its shortcut would still arrive.
func (s *shell) windowItem(label string, shortcut fyne.Shortcut, act func()) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: label, Shortcut: shortcut}
	item.Action = func() {
		if s.ui.Window.Canvas().Overlays().Top() == nil && !item.Disabled && !repeats(shortcut) {
			widgets.UseKeyboard(s.ui.Window.Canvas(), true)
			act()
		}
	}
	return item
}

// repeats reports a shortcut that is being held down, and so has acted already.
func repeats(shortcut fyne.Shortcut) bool {
	keys, has := shortcut.(fyne.KeyboardShortcut)
	return has && widgets.Repeats(keys.Key())
}

func (s *shell) newMenus() *menus {
	m := &menus{}
	inPlay := func(item *fyne.MenuItem) *fyne.MenuItem {
		m.follow(&item.Disabled, func() bool { return s.current != screen(s.play) })
		return item
	}
	toPlay := s.item("Play", view.Command(fyne.Key2, 0), s.resume)
	m.follow(&toPlay.Disabled, func() bool { return !s.canResume() })
	onTabs := func(label string, key fyne.KeyName, act func(tabbed)) *fyne.MenuItem {
		item := s.item(label, view.Command(key, 0), func() { act(s.current.(tabbed)) })
		m.follow(&item.Disabled, func() bool {
			_, has := s.current.(tabbed)
			return !has
		})
		return item
	}
	afterGame := s.item(aftergame.Opener, nil, s.afterGame)
	m.follow(&afterGame.Disabled, func() bool { return s.current != screen(s.play) && s.current != screen(s.table) })
	exportJournal := s.item("Export the journal", nil, s.exportJournal)
	m.follow(&exportJournal.Disabled, func() bool {
		return s.current != screen(s.play) && s.current != screen(s.solo) && s.current != screen(s.table)
	})
	actions, saves, fighting := s.actionKeys(), s.saveKeys(), s.fightKeys()
	endRound := s.playItem("End round", view.PlayKey{Name: view.EndRoundKey}, func() { s.withHero((*heroview.Panel).EndRound) })
	m.follow(&endRound.Disabled, func() bool { return s.current != screen(s.play) && s.current != screen(s.solo) })
	m.follow(&saves.Disabled, func() bool { return s.current != screen(s.play) && !s.hasFight() })
	m.follow(&actions.Disabled, func() bool { return s.current != screen(s.play) && !s.hasFight() })
	m.follow(&fighting.Disabled, func() bool { return !s.hasFight() })
	ui, line := s.ui, fyne.NewMenuItemSeparator
	file := fyne.NewMenu("File",
		s.item("New character", view.Command(fyne.KeyN, 0), s.ShowWizard),
		s.item("Copy from paper…", nil, s.roster.CopyFromPaper),
		s.item("Import…", view.Command(fyne.KeyO, 0), s.roster.ChooseImport),
		inPlay(s.item("Export a copy…", view.Command(fyne.KeyS, fyne.KeyModifierShift), func() { ui.Export(view.Snapshot(s.hero())) })),
		line(),
		s.item("Print", view.Command(fyne.KeyP, 0), s.print),
		s.item("Pregens…", nil, s.askPregens),
		afterGame,
		exportJournal,
		s.item("Folder for sheets…", nil, s.chooseSheetsFolder),
		line(),
		s.item("House rules…", nil, func() { houserules.OfLibrary(ui, s.current.Enter) }),
		s.libraryMenu())
	file.Items = append(file.Items, s.quitItems()...)
	m.bar = fyne.NewMainMenu(file,
		fyne.NewMenu("Edit",
			&fyne.MenuItem{Label: "Undo", Shortcut: &fyne.ShortcutUndo{}, Action: func() { s.travel(&fyne.ShortcutUndo{}, session.Back) }},
			&fyne.MenuItem{Label: "Redo", Shortcut: redoShortcut(), Action: func() { s.travel(&fyne.ShortcutRedo{}, session.Forward) }},
			line(),
			onTabs("Write in the journal", fyne.KeyJ, tabbed.Write),
			inPlay(s.item("Level up…", view.Command(fyne.KeyL, 0), func() { s.play.LevelUp() })),
			inPlay(s.item("Edit the character…", view.Command(fyne.KeyE, 0), func() { s.play.Edit() })),
			inPlay(s.item("Correct a mistake…", nil, func() { s.play.Panel().AskCorrection() })),
			inPlay(&fyne.MenuItem{Label: "More for the character", ChildMenu: fyne.NewMenu("",
				inPlay(s.item("Portrait…", nil, func() { ui.AskPortrait(s.hero()) })),
				inPlay(s.item("Pay or receive coins…", nil, func() { s.play.Panel().AskCoins() })),
				inPlay(s.item("Gain experience…", nil, func() { s.play.Panel().AskExperience() })),
				inPlay(s.item("Rest…", nil, func() { s.play.Panel().AskRest() })))}),
			actions, saves, endRound, fighting,
			inPlay(s.item("The character's house rules…", nil, func() { houserules.OfCharacter(ui, s.hero()) })),
			inPlay(s.copyItem("Copy as text", export.Subject.Text)),
			inPlay(s.copyItem("Copy as Markdown", export.Subject.Markdown)),
			s.item("Find", view.Command(fyne.KeyF, 0), s.find),
			s.item(findAnythingLabel, view.Command(fyne.KeyK, 0), s.findAnything)),
		fyne.NewMenu("View", slices.Concat([]*fyne.MenuItem{
			s.item("Roster", view.Command(fyne.Key1, 0), s.ShowRoster), toPlay, s.item("Table", view.Command(fyne.Key3, 0), s.ShowTable),
			s.item("Solo", view.Command(fyne.Key4, 0), s.showSolo), s.item("Rules", view.Command(fyne.Key5, 0), s.showRules), line(),
			s.windowItem("Next move", view.Command(fyne.KeyG, 0), s.focusHome), onTabs("Next tab", fyne.KeyT, tabbed.NextTab), line(),
		}, s.ordealItems(m), []*fyne.MenuItem{line()}, s.themeItems(m), []*fyne.MenuItem{line()}, s.textSizeItems(m))...),
		fyne.NewMenu("Help",
			s.item("Keyboard shortcuts", view.Command(fyne.KeyK, fyne.KeyModifierShift), s.showShortcuts),
			s.item("Show the log", nil, s.showLog),
			// On macOS an item named just About takes the place of the system's own, and loses it when a menu next changes.
			s.item("About Unbowed", nil, s.showAbout)))
	ui.Window.SetMainMenu(m.bar)
	return m
}

// redoShortcut is Ctrl+Y on Windows, and Shift with Undo's keys elsewhere.
func redoShortcut() fyne.Shortcut {
	if view.Keyboard == "windows" {
		return &fyne.ShortcutRedo{}
	}
	return view.Command(fyne.KeyZ, fyne.KeyModifierShift)
}

// quitItems leaves macOS its own Quit, in the application menu.
func (s *shell) quitItems() []*fyne.MenuItem {
	quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Shortcut: view.Command(fyne.KeyQ, 0), Action: s.quit}
	switch view.Keyboard {
	case "darwin":
		return nil
	case "windows":
		quit.Label, quit.Shortcut = "Exit", nil
	}
	return []*fyne.MenuItem{fyne.NewMenuItemSeparator(), quit}
}

// storied is a screen that shows a character or a campaign, or nil for neither.
type storied interface{ Story() session.Story }

// undoable is a screen with steps of its own.
type undoable interface {
	Undo()
	Redo()
}

// travel gives undo or redo to a field of text being typed in, and otherwise to the screen.
func (s *shell) travel(shortcut fyne.Shortcut, way session.Direction) {
	surface := s.ui.Window.Canvas()
	covered := surface.Overlays().Top() != nil
	if field, typing := surface.Focused().(*widgets.Entry); typing && (covered || field.HasTyping()) {
		field.TypedShortcut(shortcut)
		return
	}
	// Redo's key is Y or Z, by the system.
	if covered || widgets.Repeats(fyne.KeyZ) || widgets.Repeats(fyne.KeyY) {
		return
	}
	switch open := s.current.(type) {
	case storied:
		if open.Story() != nil {
			s.ui.Cross(open.Story(), way)
		}
	case undoable:
		if way == session.Back {
			open.Undo()
		} else {
			open.Redo()
		}
	}
}

func (s *shell) themeItems(m *menus) (items []*fyne.MenuItem) {
	for _, theme := range []widgets.Option[store.Theme]{
		{Value: store.Dark, Label: "Dark theme"}, {Value: store.Light, Label: "Light theme"}, {Value: store.SystemTheme, Label: "Follow the system"},
	} {
		item := s.setting(theme.Label, func(settings *store.Settings) { settings.Theme = theme.Value })
		m.follow(&item.Checked, func() bool { return s.ui.Settings.Theme == theme.Value })
		items = append(items, item)
	}
	return items
}

func (s *shell) setting(label string, change func(*store.Settings)) *fyne.MenuItem {
	return fyne.NewMenuItem(label, func() {
		s.ui.Configure(change)
		s.applyTheme(s.ui.Settings)
		s.menus.update()
	})
}

func (s *shell) chooseSheetsFolder() {
	s.ui.ChooseFolder("Folder for sheets", "Save sheets here", func(folder string) {
		s.ui.Configure(func(settings *store.Settings) { settings.Sheets = folder })
		s.current.Enter()
		s.ui.Tell("Print now saves into " + folder)
	})
}
