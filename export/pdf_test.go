package export

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"

	"unbowed/rules/action"
	"unbowed/rules/record"
)

var (
	printedAt = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	streams   = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	shown     = regexp.MustCompile(`(?s)Td\n\((.*?)\)Tj\n`)
	unescape  = strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
)

func drawn(t *testing.T, r record.Record, paper Paper) []byte {
	t.Helper()
	data, err := sheetOf(r, paper).PDF(context.Background(), printedAt, nil)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// textOf reads back the strings that a PDF shows, one to a line.
func textOf(t *testing.T, pdf []byte) string {
	t.Helper()
	var out strings.Builder
	for _, stream := range streams.FindAllSubmatch(pdf, -1) {
		inflated, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue
		}
		content, err := io.ReadAll(inflated)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range shown.FindAllSubmatch(content, -1) {
			var units []uint16
			for raw := unescape.Replace(string(match[1])); len(raw) > 1; raw = raw[2:] {
				units = append(units, uint16(raw[0])<<8|uint16(raw[1]))
			}
			out.WriteString(string(utf16.Decode(units)) + "\n")
		}
	}
	return out.String()
}

func TestPastedTextPrintsAsItReads(t *testing.T) {
	for pasted, want := range map[string]string{
		"one\r\ntwo\rthree":        "one\ntwo\nthree\n",
		"co\u00adoperate":          "cooperate\n",
		"a\x00b\x07c\x1b\td":       "abc d\n",
		"ﬁne ﬂax":                  "ﬁne ﬂax\n",
		"Rene\u0301e":              "Renée\n",
		"Łucźja Ольга čaj":         "Łucźja Ольга čaj\n",
		`(a) \b ) 100% {nb} “yes”`: `(a) \b ) 100% {nb} “yes”` + "\n",
	} {
		r := written(t, "Ann", pasted)
		if text := textOf(t, drawn(t, r, A4)); !strings.Contains(text, "Notes\n"+want) {
			t.Errorf("%q should print as %q, in:\n%s", pasted, want, text)
		}
		if warnings := sheetOf(r, A4).Warnings; warnings != nil {
			t.Errorf("%q gives warnings %q", pasted, warnings)
		}
	}
}

func TestCharacterWithNoGlyphIsNamedInAWarning(t *testing.T) {
	for char, named := range map[string]string{"\u0378": "(U+0378)", "\U0003FFF0": "(U+3FFF0)"} {
		for _, r := range []record.Record{written(t, "Ann "+char, ""), written(t, "Ann", "see "+char)} {
			if warnings := sheetOf(r, A4).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], named) {
				t.Errorf("warnings %q do not name %s", warnings, named)
			}
			if !strings.ContainsRune(textOf(t, drawn(t, r, A4)), standIn) {
				t.Errorf("nothing stands in for %s", named)
			}
		}
	}
}

func TestNoTextCrashesOrSpoilsTheSheet(t *testing.T) {
	r := made(t)
	awkward := rapid.SampledFrom([]string{"\r\n", " ", "\u00ad", "\u200d", "\ufe0f", "\uffff", "\xff", "👩‍👩‍👧", "李", "שלום", "ﬃ", "\u0301", " °"})
	texts := rapid.Map(rapid.SliceOf(rapid.OneOf(awkward, rapid.String())), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		r.State.Name, r.State.Notes = texts.Draw(t, "name"), texts.Draw(t, "notes")
		pages := sheetOf(r, Letter)
		if fault := misplaced(pages); fault != "" {
			t.Error(fault)
		}
		if _, err := pages.PDF(context.Background(), printedAt, nil); err != nil {
			t.Error(err)
		}
	})
}

func TestPrivateOrientationIsNotInThePDF(t *testing.T) {
	r := made(t)
	if !strings.Contains(textOf(t, drawn(t, r, A4)), "bisexual") {
		t.Fatal("an orientation that is not private is missing")
	}
	play(t, &r, action.SetPrivateOrientation{Private: true})
	if text := textOf(t, drawn(t, r, A4)); strings.Contains(text, "bisexual") || strings.Contains(text, "Orientation") {
		t.Errorf("the sheet tells it:\n%s", text)
	}
}

func TestPagesHaveThePaperSize(t *testing.T) {
	for paper, box := range map[Paper]string{A4: "/MediaBox [0 0 595.28 841.89]", Letter: "/MediaBox [0 0 612.00 792.00]"} {
		if !bytes.Contains(drawn(t, made(t), paper), []byte(box)) {
			t.Errorf("%s lacks %s", paper, box)
		}
	}
}

func TestSameCharacterGivesTheSameBytes(t *testing.T) {
	if r := maimed(t); !bytes.Equal(drawn(t, r, A4), drawn(t, r, A4)) {
		t.Error("two printings differ")
	}
}

func TestAHundredAttachmentsAreListedInOrder(t *testing.T) {
	pages := sheetOf(made(t), A4)
	for i := range 101 {
		pages.Attachments = append(pages.Attachments, Attachment{fmt.Sprint(i, ".txt"), fmt.Append(nil, "file ", i)})
	}
	pdf, err := pages.PDF(t.Context(), printedAt, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, tree, _ := bytes.Cut(pdf, []byte("/EmbeddedFiles"))
	keys := regexp.MustCompile(`\(\w+\)`).FindAllString(string(tree), -1)
	if len(keys) != 101 || !slices.IsSorted(keys) {
		t.Errorf("the name tree's keys are %q", keys)
	}
	back, err := Read(t.Context(), pdf)
	if err != nil || !reflect.DeepEqual(back.Attachments, pages.Attachments) {
		t.Errorf("they read back as %q, with error %v", back.Attachments, err)
	}
}
