use omok::{Action, Language, Move, OpeningError, OpeningRule, Player, Point};
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyType};

use crate::{
    game::{Game, IllegalMoveError, read_move},
    values::{self, invalid},
};

/// A game's first moves, refereed under an opening rule such as "swap2" or "soosyrv-8".
///
/// Without `rule`, it is the one that the opening rule was made for. An action that is refused
/// raises `IllegalMoveError`, and changes nothing.
#[pyclass(module = "omok_referee", eq)]
#[derive(PartialEq)]
pub struct Opening(omok::Opening);

impl Opening {
    fn point(&self, point: &Bound<'_, PyAny>, col: Option<i64>) -> PyResult<Point> {
        match read_move(point, col, self.0.game().size())? {
            Move::Play(point) => Ok(point),
            Move::Pass => Err(IllegalMoveError::new_err("there is no pass in an opening")),
        }
    }

    fn checked(&self, done: Result<(), OpeningError>) -> PyResult<()> {
        done.map_err(|why| IllegalMoveError::new_err(self.0.explain(why, Language::English)))
    }
}

#[pymethods]
impl Opening {
    #[new]
    #[pyo3(signature = (opening, size = 15, rule = None))]
    fn new(opening: &str, size: i64, rule: Option<&str>) -> PyResult<Self> {
        let opening: OpeningRule = opening.parse().map_err(invalid)?;
        let rule = rule.map_or(Ok(opening.usual_rule()), values::rule)?;
        omok::Opening::new(opening, values::size(size)?, rule).map(Self).map_err(invalid)
    }

    /// The opening of a game that has an opening rule, to go on with or to take back.
    #[staticmethod]
    fn from_game(game: &Game) -> PyResult<Self> {
        let opening = omok::Opening::of(game.0.clone());
        opening.map(Self).ok_or_else(|| invalid("the game has no opening rule"))
    }

    /// The opening that `save` wrote, or that of a saved game.
    #[staticmethod]
    fn load(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        Self::from_game(&Game::load(text)?)
    }

    /// The same JSON as its game's.
    fn save(&self) -> PyResult<String> {
        self.game().save()
    }

    /// A new `Game`, which remembers this opening. It takes moves once the opening is over.
    #[getter]
    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    /// Who acts next, "first" or "second". None once the opening is over.
    #[getter]
    fn player(&self) -> Option<&'static str> {
        self.0.player().map(Player::name)
    }

    /// The names of the methods that this player may call.
    #[getter]
    fn actions(&self) -> Vec<&'static str> {
        self.0.actions().into_iter().map(Action::name).collect()
    }

    /// A sentence that says who is to do what.
    #[getter]
    fn prompt(&self) -> String {
        self.0.prompt(Language::English)
    }

    /// The fifth moves on offer, until one is picked.
    #[getter]
    fn offers(&self) -> Vec<(u8, u8)> {
        self.0.offers().iter().copied().map(values::pair).collect()
    }

    /// The largest number that may be named, while that is due.
    #[getter]
    fn largest_number(&self) -> Option<u8> {
        self.0.largest_number()
    }

    /// The player who has a colour, as things stand.
    fn holder(&self, color: &str) -> PyResult<&'static str> {
        Ok(self.0.holder(values::color(color)?).name())
    }

    /// Place the game's next stone, which need not be of the player's own colour.
    #[pyo3(signature = (point, col = None))]
    fn place(&mut self, point: &Bound<'_, PyAny>, col: Option<i64>) -> PyResult<()> {
        let done = self.0.place(self.point(point, col)?);
        self.checked(done)
    }

    /// Take this colour, and leave the other player the other.
    fn choose(&mut self, color: &str) -> PyResult<()> {
        let done = self.0.choose(values::color(color)?);
        self.checked(done)
    }

    /// Name how many fifth moves Black is to offer.
    fn name(&mut self, number: i64) -> PyResult<()> {
        let done = self.0.name(u8::try_from(number).unwrap_or(u8::MAX));
        self.checked(done)
    }

    /// Offer one more fifth move.
    #[pyo3(signature = (point, col = None))]
    fn offer(&mut self, point: &Bound<'_, PyAny>, col: Option<i64>) -> PyResult<()> {
        let done = self.0.offer(self.point(point, col)?);
        self.checked(done)
    }

    /// Play one of the fifth moves on offer.
    #[pyo3(signature = (point, col = None))]
    fn pick(&mut self, point: &Bound<'_, PyAny>, col: Option<i64>) -> PyResult<()> {
        let done = self.0.pick(self.point(point, col)?);
        self.checked(done)
    }

    /// The points that may be placed, offered or picked now, in reading order.
    fn allowed(&self) -> Vec<(u8, u8)> {
        self.0.allowed().into_iter().map(values::pair).collect()
    }

    /// Take back the last thing that was done. Raises `IndexError` if there is none.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().then_some(()).ok_or_else(|| PyIndexError::new_err("there is nothing to undo"))
    }

    /// A pickle holds only the game, and `__setstate__` replaces whatever the constructor made.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&'static str,), Game) {
        (py.get_type::<Self>(), (OpeningRule::Swap.name(),), self.game())
    }

    fn __setstate__(&mut self, game: &Game) -> PyResult<()> {
        Self::from_game(game).map(|opening| *self = opening)
    }

    fn __copy__(&self) -> Self {
        Self(self.0.clone())
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.__copy__()
    }

    fn __repr__(&self) -> String {
        format!("<Opening: {}>", self.prompt())
    }
}
