package sqlitefile

import (
	"database/sql"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
)

// File is a database that is open for writing. Any goroutine may use it. A commit has reached the disk when it returns.
//
// With a Guard, each use first makes sure that the files at its path are still its own, and puts them back if not.
type File struct {
	format Format
	path   string
	guard  *Guard

	mu       sync.Mutex
	db       *sql.DB // nil while the file is lost
	log      *os.File
	seen     sight
	mirror   []byte // a copy in memory, if the format is Mirrored
	mirrored int    // the value of changes that the mirror holds
	changes  int    // rises whenever the log is seen to have changed
	aside    string // where the files found at the path went, until it is written again
}

// Open opens a prepared file, and refuses one that cannot be written. guard is nil for a command that soon ends.
func (f Format) Open(path string, guard *Guard) (*File, error) {
	file := &File{format: f, path: path, guard: guard}
	if err := file.connect(); err != nil {
		return nil, f.Explain(path, err)
	}
	if guard != nil {
		guard.files = append(guard.files, file)
	}
	return file, nil
}

func (f *File) connect() (err error) {
	// Only tidy writes to the main file, so that any other change to it stands out.
	if f.db, err = openWritable(f.path, "&_pragma=wal_autocheckpoint(0)"); err != nil {
		return err
	}
	// SQLite opens a read-only file without a word. A write that is rolled back finds that out, and needs no room.
	tx, err := f.db.Begin()
	if err == nil {
		_, err = tx.Exec(f.emptyWrite())
		_ = tx.Rollback()
	}
	if err == nil && f.guard != nil {
		err = f.watch()
	}
	if err != nil {
		f.disconnect()
	}
	return err
}

func (f *File) emptyWrite() string {
	return fmt.Sprintf("PRAGMA user_version = %d", f.format.Version())
}

func (f *File) disconnect() {
	if f.db != nil {
		_, _ = f.log.Close(), f.db.Close() // every change is already committed
		f.db = nil
	}
}

// Close ends the use of the file.
func (f *File) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db != nil {
		_ = f.keep() // nothing more can be done
	}
	f.disconnect()
	f.guard = nil
}

// use runs work on the file that is at the path.
func (f *File) use(work func() error) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// SQLite maps the -shm file, so one that is cut short at just this moment is a memory fault.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		cause := recover()
		if _, fault := cause.(interface{ Addr() uintptr }); fault {
			f.db, err = nil, ErrOverwritten // the connection is in no state to be closed
		} else if cause != nil {
			panic(cause)
		}
	}()
	if f.guard == nil && f.db == nil {
		return os.ErrClosed
	} else if err := f.keep(); err != nil {
		return err
	}
	return work()
}

// Transact commits what work does, unless it fails.
func (f *File) Transact(work func(*sql.Tx) error) error {
	return f.use(func() error {
		err := Transact(f.db, work)
		if err == nil && f.format.Mirrored {
			// Damage to a log's last transaction looks like a power cut. This one makes sure that it is no real change.
			_, _ = f.db.Exec(f.emptyWrite())
		}
		if f.guard == nil {
			return err
		}
		switch f.look() {
		case overwritten:
			_ = f.setAside() // the next use tries again
			return ErrOverwritten
		case intact:
			f.tidy(len(f.mirror) < smallMirror)
		case replaced:
			if failed := f.keep(); failed != nil {
				return failed
			}
		}
		return err
	})
}

// Exec is Transact for one statement.
func (f *File) Exec(statement string, args ...any) (result sql.Result, err error) {
	err = f.Transact(func(tx *sql.Tx) error {
		result, err = tx.Exec(statement, args...)
		return err
	})
	return result, err
}

// Query reads rows. Nothing else can use the file until they are closed.
func (f *File) Query(query string, args ...any) (rows *sql.Rows, err error) {
	err = f.use(func() error {
		rows, err = f.db.Query(query, args...)
		return err
	})
	return rows, err
}

// Row is the answer of QueryRow.
type Row func(into ...any) error

// Scan is that of sql.Row.
func (r Row) Scan(into ...any) error { return r(into...) }

// QueryRow reads one row.
func (f *File) QueryRow(query string, args ...any) Row {
	return func(into ...any) error {
		return f.use(func() error { return f.db.QueryRow(query, args...).Scan(into...) })
	}
}
