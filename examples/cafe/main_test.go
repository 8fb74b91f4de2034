package main

import (
	"context"
	"fmt"
	"io"
	"testing"

	"github.com/diorama-worlds/diorama/internal/playtest"
)

func TestAVisit(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	data, ended := t.TempDir(), make(chan error)
	go func() {
		err := run(ctx, "127.0.0.1:0", data, out)
		out.CloseWithError(err)
		ended <- err
	}()
	defer func() {
		if stop(); <-ended != nil {
			t.Error("the café did not close cleanly")
		}
	}()
	var link string
	if _, err := fmt.Fscanf(printed, "Play: %s\n", &link); err != nil {
		t.Fatal(err)
	}
	_ = printed.Close()

	ann := playtest.Join(t, link, "Ann")
	ann.Type("read blackboard", "day soup for Ann.")
	ann.Type("ring bell", "The waiter nods to Ann.")
	ann.Type("help", "turn a voucher's code into coffee")
	ann.Type("redeem FREE", "not one of our vouchers")
	ann.Type("redeem regular", "coffee")
	ann.Type("redeem REGULAR", "You have used that voucher.")
	ann.Type("bag", "coffee x3")
}
