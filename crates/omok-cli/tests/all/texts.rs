//! What a text is does not depend on where it comes from. Python, JavaScript and the page are held to
//! the same table, `tests/texts.json`, in which a text with no answer is to be refused.

use std::{fs, io::Write, process::Stdio};

use crate::common::{SAMPLE, command, omok, omok_in};

#[derive(serde::Deserialize)]
struct Text {
    name: String,
    kind: Option<String>,
    text: String,
    answer: Option<String>,
}

fn texts() -> Vec<Text> {
    serde_json::from_str(include_str!("../texts.json")).unwrap()
}

#[test]
fn a_file_and_a_pipe_get_the_same_answer() {
    for Text { name, text, answer, .. } in texts() {
        let from_file = omok(&[], &text);
        match answer {
            Some(answer) => assert_eq!((from_file.code, &from_file.out), (0, &answer), "{name}"),
            None => assert_eq!(from_file.code, 2, "{name}"),
        }
        let mut piped = command(&[]);
        piped.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut piped = piped.spawn().unwrap();
        piped.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let piped = piped.wait_with_output().unwrap();
        assert_eq!(
            (piped.stdout, piped.stderr),
            (from_file.out.into(), from_file.err.into()),
            "{name}"
        );
    }
}

#[test]
fn so_does_the_end_of_a_large_file() {
    let folder = tempfile::tempdir().unwrap();
    // The boards are enough for threads, and the comments for several of the reader's buffers.
    let (boards, comments) = (SAMPLE.repeat(6000), format!("#{:999}\n", "").repeat(300));
    for Text { name, kind, text, .. } in texts() {
        let (before, earlier) = match kind.as_deref() {
            Some("boards") => (&boards, "1\n3 2\n".repeat(6000)),
            _ => (&comments, String::new()),
        };
        fs::write(folder.path().join("large"), format!("{before}\n{text}")).unwrap();
        let (large, alone) = (omok_in(&folder, &["large"]), omok(&[], &text));
        assert!(
            large.code == alone.code && large.out == earlier + &alone.out,
            "{name}: {}",
            large.err
        );
    }
}

#[test]
fn every_cure_works() {
    let no_i = "f8 a1 g8 a2 h8 a3 j8 a5 k8";
    for (text, cure, answer) in [
        (no_i, &["--skip-i"][..], "1\n8 6\n"),
        (no_i, &["--with-i"], "0\n"),
        ("o16 a1 p16 a2 q16 a3 r16 a4 s16", &["--size", "19"], "1\n4 15\n"),
        ("12,12 1,1 2,2\n0,0 -1,1 2,2", &["--origin", "center", "--size", "32"], "0\n0\n"),
        (&SAMPLE.replace('1', "images/black.png"), &["--black='images/black.png'"], "1\n3 2\n"),
    ] {
        omok(&[], text).assert_refused(cure[0]);
        assert_eq!(omok(cure, text).out, answer, "{cure:?}");
    }
    omok(&["--size", "19"], "").assert_refused("found no game");
}
