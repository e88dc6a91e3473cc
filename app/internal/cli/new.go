package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"unbowed/app/internal/disk"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

type newCommand struct {
	Output      string   `short:"o" required:"" placeholder:"FILE" help:"The file to write."`
	Force       bool     `help:"Replace an existing file, keeping a copy in the library's bin."`
	Name        string   `help:"The character's name."`
	Race        string   `help:"Such as human or construct."`
	Class       string   `help:"Such as paladin or jack-of-all-trades."`
	Level       number   `default:"1" help:"From 1 to 50."`
	SecondClass string   `help:"A split class."`
	SecondLevel *number  `placeholder:"1" help:"The level of the split class."`
	FormerRace  string   `help:"What an Undead was in life."`
	Construct   string   `help:"awakened or living."`
	Attributes  []string `placeholder:"KEY=SCORE" help:"Such as str=16,faith=15. Keys: str dex con int wis cha com faith."`
	PointBuy    bool     `help:"Buy the --attributes with the rule set's points. Any left out costs nothing."`
	Innate      string   `placeholder:"NAME" help:"The name of the innate power, in rules that give one."`
	Valor       string   `default:"reserve" help:"reserve, momentum, or none for an NPC."`
	Caster      string   `help:"With Momentum: mana (the default), threshold, wizard, conduit or none."`
	Slots       string   `placeholder:"4,2,1" help:"A wizard's or conduit's slots for each circle, from the first."`
	Hand        string   `help:"left, right or ambidextrous: picked, not rolled."`
	Roll        []string `sep:"none" placeholder:"STEP=FACES" help:"Physical dice for attributes, hp, empathy, hand, orientation, fortune or innate. Repeatable."`
	Kit         bool     `help:"Set out with the class's gear, coins, powers and skills."`
	Ready       bool     `help:"Ready to play: the kit, the levels' picks, gear that suits the level, and a trait, flaw and bond."`
	StrongMind  string   `help:"What the Strong Mind boon raises: resistance (the default) or empathy."`
	rulesFlags
}

const strongMind ruleset.TraitID = "strong-mind"

func (c newCommand) Run(e *env) error {
	rs, err := c.read()
	if err != nil {
		return err
	}
	draft, err := c.draft(rs)
	if err != nil {
		return err
	}
	faces, err := c.faces(rs)
	if err != nil {
		return err
	}
	if err := checkStepsOn(rs, draft, faces); err != nil {
		return err
	}
	if err := draft.RollRest(rs, faces, e.random()); err != nil {
		return err
	}
	if err := checkFit(rs, draft); err != nil {
		return err
	}
	made, err := e.command().Create(c.Output, rs, draft, c.Force)
	if errors.Is(err, disk.ErrExists) {
		return fmt.Errorf("%w; give --force to replace it", err)
	} else if err != nil {
		return err
	}
	return e.print(describe(made)...)
}

// matchInto reads a name if one was given.
func matchInto[S ~string](into *S, kind, typed string, known []S) (err error) {
	if typed != "" {
		*into, err = words.Match(kind, typed, known)
	}
	return err
}

func (c newCommand) draft(rs *ruleset.Ruleset) (creation.Draft, error) {
	d := creation.New()
	d.Name, d.Level, d.Outfitted, d.Ready = c.Name, int(c.Level), c.Kit || c.Ready, c.Ready
	d.InnateName = c.Innate
	if c.PointBuy {
		d.Method = ruleset.ByPoints
	}
	if c.PointBuy && !d.BuysScores(rs) {
		return d, errors.New("these rules have no point buy")
	}
	var option ruleset.OptionID
	err := cmp.Or(
		matchInto(&d.Race, "race", c.Race, rs.RaceIDs()),
		matchInto(&d.FormerRace, "former race", c.FormerRace, rs.FormerRaceIDs()),
		matchInto(&d.Construct, "kind of Construct", c.Construct, character.Constructs()),
		matchInto(&d.Class, "class", c.Class, rs.ClassIDs()),
		matchInto(&d.SecondClass, "class", c.SecondClass, rs.ClassIDs()),
		matchInto(&d.Valor, "kind of Valor", c.Valor, character.ValorSystems()),
		matchInto(&d.Caster, "kind of caster", c.Caster, character.Casters()),
		matchInto(&d.Hand, "handedness", c.Hand, character.Handedness()),
		matchInto(&option, "Strong Mind option", c.StrongMind, rs.Trait(strongMind).OptionIDs()),
		c.readScores(&d),
	)
	if err != nil {
		return d, err
	}
	d.Options[strongMind] = option
	d.Slots, err = words.ParseNumbers(c.Slots)
	if err != nil {
		return d, fmt.Errorf("for --slots, %w", err)
	}
	if d.Hand != "" {
		d.Pick(creation.Hand)
	}
	if d.SecondClass != "" {
		d.SecondLevel = int(*cmp.Or(c.SecondLevel, new(number(1))))
	} else if c.SecondLevel != nil {
		return d, errors.New("--second-level needs a --second-class")
	}
	// A flag that only one race can take names that race.
	for _, race := range rs.Races {
		if d.Race == "" && ((race.Risen && d.FormerRace != "") || (race.Built && d.Construct != "")) {
			d.Race = race.ID
		}
	}
	return d, d.Validate(rs)
}

func (c newCommand) readScores(d *creation.Draft) error {
	for _, pair := range c.Attributes {
		key, value, found := strings.Cut(pair, "=")
		if !found {
			return fmt.Errorf("--attributes takes pairs such as str=16, not %s", words.Quote(pair))
		}
		attribute, err := kit.ParseAttribute(key)
		if err != nil {
			return err
		}
		if _, twice := d.Scores[attribute]; twice {
			return fmt.Errorf("%s is given twice", attribute.Name())
		}
		d.Scores[attribute], err = words.ParseNumber(value)
		if err != nil {
			return fmt.Errorf("%s: %w", attribute.Name(), err)
		}
	}
	return nil
}

func (c newCommand) faces(rs *ruleset.Ruleset) (map[creation.Step][]int, error) {
	faces := make(map[creation.Step][]int)
	for _, pair := range c.Roll {
		key, value, found := strings.Cut(pair, "=")
		if !found {
			return nil, fmt.Errorf("--roll takes a step and its faces, such as hand=4,2, not %s", words.Quote(pair))
		}
		step, err := words.Match("step", key, creation.RolledSteps(rs))
		if err != nil {
			return nil, err
		}
		more, err := dice.ParseFaces(value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", step.Title(), err)
		}
		faces[step] = append(faces[step], more...)
	}
	if c.Hand != "" && faces[creation.Hand] != nil {
		return nil, errors.New("give --hand or --roll hand, not both")
	}
	return faces, nil
}

// checkFit refuses flags that this character would silently ignore.
func checkFit(rs *ruleset.Ruleset, d creation.Draft) error {
	switch race := rs.Race(d.Race); {
	case d.FormerRace != "" && !race.Risen:
		return errors.New("only an Undead has a --former-race")
	case d.InnateName != "" && !creation.Innate.On(rs):
		return errors.New("these rules give no --innate power")
	case d.Construct != "" && !race.Built:
		return errors.New("--construct is only for a Construct")
	case race.Built && d.Hand != "" && d.Hand != character.Ambidextrous:
		return errors.New("a Construct is always ambidextrous")
	case !valor.Of(d.Valor).Casts && (d.Caster != "" || d.Slots != nil):
		return errors.New("--caster and --slots need --valor momentum")
	case d.Slots != nil && !d.Caster.HasSlots():
		return errors.New("--slots needs --caster wizard or --caster conduit")
	}
	return nil
}
