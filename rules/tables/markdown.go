package tables

import (
	"bytes"
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"unbowed/rules/words"
)

var (
	frontMatter = words.NewPattern(`\A---\n(?:[\w-]+:.*\n)(?:.*\n)*?---\n`)
	// timesSign is the star of 3d6*10, which a second one would turn into emphasis.
	timesSign  = words.NewPattern(`(\d)\*(\d)`)
	htmlTag    = words.NewPattern(`(?i)^<(?:!--|/?(?:br|b|i|u|s|a|p|em|strong|span|su[bp]|small|mark|font|img|code)\b)`)
	itemNumber = words.NewPattern(`^[> \t]*(\d+)[.)]`)
	cellBreak  = words.NewPattern(`(?:^|[^\\])\|`)
	aboutRolls = words.NewPattern(`(?i)\b(?:roll|random|` + dicePattern + `)`)
	gridRule   = words.NewPattern(`\| ?:?-+:? ?\|`)
	checkbox   = words.NewPattern(`^\[[ xX]\] `)
)

// note is a Markdown text, being read block by block.
type note struct {
	*Reading
	source []byte
	// starts holds the offset of each line.
	starts []int
	title  string
	// hasGrid marks a note that writes tables as such, so that its bullets may well be something else.
	hasGrid bool
	// loose is the lines since the last heading or table, which may be prose or a numbered table.
	loose []line
}

func (r *Reading) readMarkdown(written string) {
	if err := checkMarkdown(written); err != nil {
		r.skip(err)
		return
	}
	matter := frontMatter().FindString(written)
	written = strings.Repeat("\n", strings.Count(matter, "\n")) + written[len(matter):]
	n := &note{Reading: r, hasGrid: gridRule().MatchString(written), source: []byte(timesSign().ReplaceAllString(written, `$1\*$2`))}
	offset := 0
	for sourceLine := range bytes.Lines(n.source) {
		n.starts, offset = append(n.starts, offset), offset+len(sourceLine)
	}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough)).Parser()
	n.readBlocks(parser.Parse(text.NewReader(n.source)))
	n.readLoose()
}

func (n *note) readBlocks(parent ast.Node) {
	for block := parent.FirstChild(); block != nil; block = block.NextSibling() {
		switch block := block.(type) {
		case *ast.Heading:
			n.retitle(block)
		case *ast.Paragraph:
			n.readParagraph(block)
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			for i := range block.Lines().Len() {
				segment := block.Lines().At(i)
				n.loose = addLine(n.loose, n.lineAt(segment.Start), string(segment.Value(n.source)))
			}
		case *ast.Blockquote:
			n.readQuote(block)
		case *ast.List:
			n.readList(block)
		case *tableast.Table:
			n.readLoose()
			n.readTable(block)
		}
	}
}

// readQuote passes over a callout, unless it holds a table or its title speaks of rolling.
func (n *note) readQuote(quote ast.Node) {
	var first string
	if opening, is := quote.FirstChild().(*ast.Paragraph); is {
		first, _, _ = strings.Cut(n.plain(opening), "\n")
	}
	if !calloutMark().MatchString(first) {
		n.readBlocks(quote)
		return
	}
	title := words.OneLine(calloutMark().ReplaceAllString(first, ""))
	for block := quote.FirstChild(); block != nil; block = block.NextSibling() {
		inner := &note{Reading: n.Reading, source: n.source, starts: n.starts, title: cmp.Or(title, n.title)}
		switch block := block.(type) {
		case *tableast.Table:
			n.readLoose()
			inner.readTable(block)
		case *ast.List:
			if aboutRolls().MatchString(title) {
				n.readLoose()
				inner.readList(block)
				inner.readLoose()
			}
		}
	}
}

func (n *note) retitle(block ast.Node) {
	n.readLoose()
	n.title = strings.TrimSuffix(words.OneLine(n.plain(block)), ":")
}

