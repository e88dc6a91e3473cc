package view

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"unbowed/app/internal/session"
	"unbowed/rules/action"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// cardText is what the question card says.
type cardText struct {
	// lead stands over the title, after any mark.
	lead, title, text  string
	mark               fyne.Resource
	ink, outline, fill widgets.Ink
	die                dice.Die
	results            []result
}

// cardFor words a question, or with none the lines of the latest step.
func cardFor(story session.Story, question session.Question, news []session.Line) cardText {
	switch {
	case question.Title != "":
		return cardForQuestion(story, question, news)
	case len(news) == 0:
		return cardText{title: story.Name(), ink: widgets.Plain}
	}
	head, rest := session.HeadOf(news)
	t := cardForLine(head)
	t.text = InBrief(head, rest)
	return t
}

// InBrief is the small print of a step: its head's detail, and a few words for each other line.
func InBrief(head session.Line, rest []session.Line) string {
	if len(rest) == 0 {
		return head.Detail
	}
	lines := append([]string{strings.TrimSuffix(head.Detail, ".")}, outcomes(head, rest)...)
	return strings.TrimPrefix(strings.Join(lines, ". "), ". ")
}

func cardForLine(line session.Line) cardText {
	t := cardText{title: line.Headline(), ink: ToneInk(line.Tone), die: line.Die()}
	result := line.Result()
	verdict := VerdictOf(result)
	t.mark, t.outline, t.fill = verdict.Mark, verdict.Ink, verdict.fill
	lead := []string{verdict.Words}
	if result.Headline != "" {
		t.title, t.ink = result.Headline, widgets.Plain
		lead = []string{line.Speaker, result.For, verdict.Words}
	}
	t.lead = words.Joined(" · ", lead...)
	return t
}

// Verdict is how a roll is shown to have gone: by words and a mark, as well as by colour.
type Verdict struct {
	Words     string
	Mark      fyne.Resource
	Ink, fill widgets.Ink
}

// VerdictOf is empty for a roll with no target and nothing natural.
func VerdictOf(result journal.Result) Verdict {
	switch {
	case result.Natural == journal.Natural20:
		return Verdict{"A natural 20", widgets.StarIcon, widgets.Gold, widgets.Wash(widgets.Gold)}
	case result.Natural == journal.Natural1:
		return Verdict{"A natural 1", theme.WarningIcon(), widgets.Harm, widgets.Wash(widgets.Harm)}
	case result.Outcome == journal.Passed:
		return Verdict{"Success", theme.ConfirmIcon(), widgets.Good, widgets.Wash(widgets.Good)}
	case result.Outcome == journal.Failed:
		return Verdict{"Failure", theme.CancelIcon(), widgets.Harm, widgets.Surface}
	}
	return Verdict{}
}

func cardForQuestion(story session.Story, question session.Question, news []session.Line) cardText {
	t := cardText{title: question.Title, text: question.Text, ink: widgets.Harm, outline: widgets.HarmFill, die: question.Die}
	if question.Kind == action.AskRoll {
		t.ink, t.outline = widgets.Gold, widgets.GoldFill
	}
	if question.IsForOwnAct() {
		t.text += " Escape cancels, with nothing spent."
	}
	if question.Of != nil && story != session.Story(question.Of) && question.Kind != action.AskBlow {
		t.title = question.Of.ShortPartyName() + ": " + t.title
	}
	if last := len(news) - 1; last >= 0 && question.Die.Face > 0 && question.Die == news[last].Die() {
		verdict := VerdictOf(news[last].Result())
		t.lead, t.mark, t.fill = verdict.Words, verdict.Mark, verdict.fill
	}
	return t
}

// outcomes gives titles, but where the campaign's own entry has said what happened, what it did to each member.
// Members who fared alike share a line.
func outcomes(first session.Line, rest []session.Line) (lines []string) {
	var seen []string
	who := make(map[string][]string)
	for _, line := range rest {
		if line.Of == nil || first.Of != nil {
			if line.Of == first.Of {
				line.Speaker = ""
			}
			lines = append(lines, line.Headline())
			if costsNothing(line) {
				lines = append(lines, strings.TrimSuffix(line.Detail, "."))
			}
			continue
		}
		outcome := line.Title
		if line.Detail != "" && line.Tone != journal.Harm && (line.Kind != journal.ValorKind || line.Tone != journal.Plain) {
			outcome = strings.TrimSuffix(line.Detail, ".")
		}
		if who[outcome] == nil {
			seen = append(seen, outcome)
		}
		who[outcome] = append(who[outcome], line.Of.ShortPartyName())
	}
	for _, outcome := range seen {
		names := words.List(who[outcome], "and")
		if len(who[outcome]) > 2 {
			names = words.Count(len(who[outcome]), "member")
		}
		lines = append(lines, names+": "+outcome)
	}
	return lines
}

// costsNothing reports damage that changed no number, as a Construct's may not. Its detail says why.
func costsNothing(line session.Line) bool {
	changes := slices.ContainsFunc(line.Figures, func(figure journal.Figure) bool { return figure.Name != "" })
	return line.Kind == journal.PointsKind && line.Damage > 0 && !changes && line.Detail != ""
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
