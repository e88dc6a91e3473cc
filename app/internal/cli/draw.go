package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/solo"
	"unbowed/rules/tables"
	"unbowed/rules/words"
)

type drawCommand struct {
	File  string   `arg:"" help:"A text, Markdown or CSV file."`
	Table []string `arg:"" optional:"" help:"Which of its tables; the first unless told."`
	JSON  bool     `name:"json" help:"Print how the file was read, and roll nothing."`
	physicalDice
}

func (c drawCommand) Run(e *env) error {
	reading, err := store.ReadTables(c.File)
	if err != nil {
		return err
	}
	// The table that was meant may be the one that could not be read.
	if len(reading.Tables) == 0 || (len(reading.Skipped) > 0 && c.Table == nil && !c.JSON) {
		return fmt.Errorf("in %s, %w", c.File, reading.Skipped[0])
	}
	for _, why := range reading.Skipped {
		e.notices = append(e.notices, "Skipped at "+why.Error()+".")
	}
	place, err := c.choose(reading)
	switch {
	case err != nil:
		return err
	case c.JSON && c.Table != nil:
		return printJSON(e, map[string][]tables.Table{"tables": {reading.Tables[place]}})
	case c.JSON:
		return printJSON(e, map[string][]tables.Table{"tables": reading.Tables})
	}
	first := reading.Tables[place]
	return c.roll(e, slices.Insert(slices.Delete(reading.Tables, place, place+1), 0, first))
}

func (c drawCommand) choose(reading tables.Reading) (place int, _ error) {
	if c.Table == nil {
		return 0, nil
	}
	var names []string
	for _, table := range reading.Tables {
		names = append(names, table.Name)
	}
	typed := strings.Join(c.Table, " ")
	place = slices.IndexFunc(names, func(name string) bool { return tables.Names(typed, name) })
	if place >= 0 {
		return place, nil
	}
	name, err := words.Match("table", typed, names)
	if err != nil && len(reading.Skipped) > 0 {
		err = fmt.Errorf("%w; one was skipped at %w", err, reading.Skipped[0])
	}
	return slices.Index(names, name), err
}

func (c drawCommand) roll(e *env, all []tables.Table) error {
	script, err := c.script(e.random())
	if err != nil {
		return err
	}
	drawn, err := tables.Draw(solo.WithPrompts(all), script)
	if err != nil {
		return err
	}
	if len(drawn.Missing) > 0 {
		return errors.New("the entry links to " + words.Quote(drawn.Missing[0]) + ", and the file has no table of that name")
	}
	if err := script.Finish(); err != nil {
		return err
	}
	return e.print(append(drawn.Working, drawn.Text)...)
}
