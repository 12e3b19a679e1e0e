//! `omok convert`.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use omok::{Color, Event, History, Rule, say};
use omok_records::{
    Assumed, Concatenation, Format, Omission, Record, RecordError, folders::Source,
};
use same_file::Handle;

use crate::{
    arguments::{games::GameArgs, values},
    commands::signals,
    input,
    output::{
        Output, errors, files::write_file, language::language, passed_over::PassedOver,
        status::Status,
    },
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"What a format cannot hold is said on standard error. JSON holds the most.

Examples:
  omok convert --to sgf --unique archive/ > all.sgf
  omok convert --to psq --out games all.sgf
  echo h8 i9 j10 | omok convert --to sgf --rule renju",
"형식에 담을 수 없는 내용은 표준 오류로 알립니다. JSON이 가장 많은 것을 담습니다.

예:
  omok convert --to sgf --unique archive/ > all.sgf
  omok convert --to psq --out games all.sgf
  echo h8 i9 j10 | omok convert --to sgf --rule renju",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Records, or folders of them; standard input if none, or for -",
        "기보 파일이나 폴더. 생략하거나 -이면 표준 입력",
    ))]
    #[arg(value_name = "FILE_OR_FOLDER")]
    files: Vec<PathBuf>,
    #[arg(help = say!(language(), "The format to write", "변환할 형식"))]
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    #[arg(help = say!(language(),
        "Write a file for each game into this folder",
        "대국마다 파일 하나씩을 이 폴더에 씁니다",
    ))]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(help = say!(language(),
        "Keep only the first of games that are the same up to symmetry",
        "돌리거나 뒤집어 같아지는 대국은 첫 번째만 남깁니다",
    ))]
    #[arg(long)]
    unique: bool,
    #[arg(help = say!(language(), "The rule set to write, whatever a record says", "기보의 규칙 대신 적을 규칙"))]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    #[command(flatten)]
    games: GameArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Sgf,
    Psq,
    List,
    Json,
}

impl Target {
    fn format_and_extension(self) -> (Format, &'static str) {
        match self {
            Self::Sgf => (Format::Sgf, "sgf"),
            Self::Psq => (Format::Psq, "psq"),
            Self::List => (Format::List, "txt"),
            Self::Json => (Format::Json, "json"),
        }
    }
}

/// The games seen so far. Each is kept as two hashes of its canonical form, since a single hash
/// might match by chance and lose a game.
#[derive(Default)]
struct Seen(HashSet<[u64; 2]>, [RandomState; 2]);

impl Seen {
    fn is_new(&mut self, history: &History) -> bool {
        let mut canonical = history.canonical();
        // The same game must hash alike from every format. So its end is ignored, and so is any
        // statement of whose turn it is that the moves imply.
        let has_moves = canonical.events.iter().any(|event| event.is_move());
        canonical.events.retain(|event| match event {
            Event::Turn { color } => *color == Color::White && !has_moves,
            _ => !event.is_end() && !event.is_opening(),
        });
        self.0.insert(self.1.each_ref().map(|hasher| hasher.hash_one(&canonical)))
    }
}

#[derive(Default)]
struct Conversion {
    seen: Seen,
    written: u64,
    repeats: u64,
    failed: u64,
    /// For each kind of detail that the format cannot hold, how many games lost it.
    left_out: BTreeMap<Omission, u64>,
    assumed: Assumed,
    passed_over: PassedOver,
    printed: Concatenation,
    /// For each stem of a file's name, the last copy number that was found free.
    copies: HashMap<String, u64>,
}

impl Conversion {
    fn add_file(&mut self, source: &Source, args: &Args, out: &Output) -> Result<()> {
        let (path, (format, extension)) = (&source.path, args.to.format_and_extension());
        let games = match input::games(source, &args.games.options(args.rule)) {
            Ok(Some(games)) => games,
            Ok(None) => {
                self.passed_over.add(path);
                return Ok(());
            }
            Err(error) => return self.fail(&error, out),
        };
        for record in games {
            match (record.and_then(|record| self.text_of(record, args)), &args.out) {
                (Ok(None), _) => self.repeats += 1,
                (Ok(Some((_, text))), None) => out.print(self.printed.next(format, text)),
                (Ok(Some((number, text))), Some(folder)) => {
                    write_file(&self.free_path(folder, path, number, extension), &text)?;
                }
                (Err(error), _) => {
                    self.fail(&errors::in_record(&path.to_string_lossy(), &error), out)?
                }
            }
            out.flush_if_large()?;
        }
        Ok(())
    }

