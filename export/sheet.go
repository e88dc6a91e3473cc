package export

import (
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// sheetLayout lays out one character.
type sheetLayout struct {
	*flow
	portrait []byte
	rs       *ruleset.Ruleset
	s        sheet.Sheet
	valor    valor.Description
	// pencil leaves out the values that change in play, and blank all the others too.
	pencil, blank bool
}

// characterSheet takes one page, unless there is more to say than fits.
func characterSheet(f *flow, o Options, subject Subject) {
	l := &sheetLayout{flow: f, rs: subject.Rules, s: subject.sheet(), portrait: subject.Portrait, pencil: o.Pencil}
	l.lay()
	f.pages[f.numbered].bookmark(l.s.Name(), 0)
	if o.Journal {
		f.journal("Journal", subject.Record.Shared().Journal)
	}
	f.footers(l.s.Name())
}

func blankSheet(f *flow, rs *ruleset.Ruleset, system character.ValorSystem) {
	nobody := character.Character{Valor: character.Valor{System: system}}
	(&sheetLayout{flow: f, rs: rs, s: sheet.Derive(rs, nobody), pencil: true, blank: true}).lay()
	f.footers(system.Name())
}

func (l *sheetLayout) lay() {
	l.valor = valor.Describe(l.s)
	l.newPage()
	l.title()
	l.strip(margin, gap(sectionGap), l.attributes())
	l.band(0, l.vitals()...)
	if l.valor.HasValor {
		l.band(0, l.valorSections()...)
	}
	l.fill([]section{l.weapons(), l.gear()}, []section{l.injuries(), l.traits()},
		[]section{l.written("Background", l.s.Character.Background), l.written("Notes", l.s.Character.Notes)})
}

func (l *sheetLayout) title() {
	const frameWidth, frameHeight, smallestName = 25.0, 29.0, 12.0
	left, width := margin+frameWidth+gutter, l.width()-frameWidth-gutter
	name := l.fitted(l.s.Name(), width, 28, smallestName)
	rule := row{3, func(p *page, x, top float64) { p.rule(x, top+1, width, 0.5, black) }}
	rows := slices.Concat([]row{gap(1)}, l.paragraph(width, name), []row{rule},
		l.paragraph(width, run{joined(" · ", l.s.Race, l.s.Classes, l.s.Hands(), role(l.s)), style{regular, 10.5, black}}),
		l.figures(width, labelStyle, bodyStyle, l.particulars()...))
	if l.blank {
		rows = slices.Concat([]row{gap(9)}, l.paragraph(width, run{"Name", labelStyle}), []row{rule, gap(1.5)},
			l.figures(width, labelStyle, bodyStyle, figure{"Race", room(22)}, figure{"Class and level", room(36)}, figure{"Hand", room(14)}),
			[]row{gap(2.5)},
			l.figures(width, labelStyle, bodyStyle, figure{"Orientation", room(26)}, figure{"Experience", room(20)}, figure{"Weight", room(14)}))
	}
	if !l.page().portrait(l.portrait, margin, margin, frameWidth, frameHeight) {
		l.page().box(margin, margin, frameWidth, frameHeight)
	}
	l.strip(left, rows...)
	l.y = max(l.y, margin+frameHeight)
}

// joined leaves out the parts that are empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

func role(s sheet.Sheet) string { return valor.Of(s.Character.Valor.System).Role }

func condition(s sheet.Sheet) string {
	if s.Fatigued() {
		return s.Condition() + ", spiritually fatigued"
	}
	return s.Condition()
}

func (l *sheetLayout) particulars() []figure {
	c := l.s.Character
	all := []figure{{"State", condition(l.s)}, {"Orientation", words.OneLine(string(c.Orientation))},
		{"Experience", l.current(words.Number(c.Experience), 10)}, {"Weight", l.s.Weight()}}
	if l.pencil {
		return all[1:]
	}
	return all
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

func (l *sheetLayout) attributes() row {
	const height, between = 16.0, 2.2
	attributes := ruleset.Attributes()
	width := (l.width()+between)/float64(len(attributes)) - between
	return row{height, func(p *page, x, top float64) {
		for _, attribute := range attributes {
			p.box(x, top, width, height)
			l.set(run{attribute.Short(), smallStyle}).drawCentred(p, x+width/2, top+5)
			l.set(run{l.lasting(words.Number(l.s.Score(attribute)), 0), figureStyle}).drawCentred(p, x+width/2, top+12.5)
			x += width + between
		}
	}}
}
