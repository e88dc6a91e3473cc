package fight

import (
	"strings"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/export/arms"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/valor"
	"unbowed/rules/words"
	"unbowed/widgets"
)

// Portrayal is a fighter at a glance.
type Portrayal struct {
	Name, Billing string
	Likeness      view.Likeness
	Ink           widgets.Ink
	// Points is "21 of 24", and Share that as a fraction. One who is Out has neither.
	Points string
	Share  float64
	Armor  int
	Out    bool
	Marks  []Mark
	// Valor is held of MostValor, which is 0 for one who has none.
	Valor, MostValor int
}

// Mark is a condition, an injury or a state, in a word or two.
type Mark struct {
	Text string
	Ink  widgets.Ink
}

// Portray describes whoever has a place in a fight, or outside one a member.
func Portray(c *session.Campaign, fight campaign.Encounter, place campaign.Place) Portrayal {
	if place.Foe != 0 {
		return portrayFoe(fight.Foe(place.Foe))
	}
	member := c.Member(place.Member)
	if member == nil {
		return Portrayal{Name: c.NameOf(place.Member), Billing: "Missing", Likeness: view.Arms(string(place.Member), ""), Ink: widgets.Dim, Out: true}
	}
	p := portrayCharacter(member)
	switch {
	case p.Out:
	case place.Side == campaign.Ally:
		p.Billing, p.Ink = "Ally · "+p.Billing, widgets.Good
	case place.Side == campaign.Enemy:
		p.Billing, p.Ink = "Enemy · "+p.Billing, widgets.Harm
	}
	return p
}

// LikenessOf is the face of a kind of foe.
func LikenessOf(kind campaign.Kind) view.Likeness { return view.Arms(arms.Foe, kind.Emblem) }

func portrayFoe(foe campaign.Foe) Portrayal {
	p := Portrayal{
		Name: words.OneLine(foe.Name), Billing: foe.DescribeHitDice(), Likeness: LikenessOf(foe.Kind), Ink: widgets.Harm, Armor: foe.Armor(),
		Points: words.Number(foe.Left) + " of " + words.Number(foe.HitPoints), Share: float64(foe.Left) / float64(foe.HitPoints),
	}
	if foe.Hidden {
		p.Marks = []Mark{{"Hidden", widgets.Spirit}}
	}
	p.Marks = append(p.Marks, marksOf(foe.Conditions)...)
	if foe.Left > 0 {
		return p
	}
	p.Out, p.Ink, p.Marks, p.Billing = true, widgets.Dim, nil, "Down"
	if foe.Fled {
		p.Billing = "Fled"
	} else if foe.SlainBy != "" {
		p.Billing = "Slain by " + foe.SlainBy
	}
	return p
}

func portrayCharacter(c *session.Character) Portrayal {
	s, described := c.Sheet, valor.Describe(c.Sheet)
	// Damage comes off the pools in order, so the first that has any left is the one that matters.
	pool := described.Body[0]
	if last := described.Body[len(described.Body)-1]; pool.Current <= 0 {
		pool = last
	}
	p := Portrayal{
		Name: s.Name(), Billing: s.Summary(), Likeness: view.LikenessOf(c.Document, s), Ink: widgets.Plain, Armor: s.ArmorClass.Total(),
		Points: pool.Count(" of "), Share: view.Share(pool),
	}
	if pool.Name != described.Body[0].Name {
		p.Points = pool.Title + " " + pool.Count("/")
	}
	if s.Character.Dead {
		p.Out, p.Ink, p.Billing = true, widgets.Dim, s.Condition()
		return p
	}
	if described.HasValor {
		p.Valor, p.MostValor = described.Valor.Current, max(1, described.Valor.Current, described.Valor.Max.Total())
	}
	if state := s.Condition(); view.ConditionInk(s.Status, state) == widgets.Harm {
		p.Marks = []Mark{{state, widgets.Harm}}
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

func marksOf(conditions []character.Condition) (marks []Mark) {
	for _, condition := range conditions {
		text := []string{words.Shorten(condition.Name, 20)}
		if condition.Lasts.Rounds > 0 {
			text = append(text, condition.Lasts.Describe())
		}
		marks = append(marks, Mark{strings.Join(text, " · "), view.InkOf(condition)})
	}
	return marks
}
