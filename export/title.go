package export

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"unbowed/rules/character"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// title is the face, the name and the particulars.
func (l *sheetLayout) title() {
	const faceSide = 23.0
	corner, width := point{margin, margin}, l.width()-faceSide-3
	rule := row{height: 2.4, draw: func(p *page, x, top float64) { p.rule(x, top+0.8, width, 0.5, black) }}
	var rows []row
	if l.blank {
		l.page().emptyShield(corner, faceSide)
		rows = slices.Concat([]row{gap(4)}, l.paragraph(width, run{"Name", labelStyle}), []row{rule}, l.blankParticulars(width))
	} else {
		l.page().likeness(l.subject, l.s, corner, faceSide)
		name, below := l.nameLine(width)
		rows = slices.Concat(name, []row{rule},
			l.paragraph(width, run{words.Joined(" · ", l.s.Race, l.s.Classes, l.s.Hands(), role(l.s)), style{regular, 10, black}}),
			l.figures(width, style{regular, 8, dim}, style{bold, 8, black}, append(l.particulars(), below...)...))
	}
	l.strip(margin+l.width()-width, rows...)
	l.y = max(l.y, margin+faceSide)
}

func role(s sheet.Sheet) string { return valor.Of(s.Character.Valor.System).Role }

func state(s sheet.Sheet) string {
	if s.Fatigued() {
		return s.Condition() + ", spiritually fatigued"
	}
	return s.Condition()
}

// headsSheet reports a detail that goes under the name. The others are told with the background.
func headsSheet(detail character.Detail, text string) bool {
	const longest = 60
	told := detail == character.Appearance || slices.Contains(character.RewardedDetails(), detail)
	return !told && utf8.RuneCountInString(text) <= longest
}

func (l *sheetLayout) particulars() []figure {
	c := l.s.Character
	var all []figure
	if !l.pencil {
		all = append(all, figure{"State", state(l.s)})
	}
	for _, detail := range character.Details() {
		if text := words.OneLine(c.Details[detail]); detail != character.Player && headsSheet(detail, text) {
			all = append(all, figure{detail.Name(), text})
		}
	}
	return append(all, figure{"Orientation", words.OneLine(string(c.Orientation))}, figure{"Weight", l.s.Weight()},
		figure{"Experience", l.experience()})
}

// occasion is who plays, in what, and when the sheet was printed. What is not known has room to be written.
func (l *sheetLayout) occasion() []figure {
	player := words.OneLine(l.s.Character.Details[character.Player])
	date := words.When(!l.printed.IsZero(), local(l.printed, dayFormat))
	return []figure{{"Player", words.When(headsSheet(character.Player, player), cmp.Or(player, room(28)))},
		{"Campaign", cmp.Or(words.OneLine(l.subject.Campaign), room(24))}, {"Date", cmp.Or(date, room(30))}}
}

// nameLine has the occasion beside the name if both are short, and otherwise leaves it to go below.
func (l *sheetLayout) nameLine(width float64) (_ []row, below []figure) {
	const largest, smallest, besideWidth = 24, 12, 46
	occasion := l.occasion()
	var beside []row
	for _, one := range occasion {
		beside = append(beside, l.figures(besideWidth, smallStyle, style{bold, smallStyle.size, black}, one)...)
	}
	name := l.paragraph(width-besideWidth-gutter, l.fitted(l.s.Name(), width-besideWidth-gutter, largest, smallest))
	if l.large || len(name) != 1 || len(beside) > len(occasion) {
		return l.paragraph(width, l.fitted(l.s.Name(), width, largest, smallest)), occasion
	}
	return []row{{height: max(name[0].height, heightOf(beside)), draw: func(p *page, x, top float64) {
		drawRows(p, name, point{x, top + max(0, heightOf(beside)-name[0].height)})
		drawRows(p, beside, point{x + width - besideWidth, top})
	}}}, nil
}

// experience is "5,200 of 7,000", the mark of the next level.
func (l *sheetLayout) experience() string {
	progress, english := l.s.Progress(), message.NewPrinter(language.English)
	now := l.live(character.ExperienceCount, "", l.current(english.Sprint(progress.Now), 12))
	if progress.Next == 0 {
		return now
	}
	return english.Sprintf("%s of %d", now, progress.Next)
}

func (l *sheetLayout) blankParticulars(width float64) (rows []row) {
	hand, orientation := words.When(l.rs.Steps.Handedness, room(16)), words.When(l.rs.Steps.Orientation, room(12))
	for _, line := range [][]figure{
		{{"Race", room(30)}, {"Class and level", room(26)}, {"Hand", hand}},
		{{"Player", room(24)}, {"Campaign", room(30)}, {"Date", room(20)}},
		{{"Age", room(14)}, {"Deity", room(32)}, {"Alignment", room(30)}},
		{{"Languages", room(24)}, {"Orientation", orientation}, {"Weight", room(6)}, {"Experience", room(12)}},
	} {
		rows = append(rows, gap(1.4))
		rows = append(rows, l.figures(width, labelStyle, bodyStyle, line...)...)
	}
	return rows
}
