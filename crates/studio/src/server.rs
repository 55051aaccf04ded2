//! HTTP: who may ask, how much, and the headers of every answer.

use crate::assets;
use crate::lanes::{Lane, Refusal};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde::Serialize;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokeru_core::{Budget, Language, Message, message};
use tokeru_service::Route;
use tokio::sync::Semaphore;

const MOST_BYTES: usize = 2 << 20;
const MOST_CONNECTIONS: usize = 200;
const MOST_GESTURES: usize = 8;
/// How long the head of a request, and then its body, may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);
const JSON: &str = "application/json";
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Server {
    budget: Budget,
    /// For requests that ask for none.
    language: Language,
    quick: Lane,
    slow: Lane,
}

type Answer = Response<Full<Bytes>>;

fn answer(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Why the server itself turns a request down.
struct Refused(StatusCode, Message);

impl Refused {
    fn answer(self, language: Language) -> Answer {
        #[derive(Serialize)]
        struct Keys {
            status: &'static str,
            error: String,
        }
        let keys = Keys {
            status: "error",
            error: self.1.text(language),
        };
        answer(
            self.0,
            JSON,
            serde_json::to_string(&keys).unwrap_or_default(),
        )
    }
}

/// The first language of `Accept-Language`, if Tokeru speaks it.
fn accepted_language(headers: &HeaderMap) -> Option<Language> {
    let accepted = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    accepted.split([',', ';']).next()?.trim().parse().ok()
}

/// The time that `?seconds=` asks for.
fn asked_time(query: &str) -> Result<Option<Duration>, Refused> {
    let Some(seconds) = query
        .split('&')
        .find_map(|part| part.strip_prefix("seconds="))
    else {
        return Ok(None);
    };
    let time = seconds
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.map(Some)
        .ok_or_else(|| Refused(StatusCode::BAD_REQUEST, message!("bad-seconds")))
}

async fn whole_body(body: Incoming) -> Result<Bytes, Refused> {
    match tokio::time::timeout(PATIENCE, Limited::new(body, MOST_BYTES).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(_)) => Err(Refused(
            StatusCode::PAYLOAD_TOO_LARGE,
            message!("too-large", most = MOST_BYTES >> 20),
        )),
        Err(_) => Err(Refused(StatusCode::REQUEST_TIMEOUT, message!("too-slow"))),
    }
}

/// Another site can point a name of its own at this machine, so only addresses and `localhost` are
/// answered; and it can make a browser post here, which the `Origin` gives away.
fn is_own(headers: &HeaderMap) -> bool {
    let Some(host) = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
    else {
        return false;
    };
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    (name.eq_ignore_ascii_case("localhost")
        || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok())
        && headers
            .get(header::ORIGIN)
            .is_none_or(|origin| *origin == format!("http://{host}"))
}

impl Server {
    async fn respond(&self, request: Request<Incoming>) -> Answer {
        let language = accepted_language(request.headers()).unwrap_or(self.language);
        let answered = self.dispatch(request, language).await;
        answered.unwrap_or_else(|refused| refused.answer(language))
    }

    async fn dispatch(
        &self,
        request: Request<Incoming>,
        language: Language,
    ) -> Result<Answer, Refused> {
        let (head, body) = request.into_parts();
        if !is_own(&head.headers) {
            return Err(Refused(StatusCode::FORBIDDEN, message!("foreign")));
        }
        let path = head.uri.path();
        let route = path.strip_prefix("/api/").and_then(Route::named);
        match (head.method, assets::find(path), route) {
            (Method::GET | Method::HEAD, Some((content_type, text)), _) => {
                Ok(answer(StatusCode::OK, content_type, text))
            }
            (Method::POST, _, Some(route)) => {
                let body = whole_body(body).await?;
                let time = asked_time(head.uri.query().unwrap_or(""))?;
                self.work(route, body, time, language).await
            }
            (_, None, None) => Err(Refused(StatusCode::NOT_FOUND, message!("not-found"))),
            _ => Err(Refused(
                StatusCode::METHOD_NOT_ALLOWED,
                message!("wrong-method"),
            )),
        }
    }

    async fn work(
        &self,
        route: Route,
        body: Bytes,
        time: Option<Duration>,
        language: Language,
    ) -> Result<Answer, Refused> {
        let allowance = route.allowance(time);
        let lane = if allowance.is_slow {
            &self.slow
        } else {
            &self.quick
        };
        let work = move |budget: &Budget| route.call(&body, language, budget);
        match lane.run(&self.budget, allowance, work).await {
            // Bad input is an everyday answer, as it is on the command line.
            Ok(text) => Ok(answer(StatusCode::OK, JSON, text)),
            Err(Refusal::Busy) => Err(Refused(StatusCode::SERVICE_UNAVAILABLE, message!("busy"))),
            Err(Refusal::Panicked) => {
                Err(Refused(StatusCode::INTERNAL_SERVER_ERROR, message!("bug")))
            }
        }
    }

    async fn converse(&self, stream: tokio::net::TcpStream) {
        let _ = stream.set_nodelay(true);
        let service = hyper::service::service_fn(|request| async {
            Ok::<_, std::convert::Infallible>(self.respond(request).await)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        // A client that breaks off concerns nobody else.
        let _ = http.serve_connection(TokioIo::new(stream), service).await;
    }

    async fn listen(self: Arc<Self>, listener: TcpListener) -> std::io::Result<()> {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        loop {
            let place = connections.clone().acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let server = self.clone();
            tokio::spawn(async move {
                server.converse(stream).await;
                drop(place);
            });
        }
    }
}

/// Serves until the process ends, with up to `threads` searches at once. Each request's budget is
/// made from `budget`.
pub fn serve(
    listener: TcpListener,
    threads: usize,
    budget: Budget,
    language: Language,
) -> std::io::Result<()> {
    let server = Arc::new(Server {
        budget,
        language,
        quick: Lane::new(MOST_GESTURES),
        slow: Lane::new(threads),
    });
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().thread_stack_size(8 << 20);
    runtime.build()?.block_on(server.listen(listener))
}
