package rulebook

import (
	"fmt"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/reference"
	"unbowed/widgets"
)

// gapTool gives the empathy-gap advice for two partners.
type gapTool struct {
	ui              *view.UI
	view            fyne.CanvasObject
	first, second   *partner
	panel           *widgets.Panel
	verdict, advice *widgets.Text
}

var riskInks = map[reference.Risk]widgets.Ink{
	reference.Safe: widgets.Good, reference.AtRisk: widgets.Gold, reference.AtSeriousRisk: widgets.Harm, reference.Unethical: widgets.Harm,
}

func newGapTool(ui *view.UI) *gapTool {
	g := &gapTool{
		ui: ui, panel: widgets.NewPanel(widgets.Ground),
		verdict: widgets.NewText("", widgets.Score), advice: widgets.NewText("", widgets.Body),
	}
	g.first, g.second = newPartner(ui, "First partner", g.show), newPartner(ui, "Second partner", g.show)
	g.view = widgets.Column(widgets.Gap,
		widgets.Grid(2, 200, widgets.Gap, g.first.view, g.second.view),
		g.panel.Holding(widgets.Column(2, g.verdict, g.advice)))
	return g
}

// reload reads the library again, since play may have changed anyone's empathy.
func (g *gapTool) reload() {
	g.show()
	library := g.ui.Library
	view.Fetch(g.ui, func() (store.Listing, error) { return library.List(), nil }, func(listing store.Listing) {
		g.first.offer(listing.Entries)
		g.second.offer(listing.Entries)
		g.show()
	})
}

func (g *gapTool) show() {
	g.first.show()
	g.second.show()
	verdict, text, ink := "Choose two partners", "Pick a character or type an empathy score on each side.", widgets.Dim
	g.panel.Outline("")
	if g.first.known != nil && g.second.known != nil {
		advice := reference.EmpathyGap(*g.first.known, *g.second.known)
		verdict, text, ink = fmt.Sprintf("A gap of %d: %s", advice.Gap, advice.Verdict), advice.Text, riskInks[advice.Risk]
		g.panel.Outline(ink)
	}
	g.verdict.Set(verdict)
	g.verdict.Restyle(widgets.Score.In(ink))
	g.advice.Set(text)
}
