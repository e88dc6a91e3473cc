package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// This file finds the row that a typed name means. All else refers to rows by id.

var numbered = regexp.MustCompile(`^(.*?) ?#(\d+)$`)

// indexOfName finds a row by its name, in any letter case and with spaces for hyphens. "Dagger#2" is the second of that name.
func indexOfName[R kit.Row](rows []R, typed string) int {
	typed, place := strings.TrimSpace(typed), 1
	if i := slices.IndexFunc(rows, func(row R) bool { return row.Label() == typed }); i >= 0 {
		return i
	}
	if i := kit.Index(rows, typed); i >= 0 {
		return i
	}
	if match := numbered.FindStringSubmatch(typed); match != nil {
		typed = match[1]
		place, _ = strconv.Atoi(match[2]) // One too large to read is that of no row.
	}
	for i, row := range rows {
		if kit.IDOf(row.Label()) != kit.IDOf(typed) {
			continue
		}
		place--
		if place == 0 {
			return i
		}
	}
	return -1
}

// indexOfNear also takes a name whose signs were all left out, as "thieves tools", if only one name fits.
// It is for what uses a row, and never for what defines one.
func indexOfNear[R kit.Row](rows []R, typed string) int {
	found := indexOfName(rows, typed)
	if found >= 0 {
		return found
	}
	for i, row := range rows {
		switch {
		case typed == "" || words.Slug(row.Label()) != string(kit.IDOf(typed)):
		case found < 0:
			found = i
		case !strings.EqualFold(rows[found].Label(), row.Label()):
			return -1
		}
	}
	return found
}

// indexOfItem takes the plural for the singular too.
func indexOfItem(items []kit.Item, typed string) int {
	if i := indexOfNear(items, typed); i >= 0 || typed == "" {
		return i
	}
	return kit.IndexOfItem(items, typed)
}

// held reads the name of one of the character's rows.
func (a *arguments) held(kind character.RowKind) kit.ID { return a.heldAs(kind, a.text()) }

func (a *arguments) heldAs(kind character.RowKind, typed string) kit.ID {
	rows := a.sheet().Rows(kind)
	i := indexOfNear(rows, typed)
	if kind == character.ItemRow {
		i = indexOfItem(a.c.Items, typed)
	}
	if i >= 0 {
		return rows[i].Key()
	}
	only := words.Shorten(words.List(kit.Labels(rows), "and"), 200)
	switch {
	case kind == character.WeaponRow:
		a.fail(fmt.Errorf("there is no weapon %s%s; add one with: unbowed do FILE weapon NAME damage=1d8 bonus=2", words.Quote(typed), words.When(only != "", ", only "+only)))
	case only == "":
		a.fail(fmt.Errorf("this character has no %s %s, nor any other", kind, words.Quote(typed)))
	default:
		a.fail(fmt.Errorf("this character has no %s %s, only %s", kind, words.Quote(typed), only))
	}
	return ""
}

// startRow gives the row that has a name, so that only changes need be typed. For a new row, it gives the blank one and no id.
func startRow[T kit.Thing](a *arguments, name string, rows []T, blank T) (row T, replaces kit.ID) {
	if i := indexOfName(rows, name); i >= 0 {
		return rows[i], rows[i].Key()
	}
	if match := numbered.FindStringSubmatch(name); match != nil && indexOfName(rows, match[1]) >= 0 && !strings.Contains(name, " #") {
		a.fail(fmt.Errorf("there is no number %s among those called %s", match[2], words.Quote(match[1])))
	}
	return blank, ""
}
