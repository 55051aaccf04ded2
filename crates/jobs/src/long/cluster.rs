//! Messages between MPI ranks. MPI's own waiting spins, so every wait here looks and then sleeps.

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use tokeru_core::{Message, message};

/// Sleeps that grow with the wait, so that a rank answers within a twentieth of it.
pub struct Backoff(Instant);

impl Backoff {
    pub fn new() -> Self {
        Self(Instant::now())
    }

    pub fn pause(&self) -> Duration {
        (self.0.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(10))
    }
}

#[cfg(feature = "mpi")]
mod wire {
    use mpi::point_to_point::MatchedReceiveVec;
    use mpi::traits::{Communicator, Destination, Source};
    use tokeru_core::{Message, message};

    pub struct Wire(mpi::environment::Universe);

    impl Wire {
        pub fn open() -> Result<Self, Message> {
            mpi::initialize_with_threading(mpi::Threading::Funneled)
                .map(|(universe, _)| Self(universe))
                .ok_or_else(|| message!("mpi-failed"))
        }

        pub fn rank(&self) -> usize {
            self.0.world().rank() as usize
        }

        pub fn size(&self) -> usize {
            self.0.world().size() as usize
        }

        pub fn probe(&self) -> Option<(usize, Vec<u8>)> {
            let world = self.0.world();
            let (bytes, status) = world
                .any_process()
                .immediate_matched_probe()?
                .matched_receive_vec();
            Some((status.source_rank() as usize, bytes))
        }

        pub fn send(&self, rank: usize, bytes: &[u8], mut meanwhile: impl FnMut()) {
            let world = self.0.world();
            mpi::request::scope(|scope| {
                let mut request = world
                    .process_at_rank(rank as i32)
                    .immediate_send(scope, bytes);
                while let Err(unfinished) = request.test() {
                    request = unfinished;
                    meanwhile();
                }
            });
        }
    }
}

#[cfg(not(feature = "mpi"))]
mod wire {
    use tokeru_core::{Message, message};

    pub enum Wire {}

    impl Wire {
        pub fn open() -> Result<Self, Message> {
            Err(message!("mpi-missing"))
        }

        pub fn rank(&self) -> usize {
            match *self {}
        }

        pub fn size(&self) -> usize {
            match *self {}
        }

        pub fn probe(&self) -> Option<(usize, Vec<u8>)> {
            match *self {}
        }

        pub fn send(&self, _: usize, _: &[u8], _: impl FnMut()) {
            match *self {}
        }
    }
}

/// This process's part in an MPI run. Dropping it takes leave of the others, with an empty
/// message.
pub struct Cluster {
    wire: wire::Wire,
    inbox: VecDeque<(usize, Vec<u8>)>,
    farewells: usize,
}

impl Cluster {
    /// Joins the run.
    pub fn join() -> Result<Self, Message> {
        Ok(Self {
            wire: wire::Wire::open()?,
            inbox: VecDeque::new(),
            farewells: 0,
        })
    }

    /// Whether this is the first rank, which hands out the units and reports.
    pub fn leads(&self) -> bool {
        self.wire.rank() == 0
    }

    pub(super) fn is_dismissed(&self) -> bool {
        self.farewells > 0
    }

    /// A long message is only sent once it is received, so two ranks that send to each other must
    /// both go on receiving.
    fn send_bytes(&mut self, rank: usize, bytes: &[u8]) {
        let Self { wire, inbox, .. } = self;
        let backoff = Backoff::new();
        wire.send(rank, bytes, || match wire.probe() {
            Some(message) => inbox.push_back(message),
            None => std::thread::sleep(backoff.pause()),
        });
    }

    pub(super) fn send(&mut self, rank: usize, message: &impl Serialize) {
        let bytes = serde_json::to_vec(message).expect("messages hold nothing but JSON");
        self.send_bytes(rank, &bytes);
    }

    fn receive_bytes(&mut self) -> Option<(usize, Vec<u8>)> {
        // A probe that finds nothing may be what brings a message in.
        self.inbox
            .pop_front()
            .or_else(|| self.wire.probe())
            .or_else(|| self.wire.probe())
    }

    /// The sender of a message, if one has come, and the message.
    pub(super) fn receive<T: DeserializeOwned>(&mut self) -> Option<(usize, Result<T, Message>)> {
        while let Some((rank, bytes)) = self.receive_bytes() {
            if !bytes.is_empty() {
                let message = serde_json::from_slice(&bytes);
                return Some((rank, message.map_err(|_| message!("garbled", rank))));
            }
            self.farewells += 1;
        }
        None
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let others = if self.leads() {
            1..self.wire.size()
        } else {
            0..1
        };
        for rank in others.clone() {
            self.send_bytes(rank, &[]);
        }
        let backoff = Backoff::new();
        while self.farewells < others.len() {
            if self.receive::<IgnoredAny>().is_none() {
                std::thread::sleep(backoff.pause());
            }
        }
    }
}
