//! One point in sentences: what a stone would make there, and so why it wins, is forbidden or is legal.

use super::speaker::Speaker;
use crate::{
    Board, Color, Direction, Line, Point, Rule,
    foul::{Analysis, Made, Obstacle, Ruling},
    say,
    win::Ban,
    words,
};

/// Explains a stone of `color` on `point`: a heading, the ruling, each line, and the rule.
pub(super) fn explain(
    speaker: Speaker,
    board: &Board,
    rule: Rule,
    (color, point): (Color, Point),
) -> Vec<String> {
    let (language, name) = (speaker.language, speaker.point(point));
    let Some(analysis) = board.analyse(rule, color, point) else {
        return vec![match board.get(point).map(|stone| words::color(stone, language)) {
            Some(stone) => say!(
                language,
                "{name} is taken by a {stone} stone, so nothing can be played there",
                "{name} 자리에는 이미 {stone}돌이 있어 둘 수 없습니다"
            ),
            None => say!(language, "{name} is off the board", "{name} 자리는 판 밖입니다"),
        }];
    };
    let stone = words::color(color, language);
    let mut sentences = vec![
        say!(
            language,
            "A {stone} stone on {name}, under the rule {rule}:",
            "{rule} 규칙에서 {name}에 {stone}돌을 둘 때:"
        ),
        ruling(speaker, &analysis),
    ];
    let mut played = board.clone();
    played.put(point, Some(color));
    let lines = Lines { speaker, played, rule, color };
    for (line, made) in &analysis.made {
        sentences.push(format!("  {}", lines.sentence(*line, made)));
        sentences.extend(lines.one_move_on(made).iter().map(|it| format!("    {it}")));
    }
    sentences.push(what_is_forbidden(speaker, rule, &analysis));
    sentences
}

/// The ruling, and all that counts towards it.
fn ruling(speaker: Speaker, analysis: &Analysis) -> String {
    let (language, point) = (speaker.language, speaker.point(analysis.point));
    let mut counted = analysis.made.clone();
    counted.sort_by_key(|(_, made)| (made.is_three(), made.is_four()));
    let lines = counted.chunk_by(|one, next| one.0.direction == next.0.direction);
    let parts = speaker.list(lines.filter_map(|on_one_line| {
        let (line, made) = &on_one_line[0];
        let what = match on_one_line.len() {
            1 => noun(speaker, *line, made)?,
            _ => say!(language, "two fours", "4 두 개"),
        };
        let way = way(speaker, line.direction);
        Some(say!(language, "{what} {way}", "{way}에 {what}"))
    }));
    match analysis.ruling {
        Ruling::Wins => say!(
            language,
            "{point} wins: it makes {parts}",
            "{point}에 두면 이깁니다. 생기는 모양: {parts}"
        ),
        Ruling::Forbidden(foul) => {
            let (article, foul) = speaker.foul(foul);
            say!(
                language,
                "{point} is forbidden, {article} {foul}: it makes {parts}",
                "{point} 자리는 금수({foul})입니다. 생기는 모양: {parts}"
            )
        }
        Ruling::Legal if parts.is_empty() => say!(
            language,
            "{point} is legal: it makes no four and no three",
            "{point}에는 둘 수 있습니다. 4도 3도 생기지 않습니다"
        ),
        Ruling::Legal => say!(
            language,
            "{point} is legal: it makes {parts}",
            "{point}에는 둘 수 있습니다. 생기는 모양: {parts}"
        ),
    }
}

/// What a line counts as. `None` if it counts as nothing.
fn noun(speaker: Speaker, line: Line, made: &Made) -> Option<String> {
    let language = speaker.language;
    Some(match made {
        Made::Win | Made::Miss if line.length > 5 => say!(language, "an overline", "장목"),
        Made::Win => say!(language, "a five", "5목"),
        Made::Miss => say!(language, "a blocked five", "막힌 5목"),
        Made::Four(_) => say!(language, "a four", "4"),
        Made::StraightFour(_) => say!(language, "a straight four", "열린 4"),
        Made::Three(_) => say!(language, "a three", "3"),
        Made::FalseThree(_) | Made::DeadFour | Made::DeadThree(_) | Made::Scattered => return None,
    })
}

