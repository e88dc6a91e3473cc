package ruleset

import (
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Edit gives the rules with a change to their tables, written as house rules over their set.
// The change may add, replace and delete rows, but not write into a row's own lists.
// The new text has none of the old one's comments.
func (rs *Ruleset) Edit(change func(draft *Ruleset)) (*Ruleset, error) {
	// Laying rules over themselves copies every table.
	draft := rs.overlay(rs)
	change(draft)
	text, err := draft.writeOver(rs.Set())
	if err != nil {
		return nil, err
	}
	return rs.WithHouseRules(text)
}

// HasComments reports house rules with comments, which Edit would leave out.
func (rs *Ruleset) HasComments() bool {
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
	top     Ruleset
	tables  []string
	removed map[section][]string
}

func (rs *Ruleset) writeOver(set *Ruleset) (string, error) {
	w := &writer{removed: map[section][]string{}}
	w.top = Ruleset{
		SurvivalDice: ifChanged(set.SurvivalDice, rs.SurvivalDice), EmpathyRolls: ifChanged(set.EmpathyRolls, rs.EmpathyRolls),
		Experience: ifChanged(set.Experience, rs.Experience), Innate: ifChanged(set.Innate, rs.Innate),
	}
	w.table("game", set.Game, rs.Game)
	w.table("fortune", set.Fortune, rs.Fortune)
	w.table("point_buy", set.PointBuy, rs.PointBuy)
	w.table("choices", set.Choices, rs.Choices)
	w.table("names", set.Names, rs.Names)
	writeRows(w, saveRows, set.Saves, rs.Saves, nil)
	writeRows(w, numberRows, set.Numbers, rs.Numbers, nil)
	writeRows(w, scoreRows, set.ScoreTables, rs.ScoreTables, nil)
	writeRows(w, methodRows, set.Methods, rs.Methods, nil)
	writeRows(w, classRows, set.Classes, rs.Classes, func(was, now Class) string {
		return when(len(was.Saves) > 0 && len(now.Saves) == 0, "saves = {}\n") + when(len(was.Grants) > 0 && len(now.Grants) == 0, "grants = []\n")
	})
	writeRows(w, raceRows, set.Races, rs.Races, func(was, now Race) string {
		return when(len(was.Modifiers) > 0 && len(now.Modifiers) == 0, "modifiers = {}\n")
	})
	writeRows(w, traitRows, set.Traits, rs.Traits, nil)
	writeRows(w, maimingRows, set.Maimings, rs.Maimings, nil)
	writeRows(w, purchaseRows, set.Purchases, rs.Purchases, nil)
	writeRows(w, itemRows, set.Items, rs.Items, nil)
	writeRows(w, powerRows, set.Powers, rs.Powers, nil)
	writeRows(w, skillRows, set.Skills, rs.Skills, nil)
	writeRows(w, conditionRows, set.Conditions, rs.Conditions, nil)
	writeRows(w, kitRows, set.Kits, rs.Kits, nil)
	least := when(set.LeastMeleeDamage != rs.LeastMeleeDamage, "least_melee_damage = "+strconv.Itoa(rs.LeastMeleeDamage)+"\n")
	settings, err := toml.Marshal(rs.Settings())
	parts := []string{writeKeys(w.top) + least, when(len(w.removed) > 0, "[remove]\n"+writeKeys(w.removed))}
	parts = append(slices.Concat(parts, w.tables), when(set.Settings() != rs.Settings(), string(settings)))
	return joined("\n", parts...), err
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
func writeRows[ID ~string, R row[ID]](w *writer, table section, was, now []R, emptied func(was, now R) string) {
	before, after := ids(was), ids(now)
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
