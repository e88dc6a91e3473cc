package cli

import (
	"errors"
	"fmt"
	"slices"

	"unbowed/app/internal/session"
	"unbowed/rules/campaign"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

type taleCommand struct {
	File string `arg:"" help:"The hero."`
}

func (c taleCommand) Run(e *env) error {
	lines, err := e.change(c.File, func() ([]string, error) {
		command := e.command()
		tale, err := command.NewTale(c.File)
		if err != nil {
			return nil, err
		}
		written, err := command.Take(tale, tale.BeginTale)
		if err != nil {
			return nil, err
		}
		lines := slices.Concat(describeStep(written), describeWaiting(tale), []string{tale.Origin.Path})
		return lines, e.commit(command)
	})
	if err != nil {
		return err
	}
	return e.print(lines...)
}

func takeMove(a *arguments, story session.Story) verbRun {
	n := a.number()
	return func() ([]string, error) {
		tale, is := story.(*session.Campaign)
		if !is {
			return nil, errors.New("a move is made in the adventure's file, which the tale command begins")
		}
		tale.ReadTables()
		return nil, tale.TakeMove(n)
	}
}

func describeOffers(tale *session.Campaign) (lines []string) {
	for i, offer := range tale.Offers() {
		lines = append(lines, fmt.Sprintf("Move %d: %s.", i+1, words.Joined(". ", offer.Name, offer.Note, offer.Chances())))
	}
	return lines
}

type taleView struct {
	Day    int         `json:"day"`
	Where  solo.Where  `json:"where"`
	Place  string      `json:"place"`
	Moves  []moveView  `json:"moves"`
	Quests []questView `json:"quests"`
}

type moveView struct {
	Name string `json:"name"`
	Note string `json:"note"`
	// Clean and AtCost are nil for a move with no roll.
	Clean  *float64 `json:"clean"`
	AtCost *float64 `json:"at_cost"`
}

type questView struct {
	Name   string          `json:"name"`
	Marks  int             `json:"marks"`
	Length int             `json:"length"`
	State  solo.QuestState `json:"state"`
	Danger int             `json:"danger"`
}

func viewTale(g *session.Campaign) taleView {
	state := g.State()
	tale := state.Solo.Tale
	view := taleView{Day: state.Days + 1, Where: tale.Where(), Place: tale.Place(), Moves: []moveView{}, Quests: []questView{}}
	if state.Encounter.Running() {
		view.Where = "fight"
	}
	for _, offer := range g.Offers() {
		move := moveView{Name: offer.Name, Note: offer.Note}
		if offer.Rolls {
			move.Clean, move.AtCost = &offer.Clean, &offer.AtCost
		}
		view.Moves = append(view.Moves, move)
	}
	for _, quest := range tale.Quests {
		view.Quests = append(view.Quests, questView{quest.Name, quest.Marks, quest.Length, quest.State, quest.Danger.Filled})
	}
	return view
}

func showTale(e *env, g *session.Campaign, asJSON bool) error {
	if asJSON {
		return printJSON(e, viewTale(g))
	}
	state := g.State()
	tale := state.Solo.Tale
	lines := []string{g.Name(), words.Joined(", ", fmt.Sprintf("Day %d", state.Days+1), tale.Place()) + "."}
	for _, member := range g.Members() {
		s, supplies := member.Sheet, campaign.SuppliesOf(member.Rules, member.Record.State)
		lines = append(lines, fmt.Sprintf("%s: %d of %d %s, %d Valor, %s, %s.", member.Name(), s.Body.Current, s.Body.Max.Total(), s.Body.Name(),
			s.Character.Valor.Points, words.Count(supplies.Rations, "ration"), words.Count(supplies.Torches, "light")))
	}
	if quest, has := tale.Quest(); has {
		lines = append(lines, fmt.Sprintf("Quest, %s: %s. %d of %d marks.", quest.State, quest.Name, quest.Marks, quest.Length),
			fmt.Sprintf("Danger: %s. %d of %d.", quest.Danger.Name, quest.Danger.Filled, quest.Danger.Segments))
	}
	for _, foe := range state.Encounter.Foes {
		lines = append(lines, fmt.Sprintf("%s: %s.", foe.ShortName(), foe.Health()))
	}
	return e.print(append(lines, describeWaiting(g)...)...)
}
