package action

import (
	"slices"

	"unbowed/rules/character"
	"unbowed/rules/journal"
	"unbowed/rules/kit"
	"unbowed/rules/paper"
	"unbowed/rules/ruleset"
	"unbowed/rules/sheet"
	"unbowed/rules/words"
)

// AfterGame adds what changed on a sheet since it was printed to what the character has now.
type AfterGame struct {
	aside
	// Printing is the id of a sheet that may come again. Without one, all that is filled in is new.
	Printing string
	Filled   []paper.Filled
}

// IsSpent reports a sheet that can be read, and has nothing new.
func (a AfterGame) IsSpent(s sheet.Sheet) bool {
	news, err := paper.Read(s, a.Printing, a.Filled)
	return err == nil && news.IsEmpty()
}

func (a AfterGame) check(t *turn) error {
	news, err := paper.Read(t.sheet(), a.Printing, a.Filled)
	if err == nil && news.IsEmpty() {
		return refuse(DoesNotApply, "nothing is new on this sheet")
	}
	return badValue(err)
}

// Foresee says what would change, which is nothing for a sheet that is spent, or why the sheet is refused.
func (a AfterGame) Foresee(rs *ruleset.Ruleset, c character.Character) ([]string, error) {
	if a.IsSpent(sheet.Derive(rs, c)) {
		return nil, nil
	}
	return foresee(rs, c, a, func(t *turn) []journal.Figure {
		news, _ := paper.Read(t.sheet(), a.Printing, a.Filled) // It has passed the check.
		figures := t.takeNews(news)
		if news.Notes != "" {
			figures = append(figures, remark("For the journal: "+words.Shorten(news.Notes, 80)))
		}
		return figures
	})
}

func (a AfterGame) apply(t *turn) {
	news, _ := paper.Read(t.sheet(), a.Printing, a.Filled) // It has passed the check.
	t.c.Keep(news.Receipt)
	points := t.c.HitPoints
	figures := t.takeNews(news)
	t.log(journal.EditKind, journal.Plain, words.Joined(": ", "After the game", headline(news)), figures...)
	if t.c.HitPoints < points {
		t.settleWound()
	}
	if news.Notes != "" {
		t.entries = append(t.entries, journal.Entry{Tone: journal.Note, Detail: news.Notes})
	}
}

// headline is the first few changes: "hit points −9, gold +50 and 2 more".
func headline(news paper.News) string {
	const mostNamed = 3
	var changes []string
	for _, change := range news.Changes[:min(len(news.Changes), mostNamed)] {
		changes = append(changes, nameChange(change))
	}
	if more := len(news.Changes) - mostNamed; more > 0 {
		changes = append(changes, words.Number(more)+" more")
	}
	return words.List(changes, "and")
}

// nameChange counts an injury only where there are several alike.
func nameChange(change paper.Change) string {
	subject := words.Shorten(change.Subject, 24)
	if change.Kind != character.InjuryCount {
		return subject + " " + words.When(change.By > 0, "+") + change.Describe(change.By)
	}
	count := max(change.By, -change.By)
	return subject + words.When(count > 1, " ×"+words.Number(count)) + words.When(change.By < 0, " cured")
}

// takeNews settles the body last, since gear, cures and Death Magic change its maximum.
func (t *turn) takeNews(news paper.News) []journal.Figure {
	before := t.sheet()
	var figures []journal.Figure
	var coins kit.Coins
	var body, health int
	var counted []paper.Change
	for _, change := range news.Changes {
		switch change.Kind {
		case character.HitPointCount:
			body = change.By
		case character.HealthCount:
			health = change.By
		case character.CoinCount:
			*map[kit.ID]*int{"gold": &coins.Gold, "silver": &coins.Silver, "copper": &coins.Copper}[change.Of] = change.Shift()
		case character.PoolCount:
			spent := -float64(change.Shift()) / character.PoolParts
			figures = append(figures, t.drawOn(before.Derived(kit.Stat(change.Of)), spent))
		case character.InjuryCount:
			figures = append(figures, t.takeInjuries(t.rs.Maiming(ruleset.MaimingID(change.Of)), change.Shift()))
		case character.DayCount, character.PeaceCount, character.BedRestCount:
			// They pass once all else has happened.
		default:
			counted = append(counted, change)
		}
	}
	figures = slices.Concat(t.takeCounts(counted), t.takeCoins(coins), figures, []journal.Figure{t.settleItems()})
	figures = slices.Concat(t.takeWounds(body, health), figures, t.refit(), t.takeDays(news))
	if after := t.sheet(); after.Progress().Reached() && after.Character.Experience > before.Character.Experience {
		figures = append(figures, remark("That is enough for level "+words.Number(t.c.Level()+1)))
	}
	for _, text := range news.Remarks {
		figures = append(figures, remark(text))
	}
	figures = slices.DeleteFunc(figures, func(figure journal.Figure) bool { return figure == journal.Figure{} })
	if len(figures) == 0 && len(news.Changes) > 0 {
		return []journal.Figure{remark("The numbers can go no further, and stay as they are")}
	}
	return figures
}

