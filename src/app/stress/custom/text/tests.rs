//! Each format has a reader that refuses what is not valid, and says whether a made-up bug shows.

use std::collections::BTreeSet;

type Rows = Vec<Vec<i64>>;

fn rows(input: &str) -> Option<Rows> {
    input.lines().map(|line| line.split(' ').map(|it| it.parse().ok()).collect()).collect()
}

fn text(rows: impl IntoIterator<Item = Vec<i64>>) -> String {
    let line = |row: Vec<i64>| Vec::from_iter(row.iter().map(i64::to_string)).join(" ") + "\n";
    rows.into_iter().map(line).collect()
}

fn shrunk(input: &str, read: impl Fn(&str) -> Option<bool>) -> String {
    assert_eq!(read(input), Some(true));
    let fails = &mut |input: &str| read(input).expect("only a valid input is run");
    super::shrink(input, &|input| read(input).is_some(), fails, &|| false)
}

fn valid(is_valid: bool) -> Option<()> {
    is_valid.then_some(())
}

/// The degree of each node, if the edges join the nodes 1 to `nodes` with no loop or repeat.
fn degrees(nodes: i64, edges: &[Vec<i64>]) -> Option<Vec<usize>> {
    let is_edge = |it: &Vec<i64>| {
        it.len() >= 2 && it[0] != it[1] && it[..2].iter().all(|end| (1..=nodes).contains(end))
    };
    valid(edges.iter().all(is_edge))?;
    let pairs: BTreeSet<_> = edges.iter().map(|it| (it[0].min(it[1]), it[0].max(it[1]))).collect();
    let mut reached = BTreeSet::from([1]);
    for _ in 0..nodes {
        for &(one, other) in &pairs {
            if reached.contains(&one) || reached.contains(&other) {
                reached.extend([one, other]);
            }
        }
    }
    valid(pairs.len() == edges.len() && reached.len() as i64 == nodes)?;
    Some(
        (1..=nodes)
            .map(|node| pairs.iter().filter(|it| it.0 == node || it.1 == node).count())
            .collect(),
    )
}

#[test]
fn two_lists_with_one_count() {
    let input = text([vec![40, 7], (1..=40).collect(), (101..=140).collect()]);
    let found = shrunk(&input, |input| {
        let [head, a, b] = &rows(input)?[..] else { return None };
        valid(
            head.len() == 2 && head[1] > 0 && [a, b].iter().all(|it| it.len() as i64 == head[0]),
        )?;
        Some(a.iter().zip(b).any(|(a, b)| *a == 13 && *b > 50))
    });
    assert!(found.starts_with("1 1\n13\n5"), "{found}");
}

#[test]
fn a_tree_is_contracted() {
    let edges = (2..=30).map(|node| vec![node, if node == 25 { 12 } else { node - 1 }]);
    let found = shrunk(&text([vec![30]].into_iter().chain(edges)), |input| {
        let rows = rows(input)?;
        valid(rows[0] == [rows.len() as i64] && rows[1..].iter().all(|it| it.len() == 2))?;
        Some(degrees(rows[0][0], &rows[1..])?.contains(&3))
    });
    assert_eq!(found.lines().count(), 4, "{found}");
}

#[test]
fn a_connected_graph_keeps_its_cycle() {
    let edges = (1..=20).map(|node| vec![node, node % 20 + 1, 1000 + node]);
    let found = shrunk(&text([vec![20, 20]].into_iter().chain(edges)), |input| {
        let rows = rows(input)?;
        let [nodes, count] = rows[0][..] else { return None };
        valid(count + 1 == rows.len() as i64 && rows[1..].iter().all(|it| it.len() == 3))?;
        degrees(nodes, &rows[1..]).map(|_| count >= nodes)
    });
    assert!(found.starts_with("3 3\n") && found.len() == 22, "{found}");
}

#[test]
fn a_permutation_closes_up() {
    let input = text([vec![50], (0..50).map(|it| it * 37 % 50 + 1).collect()]);
    let found = shrunk(&input, |input| {
        let [head, items] = &rows(input)?[..] else { return None };
        valid(*head == [items.len() as i64] && (1..=head[0]).all(|it| items.contains(&it)))?;
        Some(items.windows(3).any(|it| it[0] > it[1] && it[1] > it[2]))
    });
    assert_eq!(found, "3\n3 2 1\n");
}

#[test]
fn a_grid_of_letters_loses_rows_and_columns() {
    let mut lines = vec!["........".to_owned(); 6];
    (lines[1], lines[4]) = ("..x.....".into(), "......y.".into());
    let found = shrunk(&format!("6 8\n{}\n", lines.join("\n")), |input| {
        let (head, grid) = input.split_once('\n')?;
        let [height, width] = rows(head)?.first()?[..] else { return None };
        valid(
            grid.lines().count() as i64 == height
                && grid.lines().all(|it| it.len() as i64 == width),
        )?;
        Some(grid.contains('x') && grid.contains('y'))
    });
    assert_eq!(found, "2 2\nx.\n.y\n");
}

