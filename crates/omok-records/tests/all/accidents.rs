//! Seeded texts of known boards and games each have one ordinary accident. The text is then refused,
//! or gives the verdicts that it gave before. With `--include-ignored`, `ROUNDS=100000` searches for longer.

use fastrand::Rng;
use omok::{Board, Color, Game, History, Point, Rule};
use omok_records::{Format, Kind, Reader, Record};

use crate::written::{SPELLINGS, Style, pick, random_board, spelled};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Accident {
    LineLost,
    LineDoubled,
    LineWrapped,
    Cut,
    StrayLine,
    StrayWord,
}

impl Accident {
    fn any(rng: &mut Rng) -> Self {
        use Accident::*;
        pick(rng, &[LineLost, LineDoubled, LineWrapped, Cut, StrayLine, StrayWord])
    }

    fn happen(self, text: &str, rng: &mut Rng) -> String {
        let mut lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
        let (at, word) =
            (rng.usize(..lines.len()), pick(rng, &["oops", "hmm", "메모", "TODO", "?"]));
        let line = lines[at].clone();
        // An editor wraps at a space, and a terminal anywhere.
        let anywhere = line.floor_char_boundary(rng.usize(..line.len()));
        let space = line[anywhere..].find(' ').map_or(line.trim_end().len(), |it| anywhere + it);
        match self {
            Self::LineLost => drop(lines.remove(at)),
            Self::LineDoubled => lines.insert(at, line),
            Self::LineWrapped => lines[at].insert(pick(rng, &[space, space, anywhere]), '\n'),
            Self::Cut => return text[..text.floor_char_boundary(rng.usize(..text.len()))].into(),
            Self::StrayLine => lines.insert(at, pick(rng, &[word, word, ""]).to_owned() + "\n"),
            Self::StrayWord => lines[at].insert_str(space, &format!(" {word}")),
        }
        lines.concat()
    }
}

/// Runs the cases, and shows the shortest of those that fail.
fn for_each_seed(case: impl Fn(&mut Rng) -> Result<(), String>) {
    let rounds = std::env::var("ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap());
    let failure =
        |seed| case(&mut Rng::with_seed(seed)).err().map(|it| format!("seed {seed}: {it}"));
    let mut failures: Vec<_> = (0..rounds).filter_map(failure).collect();
    failures.sort_by_key(String::len);
    let shown = std::env::var("SHOWN").map_or(5, |shown| shown.parse().unwrap());
    let shortest = failures[..failures.len().min(shown)].join("\n\n");
    assert!(failures.is_empty(), "{} cases fail\n{shortest}", failures.len());
}

fn reader<'a>(text: &'a str, name: &str) -> Reader<&'a [u8]> {
    Reader::new(text.as_bytes(), name).unwrap()
}

/// The boards up to the first error, and whether there was none.
fn boards_in(text: &str) -> (Vec<Board>, bool) {
    let found: Vec<_> = reader(text, "-").boards().collect();
    let is_read = found.iter().all(Result::is_ok);
    (found.into_iter().flatten().collect(), is_read)
}

/// A game as far as it was played, and all the moves that its text has.
struct Listed(Game, History);

