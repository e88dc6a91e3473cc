package session_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"unbowed/app/internal/format"
	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/action"
	"unbowed/rules/bestiary"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/dice"
	"unbowed/rules/fight"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/roll"
	"unbowed/rules/tables"
)

// The markers of what only the GM may see, and only a character's owner. No id, time or picture can hold one by chance.
const (
	gmMark    = "GM~"
	ownerMark = "OWN~"
	// A brute's hit points, a foe's uses and saves, and the GM's dice all begin so.
	tellTale = "77"
)

var (
	gmDice, _ = dice.Parse("d6+7700")
	gmTable   = []tables.Table{{Name: gmMark + "table", Dice: d6, Entries: []tables.Entry{{From: 1, To: 6, Text: gmMark + "rumour"}}}}
	blast     = kit.Item{ID: "bomb", Name: "Bomb", Quantity: 90, Use: kit.Use{Damage: d6, Save: kit.DodgeSave, Half: true}}
	brute     = bestiary.Kind{
		Name: "Brute", HitDice: 1, HitPoints: 7790, ArmorClass: 5, Attacks: []kit.Attack{{Name: "Blow", Damage: d6}},
		Saves:  map[roll.Save]int{roll.Dodge: 7750},
		Powers: []kit.Power{{Name: "Roar", Text: gmMark + "power", Uses: 778, Use: kit.Use{Damage: d6}}},
		Traits: []bestiary.Trait{{Name: gmMark + "trait"}}, Spoils: bestiary.Spoils{Items: kit.Items{{Name: gmMark + "loot", Quantity: 1}}},
	}
	lurker = bestiary.Kind{
		Name: gmMark + "lurker", HitDice: 1, HitPoints: 7790, ArmorClass: 5, Attacks: []kit.Attack{{Name: gmMark + "bite", Damage: d6}},
		Powers:     []kit.Power{{Name: gmMark + "mend", Use: kit.Use{Heal: gmDice}}},
		Conditions: []kit.Condition{{Name: gmMark + "shroud", Effects: []kit.Effect{{On: kit.Saves, Add: 2}, {On: kit.Saves, Edge: kit.WithAdvantage}}}},
	}
	// The brute is foe 1, and the lurker foe 2.
	ambush = campaign.Prepared{
		Name: gmMark + "ambush", Notes: gmMark + "plan", Foes: bestiary.Band{{Kind: brute, Count: 1}, {Kind: lurker, Count: 1, Hidden: true}},
		Spoils: bestiary.Spoils{Items: kit.Items{{Name: gmMark + "prize", Quantity: 1}}},
	}
)

func (c *computer) read(path string) string {
	data, err := os.ReadFile(path)
	check(c.t, err)
	return string(data)
}

// membersFiles are the members' own, as they lie on disk.
func (c *computer) membersFiles() map[string]string {
	all := make(map[string]string)
	for _, file := range party {
		all[file] = c.read(c.path(file))
	}
	return all
}

func (c *computer) playersExport() (path string) {
	path = filepath.Join(c.t.TempDir(), "ours"+format.CampaignExtension)
	check(c.t, c.library.ExportCampaign(c.campaign().Campaign, path))
	return path
}

// handedOn is all that is written for others but for PDFs, by what it is.
func (c *computer) handedOn() map[string]string {
	all := map[string]string{
		"the players' export": c.read(c.playersExport()),
		"the journal":         export.JournalMarkdown("Tale", c.campaign().Entries(session.Excerpt{})),
		"the book":            printjob.BookOf(c.campaign(), export.SomeMechanics).Markdown(),
		"the recap":           export.JournalMarkdown("Tale", c.campaign().Entries(session.Excerpt{Recap: true})),
	}
	for _, file := range party {
		doc, path := c.character(file).Document, filepath.Join(c.t.TempDir(), file)
		check(c.t, c.library.Export(doc, path))
		attachment, err := doc.Attachment(true)
		check(c.t, err)
		all["a copy of "+file], all["the attachment of "+file] = c.read(path), string(attachment.Data)
		all["the journal of "+file] = doc.Subject().JournalMarkdown()
	}
	return all
}

