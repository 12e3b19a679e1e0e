//! The system calls that a confined program is refused, by a seccomp filter. Each fails with `EPERM`.

use std::{collections::BTreeMap, env, io};

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

// These calls are newer than the `libc` crate's tables. They have one number on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// An x86-64 kernel may offer each call a second time, under its number with this bit.
const X32_BIT: c_long = 0x4000_0000;
/// The bits of a socket's type that are no flags.
const SOCKET_TYPE: u64 = 0xf;

const CHANGING_MODES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
];

/// The calls that are refused whatever their arguments.
const REFUSED: &[&[c_long]] = &[
    // These make a socket. A ring of `io_uring` can make one with no further call.
    &[libc::SYS_socket, libc::SYS_io_uring_setup],
    // These change a file's mode, owner, times or attributes, which Landlock does not guard.
    CHANGING_MODES,
    &[libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat, FILE_SETATTR],
    &[libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr, SETXATTRAT],
    &[libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr, REMOVEXATTRAT],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_chown, libc::SYS_lchown],
    #[cfg(target_arch = "x86_64")]
    &[libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat],
    // These can empty a file, which Landlock guards only from Linux 6.2. A filter cannot see the
    // flags of `openat2`.
    &[libc::SYS_truncate, libc::SYS_openat2],
    // These reach what the user's other processes share, and make things that outlast the run.
    &[libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl],
    &[libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl],
    &[libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl],
    &[libc::SYS_mq_open, libc::SYS_mq_unlink],
    &[libc::SYS_add_key, libc::SYS_request_key, libc::SYS_keyctl],
    // This leaves the process group.
    &[libc::SYS_setsid],
];

/// Calls by their numbers. One is meant if any of its rules holds, or if it has none.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

/// Binds this thread, and all that it starts. They may be in no process group but `group`.
/// `holds_signals` says that Landlock keeps signals in, so that the filter need not.
pub(super) fn refuse(group: u32, holds_signals: bool) -> io::Result<()> {
    answer(refused(group, holds_signals).map_err(io::Error::other)?, libc::EPERM)
}

/// Makes the calls that change a mode report success, though they still do nothing. Of two filters
/// that answer a call, the later one is heard.
pub(super) fn feign_modes() -> io::Result<()> {
    answer(CHANGING_MODES.iter().map(|&call| (call, vec![])).collect(), 0)
}

/// Makes these calls do nothing, and return this error number.
fn answer(calls: Calls, error: i32) -> io::Result<()> {
    let action = SeccompAction::Errno(error.cast_unsigned());
    let compiled = || -> Result<BpfProgram, BackendError> {
        SeccompFilter::new(calls, SeccompAction::Allow, action, env::consts::ARCH.try_into()?)?
            .try_into()
    };
    seccompiler::apply_filter(&compiled().map_err(io::Error::other)?).map_err(io::Error::other)
}

fn refused(group: u32, holds_signals: bool) -> Result<Calls, BackendError> {
    let mut refused: Calls = REFUSED.concat().into_iter().map(|it| (it, vec![])).collect();
    refused.extend([
        (libc::SYS_setpgid, vec![when(1, SeccompCmpOp::Ne, group.into())?]),
        (libc::SYS_socketpair, unlike_a_pipe()?),
        (libc::SYS_openat, empties_without_writing(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, empties_without_writing(1)?),
        // With any mode but 0, this takes room on the disk past the limit on a file's size.
        (libc::SYS_fallocate, vec![when(1, SeccompCmpOp::Ne, 0)?]),
        // The process 0 is the caller itself. Other processes' limits are not its business.
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
    ]);
    if !holds_signals {
        // The calls that signal a thread must stay, since `abort` and most runtimes need them.
        let signalling = [libc::SYS_kill, libc::SYS_pidfd_send_signal, libc::SYS_rt_sigqueueinfo];
        refused.extend(signalling.map(|call| (call, vec![])));
    }
    if cfg!(target_arch = "x86_64") {
        let twins: Vec<_> = refused.keys().map(|call| (call | X32_BIT, vec![])).collect();
        refused.extend(twins);
    }
    Ok(refused)
}

/// A connected pair of sockets is a pipe that goes both ways, and Node and Python's `asyncio` need
/// one. A pair for datagrams is refused, since it can also send to any other socket.
fn unlike_a_pipe() -> Result<Vec<SeccompRule>, BackendError> {
    let of_type = |kind: i32| when(1, SeccompCmpOp::MaskedEq(SOCKET_TYPE), kind as u64);
    let of_network = when(0, SeccompCmpOp::Ne, libc::AF_UNIX as u64)?;
    Ok(vec![of_network, of_type(libc::SOCK_DGRAM)?, of_type(libc::SOCK_RAW)?])
}

/// `O_TRUNC` empties a file even if it is not opened for writing, and then Landlock does not ask for
/// the right to write. `flags` is the place of that argument.
fn empties_without_writing(flags: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let mask = (libc::O_WRONLY | libc::O_RDWR | libc::O_TRUNC) as u64;
    let with_mode = |mode| when(flags, SeccompCmpOp::MaskedEq(mask), (mode | libc::O_TRUNC) as u64);
    // Both bits together open a file for neither reading nor writing.
    Ok(vec![with_mode(libc::O_RDONLY)?, with_mode(libc::O_WRONLY | libc::O_RDWR)?])
}

/// A rule that compares one argument, counted from 0, with a value.
fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<SeccompRule, BackendError> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    SeccompRule::new(vec![condition])
}
