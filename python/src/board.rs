use std::collections::BTreeMap;

use numpy::{PyArray1, PyArrayMethods};
use omok::{Color, Diagram, Language, Line, Rule, Spellings, Symmetry};
use omok_records::{Options, Reader};
use pyo3::{
    exceptions::{PyIndexError, PyTypeError},
    prelude::*,
    types::{PyString, PyType},
};

use crate::{
    spellings::{self, Given},
    values::{self, invalid},
};

/// A position that cannot change, from text, nested lists, an array or a game.
///
/// `board[row, column]` is 0, 1 or 2, and `numpy.array(board)` is all of them.
/// `empty`, `black` and `white` each give a text's own spelling of that cell, or a list of them.
#[pyclass(module = "omok_referee", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub omok::Board);

fn is_game(board: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(board.getattr_opt("board")?.is_some_and(|position| position.is_instance_of::<Board>()))
}

/// The rule that is given, or else a game's own, or else the usual one.
pub fn rule_for(board: &Bound<'_, PyAny>, given: Option<&str>, usual: Rule) -> PyResult<Rule> {
    if let Some(name) = given {
        values::rule(name)
    } else if is_game(board)?
        && let Some(own) = board.getattr_opt("rule")?
    {
        values::rule(&own.extract::<String>()?)
    } else {
        Ok(usual)
    }
}

impl Board {
    /// A board from any of the forms that Python may give. The spellings apply only to text.
    pub fn of(board: &Bound<'_, PyAny>, spellings: Spellings) -> PyResult<Self> {
        if let Ok(text) = board.cast::<PyString>() {
            let options = Options { spellings, ..Options::default() };
            let read = Reader::with_options(text.to_cow()?.as_bytes(), "", &options).only_board();
            read.map(Self).map_err(|why| {
                invalid(format!(
                    "line {}, column {}: {}",
                    why.line(),
                    why.column(),
                    spellings::explain(&why)
                ))
            })
        } else if spellings != Spellings::default() {
            Err(PyTypeError::new_err("empty, black and white are for a board given as text"))
        } else if let Ok(board) = board.cast::<Self>() {
            Ok(Self(board.get().0.clone()))
        } else if is_game(board)? {
            Self::of(&board.getattr("board")?, spellings)
        } else {
            let arrays = board.py().import("omok_referee._arrays")?;
            Self::of(&arrays.call_method1("to_board", (board,))?, spellings)
        }
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (board, *, empty = None, black = None, white = None))]
    fn new(
        board: &Bound<'_, PyAny>,
        empty: Option<Given>,
        black: Option<Given>,
        white: Option<Given>,
    ) -> PyResult<Self> {
        Self::of(board, spellings::new([empty, black, white])?)
    }

    /// The number of rows, and of columns.
    #[getter]
    fn size(&self) -> u8 {
        self.0.size()
    }

    /// A 64-bit Zobrist key, the same on every platform and in every version.
    #[getter]
    fn key(&self) -> u64 {
        self.0.key()
    }

    /// The board's eight rotations and reflections, itself first.
    fn symmetries(&self) -> Vec<Self> {
        Symmetry::ALL.into_iter().map(|symmetry| Self(self.0.transformed(symmetry))).collect()
    }

    /// One of those eight, the same for all of them.
    fn canonical(&self) -> Self {
        Self(self.0.canonical())
    }

    /// Sentences that say why the board is won or not. They count points from 1.
    #[pyo3(signature = (rule = "standard"))]
    fn explain(&self, rule: &str) -> PyResult<Vec<String>> {
        Ok(Diagram::new(&self.0, values::rule(rule)?).explain(Language::English))
    }

    /// A picture, with fives, overlines and forbidden points marked.
    #[pyo3(signature = (rule = "standard"))]
    fn svg(&self, rule: &str) -> PyResult<String> {
        Ok(Diagram::new(&self.0, values::rule(rule)?).svg())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg("standard")
    }

    fn __str__(&self) -> String {
        Diagram::new(&self.0, Rule::Standard).to_string().trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("Board(\"\"\"\n{}\"\"\")", self.0)
    }

    fn __getitem__(&self, point: (i64, i64)) -> PyResult<u8> {
        let (row, col) = point;
        let point = values::point(row, col, self.0.size());
        let point = point
            .ok_or_else(|| PyIndexError::new_err(format!("({row}, {col}) is off the board")))?;
        Ok(self.0.get(point).map_or(0, Color::number))
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    pub fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(invalid("a board is kept as bits, so an array of it is always a copy"));
        }
        let cells = PyArray1::from_vec(py, self.0.to_cells())
            .reshape([self.0.size().into(); 2])?
            .into_any();
        dtype.map_or(Ok(cells.clone()), |dtype| cells.call_method1("astype", (dtype,)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// Say who has won on a board given as text, nested lists, an array, a `Board` or a `Game`.
///
/// Without `rule`, a game is judged under its own, and anything else under "standard".
#[pyfunction]
#[pyo3(signature = (board, rule = None, *, empty = None, black = None, white = None))]
pub fn judge<'py>(
    board: &Bound<'py, PyAny>,
    rule: Option<&str>,
    empty: Option<Given>,
    black: Option<Given>,
    white: Option<Given>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, Board(board), rule) = (
        board.py(),
        Board::new(board, empty, black, white)?,
        rule_for(board, rule, Rule::Standard)?,
    );
    let lines = |lines: Vec<Line>| {
        lines.into_iter().map(|line| values::line(py, line)).collect::<PyResult<Vec<_>>>()
    };
    values::result(
        py,
        "Verdict",
        (board.judge(rule).winner_name(), lines(board.fives(rule))?, lines(board.misses(rule))?),
    )
}

/// The points forbidden to `color`, in reading order, each with its kind of foul.
///
/// Without `rule`, a game is judged under its own, and anything else under "renju".
#[pyfunction]
#[pyo3(signature = (board, rule = None, color = "black", *, empty = None, black = None, white = None))]
pub fn fouls(
    board: &Bound<'_, PyAny>,
    rule: Option<&str>,
    color: &str,
    empty: Option<Given>,
    black: Option<Given>,
    white: Option<Given>,
) -> PyResult<BTreeMap<(u8, u8), &'static str>> {
    let rule = rule_for(board, rule, Rule::Renju)?;
    let fouls = Board::new(board, empty, black, white)?.0.fouls(rule, values::color(color)?);
    Ok(fouls.into_iter().map(|(point, foul)| (values::pair(point), foul.name())).collect())
}
