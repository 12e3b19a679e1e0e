//! An engine for the tests of `omok match`. Its arguments, each `key=value`, say how it behaves:
//!
//! - `name`, `version`: what it answers to `ABOUT`; without a name, `UNKNOWN`.
//! - `restart`: `unknown` or `silent` if it lacks `RESTART`. Like the protocol's official template, it
//!   never clears its board at a second `START`.
//! - `load`: the ms that it takes over its first `INFO max_memory`, as Rapfi does.
//! - `rule`: the only rule that it plays. It refuses another when it is asked for a move.
//! - `before`, `after`: a line that comes before each move, and text that follows the move.
//! - `seed`: it plays random empty points. Without one it plays those of `moves` that are empty, and
//!   then the first empty point.
//! - `fault`: what it does in place of its second move, or at once for `deaf`, `quit` and `refuse`.
//! - `once`: a file. The fault happens only if that is not there, and makes it.
//! - `swap2`: its answers to 0, 3 and 5 stones, with `/` between. Without it, `UNKNOWN`.
//! - `ms`: how long it thinks. `end`: its line ending. `suggest`: it moves by `SUGGEST`.
//! - `needs`: `lf` or `crlf`, if it gives up at a line that ends otherwise.
//! - `beat`: a file, to which a child of it adds a byte every 10 ms for as long as it lives.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, BufRead, Write},
    process::{self, Command},
    thread::sleep,
    time::Duration,
};

type Point = (usize, usize);

