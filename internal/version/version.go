// Package version names this release of the engine.
package version

// Current follows semantic versioning. Worlds can state the least that they need.
const Current = "0.1.0"