// onPaper is the text of the campaign's journal, the members' sheets and the players' night, if pdftotext is there to read it.
func (c *computer) onPaper() map[string]string {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		return nil
	}
	journal, sheets := filepath.Join(c.t.TempDir(), "journal.pdf"), filepath.Join(c.t.TempDir(), "sheets.pdf")
	data, err := export.JournalPages("Tale", c.campaign().Entries(session.Excerpt{}), export.A4).PDF(context.Background(), time.Now(), nil)
	check(c.t, err)
	check(c.t, os.WriteFile(journal, data, 0o644))
	job := printjob.Job{Options: export.Options{Layout: export.Sheet, Paper: export.A4, Journal: true}}
	for _, file := range party {
		job.Characters = append(job.Characters, c.character(file).Document)
	}
	_, err = job.Write(context.Background(), sheets, nil)
	check(c.t, err)
	night, all := c.playersNight()
	for _, path := range []string{journal, sheets, night} {
		text, err := exec.Command("pdftotext", path, "-").Output()
		check(c.t, err)
		all[filepath.Base(path)] = string(text)
	}
	return all
}

// playersNight prints every part that the players' file can have, and gives what it holds besides its pages' text.
func (c *computer) playersNight() (path string, inside map[string]string) {
	path, inside = filepath.Join(c.t.TempDir(), "night.pdf"), make(map[string]string)
	night, err := printjob.NightOf(c.campaign(), false)
	check(c.t, err)
	_, err = night.Job(export.Options{Paper: export.A4}, func(printjob.Part) bool { return true }).Write(c.t.Context(), path, nil)
	check(c.t, err)
	carried, err := export.Read(c.t.Context(), []byte(c.read(path)))
	check(c.t, err)
	equal(c.t, "the characters carried", len(carried.Attachments), len(party))
	for _, file := range carried.Attachments {
		inside["the night's "+file.Name] = file.Name + string(file.Data)
	}
	if _, err := exec.LookPath("qpdf"); err == nil {
		bookmarks, err := exec.Command("qpdf", "--json", "--json-key=outlines", path).Output()
		check(c.t, err)
		// Only the titles are kept, since a page's place can look like a marked number.
		inside["the night's bookmarks"] = strings.Join(regexp.MustCompile(`"title": .*`).FindAllString(string(bookmarks), -1), "\n")
	}
	return path, inside
}

func TestThePlayersNightHasWhatIsSharedAndNothingOfTheGMs(t *testing.T) {
	c := newComputer(t)
	c.addNPC(gmMark + "stranger")
	c.do(ann, action.SetRow{Row: notebook.Page{Title: ownerMark + "title", Text: ownerMark + "text", Private: true}})
	c.play(campaign.Prepare{Encounter: ambush}, campaign.StashItems{Items: kit.Items{cursed}},
		campaign.KeepPage{Page: notebook.Page{Title: gmMark + "room", Text: "> " + gmMark + "not yet read out", Private: true}},
		campaign.KeepPage{Page: notebook.Page{Title: "Letter", Text: "> Come to [[" + gmMark + "lair|the mill]]"}})
	printed := c.onPaper()
	c.lacks(printed, append(tellTales, gmMark, ownerMark)...)
	for _, shared := range []string{"Come to the mill", "Ring"} {
		equal(t, "that it has "+shared, printed == nil || strings.Contains(printed["night.pdf"], shared), true)
	}
}

func TestABookListsOnlyThePeopleWhoAreShared(t *testing.T) {
	c := newComputer(t)
	c.play(campaign.KeepPage{Page: notebook.Page{Topic: notebook.Person, Title: gmMark + "traitor", Private: true}},
		campaign.KeepPage{Page: notebook.Page{Topic: notebook.Person, Title: "Osk"}})
	equal(t, "the people", printjob.BookOf(c.campaign(), export.SomeMechanics).People, []export.Listing{{Title: "Osk"}})
}