impl PartialEq for Listed {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// The games, unless the text is refused.
fn games_in(text: &str, name: &str) -> Option<Vec<Listed>> {
    let played = |record: Record| {
        let replay = record.replay(Some(Rule::Standard), None).ok()?;
        let history = record.history(None).ok().filter(|_| replay.illegal_move().is_none())?;
        Some(Listed(replay.game().clone(), history))
    };
    reader(text, name).records().map(|record| played(record.ok()?)).collect()
}

#[test]
#[ignore = "long: it searches thousands of damaged texts"]
fn no_accident_gives_a_wrong_board_or_loses_one() {
    for_each_seed(|rng| {
        let spellings = pick(rng, SPELLINGS);
        let (style, first) = (Style::random(rng, spellings), random_board(rng));
        let mut boards = vec![first.clone()];
        let of_one_size = std::iter::repeat_with(|| random_board(rng));
        boards.extend(of_one_size.take(8).filter(|board| board.size() == first.size()));
        let texts: Vec<_> = boards.iter().map(|it| style.write(&spelled(it, spellings))).collect();
        let text =
            texts.concat().replace("\r\r\n", "\n\n").replace("\r\n", "\n").replace('\r', "\n");
        if boards_in(&text) != (boards.clone(), true) {
            return Err(format!("an undamaged text is not read\n{text}"));
        }
        let is_empty = |board: &Board| *board == Board::new(board.size()).unwrap();
        if spellings[0].is_empty() && boards.iter().any(is_empty) {
            // Blank lines of a spreadsheet that are no square are only padding.
            return Ok(());
        }
        let accident = Accident::any(rng);
        let damaged = accident.happen(&text, rng);
        let (found, is_read) = boards_in(&damaged);
        // A board on one line can be lost or doubled whole, which leaves an undamaged text.
        let without = |boards: &[Board], at| [&boards[..at], &boards[at + 1..]].concat();
        let is_whole_line = text.lines().any(|line| boards_in(line).1)
            && match accident {
                Accident::LineLost => (0..boards.len()).any(|at| without(&boards, at) == found),
                Accident::LineDoubled => (0..found.len()).any(|at| without(&found, at) == boards),
                _ => false,
            };
        // Where blanks are cells, the first stone on a line of its own is a title such as `1`.
        let is_stone =
            |line: &&str| ["1", "2"].contains(&line.trim_start_matches([' ', '>', '#', '/', '*']));
        let lone_stones = |text: &str| text.lines().filter(is_stone).count();
        if spellings[0].is_empty() && lone_stones(&damaged) > lone_stones(&text) {
            return Ok(());
        }
        let is_right = match is_read && accident != Accident::Cut {
            true => found == boards || is_whole_line,
            false => boards.starts_with(&found),
        };
        if !is_right {
            return Err(format!("{accident:?}: a wrong or missing board\n{damaged}"));
        }
        let is_taken_for_games = reader(&damaged, "-").kind() == Kind::Games;
        match is_taken_for_games && games_in(&damaged, "-").is_some() {
            true => Err(format!("{accident:?}: a board is read as games\n{damaged}")),
            false => Ok(()),
        }
    });
}

/// A game on 15×15 that is won by a five in a row, or now and then one that stops early.
fn random_game(rng: &mut Rng) -> Listed {
    let (mut game, winner) = (Game::new(15, Rule::Standard).unwrap(), pick(rng, &Color::ALL));
    let (row, col, (down, right)) =
        (rng.u8(..11), rng.u8(..11), pick(rng, &[(0, 1), (1, 0), (1, 1)]));
    let (aimless, most) = (rng.usize(..12), if rng.u8(..5) == 0 { rng.usize(3..20) } else { 100 });
    let mut five = (0..5).map(|stone| Point::new(row + stone * down, col + stone * right));
    while game.outcome().is_none() && game.moves().len() < most {
        let is_aimed = game.turn() == winner && game.moves().len() >= aimless;
        let anywhere = Point::new(rng.u8(..15), rng.u8(..15));
        game.play(is_aimed.then(|| five.next()).flatten().unwrap_or(anywhere)).ok();
    }
    let history = game.history();
    Listed(game, history)
}

/// How a game is written: the text before its moves, a move, the text between two, and that after them.
/// In a move, `@` is `h8`, `&` is `H,8`, `$` is SGF's point, `^` the move's number, `%` its round and
/// `~` its colour. `R` and `C` count from 0, and `Y` and `X` from 1. `|` parts Black's from White's.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "@", " ", "\n"],
    ["", "@", "", "\n"],
    ["", "@", "_", "\n"],
    ["", "@", ", ", "\n"],
    ["", "@", " -> ", "\n"],
    ["moves: ", "@", " ", "\n"],
    ["[", "\"@\"", ", ", "]\n"],
    ["[\n", "  \"@\"", ",\n", "\n]\n"],
    ["", "@,| @", ",\n", "\n\n"],
    ["", "%. @|@", " ", "\n"],
    ["", "%. @| @\n", "", "\n\n"],
    ["", "^. @", "\n", "\n\n"],
    ["", "Move ^: @", "\n", "\n\n"],
    ["Game\n", "@", "\n", "\n\n"],
    ["", "~(&)", ";", "\n"],
    ["{[C5][Ann][Bo];", "~(&)", ";", "}\n"],
    ["https://example.org/#/", "@", "", "\n"],
    ["[", "[R, C]", ", ", "]\n"],
    ["", "(R,C)", " ", "\n"],
    ["", "R,C", " ", "\n"],
    ["(;GM[4]SZ[15]", ";~[$]", "", ")\n"],
    ["(;GM[4]\nSZ[15]\n", ";~[$]", "\n", "\n)\n"],
    ["Piskvorky 15x15, 11:11, 0\n", "X,Y,0", "\n", "\nAnn\nBo\n-1\n"],
    ["<game>\n<move>", "@", " ", "</move>\n</game>\n"],
    ["json", "", "", ""],
];

