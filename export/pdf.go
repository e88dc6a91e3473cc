package export

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// PDF draws the pages. This is the only file that knows gofpdf.
func (p Pages) PDF(made time.Time) ([]byte, error) {
	width, height := p.paper.size()
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "mm", Size: gofpdf.SizeType{Wd: width, Ht: height}})
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(made)
	pdf.SetModificationDate(made)
	pdf.SetCreator("Unbowed", true)
	pdf.SetTitle(strings.Map(printable, p.title), true)
	pdf.SetAutoPageBreak(false, 0)
	for i, file := range faceFiles {
		// gofpdf writes into the bytes that it is given.
		pdf.AddUTF8FontFromBytes(family(face(i)), "", bytes.Clone(file))
	}
	for _, page := range p.pages {
		pdf.AddPage()
		for _, s := range page.shapes {
			drawShape(pdf, s)
		}
		for _, t := range page.texts {
			shade := int(t.style.shade)
			pdf.SetFont(family(t.style.face), "", t.style.size)
			pdf.SetTextColor(shade, shade, shade)
			pdf.Text(t.at.x, t.at.y, t.text)
		}
	}
	var out bytes.Buffer
	if err := pdf.Output(&out); err != nil {
		return nil, fmt.Errorf("cannot draw the sheet: %w", err)
	}
	return out.Bytes(), nil
}

func family(f face) string { return fmt.Sprintf("face%d", f) }

func printable(char rune) rune {
	if char > lastPrintable {
		return standIn
	}
	return char
}

func drawShape(pdf *gofpdf.Fpdf, s shape) {
	pdf.SetDrawColor(int(s.shade), int(s.shade), int(s.shade))
	pdf.SetLineWidth(s.weight)
	if s.dashed {
		pdf.SetDashPattern([]float64{0.8, 0.7}, 0)
		defer pdf.SetDashPattern(nil, 0)
	}
	first, last := s.points[0], s.points[len(s.points)-1]
	switch {
	case s.radius > 0:
		drawRoundedBox(pdf, first, last, s.radius)
	case s.closed:
		var corners []gofpdf.PointType
		for _, corner := range s.points {
			corners = append(corners, gofpdf.PointType{X: corner.x, Y: corner.y})
		}
		paint := "D"
		if s.filled {
			paint = "FD"
		}
		pdf.Polygon(corners, paint)
	default:
		pdf.Line(first.x, first.y, last.x, last.y)
	}
}

// drawRoundedBox avoids gofpdf's RoundedRect, which saves the graphics state
// and never restores it.
func drawRoundedBox(pdf *gofpdf.Fpdf, from, to point, radius float64) {
	pdf.MoveTo(from.x+radius, from.y)
	pdf.LineTo(to.x-radius, from.y)
	pdf.CurveTo(to.x, from.y, to.x, from.y+radius)
	pdf.LineTo(to.x, to.y-radius)
	pdf.CurveTo(to.x, to.y, to.x-radius, to.y)
	pdf.LineTo(from.x+radius, to.y)
	pdf.CurveTo(from.x, to.y, from.x, to.y-radius)
	pdf.LineTo(from.x, from.y+radius)
	pdf.CurveTo(from.x, from.y, from.x+radius, from.y)
	pdf.ClosePath()
	pdf.DrawPath("D")
}