func TestAHandoutOfASecretNoteHasOnlyItsBoxedWords(t *testing.T) {
	c := newComputer(t)
	c.play(campaign.KeepPage{Page: notebook.Page{
		Title: gmMark + "room", Text: gmMark + "before\n> Smoke at [[" + gmMark + "lair|the mill]]\n" + gmMark + "after", Private: true,
	}})
	night, err := printjob.NightOf(c.campaign(), true)
	check(t, err)
	job := night.Job(export.Options{}, func(part printjob.Part) bool { return part.Usual })
	equal(t, "the handouts", job.Packet.Held, []export.Handout{{Blocks: []notebook.Block{{Text: "Smoke at the mill"}}}})
}

// tellTales are the marked numbers, as JSON and prose would have them.
var tellTales = func() (all []string) {
	for _, before := range []string{`":`, `": `, " ", "+"} {
		for digit := range 10 {
			all = append(all, fmt.Sprint(before, tellTale, digit))
		}
	}
	return all
}()

func (c *computer) lacks(outputs map[string]string, markers ...string) {
	c.t.Helper()
	for name, text := range outputs {
		for _, marker := range markers {
			if at := strings.Index(text, marker); at >= 0 {
				c.t.Fatalf("%s holds %q: %s", name, marker, text[max(0, at-150):min(len(text), at+80)])
			}
		}
	}
}

func (c *computer) keepsSecrets() {
	c.t.Helper()
	c.jobs.settle()
	ofGM := append([]string{gmMark, gmPicture}, tellTales...)
	c.lacks(c.membersFiles(), ofGM...)
	c.lacks(c.handedOn(), append(ofGM, ownerMark, `"undo"`, `"redo"`)...)
}

func (c *computer) play(moves ...campaign.Move) {
	c.t.Helper()
	for _, m := range moves {
		c.done(c.campaign().Do(m))
	}
}

// addNPC makes one with a secret in their notes.
func (c *computer) addNPC(name string) campaign.MemberID {
	doc := paladin(c.t, "npc.unbowed")
	state := &doc.Record.State
	state.Name, state.Notes = name, gmMark+"motive"
	doc, err := c.library.NPCs().Add(doc)
	check(c.t, err)
	c.play(campaign.AddNPCs{NPCs: []campaign.Member{{ID: doc.MemberID(), Name: name}}})
	return doc.MemberID()
}

func (c *computer) enlist(npc campaign.MemberID, side fight.Side) (refusal error) {
	c.campaign().Enlist(npc, side, func(err error) { refusal = err })
	c.jobs.settle()
	return refusal
}

func throwBomb(by campaign.MemberID) campaign.Move {
	return campaign.Act{Member: by, Action: action.UseItem{Item: blast.ID, Targets: character.Targets{Foes: []int{1, 2}}}}
}

