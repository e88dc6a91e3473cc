package solo

import (
	"strings"

	"fyne.io/fyne/v2"

	"unbowed/app/internal/view/notebookview"
	"unbowed/rules/campaign"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
	"unbowed/rules/words"
	"unbowed/widgets"
)

func (s *Screen) newNotebook() fyne.CanvasObject {
	add := widgets.NewMenuButton("New", func() (items []*fyne.MenuItem) {
		for _, topic := range notebook.Topics() {
			items = append(items, fyne.NewMenuItem("New "+topic.Noun()+"…", func() { s.notebook.AddOn(topic) }))
		}
		return items
	})
	pick := widgets.NewMenuButton("Pick", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{s.item("A person at random", solo.PickPerson{}), s.item("An open quest at random", solo.PickQuest{})}
	})
	s.notebook = notebookview.New(s.ui, add.Snug(), s.button("Meet someone", solo.MeetSomeone{}).Snug(), pick.Snug())
	s.onShow(func() {
		s.notebook.Show(notebookview.Book{
			Story: s.campaign, Pages: s.game().Notebook, Secrecy: notebookview.GMOnly, Keep: s.keepPage, Remove: s.removePage, Mentions: s.showMentions,
			Remarks: s.personRemarks, Steps: s.questSteps,
			Named: s.tables.Named(), Follow: map[notebook.Target]func(notebook.Link){notebook.ToTable: s.tables.Follow},
		})
	})
	return s.notebook.View
}

// personRemarks are someone's attitude and want, once the moves have given them one.
func (s *Screen) personRemarks(page notebook.Page) []string {
	person, known := s.game().Tale.People[page.Key()]
	if !known {
		return nil
	}
	return []string{person.Attitude.Name(), words.When(person.Want != "", "wants "+person.Want)}
}

// questSteps make a quest with marks of an open thread.
func (s *Screen) questSteps(page notebook.Page) []*fyne.MenuItem {
	if page.Topic != notebook.Quest || page.Closed {
		return nil
	}
	item := func(label string, long bool) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { s.ui.Refuse(s.campaign.MakeQuest(page.Key(), long)) })
	}
	return []*fyne.MenuItem{item("Play as a short quest", false), item("Play as a long quest", true)}
}

func (s *Screen) item(label string, m solo.Move) *fyne.MenuItem {
	return fyne.NewMenuItem(label, func() { s.do(m) })
}

// keepPage tells the story of any page but a secret one.
func (s *Screen) keepPage(page notebook.Page) error {
	if page.Private {
		return s.campaign.Do(campaign.KeepPage{Page: page})
	}
	return s.try(solo.KeepPage{Page: page})
}

func (s *Screen) removePage(page notebook.Page) error {
	if page.Private {
		return s.campaign.Do(campaign.RemovePage{ID: page.ID})
	}
	return s.try(solo.RemovePage{ID: page.ID})
}

// addPerson reads "Osk, a ferryman".
func addPerson(text string) solo.Move {
	name, about, _ := strings.Cut(text, ",")
	return solo.AddPerson(name, words.Capital(strings.TrimSpace(about)))
}
