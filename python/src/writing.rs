//! Games into a file.

use std::{collections::BTreeSet, io::Write, path::PathBuf};

use omok::Language;
use omok_records::{Concatenation, Format, Record};
use pyo3::{exceptions::PyUserWarning, prelude::*};

use crate::{files::unreadable, game::Game, values::invalid};

/// Write games to a file, which is replaced only once all of them have been written.
///
/// The format is `to` ("sgf", "json", "psq" or "list"), or else that of the file's extension. SGF and
/// JSON hold a whole game. What another format leaves out is a warning.
#[pyfunction]
#[pyo3(signature = (path, games, to = None))]
pub fn write_games(path: PathBuf, games: &Bound<'_, PyAny>, to: Option<&str>) -> PyResult<()> {
    let name = to.or(path.extension().and_then(|it| it.to_str())).unwrap_or_default();
    let format = Format::named(name).ok_or_else(|| {
        invalid(format!("{name:?} is no format: pass to= with sgf, json, psq or list"))
    })?;
    let failed = |why: std::io::Error| unreadable(&path, &why);
    let mut file = omok_records::folders::draft_beside(&path).map_err(failed)?;
    let mut texts = Concatenation::default();
    let mut left_out = BTreeSet::new();
    for (index, game) in games.try_iter()?.enumerate() {
        let record = Record::of(&game?.cast::<Game>()?.try_borrow()?.0);
        let written = record.and_then(|record| record.write(format, None));
        let written = written.map_err(|why| {
            invalid(format!("games[{index}]: {}", why.explain(Language::English)))
        })?;
        file.write_all(texts.next(format, written.text).as_bytes()).map_err(failed)?;
        left_out.extend(written.left_out);
    }
    file.persist(&path).map_err(|why| failed(why.error))?;
    if !left_out.is_empty() {
        let what: Vec<_> = left_out.iter().map(|it| it.explain(Language::English)).collect();
        let message = format!("{}: this format leaves out {}", path.display(), what.join("; "));
        let py = games.py();
        py.import("warnings")?.call_method1("warn", (message, py.get_type::<PyUserWarning>()))?;
    }
    Ok(())
}