func TestNoSecretReachesThePlayers(t *testing.T) {
	for name, happen := range map[string]func(c *computer){
		"the GM's dice":      func(c *computer) { c.done(c.campaign().RollFor(session.GMOnly, gmDice)) },
		"a roll on a table":  func(c *computer) { c.play(campaign.RollTable{Tables: gmTable}) },
		"an NPC not yet met": func(c *computer) { c.addNPC(gmMark + "stranger") },
		"an encounter's name": func(c *computer) {
			c.play(campaign.Prepare{Encounter: campaign.Prepared{Name: ambush.Name, Foes: meetOgre.Foes}}, campaign.Begin{Name: ambush.Name})
			c.play(campaign.Share{Spoils: bestiary.Spoils{Experience: 30, Coins: kit.Coins{Gold: 3}}, Ends: true})
		},
		"a hidden foe in an undo label": func(c *computer) {
			c.play(campaign.Engage{Foes: ambush.Foes})
			c.Random = dice.ByHand{}
			c.play(campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Damage: three}})
			c.done(c.character(ann).Do(action.Roll{Expression: d6}))
			c.play(campaign.Affect{Picked: fight.Picked{{Foe: 2}, {Member: c.id(bo)}}, Use: kit.Use{Damage: three, Save: kit.DodgeSave}})
			c.answer(tale, action.Face{Face: 3}, 4)
		},
		"foes' saves against a member's item": func(c *computer) {
			c.play(campaign.Engage{Foes: ambush.Foes}, campaign.Act{Member: c.id(ann), Action: action.AddItems{Items: kit.Items{blast}}})
			c.play(throwBomb(c.id(ann)))
			c.Random = dice.ByHand{}
			c.play(throwBomb(c.id(ann)))
		},
		"a hidden foe's healing": func(c *computer) {
			c.play(campaign.Engage{Foes: ambush.Foes}, campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Heal: gmDice}})
		},
		"a foe's points and uses": func(c *computer) {
			c.play(campaign.Engage{Foes: ambush.Foes[:1]}, campaign.Affect{Picked: fight.Picked{{Foe: 1}}, Use: kit.Use{Damage: three}})
			c.play(campaign.UsePower{Foe: 1, Name: "Roar"})
		},
		"the sheets of NPCs in the fight": func(c *computer) {
			c.done(c.enlist(c.addNPC("Rook"), fight.Enemy))
			c.done(c.enlist(c.addNPC("Wren"), fight.Ally))
		},
		"a hidden foe's conditions as a round ends": func(c *computer) {
			rot := kit.Condition{Name: gmMark + "rot", Damage: d6, Lasts: kit.Duration{Rounds: 1}}
			c.play(campaign.Engage{Foes: ambush.Foes}, campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Condition: &rot}})
			for c.campaign().State().Encounter.Round == 1 {
				c.play(campaign.NextTurn{})
			}
			equal(c.t, "the GM's line", c.line("no longer "+rot.Name).Secret, true)
		},
		"a note made private after a merge": func(c *computer) {
			note := notebook.Page{Title: ownerMark + "title", Text: ownerMark + "text"}
			c.do(ann, action.SetRow{Row: note})
			c.done(c.exchange(ann))
			note.Private = true
			c.do(ann, action.SetRow{Replaces: c.state(ann).Notebook[0].Key(), Row: note})
		},
		"a deleted note": func(c *computer) {
			c.done(c.character(ann).AddNote(ownerMark + "note"))
			c.done(c.character(ann).DeleteNote(c.character(ann).Record.Written))
		},
		"a private orientation that was undone": func(c *computer) {
			c.do(ann, action.SetPrivateOrientation{Private: true})
			c.do(ann, action.SetOrientation{Orientation: ownerMark + "orientation"})
			c.cross(ann, session.Back)
			c.cross(ann, session.Back)
			c.do(ann, action.Damage{Amount: 1})
		},
		"a private orientation that was replaced": func(c *computer) {
			c.do(ann, action.SetPrivateOrientation{Private: true})
			c.do(ann, action.SetOrientation{Orientation: ownerMark + "orientation"})
			c.do(ann, action.SetOrientation{})
			c.do(ann, action.SetPrivateOrientation{})
		},
		"a shared line that was undone": func(c *computer) {
			c.done(c.campaign().AddNote(gmMark + "slip"))
			c.cross(tale, session.Back)
			c.play(campaign.GameNight{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newComputer(t)
			happen(c)
			c.keepsSecrets()
		})
	}
}

func TestTheNumbersOfFoesInSightBetrayNoHiddenOne(t *testing.T) {
	c := newComputer(t)
	c.play(campaign.Engage{Foes: bestiary.Band{{Kind: ogre, Count: 1, Hidden: true}, {Kind: ogre, Count: 1}}})
	c.play(campaign.Affect{Picked: fight.Picked{{Foe: 2}}, Use: kit.Use{Damage: three}})
	c.lacks(c.handedOn(), "Ogre 1", "Ogre 2", "Ogre A")

	c.play(campaign.Attack{By: fight.Fighter{Foe: 1}, At: fight.Fighter{Member: c.id(ann)}})
	equal(t, "the one that came into view", c.campaign().State().Encounter.Foe(1).Name, "Ogre 2")
	c.lacks(c.membersFiles(), "Ogre A")
}

