package notebook

import (
	"strings"
	"testing"
)

func TestNamesakesStayApartEvenWhenAlikeInEveryWord(t *testing.T) {
	osk := Page{Topic: Person, Title: "Osk"}
	all := Pages{}.With(osk).With(osk)
	second := all[1]
	second.Text = "His son"
	if all = all.With(second); len(all) != 2 || all[0].Text != "" || all[1].Text != "His son" {
		t.Errorf("the pages are %+v", all)
	}
}

func TestAnIdDoesNotSpellTheTitleThatAPageHadWhileSecret(t *testing.T) {
	if page := (Pages{}).With(Page{Title: "traitor", Private: true})[0]; page.ID == "" || strings.Contains(string(page.ID), "traitor") {
		t.Errorf("its id is %q", page.ID)
	}
}

func TestOnlyAQuestStaysClosed(t *testing.T) {
	all := Pages{}.With(Page{Topic: Quest, Title: "Bell", Closed: true}).With(Page{Topic: Place, Title: "Mill", Closed: true})
	if all[0].Heading() != "Bell (closed)" || all[1].Closed {
		t.Errorf("the pages are %+v", all)
	}
}
