package exchange

import (
	"maps"
	"slices"
	"time"

	"unbowed/app/internal/format"
	"unbowed/app/internal/lineage"
)

// ancestry is how another copy stands to ours.
type ancestry struct {
	// base is what the two have in common, or nil.
	base *lineage.Base
	// shares are what the other copy is made of, for ours to remember.
	shares lineage.Shares
	// afresh has ours forget all that it knew of other copies.
	afresh bool
}

func ancestryOf(d, theirs format.Document) ancestry {
	own, ours, shares := d.Lineage.Copy, d.Lineage.Taken(d.Record), sharesOf(theirs)
	sentByUs := theirs.Lineage.From == own
	if theirs.Lineage.Copy == own || sentByUs && shares[own].Step != "" && !stepsOf(d.Record)[shares[own].Step] {
		return ancestryOfTwin(d, theirs, ours, shares)
	}
	if d.Lineage.RolledBack(d.Record, stepsOf(d.Record), shares) {
		return ancestry{shares: shares, afresh: true}
	}
	if base := lineage.Common(own, ours, shares); base != nil {
		return ancestry{base: base, shares: shares}
	}
	// Files of an earlier release do not say which copy they are, so an earlier one is known by its last step.
	steps := stepsOf(theirs.Record)
	for _, id := range slices.Sorted(maps.Keys(ours)) {
		earlier := ours[id]
		if base := lineage.BaseOf(earlier.Tally); base != nil && len(shares) == 1 && earlier.Step != "" && steps[earlier.Step] {
			shares[id] = lineage.Share{Copy: id, At: earlier.At.Add(time.Nanosecond)}
			return ancestry{base: base, shares: shares}
		}
	}
	return ancestry{base: baseInSteps(d.Record, theirs.Record), shares: shares}
}

// sharesOf are all that a copy is made of.
func sharesOf(d format.Document) lineage.Shares {
	at := d.ChangedAt()
	if d.Saved.After(at) {
		at = d.Saved
	}
	if steps := d.Record.Undo; len(steps) > 0 && steps[len(steps)-1].At.After(at) {
		at = steps[len(steps)-1].At
	}
	of := d.Lineage
	if of.From == "" || len(d.Record.Undo) > 0 {
		return of.All(d.Record, at)
	}
	// Nobody has played it since it was handed on, so it adds only what was edited by hand, which is the same at each reading.
	of = lineage.Lineage{Shares: of.Shares}.Opened(d.Origin.Sum)
	shares := of.All(d.Record, at)
	if len(shares[of.Copy].Tally) == 0 {
		delete(shares, of.Copy)
	}
	return shares
}

// ancestryOfTwin is for a copy that goes by our own id, as a conflicted copy does, or a file that was copied and not exported.
// Each of two twins keeps the other's share under the same second id.
func ancestryOfTwin(d, theirs format.Document, ours, shares lineage.Shares) ancestry {
	own := d.Lineage.Copy
	twin := own + "-twin"
	ourRecord, weKnowThem := ours[twin]
	theirRecord, theyKnowUs := shares[twin]
	their := shares[own]
	delete(shares, own)
	// A record that both have is of some third twin, from before these two parted.
	ofAThird := weKnowThem && theyKnowUs && ourRecord.At.Equal(theirRecord.At)
	if ofAThird || theirs.ID != d.ID || theirs.Lineage.From == "" && !weKnowThem && !theyKnowUs {
		return ancestry{base: baseInSteps(d.Record, theirs.Record), shares: shares}
	}
	their.Copy = twin
	shares[twin] = their
	if theyKnowUs {
		shares[own] = theirRecord
	}
	if base := lineage.Common(own, ours, shares); base != nil && (weKnowThem || theyKnowUs) {
		return ancestry{base: base, shares: shares}
	}
	return ancestry{base: baseInSteps(d.Record, theirs.Record), shares: shares}
}
