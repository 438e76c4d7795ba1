//! Changes an input a little. RON and JSON mostly keep their form, so that they get past the parser.

use crate::content::syntax::{item_length, tokens};
use crate::math::Rng;
use std::ops::Range;

/// The ends of the ranges that fields have, and what lies just past them.
const NUMBERS: [&str; 28] = [
    "0", "0", "1", "1", "-1", "2", "0.001", "0.01", "0.02", "0.05", "0.5", "9", "20", "64", "128", "-128", "255",
    "360", "500", "-500", "3600", "4096", "-4096", "10000", "86400", "100000", "1000000", "1e308",
];

pub fn mutant(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let mut input = rng.pick(seeds).unwrap().clone();
    for _ in 0..*rng.pick(&[1, 1, 2, 2, 3, 5]).unwrap() {
        let donor = rng.pick(seeds).unwrap();
        let texts = str::from_utf8(&input).ok().zip(str::from_utf8(donor).ok()).filter(|_| rng.chance(0.96));
        match texts.and_then(|(text, donor)| edit_of_text(text, donor, seeds, rng)) {
            Some((range, with)) => drop(input.splice(range, with.into_bytes())),
            None => edit_bytes(&mut input, donor, rng),
        }
    }
    input
}

fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.bits() as usize % limit.max(1)
}

fn pick_token(text: &str, rng: &mut Rng, wanted: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    rng.pick(&tokens(text).filter(|token| wanted(&text[token.clone()])).collect::<Vec<_>>()).cloned()
}

/// Each field and entry, with the token before the bracket that holds it, or before that bracket's colon.
fn members(text: &str) -> Vec<(&str, Range<usize>)> {
    let (mut found, mut holders, mut word, mut previous) = (Vec::new(), vec![""], "", "");
    for token in tokens(text) {
        let (now, holder) = (&text[token.clone()], holders.last().copied().unwrap_or_default());
        if matches!(previous, "(" | "[" | "{" | ",") && !matches!(now, ")" | "]" | "}") {
            found.push((holder, token.start..token.start + item_length(&text[token.start..])));
        }
        match now {
            "(" | "[" | "{" => holders.push(if matches!(previous, "[" | ",") { holder } else { word }),
            ")" | "]" | "}" => drop(holders.pop()),
            ":" | "," => {}
            _ => word = now,
        }
        previous = now;
    }
    found
}

fn edit_of_text(text: &str, donor: &str, seeds: &[Vec<u8>], rng: &mut Rng) -> Option<(Range<usize>, String)> {
    let choice = below(20, rng);
    if choice < 11 {
        let token = pick_token(text, rng, |token| token.parse::<f64>().is_ok())?;
        let scaled = text[token.clone()].parse::<f64>().ok()? * rng.pick(&[-1.0, 0.1, 2.0, 10.0, 100.0])?;
        return Some((token, if choice < 8 { rng.pick(&NUMBERS)?.to_string() } else { scaled.to_string() }));
    }
    if choice < 13 {
        let class =
            |token: &str| token.chars().next().map(|first| (first == '"', first.is_uppercase(), first.is_lowercase()));
        let token = pick_token(text, rng, |token| token.len() > 1)?;
        let other = pick_token(donor, rng, |other| class(other) == class(&text[token.clone()]))?;
        return Some((token, donor[other].into()));
    }
    let (holder, member) = rng.pick(&members(text))?.clone();
    let own = &text[member.clone()];
    match choice {
        13 => Some((member.start..member.end + usize::from(text[member.end..].starts_with(',')), String::new())),
        14 | 15 => {
            Some((member, vec![own; (*rng.pick(&[2, 3, 17, 300])?).min(1 + 200_000 / (own.len() + 1))].join(", ")))
        }
        // Something that stands in the same kind of place in another input.
        _ => (0..20).find_map(|_| {
            let donor = str::from_utf8(rng.pick(seeds)?).ok()?;
            let alike: Vec<_> = members(donor).into_iter().filter(|other| other.0 == holder).collect();
            let other = &donor[rng.pick(&alike)?.1.clone()];
            Some((member.clone(), if choice < 18 { format!("{other}, {own}") } else { other.into() }))
        }),
    }
}

fn edit_bytes(input: &mut Vec<u8>, donor: &[u8], rng: &mut Rng) {
    let stretch = |length: usize, rng: &mut Rng| {
        let start = below(length, rng);
        start..length.min(start + (1 << below(7, rng)))
    };
    // Among the names of a binary file's fields, what is not a letter is most likely a value.
    let is_value =
        |at: &usize| input.get(*at).is_some_and(|byte| !byte.is_ascii_lowercase() && !(0xa0..0xc0).contains(byte));
    let at = (0..16).map(|_| below(input.len(), rng)).find(is_value).unwrap_or(0);
    let own = stretch(input.len(), rng);
    match (below(20, rng), input.get_mut(at)) {
        (0..=2 | 10..=14, Some(byte)) => *byte ^= 1 << below(8, rng),
        (3..=5 | 15.., Some(byte)) => *byte = *rng.pick(b"\0\x01\x7f\x80\xff\"\\([{,-/*\n").unwrap(),
        (6, _) => input.truncate(at),
        (7, _) => drop(input.drain(own)),
        (8, _) => drop(input.splice(own.clone(), input[own].repeat(1 << below(10, rng)))),
        _ => drop(input.splice(own, donor[stretch(donor.len(), rng)].iter().copied())),
    }
}
