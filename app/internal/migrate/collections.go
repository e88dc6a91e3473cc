package migrate

import (
	"path"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
)

// Collection is a file in which a library of format 2 keeps all its things of some kinds. Its upgrades give
// "things": for each the "folder" and "header" of its own file, and its "content" or else the "file" that holds that.
type Collection struct {
	File     string
	Upgrades Upgrades
}

// The collections.
var (
	OwnFoes     = &Collection{"own-foes.unbowed-bestiary", Upgrades{unchanged, bestiaryTo3, splitFoes}}
	OwnLists    = &Collection{"own-lists.json", Upgrades{unchanged, splitLists}}
	OwnTables   = &Collection{"tables.json", Upgrades{unchanged, splitTables}}
	Collections = []*Collection{OwnFoes, OwnLists, OwnTables}
)

// Backup is the name that the file is kept under, once each of its things has one of its own.
func (c Collection) Backup() string { return c.File + ".format-2" }

// InCollection reports a collection or one of its files, by its path in the library.
func InCollection(name string) bool {
	isTable := path.Dir(name) == "tables" && path.Ext(name) == ".json"
	return isTable || slices.ContainsFunc(Collections, func(c *Collection) bool { return c.File == name })
}

func splitFoes(file object) error { return split(file, "foes", "foe") }

func splitLists(file object) error {
	upgradeLists(file)
	return split(file, "lists", "item", "power", "skill", "condition")
}

// split makes each id from the content, so that two computers write the same files.
func split(file object, folder string, nouns ...string) error {
	for _, noun := range nouns {
		for _, row := range objects(file[noun+"s"]) {
			content, err := json.Marshal(row, json.Deterministic(true))
			if err != nil {
				return err
			}
			addThing(file, folder, noun, object{"id": uuid.NewSHA1(uuid.Nil, content), "name": row["name"]})["content"] = row
		}
	}
	return nil
}

func splitTables(file object) error {
	for _, listed := range objects(file["tables"]) {
		addThing(file, "tables", "table", listed)["file"] = "tables/" + as[string](listed["id"]) + ".json"
	}
	return nil
}

// addThing dates the things in their order, and before any that is added later.
func addThing(file object, folder, noun string, header object) (thing object) {
	things := as[[]any](file["things"])
	header["format"], header["version"], header["added"] = "unbowed-"+noun, 1, time.Unix(int64(len(things)), 0).UTC()
	thing = object{"folder": folder, "header": header}
	file["things"] = append(things, thing)
	return thing
}
