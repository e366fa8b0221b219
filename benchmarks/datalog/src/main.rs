//! The work of `rules.py` in the `ascent` crate, whose rules are compiled with the program. It keeps no proofs.
//!
//! Usage: igrok-datalog-rival chain|ancestors FILE. Each line of the file has the names of one fact.

use std::collections::HashMap;
use std::error::Error;
use std::mem::ManuallyDrop;

ascent::ascent! {
    /// A hundred thousand rules cannot be compiled, so each is a fact here, and two rules run them. As one
    /// rule of three conditions, it would go through all that holds in every round.
    struct Chain;
    relation needs(u32, u32, u32);
    relation holds(u32);
    relation waits(u32, u32);
    waits(own, second) <-- holds(first), needs(own, first, second);
    holds(own) <-- waits(own, second), holds(second);
}

ascent::ascent! {
    struct Ancestors;
    relation parent(u32, u32);
    relation ancestor(u32, u32);
    ancestor(a, b) <-- parent(a, b);
    ancestor(a, c) <-- ancestor(a, b), parent(b, c);
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [work, file] = &arguments[..] else { return Err("give the work and its file".into()) };
    let (text, mut names) = (std::fs::read_to_string(file)?, HashMap::from([("0", 0)]));
    let mut number = |name| {
        let next = names.len() as u32;
        *names.entry(name).or_insert(next)
    };
    let cells: Vec<u32> = text.split_ascii_whitespace().map(&mut number).collect();
    // As igrok does, it ends without freeing its tables.
    if work == "chain" {
        let needs = cells.as_chunks().0.iter().map(|&[own, first, second]| (own, first, second)).collect();
        let mut chain = ManuallyDrop::new(Chain { needs, holds: vec![(0,)], ..Chain::default() });
        chain.run();
        println!("{}", chain.holds.len());
    } else {
        let parent = cells.as_chunks().0.iter().map(|&[a, b]| (a, b)).collect();
        let mut tree = ManuallyDrop::new(Ancestors { parent, ..Ancestors::default() });
        tree.run();
        println!("{}", tree.ancestor.len());
    }
    Ok(())
}
