//! What a stone makes on one line, by table.
//!
//! Only five points to each side can matter, and nothing past an opposing stone or the edge. So a
//! side has 63 states, and the compiler works out the shape of every pair of them.

/// The five points on one side of a window's centre. `grid.rs` draws a window.
pub(super) const SIDE: u32 = 0b11111;
/// The bit of a window's centre, and of the first point ahead of it.
pub(super) const CENTRE: u32 = 5;
pub(super) const AHEAD: u32 = 6;

/// Six numbers of four bits each. The shapes of a point's four lines are summed by one addition.
///
/// ```text
/// bits  23-20         19-16      15-12   11-8   7-4        3-0
///       forward end   back end   threes  fours  overlines  fives
/// ```
#[derive(Clone, Copy)]
pub(super) struct Shape(u32);

// A count of one in each field.
const FIVE: u32 = 1;
const OVERLINE: u32 = 1 << 4;
const FOUR: u32 = 1 << 8;
const THREE: u32 = 1 << 12;
const BACK_END: u32 = 1 << 16;
const FORWARD_END: u32 = 1 << 20;

// The bits of a field that are set for a count of at least one, and of at least two.
const ANY: u32 = 0b1111;
const SEVERAL: u32 = 0b1110;

impl Shape {
    /// From two windows: the mover's stones, and the points closed by opposing stones or the edge.
    #[inline(always)]
    pub(super) fn of((own, closed): (u32, u32)) -> Self {
        let [back, forward] = both_sides(own, closed);
        // The remainders change nothing, and let the compiler drop its bounds checks.
        Self(SHAPES[usize::from(back) % 64][usize::from(forward) % 64])
    }

    /// The same for a colour that wins with an overline too. Such a colour has no fouls, so this serves
    /// only to explain a move, and needs no table.
    pub(super) fn where_overlines_win((own, closed): (u32, u32)) -> Self {
        let [back, forward] = both_sides(own, closed).map(|side| Side(side.into()));
        Self(shape(back, forward, Goal::FiveOrMore))
    }

    #[inline(always)]
    pub(super) fn sum([a, b, c, d]: [Self; 4]) -> Self {
        Self(a.0 + b.0 + c.0 + d.0)
    }

    #[inline(always)]
    const fn field(self, one: u32) -> u32 {
        (self.0 / one) & ANY
    }

    pub(super) const fn fives(self) -> u32 {
        self.field(FIVE)
    }

    pub(super) const fn overlines(self) -> u32 {
        self.field(OVERLINE)
    }

    pub(super) const fn fours(self) -> u32 {
        self.field(FOUR)
    }

    /// Lines that one more stone makes a straight four, if that stone may be played.
    pub(super) const fn threes(self) -> u32 {
        self.field(THREE)
    }

    /// Whether there is no run of five, and too little for any foul.
    #[inline(always)]
    pub(super) const fn is_quiet(self) -> bool {
        self.0 & (ANY * FIVE + ANY * OVERLINE + SEVERAL * FOUR + SEVERAL * THREE) == 0
    }

    /// Steps from the stone to the points that complete this one line's four or three.
    pub(super) fn ends(self) -> impl Iterator<Item = i8> {
        let ends = [-(self.field(BACK_END) as i8), self.field(FORWARD_END) as i8];
        ends.into_iter().filter(|&steps| steps != 0)
    }
}

/// The [`Side`] behind a window's centre, and the one ahead of it.
#[inline(always)]
fn both_sides(own: u32, closed: u32) -> [u8; 2] {
    let index = |own: u32, closed: u32| (own & SIDE | (closed & SIDE) << 5) as usize;
    [BACK[index(own, closed)], FORWARD[index(own >> AHEAD, closed >> AHEAD)]]
}

static BACK: [u8; 1024] = sides(true);
static FORWARD: [u8; 1024] = sides(false);
static SHAPES: [[u32; 64]; 64] = shapes();

/// A [`Side`] for each index of five bits of own stones and, above them, five of closed points.
const fn sides(nearest_is_highest: bool) -> [u8; 1024] {
    let mut table = [0; 1024];
    let mut index = 0;
    while index < 1024 {
        let (mut own, mut closed) = ((index as u32 & SIDE) as u8, (index >> 5) as u8);
        if nearest_is_highest {
            (own, closed) = (own.reverse_bits() >> 3, closed.reverse_bits() >> 3);
        }
        let end = 1 << (closed | 1 << 5).trailing_zeros();
        table[index] = end | own & (end - 1);
        index += 1;
    }
    table
}

const fn shapes() -> [[u32; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut index = 0;
    while index < 63 * 63 {
        let (back, forward) = (index / 63 + 1, index % 63 + 1);
        table[back as usize][forward as usize] = shape(Side(back), Side(forward), Goal::Five);
        index += 1;
    }
    table
}

/// The points on one side of a stone, from the nearest, up to the first that is closed. Each is a
/// bit, set for an own stone, and one more set bit marks their end:
///
/// ```text
/// stone │ x . x o x     is  0b1_101: three open points, the first and the third own stones
/// ```
#[derive(Clone, Copy)]
struct Side(u32);

impl Side {
    /// Own stones in an unbroken run from the middle.
    const fn run(self) -> u32 {
        (self.0 ^ 1 << self.0.ilog2()).trailing_ones()
    }

    /// This side with a stone on the end of the run, if that point is empty.
    const fn extended(self) -> Option<Self> {
        if self.run() < self.0.ilog2() { Some(Self(self.0 | 1 << self.run())) } else { None }
    }
}

const fn length(near: Side, far: Side) -> u32 {
    near.run() + 1 + far.run()
}

/// The length that a four is one stone short of.
#[derive(Clone, Copy)]
enum Goal {
    Five,
    FiveOrMore,
}

/// Whether a stone on the `near` end reaches the goal.
const fn makes_five(near: Side, far: Side, goal: Goal) -> bool {
    let Some(near) = near.extended() else { return false };
    match goal {
        Goal::Five => length(near, far) == 5,
        Goal::FiveOrMore => length(near, far) >= 5,
    }
}

const fn is_straight_four(a: Side, b: Side, goal: Goal) -> bool {
    length(a, b) == 4 && makes_five(a, b, goal) && makes_five(b, a, goal)
}

const fn makes_straight_four(near: Side, far: Side, goal: Goal) -> bool {
    matches!(near.extended(), Some(near) if is_straight_four(near, far, goal))
}

const fn shape(back: Side, forward: Side, goal: Goal) -> u32 {
    match length(back, forward) {
        5 => return FIVE,
        6.. => return OVERLINE,
        _ => {}
    }
    let mut ends = (makes_five(back, forward, goal), makes_five(forward, back, goal));
    let count = match ends {
        (true, true) if !is_straight_four(back, forward, goal) => 2 * FOUR,
        (true, _) | (_, true) => FOUR,
        // An end that makes five leaves no end that makes a straight four.
        (false, false) => {
            ends = (
                makes_straight_four(back, forward, goal),
                makes_straight_four(forward, back, goal),
            );
            (ends.0 || ends.1) as u32 * THREE
        }
    };
    count
        + ends.0 as u32 * (back.run() + 1) * BACK_END
        + ends.1 as u32 * (forward.run() + 1) * FORWARD_END
}
