package model_test

import (
	"reflect"
	"testing"

	"github.com/diorama-worlds/diorama/internal/model"
)

func TestMazesAsPeopleTypeThem(t *testing.T) {
	want := &model.Maze{Width: 3, Height: 2, Walls: []bool{true, false, true, false, false, true}}
	for _, text := range []string{
		"3 2\n101\n001\n",
		"2 3\n1 0 1\n0 0 1",
		"３　２\n１０１\n０，０，１",
		"3x2\r101\r001\r",
		"\ufeff\r\n3,2,\r\n\r\n1, 0, 1\r\n,,\r\n0, 0, 1\r\n\r\n",
		"3;2\n\"1\";\"0\";\"1\"\n  0\t0\u00a01 \n",
		"\xff\xfe3\x00 \x002\x00\n\x001\x000\x001\x00\n\x000\x000\x001\x00",
	} {
		if got, err := model.ParseMaze("m.txt", []byte(text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if got, err := model.ParseMaze("m.txt", []byte("2\n10\n01")); err != nil || got.Width != 2 || got.Height != 2 {
		t.Errorf("a square maze gave %v, %v", got, err)
	}
}

func TestMazeMistakesHaveLineNumbers(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                  "m.txt:1: the file is empty",
		"\nMy maze\n1":         "m.txt:2: a maze begins with its size",
		"1 0 1\n1 0 1":         "m.txt:1: a maze begins with its size",
		"101\n101\n111":        "m.txt:1: a maze begins with its size",
		"99999\n1":             "m.txt:1: a maze begins with its size",
		"3\n111\n\n10\n111":    "m.txt:4: this row has 2 cells, but the maze is 3 wide",
		"3 4\n111\n1001\n1111": "m.txt:2: this row has 3 cells, but the maze is 4 wide",
		"2\n11\n1O":            "m.txt:3: cell 2 is 'O'",
		"2\r\n11\r\n11\r\n11":  "m.txt:4: this is row 3, but line 1 gives the maze 2",
		"3\n111\n101\n":        "m.txt:3: the maze ends after 2 rows",
		"2\n11\n1\xe9":         "m.txt:3: this is not UTF-8",
	} {
		_, err := model.ParseMaze("m.txt", []byte(text))
		wantError(t, err, want)
	}
}

func FuzzMaze(f *testing.F) {
	f.Add([]byte("3 2\r\n1,0,1\n\n001"))
	f.Fuzz(func(t *testing.T, content []byte) {
		maze, err := model.ParseMaze("m.txt", content)
		if err != nil {
			wantError(t, err, "m.txt:")
		} else if len(maze.Walls) == 0 || len(maze.Walls) != maze.Width*maze.Height {
			t.Errorf("a maze of %d by %d has %d cells", maze.Width, maze.Height, len(maze.Walls))
		}
	})
}
