use std::{io::Write, path::PathBuf, sync::OnceLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::styling::{AnsiColor, Style};
use omok::{Color, Diagram, Rule, Verdict};
use omok_records::{Reader, Record};

use crate::{
    Status,
    boards::{self, Tally},
    input,
    output::{Output, language, paint},
    replay,
};

#[derive(clap::Args)]
#[command(
    after_help = "Marks: (X) (O) a five, ~x~ ~o~ a run that does not win, (!) a forbidden point.

Examples:
  omok show board.txt
  omok show --rule renju --svg board.txt > board.svg
  omok show games.sgf --game 3 --move 20"
)]
pub struct Args {
    /// Boards, or a game record (.psq, .rec, .sgf, or any file with --game or --move)
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print an SVG picture instead of text
    #[arg(long)]
    svg: bool,
    /// The rule set [default: a record's own, or else standard]
    #[arg(long, value_parser = crate::rules(), ignore_case = true)]
    rule: Option<Rule>,
    /// Which game of the record, counted from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Stop after this move [default: the last]
    #[arg(long, value_name = "N")]
    r#move: Option<usize>,
    /// The board's size, for a record that does not give it [default: 15]
    #[arg(long, value_name = "N", value_parser = replay::sizes())]
    size: Option<u8>,
}

pub fn run(args: &Args, out: &Output) -> Result<Status> {
    if args.game.is_some()
        || args.r#move.is_some()
        || omok_records::has_record_extension(&args.file)
    {
        return show_record(args, out);
    }
    ensure!(args.size.is_none(), "--size is for game records; add --game 1 if this is one");
    let (rule, mut both, picture) =
        (args.rule.unwrap_or_default(), Tally::default(), OnceLock::new());
    let files = std::slice::from_ref(&args.file);
    boards::answer_each(files, out, &mut both, |file, number, board, text| {
        let diagram = Diagram::new(board, rule);
        if args.svg {
            ensure!(number == 1, "{file}: found more than one board, and --svg draws one");
            picture.get_or_init(|| diagram.svg());
        } else {
            write!(text, "{}{}", if number > 1 { "\n" } else { "" }, explained(&diagram))?;
        }
        Ok(matches!(board.judge(rule), Verdict::Both(_)))
    })?;
    out.print(picture.into_inner().unwrap_or_default());
    Ok(Status::wrong_if(both.count > 0))
}

fn show_record(args: &Args, out: &Output) -> Result<Status> {
    let (name, number) = (args.file.display(), args.game.unwrap_or(1));
    let located = |error| anyhow!("{name}:{error}");
    input::prompt(&args.file, out, "a game record, such as h8 i9 j10");
    let mut games = 0;
    let record =
        Reader::new(input::open(&args.file)?, &args.file).map_err(located)?.records().find(|_| {
            games += 1;
            games == number
        });
    let record = record
        .with_context(|| format!("{name}: there is no game {number}; the last is {games}"))?
        .map_err(located)?;
    let replay = record.replay(args.rule, args.size).map_err(located)?;
    let moves = args.r#move.unwrap_or(record.moves());
    if moves > record.moves() {
        bail!("{name}: there is no move {moves}; the last is {}", record.moves());
    }
    replay::Guessed::of(&record, args.rule, args.size).note(out);
    let (_, diagram) = record.position(args.rule, args.size, moves).map_err(located)?;
    if args.svg {
        out.print(diagram.svg());
        replay.problems().iter().for_each(|problem| out.note(replay::describe(problem)));
    } else {
        out.print(explained(&diagram));
        out.print(caption(&record, replay.game().rule(), moves.min(replay.played())));
        replay.problems().iter().for_each(|problem| out.print(replay::describe(problem) + "\n"));
    }
    Ok(Status::wrong_if(!replay.problems().is_empty()))
}

fn caption(record: &Record, rule: Rule, moves: usize) -> String {
    let players =
        Color::ALL.map(|color| record.player(color).map(|name| format!(", {color} {name}")));
    let players: String = players.into_iter().flatten().collect();
    format!("Game {} after move {moves} of {}, {rule}{players}\n", record.number(), record.moves())
}

fn explained(diagram: &Diagram) -> String {
    format!("{}\n{}\n", drawn(diagram), diagram.explain(language()).join("\n"))
}

/// The diagram's text, with its marks in colour.
pub fn drawn(diagram: &Diagram) -> String {
    let text = diagram.to_string();
    let (mut painted, mut rest) = (String::new(), &text[..]);
    while let Some(start) = rest.find(['(', '~', '!', '.']) {
        let (before, cell) = rest.split_at(start);
        let through = |close: char| cell[1..].find(close).map_or(1, |at| at + 2);
        let (length, style) = match cell.as_bytes() {
            [b'(', b'!', ..] => (3, AnsiColor::Red.on_default().bold()),
            [b'(', ..] => (through(')'), AnsiColor::Green.on_default().bold()),
            [b'~', ..] => (through('~'), AnsiColor::Yellow.on_default()),
            [b'!', ..] => (through('!'), AnsiColor::Red.on_default().bold()),
            _ => (1, Style::new().dimmed()),
        };
        painted.extend([before, &paint(&cell[..length], style)]);
        rest = &cell[length..];
    }
    painted + rest
}
