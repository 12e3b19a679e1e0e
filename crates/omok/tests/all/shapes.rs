//! Seeded boards in random shapes read back, and damage to them never gives a wrong or missing board.

use crate::written::{SPELLINGS, Style, pick, random_board, spelled};
use fastrand::Rng;
use omok::{Board, Color, Reader, Spellings};

/// `ROUNDS=1000000` searches for longer.
fn seeds() -> impl Iterator<Item = (u64, Rng)> {
    let rounds = std::env::var("ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    (0..rounds).map(|seed| (seed, Rng::with_seed(seed)))
}

fn read(text: &str, spellings: Spellings) -> Result<Vec<Board>, String> {
    let boards = Reader::new(text.as_bytes()).with_spellings(spellings);
    boards.map(|board| board.map_err(|error| error.to_string())).collect()
}

fn any_style(rng: &mut Rng) -> Style {
    let spellings = pick(rng, SPELLINGS);
    Style::random(rng, spellings)
}

fn any_text(rng: &mut Rng) -> (Board, String) {
    let (board, style) = (random_board(rng), any_style(rng));
    let text = style.write(&spelled(&board, style.spellings));
    (board, text)
}

#[test]
fn boards_in_any_shape_read_back() {
    for (seed, mut rng) in seeds() {
        let (boards, texts): (Vec<_>, Vec<_>) =
            (0..rng.u8(1..=3)).map(|_| any_text(&mut rng)).unzip();
        let text = texts.concat();
        let found = read(&text, Spellings::default());
        assert!(
            found.as_ref() == Ok(&boards),
            "seed {seed}: {:?}\n{}",
            found.map(|it| it.len()),
            text.replace('\r', "\n")
        );
    }
}

fn damage(rng: &mut Rng, cells: &mut Vec<Vec<&str>>) {
    let (row, col) = (rng.usize(..cells.len()), rng.usize(..cells.len()));
    let junk = pick(rng, &["?", "*", "#", "7", "q", "=", "NaN", "/", "가", "(", "]"]);
    match rng.u8(..8) {
        0 | 1 => cells[row][col] = junk,
        2 => drop(cells[row].remove(col)),
        3 => {
            let cell = cells[row][col];
            cells[row].insert(col, cell);
        }
        4 => drop(cells.remove(row)),
        5 => cells.insert(row, cells[row].clone()),
        6 => cells.iter_mut().for_each(|row| _ = row.remove(col)),
        _ => cells.iter_mut().for_each(|row| row.insert(col, row[col])),
    }
}

#[test]
fn a_damaged_board_is_refused_or_read_as_it_was() {
    let mut refused = 0;
    for (seed, mut rng) in seeds() {
        let (board, style) = (random_board(&mut rng), any_style(&mut rng));
        if style.spellings[0].trim().is_empty() && board == Board::new(board.size()).unwrap() {
            // Blank lines of a spreadsheet that are no square are only padding.
            continue;
        }
        let mut cells = spelled(&board, style.spellings);
        damage(&mut rng, &mut cells);
        let (before, after) = (any_text(&mut rng), any_text(&mut rng));
        // With nothing between, a board that lacks a row would take one from the next.
        let text = [before.1, style.write(&cells), after.1].join("Next\n");
        let mut expected = [before.0, board, after.0].into_iter();
        let sound = Reader::new(text.as_bytes()).all(|found| match found {
            Ok(found) => {
                assert!(
                    Some(found) == expected.next(),
                    "seed {seed}: a wrong board\n{}",
                    text.replace('\r', "\n")
                );
                true
            }
            Err(_) => false,
        });
        assert!(
            !sound || expected.next().is_none(),
            "seed {seed}: a missing board\n{}",
            text.replace('\r', "\n")
        );
        refused += usize::from(!sound);
    }
    assert!(refused > 2500, "{refused}");
}

#[test]
fn a_board_in_unknown_spellings_is_refused_until_they_are_given() {
    let unknown = [
        ["*", "X", "O"],
        ["#", "x", "o"],
        ["=", "1", "2"],
        [".", "@", "$"],
        ["e", "P", "Q"],
        ["~", "흑", "백"],
        ["🟫", "🔴", "🔵"],
    ];
    for (seed, mut rng) in seeds() {
        let (board, spellings) = (random_board(&mut rng), pick(&mut rng, &unknown));
        let (before, after) = (any_text(&mut rng), any_text(&mut rng));
        let middle = Style::random(&mut rng, spellings).write(&spelled(&board, spellings));
        let text = format!("{}{middle}{}", before.1, after.1);
        let found = read(&text, Spellings::default());
        let right = Ok(vec![before.0, board.clone(), after.0]);
        assert!(found.is_err() || found == right, "seed {seed}\n{}", text.replace('\r', "\n"));

        let mut given = Spellings::default();
        for (spelling, stone) in
            spellings.into_iter().zip([None, Some(Color::Black), Some(Color::White)])
        {
            given.add(spelling, stone).unwrap();
        }
        // A mark that also starts each line, or each remark, cannot be told from a cell.
        if !middle.contains(" * ") && !middle.contains("# ") {
            let found = read(&middle, given);
            assert!(
                found == Ok(vec![board]),
                "seed {seed}: {:?}\n{}",
                found.err(),
                middle.replace('\r', "\n")
            );
        }
    }
}
