package export

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf16"
)

// This file writes form fields as PDF objects, which gofpdf cannot do.

const (
	// fieldFonts are ones that every viewer has whole, so that any letter can be typed.
	fieldFonts = "/Font <</HeBo <</Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold /Encoding /WinAnsiEncoding>>" +
		" /Helv <</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>" +
		" /ZaDb <</Type /Font /Subtype /Type1 /BaseFont /ZapfDingbats>>>>"
	// figureWidth is that of Helvetica's figures, in ems.
	figureWidth = 0.556
)

// form is the numbers of the objects that all fields share.
type form struct {
	*repacker
	resources, unticked int
}

// addForm writes the pages' fields, and lists them in the objects of their pages and of the catalogue.
func (r *repacker) addForm(p Pages, objects [][]byte) {
	if !p.Fillable() {
		return
	}
	f := form{repacker: r, resources: r.begin()}
	fmt.Fprintf(&r.out, "<<%s>>\nendobj\n", fieldFonts)
	f.unticked = f.appearance(1, 1, nil)
	_, height := p.paper.size()
	var all []byte
	for i, page := range p.pages {
		var own []byte
		for _, field := range page.fields {
			own = fmt.Appendf(own, "%d 0 R ", f.widget(field, i, height))
		}
		if own != nil {
			addKeys(objects, pageObject(i), fmt.Sprintf("/Annots [%s]", own))
		}
		all = append(all, own...)
	}
	addKeys(objects, len(objects), fmt.Sprintf("/AcroForm <</Fields [%s] /DA (/Helv 0 Tf 0 g) /DR %d 0 R>>", all, f.resources))
}

// pageObject is the number that gofpdf gives a page, counted from 0.
func pageObject(page int) int { return 3 + 2*page }

func addKeys(objects [][]byte, number int, keys string) {
	objects[number-1] = bytes.Replace(objects[number-1], []byte("<<"), []byte("<<"+keys+"\n"), 1)
}

// textString is any text, as a PDF writes it.
func textString(text string) string {
	var units strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&units, "%04X", unit)
	}
	return "<FEFF" + units.String() + ">"
}

func points(millimetres float64) float64 { return millimetres / millimetresPerPoint }

// widget writes a field of a page and then how it looks, and gives its number.
func (r form) widget(f field, page int, pageHeight float64) int {
	number := r.begin()
	look := number + 1
	left, top := points(f.at.x), points(pageHeight-f.at.y)
	width, height := points(f.width), points(f.height)
	fmt.Fprintf(&r.out, "<</Type /Annot /Subtype /Widget /F 4 /P %d 0 R /Rect [%.2f %.2f %.2f %.2f] /T (%s) /TU %s\n",
		pageObject(page), left, top-height, left+width, top, f.fieldName, textString(f.label))
	var drawn operators
	switch f.kind {
	case numberField:
		// Our numbers need no escapes.
		fmt.Fprintf(&r.out, "/FT /Tx /Q 1 /DA (/HeBo %g Tf 0 g) /V (%s) /DV (%[2]s) /AP <</N %d 0 R>>", f.size, f.printed, look)
		drawn = fmt.Appendf(nil, "/Tx BMC BT /HeBo %g Tf 0 g %.2f %.2f Td (%s) Tj ET EMC",
			f.size, (width-figureWidth*f.size*float64(len(f.printed)))/2, height-points(f.baseline()), f.printed)
	case proseField:
		const multiline = 1 << 12
		fmt.Fprintf(&r.out, "/FT /Tx /Ff %d /DA (/Helv %g Tf 0 g) /V () /DV () /AP <</N %d 0 R>>", multiline, f.size, look)
		drawn.put("/Tx BMC EMC")
	case tickField:
		state := "/Off"
		if f.ticked() {
			state = "/Yes"
		}
		fmt.Fprintf(&r.out, "/FT /Btn /DA (/ZaDb 0 Tf 0 g) /MK <</CA (8)>> /V %s /DV %[1]s /AS %[1]s /AP <</N <</Yes %d 0 R /Off %d 0 R>>>>", state, look, r.unticked)
		drawn.put("cm", points(1), 0, 0, points(1), 0, 0)
		for _, stroke := range f.cross(point{}) {
			drawn.put("w", stroke.weight)
			drawn.put("m", stroke.points[0].x, stroke.points[0].y)
			drawn.put("l S", stroke.points[1].x, stroke.points[1].y)
		}
	}
	r.out.WriteString(">>\nendobj\n")
	r.appearance(width, height, drawn)
	return number
}

// appearance is too short to be worth compressing.
func (r form) appearance(width, height float64, drawn operators) int {
	number := r.begin()
	fmt.Fprintf(&r.out, "<</Type /XObject /Subtype /Form /BBox [0 0 %.2f %.2f] /Resources %d 0 R /Length %d>>\nstream\n%s\nendstream\nendobj\n",
		width, height, r.resources, len(drawn), drawn)
	return number
}
