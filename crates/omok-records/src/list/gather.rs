//! Gathers lines into games. It is given every line that no other reader has taken.

use std::mem;

use omok::say;

use super::{
    doubt::{self, Surroundings},
    draft::{Draft, Layout},
    gap::Gap,
    joins::{Candidate, Joins},
    line::TextLine,
    moves::{Ending, MoveList},
    notation::Notation,
    prose::Prose,
    read,
    tags::{self, Key, Tag},
};
use crate::{
    Options, Record, RecordError,
    error::Weight,
    record::{MOST_EVENTS, too_long},
};

/// So many lines in a row that each look like one move are a game in a form that is not read.
const SHORTEST_RUN: usize = 5;

/// Lines go in one at a time, and games come out once no later line can change them.
pub(crate) struct Lists {
    options: Options,
    /// The latest list, and what has come since its last line.
    draft: Option<Draft>,
    gap: Gap,
    /// The `Rule` and `Size` of earlier games, which still hold.
    lasting_tags: Vec<Tag>,
    /// The first of the latest lines that each look like one move, and how many those are.
    run: Option<(Prose, usize)>,
    has_had_list: bool,
    /// No line has come since the last interruption, so a board need not interrupt again.
    is_idle: bool,
    joins: Joins,
    notation: Notation,
}

