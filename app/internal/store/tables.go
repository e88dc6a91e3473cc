package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/uuid"

	"unbowed/rules/character"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// MaxTables is the most random tables that a library holds.
const MaxTables = 2000

// Each table has a file of its own, so that listing them reads no entries.
const (
	tableListFile = "tables.json"
	tablesFolder  = "tables"
)

// ListedTable is a random table of the library, without its entries.
type ListedTable struct {
	ID        uuid.UUID `json:"id"`
	Name      string    `json:"name"`
	Group     string    `json:"group,omitempty"`
	Summary   string    `json:"summary"`
	Favourite bool      `json:"favourite,omitempty"`
}

// Is reports the table of that name in that group.
func (t ListedTable) Is(group, name string) bool {
	return strings.EqualFold(t.Name, name) && strings.EqualFold(t.Group, group)
}

type tableList struct {
	Version int           `json:"version"`
	Tables  []ListedTable `json:"tables"`
}

func (l Library) tableListPath() string { return filepath.Join(l.Folder, tableListFile) }

func (l Library) tablePath(id uuid.UUID) string {
	return filepath.Join(l.Folder, tablesFolder, id.String()+".json")
}

// Tables lists the library's random tables: the favourites, and then by group.
func (l Library) Tables() ([]ListedTable, error) {
	var list tableList
	err := readJSON(l.tableListPath(), &list)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case list.Version > formatVersion:
		return nil, failed("open", l.tableListPath(), errNewer)
	case err != nil:
		return nil, err
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(list.Tables, func(a, b ListedTable) int {
		return cmp.Or(rank[a.Favourite]-rank[b.Favourite], strings.Compare(strings.ToLower(a.Group), strings.ToLower(b.Group)))
	})
	return list.Tables, nil
}

// Table reads a table's entries.
func (l Library) Table(listed ListedTable) (table tables.Table, _ error) {
	path := l.tablePath(listed.ID)
	if err := readJSON(path, &table); err != nil {
		return table, err
	}
	return table, failed("open", path, table.Validate())
}

// LinkedTables reads a table, and then all that it leads to. A link means a table of the same group before any other.
func (l Library) LinkedTables(first ListedTable) (all []tables.Table, _ error) {
	listed, err := l.Tables()
	if err != nil {
		return nil, err
	}
	kin := slices.DeleteFunc(slices.Clone(listed), func(t ListedTable) bool { return !strings.EqualFold(t.Group, first.Group) })
	listed = append(kin, listed...)
	wanted := []ListedTable{first}
	for len(all) < len(wanted) {
		table, err := l.Table(wanted[len(all)])
		if err != nil {
			return nil, err
		}
		all = append(all, table)
		for _, target := range table.Links() {
			named := func(t ListedTable) bool { return tables.Names(target, t.Name) }
			place := slices.IndexFunc(listed, named)
			if place >= 0 && !slices.ContainsFunc(wanted, named) {
				wanted = append(wanted, listed[place])
			}
		}
	}
	return all, nil
}

// KeepTables puts tables in a group, each in place of any of its name there. Was is the one that they were edited from, if any.
func (l Library) KeepTables(group string, kept []tables.Table, was uuid.UUID) error {
	group = words.OneLine(group)
	if err := character.CheckName("group", cmp.Or(group, "none")); err != nil {
		return err
	}
	return l.changeTables(func(listed []ListedTable) ([]ListedTable, error) {
		var fresh []ListedTable
		for _, table := range kept {
			if err := table.Validate(); err != nil {
				return nil, err
			}
			entry := ListedTable{ID: uuid.New(), Name: table.Name, Group: group, Summary: table.Summary()}
			replaced := func(t ListedTable) bool { return t.ID == was || t.Is(group, table.Name) }
			entry.Favourite = slices.ContainsFunc(listed, func(t ListedTable) bool { return replaced(t) && t.Favourite })
			listed, fresh = slices.DeleteFunc(listed, replaced), append(fresh, entry)
		}
		if len(listed)+len(fresh) > MaxTables {
			return nil, fmt.Errorf("a library holds at most %s tables", words.Thousands(MaxTables))
		}
		for i, table := range kept {
			if err := writeJSON(l.tablePath(fresh[i].ID), table); err != nil {
				return nil, err
			}
		}
		return append(listed, fresh...), nil
	})
}

// FavourTable puts a table among the favourites, or takes it out.
func (l Library) FavourTable(id uuid.UUID, favourite bool) error {
	return l.changeTables(func(listed []ListedTable) ([]ListedTable, error) {
		place := slices.IndexFunc(listed, func(t ListedTable) bool { return t.ID == id })
		if place < 0 {
			return nil, errors.New("that table is no longer in the library")
		}
		listed[place].Favourite = favourite
		return listed, nil
	})
}

// RemoveTables takes tables out of the library.
func (l Library) RemoveTables(unwanted func(ListedTable) bool) error {
	return l.changeTables(func(listed []ListedTable) ([]ListedTable, error) { return slices.DeleteFunc(listed, unwanted), nil })
}

// changeTables writes the list after the files that it names, and before those that it drops go, so that a crash loses nothing.
func (l Library) changeTables(change func([]ListedTable) ([]ListedTable, error)) error {
	if err := cmp.Or(l.makeFolder(l.Folder), l.makeFolder(filepath.Join(l.Folder, tablesFolder))); err != nil {
		return err
	}
	return l.locked(l.tableListPath(), func() error {
		before, err := l.Tables()
		if err != nil {
			return err
		}
		after, err := change(slices.Clone(before))
		if err != nil {
			return err
		}
		if err := writeJSON(l.tableListPath(), tableList{formatVersion, after}); err != nil {
			return err
		}
		for _, was := range before {
			if !slices.ContainsFunc(after, func(t ListedTable) bool { return t.ID == was.ID }) {
				discard(l.tablePath(was.ID))
			}
		}
		return nil
	})
}

// mergeTableList lists a backup's tables beside the library's, so that restoring loses none. The caller holds the lock.
func (l Library) mergeTableList(backup []byte) error {
	var theirs tableList
	if err := unmarshal(backup, &theirs); err != nil {
		return failed("restore", tableListFile, err)
	}
	listed, err := l.Tables()
	if failure, is := errors.AsType[FileError](err); err != nil && (!is || !failure.Damaged()) {
		return err
	}
	for _, table := range theirs.Tables {
		if slices.ContainsFunc(listed, func(t ListedTable) bool { return t.ID == table.ID }) {
			continue
		}
		if slices.ContainsFunc(listed, func(t ListedTable) bool { return t.Is(table.Group, table.Name) }) {
			table.Group = strings.TrimSpace(table.Group + " (restored)")
		}
		listed = append(listed, table)
	}
	return writeJSON(l.tableListPath(), tableList{formatVersion, listed})
}
