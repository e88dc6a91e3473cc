package migrate

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
)

func characterTo2(file object) error {
	entries, err := entriesOf(file)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if entry["kind"] == nil {
			entry["kind"] = kindOf(entry)
		}
	}
	tieEntriesToSteps(file)
	countLoneDice(file)
	return nil
}

var bareD66 = regexp.MustCompile(`\bd666?\b`)

// countLoneDice is needed since in format 1 a d66 has 66 sides, and is not read as digits.
func countLoneDice(tree any) {
	for _, value := range as[[]any](tree) {
		countLoneDice(value)
	}
	node := as[object](tree)
	for key, value := range node {
		if text, is := value.(string); is && (key == "damage" || key == "expression") {
			node[key] = bareD66.ReplaceAllString(text, "1$0")
		}
		countLoneDice(value)
	}
}

// campaignTo2 also keeps each text of house rules once. In format 1, every state holds its own.
func campaignTo2(file object) error {
	texts := object{}
	for _, state := range statesOf(file) {
		if text := as[string](state["house_rules"]); text != "" {
			id := fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))
			state["house_rules"], texts[id] = id, text
		}
	}
	file["house_rules"] = texts
	return characterTo2(file)
}

// kindOf goes by an entry's tone and dice.
func kindOf(entry object) string {
	switch tone := as[string](entry["tone"]); {
	case tone == "note":
		return "note"
	case tone == "scene":
		return "story"
	case tone == "omen":
		return "oracle"
	case len(as[[]any](entry["dice"])) > 0:
		return "roll"
	case tone == "valor":
		return "valor"
	}
	return "other"
}

// tieEntriesToSteps is needed since in format 1 an entry has no step, and a step no time.
func tieEntriesToSteps(file object) {
	var at any
	tie := func(step object, entries []object) {
		for _, entry := range entries {
			// A step on a note may have been taken long after the note was written.
			if step["state"] != nil && entry != nil {
				entry["step"], at = step["id"], entry["at"]
			}
		}
		if at != nil {
			step["at"] = at
		}
	}
	numbered := map[float64]object{}
	for _, entry := range objects(file["journal"]) {
		numbered[as[float64](entry["n"])] = entry
	}
	for _, step := range objects(file["undo"]) {
		var written []object
		for _, number := range as[[]any](step["remove"]) {
			written = append(written, numbered[as[float64](number)])
		}
		tie(step, written)
	}
	for _, step := range slices.Backward(objects(file["redo"])) {
		tie(step, objects(step["restore"]))
	}
}
