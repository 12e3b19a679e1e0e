//! Gathers lines into games. It is given every line that is not part of a board.

use std::mem;

use omok::say;

use super::{
    joints::{Joint, Joints},
    line::{Line, Shape},
    piece::{Gap, Piece},
    plain,
    word::Word,
};
use crate::{Options, Record, RecordError, error::Weight};

/// Lines go in one at a time, and games come out once no later line can change them.
pub(crate) struct Lists {
    options: Options,
    /// The game whose lines are being gathered, and what came between it and the game before.
    open: Option<(Piece, Gap)>,
    gap: Gap,
    /// How many brackets are open, and how many quoted keys have been seen in them.
    depth: i32,
    keys: usize,
    /// What is needed of the previous game to decide whether a new line continues it.
    previous: Previous,
    joints: Joints,
}

#[derive(Clone, Copy, Default)]
struct Previous {
    /// Whether that game might continue, since no bracket or score has ended it.
    may_go_on: bool,
    /// This field and the next two are copied from the game's [`Piece`].
    has_head: bool,
    is_column: bool,
    is_spaced: bool,
    /// Whether it starts with a number or a comma, as the second half of a wrapped game may.
    may_be_rest: bool,
}

impl Lists {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            open: None,
            gap: Gap::default(),
            depth: 0,
            keys: 0,
            previous: Previous::default(),
            joints: Joints::new(options),
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Result<Record, RecordError>> {
        self.joints.notation.next()
    }

    /// The fast path. It takes a line that is a whole plain game, unless an earlier game is still
    /// being gathered. Returns whether it took the line.
    #[inline]
    pub fn add_plain(&mut self, number: u64, text: &[u8]) -> bool {
        let is_free = self.open.is_none() && self.depth == 0 && self.gap.last_scrap.is_none();
        let Some((mut record, has_head)) = is_free.then(|| plain::read(text)).flatten() else {
            return false;
        };
        record.line = number;
        let (gap, this) = (
            mem::take(&mut self.gap),
            Previous { may_go_on: true, has_head, ..Previous::default() },
        );
        self.pass_on(Ok(record), this, gap);
        true
    }

    pub fn add(&mut self, mut line: Line) {
        let is_scrap = match &self.open {
            // A short line with a label, such as `Size: 15`, is a title. But if the moves have
            // labels too, it may be a damaged move.
            Some((piece, _)) if piece.first.has_label => true,
            _ => !line.has_label,
        };
        let touches = self.gap.title.is_none();
        match mem::take(&mut line.shape) {
            Shape::Empty => {
                return (self.gap.has_empty_line, self.gap.ends_in_link) = (true, false);
            }
            Shape::Damaged(error) => return self.add_game(Err(error)),
            Shape::Moves => return self.add_moves(line),
            Shape::Marks => {
                self.gap.has_comment |= line.has_comment;
                if let Some((piece, _)) = self.open.as_mut().filter(|_| line.leads_on) {
                    piece.go_on();
                }
            }
            Shape::Result(text) => return self.add_result(text, &line),
            Shape::Scrap if is_scrap => {
                self.gap.last_scrap = Some(line.no_move());
                if touches && self.gap.first_scrap.is_none() {
                    self.gap.first_scrap = Some(line.no_move());
                    // The fast path has already passed the previous line on as a game, and this
                    // scrap may be the end of that game's last move.
                    if self.open.is_none() && self.previous.may_go_on && !self.gap.has_empty_line {
                        self.joints.doubt_last(line.no_move());
                    }
                }
            }
            Shape::Scrap | Shape::Title => {
                // If a line has the game's next move number and then a word, it is a damaged move
                // and not a title.
                let next = self.open.as_ref().and_then(|(piece, _)| piece.next_number());
                let is_next =
                    matches!(line.words[0], Word::Number { value, .. } if Some(value) == next);
                let is_cut = self.open.as_ref().is_some_and(|(piece, _)| piece.is_cut_at(&line));
                if touches && is_cut && !self.gap.has_empty_line {
                    self.gap.first_scrap.get_or_insert_with(|| line.no_move());
                } else if touches && is_next {
                    return self.add_moves(line);
                }
                self.gap.title.get_or_insert_with(|| line.no_move());
                self.gap.last_scrap = None;
            }
        }
        self.gap.ends_in_link = line.has_link;
        if line.has_link {
            self.gap.last_scrap = Some(line.no_move());
        }
        self.count_brackets(&Brackets::from(&line));
        if let Some((piece, _)) = &mut self.open {
            piece.has_closing_line = piece.is_closed;
        }
    }

