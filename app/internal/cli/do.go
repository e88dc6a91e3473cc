package cli

import (
	"cmp"
	"slices"
	"strings"

	"unbowed/app/internal/session"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

type doCommand struct {
	File   string   `arg:"" help:"The character, or a campaign of the library."`
	Action string   `arg:"" help:"One of the actions above."`
	Args   []string `arg:"" optional:"" name:"arg"`
	DryRun bool     `help:"Show what would happen, and leave the file as it is."`
	physicalDice
}

// Help lists the actions under the command's usage.
func (doCommand) Help() string {
	var lines []string
	for _, v := range verbs {
		lines = append(lines, "    "+v.usage)
	}
	return "Actions:\n\n" + strings.Join(lines, "\n")
}

func (c doCommand) Run(e *env) error {
	v, rest, err := findVerb(c.Action, c.Args)
	if err != nil {
		return err
	}
	lines, err := e.change(c.File, func() ([]string, error) { return c.attempt(e, v, rest) })
	if err != nil {
		return err
	}
	return e.print(lines...)
}

// attempt takes the action from the start, and says what happened.
func (c doCommand) attempt(e *env, v verb, rest []string) ([]string, error) {
	script, err := c.script(e.random())
	if err != nil {
		return nil, err
	}
	command := session.NewCommand(e.Library, script)
	story, err := command.Playable(c.File)
	if err != nil {
		return nil, err
	}
	take, err := v.prepare(e.Library, story, rest)
	if err != nil {
		return nil, err
	}
	var lines []string
	written, err := command.Take(story, func() (err error) {
		lines, err = take()
		return err
	})
	if err := cmp.Or(err, script.Finish()); err != nil {
		return nil, err
	}
	lines = slices.Concat(lines, describeStep(written), describeKept(written), describeWaiting(story))
	if c.DryRun {
		e.collectNotices(command)
		return append(lines, "Nothing was saved."), nil
	}
	return lines, e.commit(command)
}

// findVerb also takes an action typed as two words: "level up".
func findVerb(typed string, args []string) (verb, []string, error) {
	byName := make(map[string]verb)
	var names []string
	for _, v := range verbs {
		name, _, _ := strings.Cut(v.usage, " ")
		byName[name], names = v, append(names, name)
	}
	// "use power fizzle" names a bane, and no power.
	namesTrait := rulesfile.Standard().Trait(ruleset.TraitID(words.Slug(strings.Join(args, " ")))).ID != ""
	if len(args) > 0 && words.Slug(args[0]) != "" && !namesTrait {
		if v, ok := byName[words.Slug(typed+" "+args[0])]; ok {
			return v, args[1:], nil
		}
	}
	name, err := words.Match("action", typed, names)
	return byName[name], args, err
}

// describeStep leaves out notes, which the player has just typed, but for those that a step of a tale wrote.
func describeStep(written []session.Line) (lines []string) {
	for _, line := range written {
		switch {
		case line.Tone != journal.Note:
			lines = append(lines, sentences(line))
		case line.Of == nil && line.Kind == journal.NoteKind && len(written) > 1:
			lines = append(lines, line.Detail)
		}
	}
	return lines
}

// describeKept tells of writing that a step would have lost, and that is now in the journal.
func describeKept(written []session.Line) (lines []string) {
	for _, line := range written {
		if line.Kind != journal.KeptKind {
			continue
		}
		told := line.Headline() + ", in the journal"
		if line.Detail != "" && (line.Of == nil || !line.Of.Record.Hides(line.Entry)) {
			told += ": " + words.Quote(line.Detail)
		}
		lines = append(lines, told+".")
	}
	return lines
}
