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

// Counted is "a Bridge Ogre", "2 Knights of the Empty Helm" or "the Winter Regent".
func Counted(n int, name string) string {
	name, definite := strings.CutPrefix(name, "The ")
	head, rest, qualified := strings.Cut(name, " of ")
	switch {
	case n > 1:
		return Number(n) + " " + Plural(head) + When(qualified, " of "+rest)
	case definite:
		return "the " + name
	case strings.IndexAny(name, "AEIOUaeiou") == 0:
		return "an " + name
	}
	return "a " + name
}

// Spelled writes a small count as a word.
func Spelled(n int) string {
	small := []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n >= 0 && n < len(small) {
		return small[n]
	}
	return Number(n)
}

// FirstName is "Brannoch" for "Brannoch Vale". A first word as short as "Sir" or "The" needs the rest.
func FirstName(name string) string {
	if first, _, _ := strings.Cut(name, " "); len(first) > len("Sir") {
		return strings.TrimSuffix(first, ",")
	}
	return name
}

// Times is "once", "twice" or "three times".
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return Spelled(n) + " times"
}
