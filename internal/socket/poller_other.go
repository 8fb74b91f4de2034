//go:build !linux

package socket

import "net"

// poller watches nothing: every socket has a pump.
type poller struct{}

func (*poller) watch(*Conn) bool                  { return false }
func (*poller) unwatch(*Conn) bool                { return false }
func (*poller) appendReady(ready []*Conn) []*Conn { return ready }
func (*poller) close()                            {}

func takeOver(net.Conn, bool) (link, bool) { return nil, false }
