package model

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/diorama-worlds/diorama/internal/words"
)

const (
	maxMazeSide = 2048
	maxMazeFile = 16 << 20 // bytes: the largest maze, with ", " between its cells
)

// Maze is a grid of walls and open cells.
type Maze struct {
	Width, Height int
	Walls         []bool // row by row
}

// mazeLine is a line that has something on it.
type mazeLine struct {
	number int
	text   string
}

// ParseMaze reads a maze: its size as one or two numbers, then a line for each row, in which 1 is wall
// and 0 is open. Errors read "name:LINE: reason".
func ParseMaze(name string, content []byte) (*Maze, error) {
	maze, err := parseMaze(content)
	if err != nil {
		return nil, named(name, err)
	}
	return maze, nil
}

func parseMaze(content []byte) (*Maze, error) {
	lines, err := mazeLines(content)
	if err != nil {
		return nil, err
	}
	head, rows := lines[0], lines[1:]
	width, height, err := head.size()
	if err != nil {
		return nil, err
	}
	cells := make([][]bool, len(rows))
	lengths := map[int]int{}
	for i, row := range rows {
		if cells[i], err = row.cells(); err != nil {
			return nil, err
		}
		lengths[len(cells[i])]++
	}
	// People write the two numbers in either order. The width is the one that more rows bear out.
	if lengths[height] > lengths[width] {
		width, height = height, width
	}
	// A first row such as 101 reads as a size too, but the rows after it are as long as its digits are many.
	if lengths[width] == 0 && strings.Trim(head.text, "01") == "" && lengths[len(head.text)] > 0 {
		return nil, head.notSize()
	}
	maze := &Maze{Width: width, Height: height}
	for i, row := range rows {
		switch {
		case len(cells[i]) != width:
			return nil, errorAt(row.number, "this row has %d cells, but the maze is %d wide", len(cells[i]), width)
		case i == height:
			return nil, errorAt(row.number, "this is row %d, but line %d gives the maze %d", i+1, head.number, height)
		}
		maze.Walls = append(maze.Walls, cells[i]...)
	}
	if len(rows) < height {
		return nil, errorAt(lines[len(rows)].number, "the maze ends after %d rows, but line %d gives it %d", len(rows), head.number, height)
	}
	return maze, nil
}

// mazeLines returns the lines that are not blank: at least one, and no more than show a maze to be too long.
func mazeLines(content []byte) ([]mazeLine, error) {
	if len(content) > maxMazeFile {
		return nil, errorAt(1, "the file is over the limit of %d MB", maxMazeFile>>20)
	}
	text, err := words.Decode(content)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(width.Fold.String(text)) // digits may be full-width
	if err != nil {
		return nil, errorAt(1+strings.Count(text, "\n"), "%v", err)
	}
	var lines []mazeLine
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimFunc(line, separatesCells); line != "" && len(lines) <= maxMazeSide+1 {
			lines = append(lines, mazeLine{number, line})
		}
	}
	if len(lines) == 0 {
		return nil, errorAt(1, "the file is empty; a maze is its size, then rows of 0 and 1")
	}
	return lines, nil
}

// separatesCells reports whether r is something that people or their spreadsheets put between cells.
func separatesCells(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"`, r) }

// size reads "9", "9 7", "9,7" or "9x7".
func (l mazeLine) size() (width, height int, err error) {
	var sides []int
	for field := range strings.FieldsFuncSeq(l.text, func(r rune) bool { return separatesCells(r) || strings.ContainsRune("xX×", r) }) {
		side, err := strconv.Atoi(field)
		if err != nil || side < 1 || side > maxMazeSide || len(sides) == 2 {
			return 0, 0, l.notSize()
		}
		sides = append(sides, side)
	}
	if len(sides) == 0 {
		return 0, 0, l.notSize()
	}
	return sides[0], sides[len(sides)-1], nil
}

func (l mazeLine) notSize() error {
	return errorAt(l.number, `a maze begins with its size, as "9" or "9 7", from 1 to %d a side; this line is %.40q`, maxMazeSide, l.text)
}

func (l mazeLine) cells() ([]bool, error) {
	var walls []bool
	for _, r := range l.text {
		if r == '0' || r == '1' {
			walls = append(walls, r == '1')
		} else if !separatesCells(r) {
			return nil, errorAt(l.number, "cell %d is %q; write 1 for a wall and 0 for open floor", len(walls)+1, r)
		}
	}
	return walls, nil
}