func (t *turn) takeCounts(changes []paper.Change) (figures []journal.Figure) {
	for _, power := range t.sheet().HeldPowers() {
		// A power that a class grants is kept only once some of it is spent.
		if slices.ContainsFunc(changes, func(change paper.Change) bool { return change.Kind == character.UseCount && change.Of == power.Key() }) {
			t.c.Powers = kit.Put(t.c.Powers, power)
		}
	}
	counts := make(map[character.CountID]character.Count)
	for _, count := range t.c.Counts() {
		counts[count.CountID] = count
	}
	for _, change := range changes {
		value := change.Value + change.Shift()
		figure := journal.Change(shortName(change.Label), change.Value, value)
		switch change.Kind {
		case character.SurvivalCount:
			if from, to := change.Die(change.Value), change.Die(value); from != to {
				figure = remark("Survival die " + from + " → " + to)
			}
		case character.QuantityCount:
			t.c.Items[kit.IndexOf(t.c.Items, change.Of)].Line = ""
		default:
		}
		counts[change.CountID].Set(value)
		figures = append(figures, figure)
	}
	return figures
}

// takeCoins makes change where both sides have spent the same coins.
func (t *turn) takeCoins(more kit.Coins) []journal.Figure {
	purse, coins := t.c.Coins, t.c.Coins.Plus(more)
	if min(purse.Gold, purse.Silver, purse.Copper) >= 0 && min(coins.Gold, coins.Silver, coins.Copper) < 0 {
		held := kit.Coins{Gold: max(0, coins.Gold), Silver: max(0, coins.Silver), Copper: max(0, coins.Copper)}
		coins, _ = held.Pay(kit.CoinsWorth(held.Worth() - coins.Worth())) // What is owed stays in the purse, as a debt.
	}
	return t.setCoins(coins)
}

// takeInjuries cures the oldest, or leaves new ones to tasks, which can wait for their dice.
func (t *turn) takeInjuries(row ruleset.Maiming, more int) journal.Figure {
	had := t.c.Suffered(row.ID)
	has := had
	for ; has > max(0, had+more); has-- {
		oldest := Cure{Injury: row.ID}.find(t)
		t.c.Injuries = nilIfEmpty(slices.Delete(t.c.Injuries, oldest, oldest+1))
	}
	for ; has < had+more && !t.c.Dead && !t.rs.Rerolls(row, has, false); has++ {
		t.c.Agenda = append(t.c.Agenda, character.Task{Kind: character.RollInjury, Maiming: row.ID, OnPaper: true})
	}
	t.c.Eyepatch = t.c.Eyepatch && t.lostAnEye()
	switch {
	case has < had:
		return remark("Cured: " + row.Name)
	case has > had:
		return remark("Injured: " + row.Name + words.When(has > had+1, " ×"+words.Number(has-had)))
	}
	return remark(words.When(more > 0, row.Name+" cannot be suffered now, and is left out"))
}

// rollInjury leaves the counts of days alone for an injury from paper, since they are on the paper too.
func (t *turn) rollInjury(task character.Task) error {
	if !task.OnPaper {
		return t.injure(t.rs.Maiming(task.Maiming), remark("By the GM"))
	}
	calendar := t.c.Calendar
	t.c.Calendar = character.Calendar{}
	err := t.injure(t.rs.Maiming(task.Maiming), remark("From the sheet"))
	t.c.Calendar = calendar
	return err
}

// takeWounds changes the body and Health. Under Momentum, what Vitality cannot bear comes off Health.
func (t *turn) takeWounds(body, health int) []journal.Figure {
	s := t.sheet()
	switch {
	case body == 0 && health == 0:
		return nil
	case t.c.Dead:
		return []journal.Figure{remark("The points of the " + string(s.Status) + " stay as they are")}
	}
	points := max(-character.MaxAmount, min(t.c.HitPoints+body, s.Body.Max.Total()+s.Body.Excess()))
	var figures []journal.Figure
	if store := t.c.Momentum.Health; t.c.HasHealth() {
		figures = append(figures, t.setHealth(max(0, min(store.Now+health+min(0, points), store.Most))))
		points = max(0, points)
	}
	figures = slices.Insert(figures, 0, t.setBody(points))
	switch status := sheet.StatusOf(t.c); {
	case points <= s.LethalAt():
		figures = append(figures, remark("That is a mortal wound"))
	case status != s.Status && status != sheet.OK:
		figures = append(figures, remark("Now "+string(status)))
	}
	return figures
}
