package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"slices"
	"strings"
)

// change is a write with its arguments, or else the rows that a table has lost and gained.
type change struct {
	Write write
	Args  []any

	Table        string
	Lost, Gained [][]any
}

// watch runs work that changes some tables with statements of its own, and notes the difference for the
// replicator. It reads each table whole, twice.
func (tx *Tx) watch(tables []string, work func()) {
	before := make([][][]any, len(tables))
	for i, table := range tables {
		before[i] = tx.wholeTable(table)
	}
	work()
	for i, table := range tables {
		after := tx.wholeTable(table)
		tx.changes = append(tx.changes, change{Table: table, Lost: without(before[i], after), Gained: without(after, before[i])})
	}
}

func without(rows, others [][]any) [][]any {
	digest := func(row []any) [sha256.Size]byte { return sha256.Sum256(fmt.Appendf(nil, "%x", row)) }
	taken := map[[sha256.Size]byte]bool{}
	for _, row := range others {
		taken[digest(row)] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row []any) bool { return taken[digest(row)] })
}

// repeat does what a transaction of another store did.
func (tx *Tx) repeat(changes []byte) {
	var list []change
	if tx.err == nil {
		tx.err = gob.NewDecoder(bytes.NewReader(changes)).Decode(&list)
	}
	for _, c := range list {
		if c.Table == "" {
			tx.write(c.Write, decoded(c.Args)...)
			continue
		}
		table, columns := "main."+quoted(c.Table), tx.columns(c.Table)
		for _, row := range c.Lost {
			tx.exec(`DELETE FROM `+table+` WHERE `+strings.Join(columns, ` IS ? AND `)+` IS ?`, decoded(row)...)
		}
		for _, row := range c.Gained {
			tx.exec(`INSERT INTO `+table+` VALUES (`+strings.TrimPrefix(strings.Repeat(", ?", len(columns)), ", ")+`)`, decoded(row)...)
		}
	}
	tx.changes = nil
}

// decoded puts back the empty blobs, which gob turns into what SQLite takes for NULL.
func decoded(values []any) []any {
	for i, value := range values {
		if blob, ok := value.([]byte); ok && blob == nil {
			values[i] = []byte{}
		}
	}
	return values
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// tables returns those that peers have in common.
func (tx *Tx) tables() (names []string) {
	const query = `SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose_*'`
	var name string
	tx.each(query, nil, []any{&name}, func() { names = append(names, name) })
	return names
}

// columns returns a table's, quoted.
func (tx *Tx) columns(table string) (names []string) {
	var name string
	tx.each(`SELECT name FROM pragma_table_info(?, 'main') ORDER BY cid`, []any{table}, []any{&name}, func() { names = append(names, quoted(name)) })
	return names
}

func (tx *Tx) wholeTable(name string) [][]any {
	return tx.rows(`SELECT * FROM main.`+quoted(name), len(tx.columns(name)))
}

func (tx *Tx) rows(query string, columns int) (all [][]any) {
	row, into := make([]any, columns), make([]any, columns)
	for i := range into {
		into[i] = &row[i]
	}
	tx.each(query, nil, into, func() { all = append(all, slices.Clone(row)) })
	return all
}
