package ordeal

import (
	"slices"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/widgets"
)

// tale is the story, if it is played by moves.
func (s *Scene) tale() *session.Campaign {
	if tale, is := s.story.(*session.Campaign); is && tale.State().Solo.Tale.On {
		return tale
	}
	return nil
}

// showAnswers reports that a tale's moves have taken the place of what a table would offer one who is down or dead.
func (s *Scene) showAnswers(question session.Question) (hasWays bool) {
	var offers []campaign.Offer
	tale := s.tale()
	fallen := s.account.dead() || s.account.question.Title != ""
	if tale != nil && fallen && tale.State().Hero() == s.hero.MemberID() {
		offers = tale.Offers()
	}
	if offers != nil || tale != nil && s.account.dead() {
		question.Answers = slices.DeleteFunc(question.Answers, func(answer action.Answer) bool { return !answer.Again })
	}
	s.answers.Numbered = tale != nil
	s.answers.Show(question)
	s.keyed = make(map[int]*widgets.Button)
	for i, button := range s.answers.Keyed() {
		s.keyed[i+1] = button
	}
	for i, button := range s.ways.Take(len(offers)) {
		view.Press(view.Numbered(offers[i].Key, offers[i].Name), "", func() { s.goOn(tale, i+1) })(button.Shy())
		view.MainIf(i == 0, button)
		button.Hint(offers[i].Note)
		button.SpurnDoubleClick()
		s.keyed[offers[i].Key] = button
	}
	return offers != nil
}

// goOn makes a move. The scene opens again if the ordeal has more to it.
func (s *Scene) goOn(tale *session.Campaign, move int) {
	if s.keepLine() {
		s.Close()
		s.ui.Refuse(tale.TakeMove(move))
	}
}

// PressNumber is a digit's key in a tale. While dice tumble, it only lands them.
func (s *Scene) PressNumber(number int) {
	switch {
	case s.moving:
		s.skip()
	case s.keyed[number] != nil:
		s.ui.PressByDigit(s.keyed[number].Press)
	}
}

// Type puts a letter that was typed elsewhere at the end of the journal's line, which takes those that follow.
func (s *Scene) Type(letter rune) {
	s.skip()
	s.ui.Focus(s.how)
	s.how.ToEnd()
	s.how.TypedRune(letter)
}
