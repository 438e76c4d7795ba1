//! Mutators for mutatis. RON and JSON are mutated as trees, so that they get past the parser.

use crate::content::syntax::{items, tokens};
use mutatis::{Candidates, Context, Generate, Mutate, Result, Session, mutators};
use std::collections::BTreeMap;

/// The ends of the ranges that fields have, and what lies just past them.
const NUMBERS: [&str; 28] = [
    "0", "0", "1", "1", "-1", "2", "0.001", "0.01", "0.02", "0.05", "0.5", "9", "20", "64", "128", "-128", "255",
    "360", "500", "-500", "3600", "4096", "-4096", "10000", "86400", "100000", "1000000", "1e308",
];

/// A field or a list entry. `at: (1, 2)` is the prefix `at: (`, two children and `)`; `turn: 5` is `turn: ` and `5`.
#[derive(Clone)]
struct Node {
    prefix: String,
    children: Vec<Node>,
    last_token: String,
}

impl Node {
    fn parse(text: &str) -> Option<Node> {
        let last = tokens(text).last()?;
        let bracket = tokens(text).find(|token| "([{".contains(&text[token.clone()]));
        let children = items(text).into_iter().filter_map(|item| Node::parse(&text[item])).collect();
        let prefix = text[tokens(text).next()?.start..bracket.map_or(last.start, |it| it.end)].into();
        Some(Node { prefix, children, last_token: text[last].into() })
    }

    fn text(&self) -> String {
        let children = Vec::from_iter(self.children.iter().map(Node::text)).join(", ");
        format!("{}{children}{}", self.prefix, self.last_token)
    }

    /// Says where its children stand. A bare bracket, as of a list entry, takes its meaning from the place above.
    fn place_within(&self, outer: &str) -> String {
        if self.prefix.len() == 1 { format!("{outer}{}", self.prefix) } else { self.prefix.clone() }
    }
}

/// For each place, the nodes that the seeds have there.
type Dictionary = BTreeMap<String, Vec<Node>>;

fn learn(dictionary: &mut Dictionary, node: &Node, place: &str) {
    dictionary.entry(place.into()).or_default().push(node.clone());
    node.children.iter().for_each(|child| learn(dictionary, child, &node.place_within(place)));
}

struct NodeMutator<'a> {
    dictionary: &'a Dictionary,
    place: String,
}

impl Generate<Node> for NodeMutator<'_> {
    fn generate(&mut self, context: &mut Context) -> Result<Node> {
        let known = self.dictionary.get(&self.place).and_then(|nodes| context.rng().choose(nodes));
        known.cloned().ok_or_else(mutatis::Error::exhausted)
    }
}

impl Mutate<Node> for NodeMutator<'_> {
    fn mutate(&mut self, candidates: &mut Candidates, node: &mut Node) -> Result<()> {
        if let Ok(number) = node.last_token.parse::<f64>() {
            let scaled = [-1.0, 0.1, 2.0, 10.0].map(|factor| (number * factor).to_string());
            return candidates.mutation_group(scaled.len() as u32, |context, nth| {
                let limit = context.rng().choose(NUMBERS).filter(|_| context.rng().gen_bool());
                node.last_token = limit.map_or(scaled[nth as usize].clone(), String::from);
                Ok(())
            });
        }
        // Another value that the same field has.
        candidates.mutation(|context| {
            let known = self.dictionary.get(&self.place).into_iter().flatten();
            let alike = Vec::from_iter(known.filter(|it| it.prefix == node.prefix));
            *node = context.rng().choose(alike).unwrap_or(node).clone();
            Ok(())
        })?;
        if node.last_token == "]" && node.text().len() < 2000 {
            candidates.mutation(|context| {
                let times = context.rng().choose([2, 3, 17, 100]).unwrap();
                node.children = vec![node.children.clone(); times].concat();
                Ok(())
            })?;
        }
        if ")]}".contains(&node.last_token) {
            let inner = NodeMutator { place: node.place_within(&self.place), ..*self };
            mutators::vec(inner).mutate(candidates, &mut node.children)?;
        }
        Ok(())
    }
}

/// Leaves the field names of MessagePack alone: lower-case letters, and the lengths of short strings.
struct ValueByte;

impl Generate<u8> for ValueByte {
    fn generate(&mut self, context: &mut Context) -> Result<u8> {
        mutators::u8().generate(context)
    }
}

impl Mutate<u8> for ValueByte {
    fn mutate(&mut self, candidates: &mut Candidates, byte: &mut u8) -> Result<()> {
        if byte.is_ascii_lowercase() || (0xa0..0xc0).contains(byte) {
            return Ok(());
        }
        mutators::u8().mutate(candidates, byte)
    }
}

pub struct Corpus {
    /// Each with its tree, if it is RON or JSON.
    seeds: Vec<(Vec<u8>, Option<Node>)>,
    dictionary: Dictionary,
    session: Session,
}

impl Corpus {
    pub fn new(seeds: Vec<Vec<u8>>, rng_seed: u64) -> Corpus {
        let tree = |seed: &[u8]| Node::parse(str::from_utf8(seed).ok()?).filter(|tree| !tree.children.is_empty());
        let trees = Vec::from_iter(seeds.iter().map(|seed| tree(seed)));
        let mut dictionary = Dictionary::new();
        trees.iter().flatten().for_each(|tree| learn(&mut dictionary, tree, ""));
        Corpus { seeds: seeds.into_iter().zip(trees).collect(), dictionary, session: Session::new().seed(rng_seed) }
    }

    /// A seed with a few mutations. One text in twenty is mutated as bytes, and one input in fifty is cut short.
    pub fn mutant(&mut self) -> Vec<u8> {
        let Corpus { seeds, dictionary, session } = self;
        let [nth, count, mode, cut] = session.generate::<[u32; 4]>().unwrap().map(|it| it as usize);
        let (mut bytes, mut tree) = seeds[nth % seeds.len()].clone();
        tree.take_if(|_| mode % 20 == 0);
        for _ in 0..1 + count % 3 {
            // It fails only where there is nothing to insert, and changes nothing then.
            let _ = match &mut tree {
                Some(tree) => session.mutate_with(&mut NodeMutator { dictionary, place: String::new() }, tree),
                None => session.mutate_with(&mut mutators::vec(ValueByte), &mut bytes),
            };
        }
        let mut bytes = tree.map_or(bytes, |tree| tree.text().into_bytes());
        if mode % 50 == 1 {
            bytes.truncate(cut % (bytes.len() + 1));
        }
        bytes
    }
}
