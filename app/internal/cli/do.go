package cli

import (
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/journal"
	"unbowed/rules/words"
)

type doCommand struct {
	File   string   `arg:"" help:"The character."`
	Action string   `arg:"" help:"One of the actions above."`
	Args   []string `arg:"" optional:"" name:"arg"`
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
	script, err := c.script(e.random)
	if err != nil {
		return err
	}
	var lines []string
	err = e.Library.Update(c.File, func(doc *store.Document) error {
		args := &arguments{rs: doc.Rules, c: doc.Record.State, rest: rest, usage: v.usage}
		step := v.read(args)
		if err := args.finish(); err != nil {
			return err
		}
		if lines, err = step(doc, script); err != nil {
			return err
		}
		lines = append(lines, describeQuestion(*doc)...)
		return script.Finish()
	})
	if err != nil {
		return err
	}
	return e.print(lines...)
}

// findVerb also takes an action typed as two words: "level up".
func findVerb(typed string, args []string) (verb, []string, error) {
	byName := make(map[string]verb)
	var names []string
	for _, v := range verbs {
		name, _, _ := strings.Cut(v.usage, " ")
		byName[name], names = v, append(names, name)
	}
	if len(args) > 0 && words.Slug(args[0]) != "" {
		if v, ok := byName[words.Slug(typed+" "+args[0])]; ok {
			return v, args[1:], nil
		}
	}
	name, err := words.Match("action", typed, names)
	return byName[name], args, err
}

func describeEntries(entries []journal.Entry) []string {
	var lines []string
	for _, entry := range entries {
		lines = append(lines, strings.TrimSuffix(entry.Title+". "+entry.Detail, ". ")+".")
	}
	return lines
}
