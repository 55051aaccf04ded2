//! HTTP: who may ask, how much, and the headers of every answer.

use crate::lanes::{Lane, Refusal};
use crate::{assets, routes};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::json;
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokeru_core::{Budget, InputError, Report};
use tokio::sync::Semaphore;

const MOST_BYTES: usize = 2 << 20;
const MOST_CONNECTIONS: usize = 200;
/// How long the head of a request, and then its body, may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Server {
    budget: Budget,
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

fn refusal(status: StatusCode, why: &str) -> Answer {
    answer(
        status,
        "application/json",
        json!({"status": "error", "error": why}).to_string(),
    )
}

/// Another site can point a name of its own at this machine, so only addresses and `localhost` are answered; and it can
/// make a browser post here, which the `Origin` gives away.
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
        let (head, body) = request.into_parts();
        if !is_own(&head.headers) {
            return refusal(
                StatusCode::FORBIDDEN,
                "the studio only answers its own page, at localhost or an IP address",
            );
        }
        match (
            head.method,
            assets::find(head.uri.path()),
            routes::find(head.uri.path()),
        ) {
            (Method::GET | Method::HEAD, Some((content_type, text)), _) => {
                answer(StatusCode::OK, content_type, text)
            }
            (Method::POST, _, Some(route)) => {
                match tokio::time::timeout(PATIENCE, Limited::new(body, MOST_BYTES).collect()).await
                {
                    Ok(Ok(body)) => {
                        self.work(route, head.uri.query().unwrap_or(""), body.to_bytes())
                            .await
                    }
                    Ok(Err(_)) => refusal(
                        StatusCode::PAYLOAD_TOO_LARGE,
                        "a request may have 2 MiB; the command line takes larger files",
                    ),
                    Err(_) => refusal(
                        StatusCode::REQUEST_TIMEOUT,
                        "the request took too long to arrive",
                    ),
                }
            }
            (_, None, None) => refusal(StatusCode::NOT_FOUND, "there is no such page or route"),
            _ => refusal(
                StatusCode::METHOD_NOT_ALLOWED,
                "pages take GET, and routes take POST",
            ),
        }
    }

    async fn work(&self, route: &'static routes::Route, query: &str, body: Bytes) -> Answer {
        let seconds = query
            .split('&')
            .find_map(|part| part.strip_prefix("seconds="));
        let read = |seconds: &str| Duration::try_from_secs_f64(seconds.parse().ok()?).ok();
        let asked = seconds.and_then(read);
        if asked.is_none() && seconds.is_some() {
            return refusal(
                StatusCode::BAD_REQUEST,
                "\"seconds\" must be a number, such as 0.5",
            );
        }
        // Whatever asks for more than a moment waits with the searches.
        let is_slow = asked.map_or(route.is_slow, |asked| asked > Duration::from_millis(500));
        let work = move |budget: &Budget| {
            let request = serde_json::from_slice(&body).map_err(|error| {
                InputError::malformed(format!("the request is not JSON: {error}"))
            })?;
            (route.run)(&request, budget).map(|result| result.to_string())
        };
        match if is_slow { &self.slow } else { &self.quick }
            .run((&self.budget, asked), work)
            .await
        {
            Ok(Ok(result)) => answer(StatusCode::OK, "application/json", result),
            // Bad input is an everyday answer, as it is on the command line.
            Ok(Err(error)) => answer(
                StatusCode::OK,
                "application/json",
                json!(Report::error(&error).fields).to_string(),
            ),
            Err(Refusal::Busy) => refusal(
                StatusCode::SERVICE_UNAVAILABLE,
                "the studio is busy; try again in a moment",
            ),
            Err(Refusal::Panicked) => refusal(
                StatusCode::INTERNAL_SERVER_ERROR,
                "this request hit a bug in Tokeru",
            ),
        }
    }
}

/// Serves until the process ends, with up to `threads` searches at once. Each request's budget is made from `budget`.
pub fn serve(listener: TcpListener, threads: usize, budget: Budget) -> std::io::Result<()> {
    let server = Arc::new(Server {
        budget,
        quick: Lane::quick(),
        slow: Lane::slow(threads),
    });
    let connections = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .thread_stack_size(8 << 20)
        .build()?
        .block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            loop {
                let (place, server) = (connections.clone().acquire_owned().await, server.clone());
                let Ok((stream, _)) = listener.accept().await else {
                    tokio::time::sleep(Duration::from_millis(50)).await;
                    continue;
                };
                let _ = stream.set_nodelay(true);
                tokio::spawn(async move {
                    let service = hyper::service::service_fn(|request| async {
                        Ok::<_, std::convert::Infallible>(server.respond(request).await)
                    });
                    let mut http = hyper::server::conn::http1::Builder::new();
                    let _ = http
                        .timer(TokioTimer::new())
                        .header_read_timeout(PATIENCE)
                        .serve_connection(TokioIo::new(stream), service)
                        .await;
                    drop(place);
                });
            }
        })
}
