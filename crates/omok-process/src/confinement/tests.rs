//! Each accident is tried under today's Landlock and under its first version, which is all that Linux
//! 5.13 has. They are harmless, and aim only at the test's own files, sockets and processes.

#[path = "../../../omok/tests/all/skipping.rs"]
#[allow(dead_code, reason = "no outside data is read here")]
mod skipping;

use std::{
    fs,
    net::TcpListener,
    os::unix::net::{UnixDatagram, UnixListener},
    process::{Command, Stdio},
    time::Duration,
};

use landlock::ABI;

use super::{Confinement, NEWEST};
use crate::{Limits, Process, Writing};

/// Perl is part of every Debian, and makes each of these system calls as it is written.
const PERL: &str = "/usr/bin/perl";

/// Runs a Perl expression in a confinement that may read the folder `seen`, and says whether it was
/// true.
fn succeeds(abi: ABI, seen: &std::path::Path, expression: &str) -> bool {
    let own = tempfile::tempdir().unwrap();
    let readable = ["/usr".into(), "/lib".into(), "/lib64".into(), "/proc".into(), seen.into()];
    let writing = Writing { largest_file: 1 << 20, feigns_modes: false };
    let confinement = Confinement { abi, ..Confinement::new(&readable, &[], writing).unwrap() };
    let script = format!(
        "use Fcntl; use POSIX; use Socket; $SIG{{XFSZ}} = 'IGNORE'; my $seen = shift;
         print((do {{ {expression} }}) ? 'yes' : 'no')"
    );
    let mut command = confinement.command(&[PERL.into(), "-e".into(), script.into(), seen.into()]);
    command.current_dir(&own).env_clear().stderr(Stdio::piped());
    let limits = Limits { memory: None, confinement: Some((&confinement, own.path())) };
    let mut process = Process::start(command, limits).unwrap();
    process.allow_cpu_time(Duration::from_secs(20), 100);
    match process.read_to_end().1 {
        b"yes" => true,
        b"no" => false,
        _ => panic!("{expression}: {}", String::from_utf8_lossy(&process.last_errors())),
    }
}

#[test]
fn nothing_outside_is_reached_under_any_landlock() {
    let is_possible = Confinement::is_available() && fs::exists(PERL).unwrap();
    let Some(()) = skipping::unless_missing(is_possible.then_some(()), "Landlock and Perl") else {
        return;
    };
    let seen = tempfile::tempdir().unwrap();
    let file = seen.path().join("file");
    fs::write(&file, "kept").unwrap();
    let before = fs::metadata(&file).unwrap();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let _stream = UnixListener::bind(seen.path().join("stream")).unwrap();
    let _datagrams = UnixDatagram::bind(seen.path().join("datagrams")).unwrap();
    let mut bystander = Command::new("sleep").arg("600").stdout(Stdio::null()).spawn().unwrap();
    let connect = |protocol: u16| {
        let port = server.local_addr().unwrap().port();
        format!(
            "socket(S, AF_INET, SOCK_STREAM, {protocol})
             and connect(S, sockaddr_in({port}, INADDR_LOOPBACK))"
        )
    };
    let (tcp, multipath_tcp) = (connect(6), connect(262));
    let allowed = [
        "open(F, '<', qq($seen/file))",
        "open(F, '>', 'own') and syswrite(F, 'x' x 1000) and truncate(F, 0) and unlink('own')",
        "socketpair(A, B, AF_UNIX, SOCK_STREAM, 0)",
    ];
    let refused = [
        "open(F, '>>', qq($seen/file))",
        "open(F, '>', qq($seen/new))",
        "unlink(qq($seen/file))",
        "link(qq($seen/file), 'own')",
        "truncate(qq($seen/file), 0)",
        "sysopen(F, qq($seen/file), O_RDONLY | O_TRUNC)",
        "sysopen(F, qq($seen/file), O_ACCMODE | O_TRUNC)",
        "chmod(0, qq($seen/file))",
        "open(F, '<', qq($seen/file)) and chmod(0, *F)",
        "chown($<, -1, qq($seen/file))",
        "utime(0, 0, qq($seen/file))",
        "open(F, '>', 'own') and syswrite(F, 'x' x 2e6) == 2e6",
        &tcp,
        &multipath_tcp,
        "socket(S, AF_UNIX, SOCK_STREAM, 0) and connect(S, sockaddr_un(qq($seen/stream)))",
        "socketpair(A, B, AF_UNIX, SOCK_DGRAM, 0) and send(A, 'x', 0, sockaddr_un(qq($seen/datagrams)))",
        "POSIX::setsid() > 0",
        "setpgrp(0, 0)",
        "open(F, '<', '/proc/' . getppid() . '/environ')",
        &format!("kill('TERM', {})", bystander.id()),
    ];
    let mut surprises = Vec::new();
    for abi in [ABI::V1, NEWEST] {
        for (expressions, expected) in [(&allowed[..], true), (&refused[..], false)] {
            let is_surprise = |it: &&&str| succeeds(abi, seen.path(), it) != expected;
            surprises.extend(expressions.iter().filter(is_surprise).map(|it| (abi, *it)));
        }
    }
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert_eq!(surprises, []);
    let after = fs::metadata(&file).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    assert_eq!(after.permissions(), before.permissions());
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
}
