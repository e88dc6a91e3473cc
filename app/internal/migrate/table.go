package migrate

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"unbowed/rules/bestiary"
	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/words"
)

// upgradeCampaign brings a campaign's state from format 2 to 3, with the move that is pending.
func upgradeCampaign(state object, _ *ruleset.Ruleset) {
	encounter, solo := as[object](state["encounter"]), as[object](state["solo"])
	upgradeMove(as[object](state["pending"]), solo)
	prepareBestiary(state)
	for _, prepared := range objects(state["prepared"]) {
		upgradeBand(prepared["foes"])
	}
	askTarget(state, encounter)
	joinAims(encounter)
	for _, foe := range objects(encounter["foes"]) {
		upgradeFoe(foe)
	}
	for _, table := range objects(solo["tables"]) {
		upgradeSoloTable(table)
	}
	gatherNotebook(state, solo)
}

// upgradeFoe makes a foe's own bonus and damage its one attack. If it lists attacks, they only repeated the first.
func upgradeFoe(foe object) {
	if len(as[[]any](foe["attacks"])) == 0 && foe["damage"] != nil {
		foe["attacks"] = []any{object{"name": "Blow", "bonus": foe["bonus"], "damage": foe["damage"]}}
	}
	delete(foe, "bonus")
	delete(foe, "damage")
}

func upgradeBand(band any) {
	for _, group := range objects(band) {
		upgradeFoe(as[object](group["kind"]))
	}
}

// oneOfEach is a band of some kinds of foe.
func oneOfEach(kinds []object) (band []any) {
	for _, kind := range kinds {
		band = append(band, object{"kind": kind, "count": 1.0})
	}
	return band
}

// upgradeMove replaces a waiting move of a kind that is gone.
func upgradeMove(pending, solo object) {
	move := as[object](pending["move"])
	inputs := as[object](move["inputs"])
	switch move["kind"] {
	case "roll":
		if inputs != nil {
			inputs["shared"] = true
		}
	case "add-foes":
		move["kind"], move["inputs"] = "engage", object{"foes": oneOfEach(objects(inputs["kinds"]))}
	case "meet-foe":
		// Its dice would mean other things to a fair fight, whose first die is not known here. Every die has a 1 and a 2.
		move["kind"], move["inputs"] = "fair-fight", object{}
		pending["needs"], pending["purpose"] = 2.0, "the kind of foe"
		delete(pending, "dice")
	case "roll-table":
		own, place := as[[]any](clone(solo["tables"])), int(as[float64](inputs["table"]))
		if place < 0 || place >= len(own) {
			return
		}
		for _, table := range objects(own) {
			upgradeSoloTable(table)
		}
		move["kind"], move["inputs"] = "roll-on", object{"tables": append([]any{own[place]}, own...)}
	}
	upgradeBand(as[object](move["inputs"])["foes"])
}

// prepareBestiary keeps a campaign's own list of foes as prepared encounters, whose kinds the Bestiary lists too.
func prepareBestiary(state object) {
	kinds := objects(state["bestiary"])
	delete(state, "bestiary")
	for _, kind := range kinds {
		// One of ours would hide its namesake.
		if name := as[string](kind["name"]); kit.Index(bestiary.Ours(), name) >= 0 {
			kind["name"] = name + " (yours)"
		}
	}
	for some := range slices.Chunk(kinds, bestiary.MaxFoes) {
		name := freeName(state["prepared"], "name", "Foes of this campaign")
		state["prepared"] = append(as[[]any](state["prepared"]), object{"name": name, "foes": oneOfEach(some)})
	}
}

// askTarget makes a foe's waiting hit its target's question. That member's own file gets it with the next move.
func askTarget(state, encounter object) {
	blow, foes := as[object](encounter["blow"]), objects(encounter["foes"])
	delete(encounter, "blow")
	attack, foe := as[object](blow["test"]), int(as[float64](blow["foe"]))
	if attack == nil || foe < 1 || foe > len(foes) {
		return
	}
	attack["damage"] = foes[foe-1]["damage"]
	state["undelivered"] = object{as[string](blow["target"]): object{"kind": "blow", "test": attack}}
}

func joinAims(encounter object) {
	aims := as[[]any](encounter["earlier_aims"])
	if latest := as[object](encounter["aim"]); as[string](latest["by"]) != "" {
		aims = append(aims, latest)
	}
	delete(encounter, "aim")
	delete(encounter, "earlier_aims")
	if len(aims) > 0 {
		encounter["aims"] = aims
	}
}

// upgradeSoloTable gives an adventure's table the shape of the library's.
func upgradeSoloTable(table object) {
	throw := as[object](table["throw"])
	table["dice"] = fmt.Sprintf("%.0fd%.0f", as[float64](throw["count"]), as[float64](throw["sides"]))
	if as[bool](throw["digits"]) {
		table["dice"] = "d66"
	}
	var entries []any
	for _, row := range objects(table["rows"]) {
		entries = append(entries, object{"from": row["low"], "to": row["high"], "text": row["text"]})
	}
	table["entries"] = entries
	delete(table, "throw")
	delete(table, "rows")
}

// gatherNotebook makes one notebook of a campaign's notes, and of its solo game's people and threads.
func gatherNotebook(state, solo object) {
	pages := as[[]any](state["notes"])
	for _, person := range objects(solo["people"]) {
		pages = append(pages, object{"topic": "person", "title": person["name"], "text": as[string](person["note"])})
	}
	for _, thread := range objects(solo["threads"]) {
		thread["topic"] = "quest"
		pages = append(pages, thread)
	}
	delete(solo, "people")
	delete(solo, "threads")
	namesakes := make(map[string]int)
	for _, page := range objects(pages) {
		// Going by the title, a page has one id in every undo step and every copy.
		title := as[string](page["title"])
		namesakes[title]++
		page["id"] = fmt.Sprintf("%.5x", sha256.Sum256(fmt.Append(nil, title, "\n", namesakes[title])))
		if page["topic"] == "note" {
			delete(page, "topic")
		}
	}
	if len(pages) > 0 {
		state["notes"] = pages
	}
}

// freeName numbers a name that a row of a list already has under a key.
func freeName(list any, key, name string) string {
	taken := make(map[string]bool)
	for _, row := range objects(list) {
		taken[strings.ToLower(as[string](row[key]))] = true
	}
	for n, stem := 2, words.Shorten(name, 60); taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
	return name
}

// upgradeTable upgrades a random table of the library.
func upgradeTable(object) {}
