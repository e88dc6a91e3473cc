package export

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// phoneLayout lays out one character in one narrow column, with a field for all that changes in play.
type phoneLayout struct {
	fieldRows
	subject Subject
	s       sheet.Sheet
}

const (
	// fingerHeight is a field of 40 pixels on a phone.
	fingerHeight = 7.6
	// shortRemark is the most letters that stand beside a field.
	shortRemark = 60
)

func phoneSheet(f *flow, o Options, subject Subject) {
	s := subject.lastingSheet()
	l := phoneLayout{fieldRows{f, fieldsOf(subject, s), f.width(), fingerHeight, strongStyle}, subject, s}
	l.newPage()
	l.page().bookmark(s.Name(), 0)
	l.title(o)
	l.place(append(l.remark(l.help()), gap(fieldGap))...)
	l.place(l.ruled(l.group(paper.Points))...)
	l.numbers(append([]figure{{"Armor", words.Number(s.ArmorClass.Total())}}, saveNeeds(s)...))
	l.section("Valor", l.ruled(l.group(paper.Valor)))
	l.section("Attacks and powers", slices.Concat(l.attacks(), l.powers(), l.ruled(l.group(paper.Powers))))
	l.section("Conditions, not counted above", l.conditions())
	l.section("Attributes and skills", l.skills())
	injuries := l.injuries()
	l.keepTogether(injuries)
	l.section("Injuries", injuries)
	l.section("Banes and boons", l.traits())
	l.section("Gear", l.gear())
	l.section("Days", l.ruled(l.group(paper.Time)))
	l.section("Notes for the journal", []row{l.notes(30)})
	l.section("Rules", l.rules())
	l.footers(s.Name())
}

func (l phoneLayout) place(rows ...row) { l.strip(l.paper.margin(), rows...) }

func (l phoneLayout) title(o Options) {
	const faceSide = 12.0
	edge, width := l.paper.margin(), l.width-faceSide-2
	l.page().likeness(l.subject, l.s, point{edge, edge}, faceSide)
	l.strip(edge+l.width-width, slices.Concat(l.paragraph(width, l.fitted(l.s.Name(), width, 16, 10)),
		l.paragraph(width, run{words.Joined(" · ", words.Joined(" ", l.s.Race, l.s.Classes), words.When(!o.Printed.IsZero(), local(o.Printed, dayFormat))), smallStyle}))...)
	l.y = max(l.y, edge+faceSide) + fieldGap
}

// help is true of paper.Field.Read, for which a minus typed over one that was printed is unclear.
func (l phoneLayout) help() string {
	belowZero := slices.ContainsFunc(l.left, func(f paper.Field) bool { return f.Value < 0 })
	return "Type a number, a sum such as 23-9, or a change such as +5 or -2. " +
		words.When(belowZero, "To lower a -3, write -3-2. ") + "Then save, and send this file back."
}

func (l phoneLayout) numbers(figures []figure) {
	l.place(gap(boxGap))
	l.place(l.boxed(l.width, lowBoxHeight, figures...)...)
}

// keepTogether starts a new page for a section that would be split, and need not be.
func (l phoneLayout) keepTogether(rows []row) {
	height := blockGap + headingHeight + heightOf(rows)
	if len(rows) > 0 && l.y+height > l.bottom() && l.paper.margin()+height <= l.bottom() {
		l.newPage()
	}
}

// section keeps its heading with its first row.
func (l phoneLayout) section(title string, rows []row) {
	if len(rows) == 0 {
		return
	}
	if l.y += blockGap; l.y+headingHeight+rows[0].height > l.bottom() {
		l.newPage()
	}
	l.heading(title, false, point{l.paper.margin(), l.y}, l.width)
	l.y += headingHeight
	l.place(rows...)
}

// entry is the rows of one thing, with a line under the last. No page break cuts its first few.
func (l phoneLayout) entry(parts ...[]row) []row {
	const heldHeight = 20
	rows := joined(slices.Concat(parts...), heldHeight)
	return append(rows[:len(rows)-1], underlined(rows[len(rows)-1], l.width))
}

// joined makes one row of as many of the first as it takes to reach a height.
func joined(rows []row, height float64) []row {
	count := 0
	for count < len(rows) && heightOf(rows[:count]) < height {
		count++
	}
	first := row{height: heightOf(rows[:count]), draw: func(p *page, x, top float64) { drawRows(p, rows[:count], point{x, top}) }}
	return append([]row{first}, rows[count:]...)
}

func underlined(r row, width float64) row {
	return row{height: r.height + 0.2, draw: func(p *page, x, top float64) {
		r.draw(p, x, top)
		p.rule(x, top+r.height+0.1, width, 0.15, faint)
	}}
}

func (l phoneLayout) ruled(fields []paper.Field) (rows []row) {
	for _, r := range l.rows(fields) {
		rows = append(rows, underlined(r, l.width))
	}
	return rows
}

// named is a name with its numbers at the right.
func (l phoneLayout) named(name, numbers string) []row {
	width := min(l.width/2, l.set(run{numbers, bodyStyle}).width()+cellGap+0.1)
	t := l.table(l.width+cellGap, column{style: strongStyle}, column{width: width, style: bodyStyle})
	t.pad = 0.5
	return t.record(words.OneLine(name), numbers)
}

func (l phoneLayout) remark(text string) []row {
	return l.paragraph(l.width, run{words.OneLine(text), remarkStyle})
}

// lesser lays out the fields that belong to the name above them.
func (l phoneLayout) lesser() fieldRows {
	l.label = bodyStyle
	return l.fieldRows
}

