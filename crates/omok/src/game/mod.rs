//! A game, refereed move by move.

mod following;
mod history;
mod moves;
mod outcome;
#[cfg(feature = "serde")]
mod stored_game;
#[cfg(feature = "serde")]
mod storing;

use std::fmt;

use fearless_simd::Level;

use crate::{
    Board, BoardError, Color, Direction, OpeningError, OpeningRule, Player, Point, Rule,
    board::{key, points_in},
    foul::{Grid, allowed, foul},
    opening::progress::Progress,
    prefetch::prefetch,
    win::Ban,
};
pub use history::{Event, History};
pub use moves::{IllegalMove, Move};
pub use outcome::Outcome;

/// How many moves are given room at the start. Few games are longer.
const USUAL_MOVES: usize = 128;

/// A game under one rule, refereed move by move. It holds all of itself: any [opening](crate::Opening)
/// with its swaps and offers, the moves, and the end. A clone copies 1.5 kB and the list of moves.
///
/// ```
/// use omok::{Color, Game, IllegalMove, Point, Rule};
///
/// let mut game = Game::new(15, Rule::Renju)?;
/// for name in "h8 h9 i8 i9 j8 j9 k8 k9".split(' ') {
///     game.play(Point::from_notation(name, 15)?)?;
/// }
/// let h8 = Point::new(7, 7);
/// assert_eq!(game.play(h8), Err(IllegalMove::Occupied(h8)));
///
/// let outcome = game.play(Point::from_notation("l8", 15)?)?.unwrap();
/// assert_eq!(outcome.winner(), Some(Color::Black));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    grid: Grid,
    rule: Rule,
    turn: Color,
    empty_points: u32,
    /// The stones' Zobrist key, as `Board::key` gives it.
    board_key: u64,
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    /// The progress of the opening; `None` if the game has no opening rule.
    opening: Option<Box<Progress>>,
}

impl Game {
    /// A game on an empty board, with Black to move.
    ///
    /// # Errors
    /// If `size` is not 5 to 32.
    #[inline]
    pub fn new(size: u8, rule: Rule) -> Result<Self, BoardError> {
        Board::new(size).map(|_| Self::empty(size, rule, Vec::with_capacity(USUAL_MOVES)))
    }

    /// A game from a position, with `turn` to move. It is already over if the board is full or
    /// holds a five; the first five counts.
    pub fn from_board(board: &Board, rule: Rule, turn: Color) -> Self {
        let mut game = Self::empty(board.size, rule, Vec::with_capacity(USUAL_MOVES));
        game.grid = Grid::new(Level::new(), board);
        game.turn = turn;
        game.empty_points -= board.count(Color::Black) + board.count(Color::White);
        game.board_key = board.key();
        game.outcome = board.judge(rule).five().map(Outcome::Five).or(game.draw());
        game
    }

    #[inline(always)]
    fn empty(size: u8, rule: Rule, moves: Vec<Move>) -> Self {
        Self {
            grid: Grid::empty(size),
            rule,
            turn: Color::Black,
            empty_points: u32::from(size).pow(2),
            board_key: key::of_empty_board(size),
            outcome: None,
            moves,
            opening: None,
        }
    }

    /// The number of rows, and of columns.
    pub const fn size(&self) -> u8 {
        self.grid.size()
    }

    /// The position now.
    #[inline]
    pub fn board(&self) -> Board {
        self.grid.board()
    }

    /// The rule set.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The colour of the player who must act next, and so whose clock runs. It is the [`turn`](Self::turn),
    /// except in an opening, where a player may be placing the other colour's stone or making a choice.
    pub fn due(&self) -> Color {
        self.progress().and_then(Progress::due).unwrap_or(self.turn)
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The opening rule that it began under.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening.as_ref().map(|opening| opening.rule)
    }

    /// Who has a colour, as things stand. That changes only by a swap in the opening.
    pub fn holder(&self, color: Color) -> Player {
        let black = self.opening.as_ref().map_or(Player::First, |opening| opening.black);
        if color == Color::Black { black } else { !black }
    }

    /// Whether its opening is still under way. Until that is over, it takes no moves: go on with
    /// [`Opening::of`](crate::Opening::of).
    #[inline(always)]
    pub fn is_in_opening(&self) -> bool {
        self.opening.as_ref().is_some_and(|opening| !opening.is_over()) && self.outcome.is_none()
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.opening.as_deref()
    }

    /// Whether a move can be made now.
    #[inline(always)]
    pub(crate) fn takes_moves(&self) -> bool {
        self.ensure_it_takes_moves().is_ok()
    }

    #[inline(always)]
    fn ensure_it_takes_moves(&self) -> Result<(), IllegalMove> {
        match self.outcome {
            Some(_) => Err(IllegalMove::GameOver),
            None if self.is_in_opening() => Err(IllegalMove::Opening(OpeningError::Unfinished)),
            None => Ok(()),
        }
    }

    /// A Zobrist key of the position and the turn, kept up to date move by move. With Black to
    /// move it is [`Board::key`].
    pub const fn key(&self) -> u64 {
        match self.turn {
            Color::Black => self.board_key,
            Color::White => self.board_key ^ key::WHITE_TO_MOVE,
        }
    }

