package export

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"unbowed/export/formtest"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
)

var withFields = []Options{{Layout: Phone}, {Layout: Sheet, Paper: A4, Fillable: true}, {Layout: Sheet, Paper: Letter, Fillable: true, Pencil: true, Large: true}}

func pdfOf(t testing.TB, pages Pages) []byte {
	t.Helper()
	pdf, err := pages.PDF(t.Context(), printedAt, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

// filledIn is a PDF after a viewer has given some answers.
func filledIn(t testing.TB, pages Pages, answers ...string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	if err := os.WriteFile(path, pdfOf(t, pages), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := formtest.Fill(path, path, answers...); err != nil {
		t.Fatal(err)
	}
	pdf, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

// typedIn is what each field of a PDF's first form holds, by its key.
func typedIn(t *testing.T, pdf []byte) map[string]string {
	t.Helper()
	back, err := Read(t.Context(), pdf)
	if err != nil || len(back.Forms) == 0 {
		t.Fatalf("%d forms came back, with error %v", len(back.Forms), err)
	}
	typed := make(map[string]string)
	for _, f := range back.Forms[0].Filled {
		typed[f.Key] = f.Typed
	}
	return typed
}

func formCast(t *testing.T) map[string]Subject {
	cast := ordinaryCast(t)
	cast["overfull"], cast["longest rows"], cast["300 items"] = overfull(t), longestRows(t), laden(t, 300)
	cast["long words"] = written(t, strings.Repeat("W", 300), strings.Repeat("M", 200))
	down := whole(t)
	down.State.HitPoints, down.State.Coins.Gold, down.State.Valor.Survivals = -3, -999_999_999, 7
	cast["down and in debt"] = down
	cast["other scripts"] = whole(t)
	cast["other scripts"].State.Items[0] = kit.Item{Name: "李 שרה", Text: "渡し守 שלום", Quantity: 2, Charges: 9, Spent: 1}
	subjects := map[string]Subject{"gaianar": under(t, gaianar, "paladin")}
	for name, r := range cast {
		subjects[name] = Subject{Rules: standard, Record: r}
	}
	return subjects
}

func TestAllThatChangesInPlayHasOneFieldInTheClear(t *testing.T) {
	for name, subject := range formCast(t) {
		for _, o := range withFields {
			pages := laySubjects(o, subject)
			if fault := misplaced(pages); fault != "" {
				t.Errorf("%s as %s, %s", name, o.Layout, fault)
			}
			places := make(map[string]int)
			for _, p := range pages.pages {
				for _, f := range p.fields {
					if f.box <= 1 {
						places[f.key]++
					}
				}
			}
			for _, f := range paper.Fields(subject.lastingSheet()) {
				if places[f.Key] != 1 {
					t.Errorf("%s as %s has %d fields for %s", name, o.Layout, places[f.Key], f.Label)
				}
			}
		}
	}
}

func TestAnUntouchedSheetBringsNothing(t *testing.T) {
	cast := formCast(t)
	for _, name := range []string{"whole", "momentum", "gaianar", "overfull", "down and in debt"} {
		back, err := Read(t.Context(), pdfOf(t, laySubjects(Options{Layout: Phone}, cast[name])))
		if err != nil {
			t.Fatal(err)
		}
		news, err := paper.Read(cast[name].sheet(), back.Forms[0].Printing, back.Forms[0].Filled)
		if err != nil || !news.IsEmpty() {
			t.Errorf("%s brings %+v, with error %v", name, news, err)
		}
	}
}

func TestAPhoneShowsNoTypeUnderTwelvePixels(t *testing.T) {
	for name, r := range ordinaryCast(t) {
		pages := lay(Options{Layout: Phone}, r)
		width, _ := pages.paper.size()
		if small := printedIn(pages, func(s style) bool { return s.size*millimetresPerPoint*390/width < 12 }); small != "" {
			t.Errorf("%s has %q too small", name, small)
		}
	}
}

func TestTicksComeBackAsHowManyAreTickedAndSurvivalDiceAsTheLast(t *testing.T) {
	typed := typedIn(t, filledIn(t, lay(Options{Layout: Phone}, whole(t)),
		"Mending touch, uses spent, 1=Off", "Survivals, 1=Yes", "Survivals, 3=Yes", "Concussion=Yes", "Notes=Él dijo\r\n李"))
	for key, want := range map[string]string{"uses:mending-touch": "0", "survivals": "3", "injury:concussion": "1", "hit_points": "14", "notes": "Él dijo\r\n李"} {
		if typed[key] != want {
			t.Errorf("%s is %q, want %q", key, typed[key], want)
		}
	}
}

func TestAFieldThatIsMissingIsUnknown(t *testing.T) {
	pages := lay(Options{Layout: Phone}, whole(t))
	first := pages.pages[0]
	first.fields = slices.DeleteFunc(first.fields, func(f field) bool { return f.key == "hit_points" })
	typed := typedIn(t, pdfOf(t, pages))
	if _, came := typed["hit_points"]; came || typed["spirit_points"] != "27" {
		t.Errorf("what came back is %v", typed)
	}
}

func TestASheetPrintedAfterAStepIsAnotherPrinting(t *testing.T) {
	if fresh := printingOf(subjectsOf(made(t))[0]); fresh == printingOf(subjectsOf(maimed(t))[0]) {
		t.Errorf("both are %s", fresh)
	}
}

func TestTheHeaderCoversTheNamesOfAttachments(t *testing.T) {
	if pdf := drawn(t, made(t), A4); !bytes.HasPrefix(pdf, []byte("%PDF-1.7\n")) {
		t.Errorf("the file starts %q", pdf[:9])
	}
}

// smallForm has one field of each kind and no fonts, so that most changes to its bytes reach what we read.
func smallForm(t testing.TB) []byte {
	p := &page{}
	for i, kind := range []fieldKind{numberField, tickField, proseField} {
		p.field(field{fieldName: fieldName{"ann", "1", string(rune('a' + i)), "0", i % 2}, kind: kind, label: string(rune('A' + i)), width: 9, height: 9}, point{})
	}
	bare := "1 0 obj\n<</Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 99 99]>>\nendobj\n|2 0 obj\n<<>>\nendobj\n|3 0 obj\n<</Type /Page /Parent 1 0 R /Resources 2 0 R>>\nendobj\n|" +
		"4 0 obj\n<<>>\nendobj\n|5 0 obj\n<</Type /Catalog /Pages 1 0 R /Names <</EmbeddedFiles <</Names []>>>>>>\nendobj\n"
	var objects, table []byte
	for object := range strings.SplitSeq(bare, "|") {
		table, objects = fmt.Appendf(table, "%010d 00000 n \n", len(objects)), append(objects, object...)
	}
	pdf, err := repack(slices.Concat(objects, []byte("xref\n"), table), Pages{pages: []*page{p}, Attachments: []Attachment{{"a.txt", []byte("a")}}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

func TestPagesThatLeadInACircleAreRefused(t *testing.T) {
	typedIn(t, smallForm(t))
	if _, err := Read(t.Context(), bytes.Replace(smallForm(t), []byte("[3 0 R]"), []byte("[1 0 R]"), 1)); err == nil {
		t.Error("they were read")
	}
}

func FuzzReadingAFilledPDF(f *testing.F) {
	f.Add(smallForm(f))
	f.Fuzz(func(t *testing.T, pdf []byte) {
		back, err := Read(t.Context(), pdf)
		for _, form := range back.Forms {
			if err == nil && len(form.Filled) == 0 {
				t.Errorf("the form of %q has no fields", form.Character)
			}
		}
	})
}

func TestAPhoneSheetHasItsHelpFirstArrowsByTheBowAndInjuriesOnOnePage(t *testing.T) {
	holds(t, read(lay(Options{Layout: Phone}, whole(t)).pages...), "Missile, Arrows Arrows left")
	holds(t, read(laySubjects(Options{Layout: Phone}, formCast(t)["down and in debt"]).pages[0]), "write -3-2")
	for name, r := range ordinaryCast(t) {
		pages := lay(Options{Layout: Phone}, r).pages
		holds(t, read(pages[0]), "a change such as +5 or -2. Then save")
		injured := slices.DeleteFunc(pages, func(p *page) bool {
			return !slices.ContainsFunc(p.fields, func(f field) bool { return strings.HasPrefix(f.key, "injury:") })
		})
		if len(injured) > 1 {
			t.Errorf("%s has injuries on %d pages", name, len(injured))
		}
	}
}
