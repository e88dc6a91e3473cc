package campaign_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"unbowed/rules/action"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/creation"
	"unbowed/rules/dice"
	"unbowed/rules/journal"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/sheet"
	"unbowed/rules/solo"
	"unbowed/rules/valor"
	"unbowed/rules/words"
)

// fullRun is the number of quests that the whole table of measures is for.
const fullRun = 1000

var (
	botQuests = flag.Int("quests", 96, "how many quests the bot plays")
	botTales  = flag.String("tales", "", "a folder for the bot's tales, as text")
	botRules  = flag.String("house-rules", "", "house rules for the bot to play by, as TOML")
	botLevels = []int{1, 3, 6}
)

// bot plays one short quest. It takes the suggested move, and spends Valor to survive.
type bot struct {
	campaign.State
	party  campaign.Party
	source dice.Source
	draft  creation.Draft

	presses      int
	offeredValor bool
	tale         strings.Builder
}

const botsHero campaign.MemberID = "hero"

// newBot's number is its seed, and gives it each level, kind of Valor and class in turn.
func newBot(rs *ruleset.Ruleset, number int) (*bot, error) {
	systems := []character.ValorSystem{character.Reserve, character.MomentumValor}
	b := &bot{source: dice.Seeded(uint64(number)), draft: creation.New()}
	d, classes := &b.draft, rs.ClassIDs()
	d.Level, d.Valor = botLevels[number%len(botLevels)], systems[number%len(systems)]
	d.Class, d.Outfitted, d.Ready = classes[number/(len(botLevels)*len(systems))%len(classes)], true, true
	if err := d.RollRest(rs, nil, b.source); err != nil {
		return nil, err
	}
	c, _, err := creation.Finish(rs, *d)
	b.State = campaign.State{Name: "A tale", Members: []campaign.Member{{ID: botsHero, Name: c.Name}}}
	b.party = campaign.Party{botsHero: {Rules: rs, Character: c}}
	return b, err
}

func (b *bot) sheet() sheet.Sheet {
	return sheet.Derive(b.party[botsHero].Rules, b.party[botsHero].Character)
}

func (b *bot) dead() bool { return b.party[botsHero].Character.Dead }

func (b *bot) won() bool { return b.Solo.Tale.Quests[0].State == solo.Won }

func (b *bot) playQuest(number int) error {
	const mostPresses = 400
	if err := b.play(campaign.BeginTale{Seed: number + 1}); err != nil {
		return err
	}
	for b.Solo.Tale.Quests[0].State == solo.Open && !b.dead() {
		label, m := b.choose()
		if b.presses++; m == nil || b.presses > mostPresses {
			return fmt.Errorf("press %d finds no way on", b.presses)
		}
		b.write("> " + label)
		if err := b.play(m); err != nil {
			return fmt.Errorf("%s: %w", label, err)
		}
	}
	if _, m := b.choose(); m == nil {
		return fmt.Errorf("nothing is on offer after %d presses, at the end", b.presses)
	}
	return b.Validate()
}

// choose gives nil if neither a move nor an answer is on offer.
func (b *bot) choose() (label string, m campaign.Move) {
	s := b.sheet()
	if question := action.Ask(s.Rules, s); question.Kind != "" {
		return b.answer(s, question)
	}
	offers := campaign.Offers(b.State, b.party)
	if len(offers) == 0 {
		return "", nil
	}
	left, most := 0, 0
	for _, pool := range valor.Describe(s).Body {
		left, most = left+pool.Current, most+pool.Max.Total()
	}
	b.offeredValor = b.offeredValor || offers[0].ID == campaign.ValorOffer
	return fmt.Sprintf("%s (%s) [%d of %d]", offers[0].Name, offers[0].Note, left, most), campaign.TakeMove{N: 1}
}

func (b *bot) answer(s sheet.Sheet, question action.Question) (label string, m campaign.Move) {
	for _, answer := range question.Answers {
		if action.Check(s.Rules, s, answer.Action) != nil {
			continue
		}
		b.offeredValor = b.offeredValor || answer.Valorous
		if !answer.Valorous || question.Kind == action.AskMortalWound {
			return answer.Label, campaign.Act{Member: botsHero, Action: answer.Action}
		}
	}
	return "", nil
}