func (c *computer) line(text string) session.Line {
	c.t.Helper()
	for line := range c.campaign().Timeline() {
		if strings.Contains(line.Sentences(), text) {
			return line
		}
	}
	c.t.Fatalf("the journal lacks %q", text)
	return session.Line{}
}

func TestAnyLineCanBeHiddenAndSharedAgain(t *testing.T) {
	for text, write := range map[string]func(c *computer){
		"The bridge is out": func(c *computer) { c.done(c.campaign().AddNote("The bridge is out")) },
		"Took 7 damage":     func(c *computer) { c.do(ann, action.Damage{Amount: 7}) },
		"Took 3 damage": func(c *computer) {
			c.play(campaign.Affect{Picked: fight.Picked{{Member: c.id(bo)}}, Use: kit.Use{Damage: three}})
		},
	} {
		t.Run(text, func(t *testing.T) {
			c := newComputer(t)
			wantShared := func(shared bool) {
				t.Helper()
				c.restart()
				equal(t, "its mark", c.line(text).Secret, !shared)
				equal(t, "its copies in the players' export", strings.Count(c.handedOn()["the players' export"], text) == 1, shared)
				if !shared {
					c.lacks(c.handedOn(), text)
					c.lacks(c.membersFiles(), text)
				}
			}
			write(c)
			c.done(c.campaign().SetReaders(c.line(text), session.GMOnly))
			wantShared(false)
			c.cross(tale, session.Back)
			wantShared(true)
			c.cross(tale, session.Forward)
			wantShared(false)
			c.done(c.campaign().SetReaders(c.line(text), session.Everyone))
			wantShared(true)
			for range 3 {
				c.cross(tale, session.Back)
			}
			c.lacks(c.handedOn(), text)
		})
	}
}

func TestARollIsCancelledWithoutTheNotesWrittenWhileItWaited(t *testing.T) {
	for _, file := range []string{ann, tale} {
		c := newComputer(t)
		c.rolling(nil, func() error { return c.story(file).Roll(d6) })
		c.done(c.story(file).AddNote("Meanwhile"))
		c.done(c.story(file).Question().Cancel())
		equal(t, "a question", c.story(file).Question().Kind, "")
		equal(t, "the note", c.line("Meanwhile").Detail, "Meanwhile")
		equal(t, "its kind", c.line("Meanwhile").Kind, journal.NoteKind)
	}
}

func TestThePlayersLearnWhatAnEnemyNPCSuffersButNotItsPoints(t *testing.T) {
	c := newComputer(t)
	rook := c.addNPC("Rook")
	c.done(c.enlist(rook, fight.Enemy))
	c.play(campaign.Affect{Picked: fight.Picked{{Member: rook}}, Use: kit.Use{Damage: three}})
	told := c.campaign().Entries(session.Excerpt{})
	equal(t, "the last line", told[len(told)-1].Sentences(), "Rook: Took 3 damage.")
	equal(t, "how Rook looks", c.campaign().ForPlayers().Encounter.Foe(1).Health(), fight.Hurt)
	c.done(c.campaign().SetReaders(c.line("Took 3 damage"), session.GMOnly))
	c.lacks(c.handedOn(), "Took 3 damage")
}

func TestAFoeThatHidesAgainLeavesNoGapInTheNumbers(t *testing.T) {
	c := newComputer(t)
	c.play(campaign.Engage{Foes: bestiary.Band{{Kind: ogre, Count: 2}}}, campaign.Hide{Foes: []fight.FoeID{1}, Hidden: true})
	equal(t, "the foes in sight", kit.Labels(c.campaign().ForPlayers().Encounter.Foes), []string{"Ogre"})
}

// exchange has a copy go out and come back changed, so that the member's file has what merging keeps in it.
func (c *computer) exchange(file string) error {
	owner, path := c.character(file), filepath.Join(c.t.TempDir(), file)
	check(c.t, c.library.Export(owner.Document, path))
	var theirs format.Document
	check(c.t, theirs.Decode([]byte(c.read(path))))
	check(c.t, theirs.Record.AddNote("From home", format.Stamp()))
	return owner.Merge(theirs, nil)
}
