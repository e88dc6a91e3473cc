package lineage

import (
	"slices"
	"time"

	"unbowed/rules/record"
)

// Restored is the lineage of an earlier version that takes a file's place. It goes on as a new copy, so that what the
// old one did later is news to it when another copy brings that back, and not something that it has taken away.
func (l Lineage) Restored(r record.Record, saved time.Time) Lineage {
	old := l.All(r, saved)[l.Copy]
	return Lineage{Copy: NewCopyID(), Shares: append(slices.Clip(l.Shares), old)}
}

// RolledBack reports that either copy was put back to an earlier version without becoming a new copy, as a system's own
// backups do it. Its shares then say nothing about what the two have in common. Steps are those that ours has heard of.
func (l Lineage) RolledBack(r record.Record, steps map[string]bool, theirs Shares) bool {
	ours, known := theirs[l.Copy]
	if known && !steps[ours.Step] && ours.Step != "" && (r.Written < ours.Line || hasEntry(r, ours.Line)) {
		return true
	}
	for id, our := range l.Taken(r) {
		if their := theirs[id]; their.At.After(our.At) && their.Written > 0 && their.Written < our.Written {
			return true
		}
	}
	return false
}
