package cli

import (
	"slices"
	"strings"
	"time"

	"unbowed/app/internal/session"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

type journalCommand struct {
	File   string `arg:"" help:"The character or the campaign."`
	Search string `placeholder:"WORDS" help:"List only the entries that hold every word."`
	GM     bool   `name:"gm" help:"Also list what is for the GM only."`
	JSON   bool   `name:"json" help:"Print JSON."`
}

func (c journalCommand) Run(e *env) error {
	story, err := e.openStory(c.File)
	if err != nil {
		return err
	}
	query := words.ParseQuery(c.Search)
	lines := slices.DeleteFunc(c.lines(story), func(line session.Line) bool { return !line.Matches(query) })
	if c.JSON {
		return printJSON(e, viewJournal(lines))
	}
	for _, line := range lines {
		if err := e.print(describeLine(line)); err != nil {
			return err
		}
	}
	return nil
}

// lines come oldest first.
func (c journalCommand) lines(story session.Story) []session.Line {
	if g, is := story.(*session.Campaign); is {
		return g.Lines(session.Excerpt{ForGM: c.GM})
	}
	lines := slices.Collect(story.Timeline())
	slices.Reverse(lines)
	return lines
}

func describeLine(line session.Line) string {
	when := line.At.Local().Format("2006-01-02 15:04") + "  "
	return when + strings.ReplaceAll(words.Visible(sentences(line)), "\n", "\n"+strings.Repeat(" ", len(when)))
}

// sentences is a line as running text. A note ends as it was written.
func sentences(line session.Line) string {
	line.Title = line.Headline()
	if line.Tone == journal.Note && line.Title != "" && line.Detail != "" {
		return line.Title + ": " + line.Detail
	}
	return line.Sentences()
}

// journalView is the JSON of journal. Scripts rely on it: add, but never rename.
type journalView struct {
	Entries []entryView `json:"entries"`
}

type entryView struct {
	At        time.Time    `json:"at"`
	Kind      journal.Kind `json:"kind"`
	Step      *string      `json:"step"`
	Character *string      `json:"character"`
	Title     string       `json:"title"`
	Detail    string       `json:"detail"`
	Dice      []dice.Die   `json:"dice"`
}

func viewJournal(lines []session.Line) journalView {
	v := journalView{Entries: []entryView{}}
	for _, line := range lines {
		entry := entryView{
			At: line.At, Kind: line.Kind, Step: orNull(line.Step),
			Title: line.Title, Detail: line.Detail, Dice: append([]dice.Die{}, line.Dice...),
		}
		if line.Of != nil {
			entry.Character = &line.Of.Record.State.Name
		}
		v.Entries = append(v.Entries, entry)
	}
	return v
}
