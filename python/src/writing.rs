//! Games into a file.

use std::collections::BTreeSet;

use omok::Language;
use omok_records::{Concatenation, Format, Omission, Record, Replacement};
use pyo3::{exceptions::PyUserWarning, prelude::*};

use crate::{
    files::unreadable,
    game::Game,
    open_file::{FileWriter, PathOrFile},
    values::invalid,
};

/// Write games to a file. One that is given by its path is replaced only once all of them have been
/// written. One that is open is written from where it stands, and left open.
///
/// The format is `to` ("sgf", "json", "psq" or "list"), or else that of the file's extension. SGF and
/// JSON hold a whole game. What another format leaves out is a warning.
#[pyfunction]
#[pyo3(signature = (path, games, to = None))]
pub fn write_games(
    path: Bound<'_, PyAny>,
    games: &Bound<'_, PyAny>,
    to: Option<&str>,
) -> PyResult<()> {
    let target = PathOrFile::new(path, "write")?;
    let path = target.name();
    let format = to.or(path.extension().and_then(|it| it.to_str()));
    let format = format.and_then(Format::named).ok_or_else(|| {
        let given = format.map_or("the file's name shows".into(), |name| format!("{name:?} is"));
        invalid(format!("{given} no format: pass to= with sgf, json, psq or list"))
    })?;
    let left_out = match target {
        PathOrFile::File(file) => {
            let file = FileWriter::new(file)?;
            write_each(games, format, |text| file.add(text))?
        }
        PathOrFile::Path(_) => {
            let failed = |why| unreadable(&path, &why);
            let mut file = Replacement::of(&path).map_err(failed)?;
            let left_out = write_each(games, format, |text| file.add(text).map_err(failed))?;
            file.finish().map_err(failed)?;
            left_out
        }
    };
    if !left_out.is_empty() {
        let what: Vec<_> = left_out.iter().map(|it| it.explain(Language::English)).collect();
        let message = format!("{}: this format leaves out {}", path.display(), what.join("; "));
        let py = games.py();
        py.import("warnings")?.call_method1("warn", (message, py.get_type::<PyUserWarning>()))?;
    }
    Ok(())
}

/// Hands the text of each game to `add`, and returns what the format has left out.
fn write_each(
    games: &Bound<'_, PyAny>,
    format: Format,
    mut add: impl FnMut(&str) -> PyResult<()>,
) -> PyResult<BTreeSet<Omission>> {
    let (mut texts, mut left_out) = (Concatenation::default(), BTreeSet::new());
    for (index, game) in games.try_iter()?.enumerate() {
        let record = Record::of(&game?.cast::<Game>()?.try_borrow()?.0);
        let written = record.and_then(|record| record.write(format, None));
        let written = written.map_err(|why| {
            invalid(format!("games[{index}]: {}", why.explain(Language::English)))
        })?;
        add(&texts.next(format, written.text))?;
        left_out.extend(written.left_out);
    }
    Ok(left_out)
}
