package export

import (
	"math"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/kit"
	"unbowed/rules/record"
)

// cardsOf is the text of each card. A card's outline is the only box that is so tall.
func cardsOf(pages Pages) (cards []string) {
	for _, p := range pages.pages {
		for _, s := range p.shapes {
			if outline := shapeBounds(s); s.radius > 0 && outline.bottom-outline.top > 80 {
				on := slices.DeleteFunc(slices.Clone(p.texts), func(t text) bool { return !outline.holds(textBounds(t)) })
				cards = append(cards, read(&page{texts: on}))
			}
		}
	}
	return cards
}

func deckOf(r record.Record) []string { return cardsOf(lay(Options{Layout: Deck, Paper: A4}, r)) }

func TestADeckHasACardForEachThingWithTheCharactersOwnNumbers(t *testing.T) {
	// The Sprain takes 1 from each attack. The rope, the armor and the arrows have no card.
	want := []string{
		"Brannoch Vale HIT POINTS 23 now 14 SPIRIT POINTS 33 now 27 ARMOR 16 DODGE 11+ HEALTH 11+ AURA 11+ " +
			"Long sword +2, d8+2 Short bow +0, d6 STR DEX CON INT WIS CHA COM FAITH 16 11 14 10 12 13 9 15",
		"MELEE WEAPON Long sword ATTACK +2 DAMAGE d8+2", "Arrows Brannoch Vale MISSILE WEAPON Short bow ATTACK +0 DAMAGE d6",
		"Rounds Brannoch Vale POWER Bless SPIRIT 6 ROUNDS 3 Blessed: Attacks +1, Saves +1", "Uses a day Brannoch Vale POWER Mending touch HEALS d8+3",
		"Hold the line VALOR 1 Shields allies behind you", "Left Brannoch Vale ITEM Healing potion HEALS 2d4+2",
		"Days in bed Brannoch Vale INJURY Sprain ATTACKS −1", "Rounds Brannoch Vale CONDITION Blessed ATTACKS +1 SAVES +1", "Surviving VALOR 1 NEXT DIE d12 SAVE 11+",
	}
	cards := deckOf(whole(t))
	if len(cards) != len(want) {
		t.Fatalf("%d cards, want %d: %q", len(cards), len(want), cards)
	}
	for i, card := range cards {
		holds(t, card, want[i])
	}
}

func TestAnItemsPowersAreOnItsOwnCardWhileItIsAtHand(t *testing.T) {
	r := made(t)
	r.State.Items = kit.Items{{Name: "Wand", Quantity: 1, Charges: 40, Spent: 3, Powers: []kit.Power{{Name: "Flare", Text: "It roars.", Cost: kit.Cost{Charges: 2}}}}}
	holds(t, deckOf(r)[1], "Charges 37 of 40", "Wand Flare. 2 charges · It roars.")
	r.State.Items[0].Place = kit.Stored
	if cards := deckOf(r); len(cards) != 2 {
		t.Errorf("want only the character and Surviving: %q", cards)
	}
}

func TestTheCardForSurvivingFollowsTheKindOfValor(t *testing.T) {
	holds(t, deckOf(maimed(t))[2], "NEXT DIE d10")
	holds(t, deckOf(made(t, construct(character.Awakened)))[1], "Get up with 1 structural point.")
	holds(t, deckOf(wizard(t))[1], "DEATH SAVE d20, 10+", "Stabilize, 3 Valor.")
	if cards := deckOf(made(t, func(d *creation.Draft) { d.Valor = character.NoValor })); len(cards) != 1 {
		t.Errorf("an NPC has a card for surviving: %q", cards)
	}
}

func TestALongTextGoesOnToFurtherCardsWhole(t *testing.T) {
	r, note := made(t), longNote(3000)
	r.State.Powers = []kit.Power{{Name: "Saga", Text: note}}
	cards := deckOf(r)
	holds(t, cards[2], "Saga , card 2")
	told := slices.DeleteFunc(strings.Fields(strings.Join(cards, " ")), func(word string) bool { return !strings.HasPrefix(word, "word") })
	if !slices.Equal(told, strings.Fields(note)) {
		t.Errorf("%d of %d words are on the cards", len(told), len(strings.Fields(note)))
	}
}