func (b *bot) play(m campaign.Move) error {
	outcome, err := campaign.Play(b.State, b.party, m, b.source)
	if err != nil {
		return err
	}
	b.State, b.party = outcome.State, outcome.Party
	for _, news := range outcome.News {
		switch {
		case news.Of == "" && news.Kind == journal.OtherKind:
			return fmt.Errorf("a move went wrong: %s", news.Sentences())
		case *botTales == "":
		case news.EndsFight():
			b.write("  * " + news.FightLine().Title + ". " + news.FightLine().Detail)
		case news.Tone == journal.Note:
			b.write("\n" + news.Detail + "\n")
		case news.Tone == journal.Scene:
			b.write("\n# " + news.Title)
		case news.Kind == journal.StoryKind:
			b.write("  * " + news.Sentences())
		default:
			b.write("    . " + news.Sentences())
		}
	}
	return nil
}

func (b *bot) write(line string) {
	if *botTales != "" {
		b.tale.WriteString(line + "\n")
	}
}

func playBot(rs *ruleset.Ruleset, number int) (*bot, error) {
	b, err := newBot(rs, number)
	if err != nil {
		return nil, err
	}
	b.write(fmt.Sprintf("%s, %s, with %s Valor", b.draft.Name, b.sheet().Summary(), b.draft.Valor))
	err = b.playQuest(number)
	if *botTales != "" {
		if failure := os.WriteFile(filepath.Join(*botTales, fmt.Sprintf("%04d.txt", number)), []byte(b.tale.String()), 0o600); failure != nil {
			return nil, failure
		}
	}
	return b, err
}

// bots are some quests that have been played.
type bots []*bot

func (all bots) where(holds func(*bot) bool) bots {
	return slices.DeleteFunc(slices.Clone(all), func(b *bot) bool { return !holds(b) })
}

func (all bots) share(holds func(*bot) bool) float64 {
	return float64(len(all.where(holds))) / float64(max(1, len(all)))
}

func playBots(t *testing.T, count int) bots {
	const workers = 2
	rs, err := rulesfile.Load(*botRules)
	if err != nil {
		t.Fatal(err)
	}
	all := make(bots, count)
	var running sync.WaitGroup
	for first := range workers {
		running.Go(func() {
			for number := first; number < count; number += workers {
				var err error
				if all[number], err = playBot(rs, number); err != nil {
					t.Errorf("in quest %d, %v", number, err)
				}
			}
		})
	}
	running.Wait()
	if t.Failed() {
		t.FailNow()
	}
	return all
}

// A small run is too few quests for each level and class to count, so it is held only to the measures over all of them.
func TestTheSimulationsTableHolds(t *testing.T) {
	all := playBots(t, *botQuests)
	judged := true
	measure := func(what string, share, least, most float64) {
		t.Helper()
		t.Logf("%s: %s", what, words.Percent(share))
		if judged && (share < least || share > most) {
			t.Errorf("%s is outside %s to %s", what, words.Percent(least), words.Percent(most))
		}
	}
	slices.SortFunc(all, func(a, b *bot) int { return a.presses - b.presses })
	median := all[len(all)/2].presses
	t.Logf("Presses: median %d, most %d", median, all[len(all)-1].presses)
	equal(t, "the median of presses lying from 20 to 60", median >= 20 && median <= 60, true)
	reserve := all.where(func(b *bot) bool { return b.draft.Valor == character.Reserve })
	measure("Reserve heroes offered Valor", reserve.share(func(b *bot) bool { return b.offeredValor }), 0.501, 1)
	measure("Won", all.share((*bot).won), 0.6, 0.85)
	measure("Died", all.share((*bot).dead), 0, 0.099)
	judged = len(all) >= fullRun
	for _, level := range botLevels {
		at := all.where(func(b *bot) bool { return b.draft.Level == level })
		measure(fmt.Sprint("Won at level ", level), at.share((*bot).won), 0.6, 0.85)
		measure(fmt.Sprint("Died at level ", level), at.share((*bot).dead), 0, 0.099)
		for _, class := range rulesfile.Standard().ClassIDs() {
			measure(fmt.Sprint("  Won as ", class, " ", level), at.where(func(b *bot) bool { return b.draft.Class == class }).share((*bot).won), 0.4, 1)
		}
	}
}
