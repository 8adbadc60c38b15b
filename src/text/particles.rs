//! Korean particles, whose form depends on the sound before them: 3이 but 2가, 3으로 but 1로.

/// How a particle is written in a message, its form after a consonant, and its form after a vowel.
const PARTICLES: [(&str, &str, &str); 7] = [
    ("이어야(여야)", "이어야", "여야"),
    ("이(가)", "이", "가"),
    ("은(는)", "은", "는"),
    ("을(를)", "을", "를"),
    ("과(와)", "과", "와"),
    ("(으)로", "으로", "로"),
    ("(이)", "이", ""),
];
/// Each particle is held by one of these noncharacters until the arguments are in place. So a
/// person's own text is never taken for one.
const MARKS: [char; PARTICLES.len()] =
    ['\u{fdd0}', '\u{fdd1}', '\u{fdd2}', '\u{fdd3}', '\u{fdd4}', '\u{fdd5}', '\u{fdd6}'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sound {
    Vowel,
    /// ㄹ, which takes 로 as a vowel does.
    Liquid,
    Consonant,
}

/// The text of a message file, with a mark for each particle.
pub(super) fn marked(file: &str) -> String {
    let mark = |text: String, (particle, mark): (&(&str, _, _), char)| {
        text.replace(particle.0, &mark.to_string())
    };
    PARTICLES.iter().zip(MARKS).fold(file.to_owned(), mark)
}

/// A message with the fitting form in the place of each mark.
pub(super) fn fitted(message: &str) -> String {
    let mut text = String::with_capacity(message.len());
    for c in message.chars() {
        let Some(place) = MARKS.iter().position(|&mark| mark == c) else {
            text.push(c);
            continue;
        };
        let (_, after_consonant, after_vowel) = PARTICLES[place];
        text += match last_sound(&text) {
            Sound::Vowel => after_vowel,
            Sound::Liquid if after_vowel == "로" => after_vowel,
            _ => after_consonant,
        };
    }
    text
}

/// As a Korean reads the end of a text aloud. Brackets and quotes are not read.
fn last_sound(text: &str) -> Sound {
    let text = text.trim_end_matches("</em>").trim_end_matches(|c: char| !c.is_alphanumeric());
    let word = &text[text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
    match text.chars().last().unwrap_or_default() {
        syllable @ '가'..='힣' => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Liquid,
            _ => Sound::Consonant,
        },
        '1' | '7' | '8' => Sound::Liquid,
        // A last 0 is read as 영, 십, 백, 천 or 만.
        '0' | '3' | '6' => Sound::Consonant,
        _ => english_sound(&word.to_ascii_lowercase()),
    }
}

/// A lone letter is read by its name, and a word by its usual Korean spelling.
fn english_sound(word: &str) -> Sound {
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    if word == "r" || ends(&["l", "le"]) {
        Sound::Liquid
    } else if ends(&["m", "n", "ng", "ck", "me", "ne", "ut", "it", "et", "ap", "ep", "ip", "op"]) {
        Sound::Consonant
    } else {
        Sound::Vowel
    }
}

#[test]
fn a_particle_fits_the_word_number_or_name_before_it() {
    let with = |word: &str, particles: &str| fitted(&format!("{word}{}", marked(particles)));
    for (word, expected) in [
        ("골렘", "이 은 을 과 으로 이고 이어야"),
        ("출구", "가 는 를 와 로 고 여야"),
        ("유물", "이 은 을 과 로 이고 이어야"),
    ] {
        for ((particle, ..), form) in [1, 2, 3, 4, 5, 6, 0]
            .map(|place| PARTICLES[place])
            .into_iter()
            .zip(expected.replace('고', "").split(' '))
        {
            assert_eq!(with(word, particle), format!("{word}{form}"));
        }
    }
    for (particle, text) in [
        ("이(가)", "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이 1,000이 -12가"),
        ("(으)로", "(3,4)로 (2,1)로 (1,3)으로 (5,10)으로"),
        ("은(는)", "N은 M은 R은 K는 C는 L은 'ruin'은 'forest'는 `maze`는 battle은"),
        ("을(를)", "a.py를 a.cpp를 a.in을 a.html을 a.out을 Main.java를 <em>반례</em>를"),
    ] {
        for expected in text.split(' ') {
            let word = expected.trim_end_matches(|c| "이가으로은는을를".contains(c));
            assert_eq!(with(word, particle), expected);
        }
    }
    assert_eq!(fitted("내 파일이(가).py"), "내 파일이(가).py");
}
