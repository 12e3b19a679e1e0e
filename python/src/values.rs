//! Small values, on their way from and to Python.

use omok::{Color, Event, Line, Outcome, Point, Rule};
use pyo3::{call::PyCallArgs, exceptions::PyValueError, prelude::*};

pub fn invalid(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn rule(name: &str) -> PyResult<Rule> {
    name.parse().map_err(invalid)
}

pub fn color(name: &str) -> PyResult<Color> {
    let color = Color::ALL.into_iter().find(|color| color.name() == name);
    color.ok_or_else(|| invalid(format!("expected \"black\" or \"white\", not {name:?}")))
}

pub fn size(size: i64) -> PyResult<u8> {
    let fits = u8::try_from(size).ok().filter(|&size| omok::Board::new(size).is_ok());
    fits.ok_or_else(|| invalid(format!("a board is 5×5 to 32×32, not {size}×{size}")))
}

pub fn point(row: i64, col: i64, size: u8) -> Option<Point> {
    let place = |at| u8::try_from(at).ok().filter(|&at| at < size);
    Some(Point::new(place(row)?, place(col)?))
}

pub fn pair(point: Point) -> (u8, u8) {
    (point.row, point.col)
}

/// An instance of one of the classes in `_results.py`.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("omok_referee._results")?.call_method1(class, fields)
}

pub fn events<'py>(py: Python<'py>, events: &[Event]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("omok_referee._results")?.getattr("Event")?;
    let fields = |event: &Event| {
        (event.name(), event.color().map(Color::name), event.point().map(pair), event.number())
    };
    events.iter().map(|event| class.call1(fields(event))).collect()
}

pub fn line(py: Python<'_>, line: Line) -> PyResult<Bound<'_, PyAny>> {
    result(py, "Line", (line.color().name(), pair(line.from()), pair(line.to())))
}

pub fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Bound<'_, PyAny>> {
    let five = if let Outcome::Five(five) = outcome { Some(line(py, five)?) } else { None };
    result(py, "Outcome", (outcome.winner().map(Color::name), outcome.name(), five))
}
