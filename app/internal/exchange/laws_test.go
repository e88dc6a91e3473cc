package exchange

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"unbowed/app/internal/format"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
)

var exchanges = flag.Int("exchanges", 6, "how many random stories of copies to play")

// ledger is what one person has done to some counts and texts, by the amounts that they chose.
type ledger struct {
	version int
	amounts map[string]int
}

// knowledge has the latest ledger that a copy has heard of from each person.
type knowledge [3]ledger

func (k knowledge) total(what string) (sum int) {
	for _, l := range k {
		sum += l.amounts[what]
	}
	return sum
}

type letter struct {
	data  []byte
	knows knowledge
}

type holder struct {
	doc   *format.Document
	knows knowledge
}

// story is three people who play one character, and whose letters arrive late, twice or never.
type story struct {
	*testing.T
	*rand.Rand
	holders [3]holder
	letters []letter
	clock   int
}

// Each person alone gives away one kind of gift, so that no count is ever taken below nothing.
var gifts = [3]kit.ID{"gift-0", "gift-1", "gift-2"}

// stocks are two namesakes, which anybody uses and renames.
var stocks = []kit.ID{"stock-a", "stock-b"}

const plenty = 500

func newStory(t *testing.T, seed uint64) *story {
	s := &story{T: t, Rand: rand.New(rand.NewPCG(seed, 0))}
	first := newHero(t)
	first.Record.State.Items = kit.Items{
		{ID: stocks[0], Name: "Arrows", Quantity: plenty}, {ID: stocks[1], Name: "Arrows", Quantity: plenty, Text: "Barbed"},
		{ID: "wand", Name: "Wand", Quantity: 1, Charges: plenty},
	}
	s.holders[0].doc = first
	s.holders[0].knows[0].amounts = map[string]int{"coins": 100 * 100, string(stocks[0]): plenty, string(stocks[1]): plenty}
	for who := 1; who < len(s.holders); who++ {
		sent := s.send(0)
		s.holders[who] = holder{opened(t, sent.data), sent.knows}
	}
	return s
}

func (s *story) send(who int) letter {
	h := &s.holders[who]
	s.clock++
	h.knows[who].version = s.clock
	write := printed
	if s.IntN(2) == 0 {
		write = exported
	}
	s.letters = append(s.letters, letter{write(s.T, h.doc), h.knows})
	return s.letters[len(s.letters)-1]
}

// act gives something to do, and by how much it changes what.
func (s *story) act(who int) (_ action.Action, what string, amount int) {
	state, n := s.holders[who].doc.Record.State, 1+s.IntN(3)
	edit := func(id kit.ID, change func(*kit.Item)) action.Action {
		item, _ := kit.Find(state.Items, id)
		change(&item)
		return action.SetRow{Replaces: id, Row: item}
	}
	s.clock++
	stock, gift := stocks[s.IntN(len(stocks))], gifts[s.IntN(len(gifts))]
	switch s.IntN(9) {
	case 0:
		return action.Receive{Coins: kit.Coins{Gold: n, Silver: 12}}, "coins", 100*n + 120
	case 1:
		return action.Pay{Coins: kit.Coins{Silver: n, Copper: 5}}, "coins", -10*n - 5
	case 2:
		return action.GainExperience{Amount: n}, "experience", n
	case 3:
		return edit(stock, func(item *kit.Item) { item.Quantity -= n }), string(stock), -n
	case 4:
		return edit(stock, func(item *kit.Item) { item.Name = fmt.Sprint("Arrows ", n) }), "", 0
	case 5:
		line := fmt.Sprintf("line %d.", s.clock)
		return action.SetNotes{Notes: state.Notes + "\n" + line}, line, 1
	case 6:
		if held, has := kit.Find(state.Items, gifts[who]); has {
			return lose(held.ID), string(held.ID), -held.Quantity
		}
	case 7:
		return action.UseItem{Item: "wand"}, "charges", 1
	}
	return action.AddItems{Items: kit.Items{{ID: gift, Name: string(gift), Quantity: n}}}, string(gift), n
}