fn point(text: &str) -> Option<Point> {
    let mut numbers = text.split(',').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

fn for_ever(mut work: impl FnMut()) -> ! {
    loop {
        work();
    }
}

struct Engine {
    options: HashMap<String, String>,
    size: usize,
    taken: Vec<bool>,
    moves_made: usize,
    /// What `INFO` has told it.
    told: HashMap<String, String>,
    random: Option<fastrand::Rng>,
}

impl Engine {
    fn option(&self, key: &str) -> Option<&str> {
        self.options.get(key).map(String::as_str)
    }

    fn say(&self, text: &str) {
        let line = [text, self.option("end").map_or("\n", |_| "\r")].concat();
        io::stdout().write_all(line.as_bytes()).and_then(|()| io::stdout().flush()).unwrap();
    }

    fn has_fault(&self, fault: &str) -> bool {
        self.option("fault") == Some(fault)
            && self.option("once").is_none_or(|file| File::create_new(file).is_ok())
    }

    fn take(&mut self, (x, y): Point) {
        self.taken[y * self.size + x] = true;
    }

    fn misbehave(&self) -> Option<String> {
        if self.has_fault("hang") {
            for_ever(|| sleep(Duration::from_secs(1)));
        } else if self.has_fault("traceback") {
            eprint!("Traceback:\n  in a thread\nKeyError: 7");
            for_ever(|| sleep(Duration::from_secs(1)));
        } else if self.has_fault("unfinished") {
            print!("MESSAGE found\n7,7");
            io::stdout().flush().unwrap();
            for_ever(|| sleep(Duration::from_secs(1)));
        } else if self.has_fault("hiccup") {
            sleep(Duration::from_secs(2));
        } else if self.has_fault("crash") {
            eprintln!("out of ideas\x1b[31m");
            process::exit(3);
        } else if self.has_fault("flood") {
            for_ever(|| self.say(&"MESSAGE thinking ".repeat(1000)));
        } else if self.has_fault("endless-line") {
            for_ever(|| print!("{}", "x".repeat(1 << 16)));
        } else if self.has_fault("noise") {
            for_ever(|| eprintln!("{}", "x".repeat(1 << 16)));
        } else if self.has_fault("occupied") {
            let at = self.taken.iter().position(|&taken| taken)?;
            return Some(format!("{},{}", at % self.size, at / self.size));
        }
        let fault = self.option("fault")?;
        fault.strip_prefix("say:").filter(|_| self.has_fault(fault)).map(String::from)
    }

    fn play(&mut self) {
        self.moves_made += 1;
        if let Some(answer) = (self.moves_made == 2).then(|| self.misbehave()).flatten() {
            return self.say(&answer);
        }
        if self.option("rule").is_some_and(|rule| rule != self.told["rule"]) {
            return self.say("ERROR not supported");
        }
        self.option("before").inspect(|line| self.say(line));
        if let Some(ms) = self.option("ms") {
            sleep(Duration::from_millis(ms.parse().unwrap()));
        }
        let (size, area) = (self.size, self.taken.len());
        let first = self.random.as_mut().map_or(0, |random| random.usize(..area));
        let scripted = self.option("moves").unwrap_or("").split(';').filter_map(point);
        let in_order = (first..first + area).map(|at| (at % size, at % area / size));
        let (x, y) = scripted.chain(in_order).find(|&(x, y)| !self.taken[y * size + x]).unwrap();
        self.take((x, y));
        self.say(&format!(
            "{}{x},{y}{}",
            self.option("suggest").map_or("", |_| "MESSAGE 1,1\nSUGGEST "),
            self.option("after").unwrap_or("")
        ));
    }

    fn obey(&mut self, line: &str, lines: &mut impl Iterator<Item = String>) {
        let mut block = || {
            lines
                .take_while(|line| line != "DONE")
                .filter_map(|line| point(&line))
                .collect::<Vec<_>>()
        };
        match line.split_once(' ').unwrap_or((line, "")) {
            ("ABOUT", _) => self.say(&self.option("name").map_or("UNKNOWN".into(), |name| {
                format!("version=\"{}\", name=\"{name}\"", self.option("version").unwrap_or("1"))
            })),
            ("START", _) if self.has_fault("refuse") => self.say("ERROR only 20x20"),
            ("START", size) => {
                self.size = size.parse().unwrap();
                self.taken.resize(self.size.pow(2), false);
                self.say("OK");
            }
            ("RESTART", _) if self.has_fault("one-game") => process::exit(0),
            ("RESTART", _) => match self.option("restart") {
                Some("silent") => {}
                Some(_) => self.say("UNKNOWN"),
                None => {
                    (self.taken, self.moves_made) = (vec![false; self.size.pow(2)], 0);
                    self.say("OK");
                }
            },
            ("INFO", setting) => {
                let (key, value) = setting.split_once(' ').unwrap();
                let is_new = self.told.insert(key.into(), value.into()).is_none();
                if let Some(ms) = self.option("load").filter(|_| is_new && key == "max_memory") {
                    sleep(Duration::from_millis(ms.parse().unwrap()));
                }
            }
            ("BEGIN", _) => self.play(),
            ("TURN", at) => {
                self.take(point(at).unwrap());
                self.play();
            }
            ("BOARD", _) => {
                block().into_iter().for_each(|at| self.take(at));
                self.play();
            }
            ("SWAP2BOARD", _) => {
                let stones = block().len();
                let answer = self.option("swap2").and_then(|all| all.split('/').nth(stones / 2));
                self.say(&answer.unwrap_or("UNKNOWN").replace(';', " "));
            }
            ("PLAY", at) => self.say(at),
            ("END", _) => process::exit(0),
            _ => {}
        }
    }
}

fn main() {
    let pair = |word: String| word.split_once('=').map(|(key, value)| (key.into(), value.into()));
    let options: HashMap<String, String> = std::env::args().filter_map(pair).collect();
    if let Some(file) = options.get("beating") {
        let mut file = fs::OpenOptions::new().append(true).create(true).open(file).unwrap();
        for_ever(|| file.write_all(b".").map(|()| sleep(Duration::from_millis(10))).unwrap());
    }
    if let Some(file) = options.get("beat") {
        let child =
            Command::new(std::env::current_exe().unwrap()).arg(format!("beating={file}")).spawn();
        drop(child);
    }
    let random = options.get("seed").map(|seed| fastrand::Rng::with_seed(seed.parse().unwrap()));
    let mut engine =
        Engine { options, size: 0, taken: Vec::new(), moves_made: 0, told: HashMap::new(), random };
    if engine.has_fault("deaf") {
        for_ever(|| sleep(Duration::from_secs(1)));
    } else if engine.has_fault("quit") {
        eprintln!("no weights found");
        process::exit(1);
    }
    let needs_cr = engine.option("needs").map(|ending| ending == "crlf");
    let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok).map(|line| {
        if needs_cr.is_some_and(|needs_cr| needs_cr != line.ends_with(b"\r")) {
            println!("UNKNOWN what is this?\nbye");
            eprintln!("bad line");
            process::exit(84);
        }
        String::from_utf8_lossy(line.trim_ascii_end()).into_owned()
    });
    while let Some(line) = lines.next() {
        engine.obey(&line, &mut lines);
    }
}
