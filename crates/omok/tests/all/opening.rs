//! Each branch of each opening rule, and the names of renju's openings.

use std::collections::HashSet;

use omok::{
    Board, Color, Game, Language, Move, Opening,
    OpeningError::{self, *},
    OpeningRule::{self, *},
    Player, Point, RenjuOpening, Rule, Symmetry,
};

fn at(name: &str) -> Point {
    Point::from_notation(name, 15).unwrap()
}

/// A point is placed, `+point` offered and `!point` picked. A number is named, and a colour chosen.
fn act(opening: &mut Opening, word: &str) -> Result<(), OpeningError> {
    match (word, word.split_at(1), word.parse()) {
        ("black", ..) => opening.choose(Color::Black),
        ("white", ..) => opening.choose(Color::White),
        (_, ("+", point), _) => opening.offer(at(point)),
        (_, ("!", point), _) => opening.pick(at(point)),
        (.., Ok(number)) => opening.name(number),
        _ => opening.place(at(word)),
    }
}

/// In a script, `A:` and `B:` say that the first or the second player must be the one to act.
fn follow(rule: OpeningRule, script: &str) -> Opening {
    let mut opening = Opening::new(rule, 15, rule.usual_rule()).unwrap();
    let mut player = None;
    for word in script.split_whitespace() {
        match word {
            "A:" => player = Some(Player::First),
            "B:" => player = Some(Player::Second),
            _ => {
                assert!(player.is_none() || opening.player() == player, "{word} in {script}");
                assert_eq!(act(&mut opening, word), Ok(()), "{word} in {script}");
            }
        }
    }
    opening
}

fn assert_whole(rule: OpeningRule, script: &str, black: Player) {
    let opening = follow(rule, script);
    assert_eq!((opening.player(), opening.actions()), (None, vec![]), "{script}");
    assert_eq!(Color::ALL.map(|color| opening.holder(color)), [black, !black], "{script}");
    let stones = script.split(' ').map(|word| word.trim_start_matches('!'));
    let stones = stones.filter_map(|word| Point::from_notation(word, 15).ok().map(Move::Play));
    assert_eq!(opening.game().moves(), stones.collect::<Vec<_>>(), "{script}");
    assert_eq!(rule.first_breach(15, opening.game().moves()), None, "{script}");
    assert_eq!(opening.offers(), []);
}

#[test]
fn every_way_through_the_gomoku_openings() {
    use Player::{First, Second};
    for (rule, script, black) in [
        (Pro, "A: h8 B: a1 A: k8", First),
        (LongPro, "A: h8 B: h9 A: l4", First),
        (Swap, "A: a1 o15 h8 B: black", Second),
        (Swap, "A: a1 o15 h8 B: white", First),
        (Swap2, "A: a1 o15 h8 B: black", Second),
        (Swap2, "A: a1 o15 h8 B: white", First),
        (Swap2, "A: a1 o15 h8 B: b2 c3 A: black", First),
        (Swap2, "A: a1 o15 h8 B: b2 c3 A: white", Second),
    ] {
        assert_whole(rule, script, black);
    }
}

#[test]
fn every_way_through_rif_yamaguchi_and_soosyrv() {
    use Player::{First, Second};
    for (rule, script, black) in [
        (Rif, "A: h8 h9 j10 B: white a1 A: +b2 +c3 B: !c3", First),
        (Rif, "A: h8 i9 f6 B: black A: a2 B: +b2 +c3 A: !b2", Second),
        (Yamaguchi, "A: h8 h9 j10 1 B: white a1 A: +b2 B: !b2", First),
        (Yamaguchi, "A: h8 h9 j10 3 B: black A: a1 B: +b2 +c3 +d4 A: !d4", Second),
        (Soosyrv8, "A: h8 h9 j10 B: white a1 2 A: black +b2 +c3 B: !c3", First),
        (Soosyrv8, "A: h8 h9 j10 B: white a1 1 A: white B: +b2 A: !b2", Second),
        (Soosyrv8, "A: h8 h9 j10 B: black A: a1 1 B: black +b2 A: !b2", Second),
        (
            Soosyrv8,
            "A: h8 h9 j10 B: black A: a1 8 B: white A: +b1 +b2 +b3 +b4 +b5 +b6 +b7 +b8 B: !b8",
            First,
        ),
    ] {
        assert_whole(rule, script, black);
    }
}

