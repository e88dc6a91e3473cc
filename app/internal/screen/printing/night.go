package printing

import (
	"fyne.io/fyne/v2"

	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/export"
	"unbowed/widgets"
)

// mostUsual keeps a long campaign from being printed whole, by how many of a group start ticked.
var mostUsual = map[printjob.Group]int{printjob.ForGM: 7, printjob.ForPlayers: 8, printjob.ToHandOut: 5}

// nightList is the parts of a night to tick.
type nightList struct {
	view, parts fyne.CanvasObject
	withGM      *widgets.Check
	groups      []*tickGroup
	changed     func()

	campaign *session.Campaign
	// chosen holds the GM's own ticks, by each part's key.
	chosen map[string]bool
}

type tickGroup struct {
	group  printjob.Group
	view   fyne.CanvasObject
	checks *widgets.Repeat[*widgets.Check]
	parts  []printjob.Part
}

func newNightList(changed func()) *nightList {
	n := &nightList{changed: changed}
	n.withGM = widgets.NewCheck("With the GM's pages", func(bool) { changed() })
	n.withGM.Set(true)
	views := []fyne.CanvasObject{n.withGM.View}
	for _, group := range printjob.Groups() {
		g := n.newGroup(group)
		n.groups, views = append(n.groups, g), append(views, g.view)
	}
	n.parts = widgets.Column(widgets.SmallGap, views...)
	n.view = widgets.Grow(widgets.NewScroller(0, n.parts).View)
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

// job lists a campaign's parts as they are now, and prints the ticked ones. Another campaign starts with the usual ticks.
func (n *nightList) job(c *session.Campaign, o export.Options) (job printjob.Job, lack string) {
	widgets.Reveal(c != nil, n.parts)
	if c == nil {
		return job, "Start a campaign at the Table, and its night prints from here."
	}
	if c != n.campaign {
		n.campaign, n.chosen = c, make(map[string]bool)
	}
	night, err := printjob.NightOf(c, n.withGM.Ticked())
	ticked := make(map[string]bool)
	for _, g := range n.groups {
		g.show(night.In(g.group), n.chosen, ticked)
	}
	return night.Job(o, func(part printjob.Part) bool { return ticked[part.Key] }), view.Problem(err)
}

// show ticks what was chosen, or else what is usual, and notes that in ticked.
func (g *tickGroup) show(parts []printjob.Part, chosen, ticked map[string]bool) {
	g.parts = parts
	most, limited := mostUsual[g.group]
	for i, check := range g.checks.Take(len(parts)) {
		part := parts[i]
		if part.Usual {
			most--
		}
		tick, own := chosen[part.Key]
		ticked[part.Key] = tick || !own && part.Usual && (!limited || most >= 0)
		check.Label.Set(part.Label)
		check.Set(ticked[part.Key])
	}
	widgets.Reveal(len(parts) > 0, g.view)
}
