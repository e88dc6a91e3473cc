// Package notebook is the pages that a character or a campaign keeps about people, places, quests and anything else.
package notebook

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/valid"
	"unbowed/rules/words"
)

const maxTitleLength, maxTextLength = 500, 100_000

// Topic is what a page is about.
type Topic string

// The topics.
const (
	Person Topic = "person"
	Place  Topic = "place"
	Quest  Topic = "quest"
	Note   Topic = ""
)

// Topics lists the topics.
func Topics() []Topic { return []Topic{Person, Place, Quest, Note} }

// Noun is what a page on the topic is called.
func (t Topic) Noun() string { return cmp.Or(string(t), "note") }

// ParseTopic reads a topic's noun.
func ParseTopic(noun string) (Topic, error) {
	for _, topic := range Topics() {
		if strings.EqualFold(topic.Noun(), noun) {
			return topic, nil
		}
	}
	return Note, fmt.Errorf("%s is not person, place, quest or note", words.Quote(noun))
}

// Page is one person, place, quest or note. A private one is left out of all that is printed or shared.
type Page struct {
	ID      kit.ID `json:"id,omitempty"`
	Topic   Topic  `json:"topic,omitempty"`
	Title   string `json:"title"`
	Text    string `json:"text,omitempty"`
	Private bool   `json:"private,omitempty"`
	// Picture is the id of one that the campaign's file holds.
	Picture string `json:"picture,omitempty"`
	// Closed marks a quest that is over.
	Closed bool `json:"closed,omitempty"`
}

// Label is its title.
func (p Page) Label() string { return p.Title }

// Key is its id.
func (p Page) Key() kit.ID { return cmp.Or(p.ID, kit.IDOf(p.Title)) }

// Heading is its title as paper has it, which says if it is closed.
func (p Page) Heading() string { return p.Title + words.When(p.Closed, " (closed)") }

// Validate refuses a page without a title, or one that is too long.
func (p Page) Validate() error {
	noun := p.Topic.Noun()
	return cmp.Or(
		valid.OneOf("topic", Topics(), p.Topic),
		valid.Need(words.OneLine(p.Title) != "", "title", "the "+noun+"'s title cannot be blank"),
		valid.ShortEnough(noun+"'s title", p.Title, maxTitleLength), valid.ShortEnough(noun, p.Text, maxTextLength))
}

// Pages is a notebook. It is shared between copies of a state, so it is replaced, never changed in place.
type Pages []Page

// With puts a page in place of the one that has its id. A page without an id is a new one.
func (all Pages) With(page Page) Pages {
	page.Title = words.OneLine(page.Title)
	page.Closed = page.Closed && page.Topic == Quest
	if page.ID == "" {
		// The id spells no title, since it outlives one that is changed before the page is shared.
		sum := sha256.Sum256([]byte(page.Title + "\n" + page.Text))
		page.ID = kit.FreeID(all, kit.ID(fmt.Sprintf("%.5x", sum)))
	}
	return kit.Put(all, page)
}

// Where picks some of the pages.
func (all Pages) Where(wanted func(Page) bool) Pages {
	picked := slices.DeleteFunc(slices.Clone(all), func(page Page) bool { return !wanted(page) })
	if len(picked) == 0 {
		return nil
	}
	return picked
}

// Shared are the pages that others may read.
func (all Pages) Shared() Pages { return all.Where(func(page Page) bool { return !page.Private }) }

// Open are the shared pages on a topic, but for any that are closed.
func (all Pages) Open(topic Topic) Pages {
	return all.Where(func(page Page) bool { return page.Topic == topic && !page.Private && !page.Closed })
}
