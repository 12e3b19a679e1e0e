//! Forbidden points, moves and move lists.

use figrid_board::{
    board::{self as figrid, GameResult, RuleSet},
    renju::is_forbidden,
};
use omok::{Board, Color, Game, Point, Rule};
use omok_records::Reader;

use crate::{games::move_list, judging::to_figrid, naive::Naive, race};

fn played(moves: &[Point]) -> Game {
    let mut game = Game::new(15, Rule::Renju).unwrap();
    for &point in moves {
        game.play(point).unwrap();
    }
    game
}

fn is_over(moves: &[Point]) -> bool {
    played(moves).outcome().is_some()
}

fn is_over_for_figrid(moves: &[Point]) -> bool {
    let mut board = figrid::Board::new();
    board.set_rule_set(RuleSet::Renju);
    moves.iter().map(|point| figrid::to_idx(point.row.into(), point.col.into())).any(|index| {
        board.is_forbidden_for_side_to_move(index) || {
            board.make_move(index);
            board.game_result() != GameResult::Ongoing
        }
    })
}

fn ended_in(list: &str) -> usize {
    let records = Reader::new(list.as_bytes(), "games.txt").unwrap().records();
    let replays = records.map(|record| record.unwrap().replay(Some(Rule::Renju), None).unwrap());
    replays.filter(|replay| replay.winner().is_some()).count()
}

pub fn run(games: &[Vec<Point>]) {
    let position = |(index, moves): (usize, &Vec<Point>)| {
        played(&moves[..(20 + index % 61).min(moves.len() - 1)]).board()
    };
    let boards: Vec<Board> = games[..2000].iter().enumerate().map(position).collect();
    let theirs: Vec<_> = boards.iter().map(to_figrid).collect();
    let naives: Vec<_> = boards.iter().map(Naive::of).collect();
    let forbidden = |[black, white]: &[figrid::BitBoard; 2]| {
        (0..225)
            .filter(|&index| {
                !black.get(index) && !white.get(index) && is_forbidden(black, white, index)
            })
            .count()
    };
    race(
        "All forbidden points of a 15×15 position of 20 to 80 stones",
        boards.len(),
        &[
            ("omok", &|| {
                boards.iter().map(|board| board.fouls(Rule::Renju, Color::Black).len()).sum()
            }),
            ("figrid-board", &|| theirs.iter().map(forbidden).sum()),
            ("naive reference", &|| {
                naives
                    .iter()
                    .map(|naive| naive.clone().fouls(Rule::Renju, Color::Black).len())
                    .sum()
            }),
        ],
    );

    let few = &games[..2000];
    race(
        "A renju move, with foul and win checks",
        few.iter().map(Vec::len).sum(),
        &[
            ("omok", &|| few.iter().filter(|moves| is_over(moves)).count()),
            ("figrid-board", &|| few.iter().filter(|moves| is_over_for_figrid(moves)).count()),
        ],
    );

    let many: Vec<_> = games.iter().cycle().take(100_000).cloned().collect();
    let list = move_list(&many);
    let long_list = list.repeat(10);
    race(
        "A game, of 100,000 renju games, on one thread",
        many.len(),
        &[
            ("played from memory", &|| many.iter().filter(|moves| is_over(moves)).count()),
            ("read from a move list and replayed", &|| ended_in(&list)),
            ("ten times as many, read and replayed", &|| ended_in(&long_list) / 10),
        ],
    );
}
