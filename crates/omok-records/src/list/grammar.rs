//! The grammar of one line. Each rule in `docs/records.md` has the function of its name here,
//! except `line`, which is `TextLine::new`.

use omok::{Color, Point, notation};
use winnow::{
    Parser,
    ascii::{Caseless, alphanumeric1, digit1},
    combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated},
    error::EmptyError,
    token::{literal, one_of, rest, take_till, take_until, take_while},
};

use super::moves::{Claim, Ending, MoveList, Number};
use crate::{Recorded, results::SCORES};

pub(super) type Parsed<T> = Result<T, EmptyError>;

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const COMMAS: [char; 3] = [',', '，', '、'];
/// A label is looked for in this many bytes at the start of a line.
const LONGEST_LABEL: usize = 200;
const LONGEST_SCORE: usize = "1/2-1/2".len();

#[derive(Clone, Copy)]
pub(super) enum Move {
    Named { letter: char, row: u8 },
    Pair(i8, i8),
    Dashes,
    Pass,
}

#[derive(Clone)]
enum Item {
    Number(usize),
    Color(Color),
    Move(Move),
    Remark,
}

/// `comment`. The fence of a block of code in Markdown counts as one.
pub(super) fn is_comment(line: &str) -> bool {
    let is_fence = line.starts_with("```") && line.matches('`').count() <= 4;
    line.starts_with('#') || is_fence && !line.contains(|c: char| c.is_ascii_digit())
}

/// `tag`, in the form `[Key "value"]`. A line may have several.
pub(super) fn bracketed_tags(line: &str) -> Option<Vec<(&str, &str)>> {
    let key = delimited(('[', spaces), take_while(1.., is_in_word), (spaces, '"'));
    let value = terminated(take_until(0.., "\"]"), ("\"]", spaces));
    repeat(1.., (key, value)).parse(line).ok()
}

/// Each way to part a line into a `label` and the rest, the shortest label first.
pub(super) fn labels(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let start = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let marks = start.match_indices([':', '=', '：']);
    // In Markdown a bold label ends in `:**`.
    let rest = |from: usize| line[from..].strip_prefix("**").unwrap_or(&line[from..]);
    let parts = marks.map(move |(at, mark)| (line[..at].trim(), rest(at + mark.len())));
    // The words may be in an encoding other than UTF-8.
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    parts.filter(move |(label, _)| label.contains(is_letter))
}

/// `list`, after its label. `line` is the line's number. The error is the text from where the
/// grammar fails.
pub(super) fn list(mut text: &str, line: u64) -> Result<MoveList, &str> {
    let mut list = MoveList::default();
    let input = &mut text;
    let is_whole = front(input, &mut list).is_ok()
        && items(input, &mut list, line).is_ok()
        && back(input, &mut list).is_ok();
    if is_whole { Ok(list) } else { Err(text.trim_start()) }
}

/// `link`: the moves of a part after its `#` or `?`. The link's escapes have been undone.
pub(super) fn link(link: &str, line: u64) -> Option<MoveList> {
    let (_, after_path) = link.split_once(['#', '?'])?;
    let parts = after_path.trim_end_matches(['>', ')']).split(['/', '#', '?', '&', '=']);
    let mut lists = parts.filter_map(|part| list(part, line).ok()).filter(|it| it.stones() > 1);
    let only = lists.next().filter(|_| lists.next().is_none())?;
    Some(MoveList { ending: Ending::EndOfLink, ..only })
}

/// `[bullet] [result] {opener} [result]`, with one result at the most. A separator may follow that,
/// as in a row of a CSV.
fn front(input: &mut &str, list: &mut MoveList) -> Parsed<()> {
    let leading_result = || opt(terminated(result, (spaces, opt(separator), spaces)));
    (spaces, opt((one_of(['-', '*', '•', '>']), ' ', spaces))).parse_next(input)?;
    list.result = leading_result().parse_next(input)?;
    while let Some(mark) = opt(terminated(opener, spaces)).parse_next(input)? {
        list.has_opening_bracket |= OPENING_BRACKETS.contains(&mark);
    }
    if list.result.is_none() {
        list.result = leading_result().parse_next(input)?;
    }
    Ok(())
}

/// `{(move | number | color | remark) [separator]}`
fn items(input: &mut &str, list: &mut MoveList, line: u64) -> Parsed<()> {
    loop {
        let is_first_move = list.moves.is_empty();
        let item = opt(|input: &mut &str| item(input, is_first_move)).parse_next(input)?;
        let Some(item) = item else { return Ok(()) };
        let separator = delimited(spaces, opt(separator), spaces).parse_next(input)?;
        list.ending = separator.unwrap_or(Ending::Nothing);
        match item {
            Item::Number(value) => {
                list.numbers.push(Number { value, moves_before: list.moves.len(), line });
                list.ending = Ending::MoveIsDue;
            }
            Item::Color(color) => list.push_color(color),
            Item::Move(made) => add_move(list, made),
            Item::Remark => list.has_remark = true,
        }
    }
}

