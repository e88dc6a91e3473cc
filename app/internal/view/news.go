package view

import (
	"strings"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// cardText is what the question card says.
type cardText struct {
	lead, title, text string
	ink, outline      widgets.Ink
	die               dice.Die
}

// cardFor words a question, or with none the lines of the latest step.
func cardFor(story session.Story, question session.Question, news []session.Line) cardText {
	switch {
	case question.Title != "":
		return cardForQuestion(story, question, news)
	case len(news) == 0:
		return cardText{title: story.Name(), ink: widgets.Plain}
	}
	if _, alone := story.(*session.Character); alone {
		last := news[len(news)-1]
		t := cardForLine(last)
		t.lead = leadUp(news[:len(news)-1])
		return t
	}
	t := cardForLine(news[0])
	lines := append([]string{strings.TrimSuffix(t.text, ".")}, inBrief(news[0], news[1:])...)
	t.text = strings.TrimPrefix(strings.Join(lines, ". "), ". ")
	return t
}

func cardForLine(line session.Line) cardText {
	return cardText{title: line.Headline(), text: line.Detail, ink: ToneInk(line.Tone), die: line.Die()}
}

func cardForQuestion(story session.Story, question session.Question, news []session.Line) cardText {
	t := cardText{title: question.Title, text: question.Text, ink: widgets.Harm, outline: widgets.HarmFill, die: question.Die}
	if question.Kind == action.AskRoll {
		t.ink, t.outline = widgets.Gold, widgets.GoldFill
	}
	if question.Of != nil && story != session.Story(question.Of) && question.Kind != action.AskBlow {
		t.title = words.Shorten(question.Of.Name(), 40) + ": " + t.title
	}
	if question.Of == nil || !question.Of.JustWrote(news) {
		return t
	}
	if last := len(news) - 1; question.Die.Face > 0 && question.Die == news[last].Die() {
		// The question tells of this roll itself.
		news = news[:last]
	}
	t.lead = leadUp(news)
	return t
}

// leadUp tells of the last rolls that led here, such as the survival die before its save.
func leadUp(earlier []session.Line) string {
	var lines []string
	for _, line := range earlier {
		if rolled(line) {
			lines = append(lines, words.OneLine(line.Sentences()))
		}
	}
	return strings.Join(lines[max(0, len(lines)-2):], "\n")
}

// inBrief gives titles, but where the campaign's own entry has said what happened, what it did to each member.
// Members who fared alike share a line.
func inBrief(first session.Line, rest []session.Line) (lines []string) {
	var outcomes []string
	who := make(map[string][]string)
	for _, line := range rest {
		if line.Of == nil || first.Of != nil {
			lines = append(lines, line.Headline())
			continue
		}
		outcome := line.Title
		if line.Detail != "" && line.Tone != journal.Harm {
			outcome = strings.TrimSuffix(line.Detail, ".")
		}
		if who[outcome] == nil {
			outcomes = append(outcomes, outcome)
		}
		who[outcome] = append(who[outcome], words.Shorten(line.Of.Name(), 24))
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

// ToneInk is the colour of an entry's title.
func ToneInk(tone journal.Tone) widgets.Ink {
	switch tone {
	case journal.Valor:
		return widgets.Gold
	case journal.Harm:
		return widgets.Harm
	case journal.Omen:
		return widgets.Spirit
	default:
		return widgets.Plain
	}
}
