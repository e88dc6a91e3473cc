package format

import (
	"cmp"
	"strings"

	"github.com/google/uuid"

	"unbowed/rules/words"
)

// FileName is a name for the character's files that is valid on every system:
// only letters, digits and hyphens, ending in the start of the id. The id also
// keeps it from being a reserved name such as CON, or another character's.
func (d Document) FileName(extension string) string {
	return fileName(d.Record.State.Name, "character", d.ID, extension)
}

// FileName is as for a Document.
func (c Campaign) FileName(extension string) string {
	return fileName(c.Book.State.Name, "campaign", c.ID, extension)
}

func fileName(name, otherwise string, id uuid.UUID, extension string) string {
	const idLength = 8
	return cmp.Or(Stem(name), otherwise) + "-" + id.String()[:idLength] + extension
}

// Stem is as much of a name as goes into a file's, which may be nothing.
func Stem(name string) string {
	const mostLetters = 40
	letters := []rune(words.Slug(name))
	return strings.Trim(string(letters[:min(len(letters), mostLetters)]), "-")
}

// NameFor is the stem of a printed file: whose it is and what, in letters, digits and hyphens. The what keeps it from being a reserved name.
func NameFor(whose, what string) string { return words.Joined("-", Stem(whose), what) }
