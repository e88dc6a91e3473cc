package journal

import (
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// NewForTable is the GM's journal. Its field has a switch for who will read the line, and each line can be shared or hidden.
func NewForTable(ui *view.UI, placeholder string) *Panel {
	const switchWidth = 146
	readers := widgets.NewTabs(nil,
		widgets.Option[session.Readers]{Value: session.GMOnly, Label: "GM only"},
		widgets.Option[session.Readers]{Value: session.Everyone, Label: "Everyone"})
	j := New(ui, NewestFirst, placeholder, widgets.Wide(switchWidth, readers.View))
	j.readers, j.draft = readers, ui.KeepField(j.field, readers.View)
	return j
}

// table is the campaign whose GM reads this journal, or nil on any other screen.
func (j *Panel) table() *session.Campaign {
	if j.readers == nil {
		return nil
	}
	table, _ := j.story.(*session.Campaign)
	return table
}

// readersButtons share a line or hide it. Their icons show how it stands now, and one is seen at a time.
type readersButtons struct{ share, hide *widgets.Button }

func (j *Panel) newReadersButtons(line *pageLine) readersButtons {
	set := func(readers session.Readers) func() {
		return func() { j.ui.Refuse(j.table().SetReaders(line.Line, readers)) }
	}
	b := readersButtons{
		share: widgets.NewIconButton(theme.VisibilityOffIcon(), "Share with the players", set(session.Everyone)),
		hide:  widgets.NewIconButton(theme.VisibilityIcon(), "Hide from the players", set(session.GMOnly)),
	}
	b.share.Tint(widgets.Spirit)
	return b
}

func (b readersButtons) show(line session.Line, atTable bool) {
	widgets.Reveal(atTable && line.Secret, b.share)
	widgets.Reveal(atTable && !line.Secret, b.hide)
}
