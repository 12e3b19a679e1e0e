//! Files, and what is read from them one item at a time.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use omok_records::{Options, Reader};
use pyo3::{IntoPyObjectExt, exceptions::PyOSError, prelude::*};

use crate::{
    board::Board,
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

fn open(path: &Path) -> PyResult<File> {
    File::open(path).map_err(|why| unreadable(path, &why))
}

pub fn unreadable(path: &Path, why: &io::Error) -> PyErr {
    let (code, name) = (why.raw_os_error(), path.display().to_string());
    // Windows's codes are not errno's. Given as the fourth argument, Python translates them.
    PyOSError::new_err((code, why.kind().to_string(), name, code.filter(|_| cfg!(windows))))
}

/// Yield each board in a file of board text. Damage raises `ValueError` with its line.
#[pyfunction]
#[pyo3(signature = (path, *, empty = None, black = None, white = None))]
pub fn read_boards(
    path: PathBuf,
    empty: Option<Given>,
    black: Option<Given>,
    white: Option<Given>,
) -> PyResult<Items> {
    let options =
        Options { spellings: spellings::new([empty, black, white])?, ..Options::default() };
    let mut boards = Reader::with_options(open(&path)?, &path, &options).boards();
    Ok(Items(Box::new(move |py| {
        let board = boards.next()?.map_err(|why| {
            let (file, line, column) = (path.display(), why.line(), why.column());
            invalid(format!("{file}:{line}:{column}: {}", spellings::explain(&why)))
        });
        Some(board.and_then(|board| Board(board).into_py_any(py)))
    })))
}
