//! Answers many boards of a file on all cores. Their texts must all have one length, so that each
//! thread can work out where in the file its boards are. The work ends at the first board that does
//! not match the template.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    sync::mpsc,
    thread,
};

use anyhow::Result;
use omok::{Board, Scanner, Stride, stream::SLACK};

use super::held::{Answer, Answers, Boards};

/// Threads are started only if at least this many bytes of the file are left.
const LARGE: u64 = 4 << 20;
/// A thread takes this much of the file at a time, which stays in its core's cache.
const CHUNK: usize = 256 << 10;
const MOST_THREADS: usize = 12;

/// The answers to the boards of a chunk.
#[derive(Default)]
struct Answered {
    boards: u64,
    /// The answers to boards that are known to be whole, because a title or a like sign came after
    /// them.
    sure: Option<Answers>,
    unsure: Answers,
}

/// What the threads share.
struct Run<'a, A> {
    file: &'a File,
    name: &'a str,
    answer: &'a A,
    stride: &'a Stride,
    /// Where the first board starts in the file, and that board's number.
    start: u64,
    first_number: u64,
    boards_a_chunk: u64,
}

/// Answers the boards after the scanner's position on several threads, and moves the scanner past
/// them. Returns whether there were enough of them to be worth the threads.
pub fn answer(
    boards: &mut Boards<'_, impl Answer>,
    mut file: &File,
    scanner: &mut Scanner<dyn Read + '_>,
    stride: &Stride,
) -> Result<bool> {
    let (position, unit) = (file.stream_position()?, stride.unit.bytes as u64);
    // In a UTF-16 file this position is wrong. That does no harm, since no board matches the
    // template there.
    let start = position.saturating_sub(scanner.lines.unread().len() as u64);
    if file.metadata()?.len() < start + LARGE {
        return Ok(false);
    }
    let (name, answer, first_number) = (boards.name, boards.answer, boards.count + 1);
    let boards_a_chunk = CHUNK.div_ceil(stride.unit.bytes) as u64;
    Run { file, name, answer, stride, start, first_number, boards_a_chunk }.answer_all(boards)?;

    let count = boards.count + 1 - first_number;
    file.seek(SeekFrom::Start(if count > 0 { start + count * unit } else { position }))?;
    if count > 0 {
        scanner.jump(count);
    }
    Ok(count * unit >= LARGE)
}

impl<A: Answer> Run<'_, A> {
    /// The threads take chunks in turn. The calling thread is one of them, and also prints.
    fn answer_all(&self, boards: &mut Boards<'_, A>) -> Result<()> {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let share = |thread: usize| {
            let mut text = vec![0; self.boards_a_chunk as usize * self.stride.unit.bytes + SLACK];
            (thread as u64..).step_by(threads).map(move |chunk| self.answer_chunk(chunk, &mut text))
        };
        thread::scope(|scope| {
            let mut shares: Vec<Box<dyn Iterator<Item = _>>> = vec![Box::new(share(0))];
            for thread in 1..threads {
                // The queue is short, so that a helper waits for a slow consumer of the output.
                let (queue, answered) = mpsc::sync_channel(4);
                scope.spawn(move || share(thread).try_for_each(|chunk| queue.send(chunk).ok()));
                shares.push(Box::new(answered.into_iter()));
            }
            for thread in (0..threads).cycle() {
                let Some(mut chunk) = shares[thread].next().transpose()? else { break };
                if let Some(sure) = &mut chunk.sure {
                    boards.unsure.append(sure)?;
                    boards.confirm()?;
                }
                boards.unsure.append(&mut chunk.unsure)?;
                boards.count += chunk.boards;
                boards.progress.advance(chunk.boards as usize * self.stride.unit.bytes);
                if chunk.boards < self.boards_a_chunk {
                    break;
                }
            }
            Ok(())
        })
    }

    fn answer_chunk(&self, chunk: u64, text: &mut [u8]) -> Result<Answered> {
        let (unit, earlier) = (self.stride.unit, chunk * self.boards_a_chunk);
        let room = text.len() - SLACK;
        // A failed read only ends the threads' work. The scanner then meets the same failure, and
        // reports it with its line.
        let position = self.start + earlier * unit.bytes as u64;
        let length = read_at(self.file, &mut text[..room], position).unwrap_or(0);
        let (mut done, mut board) = (Answered::default(), Board::new(Board::MIN_SIZE)?);
        for at in (0..length / unit.bytes).map(|index| index * unit.bytes) {
            if !self.stride.read(&text[at..at + unit.bytes + SLACK], &mut board) {
                break;
            }
            if unit.confirms_earlier {
                done.sure.get_or_insert_default().append(&mut done.unsure)?;
            }
            let answers = match unit.confirms_itself {
                true => done.sure.get_or_insert_default(),
                false => &mut done.unsure,
            };
            answers.add(
                self.answer,
                self.name,
                self.first_number + earlier + done.boards,
                &board,
            )?;
            done.boards += 1;
        }
        Ok(done)
    }
}

fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    #[cfg(unix)]
    return std::os::unix::fs::FileExt::read_at(file, buffer, position);
    #[cfg(windows)]
    return std::os::windows::fs::FileExt::seek_read(file, buffer, position);
}
