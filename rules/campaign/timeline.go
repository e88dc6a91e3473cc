package campaign

import (
	"iter"
	"maps"
	"slices"
	"time"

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
				if entries := left[id]; len(entries) > 0 && (next.Number == 0 || !entries[len(entries)-1].At.Before(next.At)) {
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

// OneStep reports two neighbouring entries of a timeline that one step wrote.
// Such entries are dated a microsecond apart, or for a lone character alike.
func OneStep(a, b News) bool { return a.At.Sub(b.At).Abs() <= time.Microsecond }
