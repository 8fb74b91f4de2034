package tui

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestWaitUsesEachLineOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j journal
		for _, line := range []string{"Bo arrives.", "Bo asks to trade.", "Bo says: hello"} {
			j.add(line)
		}
		time.AfterFunc(9*time.Second, func() { j.add("Trade complete.") })
		for _, step := range []struct {
			text string
			met  bool
			took time.Duration
		}{
			{"ASKS TO", true, 0},
			{"hello", true, 0},
			{"trade complete", true, 9 * time.Second},
			{"trade complete", false, waitLimit},
			{"arrives", false, waitLimit},
			{"", false, 0},
		} {
			began := time.Now()
			if err := j.wait(t.Context(), step.text); (err == nil) != step.met || time.Since(began) != step.took {
				t.Errorf("wait %s: %v after %v", step.text, err, time.Since(began))
			}
		}
	})
}
