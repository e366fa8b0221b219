//! The search allocates for each depth, and never for a node. Counting needs an allocator, and so a program, of its own.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use igrok::player::{Player, Request};
use igrok::search::Search;
use igrok::{History, Seat};
use igrok_games::chess::Chess;
use igrok_games::togyz::Togyz;
use igrok_games::{Kit, Spec};

static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);

struct Counting;

// SAFETY: every call goes on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations<G: Kit>(game: G) -> u64 {
    let mut search = Search::new(game.guide(&mut Spec::new("search")).unwrap());
    search.new_game(Seat(0), 0);
    let before = ALLOCATIONS.load(Relaxed);
    assert_eq!(search.choose(&History::new(game), &Request::nodes(500_000)).unwrap().analysis.nodes, 500_000);
    ALLOCATIONS.load(Relaxed) - before
}

#[test]
fn half_a_million_nodes_take_a_few_hundred_allocations() {
    for count in [allocations(Chess::default()), allocations(Togyz::default())] {
        assert!(count < 500, "{count}");
    }
}
