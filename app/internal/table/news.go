package table

import (
	"slices"
	"strings"

	"unbowed/app/internal/desk"
	"unbowed/app/internal/play"
	"unbowed/rules/campaign"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// showNews tells the latest step: its first entry in full, and those that followed in brief.
func (p *Prompt) showNews() {
	t := p.desk.Table
	var step []campaign.News
	for news := range campaign.Timeline(t.Journals()) {
		if len(step) > 0 && !campaign.OneStep(news, step[0]) {
			break
		}
		if news.Tone != journal.Note {
			step = slices.Insert(step, 0, news)
		}
	}
	if len(step) == 0 {
		p.say(t.State().Name, "", widgets.Plain, "", dice.Die{})
		return
	}
	first, die, lines := step[0], dice.Die{}, []string(nil)
	if len(first.Dice) > 0 && strings.HasPrefix(first.Detail, first.Dice[0].String()) {
		die = first.Dice[0]
	}
	if first.Detail != "" {
		lines = append(lines, strings.TrimSuffix(first.Detail, "."))
	}
	lines = append(lines, inBrief(t, first, step[1:])...)
	p.say(headline(t, first), strings.Join(lines, ". "), play.ToneInk(first.Tone), "", die)
}

// inBrief gives titles, but where the campaign's own entry has said what happened, what it did to each member.
// Members who fared alike share a line.
func inBrief(t *desk.Table, first campaign.News, rest []campaign.News) (lines []string) {
	var outcomes []string
	who := make(map[string][]string)
	for _, news := range rest {
		if news.Of == "" || first.Of != "" {
			lines = append(lines, headline(t, news))
			continue
		}
		outcome := news.Title
		if news.Detail != "" && news.Tone != journal.Harm {
			outcome = strings.TrimSuffix(news.Detail, ".")
		}
		if who[outcome] == nil {
			outcomes = append(outcomes, outcome)
		}
		who[outcome] = append(who[outcome], words.Shorten(t.NameOf(news.Of), 24))
	}
	for _, outcome := range outcomes {
		names := words.List(who[outcome], "and")
		if len(who[outcome]) > 2 {
			names = words.Count(len(who[outcome]), "member")
		}
		lines = append(lines, names+": "+outcome)
	}
	return lines
}

// headline is an entry's title, with the name of the member that it is about.
func headline(t *desk.Table, news campaign.News) string {
	if news.Of == "" {
		return news.Title
	}
	return words.Shorten(t.NameOf(news.Of), 24) + ": " + news.Title
}
