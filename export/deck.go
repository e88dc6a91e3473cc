package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// mostCardBoxes is the most tick boxes of one kind on a card.
const mostCardBoxes = 30

// hand makes one character's cards.
type hand struct {
	*deck
	// l words what changes in play, as on the sheet.
	l *sheetLayout
}

func (d *deck) handOf(subject Subject) hand {
	return hand{d, newSheetLayout(d.flow, subject, d.pencil)}
}

// addDeck deals the character's own card, and then one for each thing that play calls on.
func (d *deck) addDeck(subject Subject) {
	h := d.handOf(subject)
	d.deal(h.characterCard(), h.l.s.Name())
	for _, c := range h.cards() {
		c.owner, c.ownerName = h.likeness, h.ownerName()
		d.deal(c, "")
	}
}

// ownerName gives up the end of a long name before the mark that tells it from a namesake.
func (h hand) ownerName() line {
	width, _ := h.inside()
	room, owner := width-ownerSide-1, h.l.subject
	mark := h.set(run{words.When(owner.Mark != "", " ("+owner.Mark+")"), boxNameStyle}).shortened(&h.typesetter, room*2/3)
	name := h.set(run{words.OneLine(owner.Record.State.Name), boxNameStyle})
	return slices.Concat(name.shortened(&h.typesetter, room-mark.width()), mark)
}

func (h hand) cards() (all []card) {
	s := h.l.s
	for _, weapon := range s.Attacks() {
		all = append(all, h.weaponCard(weapon))
	}
	// An item's powers are on its own card, with its charges.
	for _, power := range s.Powers() {
		if power.Item == "" {
			all = append(all, h.powerCard(power))
		}
	}
	for _, item := range s.Character.Items {
		usable := !item.Use.IsZero() || item.Charges > 0 || len(item.Powers) > 0
		if usable && item.AtHand() && item.Attack == nil {
			all = append(all, h.itemCard(item))
		}
	}
	for _, injury := range s.Injuries {
		all = append(all, h.injuryCard(injury))
	}
	for _, condition := range passing(h.l.subject, h.pencil) {
		all = append(all, h.conditionCard(condition))
	}
	switch {
	case h.l.valor.Survives:
		all = append(all, h.survivalCard())
	case s.Character.HasHealth():
		all = append(all, h.deathSaveCard())
	}
	return all
}

// track is a label and a box for each of a few. More are a number, with room for the next.
func (h hand) track(label string, count, spent int) string {
	label = words.Shorten(label, 24)
	switch {
	case count == 0:
		return ""
	case count > mostCardBoxes:
		return fmt.Sprintf("%s %s of %d %s", label, h.l.current(words.Number(count-spent), 4), count, words.When(!h.pencil, room(6)))
	}
	return label + " " + strings.TrimPrefix(h.l.boxes(count, spent), "\u00a0")
}

// stock is a track of things that are used up, which has no most.
func (h hand) stock(label string, count int) string {
	if h.pencil || count == 0 || count > mostCardBoxes {
		return words.Shorten(label, 24) + " " + h.l.current(words.Number(count)+" ", 0) + room(10)
	}
	return h.track(label, count, 0)
}

func (h hand) charges(item kit.Item) string {
	return h.track("Charges"+words.When(item.Renews, " a day"), item.Charges, item.Spent)
}

func (h hand) timeLeft(lasts kit.Duration) string {
	return cmp.Or(h.track("Rounds", lasts.Rounds, 0), h.track("Days", lasts.Days, 0))
}

func (h hand) weaponCard(weapon kit.Attack) card {
	s, ammunition := h.l.s, ""
	item, _ := kit.Find(s.Character.Items, weapon.Key())
	if weapon.Ammunition != "" {
		ammunition = h.stock(weapon.Ammunition, s.AmmunitionLeft(weapon))
	}
	text := []figure{{value: words.Capital(s.Strike(weapon).DescribeEdge())}, described("On a hit", weapon.Use.Describe())}
	c := card{
		kind: reach(weapon) + " weapon", name: weapon.Name, face: swordEmblem.draw,
		boxes: h.numbers(figure{"Attack", attackBonus(s, weapon)}, figure{"Damage", s.Damage(weapon)}, counted("AP", weapon.ActionPoints)),
		text:  h.passages(append(text, h.itemPassages(item)...)...),
		foot:  h.tracks(ammunition, h.charges(item)),
	}
	if weapon.Missile {
		c.face = bowEmblem.draw
	}
	return c
}

func (h hand) powerCard(power kit.Power) card {
	s, cost := h.l.s, h.l.s.Cost(power)
	boxes := []figure{counted("Spirit", cost.Spirit), counted("Valor", cost.Valor), counted("Circle", cost.Circle), counted("Threshold", cost.Threshold),
		{cost.Resource, words.When(cost.Points > 0, words.Fraction(cost.Points))}, counted("AP", cost.ActionPoints)}
	edge, lasts := "", ""
	if power.Check != (kit.Check{}) {
		test := s.PowerCheck(power.Name, power.Check)
		boxes, edge = append(boxes, figure{"Roll", needs(test)}), words.Capital(test.DescribeEdge())
	}
	if condition := power.Use.Condition; condition != nil {
		lasts = h.timeLeft(condition.Lasts)
	}
	return card{
		kind: cmp.Or(power.Group, "Power"), name: power.Name, face: starEmblem.draw,
		boxes: h.numbers(append(boxes, useFigures(power.Use)...)...),
		text:  h.passages(append([]figure{{value: edge}, {value: power.Text}}, usePassages(power.Use)...)...),
		foot:  h.tracks(h.track("Uses a "+string(power.Period()), power.Uses, power.Spent), lasts),
	}
}

