// Package reference writes out the whole game as topics to read and search.
// Its tables and numbers come from a ruleset, so house rules show by themselves.
package reference

import (
	"fmt"
	"slices"

	"unbowed/rules/ruleset"
)

const (
	gaianar  = "World of Gaianar"
	dragoons = "Devils and Dragoons"
	legends  = "Unbound Legends"
)

// Mark says whose word a passage is, as the reader sees it.
type Mark string

// The marks.
const (
	Rule      Mark = "Game rule"
	Ruling    Mark = "Ruling"
	Switch    Mark = "Switch"
	HouseRule Mark = "House rule"
)

// TopicID is for the topics that are shown or printed in a way of their own. The others have none.
type TopicID string

// Those topics. The rules of play begin at DamageTopic.
const (
	DamageTopic   TopicID = "damage"
	GapTopic      TopicID = "gap"
	SwitchesTopic TopicID = "switches"
)

// Topic is one page of the reference.
type Topic struct {
	ID    TopicID
	Title string
	// Game is where its rules come from. A topic that is all ours has none.
	Game     string
	Passages []Passage
}

// Passage is a few sentences, and any table that they introduce.
type Passage struct {
	Mark Mark
	Text string
	// Setting is how a switch stands now, and Otherwise what else it can be.
	Setting, Otherwise string
	Table              Table
}

// Table has as many cells in each row as it has columns.
type Table struct {
	Columns []string
	Rows    []TableRow
}

// TableRow is a row of a table.
type TableRow struct {
	Cells []string
	// Mark is set for a row that is not all the game's word, and Note says which part.
	Mark Mark
	Note string
}

// Credit names the topic's source.
func (t Topic) Credit() string {
	if t.Game == "" {
		return "Our own rulings, made where the games are silent or disagree."
	}
	return "From " + t.Game + ". Rulings and switches are ours, not the game's."
}

// Topics gives the game as a ruleset plays it, in reading order.
func Topics(rs *ruleset.Ruleset) []Topic { return marked(rs, maimingOdds) }

// QuickTopics is Topics without the Maiming table's odds, which can take a moment.
func QuickTopics(rs *ruleset.Ruleset) []Topic {
	return marked(rs, func(*ruleset.Ruleset) string { return "" })
}

func marked(rs *ruleset.Ruleset, odds func(*ruleset.Ruleset) string) []Topic {
	topics := write(rs, odds(rs))
	if rs != rs.Set() {
		for i, usual := range write(rs.Set(), odds(rs.Set())) {
			for j := range usual.Passages {
				topics[i].Passages[j].markChanges(usual.Passages[j])
			}
		}
	}
	for i := range topics {
		topics[i].Passages = slices.DeleteFunc(topics[i].Passages, Passage.isEmpty)
	}
	return slices.DeleteFunc(topics, func(topic Topic) bool { return len(topic.Passages) == 0 })
}

// write gives the same passages in the same order for every ruleset, which lets Topics compare them.
func write(rs *ruleset.Ruleset, odds string) []Topic {
	s := switchesOf(rs)
	return append(setTopics(rs),
		attributes(rs), races(rs), classes(rs, s), hitPoints(s), spiritPoints(), empathy(rs, s), empathyGap(),
		handedness(rs), orientation(rs), fortune(rs), damage(), days(s),
		reserveValor(s), surviving(rs), maiming(rs, s, odds),
		momentumValor(), purchases(rs), vitality(),
		rolls(rs), fights(), belongings(), growth(rs), s.topic(),
	)
}

// markChanges keeps a house rule from passing as the game's word, or as ours.
func (p *Passage) markChanges(standard Passage) {
	if p.Mark != Switch && (p.Text != standard.Text || !slices.Equal(p.Table.Columns, standard.Table.Columns)) {
		p.Mark = HouseRule
	}
	for i, row := range p.Table.Rows {
		if !slices.ContainsFunc(standard.Table.Rows, row.saysTheSame) {
			p.Table.Rows[i] = TableRow{Cells: row.Cells, Mark: HouseRule}
		}
	}
}

// saysTheSame overlooks empty cells, which a column added for another row leaves in this one.
func (r TableRow) saysTheSame(other TableRow) bool {
	filled := func(row TableRow) []string {
		return slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == blank })
	}
	return slices.Equal(filled(r), filled(other))
}

func rule(text string) Passage   { return Passage{Mark: Rule, Text: text} }
func ruling(text string) Passage { return Passage{Mark: Ruling, Text: text} }

func rulef(format string, values ...any) Passage   { return rule(fmt.Sprintf(format, values...)) }
func rulingf(format string, values ...any) Passage { return ruling(fmt.Sprintf(format, values...)) }

func (p Passage) with(table Table) Passage {
	p.Table = table
	return p
}

func newTable(columns ...string) Table { return Table{Columns: columns} }

func (t *Table) add(cells ...string) { t.addNoted("", cells...) }

func (t *Table) addNoted(ruling string, cells ...string) {
	row := TableRow{Cells: cells, Note: ruling}
	if ruling != "" {
		row.Mark = Ruling
	}
	t.Rows = append(t.Rows, row)
}

func each[T, Text any](items []T, text func(T) Text) []Text {
	texts := make([]Text, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

func die(sides int) string { return fmt.Sprintf("d%d", sides) }

// blank fills a cell that has nothing to say.
const blank = "–"
