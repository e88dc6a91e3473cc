package character

import "slices"

// Receipt is what one printing of the sheet has brought back, so that nothing of it counts twice.
type Receipt struct {
	Printing string `json:"id"`
	// Taken has the change taken from each field, and the fingerprint of each text. It is replaced, never changed in place.
	Taken map[string]int `json:"taken"`
}

// Taken is what a printing has brought back so far.
func (c Character) Taken(printing string) map[string]int {
	if i := slices.IndexFunc(c.Returned, func(r Receipt) bool { return r.Printing == printing }); i >= 0 {
		return c.Returned[i].Taken
	}
	return nil
}

// Keep remembers a receipt among the latest. A printing without an id leaves none.
func (c *Character) Keep(receipt Receipt) {
	const mostReceipts = 50
	if receipt.Printing == "" {
		return
	}
	others := slices.DeleteFunc(slices.Clone(c.Returned), func(r Receipt) bool { return r.Printing == receipt.Printing })
	c.Returned = others[max(0, len(others)+1-mostReceipts):]
	c.Returned = append(c.Returned, receipt)
}

// LastReturned is the printing that came back last, if any has.
func (c Character) LastReturned() string {
	if len(c.Returned) == 0 {
		return ""
	}
	return c.Returned[len(c.Returned)-1].Printing
}
