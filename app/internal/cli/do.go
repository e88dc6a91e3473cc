package cli

import (
	"errors"
	"strings"

	"unbowed/app/internal/store"
	"unbowed/rules/journal"
	"unbowed/rules/record"
	"unbowed/rules/words"
)

type doCommand struct {
	File   string   `arg:"" help:"The character."`
	Action string   `arg:"" help:"One of the actions above."`
	Args   []string `arg:"" optional:"" name:"arg"`
	DryRun bool     `help:"Show what would happen, and leave the file as it is."`
	physicalDice
}

// errDryRun stops an update short of writing.
var errDryRun = errors.New("a dry run")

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
		before := doc.Record
		if lines, err = step(doc, script); err != nil {
			return err
		}
		if id := crossedCampaign(before, doc.Record); id != "" && e.Library.FindCampaign(id) != "" {
			return errors.New("that step also changed a campaign, so undo or redo it in the window, which crosses it for everyone")
		}
		doc.FollowRules()
		lines = append(lines, describeQuestion(*doc)...)
		if err := script.Finish(); err != nil || !c.DryRun {
			return err
		}
		return errDryRun
	})
	if errors.Is(err, errDryRun) {
		lines = append(lines, "Nothing was saved.")
	} else if err != nil {
		return err
	}
	return e.print(lines...)
}

// crossedCampaign gives the campaign of a step that was just undone or redone, if it has one.
func crossedCampaign(before, after record.Record) string {
	for _, stacks := range [][2][]record.Step{{before.Undo, after.Redo}, {before.Redo, after.Undo}} {
		if from, to := stacks[0], stacks[1]; len(from) > 0 && len(to) > 0 && from[len(from)-1].ID == to[len(to)-1].ID {
			return to[len(to)-1].Campaign
		}
	}
	return ""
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
