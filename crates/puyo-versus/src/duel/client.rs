//! A bot in puyoai's server. The server shows neither the hidden row nor when a chain ends, so both
//! are worked out.

use crate::frame::{Frame, Screen};
use crate::observation::View;
use crate::stack::{ALL_CLEAR, EMPTY, Skyline, Way, finish};
use crate::{Bot, Observation, Timing};
use tokeru_core::InputError;
use tokeru_puyo::Field;
use tokeru_puyo::tsu::{Planes, VISIBLE};

const TIMING: Timing = Timing::Puyoai;

/// What is remembered of one side.
#[derive(Clone, Debug)]
struct Track {
    /// The pairs that it has been given.
    pairs: usize,
    has_landed: bool,
    /// The links of its running chain so far, the points still to come, and the frame in which it
    /// ends.
    links: u32,
    points: u32,
    end: u64,
    /// Its field once that chain is over.
    field: Field,
    has_all_clear: bool,
}

const FRESH: Track = Track {
    pairs: 0,
    has_landed: false,
    links: 0,
    points: 0,
    end: 0,
    field: EMPTY,
    has_all_clear: false,
};

/// Answers a server's frames for a bot.
pub struct Client<B> {
    bot: B,
    tracks: [Track; 2],
    /// The bot's field after its last move, hidden row included.
    expected: Field,
    /// How much of its nuisance is from chains that are over.
    due: u32,
    /// It stands in for the side, so that two such clients do not mirror each other.
    side: usize,
}

impl Track {
    fn follow(&mut self, frame: &Frame, side: usize) {
        let screen = &frame.screens[side];
        if screen.has('D') || screen.has('O') {
            self.field = screen.field;
            self.links = 0;
            self.points = 0;
            self.end = frame.id;
            self.pairs += usize::from(screen.has('D'));
            self.has_landed = !screen.has('D');
        } else if screen.has('G') && self.pairs > 0 {
            self.field = screen.field;
            self.has_landed = true;
            let (points, frames) = finish(&mut self.field, 0, TIMING);
            self.points = points;
            self.end = frame.id + u64::from(TIMING.settling(true) + frames);
        } else if screen.has('E') {
            self.field = screen.field;
            self.links += 1;
            let frames =
                crate::stack::pop(&mut self.field, self.links, TIMING).map_or(0, |link| link.1);
            let (points, more) = finish(&mut self.field, self.links, TIMING);
            self.points = points;
            self.end = frame.id + u64::from(frames + more);
            self.has_all_clear = self.field == EMPTY && points == 0;
        }
    }
}

impl<B: Bot> Client<B> {
    pub fn new(bot: B, side: usize) -> Self {
        Self {
            bot,
            tracks: [FRESH; 2],
            expected: EMPTY,
            due: 0,
            side,
        }
    }

    /// The visible field with its hidden row. When nuisance has just fallen, that row is taken to
    /// be full wherever the column below it is.
    fn own_field(&self, visible: Field, has_fallen: bool) -> Field {
        let is_foreseen = self.expected.0.map(|plane| plane & VISIBLE) == visible.0;
        let old = Skyline::of(&self.expected);
        let new = Skyline::of(&visible);
        let buried =
            (0..6).filter(|&x| new.0[x] == 12 && (old.0[x] == 13 || has_fallen || self.due > 0));
        if is_foreseen && !has_fallen {
            return self.expected;
        }
        let mut planes = Planes(visible.0);
        for x in buried {
            planes = planes.with_puyo(x, 1);
        }
        Field(planes.0)
    }

    fn observe(&self, frame: &Frame, field: Field) -> Observation {
        let [own, rival] = &frame.screens;
        let [mine, theirs] = &self.tracks;
        // The third pair shows late here. The opponent's screen may have it, but nothing beyond it
        // is used.
        let pair = |number: usize| {
            let on = |track: &Track, screen: &Screen| {
                screen.pairs.get(number.checked_sub(track.pairs)?).copied()
            };
            let is_shifting = theirs.has_landed && frame.id >= theirs.end;
            on(mine, own)
                .or_else(|| on(theirs, rival).filter(|_| !is_shifting))
                .filter(|pair| pair.iter().all(|&code| code >= 2))
        };
        let view = |track: &Track, field: Field, due: u32| {
            let first = track.pairs + usize::from(track.has_landed);
            let pairs = (first..first.min(mine.pairs) + 3).map_while(pair).collect();
            View {
                due,
                credit: 70 * ALL_CLEAR * u32::from(track.has_all_clear),
                ..View::idle(field, pairs)
            }
        };
        let resting = theirs.end.saturating_sub(frame.id).min(10_000) as u32;
        let seen = View {
            ready_in: resting + TIMING.presenting() * u32::from(theirs.has_landed),
            ..view(theirs, theirs.field, rival.nuisance)
        };
        let coming = (own.nuisance - self.due, 0);
        let own = view(mine, field, self.due);
        Observation {
            timing: TIMING,
            rate: 70,
            own,
            rival: Some(seen),
            coming,
            moves_left: u32::MAX,
            side: self.side,
        }
        .with_running_chain(theirs.points, resting)
    }

    /// The answer to a request.
    pub fn answer(&mut self, request: &str) -> Result<String, InputError> {
        let frame: Frame = request.parse()?;
        if frame.id == 1 {
            self.tracks = [FRESH; 2];
            self.expected = EMPTY;
            self.due = 0;
        }
        for (side, track) in self.tracks.iter_mut().enumerate() {
            track.follow(&frame, side);
        }
        let own = &frame.screens[0];
        let rival = &self.tracks[1];
        let mut answer = format!("ID={}", frame.id);
        if own.has('O') {
            self.expected = self.own_field(own.field, true);
        }
        self.due = if rival.links > 0 && frame.id < rival.end {
            self.due.min(own.nuisance)
        } else {
            own.nuisance
        };
        if own.has('D') || own.has('A') {
            let observation = self.observe(&frame, self.own_field(own.field, false));
            let field = observation.own.field;
            let pair = observation.own.pairs.first();
            let decision = pair.and_then(|_| self.bot.decide(&observation).ok());
            if let Some((way, &pair)) = decision
                .and_then(|decision| Way::on(&field, decision.placement))
                .zip(pair)
            {
                self.expected = way.placed(&field, pair);
                self.expected.fire();
                answer += &format!(" X={} R={}", way.placement.column, way.placement.rotation);
            }
        }
        Ok(answer)
    }
}
