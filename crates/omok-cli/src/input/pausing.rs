//! Notices when a pipe or a terminal falls silent, so that the boards so far can be answered.

use std::{
    io::{self, Cursor, ErrorKind, Read},
    mem,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

/// A silence this long is a pause.
const PAUSE: Duration = Duration::from_millis(100);
/// The most that is read at once, which is what a pipe holds on Linux.
const PIECE: usize = 64 << 10;

/// Reports each pause of its source once, as [`ErrorKind::WouldBlock`]. A read cannot be given a time
/// limit on every system, so another thread does the reading.
pub struct Pausing {
    pieces: Receiver<io::Result<Vec<u8>>>,
    piece: Cursor<Vec<u8>>,
    /// Whether anything has been read since the last pause.
    is_flowing: bool,
}

impl Pausing {
    pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; PIECE];
            loop {
                let piece = source.read(&mut buffer).map(|length| buffer[..length].to_vec());
                if piece.as_ref().is_ok_and(Vec::is_empty) || sender.send(piece).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { pieces, piece: Cursor::default(), is_flowing: false })
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.piece.position() == self.piece.get_ref().len() as u64 {
            let limit = if mem::take(&mut self.is_flowing) { PAUSE } else { Duration::MAX };
            match self.pieces.recv_timeout(limit) {
                Ok(piece) => (self.piece, self.is_flowing) = (Cursor::new(piece?), true),
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::WouldBlock.into()),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.piece.read(buffer)
    }
}
