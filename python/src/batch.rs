//! Whole arrays of boards. `_arrays.py` has checked their shape, and words the errors.

use numpy::{
    Element, PyArray3, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1,
    ndarray::{ArrayView3, Axis},
};
use omok::{
    Color,
    batch::{BadCell, Boards},
};
use pyo3::{IntoPyObjectExt, exceptions::PyTypeError, prelude::*};

use crate::{board::Board, threads, values};

/// The fewest boards for which a further thread is worth starting.
const BOARDS_A_THREAD: usize = 4096;
/// Boards are converted to bytes this many at a time, which stay in the cache.
const BLOCK: usize = 64;

/// Where the first cell is that is not 0, 1 or 2: its board, row and column.
type Bad = Option<(usize, u8, u8)>;

/// Work on some boards, given the index of the first of them and their share of the results.
trait Visit<T>: Fn(Boards<'_>, usize, &mut [T]) -> Result<(), BadCell> + Sync {}
impl<T, F: Fn(Boards<'_>, usize, &mut [T]) -> Result<(), BadCell> + Sync> Visit<T> for F {}

trait Cell: Element + Copy + Sync {
    /// The cell as a byte: 0, 1 or 2, or a larger number for any other value.
    fn byte(self) -> u8;

    fn bytes(_cells: &[Self]) -> Option<&[u8]> {
        None
    }
}

impl Cell for u8 {
    fn byte(self) -> u8 {
        self
    }

    fn bytes(cells: &[u8]) -> Option<&[u8]> {
        Some(cells)
    }
}

macro_rules! wide_cells {
    ($($kind:ty),*) => {
        $(impl Cell for $kind {
            // Arithmetic rather than a `match`, so that the compiler converts many cells at once.
            fn byte(self) -> u8 {
                3 - 3 * u8::from(self == 0 as Self) - 2 * u8::from(self == 1 as Self) - u8::from(self == 2 as Self)
            }
        })*

        /// Calls `visit` with all the boards, a block at a time, without the GIL.
        fn for_each<T: Send>(boards: &Bound<'_, PyAny>, out: &mut [T], threads: Option<i64>, visit: impl Visit<T>) -> PyResult<Bad> {
            if let Ok(boards) = boards.cast::<PyArray3<u8>>() {
                return share_out(boards, out, threads, &visit);
            }
            $(if let Ok(boards) = boards.cast::<PyArray3<$kind>>() {
                return share_out(boards, out, threads, &visit);
            })*
            Err(PyTypeError::new_err("expected a three-dimensional array of integers or floats"))
        }
    };
}

wide_cells!(i16, i32, i64, u16, u32, u64, f32, f64);

fn share_out<C: Cell, T: Send>(
    boards: &Bound<'_, PyArray3<C>>,
    out: &mut [T],
    threads: Option<i64>,
    visit: &impl Visit<T>,
) -> PyResult<Bad> {
    let borrowed = boards.try_readonly()?;
    let view = borrowed.as_array();
    let (count, size, _) = view.dim();
    let size = values::size(size as i64)?;
    let share = threads::share(count, BOARDS_A_THREAD, threads)?;
    let each = (out.len() / count.max(1)).max(1);
    let parts = view.axis_chunks_iter(Axis(0), share).zip(out.chunks_mut(share * each));
    let jobs = parts.enumerate().map(|(part, (boards, out))| {
        move || {
            let mut bytes = Vec::new();
            let blocks = boards.axis_chunks_iter(Axis(0), BLOCK).zip(out.chunks_mut(BLOCK * each));
            blocks.enumerate().find_map(|(block, (boards, out))| {
                let first = part * share + block * BLOCK;
                let cells = as_bytes(&boards, &mut bytes);
                let BadCell { board, point } = visit(Boards { cells, size }, first, out).err()?;
                Some((first + board, point.row, point.col))
            })
        }
    });
    Ok(boards.py().detach(|| threads::run(jobs))?.into_iter().flatten().next())
}

/// The boards' own memory if that is bytes in order, or else a copy that is.
fn as_bytes<'a, C: Cell>(boards: &'a ArrayView3<'_, C>, copy: &'a mut Vec<u8>) -> &'a [u8] {
    let in_order = boards.as_slice();
    in_order.and_then(C::bytes).unwrap_or_else(|| {
        copy.clear();
        match in_order {
            Some(cells) => copy.extend(cells.iter().map(|cell| cell.byte())),
            None => boards.iter().for_each(|cell| copy.push(cell.byte())),
        }
        copy
    })
}

#[pyfunction]
pub fn judge_into(
    boards: &Bound<'_, PyAny>,
    mut out: PyReadwriteArray1<'_, u8>,
    rule: &str,
    threads: Option<i64>,
) -> PyResult<Bad> {
    let rule = values::rule(rule)?;
    for_each(boards, out.as_slice_mut()?, threads, |boards, _, out| boards.winners(rule, out))
}

/// `colors` has a number for each board: 1 or 2, or 0 to let its stones tell.
#[pyfunction]
pub fn masks_into(
    boards: &Bound<'_, PyAny>,
    mut out: PyReadwriteArray1<'_, u8>,
    rule: &str,
    colors: PyReadonlyArray1<'_, u8>,
    threads: Option<i64>,
) -> PyResult<Bad> {
    let (rule, colors) = (values::rule(rule)?, colors.as_slice()?);
    let turn = |index: usize| Color::ALL.into_iter().find(|it| it.number() == colors[index]);
    for_each(boards, out.as_slice_mut()?, threads, |boards, first, out| {
        boards.legal_masks(rule, |index| turn(first + index), out)
    })
}

#[pyfunction]
pub fn first_board(boards: &Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
    let mut first = [None];
    let bad = for_each(boards, &mut first, Some(1), |boards, _, out| {
        boards.get(0).map(|board| out[0] = Some(Board(board)))
    })?;
    match first {
        [Some(board)] => board.into_py_any(boards.py()),
        [None] => bad.into_py_any(boards.py()),
    }
}
