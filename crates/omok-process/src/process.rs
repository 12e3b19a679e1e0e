//! A process that can neither hang nor flood its reader.
//!
//! Reads simply block, which is what makes an engine's move cheap. A watchdog thread stops the process,
//! and then wakes the reader by writing a mark into the process's output. The pipe's own end would not
//! do, since a child that has left the group may hold it open.

use std::{
    io::{self, PipeReader, Read, Write},
    path::Path,
    process::Command,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use omok::{
    say,
    words::{self, Sentence},
};

use crate::{
    Confinement,
    group::Group,
    watchdog::{self, Deadline, Stop, Watched, lock},
};

const STOP_MARK: &[u8] = b"\0stopped by omok\0";
/// The most that is read at once.
const CHUNK: usize = 8 << 10;
const ERRORS_KEPT: usize = 64 << 10;
/// How long to wait for the rest of standard error after a process has ended. Only a child that has
/// left the group keeps it open for longer.
const ERRORS_AWAITED: Duration = Duration::from_millis(500);

/// The limits that hold for all of a process's life.
#[derive(Clone, Copy, Default)]
pub struct Limits<'a> {
    /// The most resident memory, in bytes, that it and its children may hold.
    pub memory: Option<u64>,
    /// What it may touch, and the folder in which it may write. The command must come from
    /// [`Confinement::command`].
    pub confinement: Option<(&'a Confinement, &'a Path)>,
}

/// A running program. Dropping it stops that, and all that it has started.
pub struct Process {
    watched: Arc<Mutex<Watched>>,
    pipe: PipeReader,
    /// What has come from the pipe. The bytes before `taken` have been given out.
    output: Vec<u8>,
    taken: usize,
    /// How many more bytes it may print.
    room: usize,
    /// Why the process stopped. It is set once all of its output is in `output`.
    stop: Option<Stop>,
    errors: Arc<Mutex<Vec<u8>>>,
    errors_open: Receiver<()>,
}

impl Process {
    /// Starts a command, and takes its standard output. If its standard error is piped, the end of
    /// that is kept.
    pub fn start(command: Command, limits: Limits<'_>) -> Result<Self, Sentence> {
        Self::start_overheard(command, limits, |_| {})
    }

