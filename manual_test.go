package diorama_test

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	var (
		link        = regexp.MustCompile(`\]\(([^)#:\s]*)(?:#([^)\s]*))?\)`)
		heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
		punctuation = regexp.MustCompile(`[^\w -]`)
		code        = regexp.MustCompile("(?s)```.*?```")
	)
	pages, _ := filepath.Glob("docs/*.md") // the pattern is well formed
	readme, _ := os.ReadFile("README.md")  // the loop reports a failure
	for _, page := range append(pages, "README.md") {
		page = filepath.ToSlash(page)
		text, err := os.ReadFile(page)
		if err != nil || page != "README.md" && !strings.Contains(string(readme), "("+page+")") {
			t.Errorf("the README does not lead to %s: %v", page, err)
		}
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(string(text), ""), -1) {
			target, anchor := path.Join(path.Dir(page), found[1]), found[2]
			if found[1] == "" {
				target = page
			}
			content, _ := os.ReadFile(target) // it may be a folder
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(string(content), -1), func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
			}) {
				t.Errorf("%s has a broken link: %s", page, found[0])
			}
		}
	}
}