/// `[closers] [score] [remark] [comment]`
fn back(input: &mut &str, list: &mut MoveList) -> Parsed<()> {
    // In `["h8", "` the last quote opens a move that is cut off.
    let is_cut = list.ending == Ending::MoveIsDue && input.starts_with(QUOTES);
    if !is_cut && let Some(ending) = opt(closers).parse_next(input)? {
        list.ending = ending;
    }
    list.score = opt(terminated(score, spaces)).parse_next(input)?;
    let (remark, comment) = (opt((remark, spaces)), opt(('#', rest))).parse_next(input)?;
    list.has_remark |= remark.is_some() || comment.is_some();
    eof.void().parse_next(input)
}

fn add_move(list: &mut MoveList, made: Move) {
    match made {
        Move::Named { letter, row } => {
            list.spellings.named += 1;
            list.spellings.capitals += usize::from(letter.is_ascii_uppercase());
            list.push(Some(Point::new(row, notation::column(letter as u8))));
        }
        Move::Pair(row, col) => {
            list.spellings.pairs += 1;
            list.push(Some(Point::new(row.cast_unsigned(), col.cast_unsigned())));
        }
        Move::Dashes => {
            list.spellings.dashes += 1;
            list.push(None);
        }
        Move::Pass => list.push(None),
    }
}

/// A bracket or a quote around all the moves. One that is a part of the first move is none. Nor is
/// the parenthesis of `(g8 m8)`, which may be a remark on another game.
fn opener(input: &mut &str) -> Parsed<char> {
    // The Chinese computer games' records start with `{[C5][Ann][Bo];B(H,8)`.
    let with_header = terminated('{', (take_till(1..LONGEST_LABEL, ';'), ';', peek("B(")));
    let wrapped_item = alt((one_of(QUOTES).void(), one_of(OPENING_BRACKETS).void(), eof.void()));
    let tuple = terminated('(', peek((spaces, wrapped_item)));
    let mark = alt((with_header, one_of(['[', '{']), tuple, one_of(QUOTES)));
    preceded(not(any_move), mark).parse_next(input)
}

/// The brackets and quotes after the last move, with the punctuation of the code or the sentence
/// that they are in.
fn closers(input: &mut &str) -> Parsed<Ending> {
    let closer = alt((one_of(CLOSING_BRACKETS), one_of(QUOTES)));
    let marks = repeat::<_, _, (), _, _>(1.., (closer, spaces, opt(one_of([',', ';'])), spaces));
    let closed = terminated(marks.take(), opt('.')).map(|marks: &str| {
        if marks.starts_with(CLOSING_BRACKETS) {
            Ending::ClosingBracket
        } else {
            Ending::QuoteOrFullStop
        }
    });
    let padding = (take_while(1.., ','), eof).value(Ending::Padding);
    terminated(alt((closed, padding, '.'.value(Ending::QuoteOrFullStop))), spaces).parse_next(input)
}

/// The result that a word is, if it is one.
pub(super) fn only_result(word: &str) -> Option<Claim> {
    result.parse(word).ok()
}

fn result(input: &mut &str) -> Parsed<Claim> {
    alt((
        color_name.map(|color| Claim::Known(Recorded::Win(color))),
        Caseless("draw").value(Claim::Known(Recorded::Draw)),
        Caseless("unknown").value(Claim::Unknown),
    ))
    .parse_next(input)
}

fn score(input: &mut &str) -> Parsed<Claim> {
    let known = |word: &str| SCORES.iter().find(|it| it.0 == word).map(|it| Claim::Known(it.1));
    let claim = |word: &str| if word == "*" { Some(Claim::Unknown) } else { known(word) };
    take_till(1..=LONGEST_SCORE, char::is_whitespace).verify_map(claim).parse_next(input)
}

fn item(input: &mut &str, is_first_move: bool) -> Parsed<Item> {
    // `8, 7` is a pair only as the one move of its line, since `8, 7, 1` is none.
    let only_move = spaced_pair.verify(|_| is_first_move);
    alt((
        alt((any_move, only_move)).map(Item::Move),
        preceded(not(score), number).map(Item::Number),
        color.map(Item::Color),
        remark.value(Item::Remark),
    ))
    .parse_next(input)
}

