//go:build !unix

package bots

import (
	"context"

	"github.com/diorama-worlds/diorama/client"
)

// joinLight has no non-blocking sockets to work with here, so every bot is the real client.
func joinLight(ctx context.Context, address string, o client.Options) (link, error) {
	return joinFull(ctx, address, o)
}