func (l phoneLayout) attacks() (rows []row) {
	for _, weapon := range l.s.Attacks() {
		remark := words.Joined(", ", words.When(weapon.Missile, "Missile"), weapon.Ammunition, l.s.Strike(weapon).DescribeEdge(), weapon.DescribeUse(),
			kit.Cost{ActionPoints: weapon.ActionPoints}.Describe())
		own := slices.Concat(l.named(weapon.Name, strike(l.s, weapon)), l.remark(remark))
		if ammunition, has := l.s.Character.Items.AmmunitionOf(weapon); has {
			for _, f := range l.count(character.QuantityCount, ammunition.Key()) {
				own = append(own, l.lesser().row(f, f.Label+" left", ""))
			}
		}
		for _, f := range l.count(character.ChargeCount, weapon.Key()) {
			own = append(own, l.lesser().row(f, "Charges spent", ""))
		}
		rows = append(rows, l.entry(own)...)
	}
	return rows
}

func (l phoneLayout) powers() (rows []row) {
	for _, power := range l.s.Powers() {
		own := slices.Concat(l.named(power.Name, l.s.Cost(power).Brief()), l.remark(powerRemark(l.s, power)))
		for _, f := range l.count(character.UseCount, power.Key()) {
			own = append(own, l.lesser().row(f, "Uses spent, of "+power.DescribeUses(), ""))
		}
		rows = append(rows, l.entry(own)...)
	}
	return rows
}

func (l phoneLayout) conditions() (rows []row) {
	for _, condition := range passing(l.subject, false) {
		rows = append(rows, l.entry(l.named(condition.Name, condition.Lasts.Describe()), l.remark(conditionRemark(condition)))...)
	}
	return rows
}

func (l phoneLayout) skills() []row {
	boxes := l.boxed(l.width, lowBoxHeight, slices.Concat(attributeFigures(l.s), senseFigures(l.s))...)
	rows := slices.Concat(joined(boxes, heightOf(boxes)), []row{gap(boxGap)},
		l.figures(l.width, labelStyle, strongStyle, slices.Concat(numberFigures(l.s), modifierFigures(l.s, kit.Checks, kit.Sight))...))
	for _, skill := range l.s.Skills() {
		rows = append(rows, l.entry(l.named(skill.Name, needs(l.s.Skill(skill))))...)
	}
	return rows
}

// injuries are ticked beside the figure, by their rows of the Maiming table. Those suffered are then told in full.
func (l phoneLayout) injuries() (rows []row) {
	const figureHeight, figureWidth = 30.0, 15.0
	beside := l.fieldRows
	beside.width = l.width - figureWidth
	for _, maiming := range l.s.Rules.Maimings {
		for _, f := range l.count(character.InjuryCount, kit.ID(maiming.ID)) {
			rows = append(rows, underlined(beside.row(f, words.Number(maiming.Row)+". "+f.Label, words.Shorten(maiming.Brief, shortRemark)), beside.width))
		}
	}
	if len(rows) > 0 {
		rows = joined(indented(rows, figureWidth), figureHeight)
		first := rows[0]
		rows[0] = row{height: max(first.height, figureHeight), draw: func(p *page, x, top float64) {
			p.body(l.s, point{x, top}, figureHeight)
			first.draw(p, x, top)
		}}
	}
	for _, injury := range l.s.Injuries {
		rows = append(rows, l.entry(l.named(injury.Name, ""), l.remark(injury.Text+" "+injury.CuredBy()))...)
	}
	return append(rows, l.ruled(l.group(paper.Injuries))...)
}

func (l phoneLayout) traits() (rows []row) {
	for _, trait := range l.s.Traits {
		rows = append(rows, l.entry(l.named(trait.Name, ""), l.remark(trait.Text))...)
	}
	return rows
}

func (l phoneLayout) gear() []row {
	rows := l.ruled(l.take(func(f paper.Field) bool { return f.Kind == character.ExperienceCount || f.Kind == character.CoinCount }))
	for _, item := range belongings(l.s) {
		remark := words.OneLine(itemRemark(l.s.Character, item, ""))
		switch quantity := l.count(character.QuantityCount, item.Key()); {
		case quantity == nil && remark == "":
			// It is counted under its weapon, and there is no more to tell.
		case quantity == nil:
			rows = append(rows, l.entry(l.named(item.Name, ""), l.remark(remark))...)
		case len(remark) <= shortRemark:
			rows = append(rows, underlined(l.row(quantity[0], quantity[0].Label, remark), l.width))
		default:
			rows = append(rows, l.entry(l.rows(quantity), l.remark(remark))...)
		}
	}
	for _, animal := range l.s.Character.Animals {
		remark := words.Joined(" · ", "Armor "+words.Number(animal.ArmorClass), animal.DescribeSaves(), animal.DescribePassages())
		rows = append(rows, l.entry(l.rows(l.count(character.AnimalCount, animal.Key())), l.remark(remark))...)
	}
	return append(rows, l.ruled(l.group(paper.Gear))...)
}

func (l phoneLayout) rules() (rows []row) {
	described := valor.Describe(l.s)
	body := valor.Line{Label: described.Body[0].Title, Text: l.s.Thresholds()}
	for _, rule := range slices.Concat([]valor.Line{body}, described.Printed.Rules, described.Printed.Casting) {
		rows = append(rows, l.entry(l.paragraph(l.width, run{rule.Label + " ", nameStyle}, run{rule.Text + rule.Now, remarkStyle}))...)
	}
	if described.Buys {
		for _, purchase := range l.s.Rules.Purchases {
			rows = append(rows, l.entry(l.named(purchase.Name, purchase.Price()), l.remark(purchase.Text))...)
		}
	}
	return rows
}
