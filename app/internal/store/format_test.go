package store

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
)

// versionOne was written by the first format. It must never be regenerated.
const versionOne = "testdata/version-1.unbowed"

// edited is a copy of the fixture with the first of some text replaced.
func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	text := contents(t, versionOne)
	if !strings.Contains(text, old) {
		t.Fatalf("the fixture has no %s", old)
	}
	return put(t, filepath.Join(t.TempDir(), "edited.unbowed"), strings.Replace(text, old, replacement, 1))
}

func TestVersionOneOpensWithItsNumbersAndJournal(t *testing.T) {
	doc := opened(t, versionOne)
	s := sheet.Derive(doc.Rules, doc.Record.State)
	got := []int{s.Body.Current, s.Body.Max.Total(), s.Spirit.Max.Total(), s.Character.Valor.Points, s.SurvivalDie, s.Attack.Total()}
	if want := []int{9, 23, 33, 3, 10, -1}; !slices.Equal(got, want) || s.Summary() != "Human Paladin 3" {
		t.Errorf("%s has %v, want %v", s.Summary(), got, want)
	}
	if !slices.ContainsFunc(doc.Record.Journal, func(e journal.Entry) bool { return e.Detail == "The bridge was a trap." }) {
		t.Error("the journal has lost its note")
	}
}

func TestVersionOneResumesAtItsFailedSave(t *testing.T) {
	doc := opened(t, versionOne)
	play(t, &doc, action.Accept{}, 8)
	if doc.Record.State.Suffered("lose-left-hand") != 1 {
		t.Errorf("the injuries are %v", doc.Record.State.Injuries)
	}
}

func TestVersionOneRedoesAndUndoes(t *testing.T) {
	r := opened(t, versionOne).Record
	_, err := r.RedoStep()
	check(t, err)
	if r.State.Suffered("sprain") != 1 {
		t.Errorf("redo gives the injuries %v", r.State.Injuries)
	}
	for range 7 {
		_, err := r.UndoStep()
		check(t, err)
	}
	if c := r.State; c.HitPoints != 23 || c.Valor.Points != 4 || len(c.Injuries) > 0 {
		t.Errorf("undoing everything gives %+v", c)
	}
}

func TestEverythingSurvivesSavingAndReopening(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Łucźja Ольга 李")
	play(t, &doc, doc.AddPortrait([]byte{0, 1, 255}))
	play(t, &doc, action.SetNotes{Notes: "ﬁne co\u00adop <&>\r\n\x00\x07 😀 \"\\\u2028"})
	check(t, doc.Record.AddNote("two\nlines", format.Stamp()))
	play(t, &doc, action.Damage{Amount: 30})
	play(t, &doc, action.Survive{}, 5, 1)
	play(t, &doc, action.Accept{}, 10, 4)
	play(t, &doc, action.Face{Face: 3})
	_, err := doc.Record.UndoStep()
	check(t, err)
	save(t, l, &doc)
	again := opened(t, doc.Origin.Path)
	again.Rules = doc.Rules
	same(t, "the id", again.ID, doc.ID)
	same(t, "the origin", again.Origin, doc.Origin)
	// The rest of that is what each remembers of its text.
	again.Stored = doc.Stored
	if !reflect.DeepEqual(again, doc) {
		t.Errorf("saved %+v\nand reopened %+v", doc, again)
	}
}

func TestFileSavedByNotepadReadsTheSame(t *testing.T) {
	want := opened(t, versionOne)
	for name, as := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		text, err := as.NewEncoder().String(strings.ReplaceAll(contents(t, versionOne), "\n", "\r\n"))
		check(t, err)
		l := emptyLibrary(t)
		got := opened(t, put(t, filepath.Join(l.Folder, "a.unbowed"), text))
		if !reflect.DeepEqual(got.Record, want.Record) || names(l.List()) != "Brannoch Vale" {
			t.Errorf("%s with CRLF reads differently", name)
		}
	}
}

func TestOlderEncodingIsRefusedRatherThanMangled(t *testing.T) {
	notes, err := charmap.Windows1252.NewEncoder().String("Renée")
	check(t, err)
	_, err = Read(edited(t, "Owes", notes))
	wantError(t, err, "UTF-8")
}

func TestNewerVersionIsRefusedAndUntouched(t *testing.T) {
	const newer = `{"header": {"format": "unbowed-character", "version": 4, "id": 7}, "state": []}`
	l := emptyLibrary(t)
	path := put(t, filepath.Join(l.Folder, "a.unbowed"), newer)
	_, err := l.Open(path)
	wantError(t, err, "a.unbowed", "newer version")
	wantError(t, l.List().Problems[0], "newer version")
	if contents(t, path) != newer {
		t.Error("the file was changed")
	}
}

