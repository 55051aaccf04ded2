//! Messages between MPI ranks. MPI's own waiting spins, so every wait here looks and then sleeps.

use serde_json::Value;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Sleeps that grow with the wait, so that a rank answers within a twentieth of it.
pub struct Patience(Instant);

impl Patience {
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

    pub struct Wire(mpi::environment::Universe);

    impl Wire {
        pub fn open() -> Result<Self, &'static str> {
            mpi::initialize_with_threading(mpi::Threading::Funneled)
                .map(|(universe, _)| Self(universe))
                .ok_or("MPI cannot be started")
        }

        /// This rank, and the number of ranks.
        pub fn place(&self) -> (usize, usize) {
            (
                self.0.world().rank() as usize,
                self.0.world().size() as usize,
            )
        }

        pub fn look(&self) -> Option<(usize, Vec<u8>)> {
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
    pub enum Wire {}

    impl Wire {
        pub fn open() -> Result<Self, &'static str> {
            Err(
                "this Tokeru is built without MPI. Install Open MPI (Debian: libopenmpi-dev openmpi-bin libclang-dev), \
                 and then `cargo install --path crates/tokeru --features mpi`. --shard needs no MPI",
            )
        }

        pub fn place(&self) -> (usize, usize) {
            match *self {}
        }

        pub fn look(&self) -> Option<(usize, Vec<u8>)> {
            match *self {}
        }

        pub fn send(&self, _: usize, _: &[u8], _: impl FnMut()) {
            match *self {}
        }
    }
}

/// This process's part in an MPI run. Dropping it takes leave of the others, with an empty message.
pub struct Cluster {
    wire: wire::Wire,
    inbox: VecDeque<(usize, Vec<u8>)>,
    farewells: usize,
}

impl Cluster {
    /// Joins the run.
    pub fn join() -> Result<Self, &'static str> {
        Ok(Self {
            wire: wire::Wire::open()?,
            inbox: VecDeque::new(),
            farewells: 0,
        })
    }

    /// Whether this is the first rank, which hands out the units and reports.
    pub fn leads(&self) -> bool {
        self.wire.place().0 == 0
    }

    pub(super) fn is_dismissed(&self) -> bool {
        self.farewells > 0
    }

    /// A long message is only sent once it is received, so two ranks that send to each other must both go on receiving.
    fn send_bytes(&mut self, rank: usize, bytes: &[u8]) {
        let Self { wire, inbox, .. } = self;
        let patience = Patience::new();
        wire.send(rank, bytes, || match wire.look() {
            Some(message) => inbox.push_back(message),
            None => std::thread::sleep(patience.pause()),
        });
    }

    pub(super) fn send(&mut self, rank: usize, message: &Value) {
        self.send_bytes(rank, message.to_string().as_bytes());
    }

    /// A message and its sender, if one has come.
    pub(super) fn receive(&mut self) -> Option<(usize, Value)> {
        loop {
            // A look that finds nothing may be what brings a message in.
            match self
                .inbox
                .pop_front()
                .or_else(|| self.wire.look())
                .or_else(|| self.wire.look())?
            {
                (_, bytes) if bytes.is_empty() => self.farewells += 1,
                (rank, bytes) => {
                    return Some((rank, serde_json::from_slice(&bytes).unwrap_or_default()));
                }
            }
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let others = if self.leads() {
            1..self.wire.place().1
        } else {
            0..1
        };
        others.clone().for_each(|rank| self.send_bytes(rank, &[]));
        let patience = Patience::new();
        while self.farewells < others.len() {
            if self.receive().is_none() {
                std::thread::sleep(patience.pause());
            }
        }
    }
}
