package vm

import (
	"bytes"
	"fmt"

	"github.com/yuin/gopher-lua/parse"

	"moongate/host/script/internal/codegen"
)

// maxTokens bounds the memory of one file's syntax tree.
const maxTokens = 3_000_000

// checkSize refuses source that is too long or too deep, before the parser, which has no limits of its own and
// takes a kilobyte for each level. It leaves mistakes for the parser to report. The error is an *Error.
func checkSize(name string, src []byte) error {
	if len(src) <= codegen.MaxNesting {
		return nil
	}
	scanner, lexer := parse.NewScanner(bytes.NewReader(src), name), &parse.Lexer{}
	// An operator that binds to the right is a level too, until its expression ends.
	depth, opened := 0, []int{0} // opened is the depth just inside each open bracket or block
	for count := 1; ; count++ {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF {
			return nil
		}
		switch last := len(opened) - 1; token.Type {
		case '(', '[', '{', parse.TDo, parse.TIf, parse.TFunction, parse.TRepeat:
			depth++
			opened = append(opened, depth)
		case ')', ']', '}', parse.TEnd, parse.TUntil:
			if last == 0 {
				return nil
			}
			depth, opened = opened[last]-1, opened[:last]
		case parse.TNot, '-', '#', '^', parse.T2Comma:
			depth++
		case ',', ';', '=', parse.TAnd, parse.TOr, parse.TThen, parse.TElseIf, parse.TWhile, parse.TReturn:
			depth = opened[last]
		}
		if depth > codegen.MaxNesting {
			return &Error{File: name, Line: token.Pos.Line, Message: codegen.TooDeep}
		}
		if count > maxTokens {
			return &Error{
				File: name, Line: token.Pos.Line, Hint: "Split it into several files.",
				Message: fmt.Sprintf("the file has more than the limit of %d words, values and symbols", maxTokens),
			}
		}
	}
}
