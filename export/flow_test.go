package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"unbowed/rules/character"
)

type bounds struct{ left, top, right, bottom float64 }

const slack = 0.01

func (b bounds) overlaps(other bounds) bool {
	return b.left+slack < other.right && other.left+slack < b.right && b.top+slack < other.bottom && other.top+slack < b.bottom
}

func (b bounds) holds(inner bounds) bool {
	return inner.left > b.left-slack && inner.right < b.right+slack && inner.top > b.top-slack && inner.bottom < b.bottom+slack
}

// textBounds runs from the top of an ascender to the foot of a descender.
func textBounds(t text) bounds {
	var measure typesetter
	width := 0.0
	for _, char := range t.text {
		width += measure.glyph(char, t.style).width
	}
	em := t.style.size * millimetresPerPoint
	return bounds{t.at.x, t.at.y - 0.76*em, t.at.x + width, t.at.y + 0.24*em}
}

func shapeBounds(s shape) bounds {
	b := bounds{s.points[0].x, s.points[0].y, s.points[0].x, s.points[0].y}
	for _, p := range s.points {
		b = bounds{min(b.left, p.x), min(b.top, p.y), max(b.right, p.x), max(b.bottom, p.y)}
	}
	return b
}

func pathBounds(p path) bounds {
	var all shape
	for _, s := range p {
		all.points = append(all.points, s.points()...)
	}
	return shapeBounds(all)
}

// misplaced describes the first thing that leaves the margins or runs into text.
func misplaced(pages Pages) string {
	width, height := pages.paper.size()
	edge := pages.paper.margin()
	inside := bounds{edge, edge, width - edge, height - edge}
	for n, p := range pages.pages {
		var placed []bounds
		texts := slices.Clone(p.texts)
		var extents []bounds
		for _, t := range texts {
			extents = append(extents, textBounds(t))
		}
		for _, o := range p.outlines {
			size := o.style.unit() * em
			texts = append(texts, text{run: run{text: o.chars}})
			extents = append(extents, bounds{o.at.x, o.at.y - 0.76*size, o.at.x + o.width, o.at.y + 0.24*size})
		}
		for _, pic := range p.pictures {
			texts = append(texts, text{run: run{text: "the portrait"}})
			extents = append(extents, bounds{pic.at.x, pic.at.y, pic.at.x + pic.side, pic.at.y + pic.height()})
		}
		for _, f := range p.fields {
			texts = append(texts, text{run: run{text: "the field " + f.label}})
			extents = append(extents, shapeBounds(f.area()))
		}
		for _, d := range p.drawings {
			if d.weight == 0 {
				continue
			}
			b := pathBounds(d.path)
			if !inside.holds(b) || slices.ContainsFunc(extents, b.overlaps) {
				return fmt.Sprintf("page %d: the arms at %v leave the margins or cross text", n+1, b)
			}
		}
		for j, t := range texts {
			b := extents[j]
			if !inside.holds(b) {
				return fmt.Sprintf("page %d: %q leaves the margins", n+1, t.text)
			}
			for i, earlier := range placed {
				if b.overlaps(earlier) {
					return fmt.Sprintf("page %d: %q overlaps %q", n+1, t.text, texts[i].text)
				}
			}
			placed = append(placed, b)
		}
		for _, s := range p.shapes {
			b := shapeBounds(s)
			if !inside.holds(b) {
				return fmt.Sprintf("page %d: the shape at %v leaves the margins", n+1, b)
			}
			for i, text := range placed {
				if boxed := s.radius > 0 && b.holds(text); b.overlaps(text) && !boxed {
					return fmt.Sprintf("page %d: the shape at %v crosses %q", n+1, b, texts[i].text)
				}
			}
		}
	}
	return ""
}

