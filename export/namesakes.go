package export

import (
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Name is "Ann", or beside a namesake "Ann (Sam)".
func (s Subject) Name() string {
	return s.Record.State.Name + words.When(s.Mark != "", " ("+unbroken(s.Mark)+")")
}

// TellApart marks those who share a name.
func TellApart(subjects []Subject) {
	var all []sheet.Named
	for _, s := range subjects {
		all = append(all, sheet.Named{ID: s.ID, Rules: s.Rules, Character: s.Record.State})
	}
	marks := sheet.Marks(all)
	for i, s := range subjects {
		subjects[i].Mark = marks[s.ID]
	}
}
