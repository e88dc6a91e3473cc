package lore

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"unbowed/rules/bestiary"
	"unbowed/rules/dice"
	"unbowed/rules/kit"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Result is a few sentences and what they do.
type Result struct {
	Text string
	// Harms are saves, damage, conditions and healing. Ours are written for level 1.
	Harms []kit.Use
	// Band is foes that are named exactly, and Foes those that are yet to be sized for the party.
	Band               bestiary.Band
	Foes               Foes
	Find, Loss         kit.Loot
	Person             *Person
	Days, Ticks, Marks int
	// then are the tables that are still to be drawn from.
	then []Table
}

// Person is somebody in a tale. Want follows the word "wants".
type Person struct{ Name, Text, Want string }

// Foes are a sort of foe, which has kinds for any level.
type Foes struct {
	Sort string
	// Kinds has the weakest first.
	Kinds bestiary.Bestiary
	Talks bool
	// Leader is a name for the strongest, or empty.
	Leader string
}

type foeSort struct {
	Kinds []string
	Talks bool
}

var foeSorts = sync.OnceValue(func() map[string]foeSort { return load[map[string]foeSort]("foes.toml") })

// Talks reports a kind of foe that can be reasoned with. One that is of no sort, such as a player's own, can.
func Talks(kind string) bool {
	for _, sort := range foeSorts() {
		if slices.Contains(sort.Kinds, kind) {
			return sort.Talks
		}
	}
	return true
}

// Plus tells another result after this one.
func (r Result) Plus(more Result) Result {
	r.Text = words.Joined(" ", r.Text, more.Text)
	r.Harms, r.Band, r.then = slices.Concat(r.Harms, more.Harms), slices.Concat(r.Band, more.Band), slices.Concat(r.then, more.then)
	r.Find, r.Loss = r.Find.Plus(more.Find), r.Loss.Plus(more.Loss)
	r.Days, r.Ticks, r.Marks = r.Days+more.Days, r.Ticks+more.Ticks, r.Marks+more.Marks
	r.Person = cmp.Or(r.Person, more.Person)
	if r.Foes.Sort == "" {
		r.Foes = more.Foes
	}
	return r
}

// Read takes a passage's doings from after its "=>". Its prose does nothing, whatever it names.
func (t Teller) Read(passage string) Result {
	prose, doings, _ := strings.Cut(t.Cast.Fill(passage), doingsMark)
	told := Result{Text: strings.TrimSpace(prose)}
	for doing := range strings.SplitSeq(doings, ";") {
		if doing = strings.TrimSpace(doing); doing != "" {
			told = told.Plus(t.doing(doing))
		}
	}
	return told
}

var plainDoings = map[string]Result{
	"day": {Days: 1}, "tick": {Ticks: 1}, "mark": {Marks: 1}, "hazard": {then: []Table{Hazard}}, "find": {then: []Table{Find}},
}

func (t Teller) doing(text string) Result {
	if plain, is := plainDoings[strings.ToLower(text)]; is {
		return plain
	}
	verb, rest, _ := strings.Cut(text, " ")
	switch strings.ToLower(verb) {
	case "foes:":
		return Result{Foes: t.foesOf(rest)}
	case "person:":
		about, want, _ := strings.Cut(rest, ", who wants ")
		name, about, _ := strings.Cut(about, ", ")
		return Result{Person: &Person{name, words.Capital(about), want}}
	case "lose":
		return Result{Loss: t.loot(rest)}
	case "heal":
		if healing, err := dice.Parse(rest); err == nil {
			return Result{Harms: []kit.Use{{Heal: healing}}}
		}
	}
	if condition := t.condition(text); condition != nil {
		return Result{Harms: []kit.Use{{Condition: condition}}}
	}
	told := Result{Harms: t.harms(text), Band: t.Foes.Mentioned(text)}
	if told.Harms == nil && told.Band == nil {
		told.Find = t.loot(text)
	}
	return told
}

func (t Teller) foesOf(text string) Foes {
	name, leader, _ := strings.Cut(text, " led by ")
	sort := foeSorts()[name]
	foes := Foes{Sort: name, Talks: sort.Talks, Leader: words.Capital(leader)}
	for _, kind := range t.Foes {
		if slices.Contains(sort.Kinds, kind.Name) {
			foes.Kinds = append(foes.Kinds, kind)
		}
	}
	return foes
}

