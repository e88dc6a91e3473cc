package table

import (
	"cmp"
	"fmt"
	"regexp"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/app/internal/view/editor"
	"unbowed/app/internal/view/fightview"
	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// notes is the notebook beside the fight, with the encounters' notes and the items' secrets among its pages.
type notes struct {
	*Screen
	panel *notebookview.Panel
	// The campaign, its fight and its last entry are as they were last seen.
	seen      *session.Campaign
	fightName string
	latest    int
	// namedFoes are the foes that the last step's roll on a table named.
	namedFoes bestiary.Band
	// unknownFoes are those that it counted, foes of the bestiary or not.
	unknownFoes string
}

// counted finds "3 Orcs".
var counted = regexp.MustCompile(`\b\d+ (\p{Lu}\pL+(?: \p{Lu}\pL+)*)`)

func (s *Screen) newNotes() view.Page {
	n := &notes{Screen: s, panel: notebookview.New(s.ui)}
	s.notes = n
	n.panel.Search.SetPlaceHolder("Search the notes")
	meet := widgets.NewButton("Fight them", func() { s.turnToFight(s.campaign().Do(campaign.Engage{Foes: n.namedFoes})) }).Snug().Shy()
	stop := widgets.NewButton("Clear their view", func() { s.showHandout(campaign.Handout{}) }).As(widgets.Quiet).Snug().Shy()
	// The foot has its room from the start, so that the text stands still as its buttons come and go.
	const footHeight = 32
	caption := view.Small("").Lines(1)
	foot := widgets.Inset(widgets.Level(footHeight, widgets.Row(widgets.SmallGap, widgets.Grow(caption), meet, stop)))
	return view.Page{Name: notesTab, View: widgets.Column(2, widgets.Grow(n.panel.View), foot), Show: func() {
		if s.campaign() == nil {
			return
		}
		n.panel.Show(s.book(n.loosePages()...))
		showing := s.campaign().State().Handout != campaign.Handout{}
		switch {
		case n.namedFoes != nil:
			caption.Set(n.namedFoes.Describe())
		case n.unknownFoes != "":
			caption.Set("No " + words.Quote(n.unknownFoes) + " in the bestiary to fight")
		case showing:
			caption.Set("A handout is showing")
		default:
			caption.Set("Their view has only what you show them")
		}
		widgets.Reveal(n.namedFoes != nil, meet)
		widgets.Reveal(n.namedFoes == nil && showing, stop)
	}}
}

// follow turns to the notes of an encounter as it begins, and to any foes that a table has just named.
func (n *notes) follow() {
	state, entries := n.campaign().State(), n.campaign().Book.Journal
	if n.seen != n.campaign() {
		n.seen, n.fightName, n.latest, n.namedFoes, n.unknownFoes = n.campaign(), "", 0, nil, ""
	}
	if name := state.Encounter.Name; name != n.fightName {
		n.fightName = name
		n.openEncounter(name)
	}
	if len(entries) == 0 || entries[len(entries)-1].Number == n.latest {
		return
	}
	last := entries[len(entries)-1]
	n.latest, n.namedFoes, n.unknownFoes = last.Number, nil, ""
	if last.Tone == journal.Omen {
		n.namedFoes = state.Kinds(n.bestiary.own).Mentioned(last.Title)
		if match := counted.FindStringSubmatch(last.Title); match != nil {
			n.unknownFoes = match[1]
		}
	}
	if n.namedFoes != nil || n.unknownFoes != "" {
		n.side.Open(notesTab)
	}
}

func (n *notes) openEncounter(name string) {
	if _, has := kit.Find(notebookview.PagesOf(n.loosePages()), encounterPage(name)); has {
		n.side.Open(notesTab)
		n.panel.Open(encounterPage(name))
	}
}

func encounterPage(name string) kit.ID { return kit.ID("encounter/" + name) }

func (n *notes) loosePages() (pages []notebookview.Loose) {
	state := n.campaign().State()
	for _, prepared := range state.Prepared {
		if prepared.Notes != "" || prepared.Picture != "" {
			pages = append(pages, n.encounterNotes(prepared))
		}
	}
	// The fight keeps the notes of an encounter that was since renamed or deleted.
	if e := state.Encounter; e.Notes != "" && kit.Index(state.Prepared, e.Name) < 0 {
		pages = append(pages, notebookview.Loose{
			Page: notebook.Page{ID: encounterPage(e.Name), Title: e.Name, Text: e.Notes}, Icon: widgets.SwordsIcon, Facts: "Encounter",
			Steps: func() []*fyne.MenuItem { return nil },
		})
	}
	pages = append(pages, n.secrets(campaign.Stash, "in the stash", state.Stash)...)
	for _, member := range n.campaign().Members() {
		pages = append(pages, n.secrets(member.MemberID(), "with "+member.PartyName(), member.Record.State.Items)...)
	}
	return pages
}

func (n *notes) encounterNotes(prepared campaign.Prepared) notebookview.Loose {
	return notebookview.Loose{
		Page: notebook.Page{ID: encounterPage(prepared.Name), Title: prepared.Name, Text: prepared.Notes, Picture: prepared.Picture},
		Icon: widgets.SwordsIcon, Facts: "Encounter" + words.When(prepared.Played, " · played"),
		Steps: func() []*fyne.MenuItem {
			c := n.campaign()
			return []*fyne.MenuItem{
				fyne.NewMenuItem("Edit…", func() { n.editPrepared(prepared.Name, prepared) }),
				notebookview.PictureStep(n.ui, c, prepared.Picture, func(picture string) error {
					prepared.Picture = picture
					return c.Do(campaign.Prepare{Replaces: prepared.Name, Encounter: prepared})
				}),
			}
		},
	}
}

func (n *notes) secrets(holder campaign.MemberID, where string, items kit.Items) (pages []notebookview.Loose) {
	for _, item := range items {
		secret, has := n.campaign().State().Secrets[item.Mark]
		if !has {
			continue
		}
		icon := editor.Line(item).Icon
		pages = append(pages, notebookview.Loose{
			Page: notebook.Page{ID: kit.ID(fmt.Sprint("item/", holder, "/", item.Key())), Title: item.Name, Text: secret.Describe()},
			Icon: icon, Facts: "Secret · " + where,
			Steps: func() []*fyne.MenuItem {
				return []*fyne.MenuItem{n.item("Reveal it", campaign.Reveal{Holder: holder, Item: item.Key()})}
			},
		})
	}
	return pages
}

// showHandout puts a handout on the players' view, which it opens if need be.
func (s *Screen) showHandout(handout campaign.Handout) {
	s.do(handout)
	if s.players == nil && s.campaign().State().Handout != (campaign.Handout{}) {
		s.openPlayers()
	}
}

// offerFoe shows a foe that a page names, and offers to fight it.
func (s *Screen) offerFoe(link notebook.Link) {
	c, e, block := s.campaign(), &editor.Editor{}, fightview.NewKindBlock(s.ui)
	kinds := c.State().Kinds(s.bestiary.own)
	index := kit.Index(kinds, link.Name)
	if index < 0 {
		s.ui.Tell("That foe is no longer in the bestiary.")
		return
	}
	group := bestiary.Group{Kind: kinds[index], Count: cmp.Or(link.Count, 1)}
	block.Show(group.Kind)
	form := widgets.Form{Title: "A foe", Width: 460, Confirm: "Begin the fight", Fields: []fyne.CanvasObject{widgets.Tall(280, block.View), e.Number("How many", &group.Count)}}
	if c.State().Encounter.Running() {
		form.Confirm = "Join in"
	}
	e.Ask(s.ui, form, func() error {
		refusal := c.Do(campaign.Engage{Foes: bestiary.Band{group}})
		if refusal == nil {
			s.tabs.Open(fightTab)
		}
		return refusal
	})
}

// shareCoins offers the coins that a page names as spoils.
func (s *Screen) shareCoins(link notebook.Link) {
	loot, err := kit.ParseCoinsOrDice(link.Name)
	switch {
	case err != nil:
		s.ui.Refuse(err)
	case len(s.campaign().Present()) == 0:
		s.ui.Tell("Nobody is present to take a share.")
	default:
		fightview.AskSpoils(s.ui, s.campaign(), campaign.Share{Spoils: bestiary.Spoils{Coins: loot.Coins, CoinDice: loot.CoinDice}})
	}
}
