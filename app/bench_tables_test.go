//go:build linux

package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"unbowed/app/internal/store"
	"unbowed/rules/tables"
	"unbowed/widgets"
)

func BenchmarkRandomTables(b *testing.B) {
	const placeholder = "A table's name, or its group"
	f, p := figures{}, newPlayer(b)
	table := tables.Read("", strings.Repeat("Something stirs\n", 1000)).Tables[0]
	var all []tables.Table
	for i := range store.MaxTables {
		table.Name = fmt.Sprint("Marsh encounters ", i)
		all = append(all, table)
	}
	p.must(p.library.KeepTables("Wilds", all, uuid.Nil))
	p.tap("Solo", "Brannoch Vale", "Tables", "Find a table…")
	search := p.field(placeholder).widget.(*widgets.Entry)
	for range 5 * b.N {
		p.fill(placeholder, "")
		for _, key := range "marsh 1999" {
			f.add("ms-search-key", cpu(thisThread, func() {
				search.TypedRune(key)
				p.frame()
			}))
		}
		p.sees("Marsh encounters 1999")
	}
	f.report(b)
}
