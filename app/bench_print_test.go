//go:build linux

package app

import (
	"bytes"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/assets"
	"unbowed/export"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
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

func rolledCharacters(b *testing.B, count int) (docs []format.Document) {
	for i := range count {
		draft := creation.New()
		draft.Name, draft.Level = fmt.Sprint("Ольга ", i), 3
		succeed(b, draft.RollRest(rulesfile.Standard(), nil, dice.Seeded(uint64(i))))
		doc, err := format.NewDocument(rulesfile.Standard(), draft)
		succeed(b, err)
		docs = append(docs, doc)
	}
	return docs
}

func BenchmarkPrint(b *testing.B) {
	f, docs, path := figures{}, rolledCharacters(b, 100), filepath.Join(b.TempDir(), "out.pdf")
	for range 15 * b.N {
		runtime.GC()
		f.add("ms-bare", cpu(wholeProcess, func() { succeed(b, barePDF(path)) }))
		for _, count := range []int{1, 100} {
			job := printjob.Job{Options: export.Options{Layout: export.Sheet, Paper: export.A4}, Characters: docs[:count]}
			runtime.GC()
			f.add(fmt.Sprint("ms-", count), cpu(wholeProcess, func() {
				_, err := job.Write(b.Context(), path, nil)
				succeed(b, err)
			}))
		}
	}
	f.compare("x-1", "ms-1", "ms-bare")
	f.compare("x-100", "ms-100", "ms-1")
	f.report(b)
}
