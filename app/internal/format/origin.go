package format

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
)

// Origin is a file in one exact state.
type Origin struct {
	Path string
	// Revisions lists the ids of the file's writes, newest last.
	Revisions []string
	// Sum also catches an edit by hand, which leaves the revision as it was.
	Sum string
	// Rescue holds the changes that the file could not take, if any, and RescueSum is its checksum.
	Rescue, RescueSum string
}

// Checksum is the SHA-256 of some bytes, in hexadecimal.
func Checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Same reports that two origins are the very same bytes.
func (o Origin) Same(other Origin) bool { return o.Sum == other.Sum }

// Rescued reports that the latest changes are in a rescue copy, and not yet in the file.
func (o Origin) Rescued() bool { return o.Rescue != "" }

// DescendsFrom reports that a file was written on top of an earlier one.
func (o Origin) DescendsFrom(earlier Origin) bool { return Descends(o.Revisions, earlier.Revisions) }

// Descends is DescendsFrom for two lists of revisions.
func Descends(later, earlier []string) bool {
	return len(earlier) == 0 || slices.Contains(later, earlier[len(earlier)-1])
}
