package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/play"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const pageLength = 30

type journalLine struct {
	title, detail *widgets.Text
	edit          *widgets.Button
}

// newJournal is the campaign's and the members' entries in one order, newest first.
func (s *Screen) newJournal() fyne.CanvasObject {
	shown := pageLength
	lines := widgets.NewRepeat(widgets.Column(10), func(int) (journalLine, fyne.CanvasObject) {
		l := journalLine{widgets.NewText("", widgets.Caption).Lines(3), small("").Lines(10), widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit this note", nil)}
		return l, widgets.TopRow(0, widgets.Grow(widgets.Column(0, l.title, l.detail)), l.edit)
	})
	older := widgets.NewButton("Older entries", func() {
		shown += pageLength
		s.Changed()
	})
	field := widgets.NewNotesEntry("Write a note for the campaign", 1)
	field.OnEnter = func() {
		err := s.table().Jot(field.Text)
		if s.desk.Refuse(err); err == nil {
			field.Set("")
		}
	}
	s.halfNote = field
	s.onShow(func() {
		var page []campaign.News
		for news := range campaign.Timeline(s.table().Journals()) {
			if page = append(page, news); len(page) > shown {
				break
			}
		}
		widgets.Reveal(len(page) > shown, older)
		for i, line := range lines.Take(min(len(page), shown)) {
			s.showNews(line, page[i])
		}
	})
	return widgets.Column(8, widgets.Grow(scrolled(widgets.Column(widgets.Gap, lines.View, older))), widgets.Inset(field))
}

func (s *Screen) showNews(line journalLine, news campaign.News) {
	title, detail := widgets.Caption.In(play.ToneInk(news.Tone)), widgets.Small
	if news.Tone == journal.Note {
		news.Title, title, detail = "Note", widgets.Small, widgets.Quoted
	}
	line.title.Set(words.OneLine(headline(s.table(), news)))
	line.title.Restyle(title)
	line.detail.Say(words.Visible(news.Detail))
	line.detail.Restyle(detail)
	widgets.Reveal(news.Tone == journal.Note && news.Of == "", line.edit)
	line.edit.OnTapped = func() { s.desk.EditNote(s.table(), news.Entry) }
}

// Finish keeps half a note before the window closes.
func (s *Screen) Finish() {
	if s.table() != nil {
		// A blank one is refused, and is no loss.
		_ = s.table().Jot(s.halfNote.Text)
	}
}
