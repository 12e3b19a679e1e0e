//! Games that are stepped together, start again when they end, and show themselves as planes.

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Color, Foul, Game, Move, Point, board::cells::spread};

/// The number of planes that show a game: the mover's stones, the other's, the last move, and all
/// ones if Black moves.
const PLANES: usize = 4;
/// Thousands of games do not fit the nearer caches, so the game this many places ahead is
/// prefetched.
const TABLES_AHEAD: usize = 3;

/// A game that goes on, and the points that its mover may play.
///
/// An *action* is `row * size + column`, or `size * size` to pass.
#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    game: Game,
    legal: [u32; 32],
}

/// Why an action is not in a table's mask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is neither a point nor the pass.
    OutOfRange,
    /// A stone is there.
    Occupied(Point),
    /// The rule forbids it.
    Forbidden(Point, Foul),
    /// It is the pass, and some point is legal.
    NeedlessPass,
}

impl Table {
    /// `None` if the game is over, or its opening is not.
    pub fn new(mut game: Game) -> Option<Self> {
        game.takes_moves().then(|| Self { legal: game.legal_rows(Level::new()), game })
    }

    /// The game so far.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Takes every stone off.
    pub fn reset(&mut self) {
        self.game.clear();
        self.legal = self.game.legal_rows(Level::new());
    }

    /// The move that an action stands for, if the mask has it.
    #[inline]
    pub fn check(&self, action: i64) -> Result<Move, Refusal> {
        let size = u16::from(self.game.size());
        let action = u16::try_from(action).ok().filter(|&action| action <= size * size);
        let action = action.ok_or(Refusal::OutOfRange)?;
        if action == size * size {
            return must_pass(&self.game, &self.legal)
                .then_some(Move::Pass)
                .ok_or(Refusal::NeedlessPass);
        }
        let point = Point::new((action / size) as u8, (action % size) as u8);
        if self.legal[usize::from(point.row)] >> point.col & 1 == 1 {
            return Ok(Move::Play(point));
        }
        let foul = self.game.board().foul(self.game.rule(), self.game.turn(), point);
        Err(foul.map_or(Refusal::Occupied(point), |foul| Refusal::Forbidden(point, foul)))
    }

    /// Makes a move that `check` gave. If that ends the game, it returns the game and starts again.
    #[inline(always)]
    fn make(&mut self, made: Move) -> Option<Box<Game>> {
        let outcome = match made {
            Move::Play(point) => self.game.play(point),
            Move::Pass => self.game.pass().map(|()| None),
        };
        outcome.expect("a move in the mask is legal")?;
        let finished = Box::new(self.game.clone());
        self.game.clear();
        Some(finished)
    }
}

#[inline(always)]
fn must_pass(game: &Game, legal: &[u32; 32]) -> bool {
    legal[..game.size().into()].iter().all(|&row| row == 0) && game.takes_moves()
}

/// Writes a game's planes and mask at the start of two slices. What follows is overwritten too, so
/// games must be written in order.
#[inline(always)]
fn write<S: Simd>(simd: S, game: &Game, legal: &[u32; 32], planes: &mut [u8], mask: &mut [u8]) {
    let (board, turn) = (game.board(), game.turn());
    let (size, side) = (board.size, usize::from(board.size));
    let area = side * side;
    spread(simd, &board.rows[turn as usize], size, planes);
    spread(simd, &board.rows[!turn as usize], size, &mut planes[area..]);
    let (last_move, black_moves) = planes[2 * area..PLANES * area].split_at_mut(area);
    last_move.fill(0);
    if let Some(Move::Play(point)) = game.moves().last() {
        last_move[usize::from(point.row) * side + usize::from(point.col)] = 1;
    }
    black_moves.fill((turn == Color::Black).into());
    spread(simd, legal, size, mask);
    mask[area] = must_pass(game, legal).into();
}

/// Writes one game as the `index`th of a batch. Games must be written in order. One that takes no
/// moves has an empty mask. The game is left as it was, though stones are tried in it.
pub fn observe(game: &mut Game, index: usize, planes: &mut [u8], masks: &mut [u8]) {
    let area = usize::from(game.size()).pow(2);
    let (planes, mask) = (&mut planes[index * PLANES * area..], &mut masks[index * (area + 1)..]);
    dispatch!(Level::new(), simd => {
        let legal = if game.takes_moves() { game.legal_rows(simd.level()) } else { [0; 32] };
        write(simd, game, &legal, planes, mask);
    });
}

/// Makes a checked move at each table, if moves are given, and writes the tables' planes and masks.
/// Returns each game that has ended, and its index.
pub fn step(
    tables: &mut [Table],
    moves: Option<&[Move]>,
    planes: &mut [u8],
    masks: &mut [u8],
) -> Vec<(usize, Box<Game>)> {
    step_with(Level::new(), tables, moves, planes, masks)
}

pub(crate) fn step_with(
    level: Level,
    tables: &mut [Table],
    moves: Option<&[Move]>,
    planes: &mut [u8],
    masks: &mut [u8],
) -> Vec<(usize, Box<Game>)> {
    let mut ends = Vec::new();
    dispatch!(level, simd => for index in 0..tables.len() {
        if let Some(later) = tables.get(index + TABLES_AHEAD) {
            later.game.prefetch(simd.level());
        }
        if let Some(moves) = moves {
            ends.extend(tables[index].make(moves[index]).map(|game| (index, game)));
        }
        let table = &mut tables[index];
        let area = usize::from(table.game.size()).pow(2);
        table.legal = table.game.legal_rows(simd.level());
        let (planes, mask) = (&mut planes[index * PLANES * area..], &mut masks[index * (area + 1)..]);
        write(simd, &table.game, &table.legal, planes, mask);
    });
    ends
}
