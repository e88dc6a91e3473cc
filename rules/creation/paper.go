package creation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// Paper is a character that already exists, as its sheet shows it: every number
// is the total after banes, boons and injuries, and no past roll is needed.
type Paper struct {
	// Draft gives the name, race, classes, scores, hand, orientation, traits and kind of Valor.
	Draft Draft
	// Body is ignored for a Construct's maximum, and Spirit for one without a soul.
	Body, Spirit, Health character.Store
	Empathy, Resistance  int
	Valor                int
	// Survivals is how far the survival die has stepped down.
	Survivals int
	Injuries  []character.Injury
	Eyepatch  bool
}

// Copy makes the character, with a journal of where it came from.
func (p Paper) Copy(rs *ruleset.Ruleset) (character.Character, []journal.Entry, error) {
	c, err := p.blank(rs)
	if err != nil {
		return c, nil, err
	}
	// What traits and injuries already took is handed back, so that a cure restores it.
	s := sheet.Derive(rs, c)
	for attribute, score := range p.Draft.Scores {
		c.Attributes[attribute] = min(max(score-s.Modifier(attribute).Total()-rs.Race(c.Race).Modifiers[attribute], kit.MinScore), kit.MaxScore)
	}
	c.Empathy, c.EmpathyFaith = max(0, p.Empathy-s.Modifier(kit.Empathy).Total()), 0
	if !c.IsConstruct() {
		c.Copied.HitPoints = p.Body.Most - s.Modifier(kit.MaxHitPoints).Total()
	}
	if c.HasSoul() {
		c.Copied.SpiritPoints, c.SpiritPoints = p.Spirit.Most-s.Modifier(kit.MaxSpiritPoints).Total(), p.Spirit.Now
	}
	if extra := p.Resistance - sheet.Derive(rs, c).Resistance.Total(); extra > 0 {
		c.Adjustments = []character.Adjustment{{On: kit.Resistance, Amount: extra, Label: "Copied from paper"}}
	}
	s = sheet.Derive(rs, c)
	if err := cmp.Or(p.agrees(s), c.Validate(rs)); err != nil {
		return c, nil, err
	}
	return c, []journal.Entry{journal.New(journal.GrowthKind, journal.Valor, "Copied from paper", journal.Remark(s.Summary()))}, nil
}

// blank is the character with its choices and marks, before its totals.
func (p Paper) blank(rs *ruleset.Ruleset) (character.Character, error) {
	d := p.Draft.Clone()
	for step, given := range map[Step]bool{Hand: d.Hand != "", Orientation: d.Orientation != "", Fortune: true, Empathy: true} {
		if d.Skip(step); given {
			d.Pick(step)
		}
	}
	// A sheet can show what no step gave, such as a boon that the GM granted.
	everyStep := *rs
	everyStep.Steps = rulesfile.Standard().Steps
	build := Preview(&everyStep, d)
	for _, step := range Steps()[:Kit.Index()] {
		if step == Attributes && len(d.Scores) < len(kit.Attributes()) {
			return character.Character{}, errors.New("type all eight attributes")
		}
		if progress := build.Steps[step]; !progress.Done() && progress.Needs == 0 {
			return character.Character{}, errors.New(progress.Missing)
		}
	}
	c := build.Sheet.Character.Clone()
	for i := range c.Levels {
		c.Levels[i].HitPoints, c.Levels[i].Bonus = 0, 0
		if c.HasSoul() {
			c.Levels[i].SpiritPoints = 0
		}
	}
	c.HitPoints, c.Injuries = p.Body.Now, slices.Clone(p.Injuries)
	for _, injury := range c.Injuries {
		if err := checkInjury(rs.Maiming(injury.ID), injury, c.Suffered(injury.ID)); err != nil {
			return c, err
		}
		c.Eyepatch = c.Eyepatch || (p.Eyepatch && rs.Maiming(injury.ID).Patched.Name != "")
	}
	if c.Valor.System != character.NoValor {
		c.Valor.Points, c.Valor.Survivals = p.Valor, p.Survivals
	}
	if c.HasHealth() {
		c.Momentum.Health = p.Health
	}
	return c, character.CheckRange("the survivals at this level", c.Valor.Survivals, 0, character.MaxAmount)
}

// checkInjury refuses one that the table could not have given, or a cure could not undo.
func checkInjury(row ruleset.Maiming, injury character.Injury, times int) error {
	from, most := []kit.Stat{""}, 0
	if len(row.Choose) > 0 {
		from, most = row.Choose, 1
	} else if !row.Drain.IsZero() {
		from, most = []kit.Stat{kit.MaxHitPoints}, row.Drain.Max()
	}
	switch {
	case !row.Injures():
		return fmt.Errorf("%s is no injury", cmp.Or(row.Name, words.Quote(string(injury.ID))))
	case row.Limit > 0 && times > row.Limit:
		return fmt.Errorf("%s is listed more often than it can happen", row.Name)
	case !slices.Contains(from, injury.From):
		return fmt.Errorf("say what %s took: %s", row.Name, row.Brief)
	}
	return character.CheckRange("the points lost to "+row.Name, injury.Amount, 0, most)
}

// agrees refuses numbers that the rules could not have put on the paper.
func (p Paper) agrees(s sheet.Sheet) error {
	c, check := s.Character, character.CheckRange
	var problems []error
	if !c.IsConstruct() {
		problems = append(problems, check("maximum "+s.Body.Name(), p.Body.Most, 1, character.MaxAmount))
	}
	problems = append(problems, check(s.Body.Name(), p.Body.Now, s.LethalAt()+1, s.Body.Max.Total()))
	if c.HasHealth() {
		problems = append(problems, check("maximum Health", p.Health.Most, 1, character.MaxAmount), check("Health", p.Health.Now, 0, p.Health.Most))
	}
	if c.HasSoul() {
		problems = append(problems,
			check("maximum spirit points", p.Spirit.Most, 1, character.MaxAmount), check("spirit points", p.Spirit.Now, 0, p.Spirit.Most))
	}
	problems = append(problems, check("Valor", c.Valor.Points, 0, s.MostValor()),
		check("empathy", p.Empathy, max(0, s.Modifier(kit.Empathy).Total()), character.MaxAmount))
	if p.Resistance != 0 {
		problems = append(problems, check("empathic resistance", p.Resistance, s.Resistance.Total(), character.MaxAmount))
	}
	for _, attribute := range kit.Attributes() {
		score, typed := s.Score(attribute), p.Draft.Scores[attribute]
		if score != typed && s.Rules.Race(c.Race).Modifiers[attribute] != 0 {
			problems = append(problems, fmt.Errorf("with that race, the nearest that %s can be is %d", attribute.Name(), score))
		} else if score != typed {
			problems = append(problems, fmt.Errorf("with those banes and injuries, %s can be %d at most", attribute.Name(), score))
		}
	}
	return cmp.Or(problems...)
}
