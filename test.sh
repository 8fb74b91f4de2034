#!/usr/bin/env bash
# Runs every check, after installing what they need. It takes Go, Node.js 20 or later, and a C
# compiler for the race detector.
set -euo pipefail
cd "$(dirname "$0")"

step() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }

# As a release is built, so that the tools, the linter and the release compile each library once.
GOFLAGS="$(go env GOFLAGS) -trimpath"
export GOFLAGS CGO_ENABLED=0

step "Tools"
missing=()
[[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || missing+=(chromium fonts-dejavu-core)
command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
[[ $(uname) != Linux ]] || PATH=$PATH:/usr/sbin hash nft ip 2>/dev/null || missing+=(nftables iproute2)
PATH=$PATH:/usr/sbin hash nginx 2>/dev/null || missing+=(nginx-light)
if ((${#missing[@]})); then
  if ! command -v apt-get >/dev/null; then
    echo "Install what Debian calls ${missing[*]}. CHROMIUM may give the path of Chromium or of Chrome." >&2
    exit 1
  fi
  as_root=$( ((EUID == 0)) || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}" >/dev/null
fi
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error
lint_version=v2.15.0
tools=$PWD/.tools/$lint_version
[[ -x $tools/golangci-lint ]] || GOBIN=$tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$lint_version

step "Generated files"
generated() { find wire/*.pb.go internal/model/decoders web/src/wire/*_pb.ts web/dist internal/starter/files/diorama.d.ts docs/reference.md -type f -exec cksum {} + | sort -k3; }
before=$(generated)
npx buf generate
go generate ./...
npm run --silent build
if ! diff <(echo "$before") <(generated); then
  echo "These generated files were out of date. They are current now; commit them." >&2
  exit 1
fi
go mod tidy -diff

step "Linters and types"
npm run --silent lint
npm run --silent types
"$tools/golangci-lint" run

step "Go tests"
# The detector makes these libraries up to 20 times slower. QuickJS and SQLite are translated C, which
# one goroutine at a time touches, and esbuild shares nothing with its caller.
unwatched=(-gcflags={modernc.org/...,github.com/ncruces/go-sqlite3-wasm/...,github.com/evanw/...}=-race=false)
CGO_ENABLED=1 RAPID_SEED=${RAPID_SEED:-1} go test -vet=off -race "${unwatched[@]}" ./...

step "Release archive"
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
tar -xzf "$(go run ./release -o "$unpacked" "$(go env GOOS)/$(go env GOARCH)")" -C "$unpacked" --strip-components=1
export TESTED_BINARY=$unpacked/diorama
(cd "$unpacked" && ./diorama new mine >/dev/null && ./diorama check mine && ./diorama test mine)

step "Browser tests, on that binary"
npm test --silent

unshare --map-root-user --net true 2>/dev/null ||
  echo "NOT RUN: the tests of NAT, mDNS and fail-over between machines, which need Linux user namespaces." >&2

step "All passed"
