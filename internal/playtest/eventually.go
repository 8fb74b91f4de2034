package playtest

import (
	"testing"
	"time"
)

// Eventually waits for a condition. Its deadline only turns a hang into a failure.
func Eventually(t testing.TB, what string, met func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !met(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) || t.Failed() {
			t.Fatalf("it never happened that %s", what)
		}
	}
}
