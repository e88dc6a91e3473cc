package journal

// Writing is a text that a person wrote, or a picture that they chose.
type Writing struct {
	// Name says what it is: "the notes".
	Name, Text, Picture string
	About               Subject
}

// Writing is what a person wrote in the entry, which may be nothing.
func (e Entry) Writing() Writing {
	if e.Tone == Note && !e.Narrated {
		return Writing{Name: "a note", Text: e.Detail, Picture: e.Picture, About: e.About}
	}
	return Writing{Name: "your words", Text: e.Typed, About: e.About}
}

// Prose is what the entry adds to a story in the player's own words: a note, or how a scene came out.
func (e Entry) Prose() string {
	switch {
	case e.Tone == Note && e.Kind != KeptKind && e.About == "":
		return e.Detail
	case e.Kind == StoryKind:
		return e.Typed
	}
	return ""
}

// Kept gives notes that hold some writings. Short ones of one name share a note, a line each.
func Kept(why string, writings []Writing) (notes []Entry) {
	const shortText, mostLines = 200, 100
	var previous Writing
	lines := 0
	for _, writing := range writings {
		short := writing.Picture == "" && max(len(writing.Text), len(previous.Text)) <= shortText
		if short && lines > 0 && lines < mostLines && writing.Name == previous.Name && writing.About == previous.About {
			notes[len(notes)-1].Detail += "\n" + writing.Text
			lines++
			continue
		}
		notes = append(notes, Entry{
			Kind: KeptKind, Tone: Note, Title: why + ": " + writing.Name, Detail: writing.Text, Picture: writing.Picture, About: writing.About,
		})
		previous, lines = writing, 1
	}
	return notes
}
