package solo

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/rules/campaign"
	"unbowed/rules/journal"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// line shows one entry of the timeline. Lines are reused, so show sets every field.
type line struct {
	news campaign.News
	// depth counts the entries written since.
	depth               int
	view, rule          fyne.CanvasObject
	die                 *widgets.Die
	title, detail, when *widgets.Text
	edit, locate        *widgets.Button
}

func newLine() *line {
	return &line{
		rule: widgets.Pad(0, 2, widgets.Rule()), die: widgets.NewDie(36),
		title: widgets.NewText("", widgets.Caption), detail: small(""), when: widgets.NewLabel("", widgets.Small),
	}
}

// show sets the player's own words as prose, and the bookkeeping more quietly.
func (l *line) show(news campaign.News, speaker string) {
	l.news = news
	title, titleStyle, detailStyle := words.OneLine(news.Title), widgets.Small.In(widgets.Plain), widgets.Small
	if speaker != "" && title != "" {
		title = speaker + ": " + title
	}
	switch news.Tone {
	case journal.Note:
		detailStyle = widgets.Quoted
	case journal.Scene:
		titleStyle = widgets.Heading
	case journal.Omen:
		titleStyle = widgets.Strong.In(widgets.Spirit)
	case journal.Valor:
		titleStyle = widgets.Caption.In(widgets.Gold)
	case journal.Harm:
		titleStyle = widgets.Caption.In(widgets.Harm)
	}
	l.title.Say(title)
	l.title.Restyle(titleStyle)
	l.detail.Say(words.Visible(news.Detail))
	l.detail.Restyle(detailStyle)
	// One die cannot stand for a throw of several.
	rolled := news.Tone == journal.Omen && len(news.Dice) > 0 && !strings.Contains(news.Detail, news.Dice[0].String()+", d")
	if rolled {
		l.die.Set(news.Dice[0].Sides, news.Dice[0].Face)
	}
	widgets.Reveal(rolled, l.die)
	widgets.Reveal(news.Tone == journal.Scene, l.rule)
	widgets.Reveal(news.Tone == journal.Note, l.edit)
}
