package printing

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/widgets"
)

// mostUsual keeps a long campaign from being printed whole, by how many of a group start ticked.
var mostUsual = map[printjob.Group]int{printjob.ForGM: 7, printjob.ForPlayers: 8, printjob.ToHandOut: 5}

// nightList is the parts of a night to tick.
type nightList struct {
	view    fyne.CanvasObject
	withGM  *widgets.Check
	groups  []*tickGroup
	changed func()

	campaign *session.Campaign
	night    printjob.Night
	problem  error
	// chosen holds the GM's own ticks, and ticked those with the usual ones, by each part's key.
	chosen, ticked map[string]bool
}

type tickGroup struct {
	group  printjob.Group
	view   fyne.CanvasObject
	checks *widgets.Repeat[*widgets.Check]
	parts  []printjob.Part
}

func newNightList(changed func()) *nightList {
	n := &nightList{changed: changed}
	n.withGM = widgets.NewCheck("With the GM's pages, on sheets of their own", func(bool) { changed() })
	n.withGM.Set(true)
	views := []fyne.CanvasObject{n.withGM.View}
	for _, group := range printjob.Groups() {
		g := n.newGroup(group)
		n.groups, views = append(n.groups, g), append(views, g.view)
	}
	n.view = widgets.Grow(widgets.NewScroller(0, widgets.Column(widgets.SmallGap, views...)).View)
	return n
}

func (n *nightList) newGroup(group printjob.Group) *tickGroup {
	g := &tickGroup{group: group}
	g.checks = widgets.NewRepeat(widgets.Column(0), func(i int) (*widgets.Check, fyne.CanvasObject) {
		check := widgets.NewCheck("", func(ticked bool) {
			n.chosen[g.parts[i].Key] = ticked
			n.changed()
		})
		check.Label.Lines(2)
		return check, check.View
	})
	g.view = widgets.Column(0, widgets.NewLabel(string(group), widgets.Heading), g.checks.View)
	return g
}

// show lists a campaign's parts as they are now. Another campaign starts with the usual ticks.
func (n *nightList) show(c *session.Campaign) {
	if c != n.campaign {
		n.campaign, n.chosen = c, make(map[string]bool)
	}
	n.night, n.problem, n.ticked = printjob.Night{}, nil, make(map[string]bool)
	if c != nil {
		n.night, n.problem = printjob.NightOf(c, n.withGM.Ticked())
	}
	for _, g := range n.groups {
		n.showGroup(g)
	}
}

func (n *nightList) showGroup(g *tickGroup) {
	g.parts = n.night.In(g.group)
	most, limited := mostUsual[g.group]
	for i, check := range g.checks.Take(len(g.parts)) {
		part := g.parts[i]
		if part.Usual {
			most--
		}
		ticked, chosen := n.chosen[part.Key]
		if !chosen {
			ticked = part.Usual && (!limited || most >= 0)
		}
		n.ticked[part.Key] = ticked
		check.Label.Set(part.Label)
		check.Set(ticked)
	}
	widgets.Reveal(len(g.parts) > 0, g.view)
}

func (n *nightList) wants(part printjob.Part) bool { return n.ticked[part.Key] }
