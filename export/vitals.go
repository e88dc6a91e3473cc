package export

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/tally"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// poolTiles are the points that are spent and regained, but for Valor.
func (l *sheetLayout) poolTiles() (tiles []tile) {
	kinds := []character.CountKind{character.HitPointCount, character.SpiritPointCount}
	if l.s.Character.HasHealth() {
		kinds = slices.Insert(kinds, 1, character.HealthCount)
	}
	for i, pool := range l.valor.Vitals {
		tiles = append(tiles, tile{figure{pool.Title, words.Number(pool.Max.Total())}, l.live(kinds[i], "", words.Number(pool.Current))})
	}
	for _, pool := range l.s.Pools() {
		tiles = append(tiles, tile{figure{pool.Name, pool.Figure()}, l.live(character.PoolCount, kit.ID(pool.ID), words.Fraction(pool.Left()))})
	}
	return tiles
}

// passingMaximum explains points that stand against a maximum other than the printed one, which leaves conditions out.
func (l *sheetLayout) passingMaximum() string {
	if len(passing(l.subject, l.pencil)) == 0 {
		return ""
	}
	var changed []string
	for i, pool := range valor.Describe(l.subject.sheet()).Vitals {
		if most := pool.Max.Total(); most != l.valor.Vitals[i].Max.Total() {
			changed = append(changed, words.Number(most)+" "+pool.Name)
		}
	}
	return words.When(changed != nil, "the maximum is "+words.List(changed, "and"))
}

// vitals are the rows of tiles, and the small print under them.
func (l *sheetLayout) vitals() []row {
	defences := append(l.poolTiles(), tile{figure: figure{"Armor", words.Number(l.s.ArmorClass.Total())}})
	saves := plainTiles(saveNeeds(l.s))
	if savesFitBeside(l.s) && !l.large {
		defences, saves = append(defences, saves...), nil
	}
	numbers := plainTiles(numberFigures(l.s))
	if len(l.wrapped(slices.Concat(saves, numbers))) == 1 {
		saves, numbers = append(saves, numbers...), nil
	}
	rows, height := []row{gap(2.2 - boxGap)}, boxHeight
	if len(saves)+len(numbers) > 0 {
		height = lowBoxHeight
	}
	for _, tiles := range [][]tile{plainTiles(slices.Concat(attributeFigures(l.s), senseFigures(l.s))), numbers, defences, saves} {
		for _, across := range l.wrapped(tiles) {
			rows = append(rows, gap(boxGap), l.tiles(across, height))
		}
	}
	rows = append(rows, gap(1))
	return append(rows, l.figures(l.width(), style{bold, 7, dim}, style{regular, 7, dim}, l.smallPrint()...)...)
}

func (l *sheetLayout) smallPrint() []figure {
	all := []figure{{l.valor.Body[0].Title, l.bodyRemark()}}
	for _, pool := range l.valor.Body[1:] {
		remark := pool.Remark
		for _, track := range pool.Tracks {
			remark += ", " + track.Name + l.boxes(track.Length, track.Done)
		}
		all = append(all, figure{pool.Title, remark})
	}
	all = append(all, figure{"Spirit points", l.spiritRemark()})
	all = append(all, figure{"While the conditions last,", l.passingMaximum()})
	if l.blank {
		return all
	}
	all = append(all, figure{"Attack", words.Signed(l.s.Attack.Total())})
	return append(all, modifierFigures(l.s, kit.Checks, kit.Sight)...)
}

// working is a sum with its long repeats multiplied: "15 + 6 × 9". It is empty
// if it would tell nothing, or take more room than it is worth.
func working(parts tally.Parts) string {
	const mostTerms, leastRepeats = 14, 4
	var terms []string
	for len(parts) > 0 {
		amount, repeats := parts[0].Amount, 1
		// The first part stands alone, since it is of another kind.
		for len(terms) > 0 && repeats < len(parts) && parts[repeats].Amount == amount {
			repeats++
		}
		switch {
		case len(terms) == 0:
			terms = append(terms, words.Number(amount))
		case repeats >= leastRepeats:
			terms = append(terms, fmt.Sprintf("%s\u00a0×\u00a0%d", words.Term(amount), repeats))
		default:
			terms, repeats = append(terms, words.Term(amount)), 1
		}
		parts = parts[repeats:]
	}
	if len(terms) < 2 || len(terms) > mostTerms {
		return ""
	}
	return strings.Join(terms, "")
}

func (l *sheetLayout) bodyRemark() string {
	if l.s.Character.IsConstruct() {
		return "Each full 10 damage in a round takes 1. " + l.s.Thresholds()
	}
	return words.Joined(". ", working(l.s.Body.Max), l.s.Thresholds())
}

func (l *sheetLayout) spiritRemark() string {
	if !l.s.Character.HasSoul() {
		return "None, for want of a soul."
	}
	sum := working(l.s.Spirit.Max)
	if sum != "" && l.s.Character.Copied.SpiritPoints == 0 {
		sum = "Faith " + sum
	}
	return words.Joined(". ", sum, strings.Join(l.s.Remarks, " "))
}
