package export

import (
	"slices"
	"strings"

	"unbowed/rules/record"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// sheetLayout lays out one character.
type sheetLayout struct {
	flow
	rs *ruleset.Ruleset
	s  sheet.Sheet
}

// Sheet lays out a character, less what its player keeps private. It takes one
// page unless there is more to say than fits.
func Sheet(rs *ruleset.Ruleset, r record.Record, paper Paper) Pages {
	l := &sheetLayout{flow: flow{paper: paper}, rs: rs, s: sheet.Derive(rs, r.Shared().State)}
	l.newPage()
	l.title()
	l.strip(margin, gap(sectionGap), l.attributes())
	l.band(0, l.body(), l.spirit(), l.saves())
	l.band(0, l.valor(), l.maimingTable())
	l.band(headingRule+4*writingHeight, l.injuries(), l.traits())
	l.band(l.bottom(), l.gear(), l.notes())
	l.footers(l.s.Name())
	return Pages{title: l.s.Name(), paper: paper, pages: l.pages, Warnings: l.warnings()}
}

// Join puts several documents of one paper size into one.
func Join(documents ...Pages) Pages {
	var joined Pages
	for _, document := range documents {
		joined.title, joined.paper = document.title, document.paper
		joined.pages = append(joined.pages, document.pages...)
		for _, warning := range document.Warnings {
			if !slices.Contains(joined.Warnings, warning) {
				joined.Warnings = append(joined.Warnings, warning)
			}
		}
	}
	if len(documents) > 1 {
		joined.title = "Character sheets"
	}
	return joined
}

func (l *sheetLayout) title() {
	const frameWidth, frameHeight, smallestName = 25.0, 29.0, 12.0
	left, width := margin+frameWidth+gutter, l.width()-frameWidth-gutter
	name := run{l.s.Name(), style{heading, 28, black}}
	for l.set(name).width() > width && name.style.size > smallestName {
		name.style.size -= 2
	}
	rule := row{3, func(p *page, x, top float64) { p.rule(x, top+1, width, 0.5, black) }}
	rows := slices.Concat([]row{gap(1.5)}, l.paragraph(width, name), []row{rule},
		l.paragraph(width, run{l.subtitle(), style{regular, 10.5, black}}), l.paragraph(width, l.particulars()...))
	l.page().box(margin, margin, frameWidth, frameHeight)
	l.strip(left, rows...)
	l.y = max(l.y, margin+frameHeight)
}

func (l *sheetLayout) subtitle() string {
	parts := []string{l.s.Race, l.s.Classes, l.s.Hands()}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func (l *sheetLayout) particulars() []run {
	label := style{regular, bodyStyle.size, dim}
	runs := []run{{"State ", label}, {l.s.Condition(), bodyStyle}}
	if l.s.Fatigued() {
		runs = append(runs, run{", spiritually fatigued", bodyStyle})
	}
	if orientation := words.OneLine(string(l.s.Character.Orientation)); orientation != "" {
		runs = append(runs, run{"     Orientation ", label}, run{orientation, bodyStyle})
	}
	return runs
}

func (l *sheetLayout) attributes() row {
	const height, between = 16.0, 2.2
	attributes := ruleset.Attributes()
	width := (l.width()+between)/float64(len(attributes)) - between
	return row{height, func(p *page, x, top float64) {
		for _, attribute := range attributes {
			p.box(x, top, width, height)
			l.set(run{attribute.Short(), smallStyle}).drawCentred(p, x+width/2, top+5)
			l.set(run{words.Number(l.s.Score(attribute)), figureStyle}).drawCentred(p, x+width/2, top+12.5)
			x += width + between
		}
	}}
}