fn way(speaker: Speaker, direction: Direction) -> String {
    match direction {
        Direction::Right => say!(speaker.language, "across", "가로"),
        Direction::Down => say!(speaker.language, "down", "세로"),
        Direction::DownRight => {
            say!(speaker.language, "on the falling line", "내려가는 대각선")
        }
        Direction::UpRight => say!(speaker.language, "on the rising line", "올라가는 대각선"),
    }
}

fn what_is_forbidden(speaker: Speaker, rule: Rule, analysis: &Analysis) -> String {
    let (language, color) = (speaker.language, speaker.color(analysis.color));
    match rule.ban(analysis.color) {
        None => say!(
            language,
            "This rule forbids {color} nothing",
            "이 규칙에서 {color}에게는 금수가 없습니다"
        ),
        Some(_) if analysis.ruling == Ruling::Wins => say!(
            language,
            "A five wins whatever else the stone makes",
            "5목이 되면 다른 모양이 함께 생겨도 이깁니다"
        ),
        Some(Ban::Renju) => say!(
            language,
            "Only an overline, two fours or two threes are forbidden to {color}",
            "{color}의 금수는 장목, 4가 둘(4-4), 3이 둘(3-3)인 경우뿐입니다"
        ),
        Some(Ban::Omok) => say!(
            language,
            "Only two threes are forbidden to {color}",
            "{color}의 금수는 3이 둘(3-3)인 경우뿐입니다"
        ),
    }
}

/// Says what each line through the stone is.
struct Lines {
    speaker: Speaker,
    /// The board with the stone on it.
    played: Board,
    rule: Rule,
    color: Color,
}

impl Lines {
    fn sentence(&self, line: Line, made: &Made) -> String {
        let (speaker, language) = (self.speaker, self.speaker.language);
        let name = match line.direction {
            Direction::Right => say!(language, "The row", "가로줄"),
            Direction::Down => say!(language, "The column", "세로줄"),
            Direction::DownRight => say!(language, "The falling line", "내려가는 대각선"),
            Direction::UpRight => say!(language, "The rising line", "올라가는 대각선"),
        };
        let (from, to) = (speaker.point(line.from), speaker.point(line.to()));
        let either = |points: &[Point]| {
            let points: Vec<_> = points.iter().map(|&point| speaker.point(point)).collect();
            points.join(&say!(language, " or ", " 또는 "))
        };
        let what = noun(speaker, line, made).unwrap_or_default();
        let has = say!(
            language,
            "{name} has {what} from {from} to {to}",
            "{name}에 {from}부터 {to}까지 {what} 모양이 생깁니다"
        );
        match made {
            Made::Win => has,
            Made::Miss => say!(language, "{has}, which does not win", "{has}. 승리가 아닙니다"),
            Made::Four(end) => {
                let end = speaker.point(*end);
                say!(language, "{has}: {end} would win", "{has}. {end}에 두면 이깁니다")
            }
            Made::StraightFour(ends) => {
                let ends = either(ends);
                say!(
                    language,
                    "{has}: {ends} would win, and it counts as one four",
                    "{has}. {ends}에 두면 이기며, 4 하나로 셉니다"
                )
            }
            Made::Three(ends) => {
                let ends = either(ends);
                say!(
                    language,
                    "{has}: {ends} would make it a straight four",
                    "{has}. {ends}에 두면 열린 4가 됩니다"
                )
            }
            Made::FalseThree(ends) => {
                let why = self.why_false(ends);
                say!(language, "{name} is no three: {why}", "{name}은 3이 아닙니다. {why}")
            }
            Made::DeadFour => say!(
                language,
                "{name} is no four: the stones from {from} to {to} cannot become exactly five",
                "{name}은 4가 아닙니다. {from}에서 {to}까지의 돌은 정확히 5목이 될 수 없습니다"
            ),
            Made::DeadThree(obstacles) => {
                let causes = speaker.list(obstacles.iter().map(|&it| self.obstacle(it)));
                say!(
                    language,
                    "{name} is no three: the stones from {from} to {to} cannot become a straight four, because of {causes}",
                    "{name}은 3이 아닙니다. {from}에서 {to}까지의 돌은 {causes} 때문에 열린 4가 될 수 없습니다"
                )
            }
            Made::Scattered => say!(
                language,
                "{name} is no three: the stones from {from} to {to} are too far apart to become a straight four",
                "{name}은 3이 아닙니다. {from}에서 {to}까지의 돌은 너무 떨어져 있어 열린 4가 될 수 없습니다"
            ),
        }
    }