#[test]
fn every_way_through_taraguchi() {
    for (swaps, offers_ten) in
        (0..32).map(|swaps| (swaps, false)).chain((0..8).map(|swaps| (swaps, true)))
    {
        let (mut script, mut black) = (String::new(), Player::First);
        let label = |player| if player == Player::First { "A:" } else { "B:" };
        for (number, point) in ["h8", "i9", "j6", "e11", "d4"].into_iter().enumerate() {
            let color = Color::ALL[number % 2];
            let mover = if color == Color::Black { black } else { !black };
            script += &format!("{} {point} {} ", label(mover), label(!mover));
            if offers_ten && number == 3 {
                script.extend((1..=10).map(|row| format!("+a{row} ")));
                script += &format!("{} !a7", label(mover));
                break;
            }
            let is_swap = swaps >> number & 1 == 1;
            script += &format!("{} ", if is_swap { color } else { !color }.name());
            black = if is_swap { !black } else { black };
        }
        assert_whole(Taraguchi10, &script, black);
    }
}

#[test]
fn what_a_rule_does_not_allow_is_refused_and_changes_nothing() {
    let taraguchi = "h8 white h9 black j10 white";
    for (rule, script, word, why) in [
        (Pro, "", "h9", TooFar(1)),
        (Pro, "h8", "h8", Occupied),
        (Pro, "h8 h9", "j10", TooNear(5)),
        (Pro, "h8 h9 k8", "a1", Over),
        (LongPro, "h8 h9", "k11", TooNear(7)),
        (Swap, "a1 a2", "black", NotDue),
        (Swap, "a1 a2 a3", "a4", NotDue),
        (Swap2, "a1 a2 a3 a4", "white", NotDue),
        (Swap2, "a1 a2 a3 a4 a5", "a6", NotDue),
        (Rif, "h8", "h10", TooFar(3)),
        (Rif, "h8 h9", "k8", TooFar(5)),
        (Rif, "h8 h9 j10 white a1", "b2", NotDue),
        (Rif, "h8 h9 j10 white a1", "+a1", Occupied),
        (Rif, "h8 h9 j10 white a1 +b2", "+b2", SameOffer),
        (Rif, "h8 h9 h10 white h7 +g8", "+i8", SameOffer),
        (Rif, "h8 i9 j10 white g7 +h9", "+i8", SameOffer),
        (Rif, "h8 h9 j10 white a1 +b2", "!b2", NotDue),
        (Rif, "h8 h9 j10 white a1 +b2 +c3", "+d4", NotDue),
        (Rif, "h8 h9 j10 white a1 +b2 +c3", "!d4", NotOffered),
        (Yamaguchi, "h8 h9 j10", "white", NotDue),
        (Yamaguchi, "h8 h9 j10", "0", Number(12)),
        (Soosyrv8, "h8 h9 j10", "2", NotDue),
        (Soosyrv8, "h8 h9 j10 white a1", "9", Number(8)),
        (Taraguchi10, "h8", "h9", NotDue),
        (Taraguchi10, taraguchi, "l8", TooFar(7)),
        (Taraguchi10, &format!("{taraguchi} k8 black"), "m8", TooFar(9)),
        (Taraguchi10, &format!("{taraguchi} k8 black"), "+a1", NotDue),
        (Taraguchi10, &format!("{taraguchi} k8 +a1"), "white", NotDue),
    ] {
        let mut opening = follow(rule, script);
        assert_eq!(act(&mut opening, word), Err(why), "{script} {word}");
        assert_eq!(opening, follow(rule, script));
    }
    assert_eq!(follow(Swap, "").place(Point::new(0, 15)), Err(OffBoard));
    // The position is not symmetrical, so the mirrored point is another move.
    assert_eq!(follow(Rif, "h8 h9 j10 white h7 +g8 +i8").offers(), [at("g8"), at("i8")]);
}

