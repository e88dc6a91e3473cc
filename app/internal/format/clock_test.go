package format

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestStepsKeepTheirOrderWhileTheClockStandsStill(t *testing.T) {
	today := Now()
	// In here the clock stands still, years before today.
	synctest.Test(t, func(t *testing.T) {
		first, second := Stamp().At, Stamp().At
		if !first.Equal(time.Now()) {
			t.Errorf("after %s the clock was set back to %s, and the step has %s", today, time.Now(), first)
		}
		if gap := second.Sub(first); gap != time.Microsecond {
			t.Errorf("the steps are %s apart, want the microsecond that a file can tell", gap)
		}
	})
}
