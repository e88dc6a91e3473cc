package fightview

import (
	"strings"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/export/arms"
	"unbowed/rules/bestiary"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Summary is a fighter at a glance.
type Summary struct {
	Name, Subtitle string
	Likeness       view.Likeness
	Ink            widgets.Ink
	// Points is "21 of 24", and Share that as a fraction. One who is Out has neither.
	Points string
	Share  float64
	Armor  int
	Out    bool
	// A StandIn is an enemy as the players know it, whose Points are only a word.
	StandIn bool
	Marks   []Mark
	// Valor is held of MostValor, which is 0 for one who has none.
	Valor, MostValor int
}

// Mark is a condition, an injury or a state, in a word or two.
type Mark struct {
	Text string
	Ink  widgets.Ink
}

// Summarize describes whoever has a place in a fight, or outside one a member.
func Summarize(c *session.Campaign, encounter fight.Encounter, place fight.Place) Summary {
	p := summarize(c, encounter, place)
	switch {
	case p.Out || !place.Turned:
	case place.Hostile():
		p.Subtitle, p.Ink = "Against the party", widgets.Harm
	default:
		p.Subtitle, p.Ink = words.Capital(words.Joined(", ", words.When(place.Foe != 0, encounter.Foe(place.Foe).Noun()), "on the party's side")), widgets.Good
	}
	return p
}

func summarize(c *session.Campaign, encounter fight.Encounter, place fight.Place) Summary {
	if foe := encounter.Foe(place.Foe); foe.StandIn {
		return summarizeStandIn(foe, c.Member(foe.NPC))
	} else if place.Foe != 0 {
		return summarizeFoe(foe)
	}
	member := c.Member(place.Member)
	if member == nil {
		return Summary{Name: c.NameOf(place.Member), Subtitle: "Missing", Likeness: view.Arms(string(place.Member), ""), Ink: widgets.Dim, Out: true}
	}
	p := summarizeCharacter(member)
	switch {
	case p.Out:
	case place.Side == fight.Ally:
		p.Subtitle, p.Ink = "Ally · "+p.Subtitle, widgets.Good
	case place.Side == fight.Enemy:
		p.Subtitle, p.Ink = "Enemy · "+p.Subtitle, widgets.Harm
	}
	return p
}

// LikenessOf is the face of a kind of foe.
func LikenessOf(kind bestiary.Kind) view.Likeness { return view.Arms(arms.Foe, kind.Emblem) }

func summarizeFoe(foe fight.Foe) Summary {
	p := Summary{
		Name: words.OneLine(foe.Name), Subtitle: foe.DescribeHitDice(), Likeness: LikenessOf(foe.Kind), Ink: widgets.Harm, Armor: foe.Armor(),
		Points: words.Number(foe.Left) + " of " + words.Number(foe.HitPoints), Share: foe.Share(),
	}
	if foe.Hidden {
		p.Marks = []Mark{{"Hidden", widgets.Spirit}}
	}
	p.Marks = append(p.Marks, marksOf(foe.Conditions)...)
	if foe.Left > 0 {
		return p
	}
	p.Out, p.Ink, p.Marks, p.Subtitle = true, widgets.Dim, nil, "Down"
	if foe.Fled {
		p.Subtitle = "Fled"
	} else if foe.SlainBy != "" {
		p.Subtitle = "Slain by " + foe.SlainBy
	}
	return p
}

// summarizeStandIn is given the NPC whom it stands for, if there is one, for their face.
func summarizeStandIn(foe fight.Foe, npc *session.Character) Summary {
	health := words.Capital(string(foe.Health()))
	p := Summary{Name: words.OneLine(foe.Name), Likeness: LikenessOf(foe.Kind), Ink: widgets.Harm, Points: health, Share: foe.Share(), StandIn: true}
	if npc != nil {
		p.Likeness = view.LikenessOf(npc.Document, npc.Sheet)
	}
	if foe.Left == 0 {
		p.Out, p.Ink, p.Subtitle = true, widgets.Dim, health
	}
	return p
}

func summarizeCharacter(c *session.Character) Summary {
	s, described := c.Sheet, valor.Describe(c.Sheet)
	// Damage comes off the pools in order, so the first that has any left is the one that matters.
	pool := described.Body[0]
	pastFirst := pool.Current <= 0 && len(described.Body) > 1
	if pastFirst {
		pool = described.Body[len(described.Body)-1]
	}
	p := Summary{
		Name: c.PartyName(), Subtitle: s.Summary(), Likeness: view.LikenessOf(c.Document, s), Ink: widgets.Plain, Armor: s.ArmorClass.Total(),
		Points: pool.Count(" of "), Share: view.Share(pool),
	}
	if pastFirst {
		p.Points = pool.Title + " " + pool.Count("/")
	}
	if s.Character.Dead {
		p.Out, p.Ink, p.Subtitle = true, widgets.Dim, s.Condition()
		return p
	}
	if described.HasValor {
		p.Valor, p.MostValor = described.Valor.Current, max(1, described.Valor.Current, described.Valor.Max.Total())
	}
	if view.StateInk(s.Status, s.Character.InDanger) == widgets.Harm {
		p.Marks = []Mark{{s.Condition(), widgets.Harm}}
	}
	if len(s.Character.Agenda) > 0 {
		p.Marks = append(p.Marks, Mark{"To answer", widgets.Gold})
	}
	p.Marks = append(p.Marks, marksOf(s.Character.Conditions)...)
	for _, injury := range s.Injuries {
		p.Marks = append(p.Marks, Mark{injury.Name, widgets.Harm})
	}
	return p
}

func marksOf(conditions []kit.Condition) (marks []Mark) {
	for _, condition := range conditions {
		text := []string{words.Shorten(condition.Name, 20)}
		if condition.Lasts.Rounds > 0 {
			text = append(text, condition.Lasts.Describe())
		}
		marks = append(marks, Mark{strings.Join(text, " · "), view.InkOf(condition)})
	}
	return marks
}
