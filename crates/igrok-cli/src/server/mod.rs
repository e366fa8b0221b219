//! The web app's server: the embedded pages, and a JSON API over the functions that the commands call.
//!
//! One thread speaks HTTP and does nothing else. Each call runs on a [`pool`], and keeps nothing in memory once it
//! has answered.

mod allowed;
mod api;
mod call;
mod door;
mod pages;
mod pool;
mod respond;
mod scenes;
mod table;
mod view;

use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::Request;
use axum::http::Method;
use axum::response::Response;

use self::door::Refusal;
use self::pool::Pool;
use crate::catalogue::Catalogue;
use crate::failure::{At, Result};
use crate::store::Store;

struct Server {
    catalogue: Catalogue,
    /// The seed of every call that gives none, if `--seed` was given.
    seed: Option<u64>,
    port: u16,
    /// In milliseconds since 1970.
    started: u64,
    /// Closing the last connection to the store makes it wait for the disk, so one is kept open once it is in use.
    held: Mutex<Option<Store>>,
    /// For calls that do not search, so that they never wait behind one that does.
    quick: Pool,
    searches: Pool,
    /// For rule files. One at a time bounds their memory.
    reasoning: Pool,
}

/// Answers requests until the process ends.
pub(crate) fn serve(listener: TcpListener, catalogue: Catalogue, seed: Option<u64>) -> Result<()> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let server = Arc::new(Server {
        catalogue,
        seed,
        port: listener.local_addr().at("the server")?.port(),
        started: table::wall_clock(),
        held: Mutex::default(),
        quick: Pool::new(4, 256)?,
        searches: Pool::new(cores.clamp(2, 4), 64)?,
        reasoning: Pool::new(1, 16)?,
    });
    let app = Router::new().fallback(move |request| {
        let server = Arc::clone(&server);
        async move { door::with_policy(answer(server, request).await.unwrap_or_else(Refusal::response)) }
    });
    let listen = async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        // A line of progress is small, and must not wait for the one before it to be acknowledged.
        axum::serve(axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true)), app)
            .await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.and_then(|runtime| runtime.block_on(listen)).at("the server")
}

async fn answer(server: Arc<Server>, request: Request) -> Result<Response, Refusal> {
    door::admit(request.headers(), server.port)?;
    let path = request.uri().path();
    match (path.strip_prefix("/api/").map(api::find), request.method()) {
        (Some(Some(route)), &Method::POST) => respond::to_call(server, route, request).await,
        (Some(Some(_)), _) => Err(Refusal::new(405, format_args!("{path}: the API takes POST"))),
        (None, &Method::GET | &Method::HEAD) => pages::find(path).ok_or_else(|| Refusal::missing(path)),
        _ => Err(Refusal::missing(path)),
    }
}
