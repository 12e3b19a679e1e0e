use numpy::{PyArray2, ndarray::Array2};
use omok::{Diagram, IllegalMove, Move, OpeningRule, Point, Rule, Spellings};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyBytes, PyDict, PyString, PyTuple, PyType},
};

use crate::{
    board::{Board, rule_for},
    values::{self, invalid},
};

const BYTE_ORDER_MARK: char = '\u{feff}';

pyo3::create_exception!(
    omok_referee,
    IllegalMoveError,
    PyValueError,
    "A game refused a move, and is unchanged."
);

/// A game under one rule, refereed move by move. It remembers its opening, and how it ended.
#[pyclass(module = "omok_referee", eq)]
#[derive(PartialEq)]
pub struct Game(pub omok::Game);

fn pair(made: Move) -> Option<(u8, u8)> {
    if let Move::Play(point) = made { Some(values::pair(point)) } else { None }
}

/// The library's messages count from 1, and Python's points from 0.
fn refused(why: IllegalMove) -> PyErr {
    IllegalMoveError::new_err(match why {
        IllegalMove::Occupied(point) => format!("{:?} is occupied", values::pair(point)),
        IllegalMove::Forbidden(point, foul) => {
            format!("{:?} is forbidden: {foul}", values::pair(point))
        }
        _ => why.to_string(),
    })
}

