package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"unbowed/app/internal/disk"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/kit"
	"unbowed/rules/rulesfile"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func refused(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("got the error %v, want one with %q", err, phrase)
	}
}

// queue is a Scheduler that runs nothing until it is told to.
type queue struct{ jobs, timers []func() }

func (q *queue) Go(job func())                     { q.jobs = append(q.jobs, job) }
func (q *queue) Save(job func())                   { q.Go(job) }
func (q *queue) Aside(job func())                  { q.Go(job) }
func (q *queue) After(_ time.Duration, job func()) { q.timers = append(q.timers, job) }

func (q *queue) Finish(time.Duration) bool {
	q.settle()
	return true
}

func (q *queue) settle() {
	for len(q.jobs) > 0 {
		job := q.jobs[0]
		q.jobs = q.jobs[1:]
		job()
	}
}

// letTimePass runs every timer that has been set.
func (q *queue) letTimePass() {
	q.jobs, q.timers = append(q.jobs, q.timers...), nil
	q.settle()
}

// player is a Listener that keeps all that it is told.
type player struct{ told []string }

func (*player) Changed()             {}
func (*player) SavingChanged()       {}
func (*player) Rescanned()           {}
func (p *player) Notify(text string) { p.told = append(p.told, text) }
func (p *player) Warn(err error)     { p.Notify(err.Error()) }

func (p *player) Clashed(clashes []disk.Clash) {
	for _, clash := range clashes {
		p.Notify(clash.String())
	}
}

// The party is three level 1 Paladins, each with 10 hit points, 1 Valor and a d6 sword. Mo's Valor is Momentum.
const (
	ann  = "ann.unbowed"
	bo   = "bo.unbowed"
	mo   = "mo.unbowed"
	tale = "campaigns/tale.unbowed-campaign"
)

var (
	party    = []string{ann, bo, mo}
	allFiles = []string{ann, bo, mo, tale}
	d6, _    = dice.Parse("d6")
	ogre     = bestiary.Kind{Name: "Ogre", HitDice: 1, HitPoints: 20, ArmorClass: 12, Attacks: []kit.Attack{{Name: "Blow", Damage: d6}}}.Tidied()
	three, _ = dice.Parse("3")
	meetOgre = campaign.Engage{Foes: bestiary.Band{{Kind: ogre, Count: 1}}}
)

func paladin(t *testing.T, file string) format.Document {
	t.Helper()
	draft := creation.New()
	draft.Name = strings.ToUpper(file[:1]) + strings.TrimSuffix(file[1:], format.Extension)
	draft.Race, draft.Class = "human", "paladin"
	if file == mo {
		draft.Valor = character.MomentumValor
	}
	draft.Skip(creation.Fortune)
	const bisexual = 7
	faces := map[creation.Step][]int{creation.Orientation: {bisexual}}
	check(t, draft.RollRest(rulesfile.Standard(), faces, dice.Seeded(1)))
	doc, err := format.NewDocument(rulesfile.Standard(), draft)
	check(t, err)
	state := &doc.Record.State
	for attribute := range state.Attributes {
		state.Attributes[attribute] = 10
	}
	state.Valor.Points = 1
	state.Attacks = []kit.Attack{{Name: "Sword", Damage: d6}}
	return doc
}

// computer is a library, and the session that a window would have on it.
type computer struct {
	*session.Session
	*player
	t       *testing.T
	library store.Library
	jobs    *queue
}

func emptyComputer(t *testing.T) *computer {
	root := t.TempDir()
	library := store.At(filepath.Join(root, "library"), filepath.Join(root, "locks"))
	library.State = filepath.Join(root, "state")
	check(t, disk.MakeFolder(library.Campaigns()))
	return &computer{t: t, library: library, player: &player{}}
}

// newComputer has the party and its campaign, and a session with nothing open.
func newComputer(t *testing.T) *computer {
	t.Helper()
	c := emptyComputer(t)
	fresh, err := format.NewCampaign("Tale", "")
	check(t, err)
	for _, file := range party {
		doc := paladin(t, file)
		check(t, c.library.Create(c.path(file), &doc, false))
		member := campaign.Member{ID: doc.MemberID(), Name: doc.Record.State.Name}
		fresh.Book.State.Members = append(fresh.Book.State.Members, member)
	}
	check(t, c.library.Create(c.path(tale), &fresh, false))
	c.start()
	return c
}

// another is a second computer, to which a sync service has brought the files as they are now.
func (c *computer) another() *computer {
	other := emptyComputer(c.t)
	other.receive(c, allFiles...)
	other.start()
	return other
}

// receive puts another computer's files over this one's, as a sync service does.
func (c *computer) receive(from *computer, files ...string) {
	c.t.Helper()
	for _, file := range files {
		data, err := os.ReadFile(from.path(file))
		check(c.t, err)
		arriving := c.path(file) + ".arriving"
		check(c.t, os.WriteFile(arriving, data, 0o644))
		check(c.t, os.Rename(arriving, c.path(file)))
	}
}

