//! A piece is a run of lines that are plainly one game: each shows that it goes on in the next, or
//! each holds one move.

use omok::say;

use super::{
    line::Line,
    read::{self, Placed},
    word::{SHORTEST_GAME, Word},
};
use crate::{Options, Record, RecordError, error::Weight, record::MOST_EVENTS};

/// What has come since the last line of moves.
#[derive(Default)]
pub(super) struct Gap {
    pub has_empty_line: bool,
    pub has_comment: bool,
    /// The first title in the gap, and a scrap at its start and at its end. Each is kept as the
    /// error to report if the gap turns out to lie inside a game.
    pub title: Option<RecordError>,
    pub first_scrap: Option<RecordError>,
    pub last_scrap: Option<RecordError>,
    /// Whether the last scrap is a link with one move, which is too few for a game.
    pub ends_in_link: bool,
    /// A result that was given above its game, and waits for it.
    pub result: Option<String>,
}

#[derive(Default)]
pub(super) struct Piece {
    words: Vec<Placed>,
    /// The first and the last line, without their words. `last_start` is the index in `words` at
    /// which the last line begins.
    pub first: Line,
    last: Line,
    last_start: usize,
    lines: usize,
    stones: usize,
    /// Whether each line holds one move.
    pub is_column: bool,
    /// Whether empty lines stand between its lines.
    pub is_spaced: bool,
    /// Whether a bracket, a quote or a score has ended it.
    pub is_closed: bool,
    /// Whether a line with no move has come since it was closed.
    pub has_closing_line: bool,
    /// Whether its first line repeats the line before, as a line that was doubled by accident does.
    pub repeats: bool,
    /// How many brackets are open around its stones, and the fewest that were open at the end of
    /// any of its lines.
    stone_depth: Option<i32>,
    least_depth: Option<i32>,
    had_comment: bool,
    pub fault: Option<RecordError>,
}

impl Piece {
    pub fn blame(&mut self, fault: Option<RecordError>) {
        self.fault = self.fault.take().or(fault);
    }

    /// Adds a line, before which `depth` brackets are open.
    pub fn push(&mut self, mut line: Line, depth: i32) {
        let stone_depth = line.stone_depth.map(|own| depth + own);
        if self.stone_depth.zip(stone_depth).is_some_and(|(earlier, own)| earlier != own) {
            line.words.push(Word::Aside);
        }
        let is_one_move = line.count(Word::is_move) == 1;
        if self.lines == 0 {
            let (excerpt, number) = (line.excerpt.clone(), line.number);
            let Line { has_label, has_link, leads_on, .. } = line;
            self.first = Line { number, excerpt, has_label, has_link, leads_on, ..Line::default() };
            // A line such as `draw h8` is a whole game of one move. `black h8` may be the first
            // line of a column.
            self.is_column = is_one_move && !line.words[0].is_result_only();
        } else if self.repeats
            || self.is_column && is_one_move && line.has_label != self.last.has_label
        {
            let expected =
                say!("a line like the others of its game", "이 대국의 다른 줄과 같은 꼴의 줄이");
            self.blame(Some(RecordError::found(line.number, &line.excerpt, expected)));
        }
        self.is_column &= is_one_move;
        self.is_closed = line.words.iter().any(|word| matches!(word, Word::End | Word::Score(_)));
        self.had_comment |= line.has_comment;
        self.stone_depth = self.stone_depth.or(stone_depth);
        (self.lines, self.stones) = (self.lines + 1, self.stones + line.count(Word::is_stone));
        self.last_start = self.words.len();
        // Further words are dropped to bound the memory. So long a game is refused in any case.
        if self.words.len() < 4 * MOST_EVENTS {
            self.words.extend(line.words.drain(..).map(|word| (line.number, word)));
        }
        self.last = line;
    }

    /// Takes a comma on a line of its own, which says that the game goes on.
    pub fn go_on(&mut self) {
        self.last.goes_on |= !self.first.leads_on && self.last.excerpt.contains(&b',');
    }

    /// Notes that `depth` brackets are open at the end of a line, where `before` were at its start.
    /// Closing the game's own bracket ends the piece.
    pub fn reach_depth(&mut self, depth: i32, before: i32) {
        let is_outside = self.least_depth.is_some_and(|least| depth < least);
        self.is_closed |=
            depth < before && (depth == 0 || is_outside && self.stones >= SHORTEST_GAME);
        self.least_depth = Some(self.least_depth.map_or(depth, |least| least.min(depth)));
    }

    /// Whether a line is the same as the last.
    pub fn ends_with(&self, line: &Line) -> bool {
        !self.has_closing_line
            && self.words[self.last_start..].iter().map(|(_, word)| word).eq(&line.words)
    }

    /// The number of the next move or round, if they are numbered.
    pub fn next_number(&self) -> Option<usize> {
        let at = self.words.iter().rposition(|(_, word)| word.is_number())?;
        let moves = self.words[at..].iter().filter(|(_, word)| word.is_move()).count();
        match self.words[at].1 {
            Word::Number { value, .. } if moves <= 2 && !self.is_closed => value.checked_add(1),
            _ => None,
        }
    }

