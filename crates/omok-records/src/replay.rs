//! Plays a record through, and finds what is wrong with it.

use omok::{
    Board, Color, Diagram, Event, Game, IllegalMove, Line, Move, Outcome, Point, Rule, Verdict,
    notation,
};

use crate::{
    Options, Problem, ProblemKind, Record, RecordError, Recorded,
    frame::{ALPHABET, FAR, Frame},
    rule_names::opening_rule_named,
};

/// A record played through, up to its first illegal move or the end of the game.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// Moves played, which is also the number of the last.
    played: usize,
    problems: Vec<Problem>,
    seems_to_skip_i: bool,
}

/// A problem that stops the replay, and its point.
type Stop = (ProblemKind, Option<Point>);

impl Replay {
    /// The game as far as it was played, with its opening and its end where the record has them. Set-up stones after the first move start it anew.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many of the record's moves were played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How it ended on the board. There is no outcome where both colours have a five.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_void = self.problems.iter().any(|problem| problem.kind == ProblemKind::TwoWinners);
        self.game.outcome().filter(|outcome| outcome.is_on_the_board() && !is_void)
    }

    /// Who won on the board.
    pub fn winner(&self) -> Option<Color> {
        self.outcome().and_then(Outcome::winner)
    }

    /// The move that won or lost the game, counted from 1; 0 if set-up stones did.
    pub fn deciding_move(&self) -> Option<usize> {
        self.winner().map(|_| self.played)
    }

    /// What is wrong with the record, in the order of its moves.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The illegal move that leaves the game without a verdict, if there is one.
    pub fn illegal_move(&self) -> Option<Problem> {
        use ProblemKind::{Forbidden, Occupied, OffBoard, OutOfTurn};
        let is_illegal =
            |it: &Problem| matches!(it.kind, Occupied | OffBoard | Forbidden | OutOfTurn);
        self.problems.iter().copied().find(is_illegal)
    }

    /// Whether its columns seem to have [no I](Options::skip_i): read that way, it loses its problems.
    pub fn seems_to_skip_i(&self) -> bool {
        self.seems_to_skip_i
    }

    /// Whether nobody has won, and the last move makes a row that wins at freestyle.
    pub(crate) fn ends_in_six(&self) -> bool {
        let Some(&Move::Play(last)) = self.game.moves().last() else { return false };
        let is_in_row = |row: &Line| row.points().any(|point| point == last);
        self.outcome().is_none()
            && self.problems.is_empty()
            && self.game.board().fives(Rule::Freestyle).iter().any(is_in_row)
    }

    #[cold]
    fn report(&mut self, (kind, point): Stop, at: usize) {
        let point = point.filter(|point| point.row != FAR && point.col != FAR);
        self.problems.push(Problem { kind, at, point });
        self.problems.sort_by_key(|problem| problem.at);
    }

    /// The fast path for a move list: plays legal stones for as long as they come, and counts them.
    #[inline(always)]
    fn play_letters(&mut self, events: &[Event]) -> usize {
        let (size, game) = (self.game.size(), &mut self.game);
        let is_played = |event: &&Event| matches!(**event, Event::Play { color, at } if color == game.turn() && game.play(Frame::Letters.point(at, size)).is_ok());
        self.played = events.iter().take_while(is_played).count();
        self.played
    }

    /// Takes a move, or an action of the opening.
    fn follow(&mut self, event: Event) -> Result<(), Stop> {
        let point = event.point();
        let kind = match self.game.follow(event) {
            Ok(()) => {
                self.played += usize::from(event.is_move());
                return Ok(());
            }
            Err(IllegalMove::Opening(_)) => return self.leave_opening(event),
            // After the end, only a further stone is a problem.
            Err(IllegalMove::GameOver) if point.is_none() => return Ok(()),
            Err(IllegalMove::GameOver) => ProblemKind::PlayedOn,
            Err(IllegalMove::OutOfTurn) => ProblemKind::OutOfTurn,
            Err(IllegalMove::OffBoard(_)) => ProblemKind::OffBoard,
            Err(IllegalMove::Occupied(_)) => ProblemKind::Occupied,
            Err(_) => ProblemKind::Forbidden,
        };
        Err((kind, point))
    }

    /// Goes on without the opening rule, which this event has broken.
    #[cold]
    fn leave_opening(&mut self, event: Event) -> Result<(), Stop> {
        let at = self.played + 1;
        self.game.forget_opening();
        if event.is_move() {
            self.follow(event)?;
        }
        if self.problems.iter().all(|problem| problem.kind != ProblemKind::Opening) {
            self.report((ProblemKind::Opening, event.point()), at);
        }
        Ok(())
    }

    #[cold]
    fn set_up(
        &mut self,
        group: impl Iterator<Item = Event>,
        next: Option<Event>,
    ) -> Result<(), Stop> {
        if let Err(IllegalMove::OffBoard(point)) = self.game.set_up(group, next) {
            return Err((ProblemKind::OffBoard, Some(point)));
        }
        match self.game.board().judge(self.game.rule()) {
            Verdict::Both(_) => Err((ProblemKind::TwoWinners, None)),
            _ => Ok(()),
        }
    }

    fn run(&mut self, events: &[Event], frame: Frame, most_moves: usize) {
        let size = self.game.size();
        // The rest can still be judged, so this alone does not stop the replay.
        if let Some(&first) =
            events.first().filter(|it| it.is_move() && it.color() == Some(Color::White))
        {
            self.report((ProblemKind::OutOfTurn, frame.place(first, size).point()), 1);
            self.game = Game::from_board(&self.game.board(), self.game.rule(), Color::White);
        }
        let mut rest = events;
        if frame == Frame::Letters {
            rest = &events[self.play_letters(&events[..events.len().min(most_moves)])..];
        }
        while let [event, after @ ..] = rest {
            let done = match frame.place(*event, size) {
                event if event.is_move() && self.played == most_moves => break,
                event if event.is_move() || event.is_opening() => self.follow(event),
                _ if self.game.outcome().is_some() => Ok(()),
                event if event.is_end() => {
                    let mut later = after.iter().map(|&event| frame.place(event, size));
                    if let Some(stone) = later.find(|event| matches!(event, Event::Play { .. })) {
                        self.report((ProblemKind::PlayedOn, stone.point()), self.played + 1);
                    }
                    // An end is never refused.
                    let _ = self.game.follow(event);
                    break;
                }
                _ => {
                    let group;
                    (group, rest) =
                        rest.split_at(rest.iter().take_while(|it| it.is_set_up()).count());
                    let next = rest.first().copied();
                    match self.set_up(group.iter().map(|&event| frame.place(event, size)), next) {
                        Ok(()) => continue,
                        Err(stop) => return self.report(stop, self.played),
                    }
                }
            };
            if let Err(stop) = done {
                return self.report(stop, self.played + 1);
            }
            rest = after;
        }
    }
}

