package ruleset

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/words"
)

// ParseEffects reads a list such as "attack:1, str:raise 18, listen:10%, resist:fire, saves:advantage@against fear".
// A name that is no number on the sheet must be one of the skills given.
func (rs *Ruleset) ParseEffects(typed string, skills []string) (effects []kit.Effect, _ error) {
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
	return effects, kit.ValidateEffects(effects)
}

func (rs *Ruleset) parseEffect(typed string, skills []string) (kit.Effect, error) {
	typed, when, _ := strings.Cut(typed, "@")
	name, change, found := strings.Cut(typed, ":")
	if !found {
		return kit.Effect{}, fmt.Errorf("an effect is such as attack:1 or checks:disadvantage, not %s", words.Quote(typed))
	}
	effect, err := rs.effectOn(name, skills)
	if err != nil {
		return effect, err
	}
	effect.When, change = strings.TrimSpace(when), strings.ToLower(strings.TrimSpace(change))
	switch {
	case effect.On.IsDefence():
		effect.Kind = change
	case slices.Contains(kit.Edges(), kit.Edge(change)):
		effect.Edge = kit.Edge(change)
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

func (rs *Ruleset) effectOn(name string, skills []string) (kit.Effect, error) {
	slug := words.Slug(name)
	for _, stat := range rs.Affectable() {
		if slug == string(stat) || slug == words.Slug(rs.StatName(stat)) || slug+"-save" == string(stat) {
			return kit.Effect{On: stat}, nil
		}
	}
	if skill, err := words.Match("skill", name, skills); err == nil && slug != "" {
		return kit.Effect{On: kit.Skills, Skill: skill}, nil
	}
	_, err := words.Match("number or skill called", name, rs.Affectable())
	return kit.Effect{}, err
}
