//! What a stone would make on a point: the analysis against the verdicts, and its sentences.

use fastrand::Rng;
use omok::{Board, Color, Diagram, Foul, Language, Line, Made, Point, Rule, Ruling};

use crate::naive::Naive;

fn with(board: &Board, color: Color, point: Point) -> Board {
    let mut played = board.clone();
    played.set(point, Some(color)).unwrap();
    played
}

fn has(line: Line, point: Point) -> bool {
    line.points().any(|it| it == point)
}

#[test]
fn the_lines_of_every_point_bear_out_its_ruling() {
    let mut rng = Rng::with_seed(36);
    for (&rule, color) in Rule::ALL.iter().flat_map(|rule| Color::ALL.map(|color| (rule, color))) {
        let (black, white) = if color == Color::Black { (0.35, 0.1) } else { (0.1, 0.35) };
        for board in (0..40).map(|_| Naive::random(&mut rng, 11, black, white).board()) {
            let fouls = Naive::of(&board).fouls(rule, color);
            for point in board.points().filter(|&point| board.get(point).is_none()) {
                let foul = fouls.iter().find(|it| it.0 == point).map(|it| it.1);
                assert_borne_out(&board, rule, color, point, foul);
            }
        }
    }
}

fn assert_borne_out(board: &Board, rule: Rule, color: Color, point: Point, foul: Option<Foul>) {
    let (analysis, played) =
        (board.analyse(rule, color, point).unwrap(), with(board, color, point));
    let context = format!("{rule} {analysis:?} {board:?}");
    let wins = played.fives(rule).into_iter().any(|five| has(five, point));
    let plain = if wins { Ruling::Wins } else { Ruling::Legal };
    assert_eq!(analysis.ruling, foul.map_or(plain, Ruling::Forbidden), "{context}");

    let count = |is_it: fn(&Made) -> bool| analysis.made.iter().filter(|it| is_it(&it.1)).count();
    let is_banned = rule == Rule::Omok || rule == Rule::Renju && color == Color::Black;
    let is_renju_foul = count(|made| *made == Made::Miss) > 0 || count(Made::is_four) > 1;
    let adds_up = count(Made::is_three) > 1 || rule == Rule::Renju && is_renju_foul;
    assert_eq!(foul.is_some(), is_banned && !wins && adds_up, "{context}");

    // The fours' points are just those that win together with the stone, on a line that is not yet long.
    let is_long = |five: Line| {
        let long = analysis.made.iter().filter(|it| matches!(it.1, Made::Win | Made::Miss));
        long.map(|it| it.0.direction()).any(|direction| direction == five.direction())
    };
    let wins_next = |&next: &Point| {
        let (rows, cols) = (next.row.abs_diff(point.row), next.col.abs_diff(point.col));
        (rows == cols || rows * cols == 0) && played.get(next).is_none() && {
            let fives = with(&played, color, next).fives(rule);
            fives.into_iter().any(|five| has(five, point) && has(five, next) && !is_long(five))
        }
    };
    let mut ends = Vec::new();
    for (line, made) in &analysis.made {
        assert!(has(*line, point), "{context}");
        match made {
            Made::Four(end) => ends.push(*end),
            Made::StraightFour(both) => ends.extend(both),
            Made::Three(completions) | Made::FalseThree(completions) => {
                for &next in completions {
                    let next = played.analyse(rule, color, next).unwrap();
                    let on_line = next.made.iter().find(|it| it.0.direction() == line.direction());
                    assert!(matches!(on_line, Some((_, Made::StraightFour(_)))), "{context}");
                    assert!(
                        !is_banned || made.is_three() == (next.ruling == Ruling::Legal),
                        "{context}"
                    );
                }
            }
            _ => {}
        }
    }
    ends.sort();
    assert_eq!(ends, board.points().filter(wins_next).collect::<Vec<_>>(), "{context}");
}

