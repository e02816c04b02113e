//! What the page does for the game. `Page`, in `web/src/types.d.ts`, is the other side of this.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ironwakePage)]
extern "C" {
    /// Gives them only once.
    #[wasm_bindgen(js_name = takeStoredFiles)]
    pub(super) fn take_stored_files() -> Vec<File>;
    pub(super) fn keep(path: &str, bytes: Vec<u8>, modified: f64);
    pub(super) fn forget(path: &str);

    pub(super) fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = pickFiles)]
    pub(super) fn pick_files();
    #[wasm_bindgen(js_name = takeOpenedFiles)]
    pub(super) fn take_opened_files() -> Vec<File>;

    pub(super) fn address() -> String;
    #[wasm_bindgen(js_name = showLink)]
    pub(super) fn show_link(link: &str, about: &str);
    #[wasm_bindgen(js_name = takeLink)]
    pub(super) fn take_link() -> Option<String>;

    /// Gives the number that the next four know it by.
    #[wasm_bindgen(js_name = openSocket)]
    pub(super) fn open_socket(url: &str) -> u32;
    #[wasm_bindgen(js_name = sendMessage)]
    pub(super) fn send_message(socket: u32, text: &str);
    #[wasm_bindgen(js_name = takeMessage)]
    pub(super) fn take_message(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = whyClosed)]
    pub(super) fn why_closed(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    pub(super) fn close_socket(socket: u32);
    #[wasm_bindgen(js_name = setTitle)]
    pub(crate) fn set_tab_title(title: &str);
    /// The link to open again if the page is reloaded.
    #[wasm_bindgen(js_name = holdSeat)]
    pub(crate) fn hold_seat(link: Option<String>);

    /// Where the text cursor is, as a share of the window's height, if a field has the keys.
    #[wasm_bindgen(js_name = setCaret)]
    pub(super) fn set_caret(down: Option<f32>);
    /// Whether a finger is on a text field, which has the keys only once the finger is lifted.
    #[wasm_bindgen(js_name = setOnField)]
    pub(super) fn set_on_field(is_on_field: bool);
    /// From a keyboard on the screen, with `\x08` for Backspace and `\n` for Enter.
    #[wasm_bindgen(js_name = takeTyping)]
    pub(super) fn take_typing() -> String;

    /// Returns whether the game is to go on.
    #[wasm_bindgen(js_name = beginFrame)]
    pub(super) fn begin_frame() -> bool;
    #[wasm_bindgen(js_name = loseGraphics)]
    pub(super) fn lose_graphics();
}

#[wasm_bindgen]
extern "C" {
    pub(super) type File;

    #[wasm_bindgen(method, getter)]
    pub(super) fn path(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    pub(super) fn bytes(this: &File) -> Vec<u8>;
    /// In milliseconds since 1970.
    #[wasm_bindgen(method, getter)]
    pub(super) fn modified(this: &File) -> f64;
}