pub fn read_move(point: &Bound<'_, PyAny>, col: Option<i64>, size: u8) -> PyResult<Move> {
    let (row, col) = if point.is_none() {
        return Ok(Move::Pass);
    } else if let Some(col) = col {
        (point.extract()?, col)
    } else if let Ok(name) = point.cast::<PyString>() {
        return Point::from_notation(&name.to_cow()?, size)
            .map(Move::Play)
            .map_err(|why| invalid(format!("{name}: {why}")));
    } else if !point.is_instance_of::<PyTuple>()
        && let Ok(index) = point.extract::<i64>()
    {
        if index == i64::from(size).pow(2) {
            return Ok(Move::Pass);
        }
        (index.div_euclid(size.into()), index.rem_euclid(size.into()))
    } else {
        point.extract::<[i64; 2]>()?.into()
    };
    values::point(row, col, size)
        .map(Move::Play)
        .ok_or_else(|| IllegalMoveError::new_err(format!("({row}, {col}) is off the board")))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (size = 15, rule = "standard"))]
    fn new(size: i64, rule: &str) -> PyResult<Self> {
        omok::Game::new(values::size(size)?, values::rule(rule)?).map(Self).map_err(invalid)
    }

    /// A game from a position. Another game's rule and turn carry over unless they are given.
    /// For any other position the rule is "standard", and White moves if Black has more stones.
    #[staticmethod]
    #[pyo3(signature = (board, rule = None, turn = None))]
    fn from_board(
        board: &Bound<'_, PyAny>,
        rule: Option<&str>,
        turn: Option<&str>,
    ) -> PyResult<Self> {
        let rule = rule_for(board, rule, Rule::Standard)?;
        let own_turn = board.cast::<Self>().ok().map(|game| game.borrow().0.turn());
        let Board(board) = Board::of(board, Spellings::default())?;
        let turn = turn.map_or(Ok(own_turn.unwrap_or(board.turn())), values::color)?;
        Ok(Self(omok::Game::from_board(&board, rule, turn)))
    }

    /// The game that `save` wrote, here or in another language, or a record's JSON. It may also be
    /// bytes or a dict, as some databases give it back.
    #[staticmethod]
    pub fn load(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let json: String = if text.is_instance_of::<PyString>() {
            text.extract()?
        } else if text.is_instance_of::<PyBytes>() {
            text.call_method0("decode")?.extract()?
        } else if text.is_instance_of::<PyDict>() {
            text.py().import("json")?.call_method1("dumps", (text,))?.extract()?
        } else {
            let kind = text.get_type().name()?;
            return Err(PyTypeError::new_err(format!("expected a saved game's text, not {kind}")));
        };
        let game = serde_json::from_str(json.trim_start_matches(BYTE_ORDER_MARK));
        game.map(Self).map_err(|why| invalid(format!("not a saved game: {why}")))
    }

    /// JSON that every later version loads, as do `read_games`, JavaScript and the command.
    pub fn save(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(invalid)
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> u8 {
        self.0.size()
    }

    /// The position now.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board())
    }

    /// The rule's name.
    #[getter]
    fn rule(&self) -> &'static str {
        self.0.rule().name()
    }

    /// "black" or "white".
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.turn().name()
    }

    /// The name of the opening rule that it began under, or None.
    #[getter]
    fn opening(&self) -> Option<&'static str> {
        self.0.opening_rule().map(OpeningRule::name)
    }

    /// Who has a colour, "first" or "second". That changes only by a swap in the opening.
    fn holder(&self, color: &str) -> PyResult<&'static str> {
        Ok(self.0.holder(values::color(color)?).name())
    }

    /// The points played so far, with None for a pass.
    #[getter]
    fn moves(&self) -> Vec<Option<(u8, u8)>> {
        self.0.moves().iter().copied().map(pair).collect()
    }

    /// A list of `Event`: the stones that it started from, what was done in its opening, the moves, and the end if it has come.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, &self.0.history().events)
    }

    /// A 64-bit Zobrist key of the position and the turn.
    #[getter]
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.outcome().map(|outcome| values::outcome(py, outcome)).transpose()
    }

    /// Play `(row, column)`, an index `row * size + column` or a name such as "h8".
    /// None passes, as does the index `size * size`.
    ///
    /// Returns the outcome if the move ends the game. An illegal move raises `IllegalMoveError`.
    /// At renju a forbidden move stands, and loses.
    #[pyo3(signature = (point, col = None, /))]
    fn play<'py>(
        &mut self,
        point: &Bound<'py, PyAny>,
        col: Option<i64>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        match read_move(point, col, self.0.size())? {
            Move::Play(point) => self.0.play(point).map(drop),
            Move::Pass => self.0.pass(),
        }
        .map_err(refused)?;
        self.outcome(point.py())
    }

    /// End the game with a win for the other colour. Without `color`, the player who is due resigns:
    /// the side to move or, in an opening, whoever acts next.
    #[pyo3(signature = (color = None))]
    fn resign<'py>(&mut self, py: Python<'py>, color: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        let color = color.map_or(Ok(self.0.due()), values::color)?;
        values::outcome(py, self.0.resign(color).map_err(refused)?)
    }

    /// As `resign`, for a colour whose time has run out. omok keeps no clock.
    #[pyo3(signature = (color = None))]
    fn lose_on_time<'py>(
        &mut self,
        py: Python<'py>,
        color: Option<&str>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let color = color.map_or(Ok(self.0.due()), values::color)?;
        values::outcome(py, self.0.lose_on_time(color).map_err(refused)?)
    }

    /// End the game as a draw.
    fn agree_draw<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        values::outcome(py, self.0.agree_draw().map_err(refused)?)
    }

    /// Take back a resignation, a loss on time or an agreed draw, or else the last move, which is
    /// returned. Raises `IndexError` if there is none. The stones of an opening stay.
    fn undo(&mut self) -> PyResult<Option<(u8, u8)>> {
        if self.0.resume() {
            return Ok(None);
        }
        self.0.undo().map(pair).ok_or_else(|| PyIndexError::new_err("there is no move to undo"))
    }

    /// True at each empty point that is not forbidden to the side to move.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<bool>> {
        let mut mask = Array2::from_elem([self.0.size().into(); 2], false);
        self.0.legal_moves().for_each(|point| mask[[point.row.into(), point.col.into()]] = true);
        PyArray2::from_owned_array(py, mask)
    }

    /// A picture, with the five or the forbidden points marked.
    fn svg(&self) -> String {
        Diagram::of_game(&self.0).svg()
    }

    /// A game that can go its own way.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.board().__array__(py, dtype, copy)
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }

    fn __str__(&self) -> String {
        Diagram::of_game(&self.0).to_string().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Game of {} on {size}×{size} after {} moves>",
            self.rule(),
            self.0.moves().len(),
            size = self.0.size()
        )
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>, String)> {
        Ok((py.get_type::<Self>(), PyTuple::empty(py), self.save()?))
    }

    fn __setstate__(&mut self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        Self::load(state).map(|game| *self = game)
    }
}
