//! For tests that speak of a problem's mistakes and corners by name.

use super::{Ending, GridProblem, Set};

/// The mistakes whose names stand in `names`, with spaces between them.
pub(crate) fn named<P: GridProblem>(names: &str) -> Set {
    let index = |name| {
        let index = P::catalogue().mistakes.iter().position(|mistake| mistake.name == name);
        index.unwrap_or_else(|| panic!("no mistake is named {name}"))
    };
    names.split_whitespace().map(index).collect()
}

/// What a run with these mistakes prints, or "crash".
pub(crate) fn answer<P: GridProblem>(input: &P::Input, mistakes: &str) -> String {
    match P::ending(input, &named::<P>(mistakes)) {
        Ending::Answer(answer) => answer,
        Ending::Crash(_) => "crash".to_owned(),
    }
}

/// The names of the corners that an input hits.
pub(crate) fn corners<P: GridProblem>(input: &P::Input) -> Vec<&'static str> {
    P::corners(input).into_iter().map(|index| &*P::catalogue().corners[index].name).collect()
}

/// Each word is a corner that the input hits, or after `!` one that it does not.
#[track_caller]
pub(crate) fn assert_corners<P: GridProblem>(input: &P::Input, expected: &str) {
    let hit = corners::<P>(input);
    for word in expected.split(' ') {
        let name = word.trim_start_matches('!');
        assert!(P::catalogue().corners.iter().any(|corner| corner.name == name), "{name}");
        assert_eq!(hit.contains(&name), name == word, "{word} on\n{input}");
    }
}

/// The case of this name in the corpus.
pub(crate) fn example<P: GridProblem>(name: &str) -> P::Input {
    P::corpus().into_iter().find(|example| example.name == name).unwrap().input.parse().unwrap()
}
