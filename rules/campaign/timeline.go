package campaign

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"unbowed/rules/journal"
)

// Timeline merges journals, newest first, reading only as far as it is asked.
// The campaign's own is under the empty id.
func Timeline(journals map[MemberID][]journal.Entry) iter.Seq[News] {
	return func(yield func(News) bool) {
		left, ids := maps.Clone(journals), slices.Sorted(maps.Keys(journals))
		for {
			var next News
			for _, id := range ids {
				if entries := left[id]; len(entries) > 0 && (next.Number == 0 || !writtenBefore(entries[len(entries)-1], next.Entry)) {
					next = News{id, entries[len(entries)-1]}
				}
			}
			if next.Number == 0 || !yield(next) {
				return
			}
			left[next.Of] = left[next.Of][:len(left[next.Of])-1]
		}
	}
}

// writtenBefore orders the entries of one step by their places, since they share their time.
func writtenBefore(a, b journal.Entry) bool {
	return cmp.Or(a.At.Compare(b.At), strings.Compare(a.Step, b.Step), a.Place-b.Place) < 0
}
