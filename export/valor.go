package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

func (f *flow) reserveRules(width float64, survive string) []row {
	return slices.Concat(
		f.paragraph(width, run{"Spend 1 ", strongStyle}, run{"to pass a Dodge or Health save, reroll an Aura save, " +
			"use a class ability, or get up from 0 or lower " + survive + ". After surviving, make a " +
			"Health save at −1 for each missing Valor, or be maimed.", bodyStyle}),
		[]row{gap(1)},
		f.paragraph(width, run{"Regain 1 ", strongStyle}, run{"for a week of peace, for slaying a foe with more hit dice " +
			"than you have levels, or for seeing another player character die. A new level refills it.", bodyStyle}))
}

func (l *sheetLayout) reserve() section {
	rows, survive := []row{l.pips()}, "with 1 "+l.s.Body.Point
	if l.s.SurvivalDie > 0 {
		rows, survive = append(rows, l.survivalDice()...), "with the survival die’s roll"
	}
	return section{title: "Valor", rows: slices.Concat(rows, l.week("Days of peace", l.s.Character.Calendar.Peace),
		[]row{gap(1)}, l.reserveRules(l.columnWidth(2), survive), l.abilities())}
}

func (l *sheetLayout) abilities() (rows []row) {
	for _, ability := range l.s.Abilities {
		rows = append(append(rows, gap(1)), l.paragraph(l.columnWidth(2),
			run{words.OneLine(ability.Name) + ", for 1 Valor. ", strongStyle}, run{words.OneLine(ability.Text), bodyStyle})...)
	}
	return rows
}

func (l *sheetLayout) pips() row {
	const mostPips, room, widestPitch = 10, 48.0, 7.4
	points, most := l.s.Character.Valor.Points, l.s.MaxValor.Total()
	count := fmt.Sprintf("%s of %d", l.current(words.Number(points), 3), most)
	sources := []string{fmt.Sprintf("level %d", l.s.MaxValor[0].Amount)}
	for _, part := range l.s.MaxValor[1:] {
		sources = append(sources, words.Signed(part.Amount)+" "+strings.ToLower(part.Source))
	}
	if l.blank {
		most, count, sources = mostPips, "", []string{"level, +1 if right-handed"}
	}
	why := l.set(run{strings.Join(sources, ", "), smallStyle})
	if why.width() > l.columnWidth(2)-room-1 {
		// The Adjustments section has the labels in full.
		why = l.set(run{working(l.s.MaxValor), smallStyle}).shortened(&l.typesetter, l.columnWidth(2)-room-1)
	}
	pitch := min(widestPitch, room/float64(most))
	radius := pitch * 0.4
	return row{8.5, func(p *page, x, top float64) {
		if most > mostPips {
			p.pencilBox(x, top, 28, 7.5)
			l.set(run{"now", smallStyle}).draw(p, x+1.6, top+3.4)
			x += 30
		}
		for i := 0; most <= mostPips && i < most; i++ {
			centre := point{x + radius, top + 3.8}
			p.diamond(centre, radius, false)
			if i < points && !l.pencil {
				// A small mark leaves the pip open for a pencil to cross out.
				p.diamond(centre, radius/3, true)
			}
			x += pitch
		}
		l.set(run{count, strongStyle}).draw(p, x+0.5, top+3.4)
		why.draw(p, x+0.5, top+6.8)
	}}
}

// boxes is a row of tick boxes, led by a space that holds them to their label.
func (l *sheetLayout) boxes(count, ticked int) string {
	if ticked = min(max(ticked, 0), count); l.pencil {
		ticked = 0
	}
	return "\u00a0" + strings.Repeat(string(tickedBox), ticked) + strings.Repeat(string(emptyBox), count-ticked)
}

func (l *sheetLayout) labelled(label, text string) []row {
	t := l.table(l.columnWidth(2), column{width: 24, style: bodyStyle}, column{style: bodyStyle})
	t.pad = 0.25
	return t.record(label, text)
}

func (l *sheetLayout) survivalDice() []row {
	text, last := "", len(l.rs.SurvivalDice)-1
	for i, sides := range l.rs.SurvivalDice[:last] {
		text += fmt.Sprintf("%s\u00a0d%d ", l.boxes(1, l.s.Character.Valor.Survivals-i), sides)
	}
	return l.labelled("Survival die", fmt.Sprintf("%s then d%d", text, l.rs.SurvivalDice[last]))
}

