package format

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/record"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func longCampaign(t *testing.T) Campaign {
	c, err := NewCampaign("The long road", "")
	succeed(t, err)
	for i := range 2*runLength + 20 {
		succeed(t, c.Book.Jot(fmt.Sprint("Note ", i), time.Now()))
	}
	return c
}

// afterHeader leaves out the time of the save.
func afterHeader(t *testing.T, c Campaign) string {
	t.Helper()
	data, err := c.Encode(nil)
	succeed(t, err)
	return string(data[bytes.Index(data, []byte(`"state"`)):])
}

func TestASaveThatReusesTextWritesWhatAFreshOneWould(t *testing.T) {
	c, random := longCampaign(t), rand.New(rand.NewPCG(1, 2))
	anyNote := func() int { return c.Book.Journal[1+random.IntN(len(c.Book.Journal)-1)].Number }
	changes := []func(){
		func() {
			next := c.Book.State
			next.Days++
			c.Book.Become(next, []journal.Entry{journal.New(journal.StoryKind, journal.Valor, "A day")}, "a day", Stamp())
		},
		func() {
			next := c.Book.State
			next.Name += "!"
			c.Book.Amend(next)
		},
		// There may be no such step or note, which changes nothing.
		func() { _, _ = c.Book.UndoStep() },
		func() { _, _ = c.Book.RedoStep() },
		func() { _ = c.Book.EditNote(anyNote(), fmt.Sprint("Edited ", random.Int()), Stamp()) },
		func() { _ = c.Book.DeleteNote(anyNote(), Stamp()) },
		func() {
			data, err := c.Encode(nil)
			succeed(t, err)
			succeed(t, c.Decode(data))
		},
	}
	for turn := range 120 {
		changes[random.IntN(len(changes))]()
		fresh := c
		fresh.memo = nil
		if afterHeader(t, c) != afterHeader(t, fresh) {
			t.Fatalf("the two differ after change %d", turn)
		}
	}
}

func TestAJournalIsReusedOnlyFromAFileLaidOutAsOurs(t *testing.T) {
	c := longCampaign(t)
	ours, err := c.Encode(nil)
	succeed(t, err)
	indented := jsontext.Value(bytes.Clone(ours))
	succeed(t, indented.Indent(jsontext.WithIndent("  ")))
	for name, file := range map[string]struct {
		text   []byte
		reused bool
	}{
		"ours": {ours, true}, "indented": {indented, false}, "with CRLF": {bytes.ReplaceAll(ours, []byte("\n"), []byte("\r\n")), false},
		"two to a line": {bytes.Replace(ours, []byte("},\n    {\"n\":9,"), []byte("},{\"n\":9,"), 1), false},
	} {
		var read Campaign
		succeed(t, read.Decode(file.text))
		if reused := len(read.memo.runs) > 0; reused != file.reused || afterHeader(t, read) != afterHeader(t, c) {
			t.Errorf("%s: reused is %v, or the save differs", name, reused)
		}
	}
}

func TestANewStepIsCheckedThoughTheOldAreNotAgain(t *testing.T) {
	c := longCampaign(t)
	c.Book.Become(c.Book.State, nil, "sound", Stamp())
	afterHeader(t, c)
	broken := c.Book.State
	broken.Name = ""
	c.Book.Undo = append(c.Book.Undo, record.StepOf[campaign.State]{State: &broken})
	if _, err := c.Encode(nil); err == nil || !strings.Contains(err.Error(), "in undo or redo") {
		t.Errorf("got %v", err)
	}
}
