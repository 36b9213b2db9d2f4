package store

import "testing"

func TestVarsAreWrittenAsTheyWereRead(t *testing.T) {
	for _, text := range []string{
		`null`, `{}`, `[1,-0,0.5,1e-7,1e+21,1000000000000000,true,"a"]`, `{"a":{},"b":[[1],{"c":false}],"é":"<ü>"}`,
		`["\"\\\n\u0000","�",{"$bytes":"/w=="}]`, `[{"$number":"NaN"},{"$number":"-Inf"},{"$handle":1073741825}]`,
		`{"$pairs":[2,"two","$a",{"$pairs":[true,1]},{"$bytes":"/w=="},1,{"$handle":5},[1]]}`,
	} {
		if v, err := DecodePlain(text); err != nil || EncodePlain(v) != text {
			t.Errorf("%s came back as %s (%v)", text, EncodePlain(v), err)
		}
	}
}
