//go:build race

package script

import "time"

// The race detector makes the engine some twenty times slower.
const loadBudget = time.Minute
