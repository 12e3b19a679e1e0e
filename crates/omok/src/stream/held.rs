//! Holds bytes back until it is known whether they are right.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, Read, Seek, Write},
    mem,
};

/// Bytes beyond this many go to a temporary file. WebAssembly has no files, and keeps them all.
const MOST_IN_MEMORY: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 4 << 20 };

/// Any number of bytes, kept in little memory.
#[derive(Default)]
pub struct Held {
    earlier: Option<File>,
    /// The latest bytes. Add to them, and then call [`spill`](Self::spill).
    pub latest: Vec<u8>,
}

impl Held {
    /// Moves the latest bytes to a temporary file, if they are many.
    #[inline]
    pub fn spill(&mut self) -> io::Result<()> {
        if self.latest.len() >= MOST_IN_MEMORY {
            let mut file = self.earlier.take().map_or_else(tempfile::tempfile, Ok)?;
            file.write_all(&self.latest)?;
            self.earlier = Some(file);
            self.latest.clear();
        }
        Ok(())
    }

    /// Whether some of the bytes are in the file.
    #[inline]
    pub fn has_spilled(&self) -> bool {
        self.earlier.is_some()
    }

    /// Takes all the bytes out, to be read from the first.
    pub fn take(&mut self) -> io::Result<Box<dyn Read + Send + Sync>> {
        let latest = Cursor::new(mem::take(&mut self.latest));
        let Some(mut file) = self.earlier.take() else { return Ok(Box::new(latest)) };
        file.rewind()?;
        Ok(Box::new(BufReader::new(file).chain(latest)))
    }
}
