//! For a draw such as `rand() % 201 - 100`, the simplest value is the one that prints as 0.

use std::collections::BTreeMap;

use crate::app::stress::custom::draws::{Drawn, Request, Site, by_site, request};

/// What each such site must draw to print 0. The shrinker counts its values from there.
pub(super) struct Centres(BTreeMap<Site, i128>);

impl Centres {
    /// Has each site draw 0 and then 1, and sees what is printed for those.
    pub fn find(
        start: &Drawn,
        replay: &dyn Fn(&Request) -> Option<Drawn>,
        spent: &dyn Fn() -> bool,
    ) -> Self {
        let centre = |at: usize| {
            let draw =
                Some(start.draws[at]).filter(|it| it.low == 0 && it.high > 1 && !it.is_float())?;
            let [Some(zero), Some(one)] = [0, 1].map(|value| {
                let mut draws = start.draws.clone();
                draws[at].value = value;
                replay(&request(&draws))
            }) else {
                return None;
            };
            let mut pairs =
                zero.input.split_ascii_whitespace().zip(one.input.split_ascii_whitespace());
            let (zero, one) = pairs.find(|(zero, one)| zero != one)?;
            let (zero, one) = (zero.parse::<i64>().ok()?, one.parse::<i64>().ok()?);
            Some(-i128::from(zero)).filter(|it| (1..=draw.high).contains(it) && one == zero + 1)
        };
        let sites =
            by_site(&start.draws).into_iter().take_while(|_| start.input.contains('-') && !spent());
        Self(sites.filter_map(|(site, places)| Some((site, centre(places[0])?))).collect())
    }

    pub fn centred(&self, mut drawn: Drawn) -> Drawn {
        for draw in &mut drawn.draws {
            let centre = self.0.get(&draw.site).unwrap_or(&0);
            (draw.value, draw.low, draw.high) =
                (draw.value - centre, draw.low - centre, draw.high - centre);
        }
        drawn
    }

    /// The request as the generator must get it.
    pub fn uncentred(&self, request: &Request) -> Request {
        let mut request = request.clone();
        for (site, numbers) in &mut request.lists {
            numbers.iter_mut().for_each(|number| *number += self.0.get(site).unwrap_or(&0));
        }
        request
    }
}
