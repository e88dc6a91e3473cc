package export

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
	"unbowed/rules/sheet"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

const (
	// longestTrack is the most boxes that are worth ticking. More are counted on a line.
	longestTrack  = 120
	printedRounds = 10
	trackPad      = 1.1
)

var gmOnly = run{"GM only", labelStyle}

// encounter is all that the GM needs to run one on paper.
func (f *flow) encounter(prepared campaign.Prepared, party []sheet.Sheet, pencil bool) error {
	name, grade := words.OneLine(prepared.Name), ""
	if len(party) > 0 {
		grade = fight.DifficultyOf(prepared.Foes, party).Grade().Name()
	}
	f.newPage()
	f.page().bookmark(name, 0)
	f.banner(name, run{grade + "  ", strongStyle}, gmOnly)
	f.strip(margin, f.notes(notebook.Blocks(prepared.Notes), f.width(), bodyStyle.size)...)
	// The name seeds the hit points, so that the preview and every print agree.
	source := dice.Seeded(uint64(crc32.ChecksumIEEE([]byte(name))))
	for _, group := range prepared.Foes {
		tracks, err := f.tracks(group, source)
		if err != nil {
			return err
		}
		f.part(f.groupHeading(group), f.boxed(f.width(), boxHeight, foeFigures(group.Kind)...), tracks, f.foePassages(group))
	}
	if len(party) > 0 {
		f.part([]run{{"The party", headingStyle}}, f.lineup(party, pencil))
	}
	if spoils := spoilsToTick(prepared.AllSpoils()); spoils != nil {
		f.part([]run{{"Spoils", headingStyle}}, f.styledProse(f.width(), writingHeight, spoils...))
	}
	f.part([]run{{"Rounds", headingStyle}}, f.paragraph(f.width(), run{ticks(printedRounds, 0), bodyStyle}))
	f.footers(name, gmOnly)
	return nil
}

// part is rows under a heading across the page. A short one is kept whole.
func (f *flow) part(heading []run, rows ...[]row) {
	const mostHeld = 70
	rule := row{height: 2, draw: func(p *page, x, top float64) { p.rule(x, top+0.3, f.width(), 0.25, black) }}
	all := slices.Concat([]row{gap(sectionGap - 1)}, f.paragraph(f.width(), heading...), []row{rule}, slices.Concat(rows...))
	if f.y+min(heightOf(all), mostHeld) > f.bottom() {
		f.newPage()
	}
	f.strip(margin, all...)
}

func (f *flow) groupHeading(group bestiary.Group) []run {
	kind := group.Kind
	name := words.When(group.Count > 1, fmt.Sprint(group.Count, " × ")) + words.OneLine(kind.Name)
	rolled := words.When(!kind.Rolled.IsZero(), kind.Rolled.String()+" hit points")
	nature := words.Joined(" · ", kind.DescribeHitDice(), rolled, strings.ToLower(kit.DescribeEffects(kind.Effects)))
	for _, routine := range kind.Routines() {
		nature += words.When(len(routine) > 1, " · "+strings.ToLower(routine.Name())+" in one turn")
	}
	return []run{{name + "  ", headingStyle}, {words.When(group.Hidden, "Hidden at first · "), strongStyle}, {nature, labelStyle}}
}

func foeFigures(kind bestiary.Kind) []figure {
	all := []figure{{"Armor", words.Number(kind.Armor())}}
	for _, attack := range kind.Attacks {
		damage := words.Shorten(strings.NewReplacer("[", " ", "]", "").Replace(attack.Damage.String()), longestBoxed)
		all = append(all, figure{words.OneLine(bestiary.Routine{attack}.Name()), words.Signed(attack.Bonus) + ", " + damage})
	}
	for _, save := range roll.Saves() {
		all = append(all, figure{save.Name(), words.Number(kind.SaveTarget(save)) + "+"})
	}
	return append(all, figure{"Morale", words.Number(kind.MoraleScore())})
}

