package main

import "testing"

func TestSearchNarrowsOnTheLimit(t *testing.T) {
	for _, limit := range []int{1700, 3400, 5000, 7300, 20_000} {
		var c capacity
		for n := 5000; n > 0; n = c.next(10_000) {
			if n <= limit {
				c.passed = n
			} else {
				c.failed = n
			}
		}
		if want := min(limit, 10_000); c.passed > want || c.passed < want*95/100 {
			t.Errorf("with a limit of %d, the search found %v", limit, c)
		}
	}
}

func TestCityAreaGrowsWithItsPlayers(t *testing.T) {
	small, large := citySide(1000), citySide(4000)
	// An even spread of 1,000 would need 238 m; the thick middle needs more.
	if small < 250 || small > 300 || large < 1.95*small || large > 2.1*small {
		t.Errorf("1,000 players get %v m and 4,000 get %v m", small, large)
	}
}
