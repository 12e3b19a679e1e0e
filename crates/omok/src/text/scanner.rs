//! Reads along a text: by a template for as long as that matches, and otherwise a line at a time.

use std::{io::Read, mem};

use fearless_simd::Level;

use super::{
    error::ReadError,
    finder::Finder,
    groups::Gathered,
    spellings::Spellings,
    square,
    template::{Stride, Template, Unit},
};
use crate::{Board, stream::Lines};

/// What learning a template costs in credit, of which each board earns one. Learning takes as long
/// as reading several boards slowly, and in some texts no template ever matches, so it is rationed.
const LESSON: u64 = 32;
const FIRST_CREDIT: u64 = 16 * LESSON;
/// If the template fails with fewer than this many bytes unread, the board may just be incomplete,
/// so more is read first.
const LONGEST_UNIT: usize = 32 << 10;

/// What a [`Scanner`] has found.
pub enum Scanned {
    /// A board, which is now in the scanner. It is not sure until `Whole` follows.
    Board,
    /// All the boards so far are sure.
    Whole,
    /// The boards that are not sure are withdrawn.
    Damage(ReadError),
}

/// What the scanner has to do once the general reader has nothing more to give.
#[derive(Default)]
enum Due {
    #[default]
    Nothing,
    /// The general reader has come to the end of a square. A template is learned from its board, if
    /// that was given out.
    Lesson(Option<Box<square::Read>>),
    /// The template has read a board, which is yet to be counted and given out.
    TemplateBoard,
}

/// Finds the boards in a text, whose lines it may share with a reader of games. It is no stable
/// interface.
pub struct Scanner<R: ?Sized> {
    /// The latest board.
    pub board: Board,
    /// The line on which the latest board starts.
    pub first_line: u64,
    finder: Finder,
    template: Option<Template>,
    /// The vector instructions that templates use. `None` turns templates off.
    pub(super) level: Option<Level>,
    due: Due,
    credit: u64,
    /// The position after the latest board's last line, from where a template can go on.
    after_board: u64,
    /// The shape of the latest board's text that the template read, and how many boards in a row
    /// had that shape.
    unit: Unit,
    pub(super) repeats: u64,
    /// The text.
    pub lines: Lines<R>,
}

impl<R: Read> Scanner<R> {
    /// A scanner at the start of `source`.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            board: Board { rows: [[0; 32]; 2], size: Board::MIN_SIZE },
            first_line: 0,
            finder: Finder::new(Spellings::default()),
            template: None,
            level: Some(Level::new()),
            due: Due::Nothing,
            credit: FIRST_CREDIT,
            after_board: 0,
            unit: Unit::default(),
            repeats: 0,
        }
    }
}

impl<R: Read + ?Sized> Scanner<R> {
    /// Reads cells by these spellings before the usual ones.
    pub fn set_spellings(&mut self, spellings: Spellings) {
        self.finder = Finder::new(spellings);
    }

    /// The next thing that can be found without [`take_line`](Self::take_line): from the lines so
    /// far, or by the template.
    #[inline]
    pub fn ready(&mut self) -> Option<Scanned> {
        loop {
            match self.finder.next() {
                Some(Gathered::Whole) => return Some(Scanned::Whole),
                Some(Gathered::Damage(error)) => {
                    self.due = Due::Nothing;
                    return Some(Scanned::Damage(error));
                }
                Some(Gathered::Board(read)) => {
                    self.board = read.board.clone();
                    self.first_line = read.first_line;
                    self.due = Due::Lesson(Some(read));
                    return Some(Scanned::Board);
                }
                Some(Gathered::Withheld) => self.due = Due::Lesson(None),
                None => match mem::take(&mut self.due) {
                    Due::TemplateBoard => {
                        if self.count_units(1) {
                            return Some(Scanned::Board);
                        }
                    }
                    Due::Lesson(lesson) => self.learn(lesson),
                    Due::Nothing => {
                        if self.has_paused() {
                            self.finder.groups.confirm();
                        } else if !self.read_by_template() {
                            return None;
                        }
                    }
                },
            }
        }
    }

    /// Takes the next line as board text.
    pub fn take_line(&mut self) {
        self.finder.take_line(&mut self.lines);
    }

    /// Says that no board goes on past the lines so far: the text ends, or something else follows.
    pub fn close(&mut self) {
        self.finder.close();
    }

    /// Whether some of the lines so far may yet turn out to be part of a board.
    #[inline]
    pub fn is_gathering(&self) -> bool {
        self.finder.is_gathering()
    }

