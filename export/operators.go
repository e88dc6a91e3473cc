package export

import (
	"math"
	"strconv"
)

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
		for _, at := range s.points() {
			*o = append(strconv.AppendInt(*o, int64(math.Round(at.x*scale)), 10), ' ')
			*o = append(strconv.AppendInt(*o, int64(math.Round(at.y*scale)), 10), ' ')
		}
		o.put([]string{moveTo: "m", lineTo: "l", curveTo: "c", closePath: "h"}[s.verb])
	}
}

// geometry writes a page's drawings, shapes and outlines, in hundredths of a millimetre from the top left.
func (o *operators) geometry(p *page, height float64) {
	const fine = 100
	const k = 1 / millimetresPerPoint / fine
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
	var traced path
	for _, s := range p.shapes {
		if s.shade != pen.shade || s.weight != pen.weight {
			pen = s
			o.put("G", float64(s.shade)/255)
			o.put("w", s.weight*fine)
		}
		if s.dashed {
			o.put("[")
			o.put("] 0 d", dash*fine, dashGap*fine)
		}
		traced = s.pathAfter(traced[:0])
		o.trace(traced, fine)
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
}

// texts writes a page's runs, each placed from the one before. A font or a shade is set only when it changes.
func (o *operators) texts(p *page, height float64) {
	hundredths := func(millimetres float64) float64 { return math.Round(points(millimetres) * 100) }
	current, last := style{shade: -1}, point{}
	o.put("BT")
	for _, t := range p.texts {
		if t.style.face != current.face || t.style.size != current.size {
			*o = append(*o, '/', 'F', '0'+byte(t.style.face), ' ')
			o.put("Tf", math.Round(t.style.size*100)/100)
		}
		if t.style.shade != current.shade {
			o.put("g", math.Round(float64(t.style.shade)/255*1000)/1000)
		}
		at := point{hundredths(t.at.x), hundredths(height - t.at.y)}
		o.put("Td", (at.x-last.x)/100, (at.y-last.y)/100)
		o.show(t.text)
		current, last = t.style, at
	}
	o.put("ET")
}

// show writes two bytes for each letter, by which gofpdf's fonts know it.
func (o *operators) show(text string) {
	out := append(*o, '(')
	for _, char := range text {
		for _, b := range [2]byte{byte(char >> 8), byte(char)} {
			switch b {
			case '(', ')', '\\':
				out = append(out, '\\', b)
			case '\r':
				out = append(out, '\\', 'r')
			default:
				out = append(out, b)
			}
		}
	}
	out = append(out, ")Tj\n"...)
	*o = out
}