func TestImpossibleValueIsRefusedByItsField(t *testing.T) {
	for _, c := range []struct{ old, replacement, named string }{
		{`"str": 16`, `"str": 26`, "attributes.str"},
		{`"str": 16`, `"str": "high"`, "line 39, its field state.attributes"},
		{`"str": 16`, `"str": 16.5`, "line 39, its field state.attributes"},
		{`"race": "human"`, `"race": "orc"`, "race"},
		{`"class": "paladin"`, `"class": "wizard"`, "levels.class"},
		{`"spirit_points": 33`, `"spirit_points": 34`, "spirit_points"},
		{`"points": 3,`, `"points": 5,`, "valor.points"},
		{`"points": 3,`, `"points": -1,`, "valor.points"},
		{`"id": "lost-an-eye"`, `"id": "lost-an-ear"`, "injuries.id"},
		{`"kind": "failed-save"`, `"kind": "riddle"`, "agenda"},
		{`"hit_points": 9,`, `"hit_pionts": 9,`, "state.hit_points"},
		{`"hit_points": 9,`, `"hit_points": null,`, "state.hit_points"},
		{`"state": {`, `"estate": {`, "state"},
		{`"n":2,`, `"n":1,`, "journal"},
		{`"race":"human"`, `"race":"orc"`, "undo"},
		{`"house_rules": {}`, `"house_rules": "[switches"`, "house_rules"},
		{`"version": 1,`, `"version": 1`, "damaged"},
		{`"race": "human",`, `"race": human,`, "at line"},
	} {
		_, err := Read(edited(t, c.old, c.replacement))
		wantError(t, err, "edited.unbowed", c.named)
	}
}

func TestForeignFieldsSurviveASave(t *testing.T) {
	path := edited(t, `"state": {`, `"campaign": {"name":"The Salt Road"}, "state": {"horse": "Ember",`)
	l := emptyLibrary(t)
	for range 2 {
		save(t, l, new(opened(t, path)))
	}
	for _, kept := range []string{`"name": "The Salt Road"`, `"horse": "Ember"`} {
		if got := strings.Count(contents(t, path), kept); got != 1 {
			t.Errorf("%s is in the file %d times", kept, got)
		}
	}
}

func TestClearedFieldDoesNotComeBackAsForeign(t *testing.T) {
	path := edited(t, `"notes": "Owes`, `"Notes": "Owes`)
	doc := opened(t, path)
	play(t, &doc, action.SetNotes{})
	save(t, emptyLibrary(t), &doc)
	if c := opened(t, path).Record.State; c.Notes != "" || c.Pending().Kind != character.FailedSave {
		t.Errorf("the notes are %q, and %q is open", c.Notes, c.Pending().Kind)
	}
}

func TestACampaignFileThatCannotBeUsedIsRefusedWithTheCause(t *testing.T) {
	l := emptyLibrary(t)
	c, err := format.NewCampaign("The Salt Road", "")
	check(t, err)
	check(t, l.AddFile(&c))
	whole := contents(t, c.Origin.Path)
	for cause, text := range map[string]string{
		"newer version":           strings.Replace(whole, `"version": 3`, `"version": 4`, 1),
		"days must be":            strings.Replace(whole, `"days": 0`, `"days": -1`, 1),
		"cut short":               whole[:len(whole)/2],
		"not an Unbowed campaign": "{}",
	} {
		_, _, err := l.ImportCampaign(put(t, filepath.Join(t.TempDir(), "c"+format.CampaignExtension), text))
		wantError(t, err, cause)
	}
}

func TestOfTwoKeysAlikeTheLastCountsAndALongNumberStaysExact(t *testing.T) {
	path := edited(t, `"hit_points": 9,`, `"hit_points": 9, "hit_points": 8, "forum_id": 12345678901234567891,`)
	save(t, emptyLibrary(t), new(opened(t, path)))
	same(t, "hit points", opened(t, path).Record.State.HitPoints, 8)
	same(t, "the number is kept", strings.Contains(contents(t, path), `"forum_id": 12345678901234567891`), true)
}

func TestAFileOpensAndListsHoweverItIsLaidOut(t *testing.T) {
	l := emptyLibrary(t)
	doc := added(t, l, "Ann")
	var sorted map[string]any
	check(t, json.Unmarshal([]byte(contents(t, doc.Origin.Path)), &sorted))
	sorted["a key before the header"] = []int{1}
	oneLine, err := json.Marshal(sorted)
	check(t, err)
	same(t, "the record", opened(t, put(t, doc.Origin.Path, string(oneLine))).Record, doc.Record)
	same(t, "the list", names(l.List()), "Ann")
}
