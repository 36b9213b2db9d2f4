package admin

// Saves is a world's save folder.
type Saves interface{}