impl Lists {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            draft: None,
            gap: Gap::default(),
            lasting_tags: Vec::new(),
            run: None,
            has_had_list: false,
            is_idle: true,
            joins: Joins::default(),
            notation: Notation::new(options),
        }
    }

    #[inline]
    pub fn next(&mut self) -> Option<Result<Record, RecordError>> {
        self.notation.next()
    }

    /// Whether no line has come since the last interruption.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.is_idle
    }

    /// Whether any line so far has been a list.
    pub fn has_had_list(&self) -> bool {
        self.has_had_list
    }

    pub fn add(&mut self, number: u64, line: TextLine) {
        self.is_idle = false;
        match line {
            TextLine::Empty => self.gap.add_empty_line(),
            TextLine::Comment => self.gap.has_comment = true,
            TextLine::List(list) => self.add_list(number, list),
            TextLine::Tags(tags) => {
                self.count_in_run(tags[0].as_one_move());
                tags.into_iter().for_each(|tag| self.gap.add_tag(tag));
            }
            TextLine::Prose(prose) => {
                self.gap.add_prose(prose.clone());
                self.count_in_run(Some(prose).filter(|it| it.is_like_one_move));
            }
            TextLine::Damaged(error) => self.refuse_line(error),
        }
    }

    fn add_list(&mut self, number: u64, list: MoveList) {
        self.run = None;
        self.has_had_list |= list.stones() > 0;
        match &mut self.draft {
            Some(draft) if draft.goes_on(&self.gap, &list) => {
                let gap = mem::take(&mut self.gap);
                draft.list.has_remark |= gap.has_comment;
                draft.append(number, list, gap.empty_lines);
            }
            _ if may_start_game(&list) => self.start_draft(number, list),
            _ => self.gap.add_prose(Prose::default()),
        }
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.is_refused) {
            let MoveList { moves, numbers, colors, .. } = &draft.list;
            if moves.len().max(numbers.len()).max(colors.len()) > MOST_EVENTS {
                draft.is_refused = true;
                self.pass_on(Err(too_long(number).weighing(Weight::Sweeping)));
            }
        }
    }

    fn start_draft(&mut self, number: u64, list: MoveList) {
        self.end_draft(false);
        let tags = self.take_tags();
        self.draft = Some(Draft {
            layout: if list.moves.len() == 1 { Layout::OneMove } else { Layout::Other },
            list,
            first_line: number,
            last_line: number,
            above: mem::take(&mut self.gap),
            tags,
            is_refused: false,
        });
    }

    /// Takes the gap's tags for the game that starts here, and notes those that last.
    fn take_tags(&mut self) -> Vec<Tag> {
        if self.gap.has_bracketed_tags {
            // Each game of such a file has all its tags above it.
            self.lasting_tags.retain(|tag| !tag.is_bracketed);
        }
        let tags = self.gap.take_tags();
        for tag in tags.iter().filter(|tag| tag.is_lasting()) {
            tags::replace(&mut self.lasting_tags, tag.clone());
        }
        tags
    }

    /// Makes a game of the latest list. `has_ended` says that the text has no more lines.
    fn end_draft(&mut self, has_ended: bool) {
        let Some(mut draft) = self.draft.take().filter(|draft| !draft.is_refused) else { return };
        if !is_game(&draft.list) {
            return self.gap.inherit_tags(draft.tags);
        }
        let has_result = |tags: &[Tag]| tags.iter().any(|tag| tag.key == Key::Result);
        let has_result_above = has_result(&draft.tags);
        if self.gap.has_text() {
            self.gap.give_tags_upward(&mut draft.tags, has_ended);
        }
        let surroundings = Surroundings {
            above: &draft.above,
            below: &self.gap,
            last_line: draft.last_line,
            is_column: matches!(draft.layout, Layout::Column { .. }),
            has_result_above,
            has_result_tag: has_result(&draft.tags),
        };
        let tags = self.lasting_tags.iter().chain(&draft.tags);
        let (mut record, fault) =
            read::record(&mut draft.list, draft.first_line, tags, self.options.origin);
        let last_tag = self.gap.lasting_tag_under().filter(|_| has_ended);
        let fault = fault.or(last_tag.map(tag_of_no_game));
        record.had_details |= draft.above.has_details();
        record.had_details |= has_ended && self.gap.has_details();
        let record = match self.notation.with_columns(record) {
            Ok(record) => record,
            Err(error) => return self.pass_on(Err(error)),
        };
        if self.options.is_book {
            return self.notation.add_list(fault.map_or(Ok(record), Err));
        }
        let fault = fault.or_else(|| doubt::of(&record, &draft.list, &surroundings, &self.options));
        let candidate = Candidate::new(record, fault, &draft.list, &surroundings);
        self.joins.add(candidate, &self.options, |game| self.notation.add_list(game));
    }

    /// Counts the lines in a row that are no list and look like one move, and refuses a run of them.
    /// `None` stands for any other line.
    fn count_in_run(&mut self, line: Option<Prose>) {
        let Some(line) = line else {
            self.run = None;
            return;
        };
        let (first, length) = self.run.get_or_insert((line, 0));
        *length += 1;
        if *length == SHORTEST_RUN {
            let expected = say!(
                "a move such as h8 or 7,7 alone on each of these lines",
                "줄마다 h8이나 7,7 같은 수 하나가"
            );
            // A column of single numbers is more likely some program's output.
            let is_number = first.start.parse::<i32>().is_ok();
            let weight = if is_number { Weight::Faint } else { Weight::Plain };
            let error = RecordError::found(first.line, &first.start, expected).weighing(weight);
            self.refuse(error);
        }
    }

    /// Puts an error in the place of a line that has moves and is no list. The lists next to it may
    /// be parts of the same game.
    fn refuse_line(&mut self, error: RecordError) {
        let prose = Prose { line: error.line(), holds_point: true, ..Prose::default() };
        self.run = None;
        self.gap.add_prose(prose);
        self.refuse(error);
    }

    /// Ends the latest list, and puts an error after it. The tags in between were those of the game
    /// that is refused.
    fn refuse(&mut self, error: RecordError) {
        self.end_draft(false);
        self.take_tags();
        self.pass_on(Err(error));
    }

    /// Puts a game or an error that no list can be joined to after the games so far.
    fn pass_on(&mut self, game: Result<Record, RecordError>) {
        self.joins.release_all(|game| self.notation.add_list(game));
        self.notation.add_other(game);
    }

    /// Ends the latest list, because a board or a game of another format has come.
    pub fn interrupt(&mut self) {
        self.end_draft(false);
        self.joins.release_all(|game| self.notation.add_list(game));
        self.take_tags();
        self.gap = Gap::default();
        self.is_idle = true;
        self.run = None;
    }

    /// Puts a game of another format, or an error, after the lists so far.
    pub fn add_game(&mut self, game: Result<Record, RecordError>) {
        self.interrupt();
        self.pass_on(game);
    }

    /// Says that the text has ended.
    pub fn finish(&mut self) {
        self.end_draft(true);
        self.interrupt();
        self.notation.finish();
    }
}

/// The error for a second `Rule` or `Size` under the last game. It shows that the one above may
/// belong to the game before.
fn tag_of_no_game(tag: &Tag) -> RecordError {
    let cause = say!(
        "the last game has this tag both above and below it; put each game's tags above it",
        "마지막 대국의 위와 아래에 같은 태그가 있습니다. 태그는 각 대국의 위에 적으세요"
    );
    doubt::ambiguous(tag.line, cause)
}

/// Whether a line has more than marks such as `]`, or a label such as `Moves:`.
fn may_start_game(line: &MoveList) -> bool {
    is_game(line) || line.has_opening_bracket || !line.moves.is_empty() || !line.numbers.is_empty()
}

/// Whether a list has a stone, or is a result and perhaps passes. Otherwise it is only marks, such as
/// `]`, `--` or `draw,`.
fn is_game(list: &MoveList) -> bool {
    list.stones() > 0
        || list.result.is_some() && list.label.is_none() && list.ending == Ending::Nothing
}