    /// Takes a line that gives a result. It belongs to the game right above it, unless that has one
    /// already. Otherwise it belongs to the next game.
    fn add_result(&mut self, text: String, line: &Line) {
        let is_header =
            line.excerpt.starts_with(b"[") || self.gap.has_empty_line || self.gap.title.is_some();
        self.close_piece();
        match self.joints.last().filter(|game| game.result.is_none() && !is_header) {
            Some(game) => drop(game.name_result(&text)),
            None => self.gap.result = Some(text),
        }
        self.gap.title.get_or_insert_with(|| line.no_move());
    }

    fn add_moves(&mut self, mut line: Line) {
        let (brackets, depth) = (Brackets::from(&line), self.depth);
        match &mut self.open {
            Some((piece, _)) if piece.goes_on_with(&line, &self.gap, depth, &self.options) => {
                let gap = mem::take(&mut self.gap);
                piece.is_spaced |= gap.has_empty_line;
                piece.blame(gap.first_scrap.or(gap.title));
                piece.push(line, depth);
            }
            open => {
                let touches = self.gap.title.is_none() && !self.gap.has_empty_line;
                let mut piece = Piece::default();
                piece.repeats = touches && open.as_ref().is_some_and(|it| it.0.ends_with(&line));
                // A scrap just above may be this game's damaged first move: inside brackets, after
                // a link that was cut, or when this line starts with a bare number.
                let may_go_on = depth > 0
                    || self.gap.ends_in_link && !line.has_link
                    || matches!(line.words[0], Word::Number { is_marked: false, .. });
                piece.blame(self.gap.last_scrap.clone().filter(|_| may_go_on));
                let follows_bare_moves =
                    open.as_ref().map_or(self.previous.may_go_on, |it| !it.0.is_closed);
                if touches && follows_bare_moves && line.is_like_remark() {
                    line.words.push(Word::Aside);
                }
                piece.push(line, depth);
                self.close_piece();
                self.open = Some((piece, mem::take(&mut self.gap)));
            }
        }
        self.count_brackets(&brackets);
    }

    /// Follows the brackets from line to line, and the keys of a JSON object in them.
    fn count_brackets(&mut self, line: &Brackets) {
        let (before, after) = (self.depth, self.depth + line.change);
        let (had_keys, has_moves) = (self.keys, self.open.is_some());
        self.keys += line.keys;
        // A JSON object with several keys is refused. Reading only its moves would lose what the
        // other keys say, such as the rule.
        let is_foreign = self.keys > 1 && (had_keys <= 1 || has_moves);
        let foreign = is_foreign.then(|| foreign_json(line.number));
        match &mut self.open {
            Some((piece, _))
                if before > 0 || self.gap.title.is_none() && !self.gap.has_empty_line =>
            {
                piece.blame(
                    foreign.or((after < 0 && !line.is_prose).then(|| unpaired(line.number))),
                );
                piece.reach_depth(after.max(0), before);
            }
            _ => foreign.into_iter().for_each(|it| self.add_game(Err(it.weighing(Weight::Faint)))),
        }
        // Prose need not pair its brackets, so there one counts only if it ends the line.
        let is_loose = line.is_prose && line.keys == 0 && !line.ends_open;
        self.depth = if is_loose && (before == 0 || !has_moves) { 0 } else { after.max(0) };
        self.keys = if self.depth == 0 { 0 } else { had_keys + line.keys };
    }

