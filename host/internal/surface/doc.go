// Package surface holds only tests. They list what the product offers to the programs written against it, a fact to a
// line, and compare that with the listings in testdata. To record additions, run
//
//	go test ./host/internal/surface -record
package surface
