//! One game between two engines.

use omok::{Color, Game, IllegalMove, Opening, OpeningRule, Player, Point, say};

use crate::{
    Played, Start, Times,
    engine::{Engine, Shared, Swap2},
    fault::{Error, Fault, Trouble},
};

/// The process that plays for one engine. It is `None` when a new one must be started.
pub(crate) type Seat<'a> = Option<Engine<'a>>;

/// What went wrong, and with which engine.
type Blamed = (usize, Trouble);

/// Plays one game from a position. An engine that forfeits is stopped.
pub(crate) fn play<'a>(
    shared: &'a Shared<'a>,
    seats: &mut [Seat<'a>; 2],
    (number, game): (u64, Game),
) -> Result<Played, Error> {
    let (black, move_times) =
        (usize::from(number.is_multiple_of(2)), vec![None; game.moves().len()]);
    let mut played =
        Played { number, black, game, move_times, times: Default::default(), forfeit: None };
    let Err((index, mut trouble)) = play_out(shared, seats, &mut played) else { return Ok(played) };
    if let Some(engine) = seats[index].take() {
        trouble = engine.stop_after(trouble);
    }
    match trouble {
        Trouble::Fatal(error) => Err(error),
        Trouble::Lost(fault, what) => {
            let loser = if index == played.black { Color::Black } else { Color::White };
            Ok(Played { forfeit: Some((loser, fault, what)), ..played })
        }
    }
}

fn play_out<'a>(
    shared: &'a Shared<'a>,
    seats: &mut [Seat<'a>; 2],
    played: &mut Played,
) -> Result<(), Blamed> {
    let [one, other] = seats;
    let mut engines = [
        begin(shared, one, 0, played.number).map_err(|trouble| (0, trouble))?,
        begin(shared, other, 1, played.number).map_err(|trouble| (1, trouble))?,
    ];
    if let Start::Swap2 = shared.settings.start {
        swap2(&mut engines, played)?;
    }
    // The protocol has no pass, so a game in which Black could only foul ends there, as a draw.
    while played.game.legal_moves().next().is_some() {
        let index = played.engine(played.game.turn());
        let (point, time) =
            engines[index].next_move(&played.game).map_err(|trouble| (index, trouble))?;
        played.times[index].add(Times::of_move(time));
        make_move(&mut played.game, point).map_err(|trouble| (index, trouble))?;
        played.move_times.push(Some(time));
    }
    Ok(())
}

/// Gets an engine ready for a game. A process that has played before may have ended since, or may
/// not know `RESTART`. That is no fault, and a new one is started.
fn begin<'s, 'a>(
    shared: &'a Shared<'a>,
    seat: &'s mut Seat<'a>,
    index: usize,
    number: u64,
) -> Result<&'s mut Engine<'a>, Trouble> {
    let used = seat.take().and_then(|engine| engine.restart(number));
    let engine = seat.insert(used.map_or_else(|| Engine::start(shared, index, number), Ok)?);
    engine.begin_game();
    Ok(engine)
}

/// The protocol has no word for taking White: an engine says so by making White's next move.
fn swap2(engines: &mut [&mut Engine<'_>; 2], played: &mut Played) -> Result<(), Blamed> {
    let (first, size, rule) = (played.black, played.game.size(), played.game.rule());
    let engine_of = |player| first ^ usize::from(player == Player::Second);
    let mut opening = Opening::new(OpeningRule::Swap2, size, rule).expect("Swap2 suits any board");
    while let Some(player) = opening.player() {
        let index = engine_of(player);
        let (answer, time) =
            engines[index].swap2(opening.game()).map_err(|trouble| (index, trouble))?;
        played.times[index].add(Times::of_move(time));
        let stones = if let Swap2::Stones(stones) = answer { stones } else { Vec::new() };
        // The stones are tried in a game with no opening rule, so that an illegal one gets the
        // usual reason.
        played.game.forget_opening();
        for (count, &point) in (1..).zip(&stones) {
            make_move(&mut played.game, point).map_err(|trouble| (index, trouble))?;
            played.move_times.push((count == stones.len()).then_some(time));
        }
        let followed = match stones[..] {
            [] => opening.choose(Color::Black),
            [_] => opening.choose(Color::White),
            _ => stones.iter().try_for_each(|&point| opening.place(point)),
        };
        followed.expect("an answer of the right form, with legal stones, fits Swap2");
        (played.game, played.black) =
            (opening.game().clone(), engine_of(opening.holder(Color::Black)));
        if let [point] = stones[..] {
            make_move(&mut played.game, point).map_err(|trouble| (index, trouble))?;
        }
    }
    Ok(())
}

/// Plays an engine's move. If it is illegal, the reason names the point in the engine's own `x,y`.
fn make_move(game: &mut Game, point: Point) -> Result<(), Trouble> {
    let Point { row, col } = point;
    let what = match game.play(point) {
        Ok(_) => return Ok(()),
        Err(IllegalMove::Occupied(_)) => say!(
            "answered {col},{row}, which is occupied",
            "이미 돌이 있는 자리로 답했습니다: {col},{row}"
        ),
        Err(_) => say!(
            "answered {col},{row}, which is off the board",
            "판 밖의 자리로 답했습니다: {col},{row}"
        ),
    };
    Err(Trouble::Lost(Fault::IllegalMove, what))
}
