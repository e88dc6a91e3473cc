package campaign

import (
	"errors"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

// Handout is the words or the picture on the players' view. As a move it puts them there, and the zero one clears the view.
type Handout struct {
	Text    string               `json:"text,omitempty"`
	Picture character.PortraitID `json:"picture,omitempty"`
}

func (m Handout) make(t *table) error {
	switch {
	case m == t.Handout:
		return errors.New("the players' view is like that already")
	case m.Text != "":
		t.announce(journal.StoryKind, journal.Plain, "Shown to the players", journal.Figure{Text: words.Unmarked(m.Text)})
	case m.Picture != "":
		t.logEdit("Showed the players a picture")
	default:
		t.logEdit("Put the handout away")
	}
	t.Handout = m
	return character.CheckText(m.Text)
}

// Pictures lists those that the state shows or holds.
func (s State) Pictures() []character.PortraitID {
	all := []character.PortraitID{s.Handout.Picture}
	for _, page := range s.Notebook {
		all = append(all, character.PortraitID(page.Picture))
	}
	for _, prepared := range s.Prepared {
		all = append(all, character.PortraitID(prepared.Picture))
	}
	return all
}
