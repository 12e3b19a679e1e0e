//! The progress bar for large files of boards.

use std::{cell::Cell, path::Path};

use omok::say;

use crate::{
    input,
    output::{Output, language::language},
};

/// The progress bar appears once this many bytes have been read.
const LARGE: u64 = 16 << 20;

pub struct Progress<'a> {
    pub out: &'a Output,
    paths: &'a [&'a Path],
    bytes_read: Cell<u64>,
}

impl<'a> Progress<'a> {
    pub fn new(out: &'a Output, paths: &'a [&'a Path]) -> Self {
        Self { out, paths, bytes_read: Cell::new(0) }
    }

    pub fn advance(&self, bytes: usize) {
        let read = self.bytes_read.get() + bytes as u64;
        self.bytes_read.set(read);
        if read >= LARGE {
            let bar = self.out.bar(|| match self.paths.iter().copied().map(input::length).sum() {
                // A pipe has no length.
                total if total < read => (0, "{spinner} {bytes}"),
                total => (total, say!(const language(), "{wide_bar} {bytes} of {total_bytes}, {eta} left", "{wide_bar} {bytes} / {total_bytes}, {eta} 남음")),
            });
            bar.set_position(read);
        }
    }
}
