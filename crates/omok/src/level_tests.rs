//! Every vector routine, at each level that this machine has, against the naive reference.

#[path = "../tests/all/naive.rs"]
pub(crate) mod naive;

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::{
    Board, BoardError, Color, Game, Move, Point, Rule,
    batch::{self, Table},
    board::cells,
    foul::{Grid, sieve},
    win::runs,
};
use naive::{Naive, STEPS};

pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has levels between")]
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

fn assert_runs_agree(naive: &Naive) {
    let expected = naive.long_runs(Rule::Freestyle, true);
    for level in levels() {
        let board = cells::from_cells(level, &naive.cells).unwrap();
        assert_eq!(board.to_cells(), naive.cells, "{level:?}");
        let mut found = Vec::new();
        runs::for_each(level, &board, |run| found.push(run));
        found.sort();
        assert_eq!(naive::runs(&found), expected, "{level:?} {board:?}");
    }
}

#[test]
fn every_run_of_every_length_direction_place_and_colour() {
    let mut fives = 0;
    for (size, lengths) in [(19, 1..=19), (32, 4..=6), (5, 4..=5)] {
        for (length, step) in lengths.flat_map(|length| STEPS.map(|step| (length, step))) {
            for (from, color) in Naive::new(size).points().flat_map(|from| [(from, 1), (from, 2)]) {
                let mut naive = Naive::new(size);
                if naive.lay(color, from, step, length) {
                    assert_runs_agree(&naive);
                    let five = naive.board().judge(Rule::Standard).five();
                    let winner = five.map(|five| (five.color().number(), naive::at(five.from())));
                    assert_eq!(winner, (length == 5).then_some((color, from)));
                    fives += usize::from(size == 19 && length == 5);
                }
            }
        }
    }
    assert_eq!(fives, 2040);
}

#[test]
fn random_boards_of_every_size() {
    let mut rng = Rng::with_seed(1);
    for size in 5..=32 {
        for round in 0..200 {
            let black = round as f32 / 200.0;
            let white = (1.0 - black) * rng.f32();
            assert_runs_agree(&Naive::random(&mut rng, size, black, white));
        }
    }
}

#[test]
fn a_bad_cell_is_found_wherever_it_is() {
    for (level, size) in
        levels().into_iter().flat_map(|level| [5, 6, 19, 32].map(|size| (level, size)))
    {
        for (index, point) in Board::new(size).unwrap().points().enumerate() {
            let mut cells = Naive::new(size).cells;
            cells[index] = [3, 128, 255][index % 3];
            assert_eq!(cells::from_cells(level, &cells), Err(BoardError::Cell(point)));
        }
    }
}

#[test]
fn a_grid_is_the_same_whether_made_at_once_or_stone_by_stone() {
    let mut rng = Rng::with_seed(3);
    for size in (5..=32).flat_map(|size| [size; 10]) {
        let (board, mut grid) =
            (Naive::random(&mut rng, size, 0.4, 0.4).board(), Grid::empty(size));
        for color in Color::ALL {
            board.stones(color).for_each(|point| grid.flip(color, point));
        }
        assert!(levels().into_iter().all(|level| Grid::new(level, &board) == grid), "{board:?}");
    }
}

#[test]
fn the_sieve_keeps_every_foul() {
    let (mut rng, mut fouls) = (Rng::with_seed(2), 0);
    for size in (5..=32).flat_map(|size| [size; 20]) {
        let mut naive = Naive::random(&mut rng, size, 0.3, 0.05);
        let expected =
            [Rule::Renju, Rule::Omok].map(|rule| naive.fouls(rule, Color::Black)).concat();
        for level in levels() {
            let suspects = sieve::suspects(level, &naive.board(), Color::Black);
            for &(Point { row, col }, _) in &expected {
                assert!(suspects[usize::from(row)] >> col & 1 == 1, "{level:?} {row},{col}");
                fouls += 1;
            }
        }
    }
    assert!(fouls > 10_000);
}

