package export

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
)

// sheetLayout lays out one character.
type sheetLayout struct {
	*flow
	subject Subject
	rs      *ruleset.Ruleset
	s       sheet.Sheet
	valor   valor.Description
	// pencil leaves out the values that change in play, and blank all the others too.
	pencil, blank bool
	printed       time.Time
	// unplaced is nil for a sheet without form fields.
	unplaced *fieldList
}

func newSheetLayout(f *flow, subject Subject, pencil bool) *sheetLayout {
	s := subject.lastingSheet()
	return &sheetLayout{flow: f, subject: subject, rs: subject.Rules, s: s, valor: valor.Describe(s), pencil: pencil}
}

// characterSheet takes one page, unless there is more to say than fits.
func characterSheet(f *flow, o Options, subject Subject) {
	defer f.enlarge(o.Large && !o.Fillable)()
	l := newSheetLayout(f, subject, o.Pencil && !o.Fillable)
	l.printed = o.Printed
	if o.Fillable {
		l.unplaced = fieldsOf(subject, l.s)
	}
	l.lay()
	f.pages[f.numbered].bookmark(l.s.Name(), 0)
	if o.Journal {
		f.journal("Journal", subject.Record.Shared().Journal)
	}
	f.footers(l.s.Name())
}

func blankSheet(f *flow, o Options, rs *ruleset.Ruleset) {
	defer f.enlarge(o.Large)()
	system := cmp.Or(o.Valor, character.Reserve)
	s := sheet.Derive(rs, character.Character{Valor: character.Valor{System: system}})
	(&sheetLayout{flow: f, rs: rs, s: s, valor: valor.Describe(s), pencil: true, blank: true}).lay()
	f.footers(system.Name())
}

func (l *sheetLayout) lay() {
	l.newPage()
	l.title()
	l.strip(margin, l.vitals()...)
	var blocks []block
	if l.valor.HasValor {
		blocks = append(blocks, l.valorBlock())
	}
	blocks = append(blocks, l.attacks(), l.gear(), l.powers(), l.skills(), l.conditions(), l.marks(l.valor.Survives))
	marks := len(blocks) - 1
	if len(l.s.Character.Animals) > 0 || l.blank {
		blocks = append(blocks, l.animals())
	}
	if l.valor.Survives {
		blocks = append(blocks, l.unsplit(l.maimingTable()))
	}
	if l.valor.Buys && len(l.rs.Purchases) > 0 {
		blocks = append(blocks, l.unsplit(l.priceList()))
	}
	if who := l.whoTheyAre(); len(who.rows) > 0 {
		blocks = append(blocks, who)
	}
	blocks = append(blocks, l.notes())
	if l.fillable() {
		blocks = append(blocks, l.otherFields())
	}
	// A figure that shows no injury is not worth a second page.
	if !l.large && !l.fitsPage(blocks) {
		plain := slices.Clone(blocks)
		plain[marks] = l.marks(false)
		if l.fitsPage(plain) {
			blocks = plain
		}
	}
	l.columns(blocks...)
}

// room is a line to write on, about that many figures long.
func room(length int) string { return strings.Repeat("_", length) }

// current is a value that changes in play, or room to write it.
func (l *sheetLayout) current(value string, length int) string {
	if l.pencil {
		return room(length)
	}
	return value
}

// lasting is a value that seldom changes, or room to write it.
func (l *sheetLayout) lasting(value string, length int) string {
	if l.blank {
		return room(length)
	}
	return value
}
