use super::{Diagram, Forbidden};
use crate::{Color, Direction, Foul, Language, Line};

impl Diagram {
    /// Says why the position is won or not: the verdict first, then a sentence for each further
    /// five, each run that does not win, and each forbidden point.
    pub fn explain(&self, language: Language) -> Vec<String> {
        let say = Words(language);
        let has_five = |color| self.fives.iter().any(|five| five.color == color);
        let both = has_five(Color::Black) && has_five(Color::White);
        let mut sentences = Vec::new();
        if let Some(foul) = &self.lost_by {
            let (winner, why) = (say.color(!foul.color), say.forbidden(foul));
            sentences.push(
                language.pick(format!("{winner} wins: {why}"), format!("{winner} 승리: {why}")),
            );
        } else if both || self.fives.is_empty() {
            let full = self.board.points().all(|point| self.board.get(point).is_some());
            sentences.push(say.no_winner(both, full).into());
        }
        for &five in &self.fives {
            sentences.push(say.five(five, sentences.is_empty()));
        }
        sentences.extend(self.misses.iter().map(|&miss| say.miss(miss)));
        sentences.extend(self.forbidden.iter().map(|forbidden| say.forbidden(forbidden)));
        sentences
    }
}

#[derive(Clone, Copy)]
struct Words(Language);

impl Words {
    fn color(self, color: Color) -> &'static str {
        self.0.pick(["Black", "White"], ["흑", "백"])[color as usize]
    }

    fn length(self, line: Line) -> String {
        let names = ["five", "six", "seven", "eight", "nine", "ten"];
        match (self.0, names.get(usize::from(line.length) - 5)) {
            (Language::Korean, _) => format!("{}목", line.length),
            (Language::English, Some(&name)) => name.into(),
            (Language::English, None) => format!("run of {}", line.length),
        }
    }

    fn course(self, line: Line) -> String {
        let (from, to) = (line.from, line.to());
        let way = match line.direction {
            Direction::Right => self.0.pick("across", "오른쪽으로"),
            Direction::Down => self.0.pick("down", "아래로"),
            Direction::DownRight => self.0.pick("down to the right", "오른쪽 아래로"),
            Direction::UpRight => self.0.pick("up to the right", "오른쪽 위로"),
        };
        self.0.pick(format!("from {from} {way} to {to}"), format!("{from}에서 {way} {to}까지"))
    }

    fn no_winner(self, both: bool, full: bool) -> &'static str {
        match (both, full) {
            (true, _) => self.0.pick(
                "Both colours have a five: no game leads here",
                "흑과 백 모두 5목입니다. 실제 대국에서는 나올 수 없는 판입니다",
            ),
            (_, true) => {
                self.0.pick("Nobody has won: the board is full", "무승부: 판이 가득 찼습니다")
            }
            _ => self.0.pick(
                "Nobody has won: there is no winning five",
                "승자 없음: 이기는 5목이 없습니다",
            ),
        }
    }

    fn five(self, five: Line, decides: bool) -> String {
        let (color, length, course) =
            (self.color(five.color), self.length(five), self.course(five));
        if decides {
            self.0.pick(
                format!("{color} wins: {length} {course}"),
                format!("{color} 승리: {course} {length}"),
            )
        } else {
            self.0.pick(
                format!("{color} has a {length} {course}"),
                format!("{color}의 {length}: {course}"),
            )
        }
    }

    fn miss(self, miss: Line) -> String {
        let (color, length, from) = (self.color(miss.color), self.length(miss), miss.from);
        let why = match miss.length {
            5 => self.0.pick("blocked at both ends", "양쪽이 막혀"),
            _ => self.0.pick("too long to win", "너무 길어(장목)"),
        };
        self.0.pick(
            format!("{color}'s {length} from {from} is {why}"),
            format!("{from}에서 시작하는 {color}의 {length}은 {why} 승리가 아닙니다"),
        )
    }

    fn forbidden(self, forbidden: &Forbidden) -> String {
        let (color, point) = (self.color(forbidden.color), forbidden.point);
        let (name, part) = match forbidden.foul {
            Foul::Overline => self.0.pick(("an overline", "the run"), ("장목", "장목")),
            Foul::DoubleFour => self.0.pick(("a double-four", "a four"), ("4-4", "4")),
            Foul::DoubleThree => self.0.pick(("a double-three", "a three"), ("3-3", "3")),
        };
        let courses = forbidden.lines.iter().map(|&line| self.course(line));
        let parts: Vec<_> = courses
            .map(|course| self.0.pick(format!("{part} {course}"), format!("{course}의 {part}")))
            .collect();
        self.0.pick(
            format!("{color} may not play {point}, {name}: it makes {}", parts.join(" and ")),
            format!("{point} 자리는 {color}의 금수({name})입니다. {}", parts.join(", ")),
        )
    }
}
