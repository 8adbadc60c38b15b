use banrye::Problem;
use banrye::escape::{Escape, Input};

use crate::caught;

/// A solver that misreads the lines of its input, and then makes no mistake.
fn misreading(misread: fn(&Input, &mut [Vec<u16>])) -> impl Fn(&Input) -> String + Sync {
    move |input| {
        let numbers = |line: &str| line.split(' ').map(|n| n.parse::<u16>().unwrap()).collect();
        let mut lines: Vec<Vec<u16>> = input.to_string().lines().map(numbers).collect();
        misread(input, &mut lines);
        let line = |line: &Vec<u16>| line.iter().map(|n| format!("{n} ")).collect::<String>();
        let text = lines.iter().map(line).collect::<Vec<_>>().join("\n");
        Escape::optimized(&text.parse().unwrap()).to_string()
    }
}

fn assert_small(input: &Input, anomalies: usize) {
    assert!(input.floor_side() <= 6 && input.cube_side() == 2, "{input}");
    assert_eq!(input.anomalies().len(), anomalies, "{input}");
}

#[test]
fn a_mirrored_east_face() {
    let solve = misreading(|input, lines| {
        let east = &mut lines[1 + input.floor_side()..][..input.cube_side()];
        east.iter_mut().for_each(|row| row.reverse());
    });
    assert_small(&caught::<Escape>(solve), 1);
}

#[test]
fn anomalies_that_are_too_slow() {
    let solve = misreading(|input, lines| {
        for line in lines.iter_mut().rev().take(input.anomalies().len()) {
            line[3] = (line[3] + 1).min(1000);
        }
    });
    assert_small(&caught::<Escape>(solve), 1);
}

#[test]
fn every_anomaly_read_into_one_place() {
    let solve = misreading(|input, lines| {
        let (first, last) = (lines.len() - input.anomalies().len(), lines[lines.len() - 1].clone());
        lines[first..].fill(last);
    });
    assert_small(&caught::<Escape>(solve), 2);
}
