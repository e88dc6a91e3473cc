package export

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"unbowed/assets"
	"unbowed/rules/campaign"
	"unbowed/rules/record"
)

// leftToRight is what a line shows from its left end, outlines included.
func leftToRight(l line) string {
	var out strings.Builder
	for _, g := range l.visual() {
		if g.outline != nil {
			out.WriteString(g.outline.chars)
		} else {
			out.WriteRune(g.char)
		}
	}
	return out.String()
}

func TestRightToLeftTextIsDrawnInReadingOrder(t *testing.T) {
	for typed, want := range map[string]string{
		"אבג דה":              "הד גבא",
		"see אבג 12 דה 3 end": "see 3 הד 12 גבא end",
		"אבג abc de דה!":      "!הד abc de גבא",
		"אב (גד)":             "(דג) בא",
		"Dana (דנה) 2":        "Dana (הנד) 2",
		"דנה (Dana) 2":        "2 (Dana) הנד",
		"باب 25":              "25 باب",
		"Łucźja Ольга 李":      "Łucźja Ольга 李",
	} {
		var s typesetter
		if got := leftToRight(s.set(run{typed, bodyStyle})); got != want || s.missing != nil {
			t.Errorf("%q is drawn as %+q, want %+q; no font has %q", typed, got, want, s.missing)
		}
	}
}

func TestARightToLeftNameLeavesItsNeighboursInPlace(t *testing.T) {
	var s typesetter
	if got := leftToRight(s.set(run{"אב", bodyStyle}, run{" · 12", bodyStyle})); got != "בא · 12" {
		t.Errorf("it is drawn as %+q", got)
	}
}

func TestAWrappedRightToLeftParagraphStartsOnItsFirstLine(t *testing.T) {
	var s typesetter
	whole := s.set(run{"אבג דהו", bodyStyle})
	if lines := whole.wrap(whole.width() - 1); len(lines) != 2 || leftToRight(lines[0]) != "גבא" {
		t.Errorf("%d lines, the first %+q", len(lines), leftToRight(lines[0]))
	}
}

func TestArabicLettersJoin(t *testing.T) {
	var s typesetter
	word := s.set(run{"عع", bodyStyle})
	if alone := s.set(run{"ع", bodyStyle}); reflect.DeepEqual(word[0].outline.path, alone[0].outline.path) {
		t.Error("a letter that starts a word has its isolated form")
	}
}

func TestChineseAndKoreanLoseNothingAtLineBreaksAndStartNoLineWithAStop(t *testing.T) {
	note := strings.Repeat("船夫要他的钱。안녕", 60)
	pages := sheetOf(written(t, "Ann", note), A4)
	var got strings.Builder
	for _, p := range pages.pages {
		for i, o := range p.outlines {
			if got.WriteString(o.chars); len(o.path) == 0 || (o.chars == "。" && (i == 0 || p.outlines[i-1].at.y != o.at.y)) {
				t.Fatalf("%s is empty, or starts a line", o.chars)
			}
		}
	}
	if got.String() != note || pages.Warnings != nil {
		t.Errorf("printed %s, with warnings %q", &got, pages.Warnings)
	}
}

func TestLatinGreekAndCyrillicNeverScanTheSystem(t *testing.T) {
	found := system.installed
	system.installed = nil
	defer func() { system.installed = cmp.Or(found, system.installed) }()
	for _, layout := range Layouts() {
		lay(Options{Layout: layout, Paper: A4, Journal: true, Packet: Packet{Encounters: []campaign.Prepared{guardroom(t)}}}, slices.Concat(
			slices.Collect(maps.Values(ordinaryCast(t))), []record.Record{written(t, "Łucźja Ольга Ζωή", "ﬁne\u200d")})...)
	}
	if system.installed != nil {
		t.Error("the system's fonts were scanned")
	}
}

func TestTheLastResortFontIsNeverPrintedFrom(t *testing.T) {
	boxes, err := font.ParseTTF(bytes.NewReader(assets.Regular))
	if err != nil {
		t.Fatal(err)
	}
	for family, usable := range map[string]bool{"Ordinary": true, ".LastResort": false} {
		fonts := systemFonts{installed: fontscan.NewFontMap(log.New(io.Discard, "", 0))}
		fonts.installed.AddFace(boxes, fontscan.Location{File: "boxes"}, font.Description{Family: family})
		if used := fonts.find('a', regular) == boxes; used != usable {
			t.Errorf("%s is used: %v", family, used)
		}
	}
}
