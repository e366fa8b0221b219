//! The web app's server: the embedded pages, and the JSON API of `igrok-app`.
//!
//! One thread speaks HTTP and does nothing else. Each call runs on a [`pool`], and keeps nothing in memory once it
//! has answered.

mod guard;
mod pool;
mod respond;
pub(crate) mod rules;

use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::Request;
use axum::http::{Method, header};
use axum::response::{IntoResponse, Response};
use igrok::explain::Language;
use igrok::phrase;
use igrok::player::Signals;
use igrok_app::host::{Host, System};
use igrok_app::rules::job::Job;
use igrok_app::{api, pages};
use serde_json::Value;

use self::guard::Refusal;
use self::pool::Pool;
use crate::catalogue::Catalogue;
use crate::failure::{At, Result};
use crate::store::{Database, Store};

struct Server {
    catalogue: Catalogue,
    /// The seed of every call that gives none, if `--seed` was given.
    seed: Option<u64>,
    port: u16,
    /// Closing the last connection to the store makes it wait for the disk, so one is kept open once it is in use.
    held: Mutex<Option<Database>>,
    /// For calls that do not search, so that they never wait behind one that does.
    quick: Pool,
    searches: Pool,
    /// For rule files. One at a time bounds their memory.
    reasoning: Pool,
}

impl Host for Server {
    fn system(&self) -> &'static dyn System {
        &crate::Native
    }

    fn store(&self) -> Result<Box<dyn Store>> {
        if let Ok(mut held) = self.held.lock()
            && held.is_none()
        {
            *held = Some(Database::open()?);
        }
        Ok(Box::new(Database::open()?))
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| crate::native::fresh_seed() >> 11)
    }

    fn wall_clock(&self) -> u64 {
        crate::native::wall_clock()
    }

    fn run_rules(&self, job: &Job, language: Language, signals: &Signals) -> Result<Value> {
        rules::run(job, language, signals)
    }

    fn add_status(&self, status: &mut Value) {
        status["searches"] = self.searches.status();
        status["rules"] = self.reasoning.status();
    }
}

/// Answers requests until the process ends.
pub(crate) fn serve(listener: TcpListener, catalogue: Catalogue, seed: Option<u64>) -> Result<()> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let server = Arc::new(Server {
        catalogue,
        seed,
        port: listener.local_addr().at(phrase!("the-server"))?.port(),
        held: Mutex::default(),
        quick: Pool::new(4, 256)?,
        searches: Pool::new(cores.clamp(2, 4), 64)?,
        reasoning: Pool::new(1, 16)?,
    });
    let app = Router::new().fallback(move |request| {
        let server = Arc::clone(&server);
        async move {
            let language = guard::language(&request);
            let answer = answer(server, request, language).await;
            guard::with_policy(answer.unwrap_or_else(|refusal| refusal.response(language)))
        }
    });
    let listen = async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        // A line of progress is small, and must not wait for the one before it to be acknowledged.
        axum::serve(axum::serve::ListenerExt::tap_io(listener, |stream| _ = stream.set_nodelay(true)), app)
            .await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.and_then(|runtime| runtime.block_on(listen)).at(phrase!("the-server"))
}

async fn answer(server: Arc<Server>, request: Request, language: Language) -> Result<Response, Refusal> {
    guard::admit(request.headers(), server.port)?;
    let path = request.uri().path();
    let route =
        path.strip_prefix("/api/").map(|name| Some((name.to_owned(), api::lane(&server.catalogue, name)?)));
    match (route, request.method()) {
        (Some(Some((route, lane))), &Method::POST) => {
            respond::to_call(server, route, lane, language, request).await
        }
        (Some(Some(_)), _) => Err(Refusal::new(405, phrase!("takes-post").at(path))),
        (None, &Method::GET | &Method::HEAD) => {
            let (kind, text) = pages::find(&server.catalogue, path).ok_or_else(|| Refusal::missing(path))?;
            Ok(([(header::CONTENT_TYPE, kind)], text).into_response())
        }
        _ => Err(Refusal::missing(path)),
    }
}
