use std::{io::Write, path::PathBuf, sync::OnceLock};

use anyhow::{Result, ensure};
use clap::builder::styling::{AnsiColor, Style};
use omok::{Board, Color, Diagram, Mark, RenjuOpening, Rule, Verdict, say, words};
use omok_records::{Assumed, Kind, Record};

use crate::{
    answers::{self, Tally},
    arguments::{
        at::{self, AtArgs},
        coords::Coords,
        positions::PositionArgs,
        values,
    },
    output::{
        Output, errors, language::language, paint, progress::Progress, replays, status::Status,
    },
};

#[derive(clap::Args)]
#[command(after_help = say!(language(),
"Marks: (X) (O) a five, ~x~ ~o~ a run that does not win, (!) a forbidden point,
(.) the point of --at.

Examples:
  omok show board.txt
  omok show --rule renju --at h8 board.txt
  omok show --rule renju --svg board.txt > board.svg
  omok show games.sgf --game 3 --move 20",
"표시: (X) (O) 5목, ~x~ ~o~ 승리가 아닌 줄, (!) 금수, (.) --at의 자리.

예:
  omok show board.txt
  omok show --rule renju --at h8 board.txt
  omok show --rule renju --svg board.txt > board.svg
  omok show games.sgf --game 3 --move 20",
))]
pub struct Args {
    #[arg(help = say!(language(),
        "Boards, or a game record, of which the first game is drawn",
        "판, 또는 기보(첫 대국을 그립니다)",
    ))]
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(help = say!(language(),
        "Print an SVG picture instead of text",
        "글자 대신 SVG 그림을 출력합니다",
    ))]
    #[arg(long)]
    svg: bool,
    #[arg(help = say!(language(),
        "The rule set [default: a record's own, or else standard]",
        "규칙 [기본값: 기보의 규칙, 없으면 standard]",
    ))]
    #[arg(long, value_parser = values::rule(), ignore_case = true)]
    rule: Option<Rule>,
    #[command(flatten)]
    at: AtArgs,
    #[command(flatten)]
    positions: PositionArgs,
}

pub fn run(args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    let (rule, mut both, picture) =
        (args.rule.unwrap_or_default(), Tally::default(), OnceLock::new());
    let answer = |file: &str, number, board: &Board, text: &mut Vec<u8>| {
        let diagram = coords.diagram(Diagram::new(board, rule))?;
        let diagram = args.at.turn_to(diagram, board.size(), at::to_move(board))?;
        if args.svg {
            ensure!(
                number == 1,
                say!(
                    language(),
                    "{file}: found more than one board, and --svg draws one",
                    "{file}: 판이 둘 이상입니다. --svg는 판 하나만 그립니다"
                )
            );
            picture.get_or_init(|| diagram.svg());
        } else {
            write!(text, "{}{}", if number > 1 { "\n" } else { "" }, explained(&diagram))?;
        }
        Ok(matches!(board.judge(rule), Verdict::Both(_)))
    };
    let paths = [args.file.as_path()];
    let progress = Progress::new(out, &paths);
    let mut first_game = None;
    let keep = |game| _ = first_game.get_or_insert(game);
    let kind =
        answers::read(&args.file, &args.positions, args.rule, &progress, &mut both, &answer, keep)?;
    if let (Kind::Games, Some(game)) = (kind, first_game) {
        return show_game(&game?, args, coords, out);
    }
    out.print(picture.into_inner().unwrap_or_default());
    Ok(Status::wrong_if(both.count > 0))
}

fn show_game(record: &Record, args: &Args, coords: Coords, out: &Output) -> Result<Status> {
    let (file, size) = (args.file.to_string_lossy(), args.positions.games.size);
    let (moves, located) =
        (args.positions.moves(&file, record)?, |error| errors::in_record(&file, &error));
    let replay = record.replay(args.rule, size).map_err(located)?;
    let (game, diagram) = record.position(args.rule, size, moves).map_err(located)?;
    let mut assumed = Assumed::default();
    assumed.rule(record, &replay, args.rule);
    assumed.size(record, size, game.size());
    out.note_assumed(&assumed, Rule::Standard);
    let diagram = args.at.turn_to(coords.diagram(diagram)?, game.size(), Some(game.turn()))?;
    let is_asked = |point| diagram.marks(point).any(|mark| mark == Mark::Asked);
    if Color::ALL.into_iter().flat_map(|color| game.board().stones(color)).any(is_asked) {
        out.note(say!(
            language(),
            "to ask about a move that was played, give --move the number of the move before it",
            "이미 둔 수를 설명하려면 --move에 그 바로 앞 수의 번호를 적으세요"
        ));
    }
    if args.svg {
        out.print(diagram.svg());
        replays::describe(&replay).for_each(|problem| out.note(problem));
    } else {
        out.print(explained(&diagram));
        out.print(caption(record, game.rule(), moves.min(replay.played())));
        if let Some(opening) = RenjuOpening::of(&game).map(|it| words::opening(it, language())) {
            out.print(say!(language(), "Opening: {opening}\n", "주형: {opening}\n"));
        }
        replays::describe(&replay).for_each(|problem| out.print(problem + "\n"));
    }
    Ok(Status::wrong_if(!replay.problems().is_empty()))
}

fn caption(record: &Record, rule: Rule, moves: usize) -> String {
    let player =
        |color| Some(format!(", {} {}", words::color(color, language()), record.player(color)?));
    let players: String = Color::ALL.into_iter().filter_map(player).collect();
    let (game, all) = (record.number(), record.moves());
    say!(
        language(),
        "Game {game} after move {moves} of {all}, {rule}{players}\n",
        "{game}번째 대국, 전체 {all}수 중 {moves}수까지, {rule}{players}\n"
    )
}

fn explained(diagram: &Diagram) -> String {
    let sentences =
        diagram.explain_point(language()).unwrap_or_else(|| diagram.explain(language()));
    format!("{}\n{}\n", drawn(diagram), sentences.join("\n"))
}

/// The diagram's text, with its marks in colour.
pub fn drawn(diagram: &Diagram) -> String {
    diagram.painted(|point, cell| match diagram.marks(point).next() {
        Some(Mark::Five) => paint(cell, AnsiColor::Green.on_default().bold()),
        Some(Mark::Miss) => paint(cell, AnsiColor::Yellow.on_default()),
        Some(Mark::Asked) => paint(cell, Style::new().bold()),
        Some(_) => paint(cell, AnsiColor::Red.on_default().bold()),
        None if cell == "." => paint(cell, Style::new().dimmed()),
        None => cell.into(),
    })
}
