package export

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// fieldList is the fields of a character that have yet to find their place on its sheet.
type fieldList struct {
	character, printing string
	left                []paper.Field
}

func fieldsOf(subject Subject, s sheet.Sheet) *fieldList {
	return &fieldList{character: subject.ID, printing: printingOf(subject), left: paper.Fields(s)}
}

// printingOf is the same for all sheets that were printed between two steps, so that a change on two of them counts once.
func printingOf(subject Subject) string {
	var latest string
	if entries := subject.Record.Journal; len(entries) > 0 {
		latest = entries[len(entries)-1].Step
	}
	return fmt.Sprintf("%d-%08x", subject.Record.Written, crc32.ChecksumIEEE([]byte(latest)))
}

// take removes and gives the fields that are wanted.
func (l *fieldList) take(wanted func(paper.Field) bool) (taken []paper.Field) {
	l.left = slices.DeleteFunc(l.left, func(f paper.Field) bool {
		if wanted(f) {
			taken = append(taken, f)
		}
		return wanted(f)
	})
	return taken
}

func (l *fieldList) count(kind character.CountKind, of kit.ID) []paper.Field {
	return l.take(func(f paper.Field) bool { return f.Kind == kind && f.Of == of })
}

func (l *fieldList) group(group paper.Group) []paper.Field {
	return l.take(func(f paper.Field) bool { return f.Group == group })
}

// plainFigures are those that any viewer's font has.
var plainFigures = strings.NewReplacer("−", "-")

// widgets are a few tick boxes, or else one field to type in. The caller gives them their sizes.
func (l *fieldList) widgets(f paper.Field) (all []field) {
	one := field{fieldName: fieldName{l.character, l.printing, f.Key, plainFigures.Replace(f.Text()), 0}, label: f.Label}
	if f.Key == paper.NotesKey {
		one.kind = proseField
	}
	boxes := boxesOf(f)
	if boxes == 0 || boxes > mostBoxes {
		return []field{one}
	}
	for one.box = 1; one.box <= boxes; one.box++ {
		one.kind, one.label = tickField, f.Label+words.When(boxes > 1, ", "+words.Number(one.box))
		all = append(all, one)
	}
	return all
}

// boxesOf is 0 for what is not ticked off.
func boxesOf(f paper.Field) int {
	switch f.Kind {
	case character.UseCount, character.ChargeCount:
		return f.Most
	case character.SurvivalCount:
		return len(f.Boxes) - 1
	case character.InjuryCount:
		// One is spare, since an injury can come again.
		return f.Value + 1
	}
	return 0
}

// fieldRows lays fields out one to a row, with their labels to the left.
type fieldRows struct {
	*flow
	*fieldList
	width float64
	// height is that of a field, and label the style of the words beside it.
	height float64
	label  style
}

const fieldGap = 1.2

func (r fieldRows) rows(fields []paper.Field) (rows []row) {
	for _, f := range fields {
		rows = append(rows, r.row(f, f.Label, ""))
	}
	return rows
}

// row may have a short remark under its label.
func (r fieldRows) row(f paper.Field, label, remark string) row {
	widgets := r.widgets(f)
	sized, most := field{width: r.height * 0.85, height: r.height * 0.85, radius: r.height / 8}, line(nil)
	if widgets[0].kind == numberField {
		sized.height, sized.size = r.height, r.label.size*1.2
		sized.printed = widgets[0].printed
		sized.width = max(r.height*1.8, sized.figuresWidth())
		most = r.set(run{words.When(f.Capped, "of "+f.MostText()+" "), style{regular, r.label.size, dim}})
	}
	var captions float64
	if len(f.Boxes) > 0 && widgets[0].kind == tickField {
		label, captions = "Survival dice used, then "+f.Boxes[len(widgets)], boxNameStyle.leading()
	}
	left := r.width - float64(len(widgets))*(sized.width+fieldGap) + fieldGap
	room := left - most.width() - fieldGap
	name := append(r.paragraph(room, run{label, r.label}), r.paragraph(room, run{remark, remarkStyle})...)
	height := max(captions+sized.height, heightOf(name)) + fieldGap
	return row{height: height, draw: func(p *page, x, top float64) {
		drawRows(p, name, point{x, top + (height-heightOf(name))/2})
		at := point{x + left, top + (height+captions-sized.height)/2}
		most.draw(p, at.x-most.width()-fieldGap/2, at.y+sized.height/2+r.label.leading()/4)
		for i, w := range widgets {
			w.width, w.height, w.size, w.radius = sized.width, sized.height, sized.size, sized.radius
			p.field(w, at)
			if captions > 0 {
				r.within(run{f.Boxes[i], boxNameStyle}, w.width+fieldGap/2).drawCentred(p, at.x+w.width/2, at.y-0.8)
			}
			at.x += w.width + fieldGap
		}
	}}
}

// notes is the field for words, which go to the journal.
func (r fieldRows) notes(height float64) row {
	w := r.widgets(r.group(paper.Notes)[0])[0]
	w.width, w.height, w.size, w.radius = r.width, height, r.label.size, r.height/8
	return row{height: height + fieldGap, draw: func(p *page, x, top float64) { p.field(w, point{x, top + fieldGap}) }}
}