    /// As `start`, but its standard error is also passed to `overhear`, piece by piece, on another
    /// thread.
    pub fn start_overheard(
        command: Command,
        limits: Limits<'_>,
        overhear: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<Self, Sentence> {
        let name = command.get_program().to_owned();
        Self::spawn(command, limits, overhear).map_err(|error| {
            Sentence::new(|language| {
                let why = words::system_error(&error);
                let why = why.get(language);
                say!(
                    language,
                    "cannot run {name:?}: {why}",
                    "{name:?} 프로그램을 실행할 수 없습니다: {why}"
                )
            })
        })
    }

    fn spawn(
        mut command: Command,
        Limits { memory, confinement }: Limits<'_>,
        overhear: impl FnMut(&[u8]) + Send + 'static,
    ) -> io::Result<Self> {
        let (pipe, mut waker) = io::pipe()?;
        command.stdout(waker.try_clone()?);
        let mut group = match confinement {
            Some((confinement, folder)) => confinement.start(command, folder)?,
            None => Group::start(command)?,
        };
        let ((for_owner, errors_open), (for_watchdog, watchdog_waits)) =
            (mpsc::channel(), mpsc::channel());
        let (errors, mut while_open) = (Arc::default(), Some([for_owner, for_watchdog]));
        if let Some(pipe) = group.first.stderr().take() {
            let (errors, while_open) = (Arc::clone(&errors), while_open.take());
            thread::Builder::new().spawn(move || {
                keep_end(pipe, &errors, overhear);
                drop(while_open);
            })?;
        }
        let watched = Arc::new(Mutex::new(Watched::new(group)));
        let shared = Arc::clone(&watched);
        thread::Builder::new().spawn(move || {
            watchdog::watch(&shared, memory, &watchdog_waits);
            drop(while_open);
            // This fails only if nobody reads any more.
            let _ = waker.write_all(STOP_MARK);
        })?;
        Ok(Self {
            watched,
            pipe,
            output: Vec::new(),
            taken: 0,
            room: 0,
            stop: None,
            errors,
            errors_open,
        })
    }

    /// Allows the process this much time from now, and this many bytes of output, for its next
    /// answer.
    pub fn allow(&mut self, time: Duration, bytes: usize) {
        lock(&self.watched).deadline = Instant::now().checked_add(time).map(Deadline::Wall);
        self.room = bytes;
    }

    /// As `allow`, but it is the CPU time of the process and its children that counts, so that a busy
    /// machine makes no difference. A process that sleeps or waits is stopped too, a good while later.
    pub fn allow_cpu_time(&mut self, time: Duration, bytes: usize) {
        let mut watched = lock(&self.watched);
        watched.deadline = Deadline::after_cpu_time(watched.cpu_time(), time);
        self.room = bytes;
    }

    /// The CPU time that it and its children have used so far.
    pub fn cpu_time(&self) -> Duration {
        lock(&self.watched).cpu_time()
    }

    /// Lifts the deadline, since the answer has come.
    pub fn relax(&mut self) {
        lock(&self.watched).deadline = None;
    }

    /// Its output up to and including the next byte that `is_last` accepts, given the bytes so far.
    pub fn read_until(&mut self, is_last: impl Fn(&[u8]) -> bool) -> Result<&[u8], Stop> {
        let mut length = 0;
        loop {
            while self.taken + length < self.output.len() {
                length += 1;
                if is_last(&self.output[self.taken..][..length]) {
                    self.taken += length;
                    return Ok(&self.output[self.taken - length..self.taken]);
                }
            }
            self.read_more()?;
        }
    }

    /// Waits for its end, and returns the rest of its output.
    pub fn read_to_end(&mut self) -> (Stop, &[u8]) {
        loop {
            if let Err(stop) = self.read_more() {
                return (stop, &self.output[self.taken..]);
            }
        }
    }

    fn read_more(&mut self) -> Result<(), Stop> {
        self.stop.map_or(Ok(()), Err)?;
        self.output.drain(..std::mem::take(&mut self.taken));
        let (had, mut chunk) = (self.output.len(), [0; CHUNK]);
        let length = match self.pipe.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            read => read.unwrap_or(0),
        };
        self.output.extend(&chunk[..length]);
        let mut watched = lock(&self.watched);
        // The mark may have begun at the end of the previous chunk.
        let mut starts = had.saturating_sub(STOP_MARK.len())..self.output.len();
        let mark =
            watched.stop.and_then(|_| starts.find(|&at| self.output[at..].starts_with(STOP_MARK)));
        self.output.truncate(mark.unwrap_or(usize::MAX));
        match self.room.checked_sub(self.output.len().saturating_sub(had)) {
            None => (self.stop, watched.group) = (Some(Stop::Flooded), None),
            Some(_) if mark.is_some() || length == 0 => {
                self.stop = watched.stop.or(Some(Stop::Interrupted))
            }
            Some(room) => self.room = room,
        }
        Ok(())
    }

    /// The memory that counts against its limit, in bytes; 0 if that cannot be told.
    pub fn memory(&self) -> u64 {
        lock(&self.watched).memory()
    }

    /// Stops it, and returns the end of its standard error.
    pub fn last_errors(&mut self) -> Vec<u8> {
        lock(&self.watched).group = None;
        // Nothing is ever sent, so this waits for the pipe to close.
        let _ = self.errors_open.recv_timeout(ERRORS_AWAITED);
        lock(&self.errors).clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        lock(&self.watched).group = None;
    }
}

fn keep_end(mut pipe: impl Read, kept: &Mutex<Vec<u8>>, mut overhear: impl FnMut(&[u8])) {
    let mut chunk = [0; CHUNK];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        overhear(&chunk[..length]);
        let mut kept = lock(kept);
        kept.extend(&chunk[..length]);
        let surplus = kept.len().saturating_sub(ERRORS_KEPT);
        kept.drain(..surplus);
    }
}