    /// How the game ended; `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The empty points that are not forbidden to the side to move, in reading order. There are
    /// none during an opening, or once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> + use<> {
        let legal = match self.takes_moves() {
            true => allowed(Level::new(), &self.board(), None, self.rule, self.turn),
            false => [0; 32],
        };
        points_in(legal, self.size())
    }

    /// The legal moves as a bitboard, for a game that goes on. It tries stones, and takes them
    /// back.
    #[inline(always)]
    pub(crate) fn legal_rows(&mut self, level: Level) -> [u32; 32] {
        allowed(level, &self.board(), Some(&mut self.grid), self.rule, self.turn)
    }

    /// Prefetches the memory that the next move will touch.
    #[inline(always)]
    pub(crate) fn prefetch(&self, level: Level) {
        self.grid.prefetch(level);
        prefetch(level, self.moves.as_ptr_range().end);
    }

    /// Plays a stone for the side to move, and returns the outcome if that ends the game.
    ///
    /// Under [`Rule::Renju`] a forbidden move stands and loses; under [`Rule::Omok`] it is refused.
    ///
    /// # Errors
    /// If the move is illegal. Nothing changes then.
    #[inline(always)]
    pub fn play(&mut self, point: Point) -> Result<Option<Outcome>, IllegalMove> {
        self.ensure_it_takes_moves()?;
        self.put_stone(point)
    }

    #[inline(always)]
    fn put_stone(&mut self, point: Point) -> Result<Option<Outcome>, IllegalMove> {
        let color = self.turn;
        if !point.is_on(self.grid.size()) {
            return Err(IllegalMove::OffBoard(point));
        } else if self.grid.is_taken(point) {
            return Err(IllegalMove::Occupied(point));
        }
        if let Some(ban) = self.rule.ban(color)
            && let Some(foul) = foul(&mut self.grid, ban, color, point)
        {
            match ban {
                Ban::Renju => self.outcome = Some(Outcome::Foul(point, foul)),
                Ban::Omok => return Err(IllegalMove::Forbidden(point, foul)),
            }
        }
        let long_run = self.grid.makes_long_run(color, point);
        self.flip(color, point);
        self.empty_points -= 1;
        if long_run || self.empty_points == 0 {
            self.outcome = self.outcome.or(self.five(color, point)).or(self.draw());
        }
        self.record(Move::Play(point));
        Ok(self.outcome)
    }

    /// Gives the turn to the other side. Passes never end a game.
    ///
    /// # Errors
    /// If the game is over, or its opening is not.
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.ensure_it_takes_moves()?;
        self.record(Move::Pass);
        Ok(())
    }

    /// Ends the game with a win for the other colour.
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.end(Outcome::Resignation(color))
    }

    /// As [`resign`](Self::resign), for a colour whose time has run out. omok keeps no clock.
    ///
    /// # Errors
    /// If the game is over.
    pub fn lose_on_time(&mut self, color: Color) -> Result<Outcome, IllegalMove> {
        self.end(Outcome::Time(color))
    }

    /// Ends the game as a draw.
    ///
    /// # Errors
    /// If the game is over.
    pub fn agree_draw(&mut self) -> Result<Outcome, IllegalMove> {
        self.end(Outcome::Agreement)
    }

    fn end(&mut self, outcome: Outcome) -> Result<Outcome, IllegalMove> {
        match self.outcome {
            Some(_) => Err(IllegalMove::GameOver),
            None => Ok(*self.outcome.insert(outcome)),
        }
    }

    /// Takes back an end that is not on the board, such as a resignation, and says whether there was one.
    pub fn resume(&mut self) -> bool {
        self.outcome.take_if(|outcome| !outcome.is_on_the_board()).is_some()
    }

    /// Takes back the last move, with any end that followed it, and returns the move. `None` if there
    /// is none: the stones of an opening stay, and only [`Opening::undo`](crate::Opening::undo) takes them off.
    pub fn undo(&mut self) -> Option<Move> {
        let opening_stones = self.opening.as_ref().map_or(0, |opening| opening.stones);
        if self.moves.len() > opening_stones { self.take_back() } else { None }
    }

    fn take_back(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.turn = !self.turn;
        self.outcome = None;
        if let Move::Play(point) = last {
            self.flip(self.turn, point);
            self.empty_points += 1;
        }
        Some(last)
    }

    /// Whether Black moved first, on an empty board.
    pub(crate) fn began_as_usual(&self) -> bool {
        let played = self.moves.iter().filter(|&&made| made != Move::Pass).count() as u32;
        self.turn == Color::ALL[self.moves.len() % 2]
            && self.empty_points + played == u32::from(self.size()).pow(2)
    }

    /// Starts again on an empty board, and keeps the room for moves.
    pub(crate) fn clear(&mut self) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.clear();
        *self = Self::empty(self.size(), self.rule, moves);
    }

    /// Puts a stone on, or takes it off.
    #[inline(always)]
    fn flip(&mut self, color: Color, point: Point) {
        self.grid.flip(color, point);
        self.board_key ^= key::of_stone(color, point);
    }

    #[inline]
    fn record(&mut self, made: Move) {
        self.moves.push(made);
        self.turn = !self.turn;
    }

    #[cold]
    fn five(&self, color: Color, point: Point) -> Option<Outcome> {
        let board = self.board();
        let runs = Direction::ALL.map(|direction| board.run(color, point, direction));
        let fives = runs.into_iter().filter(|&run| run.length >= 5 && self.rule.wins(&board, run));
        fives.min().map(Outcome::Five)
    }

    fn draw(&self) -> Option<Outcome> {
        (self.empty_points == 0).then_some(Outcome::FullBoard)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rule", &self.rule)
            .field("opening", &self.opening)
            .field("turn", &self.turn)
            .field("outcome", &self.outcome)
            .field("moves", &self.moves)
            .field("board", &self.board())
            .finish()
    }
}
