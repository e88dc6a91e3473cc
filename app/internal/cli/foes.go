package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/store"
	"unbowed/export"
	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/statblock"
	"unbowed/rules/words"
)

type foesCommand struct {
	Search  string          `placeholder:"WORDS" help:"List only the foes whose name, attacks, powers or traits hold every word."`
	HitDice int             `placeholder:"N" help:"List only the foes of that many hit dice."`
	Own     bool            `help:"List only your own foes."`
	JSON    bool            `name:"json" xor:"output" help:"Print JSON."`
	PDF     string          `name:"pdf" xor:"output" placeholder:"FILE" help:"Print their stat blocks to a PDF file."`
	Paper   string          `default:"a4" help:"a4 or letter."`
	Export  string          `xor:"output" placeholder:"FILE" help:"Write them to a bestiary file."`
	Import  string          `xor:"output" placeholder:"FILE" help:"Add the foes of a bestiary file, or of a text of stat blocks, to your own."`
	Read    string          `placeholder:"FILE" help:"List the foes of a text of stat blocks as they are read, and keep nothing."`
	Armor   statblock.Armor `enum:",ascending,descending" default:"" placeholder:"WAY" help:"ascending or descending: how a bare armor class in such a text is read."`
}

func (c foesCommand) Run(e *env) error {
	if c.Import != "" {
		added, err := c.importFoes(e)
		if err != nil {
			return err
		}
		return e.print("Added " + words.Count(added, "foe") + " to your own.")
	}
	foes, err := c.source(e)
	if err != nil {
		return err
	}
	foes = foes.Search(c.Search, c.HitDice, cmp.Or(c.HitDice, math.MaxInt))
	switch {
	case c.JSON:
		return printFoes(e, foes)
	case len(foes) == 0:
		return errors.New("no foe matches")
	case c.Export != "":
		return c.export(e, foes)
	case c.PDF != "":
		return c.printPDF(e, foes)
	}
	var lines []string
	for _, kind := range foes {
		lines = append(lines, fmt.Sprintf("%s: %s · %s", words.OneLine(kind.Name), kind.DescribeHitPoints(), kind.Describe()))
	}
	return e.print(lines...)
}

// source is the foes that are searched and printed.
func (c foesCommand) source(e *env) (bestiary.Bestiary, error) {
	if c.Read == "" {
		own, err := e.Library.OwnFoes()
		if c.Own {
			return own, err
		}
		return bestiary.Ours().With(own...), err
	}
	text, err := store.ReadFoeText(c.Read)
	if err != nil {
		return nil, err
	}
	reading := statblock.Read(text, c.Armor)
	if len(reading.Foes) == 0 {
		return nil, errors.Join(reading.Refused...)
	}
	remarkOn(e, reading)
	return reading.Kinds(), nil
}

// importFoes adds nothing from a file with any fault.
func (c foesCommand) importFoes(e *env) (added int, _ error) {
	text, err := store.ReadFoeText(c.Import)
	switch {
	case c.Read != "":
		return 0, errors.New("--read and --import cannot be used together")
	case store.IsBestiary(c.Import, text):
		return e.Library.ImportFoes(c.Import)
	case err != nil:
		return 0, err
	}
	reading := statblock.Read(text, c.Armor)
	if len(reading.Refused) > 0 {
		return 0, errors.Join(reading.Refused...)
	}
	remarkOn(e, reading)
	return e.Library.AddFoes(reading.Kinds())
}

func remarkOn(e *env, reading statblock.Reading) {
	for _, foe := range reading.Foes {
		for _, remark := range foe.Remarks {
			e.notices = append(e.notices, foe.Kind.ShortName()+": "+remark)
		}
	}
	for _, why := range reading.Refused {
		e.notices = append(e.notices, "Not read: "+words.Sentence(why))
	}
}

// needExtension keeps a slip of the hand from writing over a character or a campaign.
func needExtension(path, extension string) error {
	if !strings.EqualFold(filepath.Ext(path), extension) {
		return fmt.Errorf("the file's name must end in %s", extension)
	}
	return nil
}

func (c foesCommand) export(e *env, foes bestiary.Bestiary) error {
	if err := cmp.Or(needExtension(c.Export, format.BestiaryExtension), foes.Validate()); err != nil {
		return err
	}
	if _, err := os.Lstat(c.Export); err == nil {
		return fmt.Errorf("there is already a file %s", c.Export)
	}
	if err := store.WriteBestiary(c.Export, foes); err != nil {
		return err
	}
	return e.print("Wrote " + words.Count(len(foes), "foe") + " to " + c.Export)
}

func (c foesCommand) printPDF(e *env, foes bestiary.Bestiary) error {
	paper, err := words.Match("paper", c.Paper, export.Papers())
	if err := cmp.Or(err, needExtension(c.PDF, ".pdf"), printjob.CheckTarget(c.PDF)); err != nil {
		return err
	}
	warnings, err := printjob.WritePages(context.Background(), export.FoePages(foes, paper), c.PDF, nil)
	if err != nil {
		return err
	}
	e.notices = append(e.notices, warnings...)
	return e.print("Wrote " + c.PDF)
}

// printFoes gives each foe's first attack as its own bonus and damage too, and spells out what a file may leave unsaid.
func printFoes(e *env, foes bestiary.Bestiary) error {
	type printed struct {
		bestiary.Kind
		Bonus  int       `json:"bonus"`
		Damage dice.Expr `json:"damage"`
	}
	all := make([]printed, len(foes))
	for i, kind := range foes {
		kind.Morale, kind.Attacks = kind.MoraleScore(), slices.Clone(kind.Attacks)
		for at, attack := range kind.Attacks {
			kind.Attacks[at].Times = attack.TimesMade()
		}
		all[i] = printed{kind, kind.Attacks[0].Bonus, kind.Attacks[0].Damage}
	}
	return printJSON(e, map[string][]printed{"foes": all})
}