// loot passes over what cannot be read as gear or coins, which stays mere words.
func (t Teller) loot(text string) (all kit.Loot) {
	for _, found := range t.Rules.ReadGear(text) {
		if found.Mistake == nil {
			all = all.Plus(found.Loot)
		}
	}
	return all
}

// Mentioned reads a player's own line. Without a "=>", it does whatever it names: coins, listed items, listed foes and saves.
func (t Teller) Mentioned(line string) Result {
	told := t.Read(line)
	if strings.Contains(line, doingsMark) {
		return told
	}
	told.Harms, told.Band = t.harms(told.Text), t.Foes.Mentioned(told.Text)
	// The foes are among the names, so that a Lantern Wraith is no lantern.
	named := t.Foes.Named()
	for _, item := range t.Rules.Items {
		named = append(named, notebook.Named{Title: item.Name, Link: notebook.Link{To: notebook.ToItem, Name: item.Name}})
	}
	spans := notebook.NamesOf(named).Spans(told.Text)
	for i, span := range spans {
		if span.Link.To == notebook.ToCoins || (span.Link.To == notebook.ToItem && !t.isHolder(spans, i)) {
			told.Find = told.Find.Plus(t.loot(words.When(span.Link.Count > 0, words.Number(span.Link.Count)+" ") + span.Link.Name))
		}
	}
	return told
}

// isHolder reports an item that is only where the find is: "under a tent", or a container of which the line has more to say.
func (t Teller) isHolder(spans []notebook.Span, at int) bool {
	if at > 0 && placeWords.MatchString(spans[at-1].Text) {
		return true
	}
	link := spans[at].Link
	item := kit.Index(t.Rules.Items, link.Name)
	goesOn := slices.ContainsFunc(spans[at+1:], func(span notebook.Span) bool { return word.MatchString(span.Text) })
	return item >= 0 && t.Rules.Items[item].Kind == kit.Container && link.Count <= 1 && goesOn
}

var (
	placeWords  = regexp.MustCompile(`(?i)\b(?:in|inside|under|beneath|behind|on|from) (?:(?:an?|the) (?:\pL+ )?)?$`)
	clauseEnd   = regexp.MustCompile(`[.;!?]`)
	damageWords = regexp.MustCompile(`(?i)\b(\d*d\d+(?: ?[+−-] ?\d+)?|\d+)( \pL+)? (?:damage|dmg)\b`)
	word        = regexp.MustCompile(`\pL+`)
)

// harms reads "d4 damage", "Dodge save or 2d6 fire damage", "Health save for half" and "save vs Aura or be Frightened".
func (t Teller) harms(text string) (all []kit.Use) {
	for _, clause := range clauseEnd.Split(strings.ReplaceAll(strings.ToLower(text), "vs.", "vs"), -1) {
		use := kit.Use{Save: t.saveIn(clause)}
		if match := damageWords.FindStringSubmatch(clause); match != nil {
			use.Damage, _ = dice.Parse(match[1] + match[2]) // What only looks like dice does no damage.
		}
		// A condition counts only beside a save or damage, since "hidden" and "burning" are common words.
		if use.IsZero() {
			continue
		}
		_, after, _ := strings.Cut(clause, words.When(use.Save != "", " or "))
		for _, name := range word.FindAllString(after, -1) {
			use.Condition = cmp.Or(use.Condition, t.condition(name))
		}
		use.Half = use.Save != "" && strings.Contains(clause, "half")
		all = append(all, use)
	}
	return all
}

// saveIn knows the three kinds of save under any rules, and the rules' own.
func (t Teller) saveIn(clause string) kit.Stat {
	saves := slices.Clone(t.Rules.Saves)
	for _, kind := range ruleset.SaveKinds() {
		saves = append(saves, ruleset.Save{ID: ruleset.SaveID(kind), Name: kind.Name()})
	}
	for _, save := range saves {
		for _, form := range []string{"_ save", "save vs _", "save against _"} {
			if strings.Contains(clause, strings.Replace(form, "_", strings.ToLower(save.Name), 1)) {
				return save.Stat()
			}
		}
	}
	return ""
}

func (t Teller) condition(name string) *kit.Condition {
	at := kit.Index(t.Rules.Conditions, name)
	if at < 0 {
		return nil
	}
	condition := t.Rules.Conditions[at]
	return &condition
}
