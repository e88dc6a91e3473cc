package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got the error %v, want one with %q", err, phrase)
		}
	}
}

// emptyLibrary has none of its folders yet.
func emptyLibrary(t *testing.T) Library {
	root := t.TempDir()
	return At(filepath.Join(root, "home"), filepath.Join(root, "locks"))
}

// unsaved is a bisexual Human Paladin 1, who has 10 hit points.
func unsaved(t *testing.T, name string) format.Document {
	t.Helper()
	d := creation.New()
	d.Name, d.Race, d.Class = name, "human", "paladin"
	d.Skip(creation.Fortune)
	check(t, d.RollRest(rulesfile.Standard(), map[creation.Step][]int{creation.Orientation: {7}}, dice.Seeded(1)))
	doc, err := format.NewDocument(rulesfile.Standard(), d)
	check(t, err)
	return doc
}

func added(t *testing.T, l Library, name string) format.Document {
	t.Helper()
	doc, err := l.Add(unsaved(t, name))
	check(t, err)
	return doc
}

func play(t *testing.T, doc *format.Document, a action.Action, faces ...int) {
	t.Helper()
	err := actiontest.Do(&doc.Record, doc.Rules, a, dice.Scripted(faces, dice.ByHand{}), format.Stamp())
	check(t, err)
}

// save gives what the player is told.
func save(t *testing.T, l Library, files ...format.File) []string {
	t.Helper()
	notices, err := l.Commit(files...)
	check(t, err)
	return notices
}

func opened(t *testing.T, path string) format.Document {
	t.Helper()
	doc, err := Read(path)
	check(t, err)
	return doc
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func put(t *testing.T, path, text string) string {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func names(listing Listing) string {
	var all []string
	for _, entry := range listing.Entries {
		all = append(all, entry.Name)
	}
	return strings.Join(all, ", ")
}

// examine is what an import does before it asks anything.
func examine(l Library, path string) ([]exchange.Incoming, error) {
	carried, err := exchange.ReadContents(path)
	if err != nil {
		return nil, err
	}
	return l.Compare(carried.Characters)
}

func decode(data []byte) (doc format.Document, err error) {
	err = doc.Decode(data)
	return doc, err
}

func readCampaign(path string) (c format.Campaign, err error) {
	err = disk.Read(path, &c)
	return c, err
}
