//! All that a person reads, by its id in the Fluent files of `messages/`.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::particles;

type Bundle = FluentBundle<FluentResource>;

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/messages");
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load("en"));
static KOREAN: LazyLock<Bundle> = LazyLock::new(|| load("ko"));
static IS_KOREAN: AtomicBool = AtomicBool::new(false);

/// The library always speaks English. Only the command line chooses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Korean,
}

/// Call it before a problem is used, since the texts of its mistakes, corners and doubts are kept.
pub(crate) fn speak(language: Language) {
    IS_KOREAN.store(language == Language::Korean, Relaxed);
}

fn bundle() -> &'static Bundle {
    if IS_KOREAN.load(Relaxed) { &KOREAN } else { &ENGLISH }
}

fn load(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("it is a language")]);
    // A terminal would show the marks that isolate an argument's direction of writing.
    bundle.set_use_isolating(false);
    bundle.add_function("GROUPED", grouped).expect("the name is free");
    let files = FILES.get_dir(tag).expect("each language has a folder").files();
    for file in files.filter(|file| file.path().extension().is_some_and(|end| end == "ftl")) {
        let text = particles::marked(&String::from_utf8_lossy(file.contents()));
        let resource = FluentResource::try_new(text).expect("a test parses every message file");
        bundle.add_resource(resource).expect("no id stands in two files");
    }
    bundle
}

/// `GROUPED($count)` writes 1234567 as "1,234,567".
fn grouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else { return FluentValue::Error };
    let digits = number.as_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",").into()
}

/// The message with this id. Call it through [`msg!`].
pub(crate) fn format(id: &str, arguments: &[(&'static str, FluentValue<'_>)]) -> String {
    let bundle = bundle();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
    let (arguments, mut errors) = (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    if text.is_ascii() { text.into_owned() } else { particles::fitted(&text) }
}

/// The message with an id that is built at run time, if there is one. It takes no arguments.
pub(crate) fn find(id: &str) -> Option<String> {
    bundle().has_message(id).then(|| format(id, &[]))
}

/// A message as a `String`: `msg!("wrote-cases", count, path = shown(&path))`.
///
/// An argument is a string or a number, and a bare name passes the variable of that name.
/// Fluent holds a number as an `f64`, so a seed or a hash goes as a string.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::format(
            $id,
            &[$((stringify!($name), $crate::text::msg!(@value $name $($value)?).into())),*],
        )
    };
}
pub(crate) use msg;
