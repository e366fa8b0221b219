//! The core with every game and every route.

#![no_main]

#[unsafe(no_mangle)]
extern "C" fn answer() {
    igrok_web::answer_any();
}