func (s *story) play(who int) {
	a, what, amount := s.act(who)
	h := &s.holders[who]
	play(s.T, h.doc, a)
	amounts := map[string]int{}
	maps.Copy(amounts, h.knows[who].amounts)
	amounts[what] += amount
	h.knows[who].amounts = amounts
}

func (s *story) receive(who int, l letter) {
	h := &s.holders[who]
	before, written := h.knows, h.doc.Record.Written
	in := merged(s.T, h.doc, l.data)
	same(s.T, "copies with nothing in common", in.Merge.Unrelated, false)
	for other, theirs := range l.knows {
		if other != who && theirs.version > h.knows[other].version {
			h.knows[other] = theirs
		}
	}
	s.verify(who)
	same(s.T, "a second merge has nothing to do", merged(s.T, h.doc, l.data).Merge.IsEmpty(), true)
	if h.doc.Record.Written > written && s.IntN(4) == 0 {
		_, err := h.doc.Record.UndoStep()
		check(s.T, err)
		h.knows = before
	}
	h.doc = opened(s.T, saved(s.T, *h.doc))
}

func (s *story) verify(who int) {
	h := s.holders[who]
	state := h.doc.Record.State
	wand, _ := kit.Find(state.Items, "wand")
	got := map[string]int{"coins": state.Coins.Worth(), "experience": state.Experience, "charges": wand.Spent}
	for _, id := range slices.Concat(stocks, gifts[:]) {
		item, _ := kit.Find(state.Items, id)
		got[string(id)] = item.Quantity
	}
	for what, n := range got {
		same(s.T, what, n, h.knows.total(what))
	}
	for _, l := range h.knows {
		for what := range l.amounts {
			if strings.HasPrefix(what, "line") {
				same(s.T, "the notes have "+what, strings.Contains(state.Notes, what), true)
			}
		}
	}
}

func TestACountIsTheStartPlusAllChangesAndNoTextIsLostHoweverLettersCross(t *testing.T) {
	for seed := range uint64(*exchanges) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := newStory(t, seed)
			for turn := range 120 {
				who := s.IntN(2 + int(seed%2))
				switch roll := s.IntN(6); {
				case turn == 60 && seed%3 == 0:
					for range record.KeptSteps + 1 {
						s.play(who)
					}
				case roll == 0:
					s.send(who)
				case roll == 1:
					s.receive(who, s.letters[s.IntN(len(s.letters))])
				case roll == 2:
					s.receive(who, s.letters[max(0, len(s.letters)-1-s.IntN(2))])
				default:
					s.play(who)
				}
				s.verify(who)
			}
		})
	}
}

func TestAnyTwoEveningsMergeWithAnyAnswerAndOnlyOnce(t *testing.T) {
	for seed := range uint64(3 * *exchanges) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random, rs := actiontest.Seeded(seed), rulesfile.Standard()
			table, err := format.NewDocument(rs, random.Draft(t, rs, character.ValorSystems()[seed%3]))
			check(t, err)
			evening := func(doc *format.Document) {
				for range 40 {
					a := random.Action(doc.Rules, sheet.Derive(doc.Rules, doc.Record.State))
					if _, changesRules := a.(action.SetHouseRules); !changesRules && action.Check(doc.Rules, sheet.Derive(doc.Rules, doc.Record.State), a) == nil {
						check(t, actiontest.Do(&doc.Record, doc.Rules, a, random.Dice(), format.Stamp()))
					}
				}
			}
			evening(&table)
			home := opened(t, printed(t, &table))
			for range 3 {
				evening(&table)
				evening(home)
				sent := printed(t, home)
				in := Compare(table, *opened(t, sent))
				choices := make(map[string]Choice)
				for _, field := range asked(in) {
					choices[field] = []Choice{KeepOurs, TakeTheirs, TakeBoth}[random.IntN(3)]
				}
				check(t, MergeFrom(&table, in.Document, choices))
				same(t, "what a second merge does", merged(t, &table, sent).Merge, Merge{})
			}
		})
	}
}
