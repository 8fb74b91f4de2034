// Package worlds holds the bundled worlds, which use only the public script API.
package worlds

import "embed"

// Default is the world that is hosted when none is named.
const Default = "fishing"

// Files has a folder for each world.
//
//go:embed */*
var Files embed.FS

// Names returns the names of the bundled worlds.
func Names() (names []string) {
	folders, _ := Files.ReadDir(".") // embedded, so it cannot fail
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
}
