package cli

import (
	"unbowed/rules/character"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
)

// momentumView is the part of show's JSON that is all null without Momentum Valor.
type momentumView struct {
	Health     *poolView             `json:"health"`
	AP         *int                  `json:"ap"`
	Caster     *character.Caster     `json:"caster"`
	Slots      []poolView            `json:"slots"`
	Threshold  *thresholdView        `json:"threshold"`
	Resources  []resourceView        `json:"resources"`
	Scene      *ruleset.Scene        `json:"scene"`
	Round      *int                  `json:"round"`
	EachRound  *int                  `json:"ap_each_round"`
	Advantage  *bool                 `json:"advantage"`
	Guard      *bool                 `json:"guard"`
	DeathSaves *character.DeathSaves `json:"death_saves"`
}

type thresholdView struct {
	Current int `json:"current"`
	Rested  int `json:"rested"`
}

type resourceView struct {
	Name string `json:"name"`
	poolView
}

func viewMomentum(c character.Character) momentumView {
	if !valor.Of(c.Valor.System).Casts {
		return momentumView{}
	}
	m := c.Momentum
	v := momentumView{
		Caster: &m.Caster, Resources: []resourceView{}, Scene: orNull(m.Scene), Round: orNull(m.Round),
		EachRound: &m.EachRound, Advantage: &m.Advantage, Guard: &m.Guard,
		Health:     when(c.HasHealth(), viewStore(m.Health)),
		AP:         when(m.Scene == ruleset.Combat || m.ActionPoints > 0, m.ActionPoints),
		Threshold:  when(m.Caster == character.Threshold, thresholdView{m.Threshold + m.Strain, m.Threshold}),
		DeathSaves: when(c.HasHealth() && m.Health.Now == 0, m.DeathSaves),
	}
	if m.Caster.HasSlots() {
		v.Slots = []poolView{}
		for _, slots := range m.Slots {
			v.Slots = append(v.Slots, viewStore(slots))
		}
	}
	for _, resource := range m.Resources {
		v.Resources = append(v.Resources, resourceView{resource.Name, viewStore(resource.Store)})
	}
	return v
}
