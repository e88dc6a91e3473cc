package reference

import (
	"slices"
	"strings"

	"unbowed/rules/words"
)

// Search keeps the passages and table rows that hold every word typed, and the
// topics that have any, likeliest first. A topic's title counts as part of all
// that it holds, and a table's headings as part of each row.
func Search(topics []Topic, typed string) []Topic {
	query := words.ParseQuery(typed)
	if len(query) == 0 {
		return topics
	}
	var found []Topic
	for _, topic := range topics {
		var kept []Passage
		for _, passage := range topic.Passages {
			if narrowed, matches := passage.narrow(query, topic.Title); matches {
				kept = append(kept, narrowed)
			}
		}
		if topic.Passages = kept; len(kept) > 0 {
			found = append(found, topic)
		}
	}
	slices.SortStableFunc(found, func(a, b Topic) int { return a.rank(query) - b.rank(query) })
	return found
}

func (p Passage) narrow(query words.Query, title string) (_ Passage, matches bool) {
	around := []string{title, p.Text, p.Setting, p.Otherwise}
	if p.Mark != Rule {
		around = append(around, string(p.Mark))
	}
	// Rows that match by their own words come before those that need the words around them.
	for _, context := range [][]string{{title}, slices.Concat(around, p.Table.Columns)} {
		rows := slices.DeleteFunc(slices.Clone(p.Table.Rows), func(row TableRow) bool {
			return !query.Matches(slices.Concat(context, row.Cells, []string{string(row.Mark), row.Note})...)
		})
		if len(rows) > 0 {
			p.Table.Rows = rows
			return p, true
		}
	}
	return p, query.Matches(around...)
}

// rank puts a topic named by the query first, then one with a row so named,
// then one whose title supplies the rest of the words.
func (t Topic) rank(query words.Query) int {
	if query.Matches(t.Title) {
		return 0
	}
	rank := 3
	for _, passage := range t.Passages {
		for _, row := range passage.Table.Rows {
			name := strings.Join(row.Cells[:min(2, len(row.Cells))], " ")
			if query.Matches(name) {
				return 1
			} else if query.Matches(name, t.Title) {
				rank = 2
			}
		}
	}
	return rank
}

// Size counts a topic's table rows, and its passages that have none.
func (t Topic) Size() (size int) {
	for _, passage := range t.Passages {
		size += max(1, len(passage.Table.Rows))
	}
	return size
}