func (h hand) itemCard(item kit.Item) card {
	left := h.charges(item)
	if item.IsUsedUp() {
		left = h.stock("Left", item.Quantity)
	}
	return card{
		kind: "Item", name: item.Name, face: flaskEmblem.draw,
		boxes: h.numbers(useFigures(item.Use)...), text: h.passages(h.itemPassages(item)...), foot: h.tracks(left),
	}
}

func (h hand) itemPassages(item kit.Item) []figure {
	all := []figure{{value: item.Text}, described("While worn", kit.DescribeEffects(item.Effects))}
	if item.Attack != nil {
		all = append(all, described("When used", item.Use.Describe()))
	} else {
		all = append(all, usePassages(item.Use)...)
	}
	for _, power := range item.Powers {
		all = append(all, figure{power.Name, words.Joined(" · ", h.l.s.Cost(power).Describe(), h.l.uses(power), powerRemark(h.l.s, power), conditionText(power.Use))})
	}
	return all
}

func (h hand) injuryCard(injury sheet.Injury) card {
	c, patch, bed := h.l.s.Character, "", ""
	if injury.Patchable {
		patch = h.track("Eyepatch", 1, ticked(c.Eyepatch))
	}
	if slices.Contains(injury.Cures, ruleset.BedRest) {
		bed = h.track("Days in bed", character.Week, c.Calendar.BedRest)
	}
	return card{
		kind: "Injury", name: injury.Name, face: skullEmblem.draw, boxes: h.numbers(h.effectFigures(injury.Effects)...),
		text: h.passages(figure{value: injury.Text}, figure{value: injury.CuredBy()}), foot: h.tracks(patch, bed),
	}
}

func (h hand) conditionCard(condition kit.Condition) card {
	return card{
		kind: "Condition", name: condition.Name, face: hourglassEmblem.draw, boxes: h.numbers(h.effectFigures(condition.Effects)...),
		text: h.passages(figure{value: words.Capital(condition.Describe()) + "."}, figure{value: condition.Text}, figure{value: "The other cards do not count it."}),
		foot: h.tracks(h.timeLeft(condition.Lasts)),
	}
}

// addTreasure deals a card for each item, as its finders would know it.
func (d *deck) addTreasure(items kit.Items) {
	for i, item := range items {
		each := words.When(item.Quantity > 1, " each")
		boxes := []figure{{"Number", words.When(item.Quantity > 1, words.Number(item.Quantity))},
			{"Weight" + each, words.When(item.Weight > 0, kit.Pounds(item.Weight))}, {"Worth" + each, words.When(item.Price.Worth() > 0, item.Price.Describe())}}
		powers := figuresOf(item.Powers, func(power kit.Power) figure {
			return figure{power.Name, words.Joined(" · ", power.Cost.Describe(), power.DescribeUses(), power.Describe(), power.Text, conditionText(power.Use))}
		})
		item.Powers = nil
		text := append([]figure{{value: item.Text}, {value: item.Describe()}, {value: conditionText(item.Use)}}, powers...)
		d.deal(card{
			kind: "Treasure", name: item.Name, face: keyEmblem.draw,
			boxes: d.numbers(boxes...), text: d.passages(text...), foot: d.tracks("Found by"),
		}, words.When(i == 0, "Treasure"))
	}
}

// effectFigures are the effects that are a plain number. A card's text tells them all.
func (h hand) effectFigures(effects []kit.Effect) (all []figure) {
	for _, effect := range effects {
		if effect.Add != 0 && effect.Skill == "" && effect.Kind == "" && effect.When == "" {
			all = append(all, figure{h.l.rs.StatName(effect.On), words.Signed(effect.Add)})
		}
	}
	return all
}

func useFigures(use kit.Use) (all []figure) {
	if !use.Heal.IsZero() {
		all = append(all, figure{"Heals", use.Heal.String()})
	}
	if !use.Damage.IsZero() {
		all = append(all, figure{"Damage", use.Damage.String()})
	}
	if use.Condition != nil {
		all = append(all, counted("Rounds", use.Condition.Lasts.Rounds), counted("Days", use.Condition.Lasts.Days))
	}
	return all
}

// usePassages are what useFigures leave unsaid.
func usePassages(use kit.Use) []figure {
	save := words.When(!use.Damage.IsZero(), use.DescribeSave())
	return []figure{{value: save}, {value: kit.Use{Save: use.Save, Condition: use.Condition}.Describe()}, {value: conditionText(use)}}
}

func conditionText(use kit.Use) string {
	if use.Condition == nil {
		return ""
	}
	return use.Condition.Text
}

// counted is a figure with no value if it is 0.
func counted(name string, count int) figure {
	return figure{name, words.When(count > 0, words.Number(count))}
}

// described is a passage that is left out, name and all, if it has no text.
func described(name, text string) figure { return figure{words.When(text != "", name), text} }

func ticked(done bool) int {
	if done {
		return 1
	}
	return 0
}
