package session

// Telling is the old name of Excerpt, until its callers follow.
type Telling = Excerpt
