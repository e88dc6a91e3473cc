package words

import (
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Span is a stretch of a player's prose.
type Span struct {
	Text         string
	Italic, Bold bool
}

var (
	// emphasisOnly knows no other Markdown, so that all else stays as it was typed.
	emphasisOnly = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(
			parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
			parser.WithInlineParsers(util.Prioritized(parser.NewEmphasisParser(), 1)))
	})
	timesSign = regexp.MustCompile(`\d\*\d`)
)

// Emphasis reads one line of prose, in which *this* is italic and **this** is bold.
func Emphasis(line string) []Span {
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, "*_") {
		return []Span{{Text: line}}
	}
	// The parser is shown no star in 2*3, and the spans are cut from the line itself.
	shown := timesSign.ReplaceAllStringFunc(line, func(product string) string { return strings.Replace(product, "*", "x", 1) })
	return addSpans(nil, emphasisOnly().Parse(text.NewReader([]byte(shown))), line, Span{})
}

func addSpans(spans []Span, parent ast.Node, line string, look Span) []Span {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := look
		switch node := node.(type) {
		case *ast.Text:
			inner.Text = line[node.Segment.Start:node.Segment.Stop]
			spans = addSpan(spans, inner)
		case *ast.Emphasis:
			inner.Italic, inner.Bold = look.Italic || node.Level == 1, look.Bold || node.Level == 2
		}
		spans = addSpans(spans, node, line, inner)
	}
	return spans
}

// addSpan joins neighbours that look alike.
func addSpan(spans []Span, next Span) []Span {
	last := len(spans) - 1
	if last >= 0 && spans[last].Italic == next.Italic && spans[last].Bold == next.Bold {
		spans[last].Text += next.Text
		return spans
	}
	return append(spans, next)
}

// Unmarked is prose without the marks of its emphasis.
func Unmarked(prose string) string {
	var plain strings.Builder
	for line := range strings.Lines(Visible(prose)) {
		for _, span := range Emphasis(line) {
			plain.WriteString(span.Text)
		}
		plain.WriteByte('\n')
	}
	return strings.TrimSpace(plain.String())
}
