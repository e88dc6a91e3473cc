package lineage

import (
	"maps"
	"strings"

	"unbowed/rules/character"
)

// Tally is a character as numbers that can be added and subtracted: each count has its value, and each other fact is 1
// under a fingerprint of what it says. So a tally holds no text that anybody wrote in a note.
type Tally map[string]int

const (
	// wholeKey is 1 in the tally of a character, and 0 in a difference between two.
	wholeKey  = "characters"
	levelsKey = "levels"
)

// TallyOf is the tally of a whole character.
func TallyOf(c character.Character) Tally {
	t := Tally{wholeKey: 1, levelsKey: len(c.Levels)}
	for _, count := range c.Counts() {
		t[count.String()] = count.Value
	}
	for _, part := range Outline(c) {
		for field, value := range part.Fields {
			t[fieldKey(part, field)+"="+fingerprint(value)] = 1
		}
	}
	return t
}

func fieldKey(part Part, field string) string { return part.Key() + "." + field }

// add leaves out whatever comes to 0.
func (t Tally) add(other Tally, times int) {
	for key, n := range other {
		t[key] += n * times
		if t[key] == 0 {
			delete(t, key)
		}
	}
}

// without drops the fingerprints of what a character keeps private, against which a guess could be tried.
func (t Tally) without(c character.Character) Tally {
	private := make(map[string]bool)
	for _, note := range c.Notebook {
		private[Part{Section: "titled_notes", Row: rowKey(note.Key(), 0)}.Key()] = note.Private
	}
	t = maps.Clone(t)
	maps.DeleteFunc(t, func(key string, _ int) bool {
		part, _, _ := strings.Cut(key, ".")
		return private[part] || c.PrivateOrientation && strings.HasPrefix(key, fieldKey(Part{}, "orientation="))
	})
	return t
}

// Base is the version that two copies have in common. It cannot tell what a fact was, only whether it was some value.
type Base struct {
	tally Tally
	// held has the key of each part and of each field that there was.
	held map[string]bool
}

// BaseOf gives nil for a tally that is not of one whole character.
func BaseOf(t Tally) *Base {
	if t[wholeKey] != 1 {
		return nil
	}
	b := &Base{tally: t, held: make(map[string]bool)}
	for key, n := range t {
		if field, _, isFact := strings.Cut(key, "="); isFact && n > 0 {
			part, _, _ := strings.Cut(field, ".")
			b.held[field], b.held[part] = true, true
		}
	}
	return b
}

// Count is 0 for one that there was not.
func (b *Base) Count(id character.CountID) int { return b.tally[id.String()] }

// Levels is how many had been gained.
func (b *Base) Levels() int { return b.tally[levelsKey] }

// Held reports a part that there was, whatever it said. A nil Base held nothing.
func (b *Base) Held(part Part) bool { return b != nil && b.held[part.Key()] }

// Had reports a field that is as it was. A nil Base had nothing.
func (b *Base) Had(part Part, field string) bool {
	if b == nil {
		return false
	}
	if value := part.Fields[field]; value != nil {
		return b.tally[fieldKey(part, field)+"="+fingerprint(value)] > 0
	}
	return !b.held[fieldKey(part, field)]
}

// HadLevels reports levels that are as they were.
func (b *Base) HadLevels(levels []character.Level) bool {
	return b.Had(Outline(character.Character{Levels: levels})[0], levelsKey)
}
