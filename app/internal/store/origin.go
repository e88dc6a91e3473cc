package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"
)

const keptRevisions = 50

// Origin is a file in one exact state.
type Origin struct {
	Path string
	// revisions lists the ids of the file's writes, newest last.
	revisions []string
	// sum also catches an edit by hand, which leaves the revision as it was.
	sum string
	// rescue holds the changes that the file could not take, if any, and rescueSum is its checksum.
	rescue, rescueSum string
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Same reports that two origins are the very same bytes.
func (o Origin) Same(other Origin) bool { return o.sum == other.sum }

// OnDisk reports that the file is still in this state, which is far quicker to tell than to open it.
func (o Origin) OnDisk() bool {
	data, err := readFile(o.Path)
	return err == nil && checksum(data) == o.sum
}

// Rescued reports that the latest changes are in a rescue copy, and not yet in the file.
func (o Origin) Rescued() bool { return o.rescue != "" }

// DescendsFrom reports that a file was written on top of an earlier one.
func (o Origin) DescendsFrom(earlier Origin) bool { return descends(o.revisions, earlier.revisions) }

func descends(later, earlier []string) bool {
	return len(earlier) == 0 || slices.Contains(later, earlier[len(earlier)-1])
}

// nextRevisions adds one, which starts with a mark for this computer. Past the latest few, only the last
// of each computer stays, so that each can tell its own work however often the file was saved elsewhere.
func (l Library) nextRevisions(revisions []string) []string {
	const markLength, idLength = 6, 8
	next := []string{checksum([]byte(hostname() + l.State))[:markLength] + "-" + uuid.NewString()[:idLength]}
	seen := map[string]bool{next[0][:markLength]: true}
	for _, revision := range slices.Backward(revisions) {
		mark, _, marked := strings.Cut(revision, "-")
		if len(next) < keptRevisions || (marked && !seen[mark] && len(next) < 2*keptRevisions) {
			next = append(next, revision)
		}
		seen[mark] = true
	}
	slices.Reverse(next)
	return next
}

var hostname = sync.OnceValue(func() string {
	// Without a name, the state folder alone tells computers apart.
	name, _ := os.Hostname()
	return name
})

// envelopeOf reads the header of a character or a campaign. One that is damaged has the zero one.
func envelopeOf(data []byte) envelope {
	header, _ := section(bytes.NewReader(data), "header")
	return parseEnvelope(header)
}

func envelopeAt(path string) envelope { return parseEnvelope(sectionAt(path, "header")) }

func parseEnvelope(header []byte) (e envelope) {
	if json.Unmarshal(header, &e) != nil {
		return envelope{}
	}
	return e
}

// sectionAt reads a file as far as one of its keys, and gives nothing if it cannot.
func sectionAt(path, name string) json.RawMessage {
	if checkFile(path) != nil {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	// Nothing was written, so closing has nothing to report.
	defer func() { _ = f.Close() }()
	value, _ := section(f, name)
	return value
}