func (c *computer) path(file string) string {
	return filepath.Join(c.library.Folder, filepath.FromSlash(file))
}

func (c *computer) start() {
	c.jobs = &queue{}
	c.Session = session.New(session.Config{Library: c.library, Random: dice.Seeded(1), Jobs: c.jobs, Post: c.jobs.Go}, c.player)
	c.Recover()
	c.jobs.settle()
}

func (c *computer) restart() {
	c.t.Helper()
	check(c.t, c.Close())
	c.start()
}

func (c *computer) rescan() {
	c.Rescan()
	c.jobs.settle()
}

func (c *computer) character(file string) (opened *session.Character) {
	c.t.Helper()
	c.OpenCharacter(c.path(file), func(result *session.Character, err error) {
		check(c.t, err)
		opened = result
	})
	c.jobs.settle()
	return opened
}

func (c *computer) campaignAt(path string) (opened *session.Campaign) {
	c.t.Helper()
	c.OpenCampaign(path, func(result *session.Campaign, err error) {
		check(c.t, err)
		opened = result
	})
	c.jobs.settle()
	return opened
}

func (c *computer) campaign() *session.Campaign { return c.campaignAt(c.path(tale)) }

func (c *computer) story(file string) session.Story {
	if format.IsCampaign(file) {
		return c.campaign()
	}
	return c.character(file)
}

func (c *computer) id(file string) campaign.MemberID { return c.character(file).MemberID() }

func (c *computer) state(file string) character.Character { return c.character(file).Record.State }

// done follows a step that must be taken, and lets it be saved.
func (c *computer) done(err error) {
	c.t.Helper()
	check(c.t, err)
	c.jobs.settle()
}

// rolling takes a step that rolls just the faces given. A die beyond them is left waiting.
func (c *computer) rolling(faces []int, step func() error) {
	c.t.Helper()
	script := dice.Scripted(faces, dice.ByHand{})
	c.Random = script
	c.done(errors.Join(step(), script.Finish()))
}

func (c *computer) do(file string, a action.Action) {
	c.t.Helper()
	c.rolling(nil, func() error { return c.character(file).Do(a) })
}

func (c *computer) move(m campaign.Move, faces ...int) {
	c.t.Helper()
	c.rolling(faces, func() error { return c.campaign().Do(m) })
}

func (c *computer) answer(file string, a action.Action, faces ...int) {
	c.t.Helper()
	c.rolling(faces, func() error { return c.story(file).Question().Answer(a) })
}

func (c *computer) cross(file string, way session.Direction) {
	c.t.Helper()
	c.done(c.story(file).Cross(way))
}

// fight begins one against the ogre, who goes last.
func (c *computer) fight() {
	c.t.Helper()
	c.move(meetOgre, 20, 19, 18, 1)
}

func (c *computer) ogreLeft() int { return c.campaign().State().Encounter.Foe(1).Left }

// command takes a step as the command line does, beside whatever the window has open.
func (c *computer) command(file string, source dice.Source, step func(session.Story) error) error {
	return session.Change(c.library, c.path(file), func() error {
		command := session.NewCommand(c.library, source)
		command.Recover()
		story, err := command.Playable(c.path(file))
		if err != nil {
			return err
		}
		err = step(story)
		if err != nil {
			return err
		}
		return command.Commit()
	})
}

func (c *computer) setReadOnly(file string, readOnly bool) {
	mode := os.FileMode(0o644)
	if readOnly {
		mode = 0o444
	}
	check(c.t, os.Chmod(c.path(file), mode))
}

// files lists the characters and campaigns on disk, without backups or rescue copies.
func (c *computer) files() []string {
	characters, err := filepath.Glob(c.path("*" + format.Extension))
	check(c.t, err)
	campaigns, err := filepath.Glob(c.path("campaigns/*" + format.CampaignExtension))
	check(c.t, err)
	return slices.Concat(characters, campaigns)
}

// holding counts the files that hold a text.
func (c *computer) holding(text string) (count int) {
	for _, path := range c.files() {
		data, err := os.ReadFile(path)
		check(c.t, err)
		if strings.Contains(string(data), text) {
			count++
		}
	}
	return count
}

// toldOnce wants a single message, with every phrase in it.
func (c *computer) toldOnce(phrases ...string) {
	c.t.Helper()
	if len(c.told) != 1 {
		c.t.Fatalf("the player was told %q, want one message", c.told)
	}
	for _, phrase := range phrases {
		if !strings.Contains(c.told[0], phrase) {
			c.t.Errorf("the player was told %q, which lacks %q", c.told[0], phrase)
		}
	}
}

func inJournal(story session.Story, text string) bool {
	for line := range story.Timeline() {
		if strings.Contains(line.Detail, text) {
			return true
		}
	}
	return false
}

func strike(by campaign.MemberID) campaign.Move {
	return campaign.Attack{By: fight.Fighter{Member: by}, At: fight.Fighter{Foe: 1}, Weapon: "sword"}
}
