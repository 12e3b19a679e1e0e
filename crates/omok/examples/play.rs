//! Two players at one terminal: `cargo run --example play -- renju`.

use std::{error::Error, io};

use omok::{Diagram, Game, Language, Point, Rule};

const SIZE: u8 = 15;

fn main() -> Result<(), Box<dyn Error>> {
    let rule = std::env::args().nth(1).map_or(Ok(Rule::Standard), |name| name.parse())?;
    let mut game = Game::new(SIZE, rule)?;
    draw(&game);
    for line in io::stdin().lines() {
        match take_turn(&mut game, line?.trim()) {
            Ok(()) => draw(&game),
            Err(why) => println!("{why}"),
        }
        if game.outcome().is_some() {
            break;
        }
    }
    Ok(())
}

fn take_turn(game: &mut Game, typed: &str) -> Result<(), Box<dyn Error>> {
    match typed {
        "pass" => game.pass()?,
        "undo" => drop(game.undo().ok_or("there is no move to undo")?),
        point => drop(game.play(Point::from_notation(point, SIZE)?)?),
    }
    Ok(())
}

fn draw(game: &Game) {
    let board = game.board();
    for row in 0..SIZE {
        let cells = (0..SIZE).map(|col| board.get(Point::new(row, col)));
        let stones = cells.map(|cell| cell.map_or(" .", |color| [" x", " o"][color as usize]));
        println!("{:>2}{}", SIZE - row, stones.collect::<String>());
    }
    println!("   a b c d e f g h i j k l m n o");
    match game.outcome() {
        Some(_) => println!("{}", Diagram::of_game(game).explain(Language::English)[0]),
        None => println!("{} to move: a point such as h8, pass or undo", game.turn()),
    }
}
