package campaign

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Kind is a kind of foe.
type Kind struct {
	Name       string    `json:"name"`
	HitDice    int       `json:"hit_dice"    toml:"hit_dice"`
	HitPoints  int       `json:"hit_points"  toml:"hit_points"`
	ArmorClass int       `json:"armor_class" toml:"armor_class"`
	Bonus      int       `json:"bonus"`
	Damage     dice.Expr `json:"damage"`
}

// Describe is the kind's numbers in a line.
func (k Kind) Describe() string {
	hitDice := fmt.Sprintf("%d hit dice", k.HitDice)
	if k.HitDice == 1 {
		hitDice = "1 hit die"
	}
	return fmt.Sprintf("%s · armor class %d · %s to hit for %s", hitDice, k.ArmorClass, words.Signed(k.Bonus), words.Shorten(k.Damage.String(), 24))
}

func (k Kind) check() error {
	if k.Damage.IsZero() {
		return errors.New("a foe needs its damage, such as 1d6+1")
	}
	most := character.MaxAmount
	return cmp.Or(character.CheckName("foe's name", k.Name),
		character.CheckRange("a foe's hit dice", k.HitDice, 1, most), character.CheckRange("a foe's hit points", k.HitPoints, 1, most),
		character.CheckRange("a foe's armor class", k.ArmorClass, 1, most), character.CheckRange("a foe's attack bonus", k.Bonus, -most, most),
		character.CheckRange("a foe's highest damage", k.Damage.Max(), 1, most))
}

//go:embed foes.toml
var foesText []byte

// StockFoes are our own, weakest first. Callers must not change the slice.
func StockFoes() []Kind { return stockFoes() }

var stockFoes = sync.OnceValue(func() []Kind {
	var file struct{ Foe []Kind }
	if err := toml.Unmarshal(foesText, &file); err != nil {
		panic("the built-in foes are broken: " + err.Error())
	}
	return file.Foe
})

// FoeFor picks a foe that is a fair fight for one hero of a level: a stock foe
// within one hit die of it, or past those the greatest, grown to match.
func FoeFor(level int, source dice.Source) (Kind, error) {
	suited := slices.DeleteFunc(slices.Clone(StockFoes()), func(k Kind) bool { return k.HitDice < level-1 || k.HitDice > level+1 })
	if len(suited) > 0 {
		face, err := source.Roll(len(suited))
		return suited[max(0, face-1)], err
	}
	kind := StockFoes()[len(StockFoes())-1]
	kind.Name = "Elder " + kind.Name
	kind.HitDice, kind.HitPoints, kind.Bonus = level, kind.HitPoints*level/kind.HitDice, kind.Bonus+(level-kind.HitDice)/4
	return kind, nil
}

// KindOf is a character as a foe, with its first weapon or else a d6.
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

func (t *table) kindIndex(name string) int {
	return slices.IndexFunc(t.Bestiary, func(k Kind) bool { return strings.EqualFold(k.Name, strings.TrimSpace(name)) })
}

// KeepKind adds a kind of foe to the campaign's list, in place of the one it Replaces or any of its name.
type KeepKind struct {
	Replaces string
	Kind     Kind
}

func (m KeepKind) make(t *table) error {
	kind := m.Kind
	kind.Name = strings.TrimSpace(kind.Name)
	for _, name := range []string{m.Replaces, kind.Name} {
		if index := t.kindIndex(name); index >= 0 {
			t.Bestiary = without(t.Bestiary, index)
		}
	}
	t.Bestiary = append(t.Bestiary, kind)
	slices.SortStableFunc(t.Bestiary, func(a, b Kind) int { return a.HitDice - b.HitDice })
	t.log(journal.EditKind, journal.Plain, "Listed the foe "+words.Shorten(kind.Name, 60), journal.Remark(kind.Describe()))
	return cmp.Or(kind.check(), character.CheckRange("the number of kinds of foe", len(t.Bestiary), 1, maxKinds))
}

// DropKind takes a kind of foe off the campaign's list.
type DropKind struct{ Name string }

func (m DropKind) make(t *table) error {
	index := t.kindIndex(m.Name)
	if index < 0 {
		return fmt.Errorf("there is no foe %s on the list", words.Quote(m.Name))
	}
	t.Bestiary = without(t.Bestiary, index)
	t.log(journal.EditKind, journal.Plain, "Unlisted the foe "+words.Shorten(m.Name, 60))
	return nil
}
