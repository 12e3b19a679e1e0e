//! The one reader that boards and games are both read with.

use std::io::Cursor;

use omok_records::{Options, Reader};

/// Every text is read through this one type, so that the reader's code is in the package only once.
pub fn reader(bytes: Vec<u8>, name: &str, options: &Options) -> Reader<Cursor<Vec<u8>>> {
    Reader::with_options(Cursor::new(bytes), name, options)
}
