package store

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/portrait"
	"unbowed/assets"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/notebook"
	"unbowed/rules/record"
)

func icon(t *testing.T) []byte {
	jpeg, err := portrait.Make(assets.Icon)
	check(t, err)
	return jpeg
}

func TestAPortraitIsHeldOnceAndOnlyWhileUndoCouldBringItBack(t *testing.T) {
	l, jpeg := emptyLibrary(t), icon(t)
	doc := added(t, l, "Ann")
	copies := func() int {
		save(t, l, &doc)
		return strings.Count(contents(t, doc.Origin.Path), `"/9j/`)
	}
	play(t, &doc, doc.AddPortrait(jpeg))
	play(t, &doc, action.Damage{Amount: 1})
	play(t, &doc, action.SetPortrait{})
	if copies() != 1 || doc.Portrait() != nil {
		t.Fatalf("after removing it, the file has %d copies", copies())
	}
	again := opened(t, doc.Origin.Path)
	if _, err := again.Record.UndoStep(); err != nil || !bytes.Equal(again.Portrait(), jpeg) {
		t.Errorf("undo does not bring it back (%v)", err)
	}
	for range record.KeptSteps {
		play(t, &doc, action.SetNotes{})
	}
	if copies() != 0 {
		t.Error("it outlives the last step that names it")
	}
}

func TestAThumbnailNeedsNothingAfterThePortraits(t *testing.T) {
	l, jpeg := emptyLibrary(t), icon(t)
	doc := added(t, l, "Ann")
	play(t, &doc, doc.AddPortrait(jpeg))
	save(t, l, &doc)
	check(t, os.Truncate(doc.Origin.Path, int64(strings.Index(contents(t, doc.Origin.Path), `"journal"`))))
	if !bytes.Equal(l.List().Entries[0].Thumbnail(), jpeg) {
		t.Error("there is no thumbnail")
	}
}

func TestAnUpdateKeepsWhatTheImportLacksAndIsOneStep(t *testing.T) {
	l := emptyLibrary(t)
	ours := added(t, l, "Ann")
	play(t, &ours, action.SetPrivateOrientation{Private: true})
	theirs := ours
	theirs.Record.Journal = slices.Clone(ours.Record.Journal)
	play(t, &theirs, action.Damage{Amount: 3})
	play(t, &theirs, action.SetGear{Gear: "Rope"})
	carried, err := theirs.Attachment(false)
	check(t, err)
	check(t, ours.Record.AddNote("Mine alone", format.Stamp()))
	play(t, &ours, ours.AddPortrait(icon(t)))
	save(t, l, &ours)

	arrivals, err := examine(l, put(t, filepath.Join(t.TempDir(), carried.Name), string(carried.Data)))
	check(t, err)
	in, want := arrivals[0], []string{"State: Unhurt → Wounded", "Hit points: 10/10 → 7/10", "Gear: gains Rope"}
	if in.Ours != ours.Origin.Path || !slices.Equal(in.Differences, want) {
		t.Fatalf("it is matched with %q, and differs by %q", in.Ours, in.Differences)
	}
	lines := len(ours.Record.Journal)
	check(t, exchange.UpdateFrom(&ours, in.Document))
	if c := ours.Record.State; c.HitPoints != 7 || c.Orientation != "bisexual" || ours.Portrait() == nil || len(ours.Record.Journal) != lines+1 {
		t.Errorf("the update gives %+v", ours.Record)
	}
	if left := exchange.Compare(ours, in.Document).Differences; left != nil {
		t.Errorf("it still differs by %q", left)
	}
	_, err = ours.Record.UndoStep()
	check(t, err)
	if c := ours.Record.State; c.HitPoints != 10 || len(c.Items) > 0 || len(ours.Record.Journal) != lines {
		t.Errorf("one undo leaves %+v", c)
	}
}

func TestAnArrivalIsNewTheSameOrKeptBeside(t *testing.T) {
	ours, theirs := emptyLibrary(t), emptyLibrary(t)
	doc := added(t, theirs, "Ann")
	play(t, &doc, action.SetPrivateOrientation{Private: true})
	examined := func(l Library) exchange.Incoming {
		arrivals, err := examine(l, exported(t, theirs, doc))
		check(t, err)
		return arrivals[0]
	}
	_, err := ours.AddIncoming(examined(ours))
	check(t, err)
	save(t, theirs, &doc)
	for _, l := range []Library{ours, theirs} {
		if in := examined(l); in.Ours == "" || in.Differences != nil {
			t.Errorf("the same copy is matched with %q, and differs by %q", in.Ours, in.Differences)
		}
	}
	play(t, &doc, action.Damage{Amount: 1})
	second, err := ours.AddIncoming(examined(ours))
	check(t, err)
	if got := names(ours.List()); got != "Ann, Ann (imported)" || second.ID == doc.ID {
		t.Errorf("the library has %s", got)
	}
	_, err = examine(ours, edited(t, `"str": 16`, `"str": 0`))
	wantError(t, err, "cannot import")
}

func TestAnUpdateKeepsPrivateNotesAndTheCropOfAPortraitThatStays(t *testing.T) {
	ours := added(t, emptyLibrary(t), "Ann")
	theirs := ours
	oath, debt := notebook.Page{ID: "oath", Title: "Oath", Text: "I broke it.", Private: true}, notebook.Page{ID: "debt", Title: "Debt", Text: "Forty gold.", Private: true}
	// A namesake of a private page is another page.
	ford := notebook.Page{ID: "ford", Title: "Oath", Text: "The ford is too deep."}
	theirs.Record.State.Notebook = notebook.Pages{ford, {ID: "debt", Title: "Debt", Text: "From before it was hidden."}}
	ours.Record.State.Notebook = notebook.Pages{oath, debt}
	play(t, &ours, ours.AddPortrait(icon(t)))
	play(t, &ours, action.SetCrop{Crop: character.Crop{Zoom: 50}})
	check(t, exchange.UpdateFrom(&ours, theirs))
	if c := ours.Record.State; !slices.Equal(c.Notebook, notebook.Pages{oath, ford, debt}) || c.Crop.Zoom != 50 {
		t.Errorf("the update leaves the notes %+v and the crop %+v", c.Notebook, c.Crop)
	}
}
