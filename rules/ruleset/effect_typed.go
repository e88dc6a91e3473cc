package ruleset

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"unbowed/rules/words"
)

// ParseEffects reads a list such as "attack:1, str:raise 18, listen:10%, saves:advantage@against fear".
// A name that is no number on the sheet must be one of the skills given.
func (rs *Ruleset) ParseEffects(typed string, skills []string) (effects []Effect, _ error) {
	for one := range strings.SplitSeq(typed, ",") {
		if strings.TrimSpace(one) == "" {
			continue
		}
		effect, err := rs.parseEffect(one, skills)
		if err != nil {
			return nil, err
		}
		effects = append(effects, effect)
	}
	return effects, validateHeldEffects(effects)
}

func (rs *Ruleset) parseEffect(typed string, skills []string) (Effect, error) {
	typed, when, _ := strings.Cut(typed, "@")
	name, change, found := strings.Cut(typed, ":")
	if !found {
		return Effect{}, fmt.Errorf("an effect is such as attack:1 or checks:disadvantage, not %s", words.Quote(typed))
	}
	effect, err := rs.effectOn(name, skills)
	if err != nil {
		return effect, err
	}
	effect.When, change = strings.TrimSpace(when), strings.ToLower(strings.TrimSpace(change))
	switch {
	case slices.Contains(Edges(), Edge(change)):
		effect.Edge = Edge(change)
	case strings.HasPrefix(change, "cap"):
		effect.Cap, err = words.ParseNumber(strings.TrimPrefix(change, "cap"))
	case strings.HasPrefix(change, "raise"):
		effect.RaiseTo, err = words.ParseNumber(strings.TrimPrefix(change, "raise"))
	case strings.HasSuffix(change, "%"):
		effect.Percent, err = words.ParseNumber(strings.TrimSuffix(change, "%"))
	default:
		effect.Add, err = words.ParseNumber(change)
	}
	return effect, err
}

func (rs *Ruleset) effectOn(name string, skills []string) (Effect, error) {
	slug := words.Slug(name)
	for _, stat := range rs.Affectable() {
		if slug == string(stat) || slug == words.Slug(rs.StatName(stat)) || slug+"-save" == string(stat) {
			return Effect{On: stat}, nil
		}
	}
	if skill, err := words.Match("skill", name, skills); err == nil && slug != "" {
		return Effect{On: Skills, Skill: skill}, nil
	}
	_, err := words.Match("number or skill called", name, rs.Affectable())
	return Effect{}, err
}

// TypeEffects writes effects as ParseEffects reads them. One that does several things becomes several.
func TypeEffects(effects []Effect) string {
	var all []string
	for _, e := range effects {
		changes := []string{
			when(e.Add != 0, strconv.Itoa(e.Add)), when(e.Percent != 0, strconv.Itoa(e.Percent)+"%"),
			when(e.RaiseTo > 0, fmt.Sprint("raise ", e.RaiseTo)), when(e.Cap > 0, fmt.Sprint("cap ", e.Cap)), string(e.Edge),
		}
		for _, change := range changes {
			if change != "" {
				all = append(all, joined("@", cmp.Or(e.Skill, string(e.On))+":"+change, e.When))
			}
		}
	}
	return strings.Join(all, ", ")
}
