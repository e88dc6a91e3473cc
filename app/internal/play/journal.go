package play

import (
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// pageLength keeps a tap as quick with years of journal as with none.
const pageLength = 30

// journalPanel lists the journal, newest first, over a field for notes and dice.
type journalPanel struct {
	screen       *Screen
	view         fyne.CanvasObject
	scroller     *widgets.Scroller
	lines        *widgets.Repeat[*journalLine]
	newer, older *widgets.Button
	field        *widgets.Entry
	ownDice      *widgets.Check
	halfNotes    map[*desk.Character]string
	// skipped counts the newer entries above this page.
	skipped int
	// reach counts the entries on this page and older, as last shown.
	reach int
}

type journalLine struct {
	entry               journal.Entry
	title, when, detail *widgets.Text
	edit                *widgets.Button
}

func (s *Screen) newJournal() *journalPanel {
	j := &journalPanel{screen: s, halfNotes: make(map[*desk.Character]string), field: widgets.NewNotesEntry("Write a note, or roll 2d6+1", 2)}
	j.lines = widgets.NewRepeat(widgets.Column(widgets.Gap), j.newLine)
	j.newer = widgets.NewButton("Newer entries", func() { j.turn(-pageLength) })
	j.older = widgets.NewButton("Older entries", func() { j.turn(pageLength) })
	j.scroller = widgets.NewScroller(widgets.CardMargin, widgets.Column(widgets.Gap, j.newer, j.lines.View, j.older))
	j.field.OnEnter = j.submit
	j.ownDice = widgets.NewCheck("I roll my own dice", func(own bool) {
		s.desk.Configure(func(settings *store.Settings) { settings.OwnDice = own })
	})
	j.ownDice.Label.Restyle(widgets.Small)
	odds := widgets.NewButton("Odds", func() { s.askOdds(j.field.Text) }).As(widgets.Quiet)
	odds.Hint("Chart the chances of any dice.")
	add := widgets.NewButton("Add", j.submit)
	add.Hint("Enter adds it. Shift+Enter starts a new line.")
	j.view = widgets.Column(8, widgets.Grow(j.scroller.View),
		widgets.Inset(widgets.Column(widgets.SmallGap, j.field, widgets.Row(2, widgets.Grow(j.ownDice.View), odds, add))))
	s.onShow(j.show)
	s.takes = append(s.takes, func(was *desk.Character) {
		j.skipped = 0
		j.swapHalfNote(was, s.hero)
	})
	s.steps = append(s.steps, func(character.Character, action.Action) {
		if j.scroller.ToTop(); j.skipped > 0 {
			j.turn(-j.skipped)
		}
	})
	return j
}

func (j *journalPanel) newLine(int) (*journalLine, fyne.CanvasObject) {
	l := &journalLine{title: widgets.NewText("", widgets.Caption).Lines(3), when: caption(""), detail: small("").Lines(14)}
	l.edit = widgets.NewIconButton(theme.DocumentCreateIcon(), "Edit this note", func() { j.screen.desk.EditNote(j.screen.hero, l.entry) })
	return l, widgets.Column(0, widgets.TopRow(widgets.SmallGap, widgets.Grow(l.title), l.when), widgets.TopRow(0, widgets.Grow(l.detail), l.edit))
}

func (j *journalPanel) turn(by int) {
	j.skipped += by
	j.show()
	j.scroller.ToTop()
	j.screen.desk.Settle()
}

func (j *journalPanel) show() {
	entries := j.screen.hero.Record.Journal
	j.skipped = max(0, min(j.skipped, len(entries)-1))
	entries = entries[:len(entries)-j.skipped]
	// A line that keeps its entry need not wrap its words again.
	j.lines.Roll(len(entries) - j.reach)
	j.reach = len(entries)
	now, above := time.Now(), ""
	for i, line := range j.lines.Take(min(pageLength, len(entries))) {
		entry := entries[len(entries)-1-i]
		line.show(entry)
		when := words.Moment(entry.At, now)
		if line.when.Say(""); when != above {
			line.when.Say(when)
		}
		above = when
	}
	widgets.Reveal(j.skipped > 0, j.newer)
	widgets.Reveal(len(entries) > pageLength, j.older)
	j.ownDice.Set(j.screen.desk.Settings.OwnDice)
}

func (l *journalLine) show(entry journal.Entry) {
	l.entry = entry
	title, titleStyle, detailStyle := words.OneLine(entry.Title), widgets.Caption.In(ToneInk(entry.Tone)), widgets.Small
	if entry.Tone == journal.Note {
		title, titleStyle, detailStyle = "Note", widgets.Small, widgets.Quoted
	}
	l.title.Set(title)
	l.title.Restyle(titleStyle)
	l.detail.Say(words.Visible(entry.Detail))
	l.detail.Restyle(detailStyle)
	widgets.Reveal(entry.Tone == journal.Note, l.edit)
}

// submit rolls what reads as dice, and keeps anything else as a note. Refused text stays in the field.
func (j *journalPanel) submit() {
	s, text := j.screen, strings.TrimSpace(j.field.Text)
	expression, err := dice.Parse(strings.TrimPrefix(strings.ToLower(text), "roll "))
	switch {
	case err == nil && expression.HasDice():
		err = s.try(action.Roll{Expression: expression})
	case err == nil || errors.Is(err, dice.ErrNotDice) || !strings.ContainsAny(text, "dD"):
		j.skipped = 0
		err = s.hero.Jot(text)
	}
	if s.desk.Refuse(err); err == nil {
		j.field.Set("")
		j.scroller.ToTop()
	}
}

// swapHalfNote keeps what is typed with the character that it was typed for.
func (j *journalPanel) swapHalfNote(from, to *desk.Character) {
	j.halfNotes[from] = j.field.Text
	j.field.Set(j.halfNotes[to])
}

func (j *journalPanel) keepHalfNotes() {
	j.swapHalfNote(j.screen.hero, nil)
	for hero, text := range j.halfNotes {
		if j.screen.desk.IsOpen(hero) {
			// A blank one is refused, and is no loss.
			_ = hero.Jot(text)
		}
	}
}
