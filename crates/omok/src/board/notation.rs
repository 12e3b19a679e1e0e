//! Converts columns and rows to and from the players' notation, in which `a1` is the bottom left.
//! Whatever reads or writes that notation calls these. They are no stable interface.

/// How many columns can be named: one for each letter, `i` included.
pub const LETTERS: u8 = 26;

/// The column of a letter in either case.
#[inline(always)]
pub const fn column(letter: u8) -> u8 {
    const LOWER_CASE: u8 = 0x20;
    (letter | LOWER_CASE) - b'a'
}

/// The letter of one of the first 26 columns.
pub const fn letter(column: u8) -> u8 {
    b'a' + column
}

/// The row that has this number; `None` above the board. Number 0 gives the row just below it.
#[inline(always)]
pub const fn row(number: u8, size: u8) -> Option<u8> {
    size.checked_sub(number)
}

/// The number of one of the board's rows.
pub const fn number(row: u8, size: u8) -> u8 {
    size - row
}
