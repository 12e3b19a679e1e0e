//! `omok`, `omok show` and `omok fouls`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use crate::common::{SAMPLE, command, omok, omok_in, run};

const BOTH: &str = ".....\nooooo\n.....\nxxxxx\n.....\n";
const CROSS: &str = ".......\n...x...\n...x...\n.xx....\n.......\n.......\n.......\n";

#[test]
fn judges_the_sample_however_it_is_encoded() {
    let utf16: Vec<u8> =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949_title = [b"\xbf\xb9\xc1\xa6 1\n", SAMPLE.as_bytes()].concat();
    for input in [SAMPLE.into(), format!("\u{feff}{SAMPLE}").into_bytes(), utf16, cp949_title] {
        for args in [&[][..], &["-"], &["judge"]] {
            let ran = omok(args, &input);
            assert_eq!((ran.code, &ran.out[..], &ran.err[..]), (0, "1\n3 2\n", ""));
        }
    }
}

#[test]
fn json_has_every_five_and_whole_runs() {
    let expected = r#"{"file":"-","board":1,"winner":"black","fives":[{"color":"black","from":[3,2],"to":[7,6]}]}"#;
    assert_eq!(omok(&["--json"], SAMPLE).out, format!("{expected}\n"));
    let six = format!("xxxxxx\n{}", "......\n".repeat(5));
    assert!(omok(&["--json"], &six).json()[0]["winner"].is_null());
    assert_eq!(omok(&["--json", "--rule", "freestyle"], &six).json()[0]["fives"][0]["to"][1], 6);
}

#[test]
fn two_winners_are_noted_once_and_exit_1() {
    let ran = omok(&[], BOTH.repeat(3));
    assert_eq!((ran.code, ran.out), (1, "2\n2 1\n".repeat(3)));
    assert_eq!(
        ran.err,
        "omok: -: board 1: both colours have a five, which no game leads to (3 such boards in all)\n"
    );
}

#[test]
fn bad_input_exits_2_after_the_earlier_verdicts() {
    let ran = omok(&[], format!("{SAMPLE}{}", SAMPLE.replacen('2', "3", 1)));
    ran.assert_refused("-:22:5: found \"3\"");
    assert_eq!(ran.out, "1\n3 2\n");
    omok(&[], "").assert_refused("found no board");
    omok(&[], b"\xa1\xdc\xa1\xdb\n").assert_refused("not UTF-8");
    omok(&["no-such-file"], "").assert_refused("no-such-file");
    omok(&["--json", "fouls"], "").assert_refused("goes before any option");
}

#[test]
fn a_large_file_is_answered_as_a_pipe_would_be() {
    let folder = tempfile::tempdir().unwrap();
    let boards = omok(&["gen", "--seed", "1", "--count", "1000"], "").out;
    let (half, answers) = (boards.repeat(4), omok(&[], &boards).out.repeat(4));
    let prose = "A title, or some other line of prose.\n".repeat(90_000);
    for (between, answer) in
        [("", ""), ("\n", ""), ("Title\n", ""), (BOTH, "2\n2 1\n"), (&prose, "")]
    {
        fs::write(folder.path().join("large"), format!("{half}{between}{half}")).unwrap();
        assert!(
            omok_in(&folder, &["large"]).out == format!("{answers}{answer}{answers}"),
            "{between:.40}"
        );
    }
    let ran = omok(&["--json"], format!("{half}{half}\n0 0 0 0 0 3\n{half}{half}"));
    ran.assert_refused("-:152002:11:");
    assert!(ran.json().iter().map(|line| line["board"].as_u64().unwrap()).eq(1..=8000));
}

#[test]
fn a_wrapped_line_among_boards_on_one_line_is_refused() {
    let line = SAMPLE.split_whitespace().collect::<Vec<_>>().join(",");
    for at in (20..line.len() - 20).step_by(23).chain([2 * 18 * 18]) {
        let ran = omok(&[], format!("{line}\n{}\n{}\n{line}\n", &line[..at], &line[at..]));
        assert!(ran.code == 2 && "1\n3 2\n".starts_with(&ran.out), "{at}: {}", ran.out);
    }
}

