package export

import (
	"slices"
	"time"

	"unbowed/rules/journal"
	"unbowed/rules/words"
)

const (
	dayFormat  = "2 January 2006"
	timeFormat = "15:04"
	noEntries  = "Nothing is written yet."
)

// JournalPages lays out entries under a title, by day in the local time zone.
// Unlike a Subject's, they are printed as given, private or not.
func JournalPages(title string, entries []journal.Entry, paper Paper) Pages {
	if err := checkEntries(title, entries); err != nil {
		return Pages{refusal: err}
	}
	f := &flow{paper: paper}
	title = words.OneLine(title)
	f.journal(title, entries)
	f.footers(title)
	return f.finish(title)
}

// day is the entries of one date, or of one scene of solo play.
type day struct {
	heading string
	entries []journal.Entry
}

func byDay(entries []journal.Entry) (days []day) {
	today := ""
	for _, entry := range entries {
		date := local(entry.At, dayFormat)
		dawned := date != today
		if today = date; entry.Tone == journal.Scene {
			days = append(days, day{heading: words.OneLine(entry.Title)})
			if dawned {
				days[len(days)-1].heading += " · " + date
			}
			entry.Title = "The scene began"
		} else if dawned {
			days = append(days, day{heading: date})
		}
		last := &days[len(days)-1]
		last.entries = append(last.entries, entry)
	}
	return days
}

func local(at time.Time, format string) string { return at.Local().Format(format) }

func (f *flow) journal(title string, entries []journal.Entry) {
	f.newPage()
	f.banner(title)
	if len(entries) == 0 {
		f.strip(margin, f.paragraph(f.width(), run{noEntries, labelStyle})...)
	}
	t := f.table(f.width(), column{width: 12}, column{})
	t.pad = 0.5
	for _, d := range byDay(entries) {
		s := section{title: d.heading}
		for _, entry := range d.entries {
			text := []run{{words.OneLine(entry.Title), strongStyle}, {"  ", bodyStyle}, {trimmed(entry.Detail), bodyStyle}}
			if text[0].text == "" {
				text = slices.Delete(text, 0, 2)
			}
			s.rows = append(s.rows, t.styled([]run{{local(entry.At, timeFormat), smallStyle}}, text)...)
		}
		f.band(s)
	}
}
