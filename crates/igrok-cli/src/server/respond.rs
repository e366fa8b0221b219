//! Carries a call to its pool, and its answer back. A caller who hangs up stops the call.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};

use axum::body::Body;
use axum::extract::Request;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use igrok::explain::Language;
use igrok::phrase;
use igrok::player::Signals;
use igrok_app::api::{self, Call, Lane};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::Server;
use super::guard::{self, Refusal};

/// The type of an answer that comes as a line for each step of progress, and then a line with the result.
const LINES: &str = "application/x-ndjson";

enum News {
    Progress(Value),
    Done(Result<Value, Refusal>),
}

/// The caller's end of a call. The HTTP library drops it when the connection closes.
struct Listener {
    first: Option<News>,
    rest: UnboundedReceiver<News>,
    signals: Arc<Signals>,
    language: Language,
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.signals.stop();
    }
}

impl futures_core::Stream for Listener {
    type Item = Result<String, Infallible>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let news = match self.first.take() {
            None => self.rest.poll_recv(context),
            first => Poll::Ready(first),
        };
        let line = |news| match news {
            News::Progress(so_far) => json!({ "progress": so_far }),
            News::Done(result) => result.unwrap_or_else(|refusal| refusal.body(self.language)),
        };
        news.map(|news| news.map(|news| Ok(format!("{}\n", line(news)))))
    }
}

pub(super) async fn to_call(
    server: Arc<Server>,
    route: String,
    lane: Lane,
    language: Language,
    request: Request,
) -> Result<Response, Refusal> {
    let wants_progress = guard::text(request.headers(), header::ACCEPT).contains(LINES);
    let body = guard::body(request).await?;

    let (sender, rest) = unbounded_channel();
    let mut listener = Listener { first: None, rest, signals: Arc::default(), language };
    let (shared, signals) = (Arc::clone(&server), Arc::clone(&listener.signals));
    let job = move || {
        if signals.is_stopped() {
            return;
        }
        let progress = |so_far| _ = wants_progress.then(|| sender.send(News::Progress(so_far)));
        let call = Call {
            catalogue: &shared.catalogue,
            host: &*shared,
            body: &body,
            language,
            signals: &signals,
            progress: &progress,
        };
        let result = match catch_unwind(AssertUnwindSafe(|| api::dispatch(&route, &call))) {
            Ok(result) => result.map_err(|failure| Refusal::new(400, failure)),
            Err(_) => Err(Refusal::new(500, phrase!("bug"))),
        };
        // If nobody listens any more, there is nobody to tell.
        let _ = sender.send(News::Done(result));
    };
    let pool = match lane {
        Lane::Quick => &server.quick,
        Lane::Search => &server.searches,
        Lane::Rules => &server.reasoning,
    };
    if !pool.offer(job) {
        return Err(Refusal::new(503, phrase!("server-busy")));
    }

    listener.first = match listener.rest.recv().await {
        Some(News::Done(result)) => {
            return Ok(
                ([(header::CONTENT_TYPE, "application/json")], format!("{}\n", result?)).into_response()
            );
        }
        first => first,
    };
    Ok(([(header::CONTENT_TYPE, LINES)], Body::from_stream(listener)).into_response())
}
