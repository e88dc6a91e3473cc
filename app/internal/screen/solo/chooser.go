package solo

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/export/arms"
	"unbowed/rules/campaign"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// mostHeroes keeps the page quick in a great library, of which it offers those played last.
const mostHeroes = 30

// chooser starts an adventure with one click on a hero, or goes on with an earlier one.
type chooser struct {
	screen            *Screen
	view              fyne.CanvasObject
	campaigns, heroes *offerGroup
	samples, parties  *offerGroup
	problems          *widgets.Text
	starting          bool
}

// offerGroup is a heading over some offers.
type offerGroup struct {
	view  fyne.CanvasObject
	tiles *widgets.Repeat[offerTile]
}

type offer struct {
	name, about string
	face        view.Likeness
	take        func()
}

type offerTile struct {
	tile        *widgets.Tile
	avatar      *view.Face
	name, about *widgets.Text
}

func newOfferGroup(ui *view.UI, heading string) *offerGroup {
	tiles := widgets.NewRepeat(widgets.Grid(3, 220, 8), func(int) (offerTile, fyne.CanvasObject) {
		t := offerTile{widgets.NewTile(widgets.Surface, nil), view.NewFace(ui, 44), widgets.NewText("", widgets.Strong).Lines(2), view.Small("").Lines(2)}
		return t, t.tile.Under(widgets.Gap, 10, widgets.Row(10, t.avatar.Avatar, widgets.Grow(widgets.Column(0, t.name, t.about))))
	})
	s := &offerGroup{widgets.Column(widgets.SmallGap, widgets.NewLabel(heading, widgets.Heading), tiles.View), tiles}
	s.view.Hide()
	return s
}

func (s *offerGroup) show(offers []offer) {
	for i, t := range s.tiles.Take(len(offers)) {
		t.tile.OnTapped = offers[i].take
		t.avatar.Show(offers[i].face)
		t.name.Set(words.OneLine(offers[i].name))
		t.about.Say(words.OneLine(offers[i].about))
	}
	widgets.Reveal(len(offers) > 0, s.view)
}

func (s *Screen) newChooser() *chooser {
	c := &chooser{
		screen: s, campaigns: newOfferGroup(s.ui, "Go on with"), heroes: newOfferGroup(s.ui, "Set out with one of yours"),
		samples: newOfferGroup(s.ui, "Set out with a ready-made character"), parties: newOfferGroup(s.ui, "Lead a party from the Table"),
		problems: widgets.NewText("", widgets.Small.In(widgets.Harm)).Lines(4),
	}
	c.view = widgets.NewScroller(widgets.Gap, widgets.Narrow(780, widgets.Pad(0, widgets.Gap, widgets.Column(widgets.Gap, widgets.Grow(),
		widgets.NewIcon(widgets.MoonIcon, widgets.Gold, 56), view.Centred("Play without a GM", widgets.Title),
		view.Centred("Play a quest by pressing moves, or write the story and let an oracle answer. Start at once, or pick a character below.", widgets.Body.In(widgets.Dim)),
		widgets.Centre(widgets.NewButton("Start an adventure", c.startAtOnce).As(widgets.Main)),
		c.campaigns.view, c.heroes.view, c.samples.view, c.parties.view, c.problems,
		widgets.Centre(widgets.NewButton("New character", s.ui.ShowWizard)), widgets.Grow(), widgets.Grow())))).View
	return c
}

func (c *chooser) read() {
	type listing struct {
		campaigns []store.CampaignEntry
		heroes    []store.Entry
		problems  []error
	}
	ui, library := c.screen.ui, c.screen.ui.Library
	view.Fetch(ui, func() (l listing, _ error) {
		l.campaigns, l.problems = library.ListCampaigns()
		l.heroes = library.List().Entries
		slices.SortStableFunc(l.heroes, func(a, b store.Entry) int { return b.Saved.Compare(a.Saved) })
		return l, nil
	}, func(l listing) {
		var campaigns, parties, heroes []offer
		for _, entry := range l.campaigns {
			open := func() { ui.OpenCampaign(entry.Path, c.opened) }
			if entry.Solo {
				campaigns = append(campaigns, offer{name: entry.Name, face: view.Arms(entry.Name, ""), take: open})
			} else if entry.Members > 0 {
				parties = append(parties, offer{entry.Name, words.Count(entry.Members, "member"), view.Arms(entry.Name, ""), open})
			}
		}
		living := slices.DeleteFunc(slices.Clone(l.heroes), isDead)
		for _, entry := range living[:min(len(living), mostHeroes)] {
			heroes = append(heroes, offer{entry.Name, entry.Race + " · " + entry.Classes, view.ListedLikeness(entry), func() { c.start(ui.At(entry.Path), false) }})
		}
		c.campaigns.show(campaigns)
		c.heroes.show(heroes)
		c.parties.show(parties)
		c.samples.show(c.readyMade(l.heroes))
		c.problems.Say(view.Problem(errors.Join(l.problems...)))
	})
}

// readyMade leaves out those that the library already has.
func (c *chooser) readyMade(had []store.Entry) (offers []offer) {
	library := c.screen.ui.Library
	for _, sample := range session.Samples() {
		sheet := sample.Sheet()
		if holds(had, sample) {
			continue
		}
		offers = append(offers, offer{sheet.Name(), sheet.Summary(), view.Arms(sheet.Name(), arms.EmblemOf(sheet)), func() {
			c.start(func() (format.Document, error) { return sample.AddTo(library) }, false)
		}})
	}
	return offers
}

// startAtOnce takes the first ready-made character that the library lacks, if there is one.
func (c *chooser) startAtOnce() {
	library := c.screen.ui.Library
	c.start(func() (format.Document, error) {
		samples, had := session.Samples(), library.List().Entries
		fresh := slices.IndexFunc(samples, func(sample session.Sample) bool { return !holds(had, sample) })
		return samples[max(0, fresh)].AddTo(library)
	}, true)
}

func isDead(entry store.Entry) bool {
	return entry.Status == sheet.Dead || entry.Status == sheet.Destroyed
}

func holds(had []store.Entry, sample session.Sample) bool {
	name := sample.Sheet().Name()
	return slices.ContainsFunc(had, func(entry store.Entry) bool { return entry.Name == name })
}

// start saves the campaign with its hero already in it, so that no undo leaves it empty.
func (c *chooser) start(hero view.Source, withQuest bool) {
	ui := c.screen.ui
	// A second click must not start a second adventure.
	if c.starting {
		return
	}
	c.starting = true
	session.Fetch(ui.Session, hero, func(doc format.Document, err error) {
		if err == nil {
			name := words.Shorten(doc.Record.State.Name, 60)
			err = ui.StartCampaign("The tale of "+name, doc.Rules, []campaign.Member{{ID: doc.MemberID(), Name: name}}, func() { c.begin(withQuest) })
		}
		if err != nil {
			ui.Warn(err)
		}
		// Jobs run in turn, so this follows the saving and the opening whether or not they fail.
		ui.Soon(func() { ui.Soon(func() { c.starting = false }) })
	})
}

func (c *chooser) opened() {
	c.screen.play()
	if c.screen.campaign == nil {
		c.screen.ui.Refuse(errors.New("that campaign has no member whose file is in the library; add one on the Table screen"))
	}
}

// begin gives a new adventure its tension, which one from before there was any is left without.
func (c *chooser) begin(withQuest bool) {
	c.opened()
	switch s := c.screen; {
	case s.campaign == nil:
	case withQuest:
		s.ui.Refuse(s.campaign.BeginTale())
	default:
		s.do(solo.UseTension{On: true})
	}
}
