package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"unbowed/widgets"
)

// sight is a widget that shows words, or a field.
type sight struct {
	words   []string
	widget  fyne.Widget
	scrolls []*container.Scroll
}

func (s sight) text() string { return strings.ReplaceAll(strings.Join(s.words, " "), "\u00a0", " ") }

// sights lists the words and fields that are drawn in front, in reading order.
func (p *player) sights() []sight {
	return slices.DeleteFunc(p.widgets(), func(s sight) bool { return len(s.words) == 0 })
}

// more presses the first button without words that follows a label.
func (p *player) more(label string) {
	p.t.Helper()
	landmark, all := p.find(label), p.widgets()
	all = all[slices.IndexFunc(all, func(s sight) bool { return s.widget == landmark.widget }):]
	test.TapCanvas(p.window.Canvas(), p.reach(all[slices.IndexFunc(all, func(s sight) bool { return s.isButton() && len(s.words) == 0 })]))
	p.jobs.Wait()
}

func (s sight) isButton() bool {
	_, is := s.widget.(*widgets.Button)
	return is
}

func (p *player) widgets() (all []sight) {
	var look func(fyne.CanvasObject, int, []*container.Scroll)
	look = func(o fyne.CanvasObject, owner int, scrolls []*container.Scroll) {
		if !o.Visible() {
			return
		}
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *canvas.Text:
			all[owner].words = append(all[owner].words, o.Text)
		case *fyne.Container:
			children = o.Objects
		case *container.Scroll:
			children, scrolls = []fyne.CanvasObject{o.Content}, append(slices.Clip(scrolls), o)
		case *widgets.Entry:
			all = append(all, sight{[]string{o.Text, o.PlaceHolder}, o, scrolls})
		case fyne.Widget:
			all = append(all, sight{widget: o, scrolls: scrolls})
			owner, children = len(all)-1, test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			look(child, owner, scrolls)
		}
	}
	front := p.window.Canvas().Overlays().Top()
	if front == nil {
		front = p.window.Content()
	}
	look(front, 0, nil)
	return all
}

func (p *player) page() string {
	var texts []string
	for _, s := range p.sights() {
		texts = append(texts, s.text())
	}
	return "|" + strings.Join(texts, "|") + "|"
}

// sees wants each phrase on the screen. A bar stands for the gap between two widgets.
func (p *player) sees(phrases ...string) {
	p.t.Helper()
	page := p.page()
	for _, phrase := range phrases {
		if !strings.Contains(page, phrase) {
			p.t.Fatalf("%q is not on the screen:\n%s", phrase, page)
		}
	}
}

func (p *player) seesNo(phrase string) {
	p.t.Helper()
	if page := p.page(); strings.Contains(page, phrase) {
		p.t.Fatalf("%q is still on the screen:\n%s", phrase, page)
	}
}

// find takes the first thing with that label after a landmark, and a button before other text.
// "Spirit points > Spend" is the Spend that follows the words Spirit points.
func (p *player) find(path string) sight {
	p.t.Helper()
	p.turnListsTo(strings.Split(path, " > ")[0])
	sights, label := p.after(path)
	named := slices.DeleteFunc(sights, func(s sight) bool { return s.words[0] != label && s.text() != label })
	if len(named) == 0 {
		p.t.Fatalf("%q is not on the screen:\n%s", path, p.page())
	}
	return named[max(0, slices.IndexFunc(named, sight.isButton))]
}

// turnListsTo scrolls the lists, which draw only the rows in sight, until one shows a label.
func (p *player) turnListsTo(label string) {
	shown := func() bool {
		return slices.ContainsFunc(p.sights(), func(s sight) bool { return s.words[0] == label || s.text() == label })
	}
	if shown() {
		return
	}
	for _, s := range p.widgets() {
		list, is := s.widget.(*widgets.List)
		for row := 0; is && row < list.Length() && !shown(); row++ {
			list.ScrollTo(row)
		}
	}
}

func (p *player) after(path string) ([]sight, string) {
	p.t.Helper()
	sights, parts := p.sights(), strings.Split(path, " > ")
	for _, landmark := range parts[:len(parts)-1] {
		i := slices.IndexFunc(sights, func(s sight) bool { return s.text() == landmark })
		if i < 0 {
			p.t.Fatalf("%q is not on the screen:\n%s", landmark, p.page())
		}
		sights = sights[i+1:]
	}
	return sights, parts[len(parts)-1]
}

func position(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o)
}

// reach scrolls to something, and gives its middle.
func (p *player) reach(s sight) fyne.Position {
	middle := func() fyne.Position {
		return position(s.widget).AddXY(s.widget.Size().Width/2, s.widget.Size().Height/2)
	}
	for _, scroll := range slices.Backward(s.scrolls) {
		if at := middle().Subtract(position(scroll)); at.Y < 0 || at.Y > scroll.Size().Height || at.X < 0 || at.X > scroll.Size().Width {
			scroll.ScrollToOffset(scroll.Offset.AddXY(at.X-scroll.Size().Width/2, at.Y-scroll.Size().Height/2))
		}
	}
	return middle()
}

// tap clicks where each label is, on whatever lies there.
func (p *player) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		test.TapCanvas(p.window.Canvas(), p.reach(p.find(label)))
		p.jobs.Wait()
	}
}

func (p *player) point(label string) {
	p.t.Helper()
	test.MoveMouse(p.window.Canvas(), p.reach(p.find(label)))
}

// field finds the one with that placeholder, or for "Name > " the first after those words.
func (p *player) field(path string) sight {
	p.t.Helper()
	sights, placeholder := p.after(path)
	i := slices.IndexFunc(sights, func(s sight) bool {
		field, is := s.widget.(*widgets.Entry)
		return is && (placeholder == "" || field.PlaceHolder == placeholder)
	})
	if i < 0 {
		p.t.Fatalf("there is no field %q:\n%s", path, p.page())
	}
	return sights[i]
}

// fill types over a field.
func (p *player) fill(path, text string) {
	p.t.Helper()
	field := p.field(path).widget.(*widgets.Entry)
	p.window.Canvas().Focus(field)
	if field.TypedShortcut(&fyne.ShortcutSelectAll{}); field.Text != "" {
		p.press(fyne.KeyBackspace)
	}
	p.write(text)
}

// write types into whatever has the focus; a line break is Enter.
func (p *player) write(text string) {
	p.t.Helper()
	for _, char := range text {
		if focused := p.window.Canvas().Focused(); focused == nil {
			p.t.Fatalf("nothing has the focus to take %q:\n%s", text, p.page())
		} else if char == '\n' {
			p.press(fyne.KeyReturn)
		} else {
			focused.TypedRune(char)
		}
	}
	p.jobs.Wait()
}

func (p *player) press(key fyne.KeyName) {
	if focused := p.window.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		p.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
	p.jobs.Wait()
}

// follow taps each step that is a label, and fills each that is "field=text".
func (p *player) follow(steps ...string) {
	p.t.Helper()
	for _, step := range steps {
		if field, text, types := strings.Cut(step, "="); types {
			p.fill(field, text)
		} else {
			p.tap(step)
		}
	}
}

func (p *player) fieldHolding(text string) *widgets.Entry {
	for _, s := range p.widgets() {
		if field, is := s.widget.(*widgets.Entry); is && field.Text == text {
			return field
		}
	}
	p.t.Fatal("no field holds the text")
	return nil
}