    fn why_false(&self, ends: &[Point]) -> String {
        let language = self.speaker.language;
        let points = self.speaker.list(ends.iter().map(|&end| self.speaker.point(end)));
        let makes_five = ends.iter().any(|&end| self.next(end).ruling == Ruling::Wins);
        match (ends.len(), makes_five) {
            (1, false) => say!(
                language,
                "its completing point {points} is forbidden",
                "열린 4를 만드는 {points} 자리가 금수입니다"
            ),
            (_, false) => say!(
                language,
                "its completing points {points} are both forbidden",
                "열린 4를 만드는 {points} 자리가 모두 금수입니다"
            ),
            (_, true) => say!(
                language,
                "only {points} can complete it, and a stone that is forbidden or also makes a five does not count",
                "열린 4를 만드는 자리는 {points}뿐인데, 금수이거나 5목도 함께 만드는 수는 치지 않습니다"
            ),
        }
    }

    fn obstacle(&self, obstacle: Obstacle) -> String {
        let language = self.speaker.language;
        match obstacle {
            Obstacle::Edge => say!(language, "the edge", "판의 끝"),
            Obstacle::Opposing(stone) => {
                let (color, stone) =
                    (words::color(!self.color, language), self.speaker.point(stone));
                say!(language, "the {color} stone on {stone}", "{stone}의 {color}돌")
            }
            Obstacle::Own(stone) => {
                let stone = self.speaker.point(stone);
                say!(language, "the overline that {stone} would join", "{stone}까지 이어지는 장목")
            }
        }
    }

    /// What a three's completing stone makes, where that is not plain to see: why it is not legal, or why
    /// it is legal though it seems not to be. It looks only one move ahead, so as to stay short.
    fn one_move_on(&self, made: &Made) -> Vec<String> {
        let ends = match made {
            Made::FalseThree(ends) => &ends[..],
            Made::Three(ends) => &ends[..1],
            _ => &[],
        };
        let mut sentences = Vec::new();
        for next in ends.iter().map(|&end| self.next(end)) {
            let mut played = self.played.clone();
            played.put(next.point, Some(self.color));
            let lines = Self { played, ..*self };
            let false_threes = next.made.iter().filter(|it| matches!(it.1, Made::FalseThree(_)));
            let reasons: Vec<_> = false_threes.map(|it| lines.sentence(it.0, &it.1)).collect();
            if next.ruling != Ruling::Legal || !reasons.is_empty() {
                let ruling = ruling(self.speaker, &next);
                sentences.push(say!(self.speaker.language, "Next, {ruling}", "그다음 {ruling}"));
                sentences.extend(reasons.iter().map(|reason| format!("  {reason}")));
            }
        }
        sentences
    }

    fn next(&self, end: Point) -> Analysis {
        self.played.analyse(self.rule, self.color, end).expect("a completing point is empty")
    }
}
