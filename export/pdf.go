package export

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// PDF draws the pages, and can be cancelled between them. This is the only file that calls gofpdf.
func (p Pages) PDF(ctx context.Context, made time.Time, progress Progress) ([]byte, error) {
	if p.refusal != nil {
		return nil, p.refusal
	}
	pdf := newPDF(p.paper, made)
	addFonts(pdf, p.pages)
	pdf.SetTitle(strings.Map(printable, p.title), true)
	for i, page := range p.pages {
		if err := progress.report(ctx, i, len(p.pages)); err != nil {
			return nil, err
		}
		// With a font of ours in use, gofpdf writes a bookmark as Unicode.
		pdf.SetFont(family(regular), "", bodyStyle.size)
		pdf.AddPage()
		for _, b := range page.bookmarks {
			pdf.Bookmark(strings.Map(printable, b.title), 0, b.y)
		}
		drawPage(pdf, page)
	}
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		return nil, fmt.Errorf("cannot draw the pages: %w", err)
	}
	data, err := repack(out.Bytes(), p)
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
	slanted := slices.ContainsFunc(pages, func(p *page) bool {
		return slices.ContainsFunc(p.texts, func(t text) bool { return t.style.face == italic })
	})
	for i, file := range faceFiles {
		if face(i) != italic || slanted {
			// gofpdf writes into the bytes that it is given.
			pdf.AddUTF8FontFromBytes(family(face(i)), "", bytes.Clone(file))
		}
	}
}

func family(f face) string { return "face" + strconv.Itoa(int(f)) }

func printable(char rune) rune {
	if char > lastPrintable {
		return standIn
	}
	return char
}

func drawPage(pdf *gofpdf.Fpdf, p *page) {
	for _, picture := range p.pictures {
		drawPicture(pdf, picture)
	}
	_, height := pdf.GetPageSize()
	pdf.RawWriteStr(geometry(p, height))
	// gofpdf is slow to write a font or a shade, so each is set only when it changes.
	current := style{shade: -1}
	for _, t := range p.texts {
		if t.style.face != current.face || t.style.size != current.size {
			pdf.SetFont(family(t.style.face), "", t.style.size)
		}
		if shade := int(t.style.shade); t.style.shade != current.shade {
			pdf.SetFillColor(shade, shade, shade)
			pdf.SetTextColor(shade, shade, shade)
		}
		current = t.style
		pdf.Text(t.at.x, t.at.y, t.text)
	}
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

// operators is raw page content. gofpdf's own path calls format each number
// slowly, and round it too coarsely for small glyphs.
type operators []byte

func (o *operators) put(operator string, numbers ...float64) {
	for _, n := range numbers {
		*o = append(strconv.AppendFloat(*o, math.Round(n*1e8)/1e8, 'f', -1, 64), ' ')
	}
	*o = append(append(*o, operator...), '\n')
}

// trace keeps whole numbers only, which are quick to write and compress well.
func (o *operators) trace(p path, scale float64) {
	for _, s := range p {
		for _, at := range s.points {
			*o = append(strconv.AppendInt(*o, int64(math.Round(at.x*scale)), 10), ' ')
			*o = append(strconv.AppendInt(*o, int64(math.Round(at.y*scale)), 10), ' ')
		}
		o.put([]string{moveTo: "m", lineTo: "l", curveTo: "c", closePath: "h"}[s.verb])
	}
}

// geometry is a page's drawings, shapes and outlines, in hundredths of a millimetre from the top left.
func geometry(p *page, height float64) string {
	const fine = 100
	const k = 1 / millimetresPerPoint / fine
	o := make(operators, 0, 16<<10)
	o.put("q 0 g")
	o.put("cm", k, 0, 0, -k, 0, height/millimetresPerPoint)
	for _, f := range p.fields {
		o.put("q")
		o.put("rg", float64(fieldTint.R)/255, float64(fieldTint.G)/255, float64(fieldTint.B)/255)
		o.trace(f.area().path(), fine)
		o.put("f Q")
	}
	for _, d := range p.drawings {
		o.put("q 1 J 1 j")
		o.put("g", float64(d.shade)/255)
		o.put("G", float64(d.shade)/255)
		o.put("w", d.weight*fine)
		o.trace(d.path, fine)
		if d.weight == 0 {
			o.put("f Q")
		} else {
			o.put("S Q")
		}
	}
	var pen shape
	for _, s := range p.shapes {
		if s.shade != pen.shade || s.weight != pen.weight {
			pen = s
			o.put("G", float64(s.shade)/255)
			o.put("w", s.weight*fine)
		}
		if s.dashed {
			o.put(fmt.Sprintf("[%g %g] 0 d", dash*fine, dashGap*fine))
		}
		o.trace(s.path(), fine)
		switch {
		case s.filled:
			o.put("B")
		case s.dashed:
			o.put("S [] 0 d")
		default:
			o.put("S")
		}
	}
	for _, d := range p.outlines {
		if len(d.path) == 0 {
			continue
		}
		o.put("q")
		o.put("g", float64(d.style.shade)/255)
		o.put("cm", d.style.unit()*fine, 0, 0, d.style.unit()*fine, d.at.x*fine, d.at.y*fine)
		o.trace(d.path, 1)
		o.put("f Q")
	}
	o.put("Q")
	return string(o)
}
