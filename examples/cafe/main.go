// Cafe is a web site with a world at /cafe/. Go gives that world a function for its script, an action
// for one of its things and a text command.
//
//	go run ./examples/cafe
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/diorama-worlds/diorama"
)

//go:embed world
var embedded embed.FS

func main() {
	address := flag.String("listen", "127.0.0.1:9702", "the address to listen on")
	data := flag.String("data", "", "the folder to save the world in")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *address, *data, os.Stdout)
	if stop(); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, address, data string, out io.Writer) error {
	files, err := fs.Sub(embedded, "world")
	if err != nil {
		return err
	}
	world, err := diorama.Open(ctx, diorama.Options{
		World: "cafe", Files: files, Data: data,
		Functions: map[string]diorama.Function{"special": special},
		Actions:   []diorama.Action{{Scene: "terrace", Thing: "bell", Name: "ring", Run: ring}},
		Commands:  map[string]diorama.Command{"redeem": {Help: "turn a voucher's code into coffee", Run: redeem}},
	})
	if err != nil {
		return err
	}

	site := http.NewServeMux()
	site.Handle("/cafe/", http.StripPrefix("/cafe", world))
	site.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><title>Corner Café</title><a href="cafe/">Come in</a>, and type /redeem WELCOME.`)
	})
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return errors.Join(err, world.Close())
	}
	_, _ = fmt.Fprintf(out, "Play: http://%s/cafe/\nData: %s\n", listener.Addr(), world.Data())

	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err = server.Serve(listener); errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	return errors.Join(err, world.Close())
}

// special is what the script gets from world.call("special", name).
func special(_ *diorama.Tx, args []any) (any, error) {
	if len(args) != 1 {
		return nil, errors.New("special takes a guest's name")
	}
	return fmt.Sprintf("%s soup for %v", time.Now().Weekday(), args[0]), nil
}

// ring leaves it to the script to say what the bell brings about.
func ring(tx *diorama.Tx, player diorama.Player) error {
	return tx.Emit("terrace", "service", player.Name)
}

// redeem notes a spent voucher in the player's state, not in a Go variable, so that the note and the
// coffee are saved together or not at all.
func redeem(_ *diorama.Tx, player diorama.Player, code string) error {
	code = strings.ToUpper(code)
	cups := map[string]int{"WELCOME": 1, "REGULAR": 3}[code]
	if cups == 0 {
		return diorama.Refuse("That is not one of our vouchers.")
	}
	spent := map[string]bool{}
	if err := player.State().Get("vouchers", &spent); err != nil {
		return err
	}
	if spent[code] {
		return diorama.Refuse("You have used that voucher.")
	}
	spent[code] = true
	if err := player.State().Set("vouchers", spent); err != nil {
		return err
	}
	return player.Give("coffee", cups)
}
