package rulesfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// statement is a heading, a key or a comment of a TOML text. The decoder
// forgets where each was, which a mistake and a change of settings need to know.
type statement struct {
	line int
	// path is the key in full, and empty for a comment.
	path []string
	// opensRow marks a heading such as [[class]].
	opensRow bool
}

func (s statement) under(path ...string) bool {
	return len(s.path) >= len(path) && slices.Equal(s.path[:len(path)], path)
}

// outline lists the statements up to any mistake of syntax.
func outline(text string) (all []statement) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(text))
	var table []string
	line, counted := 1, 0
	for parser.NextExpression() {
		node, s := parser.Expression(), statement{}
		start := node.Raw.Offset
		if node.Kind != unstable.Comment {
			for keys := node.Key(); keys.Next(); {
				// The decoder takes a key in any letter case.
				start, s.path = keys.Node().Raw.Offset, append(s.path, strings.ToLower(string(keys.Node().Data)))
			}
			if node.Kind == unstable.KeyValue {
				s.path = slices.Concat(table, s.path)
			} else {
				table, s.opensRow = s.path, node.Kind == unstable.ArrayTable && len(s.path) == 1
			}
		}
		line, counted = line+strings.Count(text[counted:start], "\n"), int(start)
		s.line = line
		all = append(all, s)
	}
	return all
}
