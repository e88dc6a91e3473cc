package cli

import (
	"fmt"
	"slices"
	"strings"

	"unbowed/app/internal/exchange"
	"unbowed/app/internal/format"
	"unbowed/rules/words"
)

type importCommand struct {
	File     string `arg:"" help:"A sheet that Unbowed printed, filled in or not, or a character file."`
	Output   string `short:"o" placeholder:"FILE" help:"The file to write, or a folder for several. The library by default."`
	Update   bool   `xor:"clash" help:"Update a character that is already there, as one undo step."`
	KeepBoth bool   `xor:"clash" help:"Add a character that is already there as a second one."`
	Merge    string `xor:"clash" placeholder:"ours|theirs|both" help:"Merge with a character that is already there, and say what wins where both changed."`
}

// Run refuses first and updates next, so that either leaves every file unchanged if it fails.
func (c importCommand) Run(e *env) error {
	if !slices.Contains([]exchange.Choice{"", exchange.KeepOurs, exchange.TakeTheirs, exchange.TakeBoth}, exchange.Choice(c.Merge)) {
		return fmt.Errorf("a merge takes ours, theirs or both, not %s", words.Quote(c.Merge))
	}
	found, err := e.command().PlanImport(c.File, c.Output)
	if err != nil {
		return err
	}
	if err := c.checkFilled(found); err != nil {
		return err
	}
	var lines []string
	var updates, additions []exchange.Incoming
	for _, in := range found.Characters {
		switch {
		case in.Ours == "" || c.KeepBoth:
			additions = append(additions, in)
		case filledFor(found, in) >= 0 && in.Merge.IsEmpty() && !c.Update:
			// Only its fields can have anything new.
		case len(in.Differences) == 0:
			lines = append(lines, fmt.Sprintf("%s is already in %s", nameOf(in.Document), in.Ours))
		case c.Update || c.Merge != "":
			updates = append(updates, in)
		default:
			return refuseClash(in)
		}
	}
	var updated []string
	if len(updates) > 0 {
		updated, err = e.change(updates[0].Ours, func() ([]string, error) { return c.update(e, updates) })
		if err != nil {
			return err
		}
	}
	for _, in := range additions {
		doc, err := found.Add(in)
		if err != nil {
			return err
		}
		lines = append(lines, fmt.Sprintf("Imported %s to %s", nameOf(doc), doc.Origin.Path))
		if at := filledFor(found, in); at >= 0 {
			found.Filled[at].For = doc
		}
	}
	var filled []string
	if len(found.Filled) > 0 {
		filled, err = e.change(found.Filled[0].For.Origin.Path, func() ([]string, error) { return c.fill(e, found.Filled) })
		if err != nil {
			return err
		}
	}
	return e.print(slices.Concat(updated, lines, filled)...)
}

func refuseClash(in exchange.Incoming) error {
	name, differences := nameOf(in.Document), strings.Join(in.Differences, "; ")
	if in.NeedsMerge() {
		return fmt.Errorf("%s is already there and differs (%s); both copies have changed, so add --merge both, --update or --keep-both", name, differences)
	}
	if in.Older {
		return fmt.Errorf("%s is already there and differs from this older copy (%s), so add --keep-both, or --update to go back to it", name, differences)
	}
	return fmt.Errorf("%s is already there and differs (%s), so add --update or --keep-both", name, differences)
}

// update saves them all together, and lists what changed in each.
func (c importCommand) update(e *env, arrivals []exchange.Incoming) (lines []string, _ error) {
	command := e.command()
	for _, in := range arrivals {
		ours, err := command.Character(in.Ours)
		if err != nil {
			return nil, err
		}
		// The file may have changed since the first look.
		compared := exchange.Compare(ours.Document, in.Document)
		if c.Merge != "" && compared.Merge.IsEmpty() {
			lines = append(lines, fmt.Sprintf("%s already has all that this copy of %s has", in.Ours, nameOf(in.Document)))
			continue
		}
		take := func() error { return ours.Import(in.Document) }
		if c.Merge != "" {
			choices, settled := settleAll(compared.Merge, exchange.Choice(c.Merge))
			compared.Differences, compared.Older = slices.Concat(compared.Merge.Changes, settled), false
			take = func() error { return ours.Merge(in.Document, choices) }
		}
		written, err := command.Take(ours, take)
		if err != nil {
			return nil, err
		}
		lines = slices.Concat(lines, []string{"Updated " + in.Ours}, compared.Differences, describeKept(written))
		if compared.Older {
			lines = append(lines, "The imported copy is the older one. Undo brings back the newer.")
		}
	}
	return lines, e.commit(command)
}

// settleAll makes one choice for every clash, and says what came of each. What cannot have both takes its default.
func settleAll(merge exchange.Merge, choice exchange.Choice) (choices map[string]exchange.Choice, lines []string) {
	choices = make(map[string]exchange.Choice)
	how := "changed in both"
	if merge.Unrelated {
		how = "differed"
	}
	for _, clash := range merge.Clashes {
		choices[clash.Field] = choice
		result := clash.Result(clash.Settled(choice))
		lines = append(lines, fmt.Sprintf("%s %s, and is now %s", clash.Field, how, words.Shorten(result, 200)))
	}
	return choices, lines
}

func nameOf(doc format.Document) string { return words.Shorten(doc.Record.State.Name, 60) }
