package campaign

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Bestiary is some kinds of foe, each with a name of its own.
type Bestiary []Kind

//go:embed bestiary.toml
var bestiaryText []byte

// OurBestiary is the foes that come with the program, weakest first. Callers must not change it.
func OurBestiary() Bestiary { return ourFoes().all }

// StockFoes are those of ours that suit a lone hero, weakest first. Callers must not change the slice.
func StockFoes() []Kind { return ourFoes().duels }

var ourFoes = sync.OnceValue(func() (foes struct{ all, duels Bestiary }) {
	var file struct {
		Foe []struct {
			Kind
			Duel bool
		}
	}
	err := toml.NewDecoder(bytes.NewReader(bestiaryText)).DisallowUnknownFields().Decode(&file)
	if err != nil {
		panic("the built-in foes are broken: " + err.Error())
	}
	for _, foe := range file.Foe {
		kind := fromLists(foe.Kind, rulesfile.Standard().Lists).Tidied()
		foes.all = append(foes.all, kind)
		if foe.Duel {
			foes.duels = append(foes.duels, kind)
		}
	}
	return foes
})

// fromLists fills in the conditions and the loot that a kind only names.
func fromLists(kind Kind, lists kit.Lists) Kind {
	for _, power := range kind.Powers {
		named := power.Use.Condition
		if named == nil {
			continue
		}
		if index := kit.Index(lists.Conditions, named.Name); index >= 0 {
			lasts := cmp.Or(named.Lasts, lists.Conditions[index].Lasts)
			*named = lists.Conditions[index]
			named.Lasts = lasts
		}
	}
	for i, named := range kind.Spoils.Items {
		if index := kit.Index(lists.Items, named.Name); index >= 0 {
			kind.Spoils.Items[i] = lists.Items[index]
		}
		kind.Spoils.Items[i].Quantity = max(1, named.Quantity)
	}
	return kind
}

// With adds some kinds in place of any of their names, and sorts all by hit dice.
func (b Bestiary) With(more ...Kind) (all Bestiary) {
	seen := make(map[string]int)
	for _, kind := range slices.Concat(b, more) {
		name := strings.ToLower(kind.Name)
		if index, there := seen[name]; there {
			all[index] = kind
			continue
		}
		seen[name] = len(all)
		all = append(all, kind)
	}
	slices.SortStableFunc(all, func(a, b Kind) int { return a.HitDice - b.HitDice })
	return all
}

// Search gives the kinds that match some words, within a span of hit dice.
func (b Bestiary) Search(typed string, leastDice, mostDice int) (found Bestiary) {
	query := words.ParseQuery(typed)
	var others Bestiary
	for _, kind := range b {
		switch {
		case kind.HitDice < leastDice || kind.HitDice > mostDice:
		case query.Matches(kind.Name):
			found = append(found, kind)
		case kind.Matches(query):
			others = append(others, kind)
		}
	}
	return append(found, others...)
}

// Validate refuses a bestiary that is too long, and names a foe that could not fight.
func (b Bestiary) Validate() error {
	return checkRows("kinds of foe", b, maxKinds, func(kind Kind) error {
		if err := kind.Validate(); err != nil {
			return fmt.Errorf("for the foe %s, %w", words.Quote(kind.Name), err)
		}
		return nil
	})
}

// Kinds is all that a GM can pick from: ours, those that the campaign carries, and the GM's own, each before the one earlier.
func (s State) Kinds(own Bestiary) Bestiary {
	var carried Bestiary
	for _, prepared := range s.Prepared {
		for _, group := range prepared.Foes {
			if kit.Index(OurBestiary(), group.Kind.Name) < 0 {
				carried = append(carried, group.Kind)
			}
		}
	}
	return OurBestiary().With(slices.Concat(carried, s.Bestiary, own)...)
}

// FoeFor picks a foe that is a fair fight for one hero of a level: a stock foe
// within one hit die of it, or past those the greatest, grown to match.
func FoeFor(level int, source dice.Source) (Kind, error) {
	suited := slices.DeleteFunc(slices.Clone(StockFoes()), func(k Kind) bool { return k.HitDice < level-1 || k.HitDice > level+1 })
	if len(suited) > 0 {
		face, err := source.Roll(len(suited))
		return suited[max(0, face-1)], err
	}
	kind := StockFoes()[len(StockFoes())-1]
	kind.Name, kind.Attacks = "Elder "+kind.Name, slices.Clone(kind.Attacks)
	for i := range kind.Attacks {
		kind.Attacks[i].Bonus += (level - kind.HitDice) / 4
	}
	kind.Spoils.Experience = kind.Spoils.Experience * level / kind.HitDice
	kind.HitDice, kind.HitPoints = level, kind.HitPoints*level/kind.HitDice
	return kind.Tidied(), nil
}

// KindOf is a copy of a character as a foe, with its first weapon or else a d6. Enlist brings in the character itself.
func KindOf(s sheet.Sheet) Kind {
	kind := Kind{
		Name: words.Shorten(s.Name(), 60), HitDice: s.Character.Level(), HitPoints: min(max(1, s.Body.Current), character.MaxAmount),
		ArmorClass: max(1, s.ArmorClass.Total()), Bonus: s.Attack.Total(),
	}
	kind.Damage, _ = dice.Parse("d6")
	if weapons := s.Character.Weapons; len(weapons) > 0 {
		kind.Bonus, kind.Damage = s.Strike(weapons[0]).Modifiers.Total(), weapons[0].Damage
	}
	return kind
}

// KeepKind adds a kind of foe to the campaign's list, in place of the one it Replaces or any of its name.
type KeepKind struct {
	Replaces string
	Kind     Kind
}

func (m KeepKind) make(t *table) error {
	kind := m.Kind.Tidied()
	if index := kit.Index(t.Bestiary, m.Replaces); index >= 0 {
		t.Bestiary = without(t.Bestiary, index)
	}
	t.Bestiary = Bestiary(t.Bestiary).With(kind)
	t.logForGM("Listed the foe "+words.Shorten(kind.Name, 60), journal.Remark(kind.Describe()))
	return cmp.Or(kind.Validate(), character.CheckRange("the number of kinds of foe", len(t.Bestiary), 1, maxKinds))
}

// DropKind takes a kind of foe off the campaign's list.
type DropKind struct{ Name string }

func (m DropKind) make(t *table) error {
	index := kit.Index(t.Bestiary, m.Name)
	if index < 0 {
		return fmt.Errorf("there is no foe %s on the list", words.Quote(m.Name))
	}
	t.Bestiary = without(t.Bestiary, index)
	t.logForGM("Unlisted the foe " + words.Shorten(m.Name, 60))
	return nil
}