func TestCardsAreAsNearToPlayingCardsAsTheMarginsAllow(t *testing.T) {
	for paper, want := range map[Paper]point{A4: {62, 88}, Letter: {63, 85.1}} {
		marks := slices.DeleteFunc(lay(Options{Layout: Cards, Paper: paper}, made(t)).pages[0].shapes, func(s shape) bool { return len(s.points) != 3 })
		first, last := marks[0].points[1], marks[3].points[1]
		if math.Abs(last.x-first.x-want.x) > 0.05 || math.Abs(last.y-first.y-want.y) > 0.05 {
			t.Errorf("on %s a card is cut from %v to %v, want a size of %v", paper, first, last, want)
		}
	}
}

func TestATreasureCardKeepsTheGMsSecret(t *testing.T) {
	f := &flow{paper: A4}
	(&deck{flow: f}).addTreasure(kit.Items{{Name: "A grey cloak", Text: "Sewn with scales.", Quantity: 1, Weight: 3,
		Secret: &kit.Secret{Name: "Cloak of Drowning", Text: "Cursed.", Effects: []kit.Effect{{On: kit.Saves, Add: -2}}}}})
	if got, want := read(f.pages...), "Found by TREASURE A grey cloak WEIGHT 3 lb Sewn with scales."; got != want {
		t.Errorf("the card reads %q, want %q", got, want)
	}
}

// extremes are the hardest characters to lay out, under each rule set and kind of Valor.
func extremes(t *testing.T) (all []Subject) {
	long := longestRows(t)
	name, text := strings.Repeat("W", kit.MaxRowName), longNote(600)
	long.State.Items = append(long.State.Items, kit.Item{Name: name, Quantity: 1, Charges: 30, Renews: true,
		Attack: &kit.Attack{Damage: expr(t, "100d100+20d20+999"), Ammunition: "Arrows"}, Powers: []kit.Power{{Name: name, Text: text, Uses: 3}}})
	long.State.Powers = append(long.State.Powers, kit.Power{Name: "Saga", Group: name, Uses: 30, Use: kit.Use{Condition: &kit.Condition{Name: name, Lasts: kit.Duration{Rounds: 30}}}})
	many := laden(t, 300)
	for i := range many.State.Items {
		many.State.Items[i].Charges = i % 40
	}
	all = subjectsOf(long, many, equipped(t, wizard(t)))
	all[0].Campaign = name
	for _, set := range []string{gaianar, "rules = 'dragoons'"} {
		reserve := under(t, set, "")
		momentum := reserve
		momentum.Record.State.Valor.System, momentum.Record.State.Momentum = character.MomentumValor, character.NewMomentum(character.Wizard, []int{2})
		all = append(all, reserve, momentum)
	}
	return all
}

func TestCardsAndLargePrintKeepToTheMarginsAndNeverOverlap(t *testing.T) {
	for i, subject := range extremes(t) {
		for _, o := range []Options{
			{Layout: Deck, Paper: A4}, {Layout: Deck, Paper: Letter, Pencil: true}, {Layout: Cards, Paper: Letter}, {Layout: Sheet, Paper: A4},
			{Layout: Sheet, Paper: A4, Large: true}, {Layout: Sheet, Paper: Letter, Large: true, Pencil: true},
		} {
			if fault := misplaced(laySubjects(o, subject)); fault != "" {
				t.Errorf("subject %d as %+v: %s", i, o, fault)
			}
		}
		f := &flow{paper: Letter}
		(&deck{flow: f}).addTreasure(subject.Record.State.Items)
		if fault := misplaced(f.finish("")); fault != "" {
			t.Errorf("the treasure of subject %d: %s", i, fault)
		}
	}
}
