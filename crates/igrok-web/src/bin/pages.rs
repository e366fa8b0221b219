//! Not a part of the site: it tells the site's builder what the pages and the routes are.

#![no_main]

use igrok_app::{Catalogue, api, pages};
use serde_json::{Map, json};

#[unsafe(no_mangle)]
extern "C" fn answer() {
    let catalogue = &Catalogue::standard();
    let file = |address: String| Some((pages::find(catalogue, &address)?.1, address));
    let files: Map<_, _> = pages::addresses(catalogue)
        .into_iter()
        .filter_map(file)
        .map(|(text, address)| (address, text.into()))
        .collect();
    let lanes: Map<_, _> =
        api::routes(catalogue).map(|route| (route.to_owned(), json!(api::lane(catalogue, route)))).collect();
    igrok_web::script::answer(
        &json!({ "files": files, "lanes": lanes, "version": env!("CARGO_PKG_VERSION") }),
    );
}