#[test]
fn a_block_that_is_not_square_gets_no_verdict() {
    let column_short: String = SAMPLE.lines().map(|line| format!("{}\n", &line[2..])).collect();
    let row_over = format!("{SAMPLE}{}", &SAMPLE[..38]);
    for (text, message) in [(column_short, "19 rows of 18"), (row_over, "20 rows of 19")] {
        let ran = omok(&[], text);
        ran.assert_refused(message);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn an_unknown_spelling_is_refused_with_the_options_that_give_it() {
    let text = SAMPLE.replace('0', "*").replace('2', "-1");
    omok(&[], &text).assert_refused("--empty='*', --black='*' or --white='*'");
    for args in
        [&["--empty=*", "--white=-1"][..], &["--empty", "?", "--empty", "'*'", "--white", "-1"]]
    {
        assert_eq!(omok(args, &text).out, "1\n3 2\n");
        assert_eq!(omok(&[&["show"], args].concat(), &text).out, omok(&["show"], SAMPLE).out);
    }
    omok(&["--black=x", "--white=x"], SAMPLE).assert_refused("two meanings");
}

#[test]
fn fouls_notes_a_board_whose_colours_seem_swapped() {
    let swapped = CROSS.replace('x', "o");
    let ran = omok(&["fouls"], &swapped);
    assert!(ran.code == 0 && ran.out == "-\n" && ran.err.contains("--black=o --white=x"));
    let ran = omok(&["fouls", "--black=o", "--white=x"], &swapped);
    assert_eq!((&ran.out[..], &ran.err[..]), ("4,4:double-three\n", ""));
    assert_eq!(omok(&["fouls", "--color", "white"], &swapped).err, "");
}

#[test]
fn letters_name_points_in_drawings_sentences_and_fouls_but_not_in_answers() {
    let letters =
        |args: &[&str], text: &str| omok(&[&["--coords", "letters"], args].concat(), text);
    let cross = format!("{}\n{}", CROSS.replace('\n', ".\n").trim(), "........\n");
    assert_eq!(letters(&["fouls"], &cross).out, "d5:double-three\n");
    let shown = letters(&["show"], SAMPLE).out;
    assert!(shown.starts_with("    a  b  c") && shown.contains("\n17  . (X) o "), "{shown}");
    assert!(shown.ends_with("Black wins: five from b17 down to the right to f13\n"));
    assert!(letters(&["show", "--svg"], SAMPLE).out.contains(r#"y="28">s</text>"#));
    assert!(letters(&["show", "--move", "1"], "a1").out.contains("\n 1  x1 "));
    for args in [&[][..], &["--json"], &["fouls", "--json"]] {
        assert_eq!(letters(args, &cross).out, omok(args, &cross).out);
    }
    letters(&["show"], &format!("{}\n", ".".repeat(27)).repeat(27)).assert_refused("up to 26×26");
}

#[test]
fn answers_while_the_input_is_open_and_ends_quietly_on_a_closed_pipe() {
    let mut child = command(&[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(SAMPLE.as_bytes()).unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "1");
    while stdin.write_all(format!("{SAMPLE}\n").as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in [&[][..], &["show"], &["gen"], &["completions", "bash"]] {
        run(command(args).stdout(fs::File::create("/dev/full").unwrap()), SAMPLE)
            .assert_refused("cannot write");
    }
}

#[test]
fn show_says_why_and_reads_back() {
    let shown = omok(&["show"], SAMPLE).out;
    assert!(shown.ends_with("\nBlack wins: five from 3,2 down to the right to 7,6\n"));
    assert_eq!(shown.matches("(X)").count(), 5);
    assert_eq!(omok(&["show"], &shown).out, shown);
    assert!(run(command(&["show"]).env("OMOK_LANG", "ko"), SAMPLE).out.contains("흑 승리"));
    assert_eq!(omok(&["show", "--svg"], SAMPLE).out.matches("url(#omok-black)").count(), 10);
    omok(&["show", "--svg"], SAMPLE.repeat(2)).assert_refused("more than one board");
}

#[test]
fn fouls_are_listed_and_shown() {
    assert_eq!(omok(&["fouls"], CROSS).out, "4,4:double-three\n");
    assert_eq!(omok(&["fouls", "--color", "white"], CROSS).out, "-\n");
    assert_eq!(
        omok(&["fouls", "--color", "white", "--rule", "omok"], CROSS.replace('x', "o")).out,
        "4,4:double-three\n"
    );
    let expected = r#"{"file":"-","board":1,"fouls":[{"at":[4,4],"kind":"double-three"}]}"#;
    assert_eq!(omok(&["fouls", "--json"], CROSS).out.trim(), expected);
    assert!(omok(&["show", "--rule", "renju"], CROSS).out.contains(" 4  .  x  x (!) ."));
}

#[test]
fn a_point_is_explained_for_the_side_to_move() {
    let show =
        |words: &[&str], text: &str| omok(&[&["show", "--rule", "renju"], words].concat(), text);
    let headings = |words: &[&str], text: &str| {
        let out = show(words, text).out;
        out.lines()
            .filter_map(|it| it.strip_prefix("A ")?.split(',').next())
            .collect::<Vec<_>>()
            .join("; ")
    };
    let game = "f8 a1 g8 a3 h9 a5 h10 a7";
    assert!(
        show(&["--at", "H8"], game).out.contains("\nh8 is forbidden, a double-three: it makes")
    );
    assert_eq!(headings(&["--at", "h8"], game), "black stone on h8");
    assert_eq!(headings(&["--at", "h8", "--move", "7"], game), "white stone on h8");
    assert_eq!(headings(&["--at", "h8", "--color", "white"], game), "white stone on h8");
    assert!(show(&["--at", "f8"], game).err.contains("give --move the number of the move before"));
    // Four black stones and no white one fit no game.
    assert_eq!(headings(&["--at", "d4"], CROSS), "black stone on d4; white stone on d4");
    let numbered = show(&["--at", "4,5", "--color", "black"], CROSS).out;
    assert!(numbered.contains(" 4  .  x  x  . (.)") && numbered.contains("\n4,5 is legal"));
    assert!(show(&["--at", "d4", "--svg"], CROSS).out.contains(r#"r="20" fill="none""#));

    show(&["--at", "h8"], CROSS).assert_refused("--at h8 is off the board, which is 7×7");
    show(&["--at", "0,3"], CROSS).assert_refused("--at 0,3 is off the board");
    show(&["--at", "middle"], CROSS).assert_refused("such as h8");
    show(&["--color", "white"], CROSS).assert_refused("--at");
}
