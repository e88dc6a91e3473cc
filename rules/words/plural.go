package words

import "strings"

// endings turn a noun into its plural. The first that fits is taken.
var endings = [][2]string{
	{"ss", "sses"}, {"s", "s"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"lf", "lves"}, {"rf", "rves"}, {"ife", "ives"},
	{"hoof", "hooves"}, {"sman", "smen"}, {"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"y", "ies"},
}

// Plural is "claws" for "claw" or "claws".
func Plural(noun string) string {
	for _, ending := range endings {
		if stem, fits := strings.CutSuffix(noun, ending[0]); fits {
			return stem + ending[1]
		}
	}
	return noun + "s"
}

// One is "a bite" or "an axe". A plural needs no article.
func One(noun string) string {
	switch {
	case Plural(noun) == noun:
		return noun
	case strings.IndexAny(noun, "aeiou") == 0:
		return "an " + noun
	}
	return "a " + noun
}
