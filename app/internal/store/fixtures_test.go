package store

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/exchange"
	"unbowed/rules/rulesfile"
)

// libraryVersionTwo has a fight's spoils, a solo fight under way, a Gaianar character, a portrait and a waiting die.
const libraryVersionTwo = "testdata/version-2-library.zip"

// libraryVersionThree has a quest and a prepared fight under way, a secret, a mule, a merge and a sheet that came back.
const libraryVersionThree = "testdata/version-3-library.zip"

// leaves are the plain values of some JSON, by their paths.
func leaves(t *testing.T, data []byte) map[string]string {
	t.Helper()
	found := make(map[string]string)
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"/"+key, inner)
			}
		case []any:
			for i, inner := range value {
				walk(fmt.Sprint(path, "/", i), inner)
			}
		default:
			found[path] = fmt.Sprint(value)
		}
	}
	var whole any
	check(t, json.Unmarshal(data, &whole))
	walk("", whole)
	return found
}

// keepsAll fails if a value that was stored is missing from what was made of it. The journal and the pictures
// stay as they were. A state may have another shape, so there each name and text need only be somewhere.
func keepsAll(t *testing.T, name string, stored, made []byte) {
	t.Helper()
	kept := leaves(t, made)
	values := slices.Collect(maps.Values(kept))
	for path, value := range leaves(t, stored) {
		if entry, marked := strings.CutSuffix(path, "/about"); marked && value == "gm" {
			if kept[entry+"/shared"] != "" {
				t.Errorf("%s has shared %s, which was for the GM only", name, entry)
			}
			continue
		}
		asItWas := strings.HasPrefix(path, "/journal/") || strings.HasPrefix(path, "/portraits/") || strings.HasPrefix(path, "/house_rules/")
		isText := slices.Contains([]string{"name", "title", "text", "notes", "label"}, filepath.Base(path))
		if asItWas && kept[path] != value || isText && !slices.Contains(values, value) {
			t.Errorf("%s had %q at %s, and now has %q", name, value, path, kept[path])
		}
	}
}

func TestEveryFileOfAVersionTwoLibraryOpensWhole(t *testing.T) { opensWhole(t, libraryVersionTwo) }

func TestEveryFileOfAVersionThreeLibraryOpensWhole(t *testing.T) { opensWhole(t, libraryVersionThree) }

func opensWhole(t *testing.T, library string) {
	l := emptyLibrary(t)
	result, err := l.Unarchive(library)
	check(t, err)
	archive, err := zip.OpenReader(library)
	check(t, err)
	t.Cleanup(func() { check(t, archive.Close()) })
	if result.Added != len(archive.File) || len(result.Problems) > 0 {
		t.Fatalf("got %s, want %d files added", result, len(archive.File))
	}
	for _, packed := range archive.File {
		if !slices.Contains(stories, filepath.Ext(packed.Name)) {
			continue
		}
		stored, err := fs.ReadFile(archive, packed.Name)
		check(t, err)
		path := filepath.Join(l.Folder, packed.Name)
		story := storyOf(t, path)
		save(t, l, fileAt(t, path))
		keepsAll(t, packed.Name, stored, []byte(contents(t, path)))
		if len(storyOf(t, path)) != len(story) {
			t.Errorf("%s lost undo steps", packed.Name)
		}
	}
}

func TestAVersionTwoLibraryKeepsItsDraftFoesListsAndTables(t *testing.T) {
	l := emptyLibrary(t)
	_, err := l.Unarchive(libraryVersionTwo)
	check(t, err)
	draft, err := l.LoadDraft(rulesfile.Standard())
	check(t, err)
	foes, err := l.OwnFoes()
	check(t, err)
	lists, err := l.OwnLists()
	check(t, err)
	listed, err := l.Tables()
	check(t, err)
	tables, err := l.LinkedTables(listed[0])
	check(t, err)
	got := fmt.Sprintf("%s, %s, %s, %s, %s", draft.Choices.Name, foes[0].Name, lists.Items[0].Name, lists.Powers[0].Name, tables[0].Name)
	if want := "Wren, Goblin Skirmisher 1, Dagger, Close wounds, River"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAVersionTwoSheetBringsItsCharacterBack(t *testing.T) {
	arrivals, err := examine(emptyLibrary(t), "testdata/version-2-sheet.pdf")
	check(t, err)
	state := arrivals[0].Record.State
	if state.Name != "Brannoch Vale" || len(state.Items) == 0 || len(state.Powers) == 0 || len(arrivals[0].Portrait()) == 0 {
		t.Errorf("got %+v, want Brannoch with his gear, powers and portrait", state)
	}
}

func TestAVersionThreeLibraryKeepsItsQuestSecretAndOwnThings(t *testing.T) {
	l := emptyLibrary(t)
	_, err := l.Unarchive(libraryVersionThree)
	check(t, err)
	tale, err := readCampaign(filepath.Join(l.Folder, "campaigns/the-tale-of-brannoch-vale-26dc10bb.unbowed-campaign"))
	check(t, err)
	quest := tale.Book.State.Solo.Tale.Quests[0]
	same(t, "the quest", fmt.Sprint(quest.Name, ": ", quest.Marks, " of ", quest.Length), "Make Dunmarrow's water sweet again: 4 of 6")
	table, err := readCampaign(filepath.Join(l.Folder, "campaigns/the-lanterns-of-murrowmere-a0bc8e99.unbowed-campaign"))
	check(t, err)
	same(t, "the round", table.Book.State.Encounter.Round, 3)
	same(t, "the secret", table.Book.State.Prepared[0].Spoils.Items[0].Secret.Name, "Ring of Zathrax")
	draft, err := l.LoadDraft(rulesfile.Standard())
	check(t, err)
	same(t, "the draft", draft.Choices.Name, "Perrin Ashgrove")
	same(t, "the shelves", strings.Join(shelves(t, l), ", "), "foe Mirewife Oggra: 13, item Tarnished ring: Cold and green., table Weir omens: A heron stares")
}

func TestAVersionThreeSheetBringsItsCharacterAndWhatWasFilledIn(t *testing.T) {
	carried, err := exchange.ReadContents("testdata/version-3-sheet.pdf")
	check(t, err)
	doc := carried.Characters[0]
	play(t, &doc, carried.Filled[0].Fields)
	state := doc.Record.State
	same(t, "the gold, 17 and 7 written in", state.Coins.Gold, 24)
	same(t, "the animal", state.Animals[0].Name, "Mule")
	same(t, "whether there is a portrait", len(doc.Portrait()) > 0, true)
}
