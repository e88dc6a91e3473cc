package rulesfile

import (
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// NewDraft is rules that are being edited, and may hold mistakes. Its rows can be added, replaced
// and deleted, but a list or a map inside a row is shared, and must be replaced whole.
type Draft struct{ ruleset.Ruleset }

// NewDraft starts an edit of these rules.
func NewDraft(rs *ruleset.Ruleset) *Draft {
	d := Draft{*rs}
	d.Traits, d.Maimings = either(rs.Source.Traits, rs.Traits), either(rs.Source.Maimings, rs.Maimings)
	return new(d.Clone())
}

// Clone copies the draft, so that changing the rows of one leaves the other alone.
func (d *Draft) Clone() Draft {
	c := *d
	c.Classes, c.Races, c.Traits = slices.Clone(d.Classes), slices.Clone(d.Races), slices.Clone(d.Traits)
	c.Maimings, c.Purchases = slices.Clone(d.Maimings), slices.Clone(d.Purchases)
	c.Saves, c.Numbers, c.ScoreTables = slices.Clone(d.Saves), slices.Clone(d.Numbers), slices.Clone(d.ScoreTables)
	c.Methods, c.Kits = slices.Clone(d.Methods), slices.Clone(d.Kits)
	c.Lists = d.With(kit.Lists{})
	return c
}

// Renumber gives the banes or the boons their rows in the order listed, leaving the usual face for two more rolls.
func (d *Draft) Renumber(column ruleset.Column) {
	row := 0
	for i := range d.Traits {
		if d.Traits[i].Column != column {
			continue
		}
		row++
		if row == ruleset.UsualTwoMore {
			row++
		}
		d.Traits[i].Row = row
	}
}

// Text is the draft as house rules over its set, with none of the comments that they once had.
func (d *Draft) Text() (string, error) {
	text, err := writeOver(&d.Ruleset, d.Set())
	return d.Set().Source.Text + text, err
}

// Finish gives the rules that the draft's text loads as, or its first mistake.
func (d *Draft) Finish() (*ruleset.Ruleset, error) {
	text, err := d.Text()
	if err != nil {
		return nil, err
	}
	return Load(text)
}

// ReadDraft takes up a draft again from its text.
func ReadDraft(text string) (d *Draft, err error) {
	set := Standard()
	if carried, rest, has := strings.Cut(text, divider); has {
		text = rest
		set, err = readSet(carried)
		if err != nil {
			return nil, err
		}
	}
	more, err := read(set, text)
	if err != nil {
		return nil, err
	}
	d = &Draft{*overlay(set, more)}
	d.Source.Set = set
	return d, nil
}

// HasComments reports house rules with comments, which a Draft would leave out.
func HasComments(rs *ruleset.Ruleset) bool {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(rs.HouseRules()))
	for parser.NextExpression() {
		if hasComment(parser.Expression()) {
			return true
		}
	}
	return false
}

func hasComment(node *unstable.Node) bool {
	return node != nil && (node.Kind == unstable.Comment || hasComment(node.Child()) || hasComment(node.Next()))
}

// writer gathers how some rules differ from their set.
type writer struct {
	// top holds the keys that must come before any heading.
	top     ruleset.Ruleset
	tables  []string
	removed map[ruleset.Section][]string
}

