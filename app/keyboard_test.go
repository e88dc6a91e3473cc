package app

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"unbowed/app/internal/view"
	"unbowed/widgets"
)

// chord presses the shortcut key with a letter or a sign.
func (p *player) chord(key fyne.KeyName) {
	p.t.Helper()
	for _, menu := range p.window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == view.Command(key, 0).ShortcutName() {
				item.Action()
				p.jobs.Wait()
				return
			}
		}
	}
	p.t.Fatalf("no menu takes the key %s", key)
}

// inFocus is the first words on the control in focus, which must be in view and show that it has the focus.
func (p *player) inFocus() string {
	p.t.Helper()
	focused, is := p.window.Canvas().Focused().(fyne.Widget)
	if !is {
		p.t.Fatalf("nothing has the focus:\n%s", p.page())
	}
	if field, typed := focused.(*widgets.Entry); typed {
		return strings.TrimSpace(field.Text + " " + field.PlaceHolder)
	}
	ringed := false
	for _, o := range test.WidgetRenderer(focused).Objects() {
		ring, is := o.(*canvas.Rectangle)
		ringed = ringed || is && ring.StrokeWidth == 2
	}
	size := p.window.Canvas().Size()
	area := boxOf(focused).within(box{0, 0, size.Width, size.Height})
	if !ringed || !area.solid() {
		p.t.Fatalf("the focus cannot be seen on a %T:\n%s", focused, p.page())
	}
	_, under := focused.(*widgets.Tile)
	for _, s := range p.sights() {
		if s.widget == focused || under && boxOf(s.widget).within(area).solid() && len(s.words[0]) > 2 {
			return s.words[0]
		}
	}
	return ""
}

func (p *player) tabTo(label string) {
	p.t.Helper()
	for range 200 {
		if p.window.Canvas().FocusNext(); p.inFocus() == label {
			return
		}
	}
	p.t.Fatalf("Tab never reaches %q:\n%s", label, p.page())
}

// enter wants the focus on each label in turn, and presses it.
func (p *player) enter(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		equal(p.t, "the control in focus", p.inFocus(), label)
		p.press(fyne.KeyReturn)
	}
}

func TestACharacterIsMadePlayedAndPrintedByKeyboardAlone(t *testing.T) {
	p := newPlayer(t)
	p.resize(900, 600)
	p.press(fyne.KeyReturn)
	p.enter("Make your first character")
	p.write("Kael\n")
	equal(t, "the focus after the name", p.inFocus(), "Changeling")
	p.press(fyne.KeyDown)
	p.press(fyne.KeyDown)
	p.enter("Human", "Next: attributes", "Roll", "Next: class")
	equal(t, "the focus among the classes", p.inFocus(), "Barbarian")
	p.tabTo("Paladin")
	p.enter("Paladin")
	p.enter("Next: empathy", "Roll", "Next: handedness", "Roll", "Next: orientation", "Roll", "Next: bane or boon")
	p.rolls(10)
	p.enter("Roll", "Next: Valor", "Next: kit", "Next: powers and skills", "Next: portrait", "Next: review", "Begin play", amountField)
	equal(t, "hit points after one Enter too many", p.saved("kael").Body.Missing(), 0)

	p.write("12\n")
	p.chord(fyne.KeyG)
	p.rolls(7, 2, 2)
	p.window.Canvas().FocusNext()
	p.enter("Spend 1 Valor to survive")
	p.tabTo("Roll on the Maiming table")
	p.enter("Roll on the Maiming table")
	equal(t, "the injury", p.saved("kael").Injuries[0].Name, "Sprain")

	p.chord(fyne.KeyP)
	p.enter(savePDF)
	equal(t, "the sheets opened", len(p.viewed), 1)
}

func TestEachScreenPutsTheFocusWhereItsWorkStarts(t *testing.T) {
	p := playBrannoch(t)
	for key, want := range map[fyne.KeyName]string{
		fyne.Key1: searchField, fyne.Key2: amountField, fyne.Key5: "Search the rules", fyne.Key3: "Start a campaign",
		fyne.Key4: "Brannoch Vale", fyne.KeyN: "What are they called?",
	} {
		p.chord(key)
		equal(t, "the focus after the key "+string(key), p.inFocus(), want)
	}
	p.chord(fyne.Key4)
	p.enter("Brannoch Vale")
	equal(t, "the focus in an adventure", p.inFocus(), storyField)
	p.chord(fyne.Key3)
	p.enter("Begin an encounter…")
}

func TestTabsTheJournalAndANewLevelAreEachAShortcutAway(t *testing.T) {
	p := playBrannoch(t)
	for _, tab := range []string{"Gear", "Skills", "Maiming", "Status", "Story", "Notebook", "Actions"} {
		p.chord(fyne.KeyT)
		equal(t, "the tab", p.inFocus(), tab)
	}
	p.chord(fyne.KeyL)
	p.enter("Gain the level", leavePick)
	equal(t, "the character", p.saved("").Summary(), "Human Paladin 4")
	p.resize(900, 600)
	p.chord(fyne.KeyJ)
	equal(t, "the focus", p.inFocus(), journalField)

	p.tap("Solo", "Brannoch Vale", "Sheet")
	p.chord(fyne.KeyT)
	equal(t, "the tab in an adventure", p.inFocus(), "People")
	p.chord(fyne.KeyJ)
	p.write("The gate is shut.\n")
	p.tap("Table")
	p.chord(fyne.KeyT)
	equal(t, "the tab at the table", p.inFocus(), "Party")
	p.chord(fyne.KeyJ)
	p.sees("The gate is shut.")
}

func TestADialogGivesTheFocusBackAndTheMouseLeavesNone(t *testing.T) {
	p := playBrannoch(t)
	equal(t, "the focus after a click", p.window.Canvas().Focused(), nil)
	p.tabTo("Level up…")
	p.enter("Level up…")
	p.press(fyne.KeyEscape)
	equal(t, "the focus", p.inFocus(), "Level up…")
}

func TestTabScrollsThroughALongRoster(t *testing.T) {
	p := playBrannoch(t)
	doc := p.shell.hero().Document
	for i := range 20 {
		doc.Record.State.Name = fmt.Sprintf("Twin %02d", i)
		_, err := p.library.Add(doc)
		p.must(err)
	}
	p.chord(fyne.Key1)
	p.seesNo("Twin 19")
	p.tabTo("Twin 19")
	p.enter("Twin 19")
	equal(t, "the title", p.window.Title(), "Twin 19 – Unbowed")
}

func TestTheListOfShortcutsScrollsByKeyInASmallWindow(t *testing.T) {
	p := newPlayer(t)
	p.resize(640, 400)
	p.menu("Keyboard shortcuts")
	p.sees("Larger text", "Next move")
	last := p.find("Escape").widget
	for range 5 {
		p.press(fyne.KeyPageDown)
	}
	if boxOf(last).bottom > p.window.Canvas().Size().Height {
		t.Error("the last line is still out of view")
	}
}

func TestADialogGivesTheFocusBackToARowOfAList(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Gear")
	p.tabTo("Shield")
	p.enter("Shield")
	p.tabTo("Edit")
	p.enter("Edit")
	p.press(fyne.KeyEscape)
	equal(t, "the focus after the dialog", p.inFocus(), "Edit")
}
