package server

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// plainHost matches the names and addresses that a policy can spell.
var plainHost = regexp.MustCompile(`^[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)*$`)

// policy keeps the page, and the models that it loads, from reaching anything but the world.
//
// A page keeps the policy that it was loaded with, and members may come later. An anchor leads to those
// too. With none, the page may connect anywhere, and the client itself keeps to the members.
func policy(members func() []string, anchor string) string {
	var elsewhere []string
	switch {
	case members == nil:
	case anchor == "":
		elsewhere = []string{"http:", "https:", "ws:", "wss:"}
	default:
		for _, page := range append([]string{anchor}, members()...) {
			elsewhere = append(elsewhere, sourcesAt(page)...)
		}
		slices.Sort(elsewhere)
	}
	sources := strings.Join(append([]string{"'self' blob: data:"}, slices.Compact(elsewhere)...), " ")
	return "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
		"img-src " + sources + "; connect-src " + sources + "; base-uri 'none'; form-action 'none'; object-src 'none'"
}

// sourcesAt returns what allows the files and the socket beside a page.
func sourcesAt(page string) []string {
	u, err := url.Parse(page)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return nil
	}
	if !plainHost.MatchString(u.Hostname()) { // an IPv6 address, above all
		u.Host = strings.TrimSuffix("*:"+u.Port(), ":")
	}
	folder := strings.NewReplacer(";", "%3B", ",", "%2C").Replace(u.ResolveReference(&url.URL{Path: "./"}).EscapedPath())
	files := u.Scheme + "://" + u.Host + folder
	return []string{files, "ws" + strings.TrimPrefix(files, "http") + "socket"}
}
