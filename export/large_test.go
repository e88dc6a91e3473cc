package export

import (
	"strings"
	"testing"

	"unbowed/rules/character"
)

func TestLargePrintHasNothingUnderFourteenPoints(t *testing.T) {
	subjects := append(extremes(t), subjectsOf(overfull(t), written(t, "李 שרה", "渡し守"))...)
	subjects[0].Portrait = redPortrait(t, 30, 40)
	for _, o := range []Options{{Layout: Sheet, Journal: true}, {Layout: Blank}, {Layout: Blank, Valor: character.MomentumValor}} {
		o.Paper, o.Large = Letter, true
		pages := laySubjects(o, subjects...)
		if small := printedIn(pages, func(s style) bool { return s.size < 14-slack }); small != "" {
			t.Errorf("%s has small print: %.200s", o.Layout, small)
		}
		for _, p := range pages.pages {
			for _, outline := range p.outlines {
				if outline.style.size < 14-slack {
					t.Errorf("%q is drawn at %g points", outline.chars, outline.style.size)
				}
			}
		}
		if fault := misplaced(pages); fault != "" {
			t.Errorf("%s: %s", o.Layout, fault)
		}
	}
}

func TestLargePrintSaysAllThatTheSheetDoes(t *testing.T) {
	large := read(lay(Options{Layout: Sheet, Paper: A4, Large: true}, whole(t)).pages...)
	holds(t, large, strings.Fields(read(sheetOf(whole(t), A4).pages...))...)
}

func TestTheMaimingTableIsNeverSplit(t *testing.T) {
	first, last := standard.Maimings[0], standard.Maimings[len(standard.Maimings)-1]
	for _, large := range []bool{true, false} {
		for items := 0; items < 60; items += 2 {
			pages := lay(Options{Layout: Sheet, Paper: Letter, Large: large}, laden(t, items))
			if strings.Contains(read(pages.pages...), "Maiming table, continued") {
				t.Fatalf("with %d items it is split; large print is %v", items, large)
			}
			holds(t, read(pages.pages...), "Maiming table 1 "+first.Name, last.Name)
		}
	}
}
