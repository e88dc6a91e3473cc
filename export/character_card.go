package export

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/roll"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// This file is the cards of the character itself: its numbers, and how it survives.

// addCharacter deals a character's card with no deck behind it, so it names what the other cards would hold.
func (d *deck) addCharacter(subject Subject) {
	h := d.handOf(subject)
	s := h.l.s
	d.deal(h.characterCard(nameList("Powers", kit.Labels(s.Powers())), nameList("Items", usableItems(s)), nameList("Injuries", injuryNames(s)),
		nameList("Conditions, not counted", kit.Labels(passing(subject, d.pencil)))), s.Name())
}

func nameList(title string, names []string) figure {
	return figure{title + ":", words.OneLine(strings.Join(names, ", "))}
}

func (h hand) likeness(p *page, at point, side float64) { p.likeness(h.l.subject, h.l.s, at, side) }

func (h hand) characterCard(lists ...figure) card {
	s := h.l.s
	width, _ := h.inside()
	attacks := figuresOf(s.Attacks(), func(weapon kit.Attack) figure { return figure{words.OneLine(weapon.Name), unbroken(strike(s, weapon))} })
	numbers := slices.Concat(senseFigures(s), numberFigures(s), []figure{{"Attack", words.Signed(s.Attack.Total())}},
		modifierFigures(s, kit.Checks, kit.Sight))
	lists = slices.Concat([]figure{{"While the conditions last,", h.l.passingMaximum()}}, lists, []figure{nameList("Skills", skillChances(s)), nameList("Banes and boons", traitNames(s))})
	return card{
		kind: billing(s, h.pencil), name: s.Name(), face: h.likeness, foot: h.valorLeft(),
		boxes: append(h.pools(), h.boxed(width, lowBoxHeight, append([]figure{{"Armor", words.Number(s.ArmorClass.Total())}}, saveNeeds(s)...)...)...),
		text: func(size float64) []row {
			size = min(size, cellStyle.size)
			plain, strong := style{regular, size, black}, style{bold, size, black}
			var rest []run
			for _, one := range slices.Concat(numbers, lists) {
				if one.value != "" {
					label := words.When(rest != nil, "\u00a0· ") + unbroken(one.name+" ")
					rest = append(rest, run{label, style{regular, size, dim}}, run{one.value, plain})
				}
			}
			return slices.Concat([]row{gap(0.8)}, h.figures(width, plain, strong, attacks...), h.scoreboard(width+cellGap, attributeFigures(s)...),
				h.paragraph(width, rest...))
		},
	}
}

// pools are boxes for the maximums, over boxes for a pencil.
func (h hand) pools() (rows []row) {
	const across, pencilHeight = 3, 7
	width, _ := h.inside()
	for some := range slices.Chunk(h.l.poolTiles(), across) {
		pitch := (width + boxGap) / float64(len(some))
		rows = append(rows, row{height: lowBoxHeight + pencilHeight + 2, draw: func(p *page, x, top float64) {
			for i, pool := range some {
				if h.set(boxName(pool.name)).width() > pitch-2*boxGap+0.3 {
					pool.name = strings.TrimSuffix(pool.name, " points")
				}
				left := x + float64(i)*pitch
				h.boxedFigure(p, point{left, top}, pitch-boxGap, lowBoxHeight, pool.figure)
				h.l.pencilled(p, point{left, top + lowBoxHeight + 0.6}, pitch-boxGap, pencilHeight+0.4, figure{"now", pool.now})
			}
		}})
	}
	return rows
}

// valorLeft is a diamond for each point of a few, or else a number.
func (h hand) valorLeft() []row {
	const radius, pitch = 1.9, 4.3
	pool := h.l.valor.Valor
	if !h.l.valor.HasValor {
		return nil
	}
	if pool.Max == nil || pool.Max.Total() > mostPips {
		return h.tracks("Valor " + h.l.current(pool.Count(" of ")+" ", 0) + room(10))
	}
	return []row{{height: ownerSide, draw: func(p *page, x, top float64) {
		for i := range pool.Max.Total() {
			p.pip(point{x + radius + float64(i)*pitch, top + ownerSide/2}, radius, i < pool.Current && !h.pencil)
		}
	}}}
}

func (h hand) survivalCard() card {
	s, save := h.l.s, h.l.s.SaveName(roll.Health)
	rise, next := "Get up with 1 "+s.Body.Point+".", figure{}
	if s.SurvivalDie > 0 {
		rise = "Roll the die, and get up with that many " + s.Body.Name() + "."
		next = figure{"Next die", h.l.current(fmt.Sprint("d", s.SurvivalDie), 3)}
	}
	return card{
		kind: character.Reserve.Name(), name: "Surviving", face: diamondEmblem.draw,
		boxes: h.numbers(figure{"Valor", "1"}, next, figure{"Save", words.Number(s.Save(roll.Health).LeastFace()) + "+"}),
		text: h.passages(figure{value: s.Thresholds()}, figure{"1", rise}, figure{"2", save + " save, at −1 for each missing Valor."},
			figure{"3", "If it fails, pay 1 more Valor or roll on the Maiming table."}),
		foot: append(h.tracks(strings.Join(strings.Fields(h.l.survivalDice()), " ")), h.valorLeft()...),
	}
}

func (h hand) deathSaveCard() card {
	saves, settled := h.l.s.Character.Momentum.DeathSaves, character.DeathSavesToSettle
	return card{
		kind: character.MomentumValor.Name(), name: "Surviving", face: diamondEmblem.draw,
		boxes: h.numbers(figure{"Death save", fmt.Sprintf("d20, %d+", character.DeathSaveTarget)}),
		text: h.passages(figure{value: "Damage past 0 Vitality comes off Health. At 0 Health you are disabled, and make death saves."},
			figure{value: fmt.Sprintf("%d passes give 1 Health, and %[1]d failures kill. Each further wound is a failure.", settled)}, h.stabilizing()),
		foot: h.tracks(h.track("Passed", settled, saves.Successes) + "   " + h.track("Failed", settled, saves.Failures)),
	}
}

func (h hand) stabilizing() figure {
	for _, purchase := range h.l.rs.Purchases {
		if purchase.Gives == ruleset.Stabilize {
			return figure{purchase.Name + ", " + purchase.Price() + " Valor", purchase.Text}
		}
	}
	return figure{}
}
