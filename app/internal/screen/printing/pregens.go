package printing

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// pregenOrder is all that decides who the pregens are.
type pregenOrder struct {
	creation.Pregens
	byCampaign bool
	seed       int
}

// pregens is the dialog that makes characters to print, and keeps none of them.
type pregens struct {
	ui            *view.UI
	wanted, shown pregenOrder
	made          []format.Document
	problem       error
	list          *fyne.Container
}

// AskPregens opens the dialog for pregens.
func (s *Screen) AskPregens() {
	const usualCount = 6
	p := &pregens{ui: s.ui, list: widgets.Grid(2, 300, widgets.SmallGap)}
	wanted, layout, e := &p.wanted, export.Sheet, &editor.Editor{}
	wanted.Pregens = creation.Pregens{Count: usualCount, Level: 1, Valor: character.Reserve}
	ticks := widgets.Grid(2, 220, widgets.Gap, e.Tick("With an orientation", &wanted.Orientation))
	if c := s.ui.Campaign; c != nil {
		wanted.byCampaign = true
		ticks.Add(e.Tick("By the rules of "+words.Shorten(c.Name(), 30), &wanted.byCampaign))
	}
	p.rollAgain()
	e.Follow(p.show)
	fields := []fyne.CanvasObject{
		editor.Across(e.Number("How many", &wanted.Count), e.Number("Level", &wanted.Level),
			editor.Pick(e, "Valor", &wanted.Valor, widgets.Options(systemsWithValor(), character.ValorSystem.Name)...),
			editor.Pick(e, "Print as", &layout, widgets.Options([]export.Layout{export.Sheet, export.Phone, export.Cards, export.Deck}, export.Layout.Name)...)),
		widgets.Row(widgets.Gap, widgets.Grow(ticks), widgets.NewButton("Roll again", p.rollAgain).With(widgets.DieIcon)),
		widgets.Rule(), p.list,
	}
	e.Ask(s.ui, widgets.Form{
		Title: "Pregens", About: view.Making("pregens"), Width: 820, Confirm: "Print them", Fields: fields,
		Footer: view.Small("They stay out of the roster. To keep them, drop the PDF of their sheets on this window."),
	}, func() error {
		if p.problem != nil {
			return p.problem
		}
		if s.press.stop != nil {
			return errors.New("another PDF is still being written")
		}
		s.press.write(order{library: s.ui.Library, Job: printjob.Job{
			Options: export.Options{Layout: layout, Paper: s.ui.Settings.Paper}, Characters: p.made,
			Name: fmt.Sprintf("%d level %d pregens", wanted.Count, wanted.Level),
		}})
		return nil
	})
}

func (p *pregens) rollAgain() {
	const seeds = 1 << 30
	seed, err := p.ui.Random.Roll(seeds)
	if err != nil {
		p.ui.Warn(err)
	}
	p.wanted.seed = seed
	p.show()
}

func (p *pregens) show() {
	if p.wanted == p.shown {
		return
	}
	p.shown = p.wanted
	p.made, p.problem = p.roll()
	p.list.Objects = nil
	if p.problem != nil {
		p.list.Add(widgets.NewText(view.Problem(p.problem), widgets.Body.In(widgets.Harm)))
	}
	for _, doc := range p.made {
		s := sheet.Derive(doc.Rules, doc.Record.State)
		face := view.NewFace(p.ui, 40)
		face.Show(view.LikenessOf(doc, s))
		p.list.Add(widgets.TopRow(widgets.SmallGap, face.Avatar, widgets.Grow(widgets.Column(0,
			widgets.NewText(s.Name()+", "+s.Summary(), widgets.Strong), view.Small(s.Character.Details[character.Personality])))))
	}
	p.list.Refresh()
}

func (p *pregens) rules() (*ruleset.Ruleset, error) {
	if p.wanted.byCampaign {
		return p.ui.Campaign.Rules()
	}
	return p.ui.Session.DefaultRules(), nil
}

func (p *pregens) roll() (docs []format.Document, _ error) {
	rules, err := p.rules()
	if err != nil {
		return nil, err
	}
	drafts, err := p.wanted.Roll(rules, dice.Seeded(uint64(p.wanted.seed)))
	if err != nil {
		return nil, err
	}
	for _, draft := range drafts {
		doc, err := format.NewDocument(rules, draft)
		if err != nil {
			return nil, err
		}
		docs = append(docs, doc)
	}
	return docs, nil
}
