//! All that passes to and from JavaScript. A message is JSON, with bytes attached.

// Naming an import or an export is `unsafe`. No pointer is followed on this side.
#![expect(unsafe_code)]

use std::cell::RefCell;
use std::sync::Once;

use crate::engine::Engine;
use crate::messages::News;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Milliseconds, on a clock that never goes back.
    pub safe fn now() -> f64;
    /// Milliseconds since 1970.
    pub safe fn date() -> f64;
    pub safe fn random() -> u32;
    safe fn hear(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new());
}

pub fn tell(news: News) {
    tell_with(news, &[]);
}

pub fn tell_with(news: News, bytes: &[u8]) {
    let json = serde_json::to_vec(&news).expect("news is plain data");
    hear(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}

/// Where the next request is to be written.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn answer(json_length: usize) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        std::panic::set_hook(Box::new(|panic| tell(News::Panic { text: panic.to_string() })));
    });
    let inbox = INBOX.take();
    let (json, bytes) = inbox.split_at(json_length);
    let request = serde_json::from_slice(json).expect("the page and the engine are one version");
    ENGINE.with_borrow_mut(|engine| engine.answer(request, bytes));
}
