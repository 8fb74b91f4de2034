//go:build !race

package script

import "time"

const loadBudget = 5 * time.Second