// readParagraph takes one that is all bold for a title.
func (n *note) readParagraph(block ast.Node) {
	bold, is := block.FirstChild().(*ast.Emphasis)
	if is && bold.Level == 2 && block.ChildCount() == 1 && !isTotals(n.plain(block)) && !sentenceEnd().MatchString(n.plain(block)) {
		n.retitle(block)
		return
	}
	for i, words := range strings.Split(n.plain(block), "\n") {
		n.loose = addLine(n.loose, n.lineOf(block)+i, words)
	}
}

// readLoose passes over prose.
func (n *note) readLoose() {
	lines := n.loose
	n.loose = nil
	bare := count(lines, func(l line) bool {
		return isProse(l) || l.afterBlank || len(l.whole) > 50 || strings.Contains(l.whole, ":")
	}) == 0
	switch start := firstTitle(lines); {
	case start >= 0 && len(lines[start].spaced) == 1 && (n.title == "" || !blandName().MatchString(dieFirst().ReplaceAllString(lines[start].whole, "$2"))):
		n.readTitled(lines[start:])
	case count(lines, line.numbered) > 1 && isNumbered(lines):
		n.readNumbered(lines, n.title)
	case bare && len(lines) > 2 && n.title != "":
		n.keep([]draft{listDraft(lines, n.title)}, nil)
	}
}

func (n *note) readList(list *ast.List) {
	items, err := n.items(list)
	switch {
	case err != nil:
		n.readLoose()
		n.skip(err)
	case list.IsOrdered():
		for _, item := range items {
			item.afterBlank = false
			n.loose = append(n.loose, item)
		}
	case len(items) > 1 && !checkbox().MatchString(items[0].whole):
		n.readBullets(items)
	}
}

// readBullets takes a list for a table if it is numbered, follows its heading at once, or is led into by talk of rolling.
func (n *note) readBullets(items []line) {
	lead := n.loose
	n.readLoose()
	switch {
	case len(lead) > 0 && dieFirst().MatchString(lead[len(lead)-1].whole):
		n.readTitled(append(lead[len(lead)-1:], items...))
	case isNumbered(items):
		n.readNumbered(items, n.title)
	case n.hasGrid && areParagraphs(items) && !namedDice().MatchString(n.title):
		n.skip(mistake(items[0].at, "this list reads as prose; to roll on it, name its die in its heading"))
	case len(lead) == 1 && !isProse(lead[0]) && n.title == "":
		n.keep([]draft{listDraft(items, strings.TrimSuffix(lead[0].whole, ":"))}, nil)
	case len(lead) == 0 || aboutRolls().MatchString(lead[len(lead)-1].whole):
		n.keep([]draft{listDraft(items, n.title)}, nil)
	default:
		n.skip(mistake(items[0].at, "this list may be only prose; to roll on it, put a heading right above it"))
	}
}

// areParagraphs reports items that are whole sentences, and long ones, as a rulebook's points are.
func areParagraphs(items []line) bool {
	const longEntry = 100
	length := 0
	for _, item := range items {
		length += len(item.whole)
	}
	return count(items, isProse) == len(items) && length > longEntry*len(items)
}

// items gives a line for each item, and for each range that Markdown took for more of one.
func (n *note) items(list *ast.List) (lines []line, _ error) {
	var markers []string
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := itemNumber().FindStringSubmatch(n.sourceLine(n.lineOf(item)))
		if marker == nil {
			marker = []string{"", strconv.Itoa(list.Start + len(markers))}
		}
		markers = append(markers, marker[1])
	}
	// Markdown counts on by itself where every item has one number.
	counts := len(slices.Compact(slices.Clone(markers))) == 1
	at := max(0, n.lineOf(list)-2)
	for i, item := 0, list.FirstChild(); item != nil; i, item = i+1, item.NextSibling() {
		opening := "- "
		if list.IsOrdered() && counts {
			opening = strconv.Itoa(list.Start+i) + ". "
		} else if list.IsOrdered() {
			opening = markers[i] + ". "
		}
		var parts []string
		for part := item.FirstChild(); part != nil; part = part.NextSibling() {
			if part.Kind() != ast.KindParagraph && part.Kind() != ast.KindTextBlock {
				return nil, mistake(cmp.Or(n.lineOf(item), at+1), "this item holds a list or a block of its own, so its list is not read as a table")
			}
			parts = append(parts, n.plain(part))
		}
		// An empty item has no words to be found by.
		at = cmp.Or(n.lineOf(item), at+1)
		lines = addItem(lines, at, opening+strings.Join(parts, "\n"))
	}
	return lines, nil
}

