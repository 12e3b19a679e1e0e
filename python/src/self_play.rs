//! The native half of `Games`, which is in `_self_play.py`.

use std::hint::black_box;

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use omok::{
    Color, Move, Outcome, Point, Symmetry,
    batch::{self, Refusal, Table},
};
use pyo3::{
    exceptions::{PyIndexError, PyMemoryError},
    prelude::*,
    types::PyList,
};

use crate::{
    game::{Game, IllegalMoveError},
    threads,
    values::{self, invalid},
};

/// The fewest games for which a further thread is worth starting.
const GAMES_A_THREAD: usize = 1024;

/// One or more games of one size and rule, none of them over.
#[pyclass(module = "omok_referee._core")]
pub struct Tables {
    tables: Vec<Table>,
    /// How many games each thread takes.
    share: usize,
    /// The games that the last step ended.
    #[allow(
        clippy::vec_box,
        reason = "they come boxed, and a copy would take as much memory again"
    )]
    finished: Vec<Box<omok::Game>>,
}

/// Where memory is short, Rust aborts the interpreter unless the memory was asked for in a way that may
/// fail. This is the error for such a failure.
fn no_memory(games: usize) -> PyErr {
    PyMemoryError::new_err(format!("not enough memory for {games} games"))
}

impl Tables {
    /// Fails unless there is memory for the most that a step can take. A step asks for it in many small
    /// pieces that may not fail, so it is asked for here as one, and given back untouched.
    fn ensure_room_for_a_step(&self) -> PyResult<()> {
        // Each game may end, and be copied with its moves, just as its own list of them has doubled.
        let most_moves = usize::from(self.tables[0].game().size()).pow(2);
        let most_a_game = size_of::<Table>() + 3 * most_moves * size_of::<Move>();
        let mut room = Vec::<u8>::new();
        let asked = room.try_reserve_exact(self.tables.len().saturating_mul(most_a_game));
        // Without this the compiler would drop a request whose memory is never used.
        black_box(room);
        asked.map_err(|_| no_memory(self.tables.len()))
    }

    /// The moves that the actions stand for, or the error for the first that is illegal.
    fn moves(&self, actions: &[i64]) -> PyResult<Vec<Move>> {
        let mut moves = Vec::with_capacity(actions.len());
        for (index, (table, &action)) in self.tables.iter().zip(actions).enumerate() {
            moves.push(table.check(action).map_err(|refusal| {
                let pass = u32::from(table.game().size()).pow(2);
                let why = match refusal {
                    Refusal::OutOfRange => format!("is not from 0 to {pass}"),
                    Refusal::NeedlessPass => "is a pass, but a point can be played".into(),
                    Refusal::Occupied(at) => {
                        format!("is {:?}, which is occupied", values::pair(at))
                    }
                    Refusal::Forbidden(at, foul) => {
                        format!("is {:?}, which is forbidden: {foul}", values::pair(at))
                    }
                };
                IllegalMoveError::new_err(format!("game {index}: action {action} {why}"))
            })?);
        }
        Ok(moves)
    }
}

#[pymethods]
impl Tables {
    #[new]
    fn new(games: &Bound<'_, PyList>, threads: Option<i64>) -> PyResult<Self> {
        let not_alike = || invalid("expected one or more games, of one size and rule");
        let kind = |game: &omok::Game| (game.size(), game.rule());
        let mut tables = Vec::<Table>::new();
        tables.try_reserve_exact(games.len()).map_err(|_| no_memory(games.len()))?;
        for game in games {
            let game = game.cast::<Game>()?.try_borrow()?.0.clone();
            if tables.first().is_some_and(|first| kind(first.game()) != kind(&game)) {
                return Err(not_alike());
            }
            let table = Table::new(game);
            tables.push(
                table
                    .ok_or_else(|| invalid("one of the games is over, or still in its opening"))?,
            );
        }
        if tables.is_empty() {
            return Err(not_alike());
        }
        let share = threads::share(tables.len(), GAMES_A_THREAD, threads)?;
        Ok(Self { tables, share, finished: Vec::new() })
    }

    fn __len__(&self) -> usize {
        self.tables.len()
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let table = self.tables.get(index).ok_or_else(|| PyIndexError::new_err(index))?;
        Ok(Game(table.game().clone()))
    }

