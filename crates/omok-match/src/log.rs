//! The file that `--log` names.

use std::{
    fs::File,
    io::{self, Write},
    mem,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Instant,
};

/// At most this many bytes of an engine's standard error are logged in each game.
const ERRORS_A_GAME: usize = 1 << 20;

/// The whole dialogue, a line at a time: seconds, the game, the engine, a mark and the text. The mark is
/// `<` for what the engine was told, `>` for what it said, and `!` for its standard error.
#[derive(Clone)]
pub struct Log {
    started: Instant,
    /// The log's file or, once a write has failed, that error.
    file: Arc<Mutex<io::Result<File>>>,
}

impl Log {
    /// Writes to this file.
    pub fn new(file: File) -> Self {
        Self { started: Instant::now(), file: Arc::new(Mutex::new(Ok(file))) }
    }

    pub(crate) fn add(&self, game: u64, engine: usize, mark: char, text: &str) {
        let (seconds, engine) = (self.started.elapsed().as_secs_f64(), engine + 1);
        let line = |line: &str| {
            let line = line.replace(char::is_control, "\u{fffd}");
            format!("{seconds:.3} game {game} engine {engine} {mark} {line}\n")
        };
        let lines: String = text.lines().map(line).collect();
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Err(error)) = file.as_mut().map(|file| file.write_all(lines.as_bytes())) {
            *file = Err(error);
        }
    }

    /// Ends the log, and fails if any of it could not be written.
    pub fn finish(&self) -> io::Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        mem::replace(&mut *file, Err(io::ErrorKind::BrokenPipe.into())).map(drop)
    }
}

/// Puts one process's standard error into the log, in whole lines.
pub(crate) struct ErrorLog {
    log: Log,
    engine: usize,
    /// The number of the game that the process is in.
    game: Arc<AtomicU64>,
    unfinished_line: Vec<u8>,
    /// The game in which the last bytes came, and how many more bytes may be logged in it.
    room: (u64, usize),
}

impl ErrorLog {
    pub fn new(log: Log, engine: usize, game: Arc<AtomicU64>) -> Self {
        Self { log, engine, game, unfinished_line: Vec::new(), room: (0, ERRORS_A_GAME) }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        let game = self.game.load(Ordering::Relaxed);
        let room = if game == self.room.0 { self.room.1 } else { ERRORS_A_GAME };
        self.room = (game, room.saturating_sub(bytes.len()));
        self.unfinished_line.extend(&bytes[..room.min(bytes.len())]);
        let whole = match self.room.1 {
            0 => self.unfinished_line.len(),
            _ => {
                self.unfinished_line.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
            }
        };
        self.write(whole);
    }

    fn write(&mut self, length: usize) {
        let lines: Vec<_> = self.unfinished_line.drain(..length).collect();
        self.log.add(self.room.0, self.engine, '!', &String::from_utf8_lossy(&lines));
    }
}

impl Drop for ErrorLog {
    fn drop(&mut self) {
        self.write(self.unfinished_line.len());
    }
}