func addItem(lines []line, at int, item string) []line {
	start, gathered := at, ""
	for i, words := range strings.Split(item, "\n") {
		read := addLine(nil, 0, words)
		if i > 0 && len(read) > 0 && read[0].marked {
			lines = addLine(lines, start, gathered)
			start, gathered = at+i, ""
		}
		gathered += words + " "
	}
	return addLine(lines, start, gathered)
}

func (n *note) readTable(table *tableast.Table) {
	var rows []gridRow
	at := n.lineOf(table.FirstChild())
	if at == 0 {
		return
	}
	for written := table.FirstChild(); written != nil; written = written.NextSibling() {
		source := strings.Trim(n.sourceLine(at), "> \t\n")
		// Markdown takes the line after a table for a row, and drops the cells beyond its headings.
		if !strings.Contains(source, "|") && !isTotals(strings.SplitN(source, " ", 2)[0]) {
			break
		}
		if len(cellBreak().FindAllString(strings.Trim(source, "| "), -1)) >= len(table.Alignments) {
			n.skip(mistake(at, `it has more cells than there are headings; write a bar within a cell as \|`))
			return
		}
		r := gridRow{line: at}
		for cell := written.FirstChild(); cell != nil; cell = cell.NextSibling() {
			r.cells = append(r.cells, words.OneLine(n.plain(cell)))
		}
		rows = append(rows, r)
		at++
		if written == table.FirstChild() {
			at++
		}
	}
	if len(rows) > 0 {
		n.keep(newGrid(rows).drafts(n.title))
	}
}

// plain is the words of a block without their markup.
func (n *note) plain(parent ast.Node) string {
	var plain strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			plain.Write(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(node.Segment.Value(n.source)))))
			if node.SoftLineBreak() || node.HardLineBreak() {
				plain.WriteByte('\n')
			}
		case *ast.AutoLink:
			plain.Write(node.Label(n.source))
		case *ast.RawHTML:
			plain.WriteString(untagged(string(node.Segments.Value(n.source))))
		case *ast.CodeSpan:
			plain.WriteString(strings.TrimSpace(strings.TrimPrefix(n.plain(node), "dice:")))
		default:
			plain.WriteString(n.plain(node))
		}
	}
	return plain.String()
}

// untagged keeps what only looks like a tag, such as <name>.
func untagged(tag string) string {
	switch {
	case strings.HasPrefix(strings.ToLower(tag), "<br"):
		return " "
	case htmlTag().MatchString(tag):
		return ""
	}
	return tag
}

func (n *note) lineAt(offset int) int { return sort.SearchInts(n.starts, offset+1) }

// lineOf is the line of a block's first words, or 0.
func (n *note) lineOf(block ast.Node) int {
	if block.Type() != ast.TypeBlock {
		return 0
	}
	if block.Lines().Len() > 0 {
		return n.lineAt(block.Lines().At(0).Start)
	}
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		if at := n.lineOf(child); at > 0 {
			return at
		}
	}
	return 0
}

func (n *note) sourceLine(at int) string {
	if at < 1 || at > len(n.starts) {
		return ""
	}
	first, _, _ := bytes.Cut(n.source[n.starts[at-1]:], []byte("\n"))
	return string(first)
}
