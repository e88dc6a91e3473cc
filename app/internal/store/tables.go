package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"unbowed/app/internal/migrate"
	"unbowed/rules/character"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

// MaxTables is the most random tables that a library holds.
const MaxTables = tables.MaxTables

var tableShelf = shelf[tables.Table]{"tables", "table", MaxTables, func(t *tables.Table) *string { return &t.Name }, migrate.OwnTables}

// Tables lists the library's random tables without their entries: the favourites, and then by group.
func (l Library) Tables() ([]Listed, error) {
	listed, err := tableShelf.list(l)
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(listed, func(a, b Listed) int {
		return cmp.Or(rank[a.Favourite]-rank[b.Favourite], strings.Compare(strings.ToLower(a.Group), strings.ToLower(b.Group)))
	})
	return listed, err
}

// Table reads a table's entries.
func (l Library) Table(listed Listed) (tables.Table, error) { return tableShelf.read(l, listed) }

// LinkedTables reads a table, and then all that it leads to. A link means a table of the same group before any other.
func (l Library) LinkedTables(first Listed) (all []tables.Table, _ error) {
	listed, err := l.Tables()
	if err != nil {
		return nil, err
	}
	kin := where(listed, func(t Listed) bool { return strings.EqualFold(t.Group, first.Group) })
	listed = append(kin, listed...)
	wanted := []Listed{first}
	for len(all) < len(wanted) {
		table, err := l.Table(wanted[len(all)])
		if err != nil {
			return nil, err
		}
		all = append(all, table)
		for _, target := range table.Links() {
			named := func(t Listed) bool { return tables.Names(target, t.Name) }
			place := slices.IndexFunc(listed, named)
			if place >= 0 && !slices.ContainsFunc(wanted, named) {
				wanted = append(wanted, listed[place])
			}
		}
	}
	return all, nil
}

// KeepTables puts tables in a group, each in place of any of its name there. Was is the one that they were edited from, if any.
func (l Library) KeepTables(group string, fresh []tables.Table, was uuid.UUID) error {
	group = words.OneLine(group)
	if err := character.CheckName("group", cmp.Or(group, "none")); err != nil {
		return err
	}
	return tableShelf.change(l, func(listed []Listed) (kept []shelved[tables.Table], dropped []Listed, _ error) {
		for _, table := range fresh {
			replaced := func(t Listed) bool { return t.ID == was || t.Is(group, table.Name) }
			gone := where(listed, replaced)
			listed, dropped = slices.DeleteFunc(listed, replaced), append(dropped, gone...)
			header := Listed{Group: group, Summary: table.Summary(), Favourite: slices.ContainsFunc(gone, func(t Listed) bool { return t.Favourite })}
			kept = append(kept, shelved[tables.Table]{header, table})
		}
		return kept, dropped, nil
	})
}

// FavourTable puts a table among the favourites, or takes it out.
func (l Library) FavourTable(id uuid.UUID, favourite bool) error {
	return tableShelf.change(l, func(listed []Listed) ([]shelved[tables.Table], []Listed, error) {
		found := where(listed, func(t Listed) bool { return t.ID == id })
		if found == nil {
			return nil, nil, errors.New("that table is no longer in the library")
		}
		table, err := l.Table(found[0])
		found[0].Favourite = favourite
		return []shelved[tables.Table]{{found[0], table}}, found[:1], err
	})
}

// RemoveTables takes tables out of the library.
func (l Library) RemoveTables(unwanted func(Listed) bool) error {
	return tableShelf.change(l, func(listed []Listed) ([]shelved[tables.Table], []Listed, error) {
		return nil, where(listed, unwanted), nil
	})
}
