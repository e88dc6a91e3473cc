package export

import (
	"regexp"
	"strings"

	"unbowed/rules/journal"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// markup is a way of writing text.
type markup struct {
	title, heading, strong, lineEnd string
	escape                          func(line string) string
}

var (
	plainText = markup{lineEnd: "\n", escape: func(line string) string { return line }}
	markdown  = markup{title: "# ", heading: "## ", strong: "**", lineEnd: "  \n", escape: escapeMarkdown}

	// Obsidian hides what is between %%, lights what is between ==, and takes ^ for the name of a block.
	inlineMarks = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$^]|%%+|==+")
	blockMarks  = regexp.MustCompile(`^(\d+)([.)](?:\s|$))|^([-=:]|\+ |\+$)`)
)

// escapeMarkdown drops a line's indent too, which would make it code.
func escapeMarkdown(line string) string { return escapeOpening(escapeInline(strings.TrimSpace(line))) }

func escapeInline(text string) string {
	return inlineMarks.ReplaceAllStringFunc(text, func(marks string) string { return strings.Repeat(`\`+marks[:1], len(marks)) })
}

func escapeOpening(line string) string { return blockMarks.ReplaceAllString(line, `$1\$2$3`) }

func (m markup) line(text string) string { return m.escape(words.OneLine(text)) }

func (m markup) prose(text, indent string) string {
	lines := strings.Split(trimmed(text), "\n")
	for i := range lines {
		lines[i] = m.escape(lines[i])
	}
	return strings.Join(lines, m.lineEnd+indent)
}

func (m markup) figure(f figure, between string) string {
	if m.line(f.name) == "" {
		return m.line(f.value)
	}
	return m.strong + m.line(f.name) + m.strong + between + m.line(f.value)
}

func (m markup) character(s sheet.Sheet) string {
	var lines []string
	for _, figures := range statLines(s, saveFigures(s)) {
		var parts []string
		for _, f := range figures {
			if f.value != "" {
				parts = append(parts, m.figure(f, " "))
			}
		}
		lines = append(lines, strings.Join(parts, " · "))
	}
	blocks := []string{m.title + m.line(s.Name()), m.line(words.Joined(" · ", billing(s, false), s.Hands())), words.Joined(m.lineEnd, lines...)}
	for _, c := range append(chapters(s), noteChapters(s)...) {
		if c.items == nil && c.prose == "" && !c.titledNote {
			continue
		}
		body := []string{m.prose(c.prose, "")}
		for _, item := range c.items {
			body = append(body, "- "+m.figure(item, ": "))
		}
		blocks = append(blocks, words.Joined("\n", m.heading+m.line(c.title), words.Joined("\n", body...)))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// Text is the character as plain text.
func (s Subject) Text() string { return plainText.character(s.sheet()) }

// Markdown is the character as Markdown, in which the player's own text stays text.
func (s Subject) Markdown() string { return markdown.character(s.sheet()) }

// JournalMarkdown is the character's journal as Markdown.
func (s Subject) JournalMarkdown() string {
	return JournalMarkdown("Journal of "+s.Record.State.Name, s.Record.Shared().Journal)
}

// JournalMarkdown writes entries under a title, by day in the local time zone.
// Unlike a Subject's, they are written as given, private or not.
func JournalMarkdown(title string, entries []journal.Entry) string {
	var out strings.Builder
	out.WriteString(markdown.title + markdown.line(title) + "\n")
	if len(entries) == 0 {
		out.WriteString("\n" + noEntries + "\n")
	}
	for _, d := range byDay(entries) {
		out.WriteString("\n" + markdown.heading + markdown.line(d.heading) + "\n\n")
		for _, entry := range d.entries {
			title := markdown.line(entry.Title)
			if title != "" {
				title = markdown.strong + title + markdown.strong
			}
			out.WriteString("- " + words.Joined(" ", local(entry.At, timeFormat), title, markdown.prose(entry.Detail, "  ")) + "\n")
		}
	}
	return out.String()
}
