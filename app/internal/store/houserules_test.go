package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"unbowed/rules/action"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

const dragoonFile = "../../../docs/examples/dragoon.toml"

func TestHouseRulesSavedByNotepadReadTheSame(t *testing.T) {
	want, err := ReadRulesOver(rulesfile.Standard(), dragoonFile)
	check(t, err)
	windows := strings.ReplaceAll(want.Text(), "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	check(t, err)
	for _, saved := range []string{windows, "\ufeff" + windows, wide} {
		got, err := ReadRulesOver(rulesfile.Standard(), put(t, filepath.Join(t.TempDir(), "ours.toml"), saved))
		if check(t, err); got.ID() != want.ID() || got.Class("dragoon").Ability.Name != "Skyfall" {
			t.Errorf("%.20q read as %q", saved, got.Text())
		}
	}
}

func TestACharacterKeepsItsRulesOnceTheirFileIsGoneAndUndoHoldsNoCopies(t *testing.T) {
	l := emptyLibrary(t)
	path := put(t, filepath.Join(t.TempDir(), "ours.toml"), "[[trait]]\nname = 'Carapace'\ncolumn = 'boon'\nrow = 20\neffects = [{ on = 'armor-class', add = 5 }]")
	rs, err := ReadRulesOver(rulesfile.Standard(), path)
	check(t, err)
	doc := added(t, l, "Ann")
	doc.Carry(rs)
	for _, a := range []action.Action{
		action.SetHouseRules{Rules: rs}, action.GrantTrait{Trait: "carapace"}, action.Damage{Amount: 1},
		action.RemoveTrait{Trait: "carapace"}, action.SetHouseRules{Rules: rulesfile.Standard()},
	} {
		play(t, &doc, a)
		doc.FollowRules()
	}
	save(t, l, &doc)
	check(t, os.Remove(path))
	text := contents(t, doc.Origin.Path)
	if copies := strings.Count(text, "[[trait]]"); copies != 1 {
		t.Errorf("the file has the rules %d times", copies)
	}
	// The second is the text edited by hand, which no longer matches its id.
	for edited, want := range map[string]int{text: 15, strings.Replace(text, "add = 5", "add = 7", 1): 17} {
		again := opened(t, put(t, doc.Origin.Path, edited))
		for range 2 {
			_, err := again.Record.UndoStep()
			check(t, err)
		}
		again.FollowRules()
		if got := sheet.Derive(again.Rules, again.Record.State).ArmorClass.Total(); got != want {
			t.Errorf("armor class is %d, want %d", got, want)
		}
	}
	_, err = Read(put(t, doc.Origin.Path, strings.Replace(text, "add = 5", "ad = 5", 1)))
	wantError(t, err, "in house_rules, line 5")
}
