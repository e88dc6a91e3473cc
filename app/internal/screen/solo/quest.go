package solo

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/view"
	"unbowed/app/internal/view/fightview"
	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// questCard is the quest with its marks and danger, over its route or else the foes who stand in the way.
type questCard struct {
	screen                      *Screen
	view, quest                 *fyne.Container
	state, name, tally, dangers *widgets.Text
	marks, danger               *widgets.Segments
	room                        *widgets.Strut
	lines                       *widgets.Repeat[questRow]
	short                       bool
}

// questLine is a stop on the route, or a foe.
type questLine struct {
	icon        fyne.Resource
	ink         widgets.Ink
	name, state string
}

type questRow struct {
	icon        *widgets.Icon
	name, state *widgets.Text
}

func (s *Screen) newQuestCard() *questCard {
	c := &questCard{
		screen: s, state: widgets.NewLabel("", widgets.Overline), name: widgets.NewText("", widgets.Heading).Lines(2),
		tally: view.Small("").Lines(1), dangers: widgets.NewText("", widgets.Small.In(widgets.Plain)).Lines(1),
		marks: widgets.NewSegments(11, 3), danger: widgets.NewSegments(11, 3), room: widgets.NewStrut(),
	}
	c.lines = widgets.NewRepeat(widgets.Column(0), func(int) (questRow, fyne.CanvasObject) {
		r := questRow{widgets.NewIcon(widgets.DiamondIcon, widgets.Dim, 13), view.Small("").Lines(1), view.Caption("")}
		return r, widgets.Row(8, r.icon, widgets.Grow(r.name), r.state)
	})
	c.quest = widgets.Column(2, c.state, c.name, c.marks, c.tally, c.dangers, c.danger)
	c.view = view.TightCard(c.quest, widgets.Pad(0, 2, widgets.Stack(c.room, c.lines.View)))
	s.onResize(func(size fyne.Size) {
		was := c.short
		c.short = isShort(size)
		if c.short != was && s.hero != nil {
			c.show()
		}
	})
	return c
}

// show reports whether the card has anything to tell.
func (c *questCard) show() bool {
	const lineHeight, leastFoes = 18, 3
	tale := c.screen.game().Tale
	quest, has := tale.Quest()
	widgets.Reveal(has, c.quest)
	var lines []questLine
	if has {
		c.showQuest(quest)
		lines = route(quest)
	}
	if c.short && quest.At < len(lines) {
		lines = lines[quest.At : quest.At+1]
	}
	c.room.Set(float32(lineHeight * len(lines)))
	if foes := c.screen.foes(); foes != nil {
		lines = atMost(foes, max(leastFoes, len(lines)))
	}
	for i, row := range c.lines.Take(len(lines)) {
		line, ink := lines[i], widgets.Plain
		if line.ink == widgets.Dim {
			ink = widgets.Dim
		}
		row.icon.Set(line.icon, line.ink)
		row.name.Set(line.name)
		row.name.Restyle(widgets.Small.In(ink))
		row.state.Say(line.state)
	}
	return tale.On && len(lines) > 0
}

func (c *questCard) showQuest(quest solo.Quest) {
	c.state.Set(strings.ToUpper("Quest " + view.Unless(quest.State == solo.Open, string(quest.State))))
	c.name.Set(quest.Name)
	c.marks.Fill(quest.Marks, quest.Length, widgets.GoldFill)
	pay := words.When(quest.State == solo.Open && quest.Pays > 0, "pays "+words.Thousands(quest.Pays)+" experience")
	c.tally.Set(words.Joined(" · ", fmt.Sprintf("%d of %d marks", quest.Marks, quest.Length), pay))
	c.dangers.Set(quest.Danger.Name)
	c.danger.Fill(quest.Danger.Filled, quest.Danger.Segments, widgets.HarmFill)
}

// route has a line for each stop, and one for the end.
func route(quest solo.Quest) (lines []questLine) {
	for i, stop := range quest.Route {
		line := questLine{icon: theme.RadioButtonIcon(), ink: widgets.Dim, name: words.Capital(stop.Name)}
		switch {
		case i == quest.At:
			line.icon, line.ink, line.state = widgets.DiamondIcon, widgets.Gold, progress(quest)
		case i < quest.At, stop.Reached, quest.State == solo.Won:
			line.icon = theme.ConfirmIcon()
		}
		lines = append(lines, line)
	}
	end := questLine{icon: theme.RadioButtonIcon(), ink: widgets.Dim, name: "What waits at the end"}
	if quest.State == solo.Won {
		end.icon = theme.ConfirmIcon()
	}
	return append(lines, end)
}

func progress(quest solo.Quest) string {
	switch stop := quest.Stop(); {
	case stop.Kind == solo.Road:
		return fmt.Sprintf("%d of %s", quest.Progress, words.Count(stop.Days, "day"))
	case stop.Kind == solo.Site && quest.Progress > 0:
		return fmt.Sprint("room ", quest.Progress)
	}
	return ""
}

// foes are those of the fight, with the standing first, or else of a meeting.
func (s *Screen) foes() (lines []questLine) {
	var out []questLine
	encounter, meeting := s.campaign.State().Encounter, s.game().Tale.Meeting
	for _, place := range encounter.Order {
		if !place.Hostile() {
			continue
		}
		foe := fightview.Summarize(s.campaign, encounter, place)
		var states []string
		for _, mark := range foe.Marks[:min(1, len(foe.Marks))] {
			states = append(states, words.Shorten(mark.Text, 14))
		}
		if foe.Out {
			out = append(out, questLine{theme.CancelIcon(), widgets.Dim, foe.Name, words.Joined(" · ", states...)})
		} else {
			lines = append(lines, questLine{widgets.SwordsIcon, widgets.Harm, foe.Name, words.Joined(" · ", append(states, foe.Points)...)})
		}
	}
	for _, group := range meeting.Foes {
		lines = append(lines, questLine{widgets.SwordsIcon, widgets.Harm, words.Capital(words.Counted(group.Count, group.Kind.Name)), meeting.Attitude.Name()})
	}
	return append(lines, out...)
}

func atMost(lines []questLine, most int) []questLine {
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most-1], questLine{theme.MoreHorizontalIcon(), widgets.Dim, fmt.Sprint(len(lines)-most+1, " more"), ""})
}

// supplies are the hero's food and light.
func (s *Screen) supplies() string {
	had, lit := campaign.SuppliesOf(s.hero.Rules, s.hero.Record.State), s.game().Tale.Torch
	light := words.Count(had.Torches, "light")
	switch {
	case lit > 0 && had.Torches == 0:
		light = "Last light: " + words.Count(lit, "turn")
	case lit > 0:
		light = fmt.Sprintf("Light: %s, %d spare", words.Count(lit, "turn"), had.Torches)
	}
	return light + " · " + words.Count(had.Rations, "ration")
}
