package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newNPCs() view.Page {
	search, list := widgets.NewEntry("Search the NPCs"), view.NewRowList("No NPC is here. An NPC has a sheet, and can fight; other people go in the notebook.")
	s.searches[npcsTab] = search
	show := func() { list.ShowRows(s.npcRows(words.ParseQuery(search.Text))) }
	search.OnTyped = func(string) { show() }
	list.SteerFrom(search)
	generate := widgets.NewButton("Generate NPCs…", s.askNPCs).As(widgets.Main)
	return view.Page{Name: npcsTab, View: listCard(search, list.View, widgets.Row(0, generate)), Show: show}
}

// npcRows lists the newest first.
func (s *Screen) npcRows(query words.Query) (rows []view.Row) {
	for _, npc := range slices.Backward(s.campaign().State().NPCs) {
		if row := s.npcRow(npc); query.Matches(row.Name, row.Detail) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (s *Screen) npcRow(npc campaign.Member) view.Row {
	entry, found := s.ui.Session.Files[npc.ID]
	dismiss := s.item("Dismiss", campaign.Leave{Member: npc.ID})
	row := view.Row{Icon: widgets.ShieldIcon, Ink: widgets.Dim, Name: cmp.Or(entry.Name, npc.Name), Detail: "Missing"}
	row.Menu = func() []*fyne.MenuItem { return []*fyne.MenuItem{dismiss} }
	if !found {
		return row
	}
	row.Detail, row.Count = entry.Race+" "+entry.Classes, entry.Condition
	if open := s.campaign().Member(npc.ID); open != nil {
		row.Count = open.Sheet.Condition()
	}
	row.Open = func() { s.ui.Open(entry.Path) }
	row.Buttons = append(row.Buttons,
		view.Press("As an ally", "", func() { s.campaign().Enlist(npc.ID, fight.Ally, s.turnToFight) }),
		view.Press("As a foe", "", func() { s.campaign().Enlist(npc.ID, fight.Enemy, s.turnToFight) }))
	row.Menu = func() []*fyne.MenuItem { return []*fyne.MenuItem{fyne.NewMenuItem("Open in play", row.Open), dismiss} }
	return row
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
		draft.Outfitted = true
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
			doc, err := format.NewDocument(rs, draft)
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
