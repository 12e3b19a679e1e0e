//! A window that moves along a text and counts its lines. Boards and games are both read through it.

use std::io::{self, ErrorKind, Read};

/// The longest line, in bytes.
const LONGEST_LINE: usize = 16 << 20;
/// Reads start small, so that one board costs little, and double up to the largest.
const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 128 << 10;
/// The text since the last `mark` is kept in the window only while it is no longer than this.
const MOST_KEPT: usize = 32 << 10;
/// Spare bytes after the text, so that the widest vector can be loaded from any byte of it, and a
/// little beyond.
pub const SLACK: usize = 72;

/// A line without its ending, which may be LF, CRLF or CR.
pub struct RawLine<'a> {
    /// Counted from 1.
    pub number: u64,
    /// The line's text, or only its start if it is too long.
    pub text: &'a [u8],
    /// Whether the text ends within this line, with no line end.
    pub is_unfinished: bool,
    /// It is over the limit of 16 MiB.
    pub is_too_long: bool,
}

/// A window on a text, from which lines and bytes are taken. A source may report a pause in its
/// input as [`ErrorKind::WouldBlock`], and must then wait for input at the next read.
///
/// The source is the last field, so a `&mut Lines<File>` can be passed as a `&mut Lines<dyn Read>`.
pub struct Lines<R: ?Sized> {
    /// The bytes at `start..end` are unread.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The position in the whole text of `buffer[0]`, and of the earliest byte that is still wanted.
    offset: u64,
    mark: u64,
    /// The line at which the latest read began, if that read seems to have got one whole write:
    /// nothing was unread before it, and it gave less than was asked for.
    pub(crate) piece: Option<u64>,
    next_read: usize,
    /// The length of the next line, once that is known.
    length: Option<usize>,
    /// The last byte taken was a CR, so an LF next belongs to it.
    after_cr: bool,
    is_in_long_line: bool,
    has_ended: bool,
    /// The line of the next byte, counted from 1.
    pub number: u64,
    /// The error that ended the text early, if a read has failed.
    pub failure: Option<io::Error>,
    source: R,
}

impl<R: Read> Lines<R> {
    /// A window at the start of `source`.
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; SLACK],
            start: 0,
            end: 0,
            offset: 0,
            mark: 0,
            piece: None,
            next_read: FIRST_READ,
            length: None,
            after_cr: false,
            is_in_long_line: false,
            has_ended: false,
            number: 1,
            failure: None,
        }
    }
}

