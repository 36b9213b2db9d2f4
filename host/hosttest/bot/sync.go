package bot

import "errors"

func dialSync(string, bool) (driver, error) { return nil, errors.ErrUnsupported }
