version: v2
inputs:
  - directory: wire
plugins:
  - local: [go, tool, protoc-gen-go]
    out: wire
    opt: paths=source_relative
  - local: protoc-gen-es
    out: web/src/wire
    opt: target=ts
