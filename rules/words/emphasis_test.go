package words_test

import (
	"fmt"
	"testing"

	"unbowed/rules/words"
)

func TestOnlyEmphasisIsReadInProse(t *testing.T) {
	for line, want := range map[string]string{
		"It was *not* **her**.":      "[{It was  false false} {not true false} {  false false} {her false true} {. false false}]",
		"# 2*3*4 <b> [a](b) a_b_c *": "[{# 2*3*4 <b> [a](b) a_b_c * false false}]",
	} {
		if got := fmt.Sprint(words.Emphasis(line)); got != want {
			t.Errorf("%q gave %s", line, got)
		}
	}
}