    /// A path that is not taken yet: `STEM-NUMBER.EXTENSION`, with a copy number if needed.
    fn free_path(&mut self, folder: &Path, source: &Path, number: u64, extension: &str) -> PathBuf {
        let stem = source.file_stem().filter(|_| !input::is_stdin(source));
        let stem = stem.map_or("game".into(), |stem| stem.to_string_lossy());
        let copy = self.copies.entry(stem.to_string()).or_insert(1);
        loop {
            let mark = if *copy > 1 { format!("-{copy}") } else { String::new() };
            let path = folder.join(format!("{stem}-{number:05}{mark}.{extension}"));
            if path.symlink_metadata().is_err() {
                return path;
            }
            *copy += 1;
        }
    }

    /// Converts one game, and returns its number and its text; `None` if it repeats an earlier one.
    fn text_of(
        &mut self,
        mut record: Record,
        args: &Args,
    ) -> Result<Option<(u64, String)>, RecordError> {
        if let Some(rule) = args.rule {
            record.set_rule(rule);
        }
        let written = record.write(args.to.format_and_extension().0, args.games.size)?;
        let history = record.history(args.games.size)?;
        self.assumed.size(&record, args.games.size, history.size);
        if args.unique && !self.seen.is_new(&history) {
            return Ok(None);
        }
        self.written += 1;
        written.left_out.into_iter().for_each(|what| *self.left_out.entry(what).or_default() += 1);
        Ok(Some((record.number(), written.text)))
    }

    fn fail(&mut self, error: &anyhow::Error, out: &Output) -> Result<()> {
        self.failed += 1;
        out.flush()?;
        out.note(format_args!("{error:#}"));
        Ok(())
    }

    fn summarise(&self, out: &Output) {
        self.passed_over.note_as_no_records(out);
        out.note_assumed(&self.assumed, Rule::Standard);
        let Self { written, repeats, failed, .. } = self;
        for (what, games) in &self.left_out {
            let what = what.explain(language());
            out.note(say!(
                language(),
                "left out of {games} of {written}: {what}",
                "{written}개 중 {games}개에서 빠진 내용: {what}"
            ));
        }
        out.note(say!(
            language(),
            "games written: {written}; repeats dropped: {repeats}; not written: {failed}",
            "변환한 대국 {written}개, 중복이라 뺀 대국 {repeats}개, 변환하지 못한 것 {failed}개"
        ));
    }
}

fn is_stdout(path: &Path) -> bool {
    path.is_file()
        && Handle::from_path(path)
            .is_ok_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file))
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    if let Some(file) = args.files.iter().find(|file| is_stdout(file)).map(|file| file.display()) {
        bail!(say!(
            language(),
            "{file} is both an input and the output; a shell's > empties a file before it can be read",
            "{file}: 입력과 출력이 같은 파일입니다. 셸의 >는 파일을 읽기도 전에 비웁니다"
        ));
    }
    if args.out.is_some() {
        signals::stop_between_files()?;
    }
    let mut conversion = Conversion::default();
    for path in input::or_stdin(&args.files) {
        input::prompt_for_games(path, out);
        // The folder is listed before anything is written, since the output may be going into it.
        for source in input::sources(path).collect::<Vec<_>>() {
            match source {
                // After `> all.sgf` in the folder that is read, reading that file would never end.
                Ok(source) if is_stdout(&source.path) => {}
                Ok(source) => conversion.add_file(&source, args, out)?,
                Err(error) => conversion.fail(&error, out)?,
            }
        }
    }
    out.flush()?;
    conversion.summarise(out);
    Ok(if conversion.failed > 0 || conversion.written == 0 {
        Status::BadInput
    } else {
        Status::Answered
    })
}
