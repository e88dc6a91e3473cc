package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/reference"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// mostOffered keeps the advice in view, however large the library.
const mostOffered = 4

// partner is one side of the gap: a character of the library, or a typed score.
type partner struct {
	ui      *view.UI
	role    string
	changed func()

	library, offered []store.Entry
	// path is the picked character's file, and known is nil until there is a score.
	path    string
	known   *reference.Partner
	problem error

	view              fyne.CanvasObject
	field             *widgets.Entry
	name, score, note *widgets.Text
	offers            *widgets.Repeat[offer]
}

type offer struct {
	tile *widgets.Tile
	name *widgets.Text
}

func newPartner(ui *view.UI, role string, changed func()) *partner {
	p := &partner{
		ui: ui, role: role, changed: changed, field: widgets.NewEntry("A name, or an empathy score"),
		name: widgets.NewText("", widgets.Strong).Lines(1), score: widgets.NewLabel("", widgets.Strong.In(widgets.Gold)),
		note: widgets.NewText("", widgets.Small),
	}
	p.field.OnTyped = p.typed
	p.field.OnEnter = func() {
		if p.known == nil && len(p.offered) > 0 {
			p.pick(p.offered[0].Path)
		}
	}
	p.offers = widgets.NewRepeat(widgets.Column(0), func(index int) (offer, fyne.CanvasObject) {
		o := offer{widgets.NewTile("", func() { p.pick(p.offered[index].Path) }), widgets.NewText("", widgets.Body).Lines(1)}
		return o, o.tile.Under(cellGap, 3, o.name)
	})
	p.view = widgets.NewPanel(widgets.Ground).Holding(
		widgets.Row(widgets.SmallGap, widgets.Grow(p.name), p.score), p.field, p.offers.View, p.note)
	return p
}

func (p *partner) offer(library []store.Entry) {
	p.library = library
	if slices.ContainsFunc(library, func(entry store.Entry) bool { return entry.Path == p.path }) {
		p.read(p.path)
	} else if p.path != "" {
		p.path, p.known = "", nil
	}
}

// hasScore tells a number, even a bad one, from a name.
func (p *partner) hasScore() bool {
	text := strings.TrimSpace(p.field.Text)
	return text != "" && strings.Trim(text, "0123456789+-−.,") == ""
}

func (p *partner) typed(text string) {
	p.path, p.known, p.problem = "", nil, nil
	if p.hasScore() {
		score, err := words.ParseNumber(text)
		p.problem = err
		if err == nil {
			p.problem = character.CheckRange("empathy", score, 0, character.MaxAmount)
		}
		if p.problem == nil {
			p.known = &reference.Partner{Name: "the " + strings.ToLower(p.role), Empathy: score}
		}
	}
	p.changed()
}

func (p *partner) pick(path string) {
	if p.hasScore() {
		p.field.Set("")
	}
	p.path, p.known, p.problem = path, nil, nil
	p.changed()
	p.read(path)
}

// read opens the whole file, since the header that lists it has no empathy.
func (p *partner) read(path string) {
	view.Fetch(p.ui, func() (format.Document, error) { return store.Read(path) }, func(doc format.Document) {
		if p.path == path {
			s := sheet.Derive(doc.Rules, doc.Record.State)
			p.known = &reference.Partner{Name: words.Shorten(s.Name(), 60), Empathy: s.Empathy.Total()}
			p.changed()
		}
	})
}

func (p *partner) show() {
	query := words.ParseQuery(p.field.Text)
	matches := slices.DeleteFunc(slices.Clone(p.library), func(entry store.Entry) bool {
		return !query.Matches(entry.Name, entry.Race, entry.Classes)
	})
	// A number may be a name too, but is more likely a score.
	if p.hasScore() {
		matches = p.library
	}
	p.offered = matches[:min(mostOffered, len(matches))]
	for i, o := range p.offers.Take(len(p.offered)) {
		entry := p.offered[i]
		o.name.Set(words.OneLine(entry.Name + " · " + entry.Race))
		o.tile.Light(entry.Path == p.path)
	}
	name, score := p.role, ""
	if p.known != nil {
		score = "Empathy " + words.Number(p.known.Empathy)
		if p.path != "" {
			name = p.known.Name
		}
	}
	p.name.Set(name)
	p.score.Say(score)
	p.note.Restyle(widgets.Small)
	switch more := len(matches) - len(p.offered); {
	case p.problem != nil:
		p.note.Restyle(widgets.Small.In(widgets.Harm))
		p.note.Say(view.Problem(p.problem))
	case len(p.library) == 0:
		p.note.Say("The roster is empty, so type a score.")
	case len(matches) == 0:
		p.note.Say("No character matches " + words.Quote(p.field.Text) + ".")
	case more > 0:
		p.note.Say(fmt.Sprintf("%d more: type part of a name.", more))
	default:
		p.note.Say("")
	}
}
