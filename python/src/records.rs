//! Games from files and folders.

use std::{
    collections::HashSet,
    iter,
    path::{Path, PathBuf},
};

use omok::{Color, Language, Rule};
use omok_records::{
    Assumed, Options, Record, RecordError, Recorded, Replay, Setting,
    folders::{self, Games, Source, Unreadable},
};
use pyo3::{exceptions::PyUserWarning, prelude::*};

use crate::{
    files::{self, Items, unreadable},
    game::Game,
    open_file::{PathOrFile, Raised},
    values::{self, invalid},
};

type Records = Box<dyn Iterator<Item = PyResult<(PathBuf, Record)>> + Send + Sync>;

/// Yield a `Replay` of each game in a record's file, given by its path or open, or in a folder of them
/// at any depth.
///
/// `rule` overrides the record's, and `size` serves where it gives none; the defaults are
/// standard, with a warning, and 15. `origin` (0, 1 or "center") and `skip_i` say how a move list is
/// written. A damaged game raises `ValueError`, and a folder's unreadable file `OSError`, unless
/// `on_error` is given: that is then called with the error, and reading goes on.
#[pyfunction]
#[pyo3(signature = (path, rule = None, size = None, *, on_error = None, origin = None, skip_i = None))]
pub fn read_games(
    path: Bound<'_, PyAny>,
    rule: Option<&str>,
    size: Option<i64>,
    on_error: Option<Py<PyAny>>,
    origin: Option<Bound<'_, PyAny>>,
    skip_i: Option<bool>,
) -> PyResult<Items> {
    let (rule, size) = (rule.map(values::rule).transpose()?, size.map(values::size).transpose()?);
    let origin = origin.map(|it| it.str()?.to_cow()?.parse().map_err(invalid)).transpose()?;
    let mut options = Options { rule, size, origin, skip_i, ..Options::default() };
    let (source, raised) = (PathOrFile::new(path, "read")?, Raised::default());
    let records = match source {
        PathOrFile::Path(folder) if folder.is_dir() => in_folder(&folder, options),
        source => {
            let name = source.name();
            let text = files::open(source, &mut options, &raised)?;
            with_file(folders::games(text, &name, &options), name)
        }
    };
    let mut records = raised.watch(records);
    let mut warned = HashSet::new();
    Ok(Items(Box::new(move |py| {
        loop {
            // What an open file raises, such as a `KeyboardInterrupt`, is not for `on_error`.
            let record = match records.next()? {
                Ok(record) => record,
                Err(raised) => return Some(Err(raised)),
            };
            let found = record.and_then(|(file, record)| {
                let replay = record.replay(rule, size).map_err(|why| located(&file, &why))?;
                let mut assumed = Assumed::default();
                assumed.rule(&record, &replay, rule);
                Ok((replayed(py, &file, &record, &replay)?, file, assumed))
            });
            match (found, &on_error) {
                (Ok((replay, file, assumed)), _) => {
                    return Some(warn(py, &file, &assumed, &mut warned).map(|()| replay));
                }
                (Err(why), None) => return Some(Err(why)),
                (Err(why), Some(on_error)) => {
                    if let Err(raised) = on_error.call1(py, (why.into_value(py),)) {
                        return Some(Err(raised));
                    }
                }
            }
        }
    })))
}

fn located(file: &Path, why: &RecordError) -> PyErr {
    invalid(format!("{}:{why}{}", file.display(), cure(why.setting().as_slice())))
}

/// The end of a sentence that names the arguments for some settings.
fn cure(settings: &[Setting]) -> String {
    let argument = |setting: &Setting| match setting {
        Setting::Rule => "; pass rule= to choose",
        Setting::Freestyle => "; pass rule=\"freestyle\" to choose that",
        Setting::Size => "; pass size= to choose",
        Setting::Origin => "; pass origin= to choose",
        Setting::SkipI => "; pass skip_i=True or skip_i=False to choose",
    };
    settings.iter().map(argument).collect()
}

/// A file that cannot be read is an error in its place.
fn in_folder(folder: &Path, options: Options) -> Records {
    Box::new(folders::sources(folder).flat_map(move |source| {
        games_in(source, &options).unwrap_or_else(|why| Box::new(iter::once(Err(why))))
    }))
}

/// The games of one file. A file in a folder has none if it is no game record.
fn games_in(source: Result<Source, Unreadable>, options: &Options) -> PyResult<Records> {
    let source = source.map_err(|(path, why)| unreadable(&path, &why))?;
    let games = source.games(options).map_err(|why| unreadable(&source.path, &why))?;
    Ok(with_file(Box::new(games.into_iter().flatten()), source.path))
}

fn with_file(games: Games, file: PathBuf) -> Records {
    Box::new(games.map(move |game| Ok((file.clone(), game.map_err(|why| located(&file, &why))?))))
}

/// Warns of what is assumed about a record, unless that is among the `warned`.
fn warn(
    py: Python<'_>,
    file: &Path,
    assumed: &Assumed,
    warned: &mut HashSet<String>,
) -> PyResult<()> {
    for (note, settings) in assumed.notes(Rule::Standard, Language::English) {
        if warned.insert(note.clone()) {
            let message = format!("{}: {note}{}", file.display(), cure(settings));
            py.import("warnings")?
                .call_method1("warn", (message, py.get_type::<PyUserWarning>()))?;
        }
    }
    Ok(())
}

fn replayed(py: Python<'_>, file: &Path, record: &Record, replay: &Replay) -> PyResult<Py<PyAny>> {
    let mut events = record.history(None).map_err(|why| located(file, &why))?.events;
    let ends_on_the_board = replay.outcome().is_some() && replay.played() == record.moves();
    if ends_on_the_board && !events.iter().any(|event| event.is_end()) {
        events.extend(replay.game().history().events.last());
    }
    let moves =
        events.iter().filter(|event| event.is_move()).map(|made| made.point().map(values::pair));
    let problems = replay.problems().iter().map(|it| {
        values::result(py, "Problem", (it.kind.name(), it.at, it.point.map(values::pair)))
    });
    let fields = (
        record.number(),
        record.player(Color::Black),
        record.player(Color::White),
        record.result().map(Recorded::name),
        replay.winner().map(Color::name),
        replay.deciding_move(),
        problems.collect::<PyResult<Vec<_>>>()?,
        Game(replay.game().clone()),
        moves.collect::<Vec<_>>(),
        values::events(py, &events)?,
        file.as_os_str(),
    );
    values::result(py, "Replay", fields).map(Bound::unbind)
}
