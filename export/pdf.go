package export

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// PDF draws the pages, and can be cancelled between them. This is the only file that calls gofpdf,
// which holds the fonts, pictures and bookmarks. It is slow to write text and shapes, so those are added in repacking.
func (p Pages) PDF(ctx context.Context, made time.Time, progress Progress) ([]byte, error) {
	if p.refusal != nil {
		return nil, p.refusal
	}
	pdf := newPDF(p.paper, made)
	addFonts(pdf, p.pages)
	pdf.SetTitle(strings.Map(printable, p.title), true)
	// With a font of ours in use, gofpdf writes a bookmark as Unicode.
	pdf.SetFont(family(regular), "", bodyStyle.size)
	for _, page := range p.pages {
		pdf.AddPage()
		for _, b := range page.bookmarks {
			pdf.Bookmark(strings.Map(printable, b.title), 0, b.y)
		}
		for _, picture := range page.pictures {
			drawPicture(pdf, picture)
		}
	}
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		return nil, fmt.Errorf("cannot draw the pages: %w", err)
	}
	_, height := p.paper.size()
	data, err := repack(out.Bytes(), p, func(o *operators, page int) error {
		o.geometry(p.pages[page], height)
		o.texts(p.pages[page], height)
		return progress.report(ctx, page, len(p.pages))
	})
	if err != nil {
		return nil, fmt.Errorf("cannot finish the PDF: %w", err)
	}
	return data, progress.report(ctx, len(p.pages), len(p.pages))
}

func newPDF(paper Paper, made time.Time) *gofpdf.Fpdf {
	width, height := paper.size()
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: width, Ht: height}})
	pdf.SetCompression(false)
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(made)
	pdf.SetModificationDate(made)
	pdf.SetCreator("Unbowed", true)
	pdf.SetAutoPageBreak(false, 0)
	return pdf
}

// addFonts leaves out the italic unless it is used, since each font is parsed anew for every document.
func addFonts(pdf *gofpdf.Fpdf, pages []*page) {
	for f, letters := range lettersOf(pages) {
		if face(f) != italic || letters != nil {
			// gofpdf writes into the bytes that it is given.
			pdf.AddUTF8FontFromBytes(family(face(f)), "", bytes.Clone(faceFiles[f]))
			// It embeds only the letters that it has written. Ahead of the first page they are in no object, so repack drops them.
			pdf.SetFont(family(face(f)), "", bodyStyle.size)
			pdf.Text(0, 0, string(letters))
		}
	}
}

// lettersOf lists those that are used of each face.
func lettersOf(pages []*page) (letters [italic + 1][]rune) {
	seen := new([italic + 1][lastPrintable + 1]bool)
	for _, p := range pages {
		for _, t := range p.texts {
			for _, char := range t.text {
				if f := t.style.face; !seen[f][char] {
					seen[f][char], letters[f] = true, append(letters[f], char)
				}
			}
		}
	}
	return letters
}

func family(f face) string { return "face" + strconv.Itoa(int(f)) }

func printable(char rune) rune {
	if char > lastPrintable {
		return standIn
	}
	return char
}

// drawPicture places the whole JPEG, and lets only its part show.
func drawPicture(pdf *gofpdf.Fpdf, p picture) {
	options := gofpdf.ImageOptions{ImageType: "JPG", AllowNegativePosition: true}
	length := func(pixels int) float64 { return float64(pixels) * p.side / float64(p.part.Dx()) }
	pdf.RegisterImageOptionsReader(p.name, options, bytes.NewReader(p.jpeg))
	pdf.ClipRect(p.at.x, p.at.y, p.side, p.height(), false)
	pdf.ImageOptions(p.name, p.at.x-length(p.part.Min.X), p.at.y-length(p.part.Min.Y), length(p.size.X), length(p.size.Y), false, options, 0, "")
	pdf.ClipEnd()
}
