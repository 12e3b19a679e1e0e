//! A diagram in sentences.

use super::{Diagram, Forbidden, point, speaker::Speaker};
use crate::{Color, Foul, Language, Line, Outcome, say};

impl Diagram {
    /// Says why the position is won or not: the verdict first, then a sentence for each further
    /// five, each run that does not win, and each forbidden point.
    pub fn explain(&self, language: Language) -> Vec<String> {
        let speaker = self.speaker(language);
        let has_five = |color| self.fives.iter().any(|five| five.color == color);
        let both = has_five(Color::Black) && has_five(Color::White);
        let mut sentences = Vec::new();
        if let Some(foul) = &self.lost_by {
            let (winner, why) = (speaker.color(!foul.color), speaker.forbidden(foul));
            sentences.push(say!(language, "{winner} wins: {why}", "{winner} 승리: {why}"));
        } else if let Some(outcome) = self.ended_by {
            sentences.push(speaker.end(outcome));
        } else if both || self.fives.is_empty() {
            let full = self.board.points().all(|point| self.board.get(point).is_some());
            sentences.push(speaker.no_winner(both, full));
        }
        for &five in &self.fives {
            sentences.push(speaker.five(five, sentences.is_empty()));
        }
        sentences.extend(self.misses.iter().map(|&miss| speaker.miss(miss)));
        sentences.extend(self.forbidden.iter().map(|forbidden| speaker.forbidden(forbidden)));
        sentences
    }

    /// Says what a stone would make on the point that the diagram is [at](Self::at), line by line, and
    /// so why it wins, is forbidden or is legal. `None` if the diagram is at no point.
    pub fn explain_point(&self, language: Language) -> Option<Vec<String>> {
        let (&(_, point), mut sentences) = (self.asked.first()?, Vec::new());
        let is_over = !self.fives.is_empty() || self.lost_by.is_some() || self.ended_by.is_some();
        if is_over && self.board.get(point).is_none() {
            sentences.push(self.explain(language).swap_remove(0));
            sentences.push(say!(
                language,
                "The game is over. What follows would hold if it went on",
                "대국은 이미 끝났습니다. 아래는 계속 둔다고 할 때의 설명입니다"
            ));
        }
        let answer = |&it| point::explain(self.speaker(language), &self.board, self.rule, it);
        let mut answers: Vec<_> = self.asked.iter().map(answer).collect();
        // A point that is taken gets the same answer for both colours.
        answers.dedup();
        Some([sentences, answers.concat()].concat())
    }

    fn speaker(&self, language: Language) -> Speaker {
        Speaker { language, lettered: self.lettered.then_some(self.board.size) }
    }
}

impl Speaker {
    /// The sentence for an end that is not on the board, such as a resignation.
    fn end(self, outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            return say!(self.language, "A draw by agreement", "합의에 따른 무승부");
        };
        let (winner, loser) = (self.color(winner), self.color(!winner));
        match outcome {
            Outcome::Resignation(_) => say!(
                self.language,
                "{winner} wins: {loser} resigned",
                "{winner} 승리: {loser} 기권"
            ),
            Outcome::Time(_) => say!(
                self.language,
                "{winner} wins: {loser} ran out of time",
                "{winner} 승리: {loser} 시간 초과"
            ),
            _ => say!(
                self.language,
                "{winner} wins: {loser} forfeited",
                "{winner} 승리: {loser} 몰수패"
            ),
        }
    }

    fn no_winner(self, both: bool, full: bool) -> String {
        if both {
            say!(
                self.language,
                "Both colours have a five: no game leads here",
                "흑과 백 모두 5목입니다. 실제 대국에서는 나올 수 없는 판입니다",
            )
        } else if full {
            say!(self.language, "Nobody has won: the board is full", "무승부: 판이 가득 찼습니다")
        } else {
            say!(
                self.language,
                "Nobody has won: there is no winning five",
                "승자 없음: 완성된 5목이 없습니다",
            )
        }
    }

    fn five(self, five: Line, decides: bool) -> String {
        let (color, length, course) =
            (self.color(five.color), self.length(five), self.course(five));
        if decides {
            say!(
                self.language,
                "{color} wins: {length} {course}",
                "{color} 승리: {course} {length}"
            )
        } else {
            say!(self.language, "{color} has a {length} {course}", "{color}의 {length}: {course}")
        }
    }

    fn miss(self, miss: Line) -> String {
        let (color, length, from) =
            (self.color(miss.color), self.length(miss), self.point(miss.from));
        let why = match miss.length {
            5 => say!(self.language, "blocked at both ends", "양쪽이 막혀"),
            _ => say!(self.language, "too long to win", "너무 길어(장목)"),
        };
        say!(
            self.language,
            "{color}'s {length} from {from} is {why}",
            "{from}에서 시작하는 {color}의 {length}은 {why} 승리가 아닙니다",
        )
    }

    fn forbidden(self, forbidden: &Forbidden) -> String {
        let (color, point) = (self.color(forbidden.color), self.point(forbidden.point));
        let (article, foul) = self.foul(forbidden.foul);
        let part = |&line: &Line| {
            let course = self.course(line);
            match forbidden.foul {
                Foul::Overline => say!(self.language, "the run {course}", "{course}의 장목"),
                Foul::DoubleFour => say!(self.language, "a four {course}", "{course}의 4"),
                Foul::DoubleThree => say!(self.language, "a three {course}", "{course}의 3"),
            }
        };
        let parts: Vec<_> = forbidden.lines.iter().map(part).collect();
        let parts = parts.join(&say!(self.language, " and ", ", 그리고 "));
        say!(
            self.language,
            "{color} may not play {point}, {article} {foul}: it makes {parts}",
            "{point} 자리는 {color}의 금수({foul})입니다. {parts}",
        )
    }
}
