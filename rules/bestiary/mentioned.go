package bestiary

import (
	"slices"

	"unbowed/rules/kit"
	"unbowed/rules/notebook"
)

// Named is each kind as a text can mention it.
func (b Bestiary) Named() (named []notebook.Named) {
	for _, kind := range b {
		named = append(named, notebook.Named{Title: kind.Name, Link: notebook.Link{To: notebook.ToFoe, Name: kind.Name}})
	}
	return named
}

// Mentioned is the foes that a line names, as in "4 Carrion Hounds and a Bog Troll".
func (b Bestiary) Mentioned(line string) (band Band) {
	for _, span := range notebook.NamesOf(b.Named()).Spans(line) {
		if span.Link.To != notebook.ToFoe {
			continue
		}
		at := slices.IndexFunc(band, func(group Group) bool { return group.Kind.Name == span.Link.Name })
		if at < 0 {
			at, band = len(band), append(band, Group{Kind: b[kit.Index(b, span.Link.Name)], Count: 1})
		}
		band[at].Count = max(band[at].Count, span.Link.Count)
	}
	return band
}
