// Package actiontest serves tests that must cover every action: it lists the
// action types, and makes random characters and random actions for them.
package actiontest

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"reflect"
	"slices"
	"testing"

	"unbowed/rules/action"
)

// declared reads the source folder of package action and names every action type in it.
func declared(t testing.TB, source fs.FS) (names []string) {
	t.Helper()
	paths, err := fs.Glob(source, "*.go")
	for _, path := range paths {
		text, unread := fs.ReadFile(source, path)
		file, unparsed := parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
		if err = errors.Join(err, unread, unparsed); err != nil {
			break
		}
		for _, declaration := range file.Decls {
			if method, ok := declaration.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "apply" {
				names = append(names, receiver(method.Recv.List[0].Type))
			}
		}
	}
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d actions: %v", len(names), err)
	}
	slices.Sort(names)
	return names
}

func receiver(expr ast.Expr) string {
	if pointer, ok := expr.(*ast.StarExpr); ok {
		return receiver(pointer.X)
	}
	return expr.(*ast.Ident).Name
}

// Seen collects the types of the actions that a test came across.
type Seen map[string]bool

// Add notes an action, and each edit within it.
func (seen Seen) Add(a action.Action) {
	seen[reflect.Indirect(reflect.ValueOf(a)).Type().Name()] = true
	edits, _ := a.(action.Edits)
	for _, edit := range edits {
		seen.Add(edit)
	}
}

// Missing lists the declared actions that were not seen.
func (seen Seen) Missing(t testing.TB, source fs.FS) []string {
	t.Helper()
	return slices.DeleteFunc(declared(t, source), func(name string) bool { return seen[name] })
}