#[test]
fn the_sieve_rules_out_most_points_of_a_game_like_board() {
    let board = Naive::random(&mut Rng::with_seed(4), 15, 0.12, 0.12).board();
    let suspects = sieve::suspects(Level::new(), &board, Color::Black);
    assert!(suspects.iter().map(|row| row.count_ones()).sum::<u32>() < 8);
}

#[test]
fn the_sieve_of_a_batch_keeps_every_five_and_little_else() {
    use batch::sieve::{BLOCK, Sieve};
    let (mut rng, mut kept_in_vain) = (Rng::with_seed(5), 0);
    for (size, step) in
        [8, 9, 15, 19, 32].into_iter().flat_map(|size| STEPS.map(|step| (size, step)))
    {
        for from in Naive::new(size).points() {
            let mut boards = [(); BLOCK].map(|()| Naive::random(&mut rng, size, 0.05, 0.05));
            let index = rng.usize(..BLOCK);
            if !boards[index].lay(rng.u8(1..=2), from, step, 5) {
                continue;
            }
            let cells = boards.map(|board| board.cells).concat();
            for level in levels() {
                let mut sieve = Sieve::EMPTY;
                let kept = dispatch!(level, simd => sieve.worth_a_look(simd, &cells, size));
                assert!(kept >> index & 1 == 1, "{level:?} {size} {from:?} {step:?}");
                kept_in_vain += kept.count_ones() - 1;
            }
        }
    }
    assert!(kept_in_vain < 2000, "{kept_in_vain}");
}

/// A game's planes and mask, worked out point by point.
fn shown(game: &Game) -> (Vec<u8>, Vec<u8>) {
    let (board, turn, legal) = (game.board(), game.turn(), Vec::from_iter(game.legal_moves()));
    let planes: [&dyn Fn(Point) -> bool; 4] = [
        &|point| board.get(point) == Some(turn),
        &|point| board.get(point) == Some(!turn),
        &|point| game.moves().last() == Some(&Move::Play(point)),
        &|_| turn == Color::Black,
    ];
    let mask = board.points().map(|point| legal.contains(&point)).chain([legal.is_empty()]);
    let planes = planes.into_iter().flat_map(|is_set| board.points().map(is_set));
    (planes.map(u8::from).collect(), mask.map(u8::from).collect())
}

#[test]
fn tables_show_what_their_games_do() {
    const TABLES: usize = 19;
    let (mut rng, mut ended) = (Rng::with_seed(6), 0);
    for (size, &rule) in [5, 9, 15, 32].into_iter().zip(Rule::ALL) {
        let (start, area) = (Game::new(size, rule).unwrap(), usize::from(size).pow(2));
        let mut games = vec![start.clone(); TABLES];
        let mut tables = vec![Table::new(start.clone()).unwrap(); TABLES];
        let (mut planes, mut masks) = (vec![9; TABLES * 4 * area], vec![9; TABLES * (area + 1)]);
        for level in levels().into_iter().cycle().take(150) {
            let (mut moves, mut ends) = (Vec::new(), Vec::new());
            for (index, game) in games.iter_mut().enumerate() {
                let point = rng.choice(Vec::from_iter(game.legal_moves()));
                moves.push(point.map_or(Move::Pass, Move::Play));
                match point {
                    Some(point) => ends.extend(game.play(point).unwrap().map(|end| (index, end))),
                    None => game.pass().unwrap(),
                }
                if game.outcome().is_some() {
                    (*game, ended) = (start.clone(), ended + 1);
                }
            }
            let found = batch::self_play::step_with(
                level,
                &mut tables,
                Some(&moves),
                &mut planes,
                &mut masks,
            );
            let found: Vec<_> =
                found.iter().map(|(at, game)| (*at, game.outcome().unwrap())).collect();
            assert_eq!(found, ends, "{level:?}");
            let expected: (Vec<_>, Vec<_>) = games.iter().map(shown).unzip();
            assert!((&planes, &masks) == (&expected.0.concat(), &expected.1.concat()), "{level:?}");
        }
    }
    assert!(ended > 100);
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[test]
fn vectors_are_used_where_every_processor_has_them() {
    assert!(!Level::new().is_fallback());
}