#[test]
fn a_rule_that_starts_in_the_centre_needs_one() {
    for &rule in OpeningRule::ALL {
        let why = |size| Opening::new(rule, size, Rule::Standard).err();
        let off_centre = (![Swap, Swap2].contains(&rule)).then_some(NoCentre);
        assert_eq!([4, 7, 9, 20].map(why), [Some(Size), off_centre, None, off_centre]);
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}

#[test]
fn the_prompt_says_who_may_do_what() {
    let prompt = |rule, script| follow(rule, script).prompt(Language::English);
    assert!(prompt(Yamaguchi, "h8 h9 j10 7").ends_with("that Black must offer: 7)"));
    assert_eq!(prompt(Pro, "h8 h9"), "First player: place stone 3 (black) outside the central 5×5");
    assert_eq!(
        prompt(Swap2, "a1 a2 a3"),
        "Second player: choose a colour, or place stone 4 (white) anywhere"
    );
    assert_eq!(
        prompt(Yamaguchi, "h8 h9 j10 4 black a1 +b2"),
        "Second player: offer a fifth move (2 of 4)"
    );
}

#[test]
fn a_finished_game_shows_its_first_breach() {
    for (rule, stones, breach) in [
        (Pro, "h8 h9 j10 a1", Some(2)),
        (Swap2, "a1 a2 a3 a4 a5 a6", None),
        (Soosyrv8, "h7", Some(0)),
        (Yamaguchi, "h8 h10 h9", Some(1)),
        (Rif, "h8 h9 pass", Some(2)),
        (Taraguchi10, "h8 h9 h10 a1", Some(3)),
        // Far out, the fifth move can only be one of ten on offer.
        (Taraguchi10, "h8 h9 h10 h11 a1 a2", None),
    ] {
        let made = |word| if word == "pass" { Move::Pass } else { Move::Play(at(word)) };
        let moves: Vec<_> = stones.split(' ').map(made).collect();
        assert_eq!(rule.first_breach(15, &moves), breach, "{rule} {stones}");
    }
}

fn named(stones: impl IntoIterator<Item = Point>) -> Option<RenjuOpening> {
    let mut game = Game::new(15, Rule::Renju).unwrap();
    stones.into_iter().try_for_each(|point| game.play(point).map(drop)).ok()?;
    RenjuOpening::of(&game)
}

#[test]
fn the_26_openings_are_all_the_placings_up_to_symmetry() {
    let points: Vec<_> = Board::new(15).unwrap().points().collect();
    let (mut codes, mut placings) = (HashSet::new(), 0);
    for stones in
        points.iter().flat_map(|&second| points.iter().map(move |&third| [at("h8"), second, third]))
    {
        let Some(opening) = named(stones) else { continue };
        assert_eq!(Rif.first_breach(15, &stones.map(Move::Play)), None);
        for symmetry in Symmetry::ALL {
            assert_eq!(named(stones.map(|point| symmetry.apply(point, 15))), Some(opening));
        }
        codes.insert(opening.code());
        placings += 1;
    }
    assert_eq!((codes.len(), placings), (26, 8 * 23));

    for (stones, names) in [
        (["h8", "h9", "h10"], ["D1", "Kansei", "한성"]),
        (["h8", "h9", "j6"], ["D13", "Yusei", "유성"]),
        (["h8", "i9", "i7"], ["I7", "Hogetsu", "포월"]),
        (["h8", "i9", "f6"], ["I13", "Suisei", "혜성"]),
    ] {
        let it = named(stones.map(at)).unwrap();
        assert_eq!([it.code(), it.name(Language::English), it.name(Language::Korean)], names);
    }
    assert_eq!(named(["g8", "h9", "h10"].map(at)), None);
    assert_eq!(named(["h8", "h9"].map(at)), None);
}

const SOOSYRV: &str = "h8 h9 j10 black i9 2 white +g8 +g7 !g7";

#[test]
fn undo_takes_an_opening_back_action_by_action_and_a_game_stops_short_of_it() {
    let words: Vec<_> = SOOSYRV.split(' ').collect();
    let mut game = follow(Soosyrv8, SOOSYRV).game().clone();
    game.play(at("a1")).unwrap();
    assert_eq!(
        (game.undo(), game.undo(), game.moves().len()),
        (Some(Move::Play(at("a1"))), None, 5)
    );
    game.resign(Color::White).unwrap();
    let mut opening = Opening::of(game).unwrap();
    for done in (0..=words.len()).rev() {
        assert!(opening.undo());
        assert_eq!(opening, follow(Soosyrv8, &words[..done].join(" ")));
    }
    assert!(!opening.undo());
}

#[test]
fn the_allowed_points_are_those_that_are_not_refused() {
    for (rule, script) in [
        (Soosyrv8, SOOSYRV),
        (LongPro, "h8 a1 a2"),
        (Taraguchi10, "h8 black h9 black h10 white h11 +g8 +g7"),
    ] {
        let words: Vec<_> = script.split(' ').collect();
        for done in 0..=words.len() {
            let opening = follow(rule, &words[..done].join(" "));
            let is_taken = |&point: &Point| {
                [Opening::place, Opening::offer, Opening::pick]
                    .iter()
                    .any(|act| act(&mut opening.clone(), point).is_ok())
            };
            let taken: Vec<_> = opening.game().board().points().filter(is_taken).collect();
            assert_eq!(opening.allowed(), taken, "{done} of {script}");
        }
    }
}

#[test]
fn a_game_takes_no_move_until_its_opening_is_over() {
    let mut game = follow(Swap2, "h8 h9 j10").game().clone();
    let refusal = omok::IllegalMove::Opening(Unfinished);
    assert_eq!((game.play(at("a1")), game.pass()), (Err(refusal), Err(refusal)));
    assert_eq!(game.legal_moves().count(), 0);
}

#[test]
fn the_player_who_is_due_need_not_have_the_colour_that_moves() {
    let mut opening = Opening::new(Swap2, 15, Rule::Standard).unwrap();
    let (black, white) = (Color::Black, Color::White);
    let due = ["h8", "h9", "j10", "a1", "b1", "white"].map(|word| {
        act(&mut opening, word).unwrap();
        opening.game().due()
    });
    assert_eq!(due, [black, black, white, white, black, white]);
}