func writeOver(rs *ruleset.Ruleset, set *ruleset.Ruleset) (string, error) {
	w := &writer{removed: map[ruleset.Section][]string{}}
	w.top = ruleset.Ruleset{
		SurvivalDice: ifChanged(set.SurvivalDice, rs.SurvivalDice), EmpathyRolls: ifChanged(set.EmpathyRolls, rs.EmpathyRolls),
		Experience: ifChanged(set.Experience, rs.Experience), Innate: ifChanged(set.Innate, rs.Innate),
	}
	w.table("game", set.Game, rs.Game)
	w.table("fortune", set.Fortune, rs.Fortune)
	w.table("point_buy", set.PointBuy, rs.PointBuy)
	w.table("choices", set.Choices, rs.Choices)
	w.table("names", set.Names, rs.Names)
	w.table("solo", set.Solo, rs.Solo)
	writeRows(w, ruleset.MoveRows, set.Moves, rs.Moves, nil)
	writeRows(w, ruleset.SaveRows, set.Saves, rs.Saves, nil)
	writeRows(w, ruleset.NumberRows, set.Numbers, rs.Numbers, nil)
	writeRows(w, ruleset.ScoreRows, set.ScoreTables, rs.ScoreTables, nil)
	writeRows(w, ruleset.MethodRows, set.Methods, rs.Methods, nil)
	writeRows(w, ruleset.ClassRows, set.Classes, rs.Classes, func(was, now ruleset.Class) string {
		return words.When(len(was.Saves) > 0 && len(now.Saves) == 0, "saves = {}\n") + words.When(len(was.Grants) > 0 && len(now.Grants) == 0, "grants = []\n")
	})
	writeRows(w, ruleset.RaceRows, set.Races, rs.Races, func(was, now ruleset.Race) string {
		return words.When(len(was.Modifiers) > 0 && len(now.Modifiers) == 0, "modifiers = {}\n")
	})
	writeRows(w, ruleset.TraitRows, set.Traits, rs.Traits, nil)
	writeRows(w, ruleset.MaimingRows, set.Maimings, rs.Maimings, nil)
	writeRows(w, ruleset.PurchaseRows, set.Purchases, rs.Purchases, nil)
	writeRows(w, ruleset.ItemRows, set.Items, rs.Items, nil)
	writeRows(w, ruleset.PowerRows, set.Powers, rs.Powers, nil)
	writeRows(w, ruleset.SkillRows, set.Skills, rs.Skills, nil)
	writeRows(w, ruleset.ConditionRows, set.Conditions, rs.Conditions, nil)
	writeRows(w, ruleset.KitRows, set.Kits, rs.Kits, nil)
	least := words.When(set.LeastMeleeDamage != rs.LeastMeleeDamage, "least_melee_damage = "+strconv.Itoa(rs.LeastMeleeDamage)+"\n")
	settings, err := toml.Marshal(rs.Settings())
	parts := []string{writeKeys(w.top) + least, words.When(len(w.removed) > 0, "[remove]\n"+writeKeys(w.removed))}
	parts = append(slices.Concat(parts, w.tables), words.When(set.Settings() != rs.Settings(), string(settings)))
	return words.Joined("\n", parts...), err
}

func ifChanged[T any](was, now []T) []T {
	if same(was, now) {
		return nil
	}
	return now
}

func (w *writer) table(heading string, was, now any) {
	if !same(was, now) {
		w.tables = append(w.tables, "["+heading+"]\n"+writeKeys(now))
	}
}

// writeRows writes the rows that are new or changed. Emptied gives the keys that a row would inherit if it left them unsaid.
func writeRows[ID ~string, R ruleset.Keyed[ID]](w *writer, table ruleset.Section, was, now []R, emptied func(was, now R) string) {
	before, after := ruleset.Keys(was), ruleset.Keys(now)
	for _, id := range before {
		if !slices.Contains(after, id) {
			w.removed[table] = append(w.removed[table], string(id))
		}
	}
	for n, r := range now {
		i := slices.Index(before, after[n])
		// A second row with the same id is written even if it is unchanged, so that loading refuses it.
		twice := slices.Contains(after[:n], after[n]) || slices.Contains(after[n+1:], after[n])
		if i >= 0 && same(was[i], r) && !twice {
			continue
		}
		text := "[[" + string(table) + "]]\n" + writeKeys(r)
		if i >= 0 && emptied != nil {
			text += emptied(was[i], r)
		}
		w.tables = append(w.tables, text)
	}
}
