package words

import "testing"

func TestThousandsStandApart(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1500: "1,500", 100000: "100,000", 2500000: "2,500,000", -100: "−100", -1200: "−1,200"} {
		if got := Thousands(n); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
}
