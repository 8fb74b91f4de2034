package script

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"

	"github.com/diorama-worlds/diorama/internal/syntax"
	"github.com/diorama-worlds/diorama/internal/words"
)

//go:embed api/*.ts
var apiFiles embed.FS

// esbuild's namespaces for the two places that code can come from.
const (
	inAPI   = "diorama"
	inWorld = "world"
)

const (
	bundleName = "<eval>" // what the engine calls the code that it is given
	apiIndex   = "api/index.ts"
	maxScript  = 32 << 20 // bytes of one file
)

// built is the script API and a world's modules as one program.
type built struct {
	code     string
	sources  *sourcemap.Consumer
	warnings Faults // for Check
}

// bundle compiles a world. Its mistakes are [Faults].
func bundle(src Source, read *reading) (b built, err error) {
	supported := syntax.Unknown()
	supported["dynamic-import"] = false // A module that is loaded later would be loaded in some VMs and not in others.
	result := api.Build(api.BuildOptions{
		Stdin:   &api.StdinOptions{Contents: fmt.Sprintf(`import "diorama:run"; import %q;`, "./"+src.Entry)},
		Bundle:  true,
		Format:  api.FormatIIFE,
		Target:  api.ES2023,
		Outfile: "world.js",
		Banner:  map[string]string{"js": `"use strict";`},

		Sourcemap:      api.SourceMapExternal,
		SourcesContent: api.SourcesContentExclude,
		Supported:      supported,
		LogLevel:       api.LogLevelSilent,
		Plugins: []api.Plugin{{Name: "world", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, src.resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				loaded, err := src.load(args)
				if err == nil && args.Namespace == inWorld {
					read.keepText(args.Path, *loaded.Contents)
				}
				return loaded, err
			})
		}}},
	})
	var faults Faults
	for _, m := range result.Errors {
		faults = append(faults, src.compileFault(m))
	}
	for _, m := range result.Warnings {
		if m.ID == "duplicate-object-key" {
			fault := src.compileFault(m)
			fault.Reason += "; only the last one counts, so rename or remove the other"
			b.warnings = append(b.warnings, fault)
		}
	}
	err = faults.tidy()
	for _, file := range result.OutputFiles {
		if strings.HasSuffix(file.Path, ".map") {
			b.sources, err = sourcemap.Parse("", file.Contents)
		} else {
			b.code = string(file.Contents)
		}
	}
	return b, err
}

func (s Source) compileFault(m api.Message) *Fault {
	fault := &Fault{File: s.Path(s.Entry), Line: 1, Column: 1, Reason: strings.ReplaceAll(m.Text, inAPI+":"+apiIndex, "diorama")}
	if inFile, ok := m.Detail.(*Fault); ok {
		return inFile
	}
	if at := m.Location; at != nil {
		if file, own := strings.CutPrefix(at.File, inWorld+":"); own {
			fault.File, fault.Line, fault.Source = s.Path(file), at.Line, at.LineText
			fault.Column = 1 + utf8.RuneCountInString(at.LineText[:min(at.Column, len(at.LineText))])
			if strings.HasPrefix(m.Text, "Top-level await") {
				fault.Reason = "what follows an await " + useEmit
			}
			if strings.ContainsAny(m.Text, "“”‘’") {
				fault.Reason += `; use straight quotes, " or ', and an editor that is meant for code`
			}
		}
	}
	return fault
}

// resolve takes every import away from esbuild, which would look anywhere on the disk.
func (s Source) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	switch {
	case args.Path == "diorama":
		return api.OnResolveResult{Namespace: inAPI, Path: apiIndex}, nil
	case args.Path == "diorama:run":
		return api.OnResolveResult{Namespace: inAPI, Path: "api/run.ts"}, nil
	case args.Namespace == inAPI:
		return api.OnResolveResult{Namespace: inAPI, Path: path.Join("api", args.Path+".ts")}, nil
	}
	file := path.Join(path.Dir(args.Importer), args.Path)
	if !strings.HasPrefix(args.Path, ".") || !fs.ValidPath(file) {
		return api.OnResolveResult{}, fmt.Errorf(`cannot import %q: a script can import "diorama" and files in its own folder, as in "./items"`, args.Path)
	}
	stem := strings.TrimSuffix(file, ".js")
	for _, candidate := range []string{file, stem + ".ts", stem + ".js", file + "/index.ts", file + "/index.js"} {
		if info, err := fs.Stat(s.Files, candidate); err == nil && !info.IsDir() {
			if info.Size() > maxScript {
				return api.OnResolveResult{}, fmt.Errorf("%s is over %d MB", candidate, maxScript>>20)
			}
			return api.OnResolveResult{Namespace: inWorld, Path: candidate}, nil
		}
	}
	return api.OnResolveResult{}, fmt.Errorf("cannot import %q: there is no such file in the world's folder", args.Path)
}

func (s Source) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	files := s.Files
	if args.Namespace == inAPI {
		files = apiFiles
	}
	loader, known := map[string]api.Loader{
		".ts": api.LoaderTS, ".mts": api.LoaderTS, ".js": api.LoaderJS, ".mjs": api.LoaderJS, ".json": api.LoaderJSON, ".txt": api.LoaderText,
	}[strings.ToLower(path.Ext(args.Path))]
	if !known {
		return api.OnLoadResult{}, errors.New(args.Path + " is not a .ts, .js, .json or .txt file")
	}
	data, err := fs.ReadFile(files, args.Path)
	if err != nil {
		return api.OnLoadResult{}, err
	}
	text, err := words.Decode(data)
	if err != nil {
		return api.OnLoadResult{}, faultAfter(s.Path(args.Path), text, err)
	}
	return api.OnLoadResult{Contents: &text, Loader: loader}, nil
}
