package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"unbowed/rules/words"
)

// flagShaped tells a flag, even a mistyped one, from "-3" and "- buy rope".
var flagShaped = regexp.MustCompile(`^(-h$|--[a-z][a-z-]*(=|$))`)

var macProcessNumber = regexp.MustCompile(`^-psn_\d+_\d+$`)

// prepare puts a command line as people type it into the form that kong reads.
func prepare(model *kong.Application, args []string) ([]string, error) {
	// macOS adds a process number when it first starts a downloaded program.
	args = slices.DeleteFunc(slices.Clone(args), macProcessNumber.MatchString)
	args, err := joinValues(model, args)
	at := slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	if err != nil || at < 0 || slices.Contains(args[:at], "--") {
		return args, err
	}
	if strings.EqualFold(args[at], "help") {
		return append(slices.Delete(slices.Clone(args), at, at+1), "--help"), nil
	}
	var known []string
	for _, command := range model.Children {
		known = append(known, command.Name)
	}
	if !slices.Contains(known, args[at]) && namesFile(args[at]) {
		return args, nil
	}
	command, err := words.Match("command or file", args[at], known)
	rest := args[at+1:]
	if command == "do" || command == "roll" || command == "odds" {
		rest = flagsFirst(rest)
	}
	return slices.Concat(args[:at], []string{command}, rest), err
}

// namesFile takes a missing name with no folder or extension for a mistyped command.
func namesFile(word string) bool {
	_, err := os.Stat(word)
	return !errors.Is(err, fs.ErrNotExist) || filepath.Ext(word) != "" || filepath.Base(word) != word
}

// joinValues writes "--name -Ann" as "--name=-Ann", so that a value may start with a dash.
func joinValues(model *kong.Application, args []string) (joined []string, err error) {
	takesValue := make(map[string]bool)
	for _, node := range append(slices.Clip(model.Children), model.Node) {
		for _, flag := range node.Flags {
			takesValue["--"+flag.Name] = !flag.IsBool()
		}
	}
	for ; len(args) > 0 && args[0] != "--"; args = args[1:] {
		arg := args[0]
		if takesValue[arg] {
			args = args[1:]
			if len(args) == 0 || flagShaped.MatchString(args[0]) {
				return nil, fmt.Errorf("the flag %s needs a value", arg)
			}
			arg += "=" + args[0]
		}
		joined = append(joined, arg)
	}
	return append(joined, args...), nil
}

// flagsFirst moves all but the flags behind a "--", where a leading dash is just text.
func flagsFirst(args []string) []string {
	var flags, plain []string
	for i, arg := range args {
		if arg == "--" {
			plain = append(plain, args[i+1:]...)
			break
		} else if flagShaped.MatchString(arg) {
			flags = append(flags, arg)
		} else {
			plain = append(plain, arg)
		}
	}
	return slices.Concat(flags, []string{"--"}, plain)
}

// usageWording turns the parser's jargon into plain words.
var usageWording = []struct {
	jargon *regexp.Regexp
	plain  string
}{
	{regexp.MustCompile(`^expected "<expr>.*`), "say what to roll, such as 2d6+1"},
	{regexp.MustCompile(`^expected "<(\w+)>.*`), "the $1 is missing"},
	{regexp.MustCompile(`^missing flags: --output=(.*)`), "name the file to write with -o $1"},
	{regexp.MustCompile(`^--output: expected string value.*`), "the flag -o needs a value"},
	{regexp.MustCompile(`^(--[a-z-]+): `), "for $1, "},
}

func explainUsage(err error) error {
	for _, wording := range usageWording {
		if wording.jargon.MatchString(err.Error()) {
			return errors.New(wording.jargon.ReplaceAllString(err.Error(), wording.plain))
		}
	}
	return err
}

// number is a flag's whole number. Kong's own would read 010 as eight.
type number int

func (n *number) UnmarshalText(text []byte) error {
	value, err := words.ParseNumber(string(text))
	*n = number(value)
	return err
}

// seed is the --seed flag, which may be as large as a clock's reading.
type seed int64

func (s *seed) UnmarshalText(text []byte) error {
	value, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%s is not a whole number of up to 18 digits", words.Quote(string(text)))
	}
	*s = seed(value)
	return nil
}
