package wizard

import (
	"unbowed/rules/creation"
	"unbowed/widgets"
)

// refused is what is wrong with the text of a field, which stays as typed and holds up its step.
type refused struct {
	step creation.Step
	err  error
	// over is what the field showed before. Once the choice is another, the text is of no more use.
	over string
}

// takeTyped is try for what a field holds, if that has changed. The field must be shown with showTyped.
func (s *Screen) takeTyped(field *widgets.Entry, was string, changed bool, typing string, change func(*creation.Draft) error) {
	delete(s.refused, field)
	if !changed {
		s.show()
		return
	}
	if err := s.try(typing, change); err != nil {
		s.refused[field] = refused{s.At, err, was}
		s.ui.Refuse(err)
		s.show()
	}
}

func (s *Screen) showTyped(field *widgets.Entry, text string) {
	if r, has := s.refused[field]; !has || r.over != text {
		delete(s.refused, field)
		field.Set(text)
	}
}

// holdUp is the mistake in any field of the open step.
func (w *draft) holdUp() error {
	for _, r := range w.refused {
		if r.step == w.At {
			return r.err
		}
	}
	return nil
}
