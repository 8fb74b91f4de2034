package model

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

//go:generate node decoders/extract.mjs

const wasmPage = 64 << 10 // bytes

// sandbox runs a format's own decoder, as WebAssembly with bounded memory and no way out. It is made for
// the one model that needs it, so a world pays nothing for a decoder once it has loaded.
//
// After the first failure every method does nothing and returns zero; check err after a run of calls.
type sandbox struct {
	ctx       context.Context // ends when its time is up
	cancel    context.CancelFunc
	runtime   wazero.Runtime
	module    api.Module
	exports   map[string]string // where a function is exported under another name
	functions map[string]api.Function
	err       error
}

// newSandbox starts a decoder. imports provides the functions that it calls, and may be nil.
func newSandbox(wasm string, limits Limits, imports func(wazero.Runtime) error) *sandbox {
	s := &sandbox{ctx: context.Background(), cancel: func() {}, functions: map[string]api.Function{}}
	config := wazero.NewRuntimeConfig().WithMemoryLimitPages(uint32(limits.Memory / wasmPage)).WithDebugInfoEnabled(false)
	if limits.Decoding > 0 {
		s.ctx, s.cancel = context.WithTimeout(s.ctx, limits.Decoding)
		config = config.WithCloseOnContextDone(true)
	}
	s.runtime = wazero.NewRuntimeWithConfig(s.ctx, config)
	if imports != nil {
		s.err = imports(s.runtime)
	}
	if s.err == nil {
		s.module, s.err = s.runtime.Instantiate(s.ctx, []byte(wasm))
	}
	return s
}

// close frees the decoder's code and memory. A nil sandbox has none.
func (s *sandbox) close() {
	if s != nil {
		s.cancel()
		_ = s.runtime.Close(context.Background())
	}
}

var errDecoder = errors.New("the compressed data is damaged, or too large to unpack")

func (s *sandbox) call(name string, args ...uint32) uint32 {
	if s.err != nil {
		return 0
	}
	if s.functions[name] == nil {
		if s.functions[name] = s.module.ExportedFunction(cmp.Or(s.exports[name], name)); s.functions[name] == nil {
			s.err = fmt.Errorf("the decoder has no function %s", name)
			return 0
		}
	}
	stack := make([]uint64, max(len(args), 1))
	for i, arg := range args {
		stack[i] = uint64(arg)
	}
	s.require(s.functions[name].CallWithStack(s.ctx, stack) == nil)
	return uint32(stack[0])
}

func (s *sandbox) require(ok bool) {
	if !ok && s.err == nil {
		s.err = errDecoder
	}
}

func (s *sandbox) write(address uint32, data []byte) {
	s.require(s.err == nil && address != 0 && s.module.Memory().Write(address, data))
}

// read returns a copy of some of the decoder's memory.
func (s *sandbox) read(address, size uint32) []byte {
	if s.err != nil {
		return nil
	}
	data, ok := s.module.Memory().Read(address, size)
	s.require(ok)
	return bytes.Clone(data)
}
