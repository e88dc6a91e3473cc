package cli

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/session"
	"unbowed/rules/words"
)

// filledFor is the place of an incoming character's filled sheet, or -1.
func filledFor(found session.Import, in exchange.Incoming) int {
	return slices.IndexFunc(found.Filled, func(sheet session.FilledSheet) bool { return sheet.For.ID == in.ID })
}

// checkFilled refuses a bad value, or changes that were not asked for, before anything is written.
func (c importCommand) checkFilled(found session.Import) error {
	for _, sheet := range found.Filled {
		doc := sheet.For
		changes, err := sheet.Fields.Foresee(doc.Rules, doc.Record.State)
		if err != nil {
			return fmt.Errorf("for %s, %w", nameOf(doc), err)
		}
		asked := c.Update || c.KeepBoth || exchange.Choice(c.Merge) == exchange.TakeBoth
		if len(changes) > 0 && doc.Origin.Path != "" && !asked {
			return fmt.Errorf("the sheet of %s is filled in (%s), so add --merge both", nameOf(doc), words.Shorten(strings.Join(changes, "; "), 2000))
		}
	}
	return nil
}

// fill applies the sheets' fields to the files of their characters, and saves them all together.
func (c importCommand) fill(e *env, sheets []session.FilledSheet) (lines []string, _ error) {
	command := e.command()
	for _, sheet := range sheets {
		path := sheet.For.Origin.Path
		ours, err := command.Character(path)
		if err != nil {
			return nil, err
		}
		if sheet.Fields.IsSpent(ours.Sheet) {
			lines = append(lines, fmt.Sprintf("%s already has all that is on this sheet of %s", path, ours.Name()))
			continue
		}
		written, err := command.Take(ours, func() error { return ours.Do(sheet.Fields) })
		if err != nil {
			return nil, fmt.Errorf("for %s, %w", ours.Name(), err)
		}
		lines = slices.Concat(lines, []string{"Updated " + path}, describeStep(written), describeWaiting(ours))
	}
	return lines, e.commit(command)
}
