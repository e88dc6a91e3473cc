// Package cli is Unbowed without the window.
package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/alecthomas/kong"

	"unbowed/app/internal/store"
	"unbowed/rules/dice"
	"unbowed/rules/words"
)

// Host is what the commands run in.
type Host struct {
	Version  string
	Out, Err io.Writer
	Library  store.Library
	// OpenWindow runs the window on some character files, until it closes.
	OpenWindow func(files []string, random dice.Source) error
}

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	Seed    *seed            `placeholder:"N" help:"Make the rolls repeatable."`

	Window  windowCommand  `cmd:"" default:"withargs" help:"Open the window, on these characters if given. This is the default."`
	New     newCommand     `cmd:"" help:"Make a character; whatever is not given is rolled."`
	Do      doCommand      `cmd:"" help:"Take an action in play."`
	Show    showCommand    `cmd:"" help:"Show a character, or where a solo adventure stands."`
	Tale    taleCommand    `cmd:"" help:"Begin a solo adventure for a character of the library."`
	Journal journalCommand `cmd:"" help:"List a character's or a campaign's journal, oldest first."`
	Book    bookCommand    `cmd:"" help:"Write out a solo adventure as a story, in Markdown or as a PDF file."`
	PDF     pdfCommand     `cmd:"" name:"pdf" help:"Print sheets, cards, a party, a blank sheet or the tables to a PDF file."`
	Import  importCommand  `cmd:"" help:"Add characters from a character file, or from a sheet that Unbowed printed."`
	Lists   listsCommand   `cmd:"" help:"List or search the gear, powers, skills and conditions that can be added."`
	Foes    foesCommand    `cmd:"" help:"List, print, export or import the foes of the bestiary."`
	Roll    rollCommand    `cmd:"" help:"Roll a dice expression."`
	Odds    oddsCommand    `cmd:"" help:"Give the exact odds of a dice expression or of the Maiming table."`
	Draw    drawCommand    `cmd:"" help:"Roll on a random table in a text, Markdown or CSV file."`
}

// env is what each command is given.
type env struct {
	Host
	seed uint64
	// notices are told once the command has succeeded, since a failure is one sentence.
	notices []string
}

// random starts the program's own dice from their first roll.
func (e *env) random() dice.Source { return dice.Seeded(e.seed) }

// Run runs a command line and gives its exit code.
func Run(host Host, args []string) int {
	if err := run(host, args); err != nil {
		host.warn(words.Sentence(err))
		return 1
	}
	return 0
}

func run(host Host, args []string) error {
	var line commands
	answered := false
	parser, err := kong.New(&line,
		kong.Name("unbowed"), kong.Description("A character manager for tabletop role-playing."),
		kong.Vars{"version": "Unbowed " + host.Version}, kong.Writers(host.Out, host.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(func(int) { answered = true }))
	if err != nil {
		return err
	}
	args, err = prepare(parser.Model, args)
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(args)
	if answered {
		return nil
	} else if err != nil {
		return explainUsage(err)
	}
	e := &env{Host: host, seed: rand.Uint64()}
	if line.Seed != nil {
		e.seed = uint64(*line.Seed)
	}
	// The window recovers by itself, and tells the player there.
	if parsed.Selected().Name != "window" {
		e.recover()
	}
	if err := parsed.Run(e); err != nil {
		return err
	}
	for _, notice := range e.notices {
		host.warn(notice)
	}
	return nil
}

func (h Host) warn(sentence string) {
	// There is nowhere left to report a failure to write an error.
	_, _ = fmt.Fprintln(h.Err, words.OneLine(sentence))
}

func (h Host) print(lines ...string) error {
	_, err := fmt.Fprintln(h.Out, strings.Join(lines, "\n"))
	return err
}

// physicalDice is the --dice flag.
type physicalDice struct {
	Dice []string `sep:"none" placeholder:"FACES" help:"Physical dice, in the order asked for: 7,12. The program rolls the rest."`
}

func (p physicalDice) script(then dice.Source) (*dice.Script, error) {
	if p.Dice == nil {
		return dice.Scripted(nil, then), nil
	}
	faces, err := dice.ParseFaces(strings.Join(p.Dice, ","))
	if err != nil {
		return nil, fmt.Errorf("for --dice, %w", err)
	}
	return dice.Scripted(faces, then), nil
}

type windowCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"Character files."`
	// Desktop is for a file manager, which would show nobody an error written to a terminal.
	Desktop bool `help:"Report a file that cannot be opened in the window."`
}

func (c windowCommand) Run(e *env) error {
	for _, file := range c.Files {
		if _, err := e.command().Character(file); err != nil && !c.Desktop {
			return err
		}
	}
	return e.OpenWindow(c.Files, e.random())
}