impl Record {
    /// Plays the whole record.
    ///
    /// The rule is `rule`, or else the one in the reader's [`Options`], the record's own, or standard.
    /// `size` is as for [`history`](Self::history).
    ///
    /// # Errors
    /// If `size` is no board's, or is too large for a move list's letters.
    pub fn replay(&self, rule: Option<Rule>, size: Option<u8>) -> Result<Replay, RecordError> {
        let mut replay = self.start(rule, size)?;
        self.audit(&mut replay);
        if !replay.problems.is_empty()
            && let Some(shifted) = self.without_column_i()
        {
            let mut other = shifted.start(rule, size)?;
            shifted.audit(&mut other);
            replay.seems_to_skip_i = other.problems.is_empty();
        }
        Ok(replay)
    }

    /// Replays the game for the reader, which must know where a game ends before anybody has named
    /// a size. Without a size, the board is the largest that the moves can be on.
    pub(crate) fn try_out(&self, options: &Options) -> Option<Replay> {
        let largest = if self.frame.has_letters() { ALPHABET } else { Board::MAX_SIZE };
        let mut replay = self.start(options.rule, options.size.or(Some(largest))).ok()?;
        replay.run(&self.events, self.frame, usize::MAX);
        Some(replay)
    }

    /// Whether the game ends on the board, which shows that no moves are missing from its end.
    pub(crate) fn is_decided(&self, options: &Options) -> bool {
        self.try_out(options).is_some_and(|replay| replay.outcome().is_some())
    }

    /// The same game with J as the ninth column. `None` if it has a move in column I, or no letters.
    pub(crate) fn without_column_i(&self) -> Option<Self> {
        const COLUMN_I: u8 = notation::column(b'i');
        let is_in_i = |event: &Event| event.point().is_some_and(|at| at.col == COLUMN_I);
        if self.frame != Frame::Letters || self.events.iter().any(is_in_i) {
            return None;
        }
        let mut shifted = Self { frame: Frame::LettersWithoutI, ..self.clone() };
        for event in &mut shifted.events {
            if let Event::Play { at, .. } = event {
                at.col -= u8::from(at.col > COLUMN_I);
            }
        }
        Some(shifted)
    }

    /// The position after `moves` moves, or where the replay stops if that is sooner, with the
    /// moves numbered.
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn position(
        &self,
        rule: Option<Rule>,
        size: Option<u8>,
        moves: usize,
    ) -> Result<(Game, Diagram), RecordError> {
        let mut replay = self.start(rule, size)?;
        replay.run(&self.events, self.frame, moves);
        let Replay { game, played, .. } = replay;
        let moves = self.history(size)?.events.into_iter().filter(|event| event.is_move());
        let numbers =
            moves.zip(1..=played).filter_map(|(made, number)| Some((made.point()?, number)));
        let diagram = Diagram::of_game(&game).numbered(numbers);
        Ok((game, diagram))
    }

    fn audit(&self, replay: &mut Replay) {
        replay.run(&self.events, self.frame, usize::MAX);
        self.audit_opening(replay);
        if let (Some(winner), Some(recorded)) = (replay.winner(), self.result)
            && recorded != Recorded::Win(winner)
        {
            replay.report((ProblemKind::WrongResult, None), replay.played);
        }
    }

    /// Checks the stones of a record that names an opening rule and does not say what was chosen or
    /// offered. Stones that were set up have no order, so such a game's opening cannot be checked.
    fn audit_opening(&self, replay: &mut Replay) {
        let Some(rule) =
            self.rule_name().and_then(opening_rule_named).filter(|_| self.opening().is_none())
        else {
            return;
        };
        let (size, moves) = (replay.game.size(), replay.game.moves());
        let is_set_up =
            self.events.iter().any(|event| event.is_set_up() && event.point().is_some());
        if let Some(index) = rule.first_breach(size, moves).filter(|_| !is_set_up) {
            let point = if let Move::Play(point) = moves[index] { Some(point) } else { None };
            replay.report((ProblemKind::Opening, point), index + 1);
        }
    }

    // The position before the first move. This is inlined, since a game is large and would be
    // copied once more.
    #[inline(always)]
    fn start(&self, rule: Option<Rule>, size: Option<u8>) -> Result<Replay, RecordError> {
        let size = self.size_or(size)?;
        let game = Game::new(size, rule.or(self.given_rule).or(self.rule).unwrap_or_default())
            .map_err(|why| RecordError::size(self.line, size, why))?;
        Ok(Replay { game, played: 0, problems: Vec::new(), seems_to_skip_i: false })
    }
}
