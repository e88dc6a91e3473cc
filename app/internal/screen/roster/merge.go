package roster

import (
	"fmt"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/view"
	"unbowed/rules/words"
)

// askToMerge asks in turn about the characters that changed both here and in the import, from the one at an index.
// Each is compared afresh, since an earlier answer may have changed it. What is left to say or to ask comes after the last.
func (s *Screen) askToMerge(all []exchange.Incoming, index int, t importResult) {
	if index == len(all) {
		s.report(t)
		return
	}
	name := short(all[index].Record.State.Name)
	next := func(news string) {
		t.news = append(t.news, news)
		s.ui.Soon(func() { s.askToMerge(all, index+1, t) })
	}
	s.ui.PrepareMerge(all[index].Ours, all[index].Document, func(merger *view.Merger, in exchange.Incoming) {
		if in.Merge.IsEmpty() {
			next(name + " already has all that another of the copies has.")
			return
		}
		title := name + " has come back changed" + words.When(len(all) > 1, fmt.Sprintf(" (%d of %d)", index+1, len(all)))
		dialog := s.ui.Ask(merger.Form(title, "Imported", func() { next(name + " is merged.") }))
		dialog.Also("Keep both", func() string {
			library := s.ui.Library
			view.Fetch(s.ui, func() (format.Document, error) { return library.AddIncoming(in) }, func(doc format.Document) {
				next(short(doc.Record.State.Name) + " is in the roster.")
			})
			return ""
		})
		dialog.Also("Update instead…", func() string {
			t.clashes = append(t.clashes, in)
			s.ui.Soon(func() { s.askToMerge(all, index+1, t) })
			return ""
		})
		if index+1 < len(all) {
			dialog.Also("Skip", func() string {
				next(name + " is left as before.")
				return ""
			})
		}
	})
}
