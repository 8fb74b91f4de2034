// Package web holds the browser client, built from src by `npm run build`.
package web

import "embed"

// Files has the page at dist/index.html, and what it loads under dist/static, named by content.
//
//go:embed dist
var Files embed.FS
