package notebook

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestAPageIsReadAsHeadingsListsAndBoxes(t *testing.T) {
	got := Blocks("## The well\r\n\r\n> Smoke hangs.\n>\n> Something [[Troll's lair|breathes]].\nThe troll waits.\n- rope\n  2. knot\n\n| d6 | Who |\n|--|--|\n<b>#1</b>")
	want := []Block{
		{Shape: Heading, Text: "The well"}, {Shape: Boxed, Text: "Smoke hangs.\nSomething [[Troll's lair|breathes]]."}, {Text: "The troll waits."},
		{Marker: "•", Text: "rope"}, {Marker: "2.", Depth: 1, Text: "knot"}, {Text: "d6 · Who"}, {Shape: Divider}, {Text: "<b>#1</b>"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("the blocks are %+v", got)
	}
	if shown := got[1].ForPlayers() + got[2].ForPlayers(); shown != "Smoke hangs.\nSomething breathes." {
		t.Errorf("the players would read %q", shown)
	}
}

func TestDiceCoinsAndNamesAreLinksAndAllElseStaysAsTyped(t *testing.T) {
	names := NamesOf([]Named{
		{"Wolf", Link{To: ToFoe, Name: "Wolf"}}, {"Carrion Hound", Link{To: ToFoe, Name: "Carrion Hound"}},
		{"Hob", Link{To: ToPage, Name: "son"}}, {"Hob the reeve", Link{To: ToPage, Name: "reeve"}},
	})
	for line, want := range map[string]string{
		"4 Carrion Hounds and two wolves":                            "<4 Carrion Hounds:Carrion Hound×4> and <two wolves:Wolf×2>",
		"Run for hob the reeve, or Hob's inn":                        "Run for <hob the reeve:reeve×0>, or <Hob:son×0>'s inn",
		"[[Hob|the boy]] and [[Nobody]]":                             "<the boy:son×0> and Nobody",
		"2d6 × 10 silver, 1,200 gp; 1d8+1.":                          "<2d6 × 10 silver:2d6 × 10 silver×0>, <1,200 gp:1,200 gp×0>; <1d8+1:1d8+1×0>.",
		"In round 2, wolf":                                           "In round 2, <wolf:Wolf×0>",
		"Hobnails, a 3 golden d0, 1.5 gold, 2*3*4, <i>x</i>, [a](b)": "Hobnails, a 3 golden d0, 1.5 gold, 2*3*4, <i>x</i>, [a](b)",
	} {
		got := ""
		for _, span := range names.Spans(line) {
			if span.Link.To != 0 {
				span.Text = fmt.Sprintf("<%s:%s×%d>", span.Text, span.Link.Name, span.Link.Count)
			}
			got += span.Text
		}
		if got != want {
			t.Errorf("%q is read as %q", line, got)
		}
	}
}

func TestALongTextComesInSmallLeavesAndLosesNothing(t *testing.T) {
	for _, piece := range []string{"é", "é ", "é\n", "> é\n", "*é"} {
		text, letters := strings.Repeat(piece, 20_000), 0
		for _, leaf := range Leaves(Blocks(text)) {
			size := 0
			for _, block := range leaf {
				size, letters = size+len(block.Text), letters+strings.Count(block.Text, "é")
			}
			if size > 12_000 || len(leaf) > 120 {
				t.Fatalf("a leaf of %q has %d bytes in %d blocks", piece, size, len(leaf))
			}
		}
		if letters != 20_000 {
			t.Errorf("%d letters of %q are left", letters, piece)
		}
	}
}