// tracks has a box for each hit point of each foe. A crowd of weak ones goes two abreast.
func (f *flow) tracks(group bestiary.Group, source dice.Source) (rows []row, _ error) {
	const leastCrowd, weak = 5, 10
	kind, abreast := group.Kind, 1
	if group.Count >= leastCrowd && max(kind.HitPoints, kind.Rolled.Max()) <= weak {
		abreast = 2
	}
	columns := []column{{width: 38, style: strongStyle}, {style: bodyStyle}, {width: 14, style: strongStyle, centred: true}}
	t := f.table(f.width(), slices.Repeat(columns, abreast)...)
	t.pad, t.ruled = trackPad, true
	var cells []string
	for i := range group.Count {
		points := kind.HitPoints
		if !kind.Rolled.IsZero() {
			rolled, err := kind.Rolled.Roll(source)
			if err != nil {
				return nil, err
			}
			points = max(1, rolled.Total)
		}
		name, boxes := words.Shorten(words.OneLine(kind.Name), 36)+words.When(group.Count > 1, fmt.Sprint(" ", i+1)), ""
		if points <= longestTrack {
			boxes = ticks(points, 0)
		}
		cells = append(cells, name, boxes, words.Number(points))
	}
	for record := range slices.Chunk(cells, len(t.columns)) {
		rows = append(rows, t.record(record...)...)
	}
	return rows, nil
}

// longestBoxed is the most letters of a name or of dice that a box shows well.
const longestBoxed = 14

// foePassages are what the boxes and the heading leave unsaid. The spoils are listed with the rest.
func (f *flow) foePassages(group bestiary.Group) (rows []row) {
	kind := group.Kind
	kind.Effects, kind.Spoils = nil, bestiary.Spoils{}
	t, routines := f.table(f.width(), column{}), kind.Routines()
	t.pad, t.ruled = trackPad/2, true
	for i, passage := range kind.Passages() {
		// The passages begin with the routines, and then the powers.
		power, uses := i-len(routines), ""
		if power < 0 && !slices.ContainsFunc(routines[i], overflowsBox) {
			continue
		}
		if power >= 0 && power < len(kind.Powers) && kind.Powers[power].Uses*group.Count <= longestTrack {
			// Each of the group has its own uses.
			uses = words.Joined(" / ", slices.Repeat([]string{ticks(kind.Powers[power].Uses, 0)}, group.Count)...)
		}
		lead := words.Joined(" ", words.OneLine(passage.Name)+".", uses)
		rows = append(rows, t.styled([]run{{lead + " ", strongStyle}, {trimmed(passage.Text), bodyStyle}})...)
	}
	return rows
}

func overflowsBox(attack kit.Attack) bool {
	return attack.DescribeUse() != "" || max(len(attack.Name), len(attack.Damage.String())) > longestBoxed
}

// lineup is what foes aim at, with room for the order of turns and for wounds.
func (f *flow) lineup(party []sheet.Sheet, pencil bool) []row {
	t := f.table(f.width(), column{title: "Name", width: 50, style: strongStyle}, column{title: "Order", width: 14, style: labelStyle},
		column{title: "Armor", width: 14, style: strongStyle}, column{title: "Hit points", style: bodyStyle}, column{title: "Valor", width: 50, style: bodyStyle})
	rows := t.head()
	t.pad, t.ruled = trackPad, true
	for _, s := range party {
		system := valor.Describe(s)
		var body []string
		for _, pool := range system.Body {
			body = append(body, poolCount(pool, " of ", pencil)+words.When(len(system.Body) > 1 || s.Character.IsConstruct(), " "+pool.Name))
		}
		rows = append(rows, t.record(s.Name(), room(5), words.Number(s.ArmorClass.Total()), strings.Join(body, ", "), valorTrack(system, pencil))...)
	}
	return rows
}

// valorTrack has a box for each point, ticked if it is spent. Valor without a maximum is a number.
func valorTrack(system valor.Description, pencil bool) string {
	const mostBoxes = 10
	if !system.HasValor {
		return ""
	}
	if most := system.Valor.Max.Total(); most > 0 && most <= mostBoxes && !pencil {
		return system.Valor.Count(" of ") + "  " + ticks(most, most-system.Valor.Current)
	}
	return poolCount(system.Valor, " of ", pencil)
}

func spoilsToTick(spoils bestiary.Spoils) (runs []run) {
	add := func(text, secret string) {
		if text != "" {
			runs = append(runs, run{unbroken(ticks(1, 0) + " " + words.OneLine(text)), bodyStyle},
				run{words.When(secret != "", " (secret: "+secret+")") + "    ", labelStyle})
		}
	}
	add(words.When(spoils.Experience > 0, words.Thousands(spoils.Experience)+" experience"), "")
	add(spoils.Loot().DescribeCoins(), "")
	for _, item := range spoils.Items {
		secret := ""
		if item.Secret != nil {
			secret = strings.ReplaceAll(item.Secret.Describe(), "\n", " · ")
		}
		add(item.GearLine(), secret)
	}
	return runs
}
