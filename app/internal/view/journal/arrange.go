package journal

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/journal"
	"unbowed/widgets"
)

// lineMenu is what can be made of a line of a tale, and done to it.
func (j *Panel) lineMenu(line pageLine) []*fyne.MenuItem {
	items := j.Menu(line.Line)
	tale, is := j.story.(*session.Campaign)
	if !is {
		return items
	}
	if items != nil {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	if line.Tone == journal.Scene {
		items = append(items, fyne.NewMenuItem("Rename the scene…", func() { j.rename(line.Line) }))
	}
	items = append(items, fyne.NewMenuItem("Write a paragraph above…", func() { j.askInsert(tale, line) }))
	if isParagraph(line.Line) && line.Of == nil && !j.searching() {
		items = append(items, j.moveItem(tale, "Move up", line, -1), j.moveItem(tale, "Move down", line, 1))
	}
	remove := func() { j.ui.Refuse(tale.RemoveLines(line.all()...)) }
	return append(items, fyne.NewMenuItem("Remove", remove))
}

// moveItem takes a paragraph past the line above it on the page, or the one below.
func (j *Panel) moveItem(tale *session.Campaign, label string, line pageLine, by int) *fyne.MenuItem {
	past := slices.IndexFunc(j.page, func(other pageLine) bool { return other.depth == line.depth }) + by
	if past < 0 || past >= len(j.page) {
		return &fyne.MenuItem{Label: label, Disabled: true}
	}
	after := j.page[past].deepest + 1
	if by > 0 {
		// Nothing can stand between lines that share a position.
		for past+1 < len(j.page) && j.page[past+1].Position().Compare(j.page[past].Position()) == 0 {
			past++
		}
		after = j.page[past].depth
	}
	return fyne.NewMenuItem(label, func() { j.ui.Refuse(tale.MoveNote(line.Number, tale.Gap(after))) })
}

func (j *Panel) askInsert(tale *session.Campaign, below pageLine) {
	text, gap := widgets.NewNotesEntry("What else happened?", 6), tale.Gap(below.deepest+1)
	dialog := j.ui.Ask(widgets.Form{
		Title: "A paragraph more", About: view.Making(tale, "paragraph", below.At.UnixNano(), below.Number), Width: 560, Confirm: "Write",
		Focus: text, Fields: []fyne.CanvasObject{text}, Submit: func() string { return view.Problem(tale.InsertNote(text.Text, gap)) },
	})
	text.OnEnter = dialog.Confirm.Press
}

func (j *Panel) rename(scene session.Line) {
	if tale, is := j.story.(*session.Campaign); is {
		j.ui.AskName("Rename the scene", "Rename", scene.Title, func(heading string) error { return tale.RenameScene(scene, heading) })
	}
}
