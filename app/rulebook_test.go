package app

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"unbowed/rules/action"
	"unbowed/rules/reference"
	"unbowed/rules/rulesfile"
)

const partnerField = " partner > A name, or an empathy score"

func TestTheRulesCreditTheirGameAndMarkWhatIsOurs(t *testing.T) {
	p := newPlayer(t)
	p.tap("Rules", "Maiming")
	p.sees("The standard rules", "From Devils and Dragoons.", "|2|Sprain|Attacks −1.|A week of bed rest|",
		"|Game rule|An eyepatch costs 1 silver.|", "|Game rule|One cure restores one eye or both.|", "|Switch|", "Now: it adds still more.")
}

func TestFindSearchesWhatTheScreenHolds(t *testing.T) {
	p := playBrannoch(t)
	p.menu("Rules")
	p.menu("Find")
	p.write("RÁNGER")
	p.sees("|Classes|2|Switches|1|", "|Ranger|d10|2|3|3|4|")
	p.seesNo("Barbarian")
	p.write("\n")
	p.seesNo("d10")
	p.tap("Classes", "Show the whole topic")
	p.sees("|Barbarian|d12|", "|Maiming|")
	p.fill("Search the rules", "zzz")
	p.sees("Nothing in the rules matches “zzz”")
	p.seesNo("Barbarian")
	p.tap("Play")
	p.menu("Find")
	p.write("zzz")
	p.sees("Nothing in the journal matches.")
	p.tap("Roster")
	p.menu("Find")
	p.write("zzz")
	p.sees("No character matches “zzz”")
}

func TestTheRulesFollowTheCharacterInPlay(t *testing.T) {
	p := playBrannoch(t)
	house, err := rulesfile.Load("[switches]\ndaily_hit_points = 4\n[[class]]\nid = 'titan'\nname = 'Titan'\nhit_die = '9d20'\nspirit = [" + strings.Repeat("1000, ", 16) + "9999]")
	p.must(err)
	p.must(p.shell.hero().Do(action.SetHouseRules{Rules: house}))
	p.restart()
	p.resize(900, 600)
	p.tap("Rules", "Days and healing")
	p.sees("The standard rules", "Now: 1 hit point.")
	p.tap("Roster", "Brannoch Vale", "Rules")
	p.sees("With the house rules of Brannoch Vale", "Now: 4 hit points.")
	p.tap("Classes")
	p.sees("|Titan|9d20|1000|", "|9999|House rule|")
	p.seesWholeWords()
}

func TestTheEmpathyGapComparesCharactersOrTypedScores(t *testing.T) {
	p := playBrannoch(t)
	p.tap("Roster", "Ready-made", "Isaude Thornlight, Changeling Wishsinger 2 / Thief 1")
	p.menu("Rules")
	p.tap("Empathy gap")
	brannoch, isaude := p.saved("brannoch").Empathy.Total(), p.saved("isaude").Empathy.Total()
	p.tap("Brannoch Vale · Human")
	p.sees("Choose two partners")
	p.fill("Second"+partnerField, "ISAUDE\n")
	p.sees("A gap of "+strconv.Itoa(isaude-brannoch), "the personality of Brannoch Vale")
	p.fill("Isaude Thornlight > ", strconv.Itoa(brannoch+9))
	p.sees("A gap of 9: No risk")
	p.fill("Second"+partnerField, "-3")
	p.sees("Choose two partners", "Empathy must be")
	p.fill("Second"+partnerField, strconv.Itoa(brannoch+30))
	p.sees("A gap of 30: Unethical")
	p.must(os.Remove(p.file("brannoch")))
	p.tap("Roster", "Rules")
	p.sees("Choose two partners")
}

func TestEveryTopicFitsTheSmallestWindow(t *testing.T) {
	p := newPlayer(t)
	p.resize(900, 600)
	p.tap("Rules")
	for _, topic := range reference.Topics(rulesfile.Standard()) {
		p.tap(topic.Title)
		p.sees("|" + topic.Title + "|" + topic.Credit() + "|")
		for _, passage := range topic.Passages {
			// A word broken across lines, or a table cut in two, would not read back.
			for _, row := range passage.Table.Rows {
				p.sees("|" + strings.ReplaceAll(strings.Join(row.Cells, "|"), "\n", " ") + "|")
			}
		}
		p.seesWholeWords()
	}
}

// seesWholeWords wants no text to run off the side of what scrolls it.
func (p *player) seesWholeWords() {
	p.t.Helper()
	for _, s := range p.sights() {
		for _, scroll := range s.scrolls {
			if scroll.Content.Size().Width > scroll.Size().Width+1 {
				p.t.Fatalf("%q lies in a page wider than its room", s.text())
			}
		}
		for _, o := range test.WidgetRenderer(s.widget).Objects() {
			if line, is := o.(*canvas.Text); is && line.Size().Width > s.widget.Size().Width+1 {
				p.t.Fatalf("%q is clipped", line.Text)
			}
		}
	}
}

func TestTheArrowKeysScrollALongTopic(t *testing.T) {
	p := newPlayer(t)
	p.tap("Rules", "Banes and boons")
	last := p.find("Two boons").widget
	p.menu("Find")
	p.window.Canvas().FocusNext()
	for presses := 0; position(last).Y > p.window.Canvas().Size().Height; presses++ {
		if p.press(fyne.KeyDown); presses > 100 {
			t.Fatal("the last row never came into view")
		}
	}
}
