package migrate

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"

	"unbowed/rules/kit"
	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

// upgradeCharacter gives a state's rows their ids, makes items of its lines of gear, and joins each weapon to its item.
func upgradeCharacter(state object, rs *ruleset.Ruleset) {
	readGear(state)
	items := objects(state["items"])
	identifyItems(items, as[string](state["name"]), rs)
	ids := map[string]map[string]any{"item": idsByName(items, "name"), "weapon": joinWeapons(state)}
	for kind, key := range map[string]string{"power": "powers", "skill": "skills", "condition": "conditions"} {
		ids[kind] = identify(objects(state[key]), "name")
	}
	identify(objects(state["titled_notes"]), "title")
	for _, pin := range append(objects(state["pinned"]), objects(state["forgone"])...) {
		name := as[string](pin["name"])
		pin["id"] = cmp.Or[any](ids[as[string](pin["kind"])][strings.ToLower(name)], string(kit.IDOf(name)))
		delete(pin, "name")
	}
	for _, task := range append(objects(state["agenda"]), as[object](as[object](state["last_roll"])["task"])) {
		if test := as[object](task["test"]); test["advantage"] == "bought with Valor" {
			test["bought"] = true
		}
	}
}

// readGear makes an item of each line. Two like lines get the names that format 2 showed for them.
// Lines past the limit on items become the text of the last.
func readGear(state object) {
	items := as[[]any](state["items"])
	taken := idsByName(objects(items), "name")
	var beyond []string
	for _, item := range kit.ItemsFromLines(as[string](state["gear"])) {
		if len(items) >= kit.MaxItems {
			beyond = append(beyond, item.Line)
			continue
		}
		name := item.Name
		for n := 2; taken[strings.ToLower(name)] != nil; n++ {
			name = fmt.Sprintf("%s #%d", item.Name, n)
		}
		taken[strings.ToLower(name)] = ""
		items = append(items, object{"name": name, "text": item.Text, "quantity": float64(item.Quantity), "place": string(item.Place), "line": item.Line})
	}
	if _, isText := state["gear"].(string); isText || state["gear"] == nil {
		delete(state, "gear")
	}
	if len(items) == 0 {
		return
	}
	state["items"] = items
	if last := as[object](items[len(items)-1]); last != nil && beyond != nil {
		last["text"] = words.Joined("\n", as[string](last["text"]), strings.Join(beyond, "\n"))
	}
}

// idsByName has an empty id for a row that has none yet.
func idsByName(rows []object, key string) map[string]any {
	ids := make(map[string]any, len(rows))
	for _, row := range rows {
		ids[strings.ToLower(as[string](row[key]))] = as[string](row["id"])
	}
	return ids
}

// identify gives each row the id of its name, which is what a class's grant knows it by.
func identify(rows []object, key string) map[string]any {
	taken := make(map[kit.ID]bool, len(rows))
	for _, row := range rows {
		id := kit.IDOf(as[string](row[key]))
		if row["group"] == "Innate power" && !taken[ruleset.InnateID] {
			id = ruleset.InnateID
		}
		for n, stem := 2, id; taken[id]; n++ {
			id = kit.ID(fmt.Sprint(stem, "-", n))
		}
		row["id"], taken[id] = string(id), true
	}
	return idsByName(rows, key)
}

// identifyItems goes by names alone, so that an item has one id in every undo step and in every copy of its owner.
func identifyItems(items []object, owner string, rs *ruleset.Ruleset) {
	for _, item := range items {
		item["id"] = fmt.Sprintf("%.5x", sha256.Sum256([]byte(owner+"\n"+strings.ToLower(as[string](item["name"])))))
	}
	giveKinds(items, rs)
}

// giveKinds marks the armor, shields and ammunition that were taken from the lists.
func giveKinds(items []object, rs *ruleset.Ruleset) {
	for _, item := range items {
		if i := kit.Index(rs.Items, as[string](item["name"])); i >= 0 && rs.Items[i].Kind != "" && item["group"] == rs.Items[i].Group {
			item["kind"] = string(rs.Items[i].Kind)
		}
	}
}

// joinWeapons puts each weapon, as the player left it, in the item of its name. One without an item stands alone.
// An item's own weapon was only what it first gave, and the player may have given that up. It gives the ids by name.
func joinWeapons(state object) map[string]any {
	items, ids := objects(state["items"]), map[string]any{}
	places := make(map[string]int, len(items))
	for i, item := range items {
		places[strings.ToLower(as[string](item["name"]))] = i
		delete(item, "weapon")
	}
	var alone []any
	after := 0
	for _, weapon := range objects(state["weapons"]) {
		name := strings.ToLower(as[string](weapon["name"]))
		if i, has := places[name]; has {
			delete(weapon, "name")
			items[i]["weapon"], ids[name], after = weapon, items[i]["id"], max(after, i+1)
			continue
		}
		weapon["after"], alone = float64(after), append(alone, weapon)
	}
	maps.Copy(ids, identify(objects(alone), "name"))
	delete(state, "weapons")
	if alone != nil {
		state["attacks"] = alone
	}
	return ids
}

// upgradeCampaignThings gives the stash its ids. Loot gets them when it is handed out.
func upgradeCampaignThings(state object, rs *ruleset.Ruleset) {
	identifyItems(objects(state["stash"]), as[string](state["name"]), rs)
	encounter := as[object](state["encounter"])
	giveKinds(objects(as[object](encounter["prize"])["items"]), rs)
	foes := objects(encounter["foes"])
	for _, prepared := range objects(state["prepared"]) {
		giveKinds(objects(as[object](prepared["spoils"])["items"]), rs)
		for _, group := range objects(prepared["foes"]) {
			foes = append(foes, as[object](group["kind"]))
		}
	}
	for _, foe := range foes {
		upgradeFoeThings(foe)
	}
}

// upgradeFoeThings upgrades a foe's loot.
func upgradeFoeThings(foe object) {
	giveKinds(objects(as[object](foe["spoils"])["items"]), rulesfile.Standard())
}

// upgradeLists upgrades a player's own items, or those picked in a draft.
func upgradeLists(lists object) { giveKinds(objects(lists["items"]), rulesfile.Standard()) }
