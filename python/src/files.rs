//! Files, and what is read from them one item at a time.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use omok_records::{Options, Reader};
use pyo3::{IntoPyObjectExt, exceptions::PyOSError, prelude::*};

use crate::{
    board::Board,
    open_file::{FileReader, PathOrFile, Raised},
    spellings::{self, Given},
    values::invalid,
};

pub type Next = Box<dyn FnMut(Python<'_>) -> Option<PyResult<Py<PyAny>>> + Send + Sync>;

#[pyclass(module = "omok_referee")]
pub struct Items(pub Next);

#[pymethods]
impl Items {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        self.0(py).transpose()
    }
}

/// The bytes of a path or of an open file. It notes in the `options` if they have been decoded.
pub fn open(
    source: PathOrFile<'_>,
    options: &mut Options,
    raised: &Raised,
) -> PyResult<Box<dyn Read + Send + Sync>> {
    Ok(match source {
        PathOrFile::Path(path) => {
            Box::new(File::open(&path).map_err(|why| unreadable(&path, &why))?)
        }
        PathOrFile::File(file) => {
            let reader = FileReader::new(file, raised)?;
            options.is_decoded = reader.is_text;
            Box::new(reader)
        }
    })
}

pub fn unreadable(path: &Path, why: &io::Error) -> PyErr {
    let (code, name) = (why.raw_os_error(), path.display().to_string());
    // Windows's codes are not errno's. Given as the fourth argument, Python translates them.
    PyOSError::new_err((code, why.kind().to_string(), name, code.filter(|_| cfg!(windows))))
}

/// Yield each board in a file of board text, given by its path or open. Damage raises `ValueError` with its line.
#[pyfunction]
#[pyo3(signature = (path, *, empty = None, black = None, white = None))]
pub fn read_boards(
    path: Bound<'_, PyAny>,
    empty: Option<Given>,
    black: Option<Given>,
    white: Option<Given>,
) -> PyResult<Items> {
    let mut options =
        Options { spellings: spellings::new([empty, black, white])?, ..Options::default() };
    let (source, raised) = (PathOrFile::new(path, "read")?, Raised::default());
    let name = source.name();
    let text = open(source, &mut options, &raised)?;
    let mut boards = raised.watch(Reader::with_options(text, &name, &options).boards());
    Ok(Items(Box::new(move |py| {
        Some(boards.next()?.and_then(|board| {
            let board = board.map_err(|why| {
                let (file, line, column) = (name.display(), why.line(), why.column());
                invalid(format!("{file}:{line}:{column}: {}", spellings::explain(&why)))
            })?;
            Board(board).into_py_any(py)
        }))
    })))
}
