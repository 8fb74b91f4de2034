package script

import (
	"testing"
	"testing/fstest"
	"time"
)

func TestOneVMIsMadeReadyForTheNextScene(t *testing.T) {
	source, err := InFS(fstest.MapFS{"world.ts": {Data: []byte(`import { world } from "diorama"; world.scene("hall");`)}}, "test")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Load(source, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	first, _ := p.borrow() // the one that loaded
	defer p.giveBack(first)
	for range 3 {
		p.prepare()
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		p.mu.Lock()
		idle, preparing := len(p.idle), p.preparing
		p.mu.Unlock()
		if !preparing && idle == 1 {
			return
		} else if !preparing || time.Now().After(deadline) {
			t.Fatalf("%d VMs are ready", idle)
		}
	}
}
