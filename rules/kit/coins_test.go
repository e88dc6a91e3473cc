package kit

import "testing"

func TestPayingTakesTheCoinsNamedThenSmallerOnesThenBreaksALargerOne(t *testing.T) {
	for _, c := range []struct{ purse, price, left, owed Coins }{
		{purse: Coins{13, 0, 0}, price: Coins{0, 6, 0}, left: Coins{12, 4, 0}},
		{purse: Coins{1, 15, 0}, price: Coins{0, 12, 0}, left: Coins{1, 3, 0}},
		{purse: Coins{0, 15, 0}, price: Coins{1, 5, 0}},
		{purse: Coins{1, 0, 25}, price: Coins{0, 2, 0}, left: Coins{1, 0, 5}},
		{purse: Coins{1, 1, 0}, price: Coins{0, 0, 3}, left: Coins{1, 0, 7}},
		{purse: Coins{1, 0, 0}, price: Coins{0, 0, 3}, left: Coins{0, 9, 7}},
		{purse: Coins{0, 3, 0}, price: Coins{1, 0, 0}, left: Coins{0, -7, 0}, owed: Coins{0, 7, 0}},
		{purse: Coins{-5, 3, 0}, price: Coins{0, 1, 0}, left: Coins{-5, 2, 0}},
	} {
		if left, owed := c.purse.Pay(c.price); left != c.left || owed != c.owed {
			t.Errorf("%v paying %v leaves %v and owes %v, want %v and %v", c.purse, c.price, left, owed, c.left, c.owed)
		}
	}
}
