package printjob

import (
	"slices"

	"unbowed/app/internal/format"
	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/campaign"
	"unbowed/rules/character"
	"unbowed/rules/notebook"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// Group is some parts of a night that go together, by its heading.
type Group string

// The groups. The players' own file has only the first two.
const (
	Playing    Group = "Who plays"
	ForPlayers Group = "For the players"
	ForGM      Group = "For the GM"
	ToHandOut  Group = "To hand out later"
)

// Groups lists the groups.
func Groups() []Group { return []Group{ForGM, ForPlayers, ToHandOut, Playing} }

// Part is one thing that a night can hold.
type Part struct {
	// Key tells it from the campaign's other parts.
	Key, Label string
	Group      Group
	// Usual parts are printed unless they are unticked.
	Usual bool
	add   func(*Job)
}

// Night is all that could be printed of a campaign as it stood. Another goroutine can read it.
type Night struct {
	Parts []Part
	name  string
	rules *ruleset.Ruleset
}

// NightOf lists a campaign's parts. Without the GM's, it reads nothing but what the players may know.
func NightOf(c *session.Campaign, withGM bool) (Night, error) {
	rules, err := c.Rules()
	known := c.ForPlayers()
	n := Night{name: known.Name, rules: rules}
	names := session.NamesApart(c.Members())
	for i, member := range c.Members() {
		doc := member.Document
		n.offer(Playing, doc.ID.String(), names[i], slices.Contains(c.Present(), member), func(j *Job) { j.Characters = append(j.Characters, doc) })
	}
	n.offerKnown(known, c.Pictures)
	if withGM {
		n.offerSecret(c.State(), c.Pictures)
	}
	return n, err
}

func (n *Night) offer(group Group, key, label string, usual bool, add func(*Job)) {
	n.Parts = append(n.Parts, Part{Key: string(group) + "/" + key, Label: words.OneLine(label), Group: group, Usual: usual, add: add})
}

func (n *Night) offerKnown(known campaign.State, pictures format.Portraits) {
	n.offer(ForPlayers, "sheets", "Sheets", true, func(j *Job) { j.Packet.Sheets = true })
	n.offer(ForPlayers, "decks", "Decks", true, func(j *Job) { j.Packet.Decks = true })
	if len(known.Stash) > 0 {
		n.offer(ForPlayers, "stash", "Treasure cards: the stash", true, func(j *Job) { j.Packet.Known.Treasure = known.Stash })
	}
	for _, page := range known.Notebook {
		handout := handoutOf(page.Text, page.Picture, pictures)
		// All of a shared page is theirs, but a box marks the part that is meant.
		if handout.Title = page.Title; handout.Blocks == nil {
			handout.Blocks = notebook.Blocks(page.Text)
		}
		if !handout.IsEmpty() {
			n.offer(ForPlayers, "page/"+string(page.Key()), "Handout: "+page.Title, !page.Closed, func(j *Job) {
				j.Packet.Known.Handouts = append(j.Packet.Known.Handouts, handout)
			})
		}
	}
}

func (n *Night) offerSecret(state campaign.State, pictures format.Portraits) {
	n.offer(ForGM, "party", "The party page", true, func(j *Job) { j.Packet.Party = true })
	n.offer(ForGM, "screen", "The GM's page: rules of play", true, func(j *Job) { j.Packet.Screen = true })
	offerHandout := func(key, title string, usual bool, handout export.Handout) {
		if !handout.IsEmpty() {
			n.offer(ToHandOut, key, "Handout: "+title, usual, func(j *Job) { j.Packet.Held = append(j.Packet.Held, handout) })
		}
	}
	n.offer(ToHandOut, "spoils", "Treasure cards: the encounters' spoils", true, func(j *Job) { j.Packet.Spoils = true })
	for _, prepared := range state.Prepared {
		n.offer(ForGM, "encounter/"+prepared.Name, prepared.Name+words.When(prepared.Played, " (played)"), !prepared.Played,
			func(j *Job) { j.Packet.Encounters = append(j.Packet.Encounters, prepared) })
		// Without a picture, its boxed words are read aloud from the GM's own page.
		handout := handoutOf(prepared.Notes, prepared.Picture, pictures)
		offerHandout("encounter/"+prepared.Name, prepared.Name, !prepared.Played && handout.Picture != nil, handout)
	}
	for _, page := range state.Notebook {
		if page.Private {
			offerHandout("page/"+string(page.Key()), page.Title, !page.Closed, handoutOf(page.Text, page.Picture, pictures))
		}
	}
}

// handoutOf is a note's picture and its part for the players. It has no title, which may be a secret.
func handoutOf(text, picture string, pictures format.Portraits) export.Handout {
	handout := export.Handout{Picture: pictures.Sound(character.PortraitID(picture))}
	for _, block := range notebook.Blocks(text) {
		handout.Blocks = append(handout.Blocks, notebook.Blocks(block.ForPlayers())...)
	}
	return handout
}

// In lists the parts of one group.
func (n Night) In(group Group) []Part {
	return slices.DeleteFunc(slices.Clone(n.Parts), func(part Part) bool { return part.Group != group })
}

// EncounterJob prints one encounter's page, with the party that is present.
func EncounterJob(c *session.Campaign, prepared campaign.Prepared, paper export.Paper) Job {
	job := Job{Options: export.Options{Layout: export.Night, Paper: paper, Title: prepared.Name, Packet: export.Packet{Encounters: []campaign.Prepared{prepared}}}}
	for _, member := range c.Present() {
		job.Characters = append(job.Characters, member.Document)
	}
	return job
}

// Job prints the parts that are wanted, by the campaign's rules.
func (n Night) Job(o export.Options, wanted func(Part) bool) Job {
	o.Layout, o.Title, o.Rules = export.Night, n.name, n.rules
	job := Job{Options: o}
	for _, part := range n.Parts {
		if wanted(part) {
			part.add(&job)
		}
	}
	return job
}
