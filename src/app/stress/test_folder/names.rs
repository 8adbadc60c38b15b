//! Tells from their names which files are inputs, and which is the answer to each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::app::program::{Language, regex};

const INPUT_WORDS: &[&str] = &["input", "in", "inp", "i", "입력"];
/// The surest first: beside an `ans`, an `out` is what some program printed.
const ANSWER_WORDS: &[&str] = &[
    "ans",
    "answer",
    "expected",
    "expected_output",
    "정답",
    "a",
    "sol",
    "out",
    "output",
    "o",
    "출력",
];
/// The long words count within others too, as in `sampleInput`.
const WORDS: &str = "(?i)expected_output|(?:in|out)put|answer|expected|입력|출력|정답";

/// A path, split at the words that may say what the file is.
struct Name<'a> {
    path: &'a str,
    words: Vec<String>,
    /// The rest of the path.
    frame: String,
}

impl<'a> Name<'a> {
    fn of(path: &'a str) -> Self {
        static PATTERNS: LazyLock<[Regex; 2]> =
            LazyLock::new(|| [WORDS, "\0([^\0]*)\0|[a-zA-Z]+|[^\0a-zA-Z]+"].map(regex));
        let [long_words, pieces] = &*PATTERNS;
        let (mut words, mut frame) = (Vec::new(), String::new());
        let spaced = long_words.replace_all(path, "\0$0\0");
        for piece in pieces.captures_iter(&spaced) {
            let text = piece.get(1).map_or(&piece[0], |word| word.as_str());
            let word = text.to_lowercase();
            if INPUT_WORDS.contains(&&*word) || ANSWER_WORDS.contains(&&*word) {
                words.push(text.to_owned());
                frame.push('\0');
            } else {
                frame.push_str(text);
            }
        }
        Self { path, words, frame }
    }

    /// How well `answer`, which has the same frame, suits this input. Less is better.
    fn distance(&self, answer: &Self) -> Option<[usize; 4]> {
        let (mut changes, mut is_recased) = (Vec::new(), self.frame != answer.frame);
        for (from_end, (old, new)) in self.words.iter().zip(&answer.words).rev().enumerate() {
            if old.eq_ignore_ascii_case(new) {
                is_recased |= old != new;
                continue;
            }
            let (old, new) = (old.to_lowercase(), new.to_lowercase());
            // A lone letter is more often a part of a test's name.
            let is_meant = match (&*old, &*new) {
                ("i", _) => new == "o",
                (_, "a" | "o") => ends_in(answer.path, &new),
                _ => true,
            };
            let rank = ANSWER_WORDS.iter().position(|word| *word == new);
            changes.push((from_end, rank.filter(|_| is_meant && INPUT_WORDS.contains(&&*old))?));
        }
        let &(from_end, rank) = changes.first().filter(|_| !ends_in(answer.path, "in"))?;
        Some([from_end, changes.len(), is_recased.into(), rank])
    }
}

fn ends_in(path: &str, ending: &str) -> bool {
    Path::new(path).extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// The inputs among `paths`, each with its answer, as indexes. Folders end in `/`.
pub(super) fn pair(paths: &[String]) -> BTreeMap<usize, Option<usize>> {
    let names: Vec<_> = paths.iter().map(|path| Name::of(path)).collect();
    let texts = (0..paths.len()).filter(|&at| Language::of(paths[at].as_ref()).is_err());
    let mut by_frame = BTreeMap::<_, Vec<_>>::new();
    texts
        .clone()
        .for_each(|at| by_frame.entry(names[at].frame.to_lowercase()).or_default().push(at));

    let mut links = Vec::new();
    for group in by_frame.values() {
        for (&input, &answer) in
            group.iter().flat_map(|one| group.iter().map(move |other| (one, other)))
        {
            links.extend(
                names[input].distance(&names[answer]).map(|distance| (distance, input, answer)),
            );
        }
    }
    // An ending that is added to the input's whole name, as in `01` and `01.a`.
    let places: BTreeMap<_, _> = texts.clone().map(|at| (&*paths[at], at)).collect();
    let added = regex(r"(?i)^(.*(?:\d|\.in))\.(a|ans|out)$");
    for (answer, found) in texts.clone().filter_map(|at| Some((at, added.captures(&paths[at])?))) {
        let rank = ANSWER_WORDS.iter().position(|word| word.eq_ignore_ascii_case(&found[2]));
        links.extend(
            places.get(&found[1]).zip(rank).map(|(&input, rank)| ([0, 2, 0, rank], input, answer)),
        );
    }
    links.sort_unstable();

    let (mut tests, mut taken) = (BTreeMap::new(), BTreeSet::new());
    for (_, input, answer) in links {
        if !taken.contains(&input) && !taken.contains(&answer) {
            taken.extend([input, answer]);
            tests.insert(input, Some(answer));
        }
    }
    // Beside `.in` files, one with no answer and a vaguer name is likely no test.
    let has_in_files = paths.iter().any(|path| ends_in(path, "in"));
    let plain = regex(r"(?i)(?:^|/)[^./]*(?:\.txt|\.inp)?$");
    let number = regex(r"(?:^|/)\d+$");
    let is_input = |&at: &usize| match has_in_files {
        true => ends_in(&paths[at], "in"),
        false => {
            let is_number = number.is_match(&paths[at]);
            let says_input =
                |word: &String| word.len() > 1 && INPUT_WORDS.contains(&&*word.to_lowercase());
            plain.is_match(&paths[at]) && names[at].words.last().map_or(is_number, says_input)
        }
    };
    tests.extend(texts.filter(|at| !taken.contains(at)).filter(is_input).map(|at| (at, None)));
    tests
}

#[test]
fn each_input_gets_its_own_answer() {
    for (files, tests) in [
        ("1.in 1.out 1.ans 2.IN 2.Out 3.in", "1.in=1.ans 2.IN=2.Out 3.in"),
        ("a.in A.in A.out a.out", "a.in=a.out A.in=A.out"),
        ("in-1.in out-1.in in-1.out out-1.out", "in-1.in=in-1.out out-1.in=out-1.out"),
        ("Input1.txt output1.TXT input2.txt notes.txt", "Input1.txt=output1.TXT input2.txt"),
        ("input.txt output.txt expected_output.txt", "input.txt=expected_output.txt"),
        (
            "sampleInput.txt sampleOutput.txt 입력1.txt 출력1.txt",
            "sampleInput.txt=sampleOutput.txt 입력1.txt=출력1.txt",
        ),
        ("input/input00.txt output/output00.txt", "input/input00.txt=output/output00.txt"),
        (
            "in/0_out.txt out/0_out.txt in/1.in out/1.out",
            "in/0_out.txt=out/0_out.txt in/1.in=out/1.out",
        ),
        ("t.in.1a t.out.1a I.2 O.2 t.inp t.out", "t.in.1a=t.out.1a I.2=O.2 t.inp=t.out"),
        ("t/01 t/01.a t/02 a a.out", "t/01=t/01.a t/02"),
        ("1.in 1.in.out input2.txt 3", "1.in=1.in.out"),
        ("i.in o.in in.in out.in", "i.in o.in in.in out.in"),
        ("in/1.txt a/1.txt", "in/1.txt"),
        ("input.py output.py input_format.md output2.txt", ""),
    ] {
        let paths: Vec<_> = files.split(' ').map(str::to_owned).collect();
        let told = pair(&paths).into_iter().map(|(input, answer)| {
            answer.iter().fold(paths[input].clone(), |text, &at| format!("{text}={}", paths[at]))
        });
        assert_eq!(Vec::from_iter(told).join(" "), tests);
    }
}