func (l *sheetLayout) week(label string, days int) []row {
	return l.labelled(label, l.boxes(character.Week, days))
}

func (l *sheetLayout) maimingTable() section {
	s := section{title: "Maiming table"}
	t := l.table(l.columnWidth(2), column{width: 7, style: strongStyle, centred: true}, column{width: 38, style: bodyStyle}, column{style: smallStyle})
	t.pad = 0.25
	for _, maiming := range l.rs.Maimings {
		s.rows = append(s.rows, t.record(words.Number(maiming.Row), maiming.Name, strings.Replace(maiming.Brief, "hit points", l.s.Body.Name(), 1))...)
	}
	return s
}

const momentumEarnings = "for game night, a finished scene, a natural 1 or 20, or recovering from being disabled. " +
	"The GM may give more. A long rest sets it to 1."

func (l *sheetLayout) momentum() section {
	const height = 12.0
	c, width := l.s.Character, l.columnWidth(3)
	rows := []row{{height + 1.5, func(p *page, x, top float64) {
		l.pencilled(p, point{x, top}, width/2-1, height, "now", c.Valor.Points)
		l.pencilled(p, point{x + width/2 + 1, top}, width/2-1, height, "action points", c.Momentum.ActionPoints)
	}}}
	return section{title: "Momentum Valor", width: width, ruled: true, rows: slices.Concat(rows,
		l.paragraph(width, run{"Earn 1 ", style{bold, 8, black}}, run{momentumEarnings, style{regular, 8, black}}),
		[]row{gap(1.5)}, l.figures(width, labelStyle, bodyStyle, l.powers()...))}
}

// powers is how the character casts, and the class's own pools.
func (l *sheetLayout) powers() []figure {
	m := l.s.Character.Momentum
	if l.blank {
		return []figure{{"Caster", room(24)}}
	}
	all := []figure{{"Caster", casterName(m.Caster)}}
	if m.EachRound > 0 {
		all = append(all, figure{"Action points a round", words.Number(m.EachRound)})
	}
	if m.Caster == character.Threshold {
		all = append(all, figure{"Threshold", fmt.Sprintf("%d, now\u00a0%s", m.Threshold, l.current(words.Number(m.Threshold+m.Strain), 5))})
	}
	for _, pool := range stores(m) {
		const mostBoxes = 8
		left := fmt.Sprintf("%s\u00a0of\u00a0%d", l.current(words.Number(pool.Now), 4), pool.Most)
		if pool.Most <= mostBoxes {
			left = strings.TrimPrefix(l.boxes(pool.Most, pool.Missing()), "\u00a0")
		}
		all = append(all, figure{pool.Name, cmp.Or(left, "0")})
	}
	return all
}

func casterName(caster character.Caster) string {
	switch caster {
	case character.NoCaster:
		return ""
	case character.Mana:
		return "mana, in spirit points"
	}
	return string(caster)
}

// stores lists the spell slots of each circle, and then the class resources.
func stores(m character.Momentum) (all []character.Resource) {
	for i, slots := range m.Slots {
		if m.Caster.HasSlots() && slots.Most > 0 {
			all = append(all, character.Resource{Name: fmt.Sprintf("Circle\u00a0%d", i+1), Store: slots})
		}
	}
	for _, resource := range m.Resources {
		resource.Name = words.OneLine(resource.Name)
		all = append(all, resource)
	}
	return all
}

func (f *flow) priceList(rs *ruleset.Ruleset, width float64) section {
	plain := style{regular, 7.5, black}
	t := f.table(width, column{"", 21, style{bold, 7.5, black}, false}, column{"Valor", 24, plain, false},
		column{"AP", 6.5, plain, true}, column{"Action points (AP) are paid in combat only", 0, style{regular, 7, dim}, false})
	t.pad = 0.1
	s := section{title: "Price list", width: width, rows: t.head()}
	for _, purchase := range rs.Purchases {
		points := ""
		if purchase.ActionPoints > 0 {
			points = words.Number(purchase.ActionPoints)
		}
		s.rows = append(s.rows, t.record(purchase.Name, purchase.Price(), points, purchase.Text)...)
	}
	return s
}