    fn close_piece(&mut self) {
        let Some((mut piece, before)) = self.open.take() else {
            return;
        };
        // A scrap beside a column of moves is a mistyped move. But where games have several moves a
        // line, a scrap before each is only the game's number.
        if piece.is_column {
            piece.blame(before.last_scrap.clone().or(self.gap.first_scrap.take()));
        } else if self.gap.first_scrap.is_some()
            && (piece.next_number().is_some() || before.last_scrap.is_none() && !piece.is_closed)
            && !piece.is_decided(&self.options)
        {
            piece.blame(self.gap.first_scrap.take());
        }
        if piece.is_prose() {
            self.gap.result = self.gap.result.take().or(before.result);
            return self.previous.may_go_on = false;
        }
        let this = Previous {
            may_go_on: !piece.is_closed,
            has_head: piece.has_head(),
            is_column: piece.is_column,
            is_spaced: piece.is_spaced,
            may_be_rest: piece.starts_with_number() || piece.first.leads_on,
        };
        if this.may_be_rest
            && !this.has_head
            && !before.has_empty_line
            && before.title.is_none()
            && self.previous.may_go_on
            && !self.previous.may_be_rest
        {
            self.joints.doubt_last(piece.first.no_move());
        }
        self.pass_on(piece.into_record(&self.options), this, before);
    }

    /// Passes a finished piece on, and says how clearly the `gap` before it separates it from the
    /// previous one.
    #[inline]
    fn pass_on(&mut self, game: Result<Record, RecordError>, this: Previous, gap: Gap) {
        let previous = mem::replace(&mut self.previous, this);
        let has_title = gap.title.is_some() || gap.first_scrap.is_some();
        let joint = match (gap.has_empty_line, has_title) {
            _ if this.has_head && !(this.is_column && previous.is_column) => Joint::Apart,
            _ if !previous.may_go_on || self.options.is_book => Joint::Apart,
            (true, true) if !previous.is_spaced => Joint::Apart,
            _ if previous.is_column && this.is_column => Joint::Tight,
            (true, _) | (_, true) => Joint::Apart,
            _ if previous.is_column || this.is_column || previous.has_head || this.may_be_rest => {
                Joint::Tight
            }
            _ => Joint::Loose,
        };
        let game = game.map(|mut record| {
            record.had_details |= gap.has_comment || has_title;
            if let (Some(text), None) = (gap.result, record.result) {
                record.name_result(&text);
            }
            record
        });
        self.joints.add(game, joint);
    }

    /// Ends the current game because something else has come, such as a board.
    pub fn interrupt(&mut self) {
        if let Some((piece, _)) = self.open.as_mut().filter(|_| self.depth > 0) {
            piece.blame(Some(unpaired(piece.first.number)));
        }
        self.close_piece();
        (self.gap, self.previous) = (Gap::default(), Previous::default());
        (self.depth, self.keys) = (0, 0);
        self.joints.release_all();
    }

    /// Puts a game of another format, or an error, after the lists so far.
    pub fn add_game(&mut self, game: Result<Record, RecordError>) {
        self.interrupt();
        self.joints.notation.add_other(game);
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.interrupt();
        self.joints.notation.finish();
    }
}

/// How one line changes the brackets that are open around the games.
struct Brackets {
    number: u64,
    change: i32,
    keys: usize,
    /// Whether the line has more other words than moves.
    is_prose: bool,
    ends_open: bool,
}

impl From<&Line> for Brackets {
    fn from(line: &Line) -> Self {
        let is_prose = line.count(Word::is_other) > line.count(Word::is_stone);
        let Line { number, depth_change: change, keys, ends_open, .. } = *line;
        Self { number, change, keys, is_prose, ends_open }
    }
}

fn unpaired(line: u64) -> RecordError {
    let cause = say!(
        "a bracket has no partner, so a part of the game may be lost",
        "괄호의 짝이 맞지 않습니다. 대국의 일부가 빠졌을 수 있습니다"
    );
    RecordError::new(line, cause)
}

fn foreign_json(line: u64) -> RecordError {
    let cause = say!(
        "found JSON that is not omok's own with each game on one line; of another program's, give the list of moves alone",
        "대국마다 한 줄로 적은 omok의 JSON이 아닙니다. 다른 프로그램의 것이라면 수순 목록만 넣으세요"
    );
    RecordError::new(line, cause)
}
