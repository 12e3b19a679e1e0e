//! Describes stones that look like a four or a three, on a line that `shape` has found to be neither.
//! No verdict depends on this.

use crate::{Board, Line, Point};

/// What the stones look like.
#[derive(Clone, Copy)]
pub(super) enum Stones {
    Four,
    Three,
    Scattered,
}

/// What leaves three stones no room to become a straight four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A stone of the other colour.
    Opposing(Point),
    /// The edge of the board.
    Edge,
    /// A stone of the same colour, which would turn the five into an overline.
    Own(Point),
}

/// Each look, with its number of stones and the most points that they may span. The first that fits is
/// taken.
const LOOKS: [(Stones, usize, i8); 3] =
    [(Stones::Four, 4, 5), (Stones::Three, 3, 4), (Stones::Scattered, 3, 5)];

/// The stones that look most like a threat, on the line of `run`. One of them is the stone on `point`,
/// and no opposing stone lies between them.
pub(super) fn find(board: &Board, point: Point, run: Line) -> Option<(Line, Stones)> {
    let at = |steps| run.direction.walk(point, steps);
    let side = |sign: i8| {
        let open = (1..=4).map(move |steps| sign * steps);
        open.take_while(|&steps| !board.has(!run.color, at(steps)))
            .filter(|&steps| board.has(run.color, at(steps)))
    };
    let mut own: Vec<_> = side(-1).chain([0]).chain(side(1)).collect();
    own.sort_unstable();
    LOOKS.into_iter().find_map(|(look, count, most_points)| {
        let span = |stones: &[i8]| stones[count - 1] - stones[0] + 1;
        let stones = own.windows(count).find(|it| it.contains(&0) && span(it) <= most_points)?;
        Some((Line { from: at(stones[0]), length: span(stones) as u8, ..run }, look))
    })
}

/// What hems in a dead three. The side with less room is the cause, or both if they have the same.
pub(super) fn obstacles(board: &Board, three: Line) -> Vec<Obstacle> {
    let sides = [(three.from, -1), (three.to(), 1)].map(|(stone, sign)| {
        let is_empty = |point: Point| point.is_on(board.size) && board.get(point).is_none();
        let beyond = |steps: i8| three.direction.walk(stone, sign * steps);
        let empty = (1..).take_while(|&steps| is_empty(beyond(steps))).count() as i8;
        let next = beyond(empty + 1);
        match board.get(next) {
            None => (empty, Obstacle::Edge),
            // The point next to an own stone can be no end of a five.
            Some(color) if color == three.color => (empty - 1, Obstacle::Own(next)),
            Some(_) => (empty, Obstacle::Opposing(next)),
        }
    });
    let least_room = sides[0].0.min(sides[1].0);
    sides.into_iter().filter(|&(room, _)| room == least_room).map(|(_, it)| it).collect()
}
