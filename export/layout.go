package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Layout is a kind of printed document.
type Layout string

// The layouts.
const (
	Sheet     Layout = "sheet"
	Phone     Layout = "phone"
	Cards     Layout = "cards"
	Deck      Layout = "deck"
	Party     Layout = "party"
	Blank     Layout = "blank"
	Reference Layout = "reference"
	// Screen is the rules of play on one side, and Night all that a campaign needs for an evening.
	Screen Layout = "screen"
	Night  Layout = "night"
)

// Layouts lists the layouts.
func Layouts() []Layout {
	return []Layout{Sheet, Phone, Cards, Deck, Party, Blank, Screen, Reference, Night}
}

// Name is "Sheet" or "Cards".
func (l Layout) Name() string {
	return cmp.Or(map[Layout]string{Screen: "GM's page", Night: "The night"}[l], words.Capital(string(l)))
}

// ShowsCharacters is false for the layouts that are printed from the rules alone.
func (l Layout) ShowsCharacters() bool { return l != Blank && l != Reference && l != Screen }

// Options say what to print. A layout ignores those that are not for it.
type Options struct {
	Layout Layout
	Paper  Paper
	// Pencil leaves blank the values that change in play.
	Pencil bool
	// Fillable gives a sheet form fields for those values. It overrides Pencil and Large.
	Fillable bool
	// Journal follows each sheet with its journal.
	Journal bool
	// Large prints a sheet, or a blank one, with nothing under 14 points.
	Large bool
	// Printed is the date on a sheet. Without one it has room to write it.
	Printed time.Time
	// Title heads a party's summary, and names a night.
	Title string
	// Valor is the system of a blank sheet or the GM's page, Reserve unless given.
	Valor character.ValorSystem
	// Rules are for the pages that show no character, the standard ones unless given.
	Rules *ruleset.Ruleset
	// Packet is what a night holds.
	Packet Packet
}

// HasFields reports a document that can be filled in on a screen.
func (o Options) HasFields() bool {
	return o.Layout == Phone || o.Fillable && (o.Layout == Sheet || o.Packet.Sheets)
}

// Subject is a character to print. What its player keeps private is left out.
type Subject struct {
	Rules  *ruleset.Ruleset
	Record record.Record
	// Portrait is a JPEG, or nil.
	Portrait []byte
	// ID chooses the arms of a character without a portrait.
	ID string
	// Campaign names the one that the character plays in, if any.
	Campaign string
	// Mark follows the name, to tell it from a namesake's.
	Mark string
}

func (s Subject) state() character.Character {
	c := s.Record.Shared().State
	c.Name = s.Name()
	return c
}

func (s Subject) sheet() sheet.Sheet { return sheet.Derive(s.Rules, s.state()) }

// lastingSheet leaves the conditions out of the numbers, since paper outlasts them.
func (s Subject) lastingSheet() sheet.Sheet {
	c := s.state()
	c.Conditions = nil
	return sheet.Derive(s.Rules, c)
}

// passing is the conditions to print. Like all else that changes in play, a pencil is left to fill them in.
func passing(s Subject, pencil bool) []kit.Condition {
	if pencil {
		return nil
	}
	return s.Record.State.Conditions
}

// Progress is told the share of some work that is done, from 0 to 1. It may be nil.
type Progress func(share float64)

func (p Progress) report(ctx context.Context, done, total int) error {
	if p != nil {
		p(float64(done) / float64(total))
	}
	return ctx.Err()
}

// Lay lays out a document, and can be cancelled between characters.
func Lay(ctx context.Context, o Options, subjects []Subject, progress Progress) (Pages, error) {
	f, rs := &flow{paper: o.Paper}, cmp.Or(o.Rules, rulesfile.Standard())
	var add func(Subject)
	var title string
	switch o.Layout {
	case Blank:
		blankSheet(f, o, rs)
		return f.finish("Blank character sheet"), nil
	case Reference:
		referenceTables(f, rs)
		return f.finish(referenceTitle), nil
	case Screen:
		return screenPages(rs, systemsOf(o.Valor, subjects), o.Paper), nil
	case Night:
		return nightPages(ctx, o, subjects)
	case Sheet:
		title, add = "Character sheets", func(s Subject) { characterSheet(f, o, s) }
	case Phone:
		f.paper = phoneScreen
		title, add = "Phone sheets", func(s Subject) { phoneSheet(f, o, s) }
	case Cards:
		title, add = "Character cards", (&deck{flow: f, pencil: o.Pencil}).addCharacter
	case Deck:
		title, add = "Decks", (&deck{flow: f, pencil: o.Pencil}).addDeck
	case Party:
		title = cmp.Or(words.OneLine(o.Title), "The party")
		add = (&party{flow: f, title: title, pencil: o.Pencil, size: len(subjects)}).add
	default:
		return Pages{}, fmt.Errorf("there is no layout %s", words.Quote(string(o.Layout)))
	}
	if len(subjects) == 0 {
		return Pages{}, errors.New("there are no characters to print")
	}
	for i, subject := range subjects {
		if err := progress.report(ctx, i, len(subjects)); err != nil {
			return Pages{}, err
		}
		if err := subject.CheckLength(o.Journal); err != nil {
			return Pages{}, err
		}
		add(subject)
	}
	if o.Layout == Party {
		f.footers(title, gmOnly)
	} else if len(subjects) == 1 {
		title = subjects[0].sheet().Name()
	}
	return f.finish(title), nil
}
