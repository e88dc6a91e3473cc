//go:build linux

package app

import (
	"bytes"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/assets"
	"unbowed/export"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func barePDF(path string) error {
	pdf := gofpdf.New("P", "mm", "A4", "")
	pdf.AddPage()
	for i, font := range [][]byte{assets.Regular, assets.Bold, assets.Heading} {
		pdf.AddUTF8FontFromBytes(fmt.Sprint("face", i), "", bytes.Clone(font))
		pdf.SetFont(fmt.Sprint("face", i), "", 9)
		pdf.Text(20, 20, "One line")
	}
	return pdf.OutputFileAndClose(path)
}

func rolledCharacters(b *testing.B, count int, changes ...func(*creation.Draft)) (docs []format.Document) {
	for i := range count {
		draft := creation.New()
		draft.Name, draft.Level = fmt.Sprint("Ольга ", i), 3
		for _, change := range changes {
			change(&draft)
		}
		succeed(b, draft.RollRest(rulesfile.Standard(), nil, dice.Seeded(uint64(i))))
		doc, err := format.NewDocument(rulesfile.Standard(), draft)
		succeed(b, err)
		docs = append(docs, doc)
	}
	return docs
}

// wholeNight is five players with their kits and three encounters, with all that is usually ticked.
func wholeNight(b *testing.B) printjob.Job {
	packet := export.Packet{Sheets: true, Decks: true, Spoils: true, Party: true, Screen: true}
	for kinds := range slices.Chunk(bestiary.Ours()[:6], 2) {
		packet.Encounters = append(packet.Encounters, campaign.Prepared{
			Name: kinds[0].Name, Notes: "> Reeds stir at the ford.\nThey run once **two** have fallen.",
			Foes:   bestiary.Band{{Kind: kinds[0], Count: 4}, {Kind: kinds[1], Count: 1, Hidden: true}},
			Spoils: bestiary.Spoils{Items: kit.ItemsFromLines("Iron key")},
		})
	}
	party := rolledCharacters(b, 5, func(draft *creation.Draft) { draft.Outfitted = true })
	return printjob.Job{Options: export.Options{Layout: export.Night, Paper: export.A4, Packet: packet}, Characters: party}
}

func BenchmarkPrint(b *testing.B) {
	f, docs, path := figures{}, rolledCharacters(b, 100), filepath.Join(b.TempDir(), "out.pdf")
	sheets := export.Options{Layout: export.Sheet, Paper: export.A4}
	jobs := map[string]printjob.Job{"ms-1": {Options: sheets, Characters: docs[:1]}, "ms-100": {Options: sheets, Characters: docs}, "ms-night": wholeNight(b)}
	for range 15 * b.N {
		runtime.GC()
		f.add("ms-bare", cpu(wholeProcess, func() { succeed(b, barePDF(path)) }))
		for name, job := range jobs {
			runtime.GC()
			f.add(name, cpu(wholeProcess, func() {
				_, err := job.Write(b.Context(), path, nil)
				succeed(b, err)
			}))
		}
	}
	f.compare("x-night", "ms-night", "ms-1")
	f.compare("x-1", "ms-1", "ms-bare")
	f.compare("x-100", "ms-100", "ms-1")
	f.report(b)
}
