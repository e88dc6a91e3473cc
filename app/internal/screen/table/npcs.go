package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newNPCs() *fyne.Container {
	lines := newListLines()
	none := view.Small("NPCs have names and no Valor, and stay out of the players' roster.")
	s.onShow(func() {
		if s.tabs.Current() != npcsTab {
			return
		}
		npcs := s.campaign().State().NPCs
		for i, line := range lines.Take(len(npcs)) {
			s.showNPC(line, npcs[len(npcs)-1-i])
		}
		widgets.Reveal(len(npcs) == 0, none)
	})
	return widgets.Column(8, widgets.Grow(view.Scrolled(widgets.Column(0, lines.View, none))),
		widgets.Inset(widgets.Flow(widgets.SmallGap, widgets.NewButton("Generate NPCs…", s.askNPCs))))
}

func (s *Screen) showNPC(line listLine, npc campaign.Member) {
	entry, found := s.ui.Session.Files[npc.ID]
	line.name.Set(words.OneLine(cmp.Or(entry.Name, npc.Name)))
	line.first.SetLabel("Open")
	line.first.OnTapped = func() { s.ui.Open(entry.Path) }
	line.second.SetLabel("More…")
	line.second.OnTapped = func() {
		line.second.DropMenu([]*fyne.MenuItem{
			{Label: "Fight", Disabled: !found, Action: func() {
				view.Fetch(s.ui, s.ui.At(entry.Path), func(doc store.Document) {
					s.ui.Refuse(s.fight(campaign.KindOf(sheet.Derive(doc.Rules, doc.Record.State))))
				})
			}},
			s.item("Dismiss", campaign.Leave{Member: npc.ID}),
		})
	}
	line.first.Block(view.Unless(found, "The file is not in the library."))
	if !found {
		line.facts.Set("Missing")
		return
	}
	line.facts.Set(entry.Race + " " + entry.Classes + " · " + entry.Condition)
}

func (s *Screen) askNPCs() {
	rs, err := s.campaign().Rules()
	if err != nil {
		s.ui.Warn(err)
		return
	}
	count, level := widgets.NewNumberEntry("4"), widgets.NewNumberEntry("1")
	race := widgets.NewPicker(nil, append([]widgets.Option[ruleset.RaceID]{{Label: "Any race"}},
		widgets.Options(rs.RaceIDs(), func(id ruleset.RaceID) string { return rs.Race(id).Name })...)...)
	class := widgets.NewPicker(nil, append([]widgets.Option[ruleset.ClassID]{{Label: "Any class"}},
		widgets.Options(rs.ClassIDs(), func(id ruleset.ClassID) string { return rs.Class(id).Name })...)...)
	s.ui.Ask(widgets.Form{Title: "Generate NPCs", Width: 460, Confirm: "Generate", Focus: count, Fields: []fyne.CanvasObject{widgets.Grid(2, 150, 8,
		widgets.Labelled("How many", count), widgets.Labelled("Level", level), widgets.Labelled("Race", race.Button), widgets.Labelled("Class", class.Button),
	)}, Submit: func() string {
		draft := creation.New()
		draft.Race, draft.Class, draft.Valor = race.Value(), class.Value(), character.NoValor
		n, countErr := words.ParseNumber(count.Text)
		var levelErr error
		draft.Level, levelErr = words.ParseNumber(level.Text)
		err := cmp.Or(countErr, levelErr, character.CheckRange("the number of NPCs", n, 1, campaign.MaxNewNPCs), draft.Validate(rs))
		if err == nil {
			err = s.campaign().Check(campaign.AddNPCs{NPCs: make([]campaign.Member, n)})
		}
		if err == nil {
			s.generate(rs, draft, n)
		}
		return view.Problem(err)
	}})
}

// generate writes the files first, so that the campaign never names one that is not there.
func (s *Screen) generate(rs *ruleset.Ruleset, like creation.Draft, count int) {
	// The background job gets dice of its own, seeded from the window's.
	seed, _ := s.ui.Random.Roll(1 << 30)
	t, library, source := s.campaign(), s.ui.Library.NPCs(), dice.Seeded(uint64(seed))
	known := t.State().NPCs
	view.Fetch(s.ui, func() (npcs []campaign.Member, _ error) {
		for range count {
			draft := like.Clone()
			draft.Outfitted = true
			// A name is rolled again, within reason, while another has it.
			for tries := 0; tries < 20 && (draft.Name == "" || slices.ContainsFunc(slices.Concat(known, npcs), func(npc campaign.Member) bool { return npc.Name == draft.Name })); tries++ {
				draft.Name, _ = creation.RollName(rs, source) // Seeded dice never fail.
			}
			if err := draft.RollRest(rs, nil, source); err != nil {
				return nil, err
			}
			doc, err := store.NewDocument(rs, draft)
			if err == nil {
				doc, err = library.Add(doc)
			}
			if err != nil {
				return nil, err
			}
			npcs = append(npcs, campaign.Member{ID: doc.MemberID(), Name: draft.Name})
		}
		return npcs, nil
	}, func(npcs []campaign.Member) {
		// Opening the campaign again lists the new files.
		s.ui.Session.OpenCampaign(t.Origin.Path, view.OrWarn(s.ui, func(*session.Campaign) { s.ui.Refuse(t.Do(campaign.AddNPCs{NPCs: npcs})) }))
	})
}
