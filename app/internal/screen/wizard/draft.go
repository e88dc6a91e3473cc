package wizard

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/google/uuid"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/creation"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// draft is the character in the making, kept on disk after every change.
type draft struct {
	store.Draft
	rs    *ruleset.Ruleset
	build creation.Build
	// id is the one that the character will have, so that the arms shown are those that it gets.
	id uuid.UUID

	library         store.Library
	writer          *session.Writer
	changed         func()
	earlier, undone []store.Draft
	// typing names the field whose keys make one step between them.
	typing  string
	refused map[*widgets.Entry]refused
}

func blankDraft() store.Draft {
	choices := creation.New()
	choices.Outfitted = true
	return store.Draft{At: creation.Identity, Reached: creation.Identity, Choices: choices}
}

func loadDraft(ui *view.UI, rs *ruleset.Ruleset, changed func()) *draft {
	w := &draft{Draft: blankDraft(), rs: rs, id: uuid.New(), library: ui.Library, writer: ui.Session.NewWriter(), changed: changed}
	w.refused = make(map[*widgets.Entry]refused)
	kept, err := ui.Library.LoadDraft(rs)
	if err == nil && kept != nil {
		w.Draft = *kept
		w.rs, err = kept.RulesOr(rs)
	}
	if err != nil {
		w.rs = rs
		ui.Warn(err)
	}
	w.rebuild()
	return w
}

func (w *draft) rebuild() {
	w.build = creation.Preview(w.rs, w.Choices)
	w.At = creation.Steps()[min(w.At.Index(), w.build.FirstUnfinished().Index())]
	for !w.At.On(w.rs) {
		w.At = creation.Steps()[w.At.Index()+1]
	}
	w.At = w.pageOf(w.At)
}

func (w *draft) blank() bool { return reflect.DeepEqual(w.Choices.Clone(), blankDraft().Choices) }

// Unfinished describes the draft, or is empty if there is none.
func (w *draft) Unfinished() string {
	if w.blank() {
		return ""
	}
	name := cmp.Or(words.Shorten(w.Choices.Name, 60), "A new character")
	return fmt.Sprintf("%s is waiting at step %d, %s.", name, slices.Index(w.paged(), w.At)+1, w.build.Title(w.At))
}

func (w *draft) become(next store.Draft) {
	next.Rules, next.For, next.Set = w.rs.ID(), w.For, w.Set
	w.Draft = next
	w.rebuild()
	if w.At.Index() > w.Reached.Index() {
		w.Reached = w.At
	}
	kept := new(w.Draft)
	if w.blank() {
		kept = nil
	}
	w.writer.Write(func() error { return w.library.SaveDraft(kept) })
	w.changed()
}

// step moves to a new draft in a way that Undo can take back.
func (w *draft) step(field string, next store.Draft) {
	if field == "" || field != w.typing {
		w.earlier = append(w.earlier[max(0, len(w.earlier)+1-record.KeptSteps):], w.Draft)
	}
	w.undone, w.typing = nil, field
	w.become(next)
}

// try changes a copy of the choices, which stands only if the rules allow it.
func (w *draft) try(field string, change func(*creation.Draft) error) error {
	next := w.Draft
	next.Choices = next.Choices.Clone()
	if err := change(&next.Choices); err != nil {
		return err
	}
	if err := next.Choices.Validate(w.rs); err != nil {
		return err
	}
	w.step(field, next)
	return nil
}

func (w *draft) open(step creation.Step) {
	next := w.Draft
	next.At, w.typing = step, ""
	clear(w.refused)
	w.become(next)
}

// Undo takes back the latest choice or roll.
func (w *draft) Undo() { w.move(&w.earlier, &w.undone) }

// Redo brings it back.
func (w *draft) Redo() { w.move(&w.undone, &w.earlier) }

func (w *draft) move(from, to *[]store.Draft) {
	if last := len(*from) - 1; last >= 0 {
		next := (*from)[last]
		*from, *to, w.typing = (*from)[:last], append(*to, w.Draft), ""
		w.become(next)
	}
}

// done reports a step that needs nothing and that the player has seen.
func (w *draft) done(step creation.Step) bool {
	return w.build.Steps[step].Done() && w.build.Steps[w.pageOf(step)].Done() && w.pageOf(step).Index() <= w.Reached.Index()
}

// obstacle says why a step cannot be opened yet.
func (w *draft) obstacle(step creation.Step) string {
	if err := w.holdUp(); err != nil && step.Index() > w.At.Index() {
		return view.Problem(err)
	}
	first := w.build.FirstUnfinished()
	if step.Index() <= first.Index() {
		return ""
	}
	return fmt.Sprintf("First finish %s: %s.", strings.ToLower(w.build.Title(first)), w.build.Steps[first].Missing)
}
