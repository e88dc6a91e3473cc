package migrate

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// entriesOf lists those of the journal, and those that the steps hold.
func entriesOf(file object) ([]object, error) {
	if err := parseSection(file, "journal"); err != nil {
		return nil, err
	}
	entries := objects(file["journal"])
	for _, step := range stepsOf(file) {
		entries = append(entries, objects(step["restore"])...)
	}
	return entries, nil
}

// The titles that format 2 wrote.
var (
	preparing    = regexp.MustCompile(`^(?:Prepared|Removed the encounter) (.+)$`)
	makingNPCs   = regexp.MustCompile(`^Made \d+ NPCs?$`)
	foesFigures  = regexp.MustCompile(`(?: took \d+ damage(?: and fell)?| healed \d+| used .+| save (?:passed|failed))$`)
	gainedSpoils = regexp.MustCompile(`^(?:Gained .+ experience|Received .+)$`)
	foesNumber   = regexp.MustCompile(` \d+$`)
)

// markShared turns a campaign's marks round: format 2 marks what is for the GM only, and format 3 what is shared.
// It is given the names of the encounters that the states have prepared.
func markShared(file object, prepared map[string]bool) error {
	entries, err := entriesOf(file)
	var npcs []string
	for _, entry := range entries {
		if makingNPCs.MatchString(as[string](entry["title"])) {
			npcs = append(npcs, fmt.Sprint(entry["detail"], entry["figures"]))
		}
		if found := preparing.FindStringSubmatch(as[string](entry["title"])); found != nil && entry["about"] == "gm" {
			prepared[found[1]] = true
		}
	}
	for _, entry := range entries {
		title := as[string](entry["title"])
		encounter, began := strings.CutSuffix(title, " began")
		leaver, left := strings.CutSuffix(title, " left")
		switch {
		case entry["about"] == "gm":
			delete(entry, "about")
		case entry["kind"] == "kept", makingNPCs.MatchString(title), began && prepared[encounter]:
		case left && slices.ContainsFunc(npcs, func(names string) bool { return strings.Contains(names, leaver) }):
		default:
			entry["shared"] = true
		}
		if entry["tone"] != "omen" && entry["kind"] != "story" && foesFigures.MatchString(title) {
			entry["told"] = object{"title": title}
		}
	}
	return err
}

// tellLess is for what format 2 wrote of the GM's secrets in a member's journal: the working of a foe's save,
// and a prepared encounter's name as the reason for a share of spoils. Only a step of the whole party gives an entry a place.
func tellLess(file object) error {
	if raw, isRaw := file["journal"].(jsontext.Value); isRaw && !bytes.Contains(raw, []byte(`"place"`)) {
		return nil
	}
	entries, err := entriesOf(file)
	for _, entry := range entries {
		title, reason := as[string](entry["title"]), as[string](entry["typed"])
		isShare := entry["place"] != nil && reason != "" && !strings.HasPrefix(reason, "From ") && gainedSpoils.MatchString(title)
		if isShare || entry["kind"] == "fight" && foesFigures.MatchString(title) {
			entry["told"] = object{"title": title}
		}
	}
	return err
}

// nameKinds tells namesakes by their numbers, which hidden foes have too in format 2.
func nameKinds(encounter object) {
	for _, foe := range objects(encounter["foes"]) {
		foe["kind_name"] = foesNumber.ReplaceAllString(as[string](foe["name"]), "")
	}
}