    /// Whether a line of moves continues this game. `depth` brackets are open before that line.
    pub fn goes_on_with(&self, line: &Line, gap: &Gap, depth: i32, options: &Options) -> bool {
        let touches = gap.title.is_none() && !gap.has_empty_line;
        // The line may start with the rest of a round.
        let before_number = line.words.iter().take_while(|word| !word.is_number());
        let rest_of_round = before_number.filter(|word| word.is_move()).count();
        let is_one_move = line.count(Word::is_move) == 1;
        let is_tagged = line.count(|word| matches!(word, Word::Result(_))) > 1 || is_one_move;
        let has_result =
            matches!(&line.words[0], it @ Word::Result(_) if it.is_result_only() || !is_tagged);
        let number = line.words.iter().find(|word| word.is_number());
        match (self.next_number(), number) {
            // A line that is doubled must not pass for another game.
            _ if touches && self.lines > 1 && self.ends_with(line) => true,
            _ if self.is_closed || has_result => false,
            _ if touches && line.leads_on && !self.first.leads_on => true,
            _ if self.last.goes_on || depth > 0 => gap.title.is_none() || !self.is_decided(options),
            (Some(next), Some(&Word::Number { value, .. })) => {
                rest_of_round <= 2 && (value == next || value > 1 && touches)
            }
            (Some(_), None) => rest_of_round <= 2 && gap.title.is_none(),
            _ if self.is_column && is_one_move => {
                gap.title.is_none() && (touches || self.is_spaced || self.lines == 1)
            }
            _ => false,
        }
    }

    /// Whether it clearly starts a game: it begins with a result, a label, a link or a move number.
    pub fn has_head(&self) -> bool {
        let is_head =
            |word: &Word| matches!(word, Word::Result(_) | Word::Number { is_marked: true, .. });
        self.first.has_label || self.first.has_link || is_head(&self.words[0].1)
    }

    /// Whether it starts with a number that may be the end of a move on the line before.
    pub fn starts_with_number(&self) -> bool {
        self.words[0].1.is_number()
    }

    /// Whether these lines only look like moves: a field such as `Opening: D4`, a size such as
    /// `19 19`, or source code.
    pub fn is_prose(&self) -> bool {
        const MOVES_SIGNS: [&str; 4] = ["moves", "game", "수순", "기보"];
        let start = String::from_utf8_lossy(&self.first.excerpt).to_lowercase();
        let is_field = self.first.has_label
            && self.last.has_label
            && !self.starts_with_number()
            && !MOVES_SIGNS.iter().any(|sign| start.starts_with(sign));
        let is_size = self.last.is_bare_pair && !start.contains(',');
        self.is_column && self.lines < SHORTEST_GAME && (is_field || is_size) || self.is_code()
    }

    /// Whether these lines are from a program, as `draw,`, `n = count--` and
    /// `steps = [(0, 1), (1, 0), (-1, 1)]` are.
    fn is_code(&self) -> bool {
        let is_step =
            |word: &Word| matches!(word, Word::Pair(-1..=1, -1..=1)) && *word != Word::Pair(0, 0);
        let mut stones = self.words.iter().map(|(_, word)| word).filter(|word| word.is_stone());
        match self.stones {
            0 => self.first.excerpt.iter().any(|byte| byte.is_ascii_punctuation() && *byte != b'-'),
            _ => self.first.has_label && stones.all(is_step),
        }
    }

    /// Whether a line is a cut-off copy of the last line's form, as `Move 5` is after `Move 4: h8`.
    pub fn is_cut_at(&self, line: &Line) -> bool {
        let label = line.excerpt.split(u8::is_ascii_digit).next().unwrap_or_default();
        self.is_column && self.last.has_label && self.last.excerpt.starts_with(label)
    }

    pub fn is_decided(&self, options: &Options) -> bool {
        read::read(&self.words, options.origin).is_ok_and(|record| record.is_decided(options))
    }

    pub fn into_record(self, options: &Options) -> Result<Record, RecordError> {
        let others = self.words.iter().filter(|(_, word)| word.is_other()).count();
        let weight = if self.stones > others { Weight::Plain } else { Weight::Faint };
        let read = self.fault.map_or_else(|| read::read(&self.words, options.origin), Err);
        let record = read.map_err(|error| error.weighing(weight))?;
        // A trailing comma does not mean that a spreadsheet's row was cut, since the result in
        // front shows where each game starts.
        let is_row = self.lines == 1 && matches!(self.words[0].1, Word::Result(_));
        if self.last.goes_on
            && !(self.is_closed || is_row || options.is_book || record.is_decided(options))
        {
            let cause = say!(
                "the game is cut short: nobody has won, and its last line says that it goes on; if it is whole, take off the comma or other mark at its end",
                "대국이 중간에 끊겼습니다. 승자가 없는데 마지막 줄이 다음 줄로 이어집니다. 이것이 전부라면 끝의 쉼표 같은 기호를 지우세요"
            );
            return Err(RecordError::new(self.last.number, cause));
        }
        Ok(Record { line: self.first.number, had_details: self.had_comment, ..record })
    }
}
