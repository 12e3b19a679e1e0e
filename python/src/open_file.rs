//! Python's open files, in text or binary mode, as what Rust reads and writes.

use std::{
    io::{self, Cursor, Read},
    iter,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::{PyBytes, PyString},
};

/// An argument that is a path, or else an open file.
pub enum PathOrFile<'py> {
    Path(PathBuf),
    File(Bound<'py, PyAny>),
}

impl<'py> PathOrFile<'py> {
    /// `method` is the one that an open file must have: `read` or `write`.
    pub fn new(given: Bound<'py, PyAny>, method: &str) -> PyResult<Self> {
        match given.extract() {
            Ok(path) => Ok(Self::Path(path)),
            Err(_) if given.hasattr(method)? => Ok(Self::File(given)),
            Err(_) => Err(PyTypeError::new_err(format!(
                "expected a path or an open file, not {}",
                given.get_type().name()?
            ))),
        }
    }

    /// The path, or the name that the file was opened by.
    pub fn name(&self) -> PathBuf {
        match self {
            Self::Path(path) => path.clone(),
            Self::File(file) => {
                file.getattr("name").and_then(|it| it.extract()).unwrap_or_else(|_| "<file>".into())
            }
        }
    }
}

/// What a file's `read` has raised. The readers would report it as damage in the text, so it is kept
/// here, to be raised as itself.
#[derive(Clone, Default)]
pub struct Raised(Arc<OnceLock<PyErr>>);

impl Raised {
    /// The items that are read from the file. If it raises something, that comes in place of the item at
    /// hand, which may be cut short, and is the last.
    pub fn watch<I: Iterator>(self, items: I) -> impl Iterator<Item = PyResult<I::Item>> {
        let mut items = Some(items);
        iter::from_fn(move || {
            let item = items.as_mut()?.next();
            match self.0.get() {
                None => item.map(Ok),
                Some(raised) => {
                    items = None;
                    Some(Err(Python::attach(|py| raised.clone_ref(py))))
                }
            }
        })
    }
}

/// Reads an open file from where it stands. Text comes as UTF-8.
pub struct FileReader {
    file: Py<PyAny>,
    /// What the file has given and has not been passed on, since a character may take several bytes.
    pending: Cursor<Vec<u8>>,
    raised: Raised,
    /// Whether the file gives text, which Python has decoded.
    pub is_text: bool,
}

impl FileReader {
    pub fn new(file: Bound<'_, PyAny>, raised: &Raised) -> PyResult<Self> {
        let is_text = file.call_method1("read", (0,))?.is_instance_of::<PyString>();
        Ok(Self {
            file: file.unbind(),
            pending: Cursor::default(),
            raised: raised.clone(),
            is_text,
        })
    }

    fn next_piece(&self, py: Python<'_>, length: usize) -> PyResult<Vec<u8>> {
        let piece = self.file.bind(py).call_method1("read", (length,))?;
        Ok(match self.is_text {
            true => piece.extract::<PyBackedStr>()?.as_bytes().to_vec(),
            false => piece.extract::<PyBackedBytes>()?.to_vec(),
        })
    }
}

impl Read for FileReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.position() == self.pending.get_ref().len() as u64 {
            let piece = Python::attach(|py| self.next_piece(py, buffer.len())).map_err(|why| {
                self.raised.0.get_or_init(|| why);
                io::ErrorKind::Other
            })?;
            self.pending = Cursor::new(piece);
        }
        self.pending.read(buffer)
    }
}

/// Adds to an open file, and leaves it open.
pub struct FileWriter<'py> {
    file: Bound<'py, PyAny>,
    is_text: bool,
}

impl<'py> FileWriter<'py> {
    pub fn new(file: Bound<'py, PyAny>) -> PyResult<Self> {
        // Files have no common sign of their mode, but a binary one refuses even an empty string.
        let is_text = match file.call_method1("write", ("",)) {
            Err(why) if why.is_instance_of::<PyTypeError>(file.py()) => false,
            written => written.map(|_| true)?,
        };
        Ok(Self { file, is_text })
    }

    pub fn add(&self, text: &str) -> PyResult<()> {
        let py = self.file.py();
        let piece = match self.is_text {
            true => PyString::new(py, text).into_any(),
            false => PyBytes::new(py, text.as_bytes()).into_any(),
        };
        self.file.call_method1("write", (piece,)).map(drop)
    }
}
