package printjob

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/app/internal/portrait"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/assets"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/rulesfile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sheets(t testing.TB, count int) Job {
	job := Job{Options: export.Options{Layout: export.Sheet, Paper: export.A4}}
	for i := range count {
		d := creation.New()
		d.Name, d.Level = fmt.Sprintf("Ольга %d", i), 3
		must(t, d.RollRest(rulesfile.Standard(), nil, dice.Seeded(uint64(i))))
		doc, err := format.NewDocument(rulesfile.Standard(), d)
		must(t, err)
		job.Characters = append(job.Characters, doc)
	}
	return job
}

func written(t testing.TB, job Job) string {
	path := filepath.Join(t.TempDir(), "out.pdf")
	_, err := job.Write(t.Context(), path, nil)
	must(t, err)
	return path
}

func tool(t *testing.T, name string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
	out, err := exec.CommandContext(t.Context(), name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return string(out)
}

func TestPrintingNobodyIsRefusedAndWritesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.pdf")
	_, err := sheets(t, 0).Write(t.Context(), path, nil)
	if _, missing := os.Stat(path); err == nil || missing == nil {
		t.Errorf("got the error %v, and for the file %v", err, missing)
	}
}

func TestCancellingAtAnyPointLeavesTheOldFileWhole(t *testing.T) {
	job, path := sheets(t, 4), filepath.Join(t.TempDir(), "out.pdf")
	must(t, os.WriteFile(path, []byte("%PDF- old"), 0o600))
	for _, at := range []float64{0, 0.25, 0.75, 1} {
		ctx, cancel := context.WithCancel(t.Context())
		reached := 0.0
		_, err := job.Write(ctx, path, func(share float64) {
			if reached = share; share >= at {
				cancel()
			}
		})
		cancel()
		if left, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || string(left) != "%PDF- old" || reached != at {
			t.Errorf("cancelled at %v, it reached %v, gave %v and left %d bytes", at, reached, err, len(left))
		}
	}
}

func TestADozenSheetsHaveABookmarkEachAndComeBack(t *testing.T) {
	job := sheets(t, 12)
	path := written(t, job)
	carried, err := exchange.ReadContents(path)
	must(t, err)
	back := carried.Characters
	if len(back) != 12 {
		t.Fatalf("%d came back", len(back))
	}
	states := make(map[string]format.Document)
	for _, doc := range back {
		states[doc.ID.String()] = doc
	}
	outline, attached := tool(t, "qpdf", "--json", "--json-key=outlines", path), tool(t, "qpdf", "--list-attachments", path)
	for i, doc := range job.Characters {
		if !reflect.DeepEqual(states[doc.ID.String()].Record.State, doc.Record.State) {
			t.Errorf("character %d came back changed", i)
		}
		if !strings.Contains(outline, fmt.Sprintf(`"Ольга %d"`, i)) || !strings.Contains(outline, fmt.Sprintf(`"destpageposfrom1": %d,`, i+1)) {
			t.Errorf("character %d has no bookmark", i)
		}
	}
	if strings.Count(attached, "->") != 12 {
		t.Errorf("qpdf lists:\n%s", attached)
	}
}

func TestEveryLayoutPassesQPDFAndCanBeSearched(t *testing.T) {
	job := sheets(t, 2)
	jpeg, err := portrait.Make(assets.Icon)
	must(t, err)
	first := &job.Characters[0]
	first.Record.State.Portrait, first.Record.State.Name = first.AddPortrait(jpeg).Portrait, "Łucźja 李 שרה 😀"
	for _, job.Layout = range export.Layouts() {
		job.Packet = export.Packet{}
		if job.Layout == export.Night {
			job.Packet = export.Packet{
				Sheets: true, Decks: true, Party: true, Screen: true, Held: []export.Handout{{Picture: jpeg}},
				Encounters: []campaign.Prepared{{Name: first.Record.State.Name, Foes: bestiary.Band{{Kind: bestiary.Ours()[0], Count: 2}}}},
			}
		}
		for _, job.Paper = range export.Papers() {
			path, want := written(t, job), "Ольга 1"
			if !job.Layout.ShowsCharacters() {
				want = "Fortune Smiles"
			}
			tool(t, "qpdf", "--check", path)
			if text := tool(t, "pdftotext", path, "-"); !strings.Contains(text, want) {
				t.Errorf("%s on %s lacks %q", job.Layout, job.Paper, want)
			}
		}
	}
}

func TestAnAttachmentThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	pages, err := sheets(t, 1).Lay(t.Context(), nil)
	must(t, err)
	pages.Attachments = []export.Attachment{{Name: "a" + format.Extension, Data: make([]byte, export.MaxAttachment+1)}}
	data, err := pages.PDF(t.Context(), time.Time{}, nil)
	must(t, err)
	if _, err := export.Read(t.Context(), data); err == nil || !strings.Contains(err.Error(), "32 MB") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkBareDocument is the least that a PDF in the same fonts costs.
func TestASheetComesBackWithAllButWhatIsPrivate(t *testing.T) {
	d := creation.New()
	d.Name, d.Class, d.Outfitted = "Ann", "priest", true
	must(t, d.RollRest(rulesfile.Standard(), nil, dice.Seeded(1)))
	doc, err := format.NewDocument(rulesfile.Standard(), d)
	must(t, err)
	for _, edit := range []action.Action{
		action.SetRow{Row: notebook.Page{Title: "My oath", Text: "I broke it.", Private: true}},
		action.SetRow{Row: notebook.Page{Title: "The ford", Text: "Too deep."}},
		action.SetRow{Row: kit.Condition{Name: "Soaked", Lasts: kit.Duration{Days: 1}}},
		action.SetDetail{Detail: character.Flaw, Text: "Proud"},
	} {
		err := actiontest.Do(&doc.Record, doc.Rules, edit, dice.ByHand{}, format.Stamp())
		must(t, err)
	}
	path := written(t, Job{Options: export.Options{Layout: export.Sheet, Paper: export.A4, Journal: true}, Characters: []format.Document{doc}})
	carried, err := exchange.ReadContents(path)
	must(t, err)
	back := carried.Characters
	whole := doc.Record.State.Clone()
	shared := whole
	shared.Notebook = whole.Notebook[1:]
	if got := back[0].Record.State; !reflect.DeepEqual(got, shared) || len(got.Items) == 0 || len(got.Powers) == 0 || len(got.Skills) == 0 {
		t.Errorf("it came back as\n%+v, want\n%+v", got, shared)
	}
	if told := fmt.Sprint(back[0].Record.Journal); strings.Contains(told, "oath") || strings.Contains(told, "broke") {
		t.Errorf("its journal tells the private note: %s", told)
	}
	if differences := exchange.Compare(doc, back[0]).Differences; differences != nil {
		t.Errorf("it differs from its own sheet by %q", differences)
	}
}

func TestEachReadyMadeCharacterFitsOnePage(t *testing.T) {
	for _, sample := range session.Samples() {
		doc, err := sample.AddTo(store.At(t.TempDir(), t.TempDir()))
		must(t, err)
		for _, paper := range export.Papers() {
			pages, err := Job{Options: export.Options{Layout: export.Sheet, Paper: paper}, Characters: []format.Document{doc}}.Lay(t.Context(), nil)
			must(t, err)
			if pages.Count() != 1 {
				t.Errorf("%s takes %d pages of %s", sample.Name, pages.Count(), paper)
			}
		}
	}
}
