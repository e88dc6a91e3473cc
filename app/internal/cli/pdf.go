package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

type pdfCommand struct {
	Paths   []string `arg:"" optional:"" name:"file-or-folder" help:"Characters, or folders of them. The library by default."`
	Output  string   `short:"o" required:"" placeholder:"OUT.pdf" help:"The file to write."`
	Layout  string   `default:"sheet" help:"sheet, phone, cards, deck, party, blank or reference."`
	Paper   string   `default:"a4" help:"a4 or letter."`
	Pencil  bool     `help:"Leave blank the values that change in play."`
	Journal bool     `help:"Follow each sheet with its journal."`
	Large   bool     `help:"Print a sheet, or a blank one, with nothing under 14 points."`
	Title   string   `help:"The heading of a party."`
	Valor   string   `placeholder:"SYSTEM" help:"For a blank sheet: reserve, momentum or none."`
	Rules   string   `placeholder:"SET" help:"For a blank sheet or the reference: standard, gaianar or dragoons."`
}

func (c pdfCommand) options() (export.Options, error) {
	layout, layoutErr := words.Match("layout", c.Layout, export.Layouts())
	paper, paperErr := words.Match("paper", c.Paper, export.Papers())
	valor, valorErr := words.Match("Valor system", cmp.Or(c.Valor, string(character.Reserve)), character.ValorSystems())
	only := func(flag string, given, fits bool) error {
		if given && !fits {
			return fmt.Errorf("the %s layout does not take --%s", layout, flag)
		}
		return nil
	}
	return export.Options{Layout: layout, Paper: paper, Pencil: c.Pencil, Journal: c.Journal, Large: c.Large, Title: c.Title, Valor: valor},
		cmp.Or(layoutErr, paperErr, valorErr, only("pencil", c.Pencil, layout.ShowsCharacters()), only("journal", c.Journal, layout == export.Sheet),
			only("large", c.Large, layout == export.Sheet || layout == export.Blank),
			only("title", c.Title != "", layout == export.Party), only("valor", c.Valor != "", layout == export.Blank))
}

// over lays the default house rules over the set that was asked for. There are none where characters bring their own.
func (c pdfCommand) over(usual *ruleset.Ruleset) (*ruleset.Ruleset, error) {
	if usual == nil {
		return nil, errors.New("--rules is for a blank sheet or the reference, with no character given")
	}
	return rulesfile.OverSet(usual, ruleset.SetID(c.Rules))
}

func (c pdfCommand) Run(e *env) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	command := e.command()
	if len(c.Paths) == 0 && options.Layout.ShowsCharacters() {
		c.Paths = []string{e.Library.Folder}
	} else if len(c.Paths) == 0 {
		options.Rules, err = command.ReadDefaultRules()
	}
	if err == nil && c.Rules != "" {
		options.Rules, err = c.over(options.Rules)
	}
	if err != nil {
		return err
	}
	var docs []format.Document
	var skipped []error
	for _, path := range c.Paths {
		found, problems := command.Documents(path)
		if len(found) == 0 {
			return problems[0]
		}
		docs, skipped = append(docs, found...), append(skipped, problems...)
	}
	warnings, err := printjob.Job{Options: options, Characters: docs, Campaigns: e.Library.CampaignNames()}.Write(context.Background(), c.Output, nil)
	if err != nil {
		return err
	}
	for _, problem := range skipped {
		e.warn(words.Sentence(problem))
	}
	for _, warning := range warnings {
		e.warn(warning)
	}
	if !options.Layout.ShowsCharacters() {
		return e.print(fmt.Sprintf("Printed the %s layout to %s", options.Layout, c.Output))
	}
	return e.print(fmt.Sprintf("Printed %s to %s", words.Count(len(docs), "character"), c.Output))
}
