//! A position with its marks, as text, as a picture and in sentences.

mod explain;
mod point;
mod speaker;
mod svg;
mod text;

use crate::{Board, Color, Foul, Game, Line, NotationError, Outcome, Point, Rule, notation};

/// A position with what a referee would point at: fives, runs that do not win, forbidden points.
///
/// `Display` draws it as text, which reads back as the same board unless it is
/// [numbered](Self::numbered). `(X)` and `(O)` are the stones of a five, `~x~` and `~o~` those of
/// a run that does not win, and `(!)` is a forbidden point.
///
/// ```
/// use omok::{Board, Diagram, Language, Rule};
///
/// let board: Board = "
///     x o o o o .
///     . x . . . .
///     . . x . . .
///     . . . x . .
///     . . . . x .
///     . . . . . .
/// ".parse()?;
/// let diagram = Diagram::new(&board, Rule::Standard);
/// assert_eq!(diagram.to_string(), "    1  2  3  4  5  6
///  1 (X) o  o  o  o  .
///  2  . (X) .  .  .  .
///  3  .  . (X) .  .  .
///  4  .  .  . (X) .  .
///  5  .  .  .  . (X) .
///  6  .  .  .  .  .  .
/// ");
/// assert_eq!(
///     diagram.explain(Language::English),
///     ["Black wins: five from 1,1 down to the right to 5,5"],
/// );
/// # Ok::<(), omok::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    board: Board,
    rule: Rule,
    fives: Vec<Line>,
    misses: Vec<Line>,
    forbidden: Vec<Forbidden>,
    /// The foul that lost the game.
    lost_by: Option<Forbidden>,
    /// How the game ended, if the stones do not show it.
    ended_by: Option<Outcome>,
    /// The moves that `explain_point` tells of. All are on one point.
    asked: Vec<(Color, Point)>,
    numbers: Vec<(Point, usize)>,
    lettered: bool,
}

/// What a [`Diagram`] points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A stone of a winning run.
    Five,
    /// The stone that lost the game by a foul.
    LosingFoul,
    /// A stone of a run of five or more that does not win.
    Miss,
    /// An empty point that is forbidden.
    Forbidden,
    /// The point that the diagram is [at](Diagram::at).
    Asked,
}

#[derive(Clone, Debug)]
struct Forbidden {
    color: Color,
    point: Point,
    foul: Foul,
    lines: Vec<Line>,
}

impl Forbidden {
    fn new(board: &Board, rule: Rule, color: Color, (point, foul): (Point, Foul)) -> Self {
        let lines = board.analyse(rule, color, point).map(|analysis| analysis.foul_lines());
        Self { color, point, foul, lines: lines.unwrap_or_default() }
    }
}

impl Diagram {
    /// A board under `rule`, with the forbidden points of both colours.
    pub fn new(board: &Board, rule: Rule) -> Self {
        Self::forbidding(board.clone(), rule, &Color::ALL)
    }

    /// A board under `rule`, with its runs of five or more and no forbidden point.
    pub fn of_runs(board: &Board, rule: Rule) -> Self {
        Self::forbidding(board.clone(), rule, &[])
    }

    /// A game as it stands, with the forbidden points of the side to move or the foul that
    /// ended it.
    pub fn of_game(game: &Game) -> Self {
        let ended_by = game.outcome().filter(|outcome| !outcome.is_on_the_board());
        let to_move = (game.outcome() == ended_by).then_some(game.turn());
        let mut diagram = Self::forbidding(game.board(), game.rule(), to_move.as_slice());
        if let Some(Outcome::Foul(point, foul)) = game.outcome() {
            let mut before = game.board();
            before.put(point, None);
            diagram.lost_by =
                Some(Forbidden::new(&before, game.rule(), !game.turn(), (point, foul)));
        }
        Self { ended_by, ..diagram }
    }

    /// Turns to one point. [`explain_point`](Self::explain_point) then tells of a stone of each of the
    /// `colors` there. No other point is marked as forbidden. If this one is not, it is drawn as `(.)`.
    ///
    /// ```
    /// use omok::{Board, Color, Diagram, Language, Point, Rule};
    ///
    /// let board: Board = "
    ///     . . . o . . .
    ///     . . . x . . .
    ///     . . . x . . .
    ///     . . . x . . .
    ///     . x x . . . .
    ///     . . . . . . .
    ///     . . . . . . .
    /// ".parse()?;
    /// let diagram = Diagram::new(&board, Rule::Renju).at(Point::new(4, 3), &[Color::Black]);
    /// assert_eq!(
    ///     diagram.explain_point(Language::English).unwrap()[1],
    ///     "5,4 is legal: it makes a four down and a three across",
    /// );
    /// # Ok::<(), omok::ReadError>(())
    /// ```
    #[must_use]
    pub fn at(mut self, point: Point, colors: &[Color]) -> Self {
        let (board, rule) = (&self.board, self.rule);
        let forbidden = |&color: &Color| {
            Some(Forbidden::new(board, rule, color, (point, board.foul(rule, color, point)?)))
        };
        self.forbidden = colors.iter().filter_map(forbidden).collect();
        self.asked = colors.iter().map(|&color| (color, point)).collect();
        self
    }

    /// Writes move numbers on the stones at these points. Of two for one point, the later holds.
    #[must_use]
    pub fn numbered(mut self, numbers: impl IntoIterator<Item = (Point, usize)>) -> Self {
        self.numbers = numbers.into_iter().collect();
        self
    }

    /// Labels the board, and names points in sentences, as players do: `a1` is the bottom left.
    ///
    /// # Errors
    /// If the board has more columns than there are letters.
    pub fn lettered(self) -> Result<Self, NotationError> {
        Point::from_notation("a1", self.board.size).map(|_| Self { lettered: true, ..self })
    }

    /// The marks on a point. Where there are several, the text drawing shows the first.
    pub fn marks(&self, point: Point) -> impl Iterator<Item = Mark> + use<> {
        let within = |lines: &[Line]| lines.iter().any(|line| line.points().any(|at| at == point));
        let marks = [
            (Mark::Five, within(&self.fives)),
            (Mark::LosingFoul, self.lost_by.iter().any(|foul| foul.point == point)),
            (Mark::Miss, within(&self.misses)),
            (Mark::Forbidden, self.forbidden.iter().any(|foul| foul.point == point)),
            (Mark::Asked, self.asked.iter().any(|&(_, asked)| asked == point)),
        ];
        marks.into_iter().filter_map(|(mark, applies)| applies.then_some(mark))
    }

    fn forbidding(board: Board, rule: Rule, colors: &[Color]) -> Self {
        let mut forbidden = Vec::new();
        for &color in colors {
            let fouls = board.fouls(rule, color).into_iter();
            forbidden.extend(fouls.map(|foul| Forbidden::new(&board, rule, color, foul)));
        }
        let (fives, misses) = (board.fives(rule), board.misses(rule));
        Self {
            board,
            rule,
            fives,
            misses,
            forbidden,
            lost_by: None,
            ended_by: None,
            asked: Vec::new(),
            numbers: Vec::new(),
            lettered: false,
        }
    }

    fn row_label(&self, row: u8) -> u8 {
        if self.lettered { notation::number(row, self.board.size) } else { row + 1 }
    }

    fn column_label(&self, col: u8) -> String {
        if self.lettered { char::from(notation::letter(col)).into() } else { (col + 1).to_string() }
    }

    fn number(&self, point: Point) -> Option<usize> {
        self.numbers.iter().rev().find(|(at, _)| *at == point).map(|&(_, number)| number)
    }
}