fn write(game: &Listed, [before, template, between, after]: [&str; 4]) -> String {
    let History { size, events } = game.1.clone();
    if before == "json" {
        return Record::new(History { size, events })
            .unwrap()
            .write(Format::Json, None)
            .unwrap()
            .text;
    }
    let fill = |(index, point): (usize, Point)| {
        let name = point.to_notation(size).unwrap();
        let own = template.split_once('|').map_or(template, |it| [it.0, it.1][index % 2]);
        let fill_in = |c| match c {
            '@' => name.clone(),
            '&' => format!("{},{}", name[..1].to_uppercase(), &name[1..]),
            '$' => [point.col, point.row].map(|at| char::from(b'a' + at)).iter().collect(),
            '^' => (index + 1).to_string(),
            '%' => (index / 2 + 1).to_string(),
            '~' => ["B", "W"][index % 2].into(),
            'R' => point.row.to_string(),
            'C' => point.col.to_string(),
            'Y' => (point.row + 1).to_string(),
            'X' => (point.col + 1).to_string(),
            _ => c.into(),
        };
        own.chars().map(fill_in).collect::<String>()
    };
    let points = events.iter().filter(|event| event.is_move()).filter_map(|event| event.point());
    let moves: Vec<_> = points.enumerate().map(fill).collect();
    format!("{before}{}{after}", moves.join(between).replace(",,\n", ",").trim_end_matches(','))
}

fn write_all(games: &[Listed], layout: [&str; 4]) -> String {
    let text: String = games.iter().map(|game| write(game, layout)).collect();
    match layout[0].starts_with("<game>") {
        true => format!("<database>\n<games>\n{text}</games>\n</database>\n"),
        false => text,
    }
}

fn points(games: &[Listed]) -> Vec<Point> {
    let moves = games.iter().flat_map(|game| &game.1.events).filter(|event| event.is_move());
    moves.filter_map(|event| event.point()).collect()
}

/// A text may be cut between games. A game may be cut too, even within its last number, unless its
/// layout has a mark at its end.
fn is_cut_unseen(games: &[Listed], found: &[Listed], layout: [&str; 4]) -> bool {
    let kept = points(found);
    let has_end_mark = !layout[3].trim().is_empty();
    games.starts_with(found) || !has_end_mark && points(games).starts_with(&kept[..kept.len() - 1])
}

/// A game may be taken for two if it is undecided, or if its second part is won by itself and has a
/// line above it that parts it from the first.
fn is_parted_unseen(games: &[Listed], found: &[Listed], text: &str, damaged: &str) -> bool {
    let Some(at) = games.iter().zip(found).position(|(game, found)| game != found) else {
        // A game so short that neither part has three whole moves is two lines of prose.
        return games.len() == found.len() + 1 && points(&games[found.len()..]).len() <= 5;
    };
    let has_new_line = damaged.lines().filter(|line| text.lines().any(|it| it == *line)).count()
        >= text.lines().count();
    let is_won = |game: Option<&Listed>| game.is_some_and(|game| game.0.outcome().is_some());
    points(games) == points(found)
        && (!is_won(games.get(at)) || has_new_line && is_won(found.get(at + 1)))
}

#[test]
fn no_accident_gives_a_wrong_verdict_of_a_game_or_loses_one() {
    let verdicts = |games: &[Listed]| -> Vec<_> {
        games.iter().map(|game| game.0.board().judge(Rule::Standard).to_string()).collect()
    };
    for_each_seed(|rng| {
        let mut games: Vec<_> = (0..rng.u8(1..=3)).map(|_| random_game(rng)).collect();
        // Only the last may stop early. Two short lines that make a won game together are in doubt.
        let last = games.pop();
        games.retain(|game| game.0.outcome().is_some());
        games.extend(last);
        let layout = pick(rng, LAYOUTS);
        let text = write_all(&games, layout);
        if games_in(&text, "-").as_ref() != Some(&games) || reader(&text, "-").kind() != Kind::Games
        {
            return Err(format!("an undamaged text is not read\n{text}"));
        }
        let accident = Accident::any(rng);
        let damaged = accident.happen(&text, rng);
        if !boards_in(&damaged).0.is_empty() {
            return Err(format!("{accident:?}: games are read as a board\n{damaged}"));
        }
        let Some(found) = games_in(&damaged, "-") else { return Ok(()) };
        // Nobody can see an accident that leaves the undamaged text of other games.
        let words =
            |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").replace(", ]", " ]");
        let is_undamaged = words(&write_all(&found, layout)) == words(&damaged);
        let is_right = verdicts(&found) == verdicts(&games)
            || match accident {
                // What is left of the header `{[C5][Ann]` is the point c5 in brackets.
                Accident::Cut => {
                    is_cut_unseen(&games, &found, layout) || damaged.ends_with("{[C5]")
                }
                Accident::LineWrapped | Accident::StrayLine => {
                    is_parted_unseen(&games, &found, &text, &damaged)
                }
                _ => is_undamaged,
            };
        if is_right {
            Ok(())
        } else {
            Err(format!("{accident:?}: {:?}\n{damaged}", verdicts(&found)))
        }
    });
}
