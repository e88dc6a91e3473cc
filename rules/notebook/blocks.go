package notebook

import (
	"strings"
	"unicode/utf8"

	"unbowed/rules/words"
)

// Shape is how a block of a page is set.
type Shape int

// The shapes.
const (
	Paragraph Shape = iota
	Heading
	// Boxed is the part of a page that is for the players.
	Boxed
	Divider
)

// Block is a heading, a line of prose, or a run of boxed lines.
type Block struct {
	Shape Shape
	// Marker is the bullet or the number of an item in a list, and Depth how far it is set in.
	Marker string
	Depth  int
	Text   string
}

// longestLine bounds what is read for emphasis at once, which slows by the square of its length.
const longestLine = 3000

var (
	headingLine = words.NewPattern(`^#{1,6} +(.*)`)
	itemLine    = words.NewPattern(`^( *)(?:[-*+]|(\d{1,4}[.)])) +(.*)`)
	dividerLine = words.NewPattern(`^(?:-{3,}|\*{3,}|_{3,})$`)
	// tableRuling stands under the headings of a table.
	tableRuling = words.NewPattern(`^\|[ :|]*-[-:| ]*$`)
)

// Blocks reads Markdown a line at a time, and leaves what it does not know as it was typed. Unlike in CommonMark,
// a line without its own > never joins the box above it, so the GM's next words cannot reach the players.
func Blocks(text string) (blocks []Block) {
	inBox := false
	for line := range strings.Lines(words.Visible(strings.ReplaceAll(text, "\t", "    "))) {
		block := readLine(strings.TrimRight(line, " \r\n"))
		last := len(blocks) - 1
		switch {
		case block.Shape == Divider:
			blocks = append(blocks, block)
		case inBox && block.Shape == Boxed && len(blocks[last].Text)+len(block.Text) < longestLine:
			blocks[last].Text = words.Joined("\n", blocks[last].Text, block.Text)
		default:
			blocks = append(blocks, block.cut()...)
		}
		inBox = block.Shape == Boxed && (inBox || block.Text != "")
	}
	return blocks
}

func readLine(line string) Block {
	const indent, deepest = 2, 3
	bare := strings.TrimSpace(line)
	if boxed, is := strings.CutPrefix(bare, ">"); is {
		return Block{Shape: Boxed, Text: strings.TrimSpace(boxed)}
	}
	if match := headingLine().FindStringSubmatch(bare); match != nil {
		return Block{Shape: Heading, Text: match[1]}
	}
	if match := itemLine().FindStringSubmatch(line); match != nil {
		return Block{Marker: match[2] + words.When(match[2] == "", "•"), Depth: min(len(match[1])/indent, deepest), Text: match[3]}
	}
	switch {
	case dividerLine().MatchString(bare) || tableRuling().MatchString(bare):
		return Block{Shape: Divider}
	case strings.HasPrefix(bare, "|") && strings.HasSuffix(bare, " |"):
		return Block{Text: strings.ReplaceAll(strings.Trim(bare, "| "), " | ", " · ")}
	}
	return Block{Text: bare}
}

// cut makes several blocks of a very long one, and none of an empty one.
func (b Block) cut() (pieces []Block) {
	for rest := b.Text; rest != ""; {
		end := len(rest)
		if end > longestLine {
			for end = longestLine; !utf8.RuneStart(rest[end]); {
				end--
			}
			if space := strings.LastIndexByte(rest[:end], ' '); space > 0 {
				end = space
			}
		}
		pieces = append(pieces, Block{b.Shape, words.When(pieces == nil, b.Marker), b.Depth, rest[:end]})
		rest = strings.TrimLeft(rest[end:], " ")
	}
	return pieces
}

// Leaves shares blocks out, so that no more is laid out at once than stays quick.
func Leaves(blocks []Block) (leaves [][]Block) {
	const mostBytes, costOfLine = 8000, 80
	first, size := 0, 0
	for i, block := range blocks {
		size += len(block.Text) + costOfLine*(1+strings.Count(block.Text, "\n"))
		if size > mostBytes || i == len(blocks)-1 {
			leaves = append(leaves, blocks[first:i+1])
			first, size = i+1, 0
		}
	}
	return leaves
}

// ForPlayers is a boxed block's words, without what its links point to. Any other has none.
func (b Block) ForPlayers() string {
	if b.Shape != Boxed {
		return ""
	}
	return wikiLink().ReplaceAllStringFunc(b.Text, func(link string) string {
		_, shown := splitLink(link)
		return shown
	})
}
