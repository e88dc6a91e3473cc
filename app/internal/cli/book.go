package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"unbowed/app/internal/printjob"
	"unbowed/app/internal/session"
	"unbowed/export"
	"unbowed/rules/words"
)

type bookCommand struct {
	File      string `arg:"" help:"The adventure."`
	Output    string `short:"o" placeholder:"OUT.pdf" help:"The PDF file to write. Without one, Markdown is printed."`
	Mechanics string `default:"some" help:"some (the oracle's answers and a line for each fight), none or all."`
	Paper     string `default:"a4" help:"a4 or letter."`
}

func (c bookCommand) Run(e *env) error {
	mechanics, mechanicsErr := words.Match("amount of mechanics", c.Mechanics, export.MechanicsForms())
	paper, paperErr := words.Match("paper", c.Paper, export.Papers())
	if err := cmp.Or(mechanicsErr, paperErr); err != nil {
		return err
	}
	story, err := e.openStory(c.File)
	if err != nil {
		return err
	}
	adventure, is := story.(*session.Campaign)
	if !is {
		return fmt.Errorf("a book is made from an adventure, and %s is a character", words.Quote(c.File))
	}
	book := printjob.BookOf(adventure, mechanics)
	if c.Output == "" {
		return e.print(strings.TrimSuffix(book.Markdown(), "\n"))
	}
	warnings, err := printjob.WriteBook(context.Background(), book, paper, c.Output)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		e.warn(warning)
	}
	return e.print("Printed the story to " + c.Output)
}
