package solo

import (
	"slices"
	"strings"

	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// command carries out what the writing field calls for. It reports false for prose and dice.
func (s *Screen) command(text string) (called bool, _ error) {
	first, rest, _ := strings.Cut(text, " ")
	first = strings.ToLower(first)
	switch {
	case strings.HasPrefix(text, "??"):
		return true, s.try(solo.Spark{Question: text[2:]})
	case strings.HasPrefix(text, "?") && slices.Contains(solo.Likelihoods(), solo.Likelihood(first[1:])):
		return true, s.try(solo.Ask{Question: rest, Likelihood: solo.Likelihood(first[1:])})
	case strings.HasPrefix(text, "?"):
		return true, s.try(solo.Ask{Question: text[1:], Likelihood: solo.Even})
	case first == "#" && s.game().Scene.Open && s.game().Tension > 0:
		s.askScene(rest)
		return true, nil
	case first == "#":
		return true, s.try(solo.BeginScene{Title: rest})
	case strings.HasPrefix(text, "/") && first != "/r" && first != "/roll":
		return true, s.slash(first[1:], rest)
	}
	return false, nil
}

func (s *Screen) slash(word, rest string) error {
	switch {
	case word == "fight" && rest == "":
		return s.campaign.Do(campaign.FairFight{})
	case word == "quest" || word == "thread":
		return s.try(solo.AddQuest(rest))
	case word == "clock":
		return s.try(solo.AddClock{Name: rest, Segments: usualSegments})
	case word == "person" && rest != "":
		return s.try(addPerson(rest))
	case rest == "" && slices.Contains(solo.Prompts(), solo.Prompt(word)):
		return s.try(solo.Draw{Prompt: solo.Prompt(word)})
	}
	s.tables.Call(words.OneLine(word + " " + rest))
	return nil
}
