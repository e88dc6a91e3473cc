package printjob

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/format"
	"unbowed/export"
	"unbowed/rules/character"
	"unbowed/rules/words"
)

// FileName says what the job holds: "brannoch-vale-sheet.pdf". Whoever saves it numbers a name that is taken.
func (j Job) FileName() string {
	what := cmp.Or(map[export.Layout]string{export.Screen: "gm-page"}[j.Layout], string(j.Layout))
	switch {
	case j.Layout == export.Blank:
		return fmt.Sprintf("blank-%s.pdf", cmp.Or(j.Valor, character.Reserve))
	case j.Layout == export.Night && j.Packet.ForGM():
		what += "-gm"
	case j.Layout == export.Sheet && len(j.Characters) > 1:
		what += "s"
	}
	// The mark stands apart from the name, which is cut short if it is long.
	return format.NameFor(j.subject(), format.NameFor(j.mark, what)) + ".pdf"
}

// FileNameAmong is FileName, telling a character who is printed alone from namesakes among some others.
func (j Job) FileNameAmong(others []format.Document) string {
	if len(j.Characters) == 1 && j.mark == "" && j.Layout != export.Night {
		all := Job{Characters: slices.Concat(j.Characters, others)}
		j.mark = all.subjects()[0].Mark
	}
	return j.FileName()
}

// subject is whose pages they are.
func (j Job) subject() string {
	const mostNamed, longestName = 3, 11
	switch {
	case !j.Layout.ShowsCharacters():
		return ""
	case j.Name != "":
		return j.Name
	case j.Layout == export.Night, j.Layout == export.Party && j.Title != "":
		return j.Title
	case len(j.Characters) == 1:
		return j.Characters[0].Record.State.Name
	}
	var names []string
	for _, doc := range j.Characters {
		first, _, _ := strings.Cut(format.Stem(doc.Record.State.Name), "-")
		if first != "" {
			names = append(names, words.Shorten(first, longestName))
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], words.Number(len(j.Characters)-mostNamed+1)+" others")
	}
	return words.List(names, "and")
}
