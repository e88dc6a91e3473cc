package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

type pdfCommand struct {
	Paths    []string `arg:"" optional:"" name:"file-or-folder" help:"Characters, folders of them, or one campaign. The library by default."`
	Output   string   `short:"o" required:"" placeholder:"OUT.pdf" help:"The file to write."`
	Layout   string   `default:"sheet" help:"sheet, phone, cards, deck, party, blank, screen, reference or night."`
	Paper    string   `default:"a4" help:"a4 or letter."`
	Pencil   bool     `xor:"pencil" help:"Leave blank the values that change in play."`
	Journal  bool     `help:"Follow each sheet with its journal."`
	GM       bool     `name:"gm" help:"For a night: add the GM's pages to the players'."`
	Large    bool     `xor:"large" help:"Print a sheet, or a blank one, with nothing under 14 points."`
	Fillable bool     `xor:"pencil,large" help:"Give a sheet fields to fill in on a screen."`
	Title    string   `help:"The heading of a party."`
	Valor    string   `placeholder:"SYSTEM" help:"For a blank sheet or the GM's page: reserve, momentum or none."`
	Rules    string   `placeholder:"SET" help:"For a blank sheet, the GM's page or the reference: standard, gaianar or dragoons."`
}

func (c pdfCommand) options() (export.Options, error) {
	layout, layoutErr := words.Match("layout", c.Layout, export.Layouts())
	paper, paperErr := words.Match("paper", c.Paper, export.Papers())
	var valor character.ValorSystem
	var valorErr error
	if c.Valor != "" {
		valor, valorErr = words.Match("Valor system", c.Valor, character.ValorSystems())
	}
	only := func(flag string, given, fits bool) error {
		if given && !fits {
			return fmt.Errorf("the %s layout does not take --%s", layout, flag)
		}
		return nil
	}
	return export.Options{Layout: layout, Paper: paper, Pencil: c.Pencil, Journal: c.Journal, Large: c.Large, Fillable: c.Fillable, Title: c.Title, Valor: valor},
		cmp.Or(layoutErr, paperErr, valorErr, only("pencil", c.Pencil, layout.ShowsCharacters() && layout != export.Phone), only("journal", c.Journal, layout == export.Sheet),
			only("fillable", c.Fillable, layout == export.Sheet || layout == export.Phone || layout == export.Night),
			only("large", c.Large, layout == export.Sheet || layout == export.Blank || layout == export.Night),
			only("title", c.Title != "", layout == export.Party), only("valor", c.Valor != "", layout == export.Blank || layout == export.Screen),
			only("gm", c.GM, layout == export.Night))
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
	gather := c.charactersJob
	if options.Layout == export.Night || slices.ContainsFunc(c.Paths, format.IsCampaign) {
		gather = c.campaignJob
	}
	job, skipped, err := gather(e, options)
	if err != nil {
		return err
	}
	job.Campaigns = e.Library.CampaignNames()
	warnings, err := job.Write(context.Background(), c.Output, nil)
	if err != nil {
		return err
	}
	for _, problem := range skipped {
		e.warn(words.Sentence(problem))
	}
	for _, warning := range warnings {
		e.warn(warning)
	}
	what := words.Count(len(job.Characters), "character")
	if options.Layout == export.Night {
		what = "the night for " + what + words.When(c.GM, ", with the GM's pages and "+words.Count(len(job.Packet.Encounters), "encounter")+",")
	} else if !options.Layout.ShowsCharacters() {
		what = fmt.Sprintf("the %s layout", options.Layout)
	}
	return e.print(fmt.Sprintf("Printed %s to %s", what, c.Output))
}

// charactersJob goes on without the files of a folder that cannot be read.
func (c pdfCommand) charactersJob(e *env, options export.Options) (job printjob.Job, skipped []error, err error) {
	command := e.command()
	job.Options = options
	if len(c.Paths) == 0 && options.Layout.ShowsCharacters() {
		c.Paths = []string{e.Library.Folder}
	} else if len(c.Paths) == 0 {
		job.Rules, err = command.ReadDefaultRules()
	}
	if err == nil && c.Rules != "" {
		job.Rules, err = c.over(job.Rules)
	}
	if err != nil {
		return job, nil, err
	}
	for _, path := range c.Paths {
		found, problems := command.Documents(path)
		if len(found) == 0 {
			return job, nil, problems[0]
		}
		job.Characters, skipped = append(job.Characters, found...), append(skipped, problems...)
	}
	return job, skipped, nil
}

// campaignJob prints a campaign's night, or another layout of its party and by its rules.
func (c pdfCommand) campaignJob(e *env, options export.Options) (job printjob.Job, missing []error, _ error) {
	if len(c.Paths) != 1 || !format.IsCampaign(c.Paths[0]) {
		return job, nil, errors.New("a night is printed from one campaign, and a campaign with no other file")
	}
	if c.Rules != "" {
		return job, nil, errors.New("a campaign has its own rules, so it does not take --rules")
	}
	story, err := e.command().Story(c.Paths[0])
	table, opened := story.(*session.Campaign)
	if err != nil || !opened {
		return job, nil, err
	}
	for _, member := range table.State().Members {
		if table.Member(member.ID) == nil {
			missing = append(missing, fmt.Errorf("the file of %s is not in the library", table.NameOf(member.ID)))
		}
	}
	night, err := printjob.NightOf(table, c.GM)
	job = night.Job(options, func(part printjob.Part) bool { return part.Usual })
	if options.Layout != export.Night {
		job.Layout, job.Title, job.Packet = options.Layout, cmp.Or(options.Title, job.Title), export.Packet{}
	}
	return job, missing, err
}
