//go:build !unix

package socket

// Full reports false: this system gives a process no limit of open files to run into.
func Full() bool { return false }
