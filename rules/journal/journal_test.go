package journal

import "testing"

func TestSentencesEndInOneFullStop(t *testing.T) {
	entry := Entry{Title: "New note: The well", Detail: "It ran dry."}
	if got := entry.Sentences(); got != "New note: The well. It ran dry." {
		t.Errorf("got %q", got)
	}
}
