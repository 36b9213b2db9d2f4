package bot

import "errors"

func dialUO(string) (driver, error) { return nil, errors.ErrUnsupported }
