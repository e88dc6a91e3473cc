package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"unbowed/app/internal/migrate"
	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/tables"
)

// keepOneOfEach adds a foe, an item and a table, each with a mark by which it can be told from a namesake.
func keepOneOfEach(t *testing.T, l Library, name string, mark int) {
	t.Helper()
	foe := bestiary.Ours()[0]
	foe.Name, foe.ArmorClass = name, mark
	check(t, l.KeepFoe("", foe))
	check(t, l.KeepRow(kit.Item{Name: name, Text: fmt.Sprint(mark)}))
	check(t, l.KeepTables("", tables.Read("", fmt.Sprintf("# %s\n- face %d\n- other", name, mark)).Tables, uuid.Nil))
}

// shelves tells each foe, item and table by its name and one thing that it holds.
func shelves(t *testing.T, l Library) (all []string) {
	t.Helper()
	foes, err := l.OwnFoes()
	check(t, err)
	for _, foe := range foes {
		all = append(all, fmt.Sprint("foe ", foe.Name, ": ", foe.ArmorClass))
	}
	lists, err := l.OwnLists()
	check(t, err)
	for _, item := range lists.Items {
		all = append(all, "item "+item.Name+": "+item.Text)
	}
	listed, err := l.Tables()
	check(t, err)
	for _, one := range listed {
		table, err := l.Table(one)
		check(t, err)
		all = append(all, "table "+table.Name+": "+table.Entries[0].Text)
	}
	return all
}

// syncInto copies every file over any of its name, as a sync service does.
func syncInto(t *testing.T, to, from Library) {
	t.Helper()
	names, err := from.contents()
	check(t, err)
	for _, name := range names {
		put(t, filepath.Join(to.Folder, name), contents(t, filepath.Join(from.Folder, name)))
	}
}

func TestTwoComputersThatEachAddAThingLoseNeitherEvenUnderOneName(t *testing.T) {
	here, there := emptyLibrary(t), emptyLibrary(t)
	keepOneOfEach(t, here, "Mire", 11)
	keepOneOfEach(t, there, "Mire", 12)
	syncInto(t, here, there)
	same(t, "the shelves", shelves(t, here), []string{
		"foe Mire (2): 11", "foe Mire: 12", "item Mire (2): 11", "item Mire: 12", "table Mire (2): face 11", "table Mire: face 12",
	})
	check(t, here.ForgetFoe("mire (2)"))
	same(t, "the foe that is left", shelves(t, here)[:2], []string{"foe Mire: 12", "item Mire (2): 11"})
}

func TestALibrarysBackupHoldsItsShelves(t *testing.T) {
	l, fresh, archive := emptyLibrary(t), emptyLibrary(t), filepath.Join(t.TempDir(), ArchiveName())
	keepOneOfEach(t, l, "Mire", 11)
	check(t, l.Archive(archive))
	_, err := fresh.Unarchive(archive)
	check(t, err)
	same(t, "the shelves", shelves(t, fresh), []string{"foe Mire: 11", "item Mire: 11", "table Mire: face 11"})
}

func TestTheCollectionsOfFormatTwoAreTakenInWholeAtTheFirstChangeAndKept(t *testing.T) {
	l := emptyLibrary(t)
	_, err := l.Unarchive(libraryVersionTwo)
	check(t, err)
	released := map[string]string{}
	before := shelves(t, l)
	for _, old := range migrate.Collections {
		released[old.Backup()] = contents(t, filepath.Join(l.Folder, old.File))
	}
	keepOneOfEach(t, l, "Mire", 11)
	for name, text := range released {
		same(t, name, contents(t, filepath.Join(l.Folder, name)), text)
	}
	withoutMire := func() []string {
		return slices.DeleteFunc(shelves(t, l), func(line string) bool { return strings.Contains(line, "Mire") })
	}
	same(t, "the number of things", []int{len(before), len(shelves(t, l))}, []int{4, 7})
	same(t, "the things that were taken in", withoutMire(), before)

	check(t, l.RemoveTables(func(one Listed) bool { return one.Name == "River" }))
	same(t, "the number without River", len(withoutMire()), 3)
	_, err = l.Unarchive(libraryVersionTwo)
	check(t, err)
	same(t, "the things after the old backup is restored again", withoutMire(), before)
}

func TestADamagedTableHoldsUpNoOther(t *testing.T) {
	l := emptyLibrary(t)
	_, err := l.Unarchive(libraryVersionTwo)
	check(t, err)
	listed, err := l.Tables()
	check(t, err)
	put(t, filepath.Join(l.Folder, "tables", listed[0].ID.String()+".json"), "{")
	put(t, filepath.Join(l.Folder, "tables", "torn.unbowed-table"), "{")
	check(t, l.FavourTable(listed[1].ID, true))
	after, err := l.Tables()
	check(t, err)
	var readable []string
	for _, one := range after {
		if _, err := l.Table(one); err == nil && one.Favourite {
			readable = append(readable, one.Name)
		}
	}
	same(t, "the number listed, and the favourites that open", []any{len(after), readable}, []any{3, []string{listed[1].Name}})
}

func TestListingTablesReadsOnlyTheirHeaders(t *testing.T) {
	l := emptyLibrary(t)
	keepOneOfEach(t, l, "Mire", 11)
	listed, err := l.Tables()
	check(t, err)
	check(t, os.Truncate(listed[0].path, int64(strings.Index(contents(t, listed[0].path), `"content"`))))
	again, err := l.Tables()
	check(t, err)
	same(t, "the list", again, listed)
}

func TestACollectionReadsAndWritesNothingOutsideTheLibrary(t *testing.T) {
	for _, where := range []string{`"folder": "..", "content": {}`, `"folder": "tables", "file": "../outside.json"`} {
		l := emptyLibrary(t)
		put(t, filepath.Join(l.Folder, "tables.json"), `{"version": 2, "things": [{"header": {"format": "unbowed-table", "version": 1}, `+where+`}]}`)
		wantError(t, l.RemoveTables(func(Listed) bool { return false }), "outside the library")
	}
}
