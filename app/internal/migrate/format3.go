package migrate

import (
	"regexp"
	"strings"

	"unbowed/rules/ruleset"
	"unbowed/rules/rulesfile"
	"unbowed/rules/words"
)

func characterTo3(file object) error {
	if err := tellLess(file); err != nil {
		return err
	}
	return upgradeStates(file, func(state object, rs *ruleset.Ruleset) {
		for _, step := range objects(state["deferred"]) {
			respell(step["inputs"])
		}
		for _, task := range objects(state["agenda"]) {
			respell(as[object](task["move"])["inputs"])
		}
		upgradeCharacter(state, rs)
	})
}

func campaignTo3(file object) error {
	prepared := make(map[string]bool)
	err := upgradeStates(file, func(state object, rs *ruleset.Ruleset) {
		move := as[object](state["pending"])["move"]
		respell(as[object](move)["inputs"])
		for _, encounter := range append(objects(state["prepared"]), as[object](state["encounter"])) {
			prepared[words.Shorten(as[string](encounter["name"]), 60)] = true
		}
		upgradeCampaign(state, rs)
		upgradeCampaignThings(state, rs)
		nameKinds(as[object](state["encounter"]))
	})
	if err != nil {
		return err
	}
	return markShared(file, prepared)
}

func bestiaryTo3(file object) error {
	for _, foe := range objects(file["foes"]) {
		upgradeFoe(foe)
		upgradeFoeThings(foe)
	}
	return nil
}

func tableTo3(file object) error {
	upgradeTable(file)
	return nil
}

// upgradeStates passes on each state of a story whole, with the rules that it names.
func upgradeStates(file object, upgrade func(state object, rs *ruleset.Ruleset)) error {
	if err := unpackSteps(file); err != nil {
		return err
	}
	loaded := map[string]*ruleset.Ruleset{"": rulesfile.Standard()}
	for _, state := range statesOf(file) {
		id := as[string](state["house_rules"])
		if loaded[id] == nil {
			loaded[id] = usableRules(as[string](as[object](file["house_rules"])[id]))
		}
		upgrade(state, loaded[id])
	}
	packSteps(file)
	return nil
}

// usableRules stands in the standard rules for any with a mistake, which is reported where they are used.
func usableRules(text string) *ruleset.Ruleset {
	rs, err := rulesfile.Load(text)
	if err != nil {
		return rulesfile.Standard()
	}
	return rs
}

var wordBreak = regexp.MustCompile(`([a-z])([A-Z])`)

// respell gives a saved step's inputs their keys. Format 2 has the names of Go fields: HitDice for hit_dice.
func respell(inputs any) {
	for _, inner := range as[[]any](inputs) {
		respell(inner)
	}
	fields := as[object](inputs)
	for name, inner := range fields {
		respell(inner)
		if key := strings.ToLower(wordBreak.ReplaceAllString(name, "${1}_$2")); key != name {
			fields[key] = inner
			delete(fields, name)
		}
	}
}

func draftTo3(file object) error {
	upgradeLists(as[object](file["choices"]))
	return nil
}