func TestNothingLeavesTheMarginsOrOverlaps(t *testing.T) {
	cast := ordinaryCast(t)
	cast["overfull"] = overfull(t)
	cast["longest rows"] = longestRows(t)
	crowded := overfull(t)
	crowded.State.Valor = character.Valor{System: character.MomentumValor, Points: character.MaxTally}
	crowded.State.Momentum = character.NewMomentum(character.Conduit, slices.Repeat([]int{character.MaxAmount}, character.MaxCircles))
	crowded.State.Momentum.Resources = slices.Repeat([]character.Resource{{Name: strings.Repeat("W", 300)}}, character.MaxResources)
	cast["overfull with Momentum"] = crowded
	cast["long words"] = written(t, strings.Repeat("W", 300), strings.Repeat("M", 200))
	cast["other scripts"] = written(t, "Łucźja Ольга 李 שרה", strings.Repeat("渡し守は銭を欲しがる。 שלום עולם 12 مرحبا ", 40))
	for name, r := range cast {
		subjects := slices.Repeat([]Subject{{Rules: standard, Record: r, Portrait: redPortrait(t, 30, 40)}, {Rules: standard, Record: r}}, 2)
		for _, paper := range Papers() {
			for _, o := range []Options{
				{Layout: Sheet, Journal: true}, {Layout: Sheet, Pencil: true}, {Layout: Cards}, {Layout: Cards, Pencil: true},
				{Layout: Party, Title: r.State.Name}, {Layout: Party, Pencil: true},
			} {
				o.Paper = paper
				if fault := misplaced(laySubjects(o, subjects...)); fault != "" {
					t.Errorf("%s as %s on %s, %s", name, o.Layout, paper, fault)
				}
			}
		}
	}
}

func TestBlankSheetsAndTheReferenceKeepToTheMargins(t *testing.T) {
	for _, paper := range Papers() {
		for _, o := range []Options{{Layout: Blank}, {Layout: Blank, Valor: character.MomentumValor}, {Layout: Reference}} {
			o.Paper = paper
			pages := lay(o)
			if fault := misplaced(pages); fault != "" || (o.Layout == Blank && pages.Count() != 1) {
				t.Errorf("%s on %s: %d pages, %s", o.Layout, paper, pages.Count(), fault)
			}
		}
	}
}

// printedIn joins all the text of one style, less its spaces.
func printedIn(pages Pages, wanted func(style) bool) string {
	var out strings.Builder
	for _, p := range pages.pages {
		for _, t := range p.texts {
			if wanted(t.style) {
				out.WriteString(t.text)
			}
		}
	}
	return strings.ReplaceAll(out.String(), " ", "")
}

func longNote(length int) string {
	var note strings.Builder
	for i := 0; note.Len() < length; i++ {
		fmt.Fprintf(&note, "word%d ", i)
	}
	return note.String()
}

func TestLongTextPrintsWholeAndInOrder(t *testing.T) {
	name, note := strings.Repeat("Abcdefghij", 30), strings.Repeat("Klmnopqrst", 20)+" "+longNote(5000)
	for _, paper := range Papers() {
		pages := sheetOf(written(t, name, note), paper)
		if !strings.Contains(printedIn(pages, func(s style) bool { return s.face == heading }), name) {
			t.Errorf("on %s, part of the name is lost", paper)
		}
		if !strings.Contains(printedIn(pages, func(s style) bool { return s == bodyStyle }), strings.ReplaceAll(note, " ", "")) {
			t.Errorf("on %s, part of the note is lost", paper)
		}
	}
}

func TestLongNoteFillsBothColumnsOfTheNextPage(t *testing.T) {
	pages := sheetOf(written(t, "Ann", longNote(5000)), Letter)
	if pages.Count() != 2 {
		t.Fatalf("%d pages, want 2", pages.Count())
	}
	if got := strings.Count(read(pages.pages[1]), "Notes, continued"); got != 2 {
		t.Errorf("the note goes on in %d columns, want 2", got)
	}
}

func TestInjuriesAndTraitsGoOnToFurtherPages(t *testing.T) {
	text := read(sheetOf(overfull(t), Letter).pages...)
	if got := strings.Count(text, "Sprain."); got != 60 {
		t.Errorf("%d of 60 sprains are printed", got)
	}
	for _, trait := range standard.Traits {
		if !strings.Contains(text, trait.Name+".") {
			t.Errorf("%s is not printed", trait.Name)
		}
	}
}
