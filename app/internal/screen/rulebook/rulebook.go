// Package rulebook is the Rules screen: the game's reference, to read and search.
package rulebook

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/session"
	"unbowed/app/internal/view"
	"unbowed/rules/reference"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
	"unbowed/widgets"
)

const listWidth, pageMargin = 176, widgets.CardMargin

// Screen is the rulebook.
type Screen struct {
	ui   *view.UI
	hero func() *session.Character
	view fyne.CanvasObject

	rules         *ruleset.Ruleset
	topics, found []reference.Topic
	// open is the title of the topic to show, and drawn what the page holds now.
	open  string
	drawn reference.Topic

	whose, title, credit, nothing *widgets.Text
	search                        *widgets.Entry
	whole                         *widgets.Button
	list                          *topicList
	gap                           *gapTool
	passages                      *fyne.Container
	scroller                      *widgets.Scroller
}

// New builds the screen. Hero gives the character in play, or nil.
func New(ui *view.UI, hero func() *session.Character) *Screen {
	s := &Screen{
		ui: ui, hero: hero, gap: newGapTool(ui), passages: widgets.Column(2),
		whose: widgets.NewText("", widgets.Small).Lines(1),
		title: widgets.NewText("", widgets.PageTitle), credit: widgets.NewText("", widgets.Small),
		nothing: widgets.NewText("", widgets.Body.In(widgets.Dim)).Aligned(fyne.TextAlignCenter),
		search:  widgets.NewEntry("Search the rules"),
	}
	s.search.OnTyped = func(string) { s.seek() }
	s.search.OnEnter = s.openNext
	s.whole = widgets.NewButton("Show the whole topic", func() {
		s.search.Set("")
		s.seek()
	})
	s.list = newTopicList(s.openTopic)
	page := widgets.Column(widgets.Gap,
		widgets.Pad(cellGap, 0, widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, s.title, s.credit)), s.whole)),
		s.gap.view, s.passages)
	s.scroller = widgets.NewScroller(pageMargin, page)
	s.view = widgets.Pad(widgets.Gap+4, widgets.Gap, widgets.Narrow(1180, widgets.Column(8,
		widgets.Row(widgets.Gap, widgets.NewLabel("Rules", widgets.Title), widgets.Grow(s.whose), widgets.Wide(320, s.search)),
		widgets.Grow(widgets.Columns(widgets.Gap,
			widgets.Wide(listWidth, widgets.BareCard(widgets.Grow(s.list.scroller.View))),
			widgets.Grow(widgets.BareCard(widgets.Grow(s.scroller.View, widgets.Pad(pageMargin, 40, s.nothing)))))))))
	return s
}

// View is the screen's content.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Homes are where the focus lands.
func (s *Screen) Homes() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.search}
}

// Enter shows the rules of the character in play, at the page that the player left.
func (s *Screen) Enter() {
	rules, whose := s.ui.Session.DefaultRules(), "With your default house rules"
	if hero := s.hero(); hero != nil {
		rules, whose = hero.Rules, "With the house rules of "+hero.Sheet.Name()
	}
	if rules.HouseRules() == "" {
		whose = rules.Game.Name
	}
	if rules != s.rules {
		s.rules, s.topics = rules, reference.QuickTopics(rules)
		view.Compute(s.ui, func() ([]reference.Topic, error) { return reference.Topics(rules), nil }, func(topics []reference.Topic, _ error) {
			if s.rules == rules {
				s.topics, s.found = topics, reference.Search(topics, s.search.Text)
				s.show()
			}
		})
	}
	s.whose.Set(whose)
	s.found = reference.Search(s.topics, s.search.Text)
	s.show()
	if s.open == reference.GapTitle {
		s.gap.reload()
	}
}

// Find puts the cursor in the search field, ready to type over it.
func (s *Screen) Find() {
	s.ui.Window.Canvas().Focus(s.search)
	s.search.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (s *Screen) searching() bool { return len(words.ParseQuery(s.search.Text)) > 0 }

// seek opens the best match. An emptied field leaves the open topic where it is.
func (s *Screen) seek() {
	s.found = reference.Search(s.topics, s.search.Text)
	if s.searching() && len(s.found) > 0 {
		s.open = s.found[0].Title
	}
	s.show()
}

func (s *Screen) openTopic(index int) {
	s.open = s.found[index].Title
	s.show()
}

func (s *Screen) openNext() {
	if len(s.found) > 0 {
		s.openTopic((s.openIndex() + 1) % len(s.found))
	}
}

func (s *Screen) openIndex() int {
	return max(0, slices.IndexFunc(s.found, func(topic reference.Topic) bool { return topic.Title == s.open }))
}

func (s *Screen) show() {
	index, some := s.openIndex(), len(s.found) > 0
	s.list.show(s.found, index, s.searching())
	widgets.Reveal(some, s.scroller.View)
	s.nothing.Say("")
	if some {
		topic := s.found[index]
		s.draw(topic)
		widgets.Reveal(slices.ContainsFunc(s.topics, func(whole reference.Topic) bool {
			return whole.Title == topic.Title && whole.Size() > topic.Size()
		}), s.whole)
	} else {
		s.nothing.Say("Nothing in the rules matches " + words.Quote(s.search.Text) + ". Try fewer words.")
	}
	if some {
		s.list.scrollTo(index)
	}
}

func (s *Screen) draw(topic reference.Topic) {
	// Most keystrokes of a search leave the page as it was.
	s.open = topic.Title
	if reflect.DeepEqual(topic, s.drawn) {
		return
	}
	isGap := topic.ID == reference.GapTopic
	if isGap && s.drawn.Title != topic.Title {
		s.gap.reload()
	}
	s.drawn = topic
	s.title.Set(topic.Title)
	s.credit.Set(topic.Credit())
	widgets.Reveal(isGap, s.gap.view)
	s.passages.Objects = nil
	for _, passage := range topic.Passages {
		s.passages.Objects = append(s.passages.Objects, passageView(passage))
	}
	s.scroller.ToTop()
}

// Seek searches as if the words had been typed, and opens the topic of that title.
func (s *Screen) Seek(typed, title string) {
	s.search.Set(typed)
	s.seek()
	s.openTopic(max(0, slices.IndexFunc(s.found, func(topic reference.Topic) bool { return topic.Title == title })))
}
