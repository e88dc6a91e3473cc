package wizard

import (
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/ruleset"
	"unbowed/widgets"
)

func (s *Screen) identityPage() page {
	name := widgets.NewEntry("What are they called?")
	s.name = name
	name.OnTyped = func(text string) { s.typed("name", func(d *creation.Draft) { d.Name = text }) }
	name.OnEnter = s.advance
	rollName := widgets.NewButton("Roll a name", func() {
		s.ui.Refuse(s.try("", func(d *creation.Draft) (err error) {
			d.Name, err = creation.RollName(s.rs, s.ui.Random)
			return err
		}))
	}).With(widgets.DieIcon)
	races, offers := cardGrid(), make(map[ruleset.RaceID]card)
	for _, race := range s.rs.Races {
		offers[race.ID] = s.newCard(race.Name, race.Text, race.Emblem, func() { s.pick(func(d *creation.Draft) { d.Race = race.ID }) })
		offers[race.ID].gives.Say(race.DescribeModifiers())
		races.Objects = append(races.Objects, offers[race.ID].View)
	}
	former := widgets.NewChoice(func(id ruleset.RaceID) { s.choose(func(d *creation.Draft) { d.FormerRace = id }) },
		widgets.Options(s.rs.FormerRaceIDs(), func(id ruleset.RaceID) string { return s.rs.Race(id).Name })...)
	soul := widgets.NewChoice(func(kind character.Construct) { s.choose(func(d *creation.Draft) { d.Construct = kind }) },
		widgets.Option[character.Construct]{Value: character.Awakened, Label: "Awakened: no soul"},
		widgets.Option[character.Construct]{Value: character.Living, Label: "Living"})
	hands := widgets.NewChoice(func(hands character.Hands) { s.choose(func(d *creation.Draft) { d.Hands = hands }) },
		widgets.Option[character.Hands]{Label: "Hands"},
		widgets.Option[character.Hands]{Value: character.Tools, Label: "Tools"},
		widgets.Option[character.Hands]{Value: character.Grippers, Label: "Grippers"})
	risen := widgets.Labelled("Former race", former.View)
	built := widgets.Grid(2, 230, widgets.SmallGap, widgets.Labelled("Kind of Construct", soul.View), widgets.Labelled("Its arms end in", hands.View))
	campaign := widgets.NewPicker(s.chooseCampaign, s.campaignOptions()...)
	campaign.Hint("Make the character by a campaign's rules, to join its party")
	playing := widgets.Labelled("To play in", campaign)
	s.homes = append(s.homes, risen, built, races)
	content := widgets.Column(widgets.Gap,
		widgets.Row(widgets.Gap, widgets.Grow(widgets.Labelled("Name", widgets.Row(widgets.SmallGap, widgets.Grow(name), rollName))), playing),
		widgets.Labelled("Race", races), risen, built)
	return page{content, func() string {
		d := s.Choices
		name.Set(d.Name)
		campaign.Offer(s.campaignOptions()...)
		campaign.Set(s.For.ID)
		widgets.Reveal(len(s.campaigns) > 0, playing)
		for id, offer := range offers {
			offer.Light(id == d.Race)
		}
		former.Set(d.FormerRace)
		soul.Set(d.Construct)
		hands.Set(d.Hands)
		race, was := s.rs.Race(d.Race), risen.Visible() || built.Visible()
		widgets.Reveal(race.Risen, risen)
		widgets.Reveal(race.Built, built)
		if !was && (race.Risen || race.Built) {
			// In a small window the further choice lies below the fold.
			s.scroller.Show(risen)
			s.scroller.Show(built)
		}
		if slices.ContainsFunc(s.rs.Races, func(race ruleset.Race) bool { return race.DescribeModifiers() != "" }) {
			return "Race sets the tables for empathy, handedness and orientation, and can change your attributes."
		}
		return "Race sets the tables for empathy, handedness and orientation. It changes no attribute."
	}}
}

// card is a race or a class to choose: its emblem, the numbers that it gives, and what it is like to play.
type card struct {
	widgets.Offer
	gives *widgets.Text
}

func cardGrid() *fyne.Container { return widgets.Grid(3, 260, widgets.SmallGap) }

func (s *Screen) newCard(name, text string, emblem ruleset.Emblem, tapped func()) card {
	c := card{widgets.NewOffer(name, text, tapped), widgets.NewText("", widgets.Small.In(widgets.Plain))}
	shield := view.NewFace(s.ui, 48)
	shield.Show(view.Arms(name, emblem))
	c.Name.Restyle(widgets.Heading)
	c.View = c.Under(8, 7, widgets.TopRow(8, shield.Avatar, widgets.Grow(widgets.Column(0, c.Name, c.gives, c.Text))))
	return c
}
