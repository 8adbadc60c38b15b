//! No bytes make a parser panic, and whatever it accepts prints back and can be solved.

#![no_main]

use banrye::Problem;

fn check<P: Problem<Input: PartialEq>>(text: &str) {
    if let Ok(input) = text.parse::<P::Input>() {
        assert!(input.to_string().parse::<P::Input>().is_ok_and(|again| again == input));
        banrye::assert_solvers_agree::<P>(&input);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = banrye::read_text(bytes) {
        macro_rules! check_each {
            ($($module:ident::$problem:ident,)*) => {
                $(check::<banrye::$module::$problem>(&text);)*
            };
        }
        banrye::for_each_problem!(check_each);
    }
});
