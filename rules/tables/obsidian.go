package tables

import (
	"path"
	"slices"
	"strings"

	"unbowed/rules/character"
	"unbowed/rules/words"
)

var (
	aside       = words.NewPattern(`(?is)%%.*?%%|!\[\[[^\[\]\n]+\.(?:png|jpe?g|gif|webp|svg|bmp|avif|pdf|mp[34])(?:[#|\\][^\[\]\n]*)?\]\]`)
	blockMark   = words.NewPattern(`(?:^[> ]*| )\^([\w-]+) *$`)
	calloutMark = words.NewPattern(`^\[![\w-]+\][+-]? ?`)
)

// origin is where a table stood, which a link may name in place of the table.
type origin struct {
	note, block string
	lastLine    int
}

// withoutAsides blanks comments, pictures and the marks of blocks, and gives those marks by their lines.
func withoutAsides(text string) (_ string, marks map[int]string) {
	text = aside().ReplaceAllStringFunc(text, func(found string) string { return strings.Repeat("\n", strings.Count(found, "\n")) })
	lines, marks := strings.Split(text, "\n"), make(map[int]string)
	for i, l := range lines {
		if match := blockMark().FindStringSubmatch(l); match != nil {
			lines[i], marks[i+1] = strings.TrimSuffix(l, match[0]), match[1]
		}
	}
	return strings.Join(lines, "\n"), marks
}

// mark gives each table its note, and the mark that stands right under it.
func (r *Reading) mark(note string, marks map[int]string) {
	const farthest = 2
	for i := range r.origins {
		o := &r.origins[i]
		o.note = note
		for at := o.lastLine; at <= o.lastLine+farthest && o.block == ""; at++ {
			o.block = marks[at]
		}
	}
}

// Add takes in the tables of another file.
func (r *Reading) Add(more Reading) {
	r.Tables, r.origins = append(r.Tables, more.Tables...), append(r.origins, more.origins...)
}

// Link writes a table's name into each link to its note or its block, since a table that is kept has only its name.
func (r *Reading) Link() {
	names := make(map[origin]string)
	for i, o := range slices.Backward(r.origins) {
		names[anchor(o.note, "")], names[anchor(o.note, o.block)] = r.Tables[i].Name, r.Tables[i].Name
	}
	// A table's own name wins over a note's.
	for _, table := range r.Tables {
		delete(names, anchor(diceSuffix().ReplaceAllString(table.Name, ""), ""))
	}
	for i, table := range r.Tables {
		for j, entry := range table.Entries {
			table.Entries[j].Text = link().ReplaceAllStringFunc(entry.Text, func(written string) string {
				target, _, _ := strings.Cut(strings.Trim(written, "![]"), "|")
				note, block, within := strings.Cut(target, "#^")
				name, known := names[anchor(noteName(note), block)]
				if !known && within && (note == "" || r.origins[i].note == "") {
					name, known = names[anchor(r.origins[i].note, block)]
				}
				if linked := "[[" + name + "]]"; known && link().FindString(linked) == linked && len(entry.Text)+len(linked) <= character.MaxNameLength {
					return linked
				}
				return written
			})
		}
	}
}

func anchor(note, block string) origin {
	return origin{note: strings.ToLower(note), block: strings.ToLower(block)}
}

// noteName is "Storms" for "Weather/Storms.md".
func noteName(target string) string {
	_, name := path.Split(strings.TrimSpace(target))
	return strings.TrimSuffix(name, ".md")
}
