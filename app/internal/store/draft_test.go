package store

import (
	"path/filepath"
	"reflect"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

func TestDraftResumesUntilForgotten(t *testing.T) {
	l, rs := emptyLibrary(t), rulesfile.Standard()
	want := &Draft{Version: format.Drafts.Label().Version, At: creation.Class, Reached: creation.Empathy, Choices: creation.New()}
	want.Choices.Name, want.Choices.Race = "Ann", "elf"
	check(t, want.Choices.Roll(rs, creation.Attributes, []int{6, 5}, dice.ByHand{}))
	for _, want := range []*Draft{nil, want, nil} {
		check(t, l.SaveDraft(want))
		got, err := l.LoadDraft(rs)
		check(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAVersionOneDraftResumesWithItsDice(t *testing.T) {
	l, rs := emptyLibrary(t), rulesfile.Standard()
	put(t, l.draftPath(), contents(t, "testdata/version-1-draft.json"))
	draft, err := l.LoadDraft(rs)
	check(t, err)
	doc, err := format.NewDocument(rs, draft.Choices)
	check(t, err)
	s := sheet.Derive(rs, doc.Record.State)
	got := []int{s.Body.Max.Total(), s.Spirit.Max.Total(), s.Empathy.Total(), s.MaxValor.Total()}
	if want := []int{10 + 6 + 7, 15 + 3*6, 15, 3 + 1}; !reflect.DeepEqual(got, want) || draft.At != creation.Valor {
		t.Errorf("at %v it has %v, want %v", draft.At, got, want)
	}
}

func TestVersionOneSettingsAreRead(t *testing.T) {
	l := emptyLibrary(t)
	put(t, l.settingsPath(), contents(t, "testdata/version-1-settings.json"))
	want := Settings{
		Theme: Light, Paper: export.Letter, Sheets: "sheets", Library: "synced", Campaign: "5dac1462-5fc9-4317-bb55-3343430108bc",
		Character: "bran.unbowed", TextSize: 130, Width: 900, Height: 600, OwnDice: true,
	}
	if got, err := l.LoadSettings(); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnreadableDraftIsReportedOnceAndKept(t *testing.T) {
	for _, text := range []string{"{", `{"choices": {"level": 1, "race": "orc"}}`} {
		l := emptyLibrary(t)
		put(t, l.draftPath(), text)
		_, err := l.LoadDraft(rulesfile.Standard())
		wantError(t, err, "draft.json")
		draft, err := l.LoadDraft(rulesfile.Standard())
		if draft != nil || err != nil || contents(t, filepath.Join(l.Folder, "unreadable-draft.json")) != text {
			t.Errorf("after %q came %v, %v", text, draft, err)
		}
	}
}

func TestSettingsAreKept(t *testing.T) {
	l, want := emptyLibrary(t), Settings{Theme: Light, Paper: export.Letter, Sheets: "elsewhere", OwnDice: true}
	check(t, l.SaveSettings(want))
	if got, err := l.LoadSettings(); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMissingOrUnusableSettingsGiveTheDefaults(t *testing.T) {
	l, defaults := emptyLibrary(t), Settings{Theme: Dark, Paper: export.A4}
	if got, err := l.LoadSettings(); got != defaults || err != nil {
		t.Errorf("with no file: %+v, %v", got, err)
	}
	for text, reported := range map[string]bool{"{": true, `{"theme": "pink", "paper": "a5"}`: false} {
		put(t, l.settingsPath(), text)
		if got, err := l.LoadSettings(); got != defaults || (err != nil) != reported {
			t.Errorf("with %s: %+v, %v", text, got, err)
		}
	}
}
