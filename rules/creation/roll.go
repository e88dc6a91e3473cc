package creation

import (
	"fmt"
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Roll gives a step the typed faces and then dice from the source, for as long
// as it has any. A step that was done starts over. On an error the draft is unchanged.
func (d *Draft) Roll(rs *ruleset.Ruleset, step Step, faces []int, then dice.Source) error {
	next := d.Clone()
	if Preview(rs, next).Steps[step].Needs == 0 {
		next.Clear(step)
	}
	return d.rollOn(rs, next, step, faces, then)
}

// rollOn continues a step of next, which takes the draft's place if all is well.
func (d *Draft) rollOn(rs *ruleset.Ruleset, next Draft, step Step, faces []int, then dice.Source) error {
	script := dice.Scripted(faces, then)
	b, err := work(rs, next, step, script)
	if err != nil {
		return err
	}
	if err := script.Finish(); err != nil {
		return err
	}
	next.Dice[step] = b.Steps[step].Dice
	*d = next
	return nil
}

// RollRest leaves all that is still open to the dice. Faces are physical dice
// for particular steps. On an error the draft is unchanged.
func (d *Draft) RollRest(rs *ruleset.Ruleset, faces map[Step][]int, source dice.Source) error {
	if err := d.Validate(rs); err != nil {
		return err
	}
	next := d.Clone()
	if err := next.rollRest(rs, faces, source); err != nil {
		return err
	}
	*d = next
	return nil
}

func (d *Draft) rollRest(rs *ruleset.Ruleset, faces map[Step][]int, source dice.Source) error {
	needsFlesh := d.Picked[Hand] || d.Picked[Orientation] || len(faces[HitPoints])+len(faces[Hand])+len(faces[Orientation]) > 0
	if err := d.rollChoices(rs, needsFlesh, source); err != nil {
		return err
	}
	for _, step := range RolledSteps(rs) {
		next := d.Clone()
		if progress := Preview(rs, next).Steps[step]; !progress.Done() && progress.Needs == 0 {
			next.Clear(step)
		}
		if err := d.rollOn(rs, next, step, faces[step], source); err != nil {
			return fmt.Errorf("%s: %w", step.Title(), err)
		}
	}
	if d.Ready {
		return d.MakeReady(rs, source)
	}
	return nil
}

func (d *Draft) rollChoices(rs *ruleset.Ruleset, needsFlesh bool, source dice.Source) (err error) {
	if words.OneLine(d.Name) == "" {
		if d.Name, err = RollName(rs, source); err != nil {
			return err
		}
	}
	// A race that is left to the dice must suit the hands and dice already given.
	races := slices.DeleteFunc(rs.RaceIDs(), func(id ruleset.RaceID) bool { return needsFlesh && rs.Race(id).Built })
	if err := rollIfBlank(&d.Race, races, source); err != nil {
		return err
	}
	if race := rs.Race(d.Race); race.Risen {
		err = rollIfBlank(&d.FormerRace, rs.FormerRaceIDs(), source)
	} else if race.Built {
		err = rollIfBlank(&d.Construct, character.Constructs(), source)
	}
	if err != nil {
		return err
	}
	classes := slices.DeleteFunc(rs.ClassIDs(), func(id ruleset.ClassID) bool { return id == d.SecondClass })
	return rollIfBlank(&d.Class, classes, source)
}

// RollName makes up a name.
func RollName(rs *ruleset.Ruleset, source dice.Source) (string, error) {
	var given, family string
	if err := rollIfBlank(&given, rs.Names.Given, source); err != nil {
		return "", err
	}
	err := rollIfBlank(&family, rs.Names.Family, source)
	return given + " " + family, err
}

func rollIfBlank[S ~string](choice *S, from []S, source dice.Source) error {
	if *choice != "" {
		return nil
	}
	face, err := source.Roll(len(from))
	if err == nil {
		*choice = from[face-1]
	}
	return err
}