impl<R: Read + ?Sized> Lines<R> {
    /// The bytes that have arrived and have not been taken.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The unread bytes, followed by [`SLACK`] bytes that mean nothing.
    #[inline]
    pub(crate) fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + SLACK]
    }

    /// How many bytes have been taken.
    #[inline]
    pub(crate) fn position(&self) -> u64 {
        self.offset + self.start as u64
    }

    /// Starts keeping the text from here on, and returns this position.
    #[inline]
    pub(crate) fn mark(&mut self) -> u64 {
        self.mark = self.position();
        self.mark
    }

    /// What has been taken since a position, if the window still has it and it is whole lines.
    pub(crate) fn since(&self, position: u64) -> Option<&[u8]> {
        let from = usize::try_from(position.checked_sub(self.offset)?).ok()?;
        let text = self.buffer.get(from..self.start)?;
        let follows_cr = from.checked_sub(1).is_none_or(|at| self.buffer[at] == b'\r');
        let cuts_crlf = self.after_cr || follows_cr && text.starts_with(b"\n");
        (!cuts_crlf && matches!(text.last(), Some(b'\n' | b'\r'))).then_some(text)
    }

    /// What comes next: at least `wanted` bytes, unless the text ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        while self.end - self.start < wanted && !self.has_ended {
            self.fill();
        }
        self.unread()
    }

    /// Takes the next byte. Of a CRLF it gives the CR, and drops the LF.
    #[inline]
    pub fn take_byte(&mut self) -> Option<u8> {
        let byte = *self.ahead(1).first()?;
        self.skip(1, matches!(byte, b'\n' | b'\r').into());
        Some(byte)
    }

    /// Takes some unread bytes, which hold so many line ends.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.length = None;
        if bytes > 0 {
            self.after_cr = self.buffer[self.start - 1] == b'\r';
            self.skip_lf_after_cr();
        }
    }

    /// Drops what is unread, after the caller has itself moved the source on to `bytes` past the
    /// next unread byte.
    pub(crate) fn jump(&mut self, bytes: u64, lines: u64) {
        self.offset = self.position() + bytes;
        self.number += lines;
        self.start = 0;
        self.end = 0;
        self.length = None;
        self.piece = None;
        self.has_ended = false;
    }

    /// The next line, which stays there until it is skipped.
    #[inline]
    pub fn line(&mut self) -> Option<RawLine<'_>> {
        while std::mem::take(&mut self.is_in_long_line) {
            self.skip_line();
        }
        let length = self.length.unwrap_or_else(|| self.measure(0));
        self.length = Some(length);
        self.line_at(0, length, self.number)
    }

    /// The line that comes `count` lines after the next.
    pub fn later_line(&mut self, count: u64) -> Option<RawLine<'_>> {
        let mut from = 0;
        for _ in 0..count {
            from += self.measure(from);
            let ending = self.ahead(from + 2).get(from..)?;
            from += if ending.starts_with(b"\r\n") { 2 } else { ending.len().min(1) };
        }
        let length = self.measure(from);
        self.line_at(from, length, self.number + count)
    }

    /// Takes the next line. The rest of one that is too long is dropped only when another is wanted,
    /// since it may never end.
    #[inline]
    pub fn skip_line(&mut self) {
        if let Some(line) = self.line() {
            let (length, is_too_long) = (line.text.len(), line.is_too_long);
            let has_ending = !is_too_long && !line.is_unfinished;
            self.skip(length + usize::from(has_ending), has_ending.into());
            self.is_in_long_line = is_too_long;
        }
    }

    #[inline]
    fn line_at(&self, from: usize, length: usize, number: u64) -> Option<RawLine<'_>> {
        let rest = &self.unread()[from..];
        let (is_unfinished, is_too_long) = (length == rest.len(), length > LONGEST_LINE);
        (!rest.is_empty()).then(|| RawLine {
            number,
            text: &rest[..length],
            is_unfinished,
            is_too_long,
        })
    }

    /// The length of the line that starts `from` bytes ahead, which is read if need be.
    fn measure(&mut self, from: usize) -> usize {
        let mut searched = 0;
        loop {
            let line = &self.unread()[from..];
            // A failure to read takes back the part of a line that came before it.
            let found = memchr::memchr2(b'\n', b'\r', &line[searched.min(line.len())..]);
            searched = found.map_or(line.len(), |at| searched + at);
            if found.is_some() || searched > LONGEST_LINE || self.has_ended {
                return searched.min(LONGEST_LINE + 1);
            }
            self.fill();
        }
    }

    /// Reads from the source once. Returns `false` if the input has paused.
    pub(crate) fn fill(&mut self) -> bool {
        if self.has_ended {
            return true;
        }
        let behind = self.position().saturating_sub(self.mark.max(self.offset)) as usize;
        let dropped = self.start - if behind <= MOST_KEPT { behind } else { 0 };
        self.buffer.copy_within(dropped..self.end, 0);
        self.start -= dropped;
        self.end -= dropped;
        self.offset += dropped as u64;
        let room = self.end..self.end + self.next_read;
        self.buffer.resize(self.buffer.len().max(room.end + SLACK), 0);
        match self.source.read(&mut self.buffer[room]) {
            Ok(read) => {
                self.piece =
                    (read < self.next_read && self.start == self.end).then_some(self.number);
                if read == self.next_read {
                    self.next_read = LARGEST_READ.min(2 * read);
                }
                self.end += read;
                self.has_ended = read == 0;
                self.skip_lf_after_cr();
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
            Err(error) => {
                // The unfinished line is dropped, so that a part of it is not taken for the whole.
                let whole = memchr::memrchr2(b'\n', b'\r', self.unread()).map_or(0, |at| at + 1);
                self.end = self.start + whole;
                self.has_ended = true;
                self.failure = Some(error);
            }
        }
        true
    }

    #[inline]
    fn skip_lf_after_cr(&mut self) {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
        }
    }
}

/// The number of line ends in a text that does not start within a CRLF.
pub fn line_ends(text: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64
}
