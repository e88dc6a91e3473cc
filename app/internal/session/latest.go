package session

// JustWrote reports lines that come from the character's very last step, and not from one before it.
func (c *Character) JustWrote(lines []Line) bool {
	return len(lines) > 0 && lines[0].Step != "" && lines[0].Step == next(c.Record.Book, Back).ID
}