/// The sentences for h8 under the heading, with black and white stones on these points.
fn explained(rule: Rule, color: Color, black: &str, white: &str) -> Vec<String> {
    let mut board = Board::new(15).unwrap();
    for (stone, names) in Color::ALL.into_iter().zip([black, white]) {
        for name in names.split_whitespace() {
            board.set(Point::from_notation(name, 15).unwrap(), Some(stone)).unwrap();
        }
    }
    let diagram = Diagram::new(&board, rule).lettered().unwrap().at(Point::new(7, 7), &[color]);
    assert_eq!(diagram.to_string().parse::<Board>().unwrap(), board);
    let [english, korean] =
        [Language::English, Language::Korean].map(|it| diagram.explain_point(it).unwrap());
    assert_eq!(english.len(), korean.len());
    english.iter().map(|it| it.trim().to_owned()).collect()
}

#[test]
fn each_kind_of_line_is_put_into_words() {
    for (black, white, sentence) in [
        ("", "", "h8 is legal: it makes no four and no three"),
        ("f8 g8 h9 h10 h11", "h12", "h8 is legal: it makes a four down and a three across"),
        (
            "f8 g8 h9 h10",
            "",
            "h8 is forbidden, a double-three: it makes a three across and a three down",
        ),
        ("e8 g8 i8 k8", "", "h8 is forbidden, a double-four: it makes two fours across"),
        ("d8 e8 f8 g8 i8", "", "h8 is forbidden, an overline: it makes an overline across"),
        ("d8 e8 f8 g8 h9 h10 g9 f10", "", "A five wins whatever else the stone makes"),
        (
            "e8 f8 g8",
            "",
            "The row has a straight four from e8 to h8: d8 or i8 would win, and it counts as one four",
        ),
        (
            "f8 g8",
            "e8",
            "The row is no three: the stones from f8 to h8 cannot become a straight four, because of the white stone on e8",
        ),
        (
            "f8 g8 k8",
            "d8",
            "The row is no three: the stones from f8 to h8 cannot become a straight four, because of the white stone on d8 and the overline that k8 would join",
        ),
        (
            "f8 j8",
            "",
            "The row is no three: the stones from f8 to j8 are too far apart to become a straight four",
        ),
        (
            "e8 f8 g8",
            "d8 i8",
            "The row is no four: the stones from e8 to h8 cannot become exactly five",
        ),
        (
            "g9 f10 e12 e13 e14 j7 k7 l7",
            "",
            "The falling line is no three: its completing points e11 and i7 are both forbidden",
        ),
        (
            "e8 g8 f9 f10 f11",
            "",
            "Next, f8 is forbidden, a double-four: it makes a straight four across and a straight four down",
        ),
        (
            "e8 g8 f9 f10 f11 f12",
            "",
            "The row is no three: only f8 can complete it, and a stone that is forbidden or also makes a five does not count",
        ),
        ("h8", "", "h8 is taken by a black stone, so nothing can be played there"),
        ("", "a1 a2 a3 a4 a5", "The game is over. What follows would hold if it went on"),
    ] {
        let sentences = explained(Rule::Renju, Color::Black, black, white);
        assert!(sentences.iter().any(|it| it == sentence), "{sentence}\n{sentences:#?}");
    }
}

#[test]
fn a_point_is_explained_under_the_rule_and_for_the_colour() {
    for (rule, color, black, white, ruling) in [
        (Rule::Renju, Color::White, "", "d8 e8 f8 g8 i8", "h8 wins: it makes an overline across"),
        (Rule::Renju, Color::White, "", "f8 g8 j8 k8", "h8 is legal: it makes a four across"),
        (
            Rule::Standard,
            Color::White,
            "",
            "f8 g8 j8 k8",
            "h8 is legal: it makes no four and no three",
        ),
        (Rule::Omok, Color::Black, "e8 g8 i8 k8", "", "h8 is legal: it makes two fours across"),
        (
            Rule::Caro,
            Color::Black,
            "d8 e8 f8 g8",
            "c8 i8",
            "h8 is legal: it makes a blocked five across",
        ),
        (
            Rule::Caro,
            Color::Black,
            "e8 f8 g8",
            "d8 j8",
            "h8 is legal: it makes no four and no three",
        ),
    ] {
        assert_eq!(explained(rule, color, black, white)[1], ruling);
    }
}
