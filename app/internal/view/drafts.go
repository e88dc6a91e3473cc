package view

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/widgets"
)

// Editing is the subject of a form for something that exists. It is told by an open character
// or campaign, and by words, ids and numbers: Editing(campaign, "note", id).
func Editing(what ...any) widgets.Subject {
	key := ""
	for _, part := range what {
		switch story := part.(type) {
		case *session.Character:
			part = story.ID
		case *session.Campaign:
			part = story.ID
		}
		key += fmt.Sprintf("%q", fmt.Sprint(part))
	}
	return widgets.Subject{Key: key}
}

// Making is Editing for something new.
func Making(what ...any) widgets.Subject {
	return widgets.Subject{Key: "new" + Editing(what...).Key, New: true}
}

// Acting is Making for a form that pays, harms or rolls. Its words are kept, and its numbers are not.
func Acting(what ...any) widgets.Subject {
	subject := Making(what...)
	subject.WordsOnly = true
	return subject
}

// drafts is all that was entered and not submitted. Each change goes to disk at once, in the background.
type drafts struct {
	kept   map[string]store.Typed
	open   []*watched
	writer *session.Writer

	mu sync.Mutex
	// unwritten is shared with the background, as is the failure of the last write.
	unwritten map[string]*store.Typed
	failure   error
}

// watched is some fields whose draft follows them.
type watched struct {
	subject widgets.Subject
	fields  []fyne.CanvasObject
	// start is what they opened with, and last what they held at the last look.
	start, last widgets.Entered
	// clean needs no draft. It is the start, with any lines that starting afresh has taken out of a list.
	clean widgets.Entered
}

func (w *watched) read() widgets.Entered { return w.subject.Read(w.fields...) }

// begin takes what the fields hold now as their start.
func (w *watched) begin(subject widgets.Subject) {
	w.subject = subject
	w.start = w.read()
	w.clean = w.start
}

func (ui *UI) loadDrafts() {
	kept, err := ui.Library.LoadTyped()
	ui.drafts = &drafts{kept: kept, writer: ui.Session.NewWriter(), unwritten: make(map[string]*store.Typed)}
	if err != nil {
		ui.Warn(err)
	}
}

func (ui *UI) watch(w *watched) {
	widgets.OnInput(ui.Window.Canvas(), ui.KeepTyped)
	w.last = w.read()
	ui.drafts.open = append(ui.drafts.open, w)
}

func (ui *UI) unwatch(w *watched) {
	ui.drafts.open = slices.DeleteFunc(ui.drafts.open, func(other *watched) bool { return other == w })
}

// KeepTyped brings the drafts up to date. The window calls it after each key and press;
// a form need only do so when it changes by itself.
func (ui *UI) KeepTyped() {
	for _, w := range ui.drafts.open {
		now := w.read()
		if maps.Equal(now, w.last) {
			continue
		}
		w.last = now
		if maps.Equal(now, w.clean) {
			ui.DropDraft(w.subject)
		} else {
			ui.drafts.kept[w.subject.Key] = store.Typed{Subject: w.subject.Key, Start: w.start, Entered: now}
			ui.writeDraft(ui.drafts.kept[w.subject.Key])
		}
	}
}

// DropDraft forgets what was entered for a subject.
func (ui *UI) DropDraft(subject widgets.Subject) {
	if _, has := ui.drafts.kept[subject.Key]; has {
		delete(ui.drafts.kept, subject.Key)
		ui.writeDraft(store.Typed{Subject: subject.Key})
	}
}

func (ui *UI) writeDraft(draft store.Typed) {
	d, library := ui.drafts, ui.Library
	d.mu.Lock()
	d.unwritten[draft.Subject] = &draft
	d.mu.Unlock()
	d.writer.Write(func() error { return d.flush(library) })
	ui.showSaving()
}

func (d *drafts) flush(library store.Library) (failure error) {
	d.mu.Lock()
	batch := maps.Clone(d.unwritten)
	d.mu.Unlock()
	for subject, draft := range batch {
		if err := library.SaveTyped(*draft); err != nil {
			failure = err
			delete(batch, subject)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.unwritten, func(subject string, draft *store.Typed) bool { return batch[subject] == draft })
	d.failure = failure
	return failure
}

// Saving reports whether any change to a story, or any draft, is still unwritten, and why if a write failed.
func (ui *UI) Saving(story session.Story) (unwritten bool, failure error) {
	unwritten, failure = story.Saving()
	ui.drafts.mu.Lock()
	defer ui.drafts.mu.Unlock()
	return unwritten || len(ui.drafts.unwritten) > 0, cmp.Or(failure, ui.drafts.failure)
}

// KeptField keeps the draft of a field that stands in no form.
type KeptField struct {
	ui    *UI
	field *widgets.Entry
	// usual is how the switches stand for a subject with no draft.
	usual widgets.Entered
	watched
}

// KeepField takes a field, and any switches that say what becomes of its text. It keeps nothing until it is opened.
func (ui *UI) KeepField(field *widgets.Entry, switches ...fyne.CanvasObject) *KeptField {
	k := &KeptField{ui: ui, field: field, watched: watched{fields: append([]fyne.CanvasObject{field}, switches...)}}
	k.usual = k.read()
	return k
}

// Open shows a subject's draft, or else the text to start from and the switches as they usually are.
// There is a draft for as long as they hold anything else. Opening the open subject changes nothing.
func (k *KeptField) Open(subject widgets.Subject, start string) {
	if subject == k.subject {
		return
	}
	k.ui.unwatch(&k.watched)
	err := subject.Fill(k.usual, k.fields...)
	k.field.Set(start)
	k.begin(subject)
	if err := errors.Join(err, subject.Fill(k.ui.drafts.kept[subject.Key].Entered, k.fields...)); err != nil {
		k.ui.Warn(err)
	}
	k.ui.watch(&k.watched)
}

// Done forgets the draft of a field that goes away once its text is taken.
func (k *KeptField) Done() {
	k.ui.unwatch(&k.watched)
	k.ui.DropDraft(k.subject)
	k.subject = widgets.Subject{}
}
