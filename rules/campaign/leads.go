package campaign

import (
	"math/rand/v2"
	"slices"

	"unbowed/rules/lore"
	"unbowed/rules/notebook"
	"unbowed/rules/solo"
	"unbowed/rules/words"
)

// leadOffers are three quests to go on with: from the last one's loose thread, the notebook's threads and people, and then any other.
func (t *table) leadOffers() (offers []Offer) {
	const mostLeads, mostThreads = 3, 2
	add := func(next lead, why string) {
		plot := next.plot.With(next.cast)
		marks := words.Count(t.rules().Solo.MarksPerSite*len(plot.Sites), "mark")
		offers = append(offers, Offer{Name: plot.Goal, Note: why + " · " + marks, move: next})
	}
	fresh := t.unplayed(lore.Quests())
	if _, has := t.tale().Quest(); has {
		last := t.plot()
		if at := slices.IndexFunc(fresh, func(plot lore.Quest) bool { return plot.ID == last.Next }); at >= 0 {
			add(lead{plot: fresh[at], hook: last.Hook}, "A loose thread")
			fresh = slices.Delete(fresh, at, at+1)
		}
	}
	threads := t.SoloGame().Quests()
	for _, thread := range threads[:min(len(threads), mostThreads)] {
		add(t.threadLead(thread, false), "Your own thread")
	}
	for _, patron := range t.patrons()[:min(len(t.patrons()), 1)] {
		cast := lore.Cast{"patron": patron.Title, "haven": t.havenName()}
		add(lead{plot: t.unplayed(lore.Sequels())[0], cast: cast}, words.Shorten(patron.Title, 40)+" asks")
	}
	for _, plot := range fresh[:min(len(fresh), mostLeads)] {
		add(lead{plot: plot}, "News from "+plot.Haven)
	}
	return offers[:min(len(offers), mostLeads)]
}

func (t *table) threadLead(thread notebook.Page, long bool) lead {
	return lead{plot: lore.OwnQuest(long), cast: lore.Cast{"goal": thread.Title, "haven": t.havenName()}, thread: thread.ID}
}

// unplayed shuffles the plots that this tale has not had, or all of them once it has. The order holds until the next quest.
func (t *table) unplayed(all []lore.Quest) []lore.Quest {
	tale := t.tale()
	plots := slices.DeleteFunc(slices.Clone(all), func(plot lore.Quest) bool {
		return slices.ContainsFunc(tale.Quests, func(quest solo.Quest) bool { return quest.Plot == plot.ID })
	})
	if len(plots) == 0 {
		plots = slices.Clone(all)
	}
	rand.New(rand.NewPCG(uint64(tale.Seed), uint64(len(tale.Quests)))).Shuffle(len(plots), func(i, j int) { plots[i], plots[j] = plots[j], plots[i] })
	return plots
}

// patrons are the people who might ask for help, the fondest and then the latest first.
func (t *table) patrons() notebook.Pages {
	known := t.tale().People
	people := t.SoloGame().People().Where(func(page notebook.Page) bool {
		return known[page.ID].Attitude >= solo.Curious && known[page.ID].Hireling == ""
	})
	slices.Reverse(people)
	slices.SortStableFunc(people, func(a, b notebook.Page) int { return int(known[b.ID].Attitude - known[a.ID].Attitude) })
	return people
}
