// Package client plays in a Diorama world from Go: as a bot, a test or a front end of your own.
//
// [Dial] opens a [Conn], which says what world is at an address. [Conn.Join] turns it into a
// [Client], which keeps a [Mirror] of what its player can see, runs commands exactly once and
// reconnects by itself. The messages are those of package [wire].
//
// Every string in those messages is the host's word. Pass it through [Printable] on its way to a
// terminal.
package client
