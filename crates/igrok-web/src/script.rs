//! What the script lends to a core. Where it lacks something, it throws, fetches that, and makes the call afresh.

use serde_json::Value;

/// In the order of `core/core.js`, as is the next.
#[repr(u32)]
pub(crate) enum Question {
    Head,
    Body,
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only there are networks fetched"))]
    Network,
    Row,
    Keys,
    Minute,
}

#[repr(u32)]
pub(crate) enum News {
    Answer,
    Progress,
    Panic,
    NeedAll,
    Begin,
    Commit,
    Rollback,
    Delete,
}

#[link(wasm_import_module = "igrok")]
unsafe extern "C" {
    /// Milliseconds on a steady clock.
    pub(crate) safe fn now() -> f64;
    /// Milliseconds since 1970.
    pub(crate) safe fn wall_clock() -> f64;
    /// Reads the text, and returns the length of the reply, or -1 if there is none.
    fn reply_length(question: Question, text: *const u8, length: usize) -> i32;
    /// Writes the last reply.
    fn copy_reply(to: *mut u8);
    fn hear(news: News, text: *const u8, length: usize);
    fn write_row(key: *const u8, key_length: usize, value: *const u8, length: usize);
}

pub(crate) fn ask(question: Question, text: &str) -> Option<Vec<u8>> {
    // SAFETY: the script only reads the text's own bytes.
    let mut reply =
        vec![0; usize::try_from(unsafe { reply_length(question, text.as_ptr(), text.len()) }).ok()?];
    // SAFETY: the script writes as many bytes as it has just said.
    unsafe { copy_reply(reply.as_mut_ptr()) };
    Some(reply)
}

pub(crate) fn tell(news: News, text: &str) {
    // SAFETY: the script only reads the text's own bytes.
    unsafe { hear(news, text.as_ptr(), text.len()) }
}

pub(crate) fn set_row(key: &str, value: &[u8]) {
    // SAFETY: the script only reads the bytes of the two.
    unsafe { write_row(key.as_ptr(), key.len(), value.as_ptr(), value.len()) }
}

pub fn answer(answer: &Value) {
    tell(News::Answer, &answer.to_string());
}

pub(crate) fn progress(so_far: &Value) {
    tell(News::Progress, &so_far.to_string());
}

pub(crate) fn panicked(message: &str) {
    tell(News::Panic, message);
}

pub(crate) fn need_all() -> ! {
    tell(News::NeedAll, "");
    unreachable!("the script throws")
}
