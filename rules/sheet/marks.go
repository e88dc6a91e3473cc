package sheet

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Injury is a standing injury as it now affects the character. Both lost eyes
// make one Injury.
type Injury struct {
	ID ruleset.MaimingID
	// Index is its place among the character's injuries.
	Index      int
	Name, Text string
	Cures      []ruleset.Cure
	// Patchable marks an injury that an eyepatch is made for.
	Patchable bool
	Effects   []kit.Effect

	noSight bool
}

// CuredBy is "Cured by Wish or Regeneration."
func (i Injury) CuredBy() string { return "Cured by " + i.Remedies() + "." }

// Remedies is "Wish or Regeneration".
func (i Injury) Remedies() string {
	var names []string
	for _, cure := range i.Cures {
		if cure != ruleset.EmpoweredRegeneration || !slices.Contains(i.Cures, ruleset.Regeneration) {
			names = append(names, cure.Name())
		}
	}
	return words.List(names, "or")
}

func injuries(rs *ruleset.Ruleset, c character.Character) []Injury {
	var all []Injury
	for index, held := range c.Injuries {
		row := rs.Maiming(held.ID)
		if row.Limit > 0 && slices.ContainsFunc(all, func(have Injury) bool { return have.ID == held.ID }) {
			continue
		}
		form := formOf(row, held, c)
		all = append(all, Injury{
			ID: row.ID, Index: index, Name: form.Name, Text: form.Text, Cures: row.Cures,
			Patchable: row.Patched.Name != "", Effects: form.Effects, noSight: form.NoSight,
		})
	}
	return all
}

func formOf(row ruleset.Maiming, held character.Injury, c character.Character) ruleset.Form {
	form := ruleset.Form{Name: row.Name, Text: row.Text, Effects: row.Effects}
	lost, effects := held.From.Name(), words.When(len(row.Effects) > 0, kit.DescribeEffects(row.Effects)+".")
	if held.From == kit.MaxHitPoints && c.IsConstruct() {
		lost = "Maximum structural points"
	}
	switch {
	case row.AtLimit.Name != "" && c.Suffered(row.ID) >= row.Limit:
		return row.AtLimit
	case row.Patched.Name != "" && c.Eyepatch:
		return row.Patched
	case held.From != "" && held.Amount == 0:
		form.Text = words.Joined(" ", lost+" could go no lower.", effects)
	case held.From != "":
		form.Text = words.Joined(" ", fmt.Sprintf("%s −%d.", lost, held.Amount), effects)
		form.Effects = append(slices.Clip(form.Effects), kit.Effect{On: held.From, Add: -held.Amount})
	case len(row.Choose) > 0:
		form.Text = "The loss is still to be chosen."
	}
	return form
}

// Trait is a bane or boon as the character has it.
type Trait struct {
	ruleset.Trait
	Used bool
}

// Usable reports a trait that the player sets off.
func (t Trait) Usable() bool { return t.Daily || t.FailsOn != ruleset.Range{} }

func (s Sheet) traits(rs *ruleset.Ruleset) []Trait {
	var all []Trait
	for _, held := range s.Character.Traits {
		trait := rs.Trait(held.ID).Taken(held.Option)
		if count := len(trait.Mean.Of); count > 0 {
			sum := 0
			for _, attribute := range trait.Mean.Of {
				sum += s.Score(attribute)
			}
			trait.Text += fmt.Sprintf(" Your %s is %d.", trait.Mean.Name, (sum+count-1)/count)
		}
		all = append(all, Trait{trait, held.Used})
	}
	return all
}
