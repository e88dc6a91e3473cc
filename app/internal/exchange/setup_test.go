package exchange

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s is %+v, want %+v", what, got, want)
	}
}

// newHero is a Human Paladin 1 with 10 hit points and 100 gold.
func newHero(t *testing.T) *format.Document {
	draft := creation.New()
	draft.Name, draft.Race, draft.Class = "Ann", "human", "paladin"
	draft.Skip(creation.Fortune)
	check(t, draft.RollRest(rulesfile.Standard(), nil, dice.Seeded(1)))
	doc, err := format.NewDocument(rulesfile.Standard(), draft)
	check(t, err)
	doc.Record.State.Coins = kit.Coins{Gold: 100}
	return &doc
}

func play(t *testing.T, doc *format.Document, actions ...action.Action) {
	t.Helper()
	for _, a := range actions {
		check(t, actiontest.Do(&doc.Record, doc.Rules, a, dice.Seeded(uint64(doc.Record.Written)), format.Stamp()))
	}
}

func saved(t *testing.T, doc format.Document) []byte {
	t.Helper()
	data, err := doc.Encode(nil)
	check(t, err)
	return data
}

func opened(t *testing.T, data []byte) *format.Document {
	t.Helper()
	var doc format.Document
	check(t, doc.Decode(data))
	return &doc
}

func exported(t *testing.T, doc *format.Document) []byte { return saved(t, doc.ForOthers()) }

// printed is what a sheet with default options carries.
func printed(t *testing.T, doc *format.Document) []byte {
	attachment, err := doc.Attachment(false)
	check(t, err)
	return attachment.Data
}

// parted gives a character, and the copy of someone who imported its sheet.
func parted(t *testing.T, before ...action.Action) (table, home *format.Document) {
	table = newHero(t)
	play(t, table, before...)
	return table, opened(t, printed(t, table))
}

// merged takes every default, and gives what was on offer.
func merged(t *testing.T, ours *format.Document, theirs []byte) Incoming {
	t.Helper()
	in := Compare(*ours, *opened(t, theirs))
	check(t, MergeFrom(ours, in.Document, nil))
	return in
}

func asked(in Incoming) (fields []string) {
	for _, clash := range in.Merge.Clashes {
		fields = append(fields, clash.Field)
	}
	return fields
}

func gain(name string, quantity int) action.Action {
	return action.AddItems{Items: kit.Items{{Name: name, Quantity: quantity}}}
}

func lose(id kit.ID) action.Action {
	return action.RemoveRow{Pin: character.Pin{Kind: character.ItemRow, ID: id}}
}

func gold(n int) kit.Coins { return kit.Coins{Gold: n} }

func gear(doc *format.Document) string { return doc.Record.State.Items.Describe() }

func inJournal(doc *format.Document, text string) bool {
	return slices.ContainsFunc(doc.Record.Journal, func(entry journal.Entry) bool { return strings.Contains(entry.Detail, text) })
}