    /// Keeps the text since the last board from becoming a template, because the reader of games
    /// must see such lines too.
    pub fn forget_text(&mut self) {
        self.after_board = u64::MAX;
    }

    /// The error for a text that had no board.
    pub fn no_board(&self) -> ReadError {
        self.finder.no_board()
    }

    /// Whether the input has paused right after a board, so that its writer may be waiting for the
    /// answer. If the board came in one write, that is assumed without waiting.
    #[inline]
    fn has_paused(&mut self) -> bool {
        self.lines.unread().is_empty()
            && !self.is_gathering()
            && self.finder.groups.unsure_from().is_some_and(|line| {
                self.lines.piece.is_some_and(|first| first <= line) || !self.lines.fill()
            })
    }

    /// Learns from the board whose last line has just been taken.
    fn learn(&mut self, lesson: Option<Box<square::Read>>) {
        self.credit += 1;
        self.repeats = 0;
        // Nothing is learned from the first board: it may be the only one, and the text before it
        // includes the file's own title.
        if let (Some(read), Some(layout)) = (lesson, self.finder.groups.previous)
            && self.credit >= LESSON
            && self.after_board > 0
            && self.level.is_some()
            && let Some(text) = self.lines.since(self.after_board)
        {
            self.credit -= LESSON;
            let (old, spellings) = (self.template.as_ref(), &self.finder.spellings);
            let learned =
                Template::learn(old, (text, self.after_board), (&read, layout), spellings);
            self.template = learned.or(self.template.take());
        }
        self.after_board = self.lines.mark();
    }

    /// Whether the template may be tried: nothing has come since a board of its layout.
    #[inline]
    fn is_in_step(&self) -> bool {
        let groups = &self.finder.groups;
        self.after_board == self.lines.position()
            && !self.is_gathering()
            && groups.is_settled()
            && self.template.as_ref().is_some_and(|it| Some(it.layout) == groups.previous)
    }

    #[inline]
    fn read_by_template(&mut self) -> bool {
        let (true, Some(template), Some(level)) = (self.is_in_step(), &self.template, self.level)
        else {
            return false;
        };
        let unit = loop {
            let had = self.lines.unread().len();
            let may_lack_rest = had == 0 || had < LONGEST_UNIT && self.lines.piece.is_none();
            if let Some(unit) = template.read(level, self.lines.padded(), &mut self.board) {
                break unit;
            }
            if may_lack_rest {
                self.lines.fill();
            }
            if self.lines.unread().len() <= had {
                return false;
            }
        };
        self.repeats = if unit == self.unit { self.repeats + 1 } else { 1 };
        self.unit = unit;
        self.due = Due::TemplateBoard;
        self.first_line = self.lines.number + unit.lead_lines;
        self.lines.skip(unit.bytes, unit.lines);
        self.after_board = self.lines.mark();
        if unit.confirms_earlier {
            self.finder.groups.end_block();
        }
        true
    }

    /// Counts boards that the template has read. Returns whether they are to be given out.
    #[inline]
    fn count_units(&mut self, count: u64) -> bool {
        self.credit += count;
        let is_wanted = self.finder.groups.count_boards(count, self.first_line);
        if self.unit.confirms_itself {
            self.finder.groups.end_block();
        }
        is_wanted
    }

    /// A [`Stride`] for the boards from here on, if the last `repeats` boards all had texts of one
    /// shape. Call it right after a board.
    #[inline]
    pub fn stride(&self, repeats: u64) -> Option<Stride> {
        let is_steady =
            self.repeats >= repeats && self.is_in_step() && !self.finder.groups.has_damage();
        Some(Stride {
            template: is_steady.then(|| self.template.clone())??,
            level: self.level?,
            unit: self.unit,
        })
    }

    /// Skips this many boards of the current stride, which the caller has read itself and moved the
    /// source past. What was [unread](Lines::unread) is dropped, and nothing is reported for those
    /// boards.
    pub fn jump(&mut self, boards: u64) {
        let Unit { bytes, lines, lead_lines, confirms_earlier, .. } = self.unit;
        let sure = if confirms_earlier { boards.saturating_sub(1) } else { 0 };
        self.first_line = self.lines.number + sure * lines + lead_lines;
        self.lines.jump(boards * bytes as u64, boards * lines);
        self.after_board = self.lines.mark();
        self.repeats = 0;
        if boards > 0 {
            if confirms_earlier {
                self.finder.groups.end_block();
            }
            self.count_units(boards - sure);
        }
        self.finder.groups.found.clear();
    }
}