    #[getter]
    fn finished(&self) -> Vec<Game> {
        self.finished.iter().map(|game| Game((**game).clone())).collect()
    }

    #[setter]
    fn set_finished(&mut self, games: Vec<PyRef<'_, Game>>) {
        self.finished = games.iter().map(|game| Box::new(game.0.clone())).collect();
    }

    fn reset(&mut self, py: Python<'_>) {
        self.finished.clear();
        py.detach(|| self.tables.iter_mut().for_each(Table::reset));
    }

    /// Plays the actions, if any are given, and fills the flat arrays of a `Step`. `done` and
    /// `winners` come as zeros.
    fn show(
        &mut self,
        py: Python<'_>,
        actions: Option<PyReadonlyArray1<'_, i64>>,
        mut planes: PyReadwriteArray1<'_, u8>,
        mut masks: PyReadwriteArray1<'_, u8>,
        mut done: PyReadwriteArray1<'_, bool>,
        mut winners: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let actions = actions.as_ref().map(|actions| actions.as_slice()).transpose()?;
        let (planes, masks) = (planes.as_slice_mut()?, masks.as_slice_mut()?);
        let (done, winners) = (done.as_slice_mut()?, winners.as_slice_mut()?);
        if actions.is_some() {
            self.ensure_room_for_a_step()?;
        }
        let (count, share) = (self.tables.len(), self.share);
        let ends = py.detach(|| {
            let moves = actions.map(|actions| self.moves(actions)).transpose()?;
            let planes = planes.chunks_mut(planes.len() / count * share);
            let masks = masks.chunks_mut(masks.len() / count * share);
            let parts = self.tables.chunks_mut(share).zip(planes.zip(masks)).enumerate();
            threads::run(parts.map(|(part, (tables, (planes, masks)))| {
                let moves = moves.as_ref().map(|moves| &moves[part * share..]);
                move || batch::step(tables, moves, planes, masks)
            }))
        })?;
        if actions.is_some() {
            self.finished.clear();
        }
        for (part, ends) in ends.into_iter().enumerate() {
            for (index, game) in ends {
                done[part * share + index] = true;
                winners[part * share + index] = winner(&game);
                self.finished.push(game);
            }
        }
        Ok(())
    }
}

/// 0 (nobody), 1 or 2.
fn winner(game: &omok::Game) -> u8 {
    game.outcome().and_then(Outcome::winner).map_or(0, Color::number)
}

/// Fills the flat arrays of a `Step` from games of one size.
#[pyfunction]
pub fn observe_into(
    games: Vec<Bound<'_, Game>>,
    mut planes: PyReadwriteArray1<'_, u8>,
    mut masks: PyReadwriteArray1<'_, u8>,
    mut done: PyReadwriteArray1<'_, bool>,
    mut winners: PyReadwriteArray1<'_, u8>,
) -> PyResult<()> {
    let (planes, masks) = (planes.as_slice_mut()?, masks.as_slice_mut()?);
    let (done, winners) = (done.as_slice_mut()?, winners.as_slice_mut()?);
    for (index, game) in games.iter().enumerate() {
        let Game(game) = &mut *game.try_borrow_mut()?;
        if (usize::from(game.size()).pow(2) + 1) * games.len() != masks.len() {
            return Err(invalid(format!("game {index} is not of the first one's size")));
        }
        batch::observe(game, index, planes, masks);
        (done[index], winners[index]) = (game.outcome().is_some(), winner(game));
    }
    Ok(())
}

/// For each of the eight symmetries, the index of the point that goes to each point of the image.
#[pyfunction]
pub fn symmetry_sources(size: u8) -> Vec<Vec<usize>> {
    let index = |point: Point| usize::from(point.row) * usize::from(size) + usize::from(point.col);
    let sources = |symmetry: Symmetry| {
        let mut sources = vec![0; usize::from(size).pow(2)];
        for point in (0..size).flat_map(|row| (0..size).map(move |col| Point::new(row, col))) {
            sources[index(symmetry.apply(point, size))] = index(point);
        }
        sources
    };
    Symmetry::ALL.map(sources).into()
}
