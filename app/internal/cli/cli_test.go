package cli

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"unbowed/app/internal/store"
	"unbowed/assets"
	"unbowed/rules/dice"
)

func library(work string) store.Library {
	return store.At(filepath.Join(work, "library"), filepath.Join(work, ".locks"))
}

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"unbowed": func() {
		os.Exit(Run(Host{
			Version: "1.2.3", Out: os.Stdout, Err: os.Stderr, Library: library(os.Getenv("WORK")),
			OpenWindow: func(files []string, _ dice.Source) error {
				_, err := fmt.Println("window", files)
				return err
			},
		}, os.Args[1:]))
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(e *testscript.Env) error {
			return os.WriteFile(filepath.Join(e.WorkDir, ".icon.png"), assets.Icon, 0o644)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refuses": refuses, "has": has, "paladin": paladin, "only": only, "fill": fill, "loses": loses,
			"awaits-die": awaitsDie, "party": party, "table": table, "keep-table": keepTable, "released-library": releasedLibrary,
		},
	})
}

// scripts is the text of them all.
func scripts(t *testing.T) string {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var all []byte
	for _, script := range paths {
		text, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, text...)
	}
	return string(all)
}

func TestScriptsTakeEveryAction(t *testing.T) {
	all := scripts(t)
	for _, v := range verbs {
		name, _, _ := strings.Cut(v.usage, " ")
		if !regexp.MustCompile(`(?m)^unbowed do \S+ ` + name + `\s`).MatchString(all) {
			t.Errorf("no script takes the action %s", name)
		}
	}
}

// refuses PATTERN ARG... wants a failure, told in one sentence, that changes no file.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	before := files(ts)
	if ts.Exec("unbowed", args[1:]...) == nil {
		ts.Fatalf("the command succeeded")
	}
	said := ts.ReadFile("stderr")
	oneSentence := regexp.MustCompile(`^\P{Ll}.*[.?]\n$`).MatchString(said) && !strings.Contains(said, ". ")
	if !oneSentence || !regexp.MustCompile(args[0]).MatchString(said) || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want only one sentence matching %q, on standard error", args[0])
	}
	if !maps.Equal(before, files(ts)) {
		ts.Fatalf("a file changed")
	}
}

func files(ts *testscript.TestScript) map[string]string {
	all := make(map[string]string)
	ts.Check(filepath.WalkDir(ts.Getenv("WORK"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) != ".lock" {
			all[path] = ts.ReadFile(path)
		}
		return err
	}))
	return all
}

// has FILE PATH=VALUE... wants these in show --json. A number in a path indexes a list. A value is JSON, or else a string.
func has(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("unbowed", "show", args[0], "--json"))
	var shown any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &shown))
	for _, pair := range args[1:] {
		path, text, _ := strings.Cut(pair, "=")
		var want any
		if json.Unmarshal([]byte(text), &want) != nil {
			want = text
		}
		got, found := shown, false
		for key := range strings.SplitSeq(path, ".") {
			object, _ := got.(map[string]any)
			list, _ := got.([]any)
			got, found = object[key]
			if index, err := strconv.Atoi(key); err == nil && index < len(list) {
				got, found = list[index], true
			}
		}
		if !found || !reflect.DeepEqual(got, want) {
			ts.Fatalf("%s is %v, want %v", path, got, want)
		}
	}
}

// paladin FILE FORTUNE [FLAG...] makes a right-handed Human Paladin 3, who has 23
// hit points, 33 spirit points and 4 Valor. FORTUNE is the bane or boon dice.
func paladin(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("unbowed", slices.Concat(
		[]string{"new", "-o", args[0], "--name", "Brannoch Vale", "--roll", "fortune=" + args[1]},
		strings.Fields("--race human --class paladin --level 3 --attributes str=16,dex=11,con=14,int=10,wis=12,cha=13,com=9,faith=15"),
		strings.Fields("--roll hp=6,7 --roll empathy=63 --roll hand=2,14 --roll orientation=47"), args[2:])...))
}

// only PATTERN wants exactly one file to match, and names it $ONLY.
func only(ts *testscript.TestScript, _ bool, args []string) {
	matches, err := filepath.Glob(ts.MkAbs(args[0]))
	ts.Check(err)
	if len(matches) != 1 {
		ts.Fatalf("%s matches %v", args[0], matches)
	}
	ts.Setenv("ONLY", matches[0])
}
