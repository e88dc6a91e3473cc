// Package lineage lets the copies of a character know what they share, apart from undo steps and journals.
//
// A character is the sum of what each of its copies has contributed. A file keeps the latest share that it took in from
// each other copy, and its own share is whatever is left over, so neither playing nor printing has anything to record.
// What two copies have in common is the sum of the earlier of each two shares, however their letters crossed.
package lineage

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"time"

	"unbowed/rules/journal"
	"unbowed/rules/record"
)

// CopyID names one copy of a character, in one library.
type CopyID string

const idLength = 16

// NewCopyID is random.
func NewCopyID() CopyID { return CopyID(strings.ToLower(rand.Text()[:idLength])) }

// Share is all that one copy had contributed at some time.
type Share struct {
	Copy CopyID `json:"copy"`
	// At is by that copy's own clock, and Step is the last that it had taken.
	At   time.Time `json:"at"`
	Step string    `json:"step,omitempty"`
	// Line is the number of the last entry in that copy's journal, and Written the highest that it had used. No undo
	// lowers Written or frees a number, so the two tell a step that was undone from one that was lost with a file.
	Line    int `json:"line,omitempty"`
	Written int `json:"written,omitempty"`
	// Entry is the number of the journal entry of the step that took it in, so that it counts only until that is undone.
	// It is 0 for a share that no undo takes back.
	Entry int   `json:"entry,omitempty"`
	Tally Tally `json:"tally,omitempty"`
}

// Lineage is what a file knows of the other copies. Its shares are never changed in place.
type Lineage struct {
	// Copy is the file's own. One that was handed on has none yet, and is From the copy that made it.
	Copy   CopyID  `json:"copy,omitempty"`
	From   CopyID  `json:"from,omitempty"`
	Shares []Share `json:"shares,omitempty"`
}

// Opened names the copy of a file that does not name its own. Whoever is handed a file has a new one. Any other goes by
// the file's checksum, so that it is the same copy in every sheet that is printed before its first save.
func (l Lineage) Opened(checksum string) Lineage {
	switch {
	case l.Copy != "":
	case l.From != "":
		l.Copy = NewCopyID()
	default:
		l.Copy = CopyID(checksum[:min(idLength, len(checksum))])
	}
	return l
}

// Shares holds one for each copy.
type Shares map[CopyID]Share

// Taken are the shares of the other copies that count in a record now.
func (l Lineage) Taken(r record.Record) Shares {
	taken := make(Shares)
	for _, share := range l.Shares {
		if share.counts(r) {
			taken[share.Copy] = share
		}
	}
	return taken
}

func (s Share) counts(r record.Record) bool { return s.Entry == 0 || hasEntry(r, s.Entry) }

func hasEntry(r record.Record, number int) bool {
	_, has := slices.BinarySearchFunc(r.Journal, number, func(e journal.Entry, n int) int { return cmp.Compare(e.Number, n) })
	return has
}

// All adds the file's own share to those Taken, and leaves what is private out of each.
func (l Lineage) All(r record.Record, at time.Time) Shares {
	all, own := l.Taken(r), make(Tally)
	delete(all, l.Copy)
	own.add(TallyOf(r.Shared().State), 1)
	for id, share := range all {
		share.Tally = share.Tally.without(r.State)
		all[id] = share
		own.add(share.Tally, -1)
	}
	ours := Share{Copy: l.Copy, At: at.UTC(), Step: LastStep(r), Written: r.Written, Tally: own}
	if len(r.Journal) > 0 {
		ours.Line = r.Journal[len(r.Journal)-1].Number
	}
	all[l.Copy] = ours
	return all
}

// LastStep is empty for a record that has taken none.
func LastStep(r record.Record) string {
	if len(r.Undo) > 0 {
		return r.Undo[len(r.Undo)-1].ID
	}
	for _, entry := range slices.Backward(r.Journal) {
		if entry.Step != "" {
			return entry.Step
		}
	}
	return ""
}

// HandedOn is the lineage of an export or a sheet that is made now.
func (l Lineage) HandedOn(r record.Record, now time.Time) Lineage {
	all, handed := l.All(r, now), Lineage{From: l.Copy}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		share := all[id]
		share.Entry = 0
		handed.Shares = append(handed.Shares, share)
	}
	return handed
}

// Common is what we have in common with another copy, or nil. Ours are those Taken, since our own is always the latest.
func Common(own CopyID, ours, theirs Shares) *Base {
	sum := make(Tally)
	for id, their := range theirs {
		our, known := ours[id]
		switch {
		case id == own, known && !their.At.After(our.At):
			sum.add(their.Tally, 1)
		case known:
			sum.add(our.Tally, 1)
		}
	}
	return BaseOf(sum)
}

// mostCopies bounds a lineage, far above real play.
const mostCopies = 64

// With takes in the shares that are newer than ours, by the step that a record has just taken.
func (l Lineage) With(theirs Shares, r record.Record) Lineage {
	taken := l.Taken(r)
	shares := l.needed(r)
	for _, id := range slices.Sorted(maps.Keys(theirs)) {
		share := theirs[id]
		if our, known := taken[id]; id != l.Copy && (!known || share.At.After(our.At)) {
			share.Entry, taken[id] = r.Written, share
			shares = append(shares, share)
		}
	}
	if len(taken) > mostCopies {
		// To forget only some would count their changes again. With nothing in common, the next merge asks.
		return Lineage{Copy: NewCopyID()}
	}
	return Lineage{Copy: l.Copy, Shares: shares}
}

// needed drops the shares that were undone for good, and those replaced too long ago for undo to bring them back.
func (l Lineage) needed(r record.Record) (shares []Share) {
	undoable, settled := make(map[int]bool), make(map[CopyID]bool)
	for _, step := range r.Undo {
		for _, number := range step.Remove {
			undoable[number] = true
		}
	}
	for _, share := range slices.Backward(l.Shares) {
		if share.counts(r) && !settled[share.Copy] {
			shares = append(shares, share)
			settled[share.Copy] = !undoable[share.Entry]
		}
	}
	slices.Reverse(shares)
	return shares
}