fn number(input: &mut &str) -> Parsed<usize> {
    delimited(opt((Caseless("move"), spaces)), digit1.parse_to(), one_of(['.', ')', ':']))
        .parse_next(input)
}

fn color(input: &mut &str) -> Parsed<Color> {
    let black = one_of(['B', 'b', '흑']).value(Color::Black);
    let white = one_of(['W', 'w', '백']).value(Color::White);
    let initial = terminated(alt((black, white)), (not(one_of(char::is_alphabetic)), opt(':')));
    alt((color_name, initial)).parse_next(input)
}

fn color_name(input: &mut &str) -> Parsed<Color> {
    alt((Caseless("black").value(Color::Black), Caseless("white").value(Color::White)))
        .parse_next(input)
}

/// `move`, in quotes or not.
fn any_move(input: &mut &str) -> Parsed<Move> {
    let bare = || alt((point, pair, pass));
    alt((bare(), delimited(one_of(QUOTES), bare(), one_of(QUOTES)))).parse_next(input)
}

pub(super) fn point(input: &mut &str) -> Parsed<Move> {
    let letter = || one_of(|c: char| c.is_ascii_alphabetic());
    // A row that no board has stays one, so that the replay finds the move to be off the board.
    let row = || digit1.map(|digits: &str| digits.parse().unwrap_or(u8::MAX));
    let in_parentheses = delimited('(', (terminated(letter(), (',', spaces)), row()), ')');
    let (letter, row) = alt(((letter(), row()), in_parentheses)).parse_next(input)?;
    Ok(Move::Named { letter, row })
}

pub(super) fn pair(input: &mut &str) -> Parsed<Move> {
    let inside = (coordinate, spaces, ',', spaces, coordinate);
    let in_brackets = delimited(
        (one_of(OPENING_BRACKETS), spaces),
        inside.map(|(row, _, _, _, col)| Move::Pair(row, col)),
        (spaces, one_of(CLOSING_BRACKETS)),
    );
    // In `7,7,1` and `7,7.5` the numbers run on, and so are no pair.
    let more = (opt(one_of([',', '.'])), one_of(('-', '0'..='9')));
    let end = alt((peek(dashed_arrow), not(more)));
    let tight = (coordinate, ',', coordinate, end).map(|(row, _, col, ())| Move::Pair(row, col));
    alt((in_brackets, tight)).parse_next(input)
}

/// `8, 7` at the end of a line.
pub(super) fn spaced_pair(input: &mut &str) -> Parsed<Move> {
    let line_end = peek((opt(','), spaces, alt((eof, "#"))));
    let (row, _, _, col, _) = (coordinate, ',', spaces, coordinate, line_end).parse_next(input)?;
    Ok(Move::Pair(row, col))
}

fn coordinate(input: &mut &str) -> Parsed<i8> {
    let number = (opt('-'), take_while(1..=2, '0'..='9')).take().parse_to();
    terminated(number, not(alphanumeric1)).parse_next(input)
}

fn pass(input: &mut &str) -> Parsed<Move> {
    // A token is taken whole, so neither `-->` nor `----` holds a pass.
    let dashes = take_while(1.., ['-', '>']).verify(|token: &str| token == "--");
    alt((dashes.value(Move::Dashes), Caseless("pass").value(Move::Pass))).parse_next(input)
}

/// Returns what the separator means at the end of a line.
fn separator(input: &mut &str) -> Parsed<Ending> {
    let arrow = alt((dashed_arrow, literal("=>").void(), '→'.void()));
    let promise = alt((one_of(COMMAS).void(), arrow)).value(Ending::MoveIsDue);
    alt((promise, one_of([';', '；', '_']).value(Ending::Nothing))).parse_next(input)
}

/// `->` or `-->`
fn dashed_arrow(input: &mut &str) -> Parsed<()> {
    (take_while(1.., '-'), '>').void().parse_next(input)
}

/// Words in parentheses. Something as short as `(jj)` may be a mistyped move, and is no remark.
fn remark(input: &mut &str) -> Parsed<()> {
    let is_word = |word: &str| word.len() >= 3 && !word.contains(|c: char| c.is_ascii_digit());
    let is_remark = |text: &str| {
        let mut words = text.split(|c: char| !c.is_alphanumeric());
        words.clone().any(is_word) && !words.any(|word| any_move.parse(word).is_ok())
    };
    delimited('(', take_till(1.., ['(', ')']).verify(is_remark), ')').void().parse_next(input)
}

fn spaces(input: &mut &str) -> Parsed<()> {
    *input = input.trim_start();
    Ok(())
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