#[test]
fn a_square_matrix_loses_both_at_once() {
    let matrix = (0..9).map(|row| (0..9).map(|column| 10 * row + column).collect());
    let found = shrunk(&text([vec![9]].into_iter().chain(matrix)), |input| {
        let rows = rows(input)?;
        valid(
            rows[0] == [rows.len() as i64 - 1]
                && rows[1..].iter().all(|it| it.len() + 1 == rows.len()),
        )?;
        Some([27, 72].iter().all(|it| rows[1..].concat().contains(it)))
    });
    assert_eq!(found, "2\n0 27\n72 0\n");
}

#[test]
fn two_of_many_test_cases_are_kept() {
    let case = |size: i64| [vec![size]].into_iter().chain((0..size).map(move |it| vec![size, it]));
    let found = shrunk(&text([vec![6]].into_iter().chain((3..9).flat_map(case))), |input| {
        let (rows, mut cases) = (rows(input)?, Vec::new());
        let mut rest = &rows[1..];
        while let [head, after @ ..] = rest {
            let [size @ (1..)] = head[..] else { return None };
            let (items, others) = after.split_at_checked(size as usize)?;
            valid(items.iter().all(|it| it.len() == 2))?;
            cases.push(items.concat());
            rest = others;
        }
        valid(rows[0] == [cases.len() as i64])?;
        Some(cases.iter().skip(1).any(|it| it.contains(&7)))
    });
    assert_eq!(found.len(), "2\n1\n0 0\n1\n7 0\n".len(), "{found}");
}

#[test]
fn ranges_follow_the_list_that_they_are_in() {
    let queries = (1..=10).map(|it| vec![it, 3 * it]);
    let input = text([vec![30, 10], (101..=130).collect()].into_iter().chain(queries));
    let found = shrunk(&input, |input| {
        let rows = rows(input)?;
        let ([size, count], items) = (<[i64; 2]>::try_from(&*rows[0]).ok()?, rows.get(1)?);
        let is_range =
            |it: &Vec<i64>| it.len() == 2 && 1 <= it[0] && it[0] <= it[1] && it[1] <= size;
        valid(
            items.len() as i64 == size
                && rows.len() as i64 == count + 2
                && rows[2..].iter().all(is_range),
        )?;
        Some(rows[2..].iter().any(|it| items[it[0] as usize - 1..it[1] as usize].contains(&125)))
    });
    assert_eq!(found, "1 1\n125\n1 1\n");
}

#[test]
fn lines_and_letters_with_no_count() {
    let found = shrunk("one\nbanana\nthree\n", |input| {
        valid(
            input.lines().all(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_lowercase())),
        )?;
        Some(input.contains("nan"))
    });
    assert_eq!(found, "nan\n");
}

#[test]
fn a_count_stays_true_though_the_validator_takes_anything() {
    let input = text([vec![30], (11..=40).collect()]);
    let found = shrunk(&input, |input| Some(input.contains("17") && input.contains("33")));
    assert_eq!(found, "2\n17 33\n");
}

#[test]
fn a_number_of_nodes_may_stand_among_the_items_that_go() {
    let only = "2 2 2\n1 2\n1 2\n";
    assert_eq!(shrunk(only, |input| (input == only).then_some(true)), only);
}

#[test]
fn any_text_survives_any_validator() {
    use rand::{Rng, SeedableRng};
    use xxhash_rust::xxh3::xxh3_64_with_seed;

    const WORDS: [&str; 14] =
        ["0", "1", "1", "2", "2", "2", "3", "3", "4", "5", "-3", "ab", "가나다", "2.50"];
    for seed in 0..1500 {
        let mut random = crate::guide::Random::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let (mut input, kinds, widest) = (String::new(), [10, WORDS.len()][below(2)], 2 + below(6));
        for _ in 0..=below(8) {
            let words = Vec::from_iter((0..below(widest)).map(|_| WORDS[below(kinds)]));
            input += &(words.join(" ") + "\n");
        }
        let chance = |text: &str, salt: u64, odds: u64| {
            text == input || xxh3_64_with_seed(text.as_bytes(), seed + salt).is_multiple_of(odds)
        };
        let is_valid = |text: &str| chance(text, 1 << 32, 1 + seed % 3);
        let fails = |text: &str| chance(text, 0, 1 + seed % 7);
        let found = super::shrink(&input, &is_valid, &mut &fails, &|| false);
        assert!(is_valid(&found) && fails(&found), "{input}");
    }
}
