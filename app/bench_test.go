//go:build linux

package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/google/uuid"
	"golang.org/x/sys/unix"

	"unbowed/app/internal/cli"
	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/app/internal/store"
	"unbowed/rules/action"
	"unbowed/rules/action/actiontest"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/record"
	"unbowed/rules/rulesfile"
	"unbowed/widgets"
)

// figures holds each measure's samples, under the unit that it is reported in.
type figures map[string][]float64

func (f figures) add(unit string, sample float64) { f[unit] = append(f[unit], sample) }

func (f figures) median(unit string) float64 {
	return slices.Sorted(slices.Values(f[unit]))[len(f[unit])/2]
}

// compare divides each sample by the one taken next to it, which met much the same load.
func (f figures) compare(unit, measure, base string) {
	for i, sample := range f[measure] {
		f.add(unit, sample/f[base][i])
	}
}

func (f figures) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit := range f {
		b.ReportMetric(f.median(unit), unit)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// The clocks of processor time.
const (
	wholeProcess = unix.CLOCK_PROCESS_CPUTIME_ID
	thisThread   = unix.CLOCK_THREAD_CPUTIME_ID
)

// cpu gives the milliseconds that some work takes on one of those clocks.
func cpu(clock int32, work func()) float64 {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var before, after unix.Timespec
	_ = unix.ClockGettime(clock, &before)
	work()
	_ = unix.ClockGettime(clock, &after)
	return milliseconds(time.Duration(after.Nano() - before.Nano()))
}

func succeed(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// veteran is a ready-made character with that many journal entries, and as many steps to undo as are kept.
func veteran(b *testing.B, entries int) format.Document {
	doc, err := format.NewDocument(rulesfile.Standard(), session.Samples()[0].Draft)
	succeed(b, err)
	doc.Record.Journal = nil
	random := dice.Seeded(1)
	expression, err := dice.Parse("2d6+1")
	succeed(b, err)
	for len(doc.Record.Journal) < min(entries, record.KeptSteps) {
		err := actiontest.Do(&doc.Record, doc.Rules, action.Roll{Expression: expression}, random, format.Stamp())
		succeed(b, err)
	}
	for r := &doc.Record; len(r.Journal) < entries; {
		entry := r.Journal[len(r.Journal)%record.KeptSteps]
		r.Written++
		entry.Number = r.Written
		r.Journal = append(r.Journal, entry)
	}
	return doc
}

// crowd is a library of that many characters, each with a name and an id of its own.
func crowd(b *testing.B, count int) store.Library {
	doc, err := store.At(b.TempDir(), b.TempDir()).Add(veteran(b, 10))
	succeed(b, err)
	model, err := os.ReadFile(doc.Origin.Path)
	succeed(b, err)
	library := store.At(b.TempDir(), b.TempDir())
	for i := range count {
		name := "Hero " + strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprintf("%04d", i*7919%count))
		data := bytes.ReplaceAll(model, []byte(doc.Record.State.Name), []byte(name))
		data = bytes.ReplaceAll(data, []byte(doc.ID.String()), []byte(uuid.NewString()))
		succeed(b, os.WriteFile(filepath.Join(library.Folder, fmt.Sprint(i, format.Extension)), data, 0o600))
	}
	return library
}

// playing has a character open on the play screen.
func playing(b *testing.B, doc format.Document) *player {
	p := newPlayer(b)
	doc, err := p.library.Add(doc)
	succeed(b, err)
	p.launch(doc.Origin.Path)
	return p
}

func BenchmarkListAndSearch(b *testing.B) {
	f, libraries := figures{}, map[int]store.Library{1000: crowd(b, 1000), 10000: crowd(b, 10000)}
	for range 7 * b.N {
		for count, library := range libraries {
			p := newPlayer(b)
			p.shell.ui.Library = library
			runtime.GC()
			f.add(fmt.Sprint("ms-", count), cpu(wholeProcess, func() {
				p.shell.ShowRoster()
				p.jobs.Wait()
				p.field("Search by name, race, class or state").widget.(*widgets.Entry).SetText("hero ahha")
			}))
			p.sees(fmt.Sprint("|1 of ", count))
		}
	}
	f.compare("x", "ms-10000", "ms-1000")
	f.report(b)
}

// timeTaps counts each tap with the layout that follows it. Undo keeps the journal at its length.
func timeTaps(b *testing.B, f figures, doc format.Document, name string) {
	p := playing(b, doc)
	for range 20 {
		for _, label := range []string{"Damage", "Heal", "Undo", "Undo"} {
			at, written := p.reach(p.find(label)), len(p.shell.hero().Record.Journal)
			f.add("ms-"+label+"-"+name, cpu(thisThread, func() {
				test.TapCanvas(p.window.Canvas(), at)
				p.frame()
			}))
			equal(b, "a change from "+label, len(p.shell.hero().Record.Journal) != written, true)
			p.jobs.Wait()
		}
	}
}

// laden is a ready-made character with 200 items and 100 powers.
func laden(b *testing.B) format.Document {
	doc := veteran(b, 10)
	c := &doc.Record.State
	lists := c.Lists(doc.Rules)
	for i := len(c.Items); i < 200; i++ {
		item := lists.Items[i%len(lists.Items)]
		item.Name, item.Place = fmt.Sprint(item.Name, " ", i), kit.Carried
		c.Items = append(slices.Clip(c.Items), item)
	}
	for i := len(c.Powers); i < 100; i++ {
		power := lists.Powers[i%len(lists.Powers)]
		power.Name = fmt.Sprint(power.Name, " ", i)
		c.Powers = append(slices.Clip(c.Powers), power)
	}
	return doc
}

// ofGaianar is a Thief, which has the most skills that a class grants.
func ofGaianar(b *testing.B) format.Document {
	rs, draft := houseRules("rules = 'gaianar'"), creation.New()
	draft.Race, draft.Class, draft.Level, draft.Outfitted = "dwarf", "thief", 4, true
	succeed(b, draft.RollRest(rs, nil, dice.Seeded(1)))
	doc, err := format.NewDocument(rs, draft)
	succeed(b, err)
	return doc
}

func BenchmarkTap(b *testing.B) {
	f := figures{}
	for range 5 * b.N {
		empty := veteran(b, 10)
		c := &empty.Record.State
		c.Items, c.Powers, c.Skills, c.Attacks = nil, nil, nil, nil
		timeTaps(b, f, empty, "empty")
		timeTaps(b, f, laden(b), "laden")
		timeTaps(b, f, ofGaianar(b), "gaianar")
		timeTaps(b, f, veteran(b, 10), "10")
		timeTaps(b, f, veteran(b, 10000), "10000")
	}
	for _, label := range []string{"Damage", "Heal", "Undo"} {
		f.compare("x-"+label, "ms-"+label+"-10000", "ms-"+label+"-10")
		f.compare("x-laden-"+label, "ms-"+label+"-laden", "ms-"+label+"-empty")
	}
	f.report(b)
}

func BenchmarkUndoStepSize(b *testing.B) {
	library, doc := store.At(b.TempDir(), b.TempDir()), laden(b)
	doc.Record.Undo = nil
	doc, err := library.Add(doc)
	succeed(b, err)
	size := func() float64 {
		info, err := os.Stat(doc.Origin.Path)
		succeed(b, err)
		return float64(info.Size())
	}
	before := size()
	for i := range record.KeptSteps {
		err := actiontest.Do(&doc.Record, doc.Rules, action.MoveItem{Item: doc.Record.State.Items[i].Key(), Place: kit.Stored}, dice.ByHand{}, format.Stamp())
		succeed(b, err)
	}
	_, err = library.Commit(&doc)
	succeed(b, err)
	b.ReportMetric(before, "bytes-file")
	b.ReportMetric((size()-before)/record.KeptSteps, "bytes-step")
}

// writeAndSync is the least that a save could be.
func writeAndSync(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

func BenchmarkOpenAndSave(b *testing.B) {
	f, library, paths := figures{}, store.At(b.TempDir(), b.TempDir()), map[int]string{}
	for _, entries := range []int{10000, 100000} {
		doc, err := library.Add(veteran(b, entries))
		succeed(b, err)
		paths[entries] = doc.Origin.Path
	}
	for range 7 * b.N {
		for entries, path := range paths {
			measure := func(name string, work func() error) {
				runtime.GC()
				f.add(fmt.Sprint("ms-", name, "-", entries), cpu(wholeProcess, func() { succeed(b, work()) }))
			}
			data, err := os.ReadFile(path)
			succeed(b, err)
			measure("valid", func() error {
				equal(b, "valid JSON", json.Valid(data), true)
				return nil
			})
			var doc format.Document
			measure("open", func() (err error) {
				doc, err = store.Read(path)
				return err
			})
			bare := b.TempDir()
			measure("floor", func() error {
				format.Checksum(data)
				return errors.Join(writeAndSync(filepath.Join(bare, "file"), data), writeAndSync(filepath.Join(bare, "backup"), data))
			})
			succeed(b, doc.Record.AddNote("One more step", format.Stamp()))
			measure("save", func() error {
				_, err := library.Commit(&doc)
				return err
			})
		}
	}
	f.compare("x-open", "ms-open-100000", "ms-open-10000")
	f.compare("x-save", "ms-save-100000", "ms-save-10000")
	f.compare("x-open-floor", "ms-open-100000", "ms-valid-100000")
	f.compare("x-save-floor", "ms-save-100000", "ms-floor-100000")
	f.report(b)
}

func BenchmarkDays(b *testing.B) {
	f, library := figures{}, store.At(b.TempDir(), b.TempDir())
	for range 21 * b.N {
		for _, days := range []string{"1", "3650"} {
			hurt := veteran(b, 10)
			hurt.Record.State.HitPoints = 1
			doc, err := library.Add(hurt)
			succeed(b, err)
			host := cli.Host{Out: io.Discard, Err: os.Stderr, Library: library}
			runtime.GC()
			f.add("ms-"+days, cpu(wholeProcess, func() {
				equal(b, "the exit code", cli.Run(host, []string{"do", doc.Origin.Path, "days", days}), 0)
			}))
		}
	}
	f.compare("x", "ms-3650", "ms-1")
	f.report(b)
}
